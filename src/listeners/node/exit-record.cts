// Records how a runner's process exits, even if it fails while it loads its config.
// Relies on `process.reallyExit`:
// https://github.com/nodejs/node/blob/v22.18.0/lib/internal/process/per_thread.js
import * as fs from 'fs';
import type { ExitEntry } from './events.cjs';
import type { Settings } from './hook.cjs';
import { quietly, watchMethod } from './patch.cjs';
import { resultsFile } from './results-file.cjs';

// Taken now, because tests replace them.
const { existsSync, openSync, writeSync } = fs;
const { stringify } = JSON;

type Tally = Pick<ExitEntry, 'tests' | 'failures' | 'unaffected'>;

/** `reallyExit` is what `process.exit` ends in, also when an `exit` listener calls it. */
interface Exiting {
  emit(event: string, code?: number): boolean;
  reallyExit(code?: number): void;
}

let tally: Tally | undefined;

/** Tests emit `exit` by hand too, to try their own listeners. */
export function isExiting(): boolean {
  return Reflect.get(process, '_exiting') !== false;
}

export function countUnaffected(files: number): void {
  if (tally) tally.unaffected = (tally.unaffected ?? 0) + files;
}

/** The proof and the burn-in find the changed tests by their lines, and start the runner again as it was started. */
export function examinesChangedTests({ results }: Settings): boolean {
  return existsSync(`${results}/keep-environment`);
}

/** A process has one exit record, however many runs it holds. Gives the counts that go into it. */
export function openExitRecord(settings: Settings, runner: string): Tally {
  if (tally) return tally;
  tally = {};
  const descriptor = openSync(resultsFile(settings, runner, 'process'), 'a');
  const write = (entry: ExitEntry): unknown => quietly(() => writeSync(descriptor, `${stringify(entry)}\n`));
  const close = (code: unknown): unknown => isExiting() && write({ ...tally, exitCode: Number(code ?? 0) });
  write({
    directory: process.cwd(),
    command: [process.execPath, ...process.execArgv, ...process.argv.slice(1)],
    env: examinesChangedTests(settings) ? process.env : undefined,
    pid: process.pid,
    parent: process.ppid,
  });
  process.on('exit', close);
  // Several runners set their exit code only in an `exit` listener of their own.
  watchMethod(process as unknown as Exiting, 'emit', {
    after: (_process, _result, [event, code]) => event === 'exit' && close(process.exitCode ?? code),
  });
  watchMethod(process as unknown as Exiting, 'reallyExit', { before: (_process, [code]) => close(code) });
  return tally;
}
