import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import type { ExitEntry } from '../node/events.cjs';

const INSIDE_RUNNER = 'TIERGATE_INSIDE_RUNNER';
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const NOT_FOUND = 127;

export interface Settings {
  results: string;
  /** Variables that show that a test started this process. */
  markers: string[];
  shard: { index: number; total: number; assigned?: Record<string, number> } | null;
  only: string[] | null;
  files: string[] | null;
}

/** A call that a shim caught. The shim has left PATH by now, so `program` names the real one. */
export interface Call {
  program: string;
  args: string[];
  settings: Settings;
  /** Where the shim is. */
  folder: string;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

interface RunOptions {
  /** Marks whatever the program starts as started by a test. */
  runsTests?: boolean;
  /** Takes the program's standard output, which is otherwise ours. */
  stdout?: (text: string) => void;
}

export function run(program: string, args: string[], { runsTests, stdout }: RunOptions = {}): Promise<Exit> {
  const env = runsTests ? { ...process.env, [INSIDE_RUNNER]: program } : process.env;
  const child = spawn(program, args, { env, stdio: ['inherit', stdout ? 'pipe' : 'inherit', 'inherit'] });
  if (stdout) child.stdout?.setEncoding('utf8').on('data', stdout);
  const forward = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  return new Promise<Exit>((resolve) => {
    child.on('close', (code, signal) => resolve({ code, signal }));
    child.on('error', (error) => {
      process.stderr.write(`${program}: ${error.message}\n`);
      resolve({ code: NOT_FOUND, signal: null });
    });
  }).finally(() => FORWARDED_SIGNALS.forEach((signal) => process.off(signal, forward)));
}

export function resultsFile({ results }: Settings, runner: string, extension: string): string {
  return join(results, `${runner}.${process.pid}-${randomBytes(4).toString('hex')}.${extension}`);
}

/** Records the exit code of one call of a runner, which a script might hide. */
export async function recordingExit(
  settings: Settings,
  runner: string,
  call: () => Promise<Exit & Pick<ExitEntry, 'tests' | 'failures'>>,
): Promise<Exit> {
  const file = resultsFile(settings, runner, 'process');
  const write = (entry: ExitEntry): void => appendFileSync(file, `${JSON.stringify(entry)}\n`);
  const env = existsSync(join(settings.results, 'keep-environment')) ? process.env : undefined;
  // This script's own arguments are its settings file, the program, and the program's arguments.
  write({ directory: process.cwd(), command: process.argv.slice(3), env });
  const { code, signal, ...counts } = await call();
  write({ ...counts, exitCode: code ?? undefined });
  return { code, signal };
}

/** Empty for a file that cannot be read. */
export function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

function exitLike({ code, signal }: Exit): void {
  process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
  if (signal) process.once('exit', () => process.kill(process.pid, signal));
}

/** The whole of a shim. `listen` gives null for a call that it leaves as it is. */
export function serve(listen: (call: Call) => Promise<Exit> | null): void {
  const [settingsFile = '', program = '', ...args] = process.argv.slice(2);
  const settings = JSON.parse(textOf(settingsFile) || 'null') as Settings | null;
  // A batch shim has not left PATH by itself.
  const folders = (process.env.PATH ?? '').split(delimiter);
  process.env.PATH = folders.filter((folder) => folder !== dirname(settingsFile)).join(delimiter);
  const isListening = settings && !settings.markers.some((name) => process.env[name]);
  // A reader that has gone, as in `go test | head`, must not end the run.
  process.stdout.on('error', () => undefined);
  void (
    (isListening && listen({ program, args, settings, folder: dirname(settingsFile) })) ||
    run(program, args)
  ).then(exitLike);
}
