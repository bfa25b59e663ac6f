import { fileAtOrAbove, type Survey } from '../../catalog/survey.js';

const TOKEN = /"(?:\\"|[^"])*"|'[^']*'|\^.|&&|\|\||>&\d|[^\s"'^&|()<>]+|[^]/g;
/** A backslash before any dot but that of a known folder is more likely a pattern's: `unit\.test\.js`. */
const PATH = /^"?[\w@%*=:. -]+(\\([\w@%*-][\w@%*. -]*|\.\.|\.bin|\.venv))+\\?"?$/;
const START = String.raw`(?<=(?:^|[;&|(])\s*)`;
const CALL = new RegExp(String.raw`${START}@?call\s+`, 'gi');
const SET = new RegExp(String.raw`${START}set\s+"?(\w+)=([^;&|"']*?)"?(?=\s*(?:$|[;&|]))`, 'gi');
const IF = new RegExp(
  String.raw`${START}if\s+(?:\/i\s+)?(?:not\s+)?(?:(?:exist|defined)\s+(?:"[^"]*"|\S+)|\S+==\S+)\s+(.*)`,
  'i',
);

/** npm's default on Windows: https://docs.npmjs.com/cli/using-npm/config#script-shell */
export function scriptsRunInCmd(directory: string, survey: Survey): boolean {
  if (survey.machine.platform !== 'win32') return false;
  const settings = [/^\.npmrc$/, /^pnpm-workspace\.yaml$/].map((name) => {
    const file = fileAtOrAbove(survey, directory, name);
    return file === null ? '' : survey.repo.read(file);
  });
  const choosesShell = /^(script-?shell\s*[=:].*sh\b|shell-?emulator\s*[=:]\s*true)/im.test(
    settings.join('\n'),
  );
  // Yarn 2 and later, and bun, bring a shell of their own.
  return !choosesShell && fileAtOrAbove(survey, directory, /^(\.yarnrc\.yml|bun\.lockb?)$/) === null;
}

function posixToken(token: string): string {
  // It does not send to the background: it goes on, whether or not the command failed.
  if (token === '&') return ';';
  if (token.startsWith('^')) return `\\${token.slice(1)}`;
  if (token.startsWith("'")) return token;
  const word = PATH.test(token) ? token.replaceAll('\\', '/') : token.replace(/\\(?!")/g, '\\\\');
  return word.replace(/%([A-Za-z_]\w*)%/g, '${$1}');
}

/** A line of cmd.exe as the POSIX shell text that does the same, so that one reader serves both. */
export function posixOfCmd(line: string): string {
  return line
    .replace(TOKEN, posixToken)
    .replace(CALL, '')
    .replace(SET, "export $1='$2'")
    .replace(IF, 'if true; then $1; fi')
    .replace(/\bexit\s+\/b\b/gi, 'exit');
}

/** The most calls and tasks that are followed for one command. */
export const MAX_CALLS = 20_000;
/** What every command may use, however much the others have used. */
const ASSURED_CALLS = 200;
/** What all of a repository's commands may use beyond that, so that reading stays linear in their number. */
const SHARED_CALLS = 200_000;

/** Takes one call from a command's allowance. False once that is spent. */
export type Spend = () => boolean;

/** Gives each command of a repository its allowance. */
export function allowances(): () => Spend {
  let shared = SHARED_CALLS;
  return () => {
    let spent = 0;
    return () => ++spent <= ASSURED_CALLS || (spent <= MAX_CALLS && --shared >= 0);
  };
}
