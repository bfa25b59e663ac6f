import { readFileSync, writeFileSync } from 'node:fs';
import { UsageProblem } from '../../model/problem.js';
import { findProgram, type Lookup } from '../../system/process/program.js';

// The runner's own rules for each shell:
// https://github.com/actions/runner/blob/v2.336.0/src/Runner.Worker/Handlers/ScriptHandlerHelpers.cs

const POSIX_FLAGS: Readonly<Record<string, readonly string[]>> = {
  bash: ['--noprofile', '--norc', '-e', '-o', 'pipefail'],
  sh: ['-e'],
};
const POWERSHELLS = ['pwsh', 'powershell'];
const POWERSHELL_START = "$ErrorActionPreference = 'stop'";
const POWERSHELL_END = 'if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }';
const USAGE = 'Write `shell: tiergate observe {0}`, or put bash, sh, pwsh or powershell before {0}.';

export interface ShellCall {
  readonly program: string;
  readonly args: readonly string[];
  /** The step's script, as the runner wrote it. */
  readonly script: string;
  /** A copy of the script that was made for this shell. */
  readonly copy?: string;
}

function readScript(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    throw new UsageProblem(`tiergate observe cannot read the script ${file}.`, USAGE);
  }
}

/** PowerShell runs only a file that ends in `.ps1`, and by itself lets no error fail the step. */
function powershellCall(program: string, file: string, script: string): ShellCall {
  const copy = `${file}.ps1`;
  const lineEnd = process.platform === 'win32' ? '\r\n' : '\n';
  writeFileSync(copy, [POWERSHELL_START, script, POWERSHELL_END].join(lineEnd));
  return { program, args: ['-command', `. '${copy.replaceAll("'", "''")}'`], script, copy };
}

/**
 * What the runner would have started for `[SHELL] SCRIPT`. A shell that has flags of its own, or that follows `--`,
 * is a custom shell and runs as it is written.
 */
export function shellCall(words: readonly string[], lookup: Lookup, inContainer: boolean): ShellCall {
  const file = words.at(-1);
  if (file === undefined) throw new UsageProblem('tiergate observe needs a script.', USAGE);
  const script = readScript(file);
  const [name, ...flags] = words.slice(words[0] === '--' ? 1 : 0, -1);
  if (name === undefined) {
    const orElse = (first: string, second: string): string => (findProgram(first, lookup) ? first : second);
    if (process.platform === 'win32') return powershellCall(orElse('pwsh', 'powershell'), file, script);
    return { program: inContainer ? 'sh' : orElse('bash', 'sh'), args: ['-e', file], script };
  }
  if (words[0] === '--' || flags.length > 0) return { program: name, args: [...flags, file], script };
  if (POWERSHELLS.includes(name)) return powershellCall(name, file, script);
  if (!Object.hasOwn(POSIX_FLAGS, name))
    throw new UsageProblem(`tiergate observe does not know the shell "${name}".`, USAGE);
  return { program: name, args: [...(POSIX_FLAGS[name] ?? []), file], script };
}
