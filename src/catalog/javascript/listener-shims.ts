import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { quoteWord } from '../../model/command.js';
import type { Attachment } from '../listener.js';

const FOLDER = 'tiergate-js-shims';

export function shimFolder({ scratch }: Attachment): string {
  return join(scratch, FOLDER);
}

function script(program: string, folder: string, body: string): string {
  // dash drops variables whose names it cannot use. With -p, bash reads no start-up file.
  return `#!${existsSync('/bin/bash') ? '/bin/bash -p' : '/bin/sh'}
shim_rest=$PATH: shim_path=
while [ -n "$shim_rest" ]; do
  [ "\${shim_rest%%:*}" = ${quoteWord(folder)} ] || shim_path=$shim_path:\${shim_rest%%:*}
  shim_rest=\${shim_rest#*:}
done
# A version manager's own shim may send the same process back here.
[ "$TIERGATE_SHIMMED" = "${program}$$" ] && PATH=\${shim_path#:}
export TIERGATE_SHIMMED="${program}$$"
shim_real=$(PATH=\${shim_path#:}; command -v ${program}) || { echo '${program}: not found' >&2; exit 127; }
${body}
exec "$shim_real" "$@"
`;
}

/**
 * Puts a script before `program` on PATH, and gives the variables to set. `body` is POSIX shell, and may change
 * the arguments and the environment. A program that is not installed gets none, so that it stays missing.
 */
export function shim(program: string, body: string, attachment: Attachment): Record<string, string> {
  const own = shimFolder(attachment);
  // An outer Tiergate's folder has the same name.
  const others = (attachment.env.PATH ?? '').split(delimiter).filter((folder) => basename(folder) !== FOLDER);
  if (process.platform === 'win32' || !others.some((folder) => existsSync(join(folder, program)))) return {};
  mkdirSync(own, { recursive: true });
  writeFileSync(join(own, program), script(program, own, body), { mode: 0o755 });
  return { PATH: [own, ...others].join(delimiter) };
}
