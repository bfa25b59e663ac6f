import type { Command } from '../../model/command.js';
import { readSmallFile } from '../files.js';
import { findBash, findProgram, whyNotFound, type Lookup } from './program.js';

type Invocation = { readonly file: string; readonly args: readonly string[] } | { readonly error: string };

const BASH_OPTIONS = ['--noprofile', '--norc'];
const STRICT_SCRIPT = ['-e', '-o', 'pipefail', '-c'];
const SHELL_WORDS = new Set(
  `. : alias builtin case cd command coproc declare echo eval exec exit export false for function hash if kill let
  popd printf pushd pwd read readonly return select set shift shopt source test time trap true type typeset ulimit
  umask unset until wait while`.split(/\s+/),
);

/** The words of a command line in which a shell would find nothing to do; otherwise null. */
function plainWords(line: string, platform: NodeJS.Platform): string[] | null {
  const special = platform === 'win32' ? /[^\w@%+=:,./\\ \t-]/ : /[^\w@%+=:,./ \t-]/;
  const words = line.split(/[ \t]+/);
  const [first = ''] = words;
  return special.test(line) || first.includes('=') || SHELL_WORDS.has(first) ? null : words;
}

function isShellScript(file: string): boolean {
  if (/\.(exe|com|cmd|bat)$/i.test(file)) return false;
  return /\.(ba)?sh$/i.test(file) || /^#!.*\b(ba|da)?sh\b/.test(readSmallFile(file) ?? '');
}

function direct([program, ...args]: readonly string[], lookup: Lookup): Invocation {
  if (!program) return { error: 'The command is empty.' };
  const file = findProgram(program, lookup);
  if (!file) return { error: whyNotFound(program, lookup) };
  if ((lookup.platform ?? process.platform) !== 'win32' || !isShellScript(file)) return { file, args };
  // cross-spawn would take the first `bash` on PATH, which may be WSL's.
  const bash = findBash(lookup);
  return bash
    ? { file: bash, args: [file.replaceAll('\\', '/'), ...args] }
    : { error: `\`${program}\` needs bash, which was not found: install Git for Windows.` };
}

function underBash(script: string, lookup: Lookup): Invocation {
  const file = findBash(lookup);
  if (!file)
    return {
      error: 'This command needs bash, which was not found: install it, or write the command as a list.',
    };
  const options = /bash(?:\.exe)?$/.test(file) ? BASH_OPTIONS : [];
  return { file, args: [...options, ...STRICT_SCRIPT, script.replaceAll('\r\n', '\n')] };
}

/** What to start for a command. cross-spawn then takes a `.cmd` launcher through `cmd.exe`. */
export function invocationOf(command: Command, lookup: Lookup): Invocation {
  if (typeof command !== 'string') return direct(command, lookup);
  const words = plainWords(command.trim(), lookup.platform ?? process.platform);
  return words ? direct(words, lookup) : underBash(command, lookup);
}
