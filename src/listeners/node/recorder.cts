import * as fs from 'fs';
import { dirname, join, relative } from 'path';
import { isExiting, openExitRecord } from './exit-record.cjs';
import { isInsideRunner, withdraw } from './environment.cjs';
import type { DroppedEvent, ListenerEvent, TestEvent } from './events.cjs';
import { currentStack, failureOf, type Failure } from './failure.cjs';
import type { Settings, Sighting } from './hook.cjs';
import { quietly } from './patch.cjs';
import { resultsFile } from './results-file.cjs';

// Taken now, because tests replace them.
const { openSync, writeSync, readFileSync } = fs;
const { stringify } = JSON;

const LONGEST_TEXT = 32_000;
/** Compared values are cut later, around what differs. */
const LONGEST_VALUE = 1_000_000;

export type Test = Omit<TestEvent, 'tiergate'>;
export type Fault = Failure & Partial<Pick<Test, 'name' | 'suite' | 'file' | 'declaredLine' | 'failedLine'>>;

/** One run of a runner. After its end it takes nothing more. */
export interface Recorder {
  test(test: Test): void;
  /** A load error, a failed hook or a crash. It is named after its file unless it has a name. */
  error(fault: Fault): void;
  dropped(test: Omit<DroppedEvent, 'tiergate'>): void;
  loaded(files: string[]): void;
  end(): void;
}

export interface RunOptions {
  readonly runner: string;
  readonly version?: string;
  /** Coverage thresholds besides the one for all lines were lifted for a shard. */
  readonly liftedThresholds?: boolean;
  /** Asked if the process exits before `end`: was the run over all the same? */
  readonly wasOver?: () => boolean;
  /** Sets up the environment of the tests, and gives the way back. */
  readonly enter?: (settings: Settings) => () => void;
}

/** The version of the package that holds this file. */
export function versionOf(file: string): string | undefined {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    const manifest = join(folder, 'package.json');
    const version = quietly(
      () => (JSON.parse(readFileSync(manifest, 'utf8')) as { version?: string }).version,
    );
    if (version) return version;
  }
  return undefined;
}

function shortened(key: string, value: unknown): unknown {
  const longest = key === 'expected' || key === 'actual' ? LONGEST_VALUE : LONGEST_TEXT;
  return typeof value === 'string' && value.length > longest
    ? `${value.slice(0, longest / 2)}\n…\n${value.slice(-longest / 2)}`
    : value;
}

function eventWriter(file: string): (event: ListenerEvent) => void {
  const descriptor = openSync(file, 'a');
  let unwritten = '';
  return (event) => {
    unwritten += `${stringify(event, shortened)}\n`;
    // This fails while a test mocks the file system. The lines then go out with the next.
    quietly(() => {
      writeSync(descriptor, unwritten);
      unwritten = '';
    });
  };
}

export function openRecorder(
  settings: Settings,
  { runner, version, liftedThresholds }: RunOptions,
  count?: (test: Test) => void,
): Recorder {
  const directory = process.cwd();
  let write: ReturnType<typeof eventWriter> | null = eventWriter(resultsFile(settings, runner, 'jsonl'));
  write({
    tiergate: 'start',
    runner,
    version,
    runtime: 'node',
    runtimeVersion: process.versions.node,
    directory,
    pid: process.pid,
    liftedThresholds,
  });
  const test = (result: Test): void => {
    if (write) count?.(result);
    write?.({ tiergate: 'test', ...result });
  };
  return {
    test,
    dropped: (left) => write?.({ tiergate: 'dropped', ...left }),
    loaded: (files) => write?.({ tiergate: 'loaded', files }),
    error(fault) {
      const name = fault.name ?? (fault.file ? relative(directory, fault.file).replace(/\\/g, '/') : runner);
      test({ ...fault, name, suite: fault.suite ?? [], status: 'ERROR', outsideTest: true });
    },
    end() {
      write?.({ tiergate: 'end' });
      write = null;
    },
  };
}

/** Call it from an `exit` listener: the stack then shows who called `process.exit`. */
export function earlyExit(runner: string, code: number): Fault {
  const stack = currentStack(20);
  const how = /\bprocess\.exit\b/.test(stack) ? `process.exit(${code}) was called` : `The process ended`;
  return {
    name: `${runner} did not finish`,
    message: `${how} before ${runner} had finished its tests.`,
    stack,
  };
}

/** Null for a runner that a test has started. */
export function beginRun({ settings, file }: Sighting, options: RunOptions): Recorder | null {
  if (isInsideRunner()) return null;
  const tally = openExitRecord(settings, options.runner);
  tally.tests ??= 0;
  const version = options.version ?? versionOf(file);
  const recorder = openRecorder(settings, { ...options, version }, ({ status }) => {
    tally.tests = (tally.tests ?? 0) + 1;
    if (status === 'FAIL' || status === 'ERROR') tally.failures = (tally.failures ?? 0) + 1;
  });
  const leave = (options.enter ?? withdraw)(settings);
  let crash: Fault | undefined;
  let hasEnded = false;

  function onUncaught(error: unknown): void {
    if (process.listenerCount('uncaughtException') === 0) crash = quietly(() => failureOf(error));
  }
  function onExit(code: number): void {
    if (!isExiting()) return;
    quietly(() => {
      if (crash) recorder.error(crash);
      else if (!options.wasOver?.()) recorder.error(earlyExit(options.runner, code));
      recorder.end();
    });
  }
  process.on('uncaughtExceptionMonitor', onUncaught).on('exit', onExit);
  return {
    ...recorder,
    end() {
      if (hasEnded) return;
      hasEnded = true;
      process.off('uncaughtExceptionMonitor', onUncaught).off('exit', onExit);
      recorder.end();
      leave();
    },
  };
}
