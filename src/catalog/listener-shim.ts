import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandText, quoteWord } from '../model/command.js';
import { localMachine } from '../system/machine.js';
import { firstInPath, listenerFolder } from './listener-settings.js';
import { EXIT_RECORD, type Attachment } from './listener.js';

interface ShellShim {
  readonly name: string;
  readonly programs: readonly string[];
  /** POSIX shell that runs before the real program. */
  readonly body: string;
}

interface ScriptShim {
  readonly program: string;
  /** Within the bundle's listeners. */
  readonly script: string;
  /** Only a call that mentions this goes through the script, so that other calls do not wait for node. */
  readonly word?: string;
}

/** A shim first leaves PATH: a version manager's shim could otherwise send the call back to it for ever. */
function shellScript(name: string, body: string, { env }: Attachment): string {
  // macOS takes these from /bin/bash as it starts.
  const restored = Object.entries(env)
    .filter(([variable]) => /^DYLD_\w+$/.test(variable))
    .map(([variable, value = '']) => `[ -n "$${variable}" ] || export ${variable}=${quoteWord(value)}\n`);
  // dash drops variables whose names it cannot use. With -p, bash reads no start-up file.
  return `#!${existsSync('/bin/bash') ? '/bin/bash -p' : '/bin/sh'}
tiergate_unread=$PATH: tiergate_kept=
while [ -n "$tiergate_unread" ]; do
  tiergate_entry=\${tiergate_unread%%:*} tiergate_unread=\${tiergate_unread#*:}
  case $tiergate_entry in */tiergate-${name}) ;; *) tiergate_kept=$tiergate_kept:$tiergate_entry ;; esac
done
PATH=\${tiergate_kept#:}
${restored.join('')}${body}
exec "\${0##*/}" "$@"
`;
}

/** Shell for a shim's body: runs the real program and records its exit code. `stem` is shell for a path. */
export function callRecordingExit(stem: string): string {
  return `echo '{}' >${stem}${EXIT_RECORD}
  "\${0##*/}" "$@"
  tiergate_code=$?
  echo "{\\"exitCode\\":$tiergate_code}" >>${stem}${EXIT_RECORD}
  exit $tiergate_code`;
}

/** cmd.exe reads the file in the console's code page, so a word beyond ASCII goes in a variable. Gives those. */
function writeBatchShim(folder: string, program: string, command: readonly string[]): Record<string, string> {
  const variables: Record<string, string> = {};
  const words = command.map((word, index) => {
    if (/^[ -~]*$/.test(word)) return `"${word.replaceAll('%', '%%')}"`;
    const name = `TIERGATE_SHIM_${program.toUpperCase()}_${index}`;
    variables[name] = word;
    return `"%${name}%"`;
  });
  writeFileSync(join(folder, `${program}.cmd`), `@${words.join(' ')} %*\r\n`);
  return variables;
}

function locate(program: string, { directory, env }: Attachment): string | null {
  return localMachine(directory, env).which(program);
}

/** Gives the variables to set. A program that is not installed gets no shim, so that it stays missing. */
export function shellShim(
  { name, programs, body }: ShellShim,
  attachment: Attachment,
): Record<string, string> {
  const installed = programs.filter((program) => locate(program, attachment));
  if (process.platform === 'win32' || installed.length === 0) return {};
  const folder = listenerFolder(name, attachment);
  for (const program of installed) {
    writeFileSync(join(folder, program), shellScript(name, body, attachment), { mode: 0o755 });
  }
  return firstInPath('PATH', folder, attachment);
}

/** Sends the calls of a program through a Node script. Gives the variables to set. */
export function scriptShim(
  { program, script, word }: ScriptShim,
  attachment: Attachment,
): Record<string, string> {
  const real = locate(program, attachment);
  const isWindows = process.platform === 'win32';
  // Node cannot start a batch file with its arguments intact.
  if (!real || (isWindows && !/\.exe$/i.test(real))) return {};
  const name = `shim-${program}`;
  const folder = listenerFolder(name, attachment);
  const command = [process.execPath, join(attachment.assets, script), join(folder, 'settings.json'), program];
  const pattern = word ? `*${quoteWord(word)}*` : '*';
  const body = `case $* in ${pattern}) exec ${commandText(command)} "$@" ;; esac`;
  writeFileSync(join(folder, program), shellScript(name, body, attachment), { mode: 0o755 });
  return {
    ...(isWindows && writeBatchShim(folder, program, command)),
    ...firstInPath('PATH', folder, attachment),
  };
}
