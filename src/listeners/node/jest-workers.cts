// Jest runs test files in its own process or in workers, each file with a `Runtime` of its own:
// https://github.com/jestjs/jest/blob/v30.0.0/packages/jest-runner/src/runTest.ts
// https://github.com/jestjs/jest/blob/v30.0.0/packages/jest-worker/src/workers/ChildProcessWorker.ts
import { ChildProcess } from 'child_process';
import type { Context } from 'vm';
import { beforeCalls } from './calls.cjs';
import { quietly, watchMethod } from './patch.cjs';
import { workerArguments } from './worker.cjs';

const RUNTIME = /[\\/]jest-runtime[\\/]build[\\/]index\.js$/;

export interface ProjectConfig {
  readonly transform: readonly (readonly [pattern: string, path: string, options?: object])[];
  /** Set by `jest-config.cts`. */
  readonly tiergateLocatesOnlyFailures?: boolean;
}

export interface TestFileRun {
  readonly file: unknown;
  readonly config: ProjectConfig;
  readonly environment: { getVmContext(): Context };
  /** The path of Jest's own module that runs it. */
  readonly runtimeFile: string;
}

interface TestFileWatcher {
  begin(run: TestFileRun): void;
  end?(): void;
}

const watchers: TestFileWatcher[] = [];

function watchRuntime(loaded?: NodeJS.Module): void {
  if (!loaded || !RUNTIME.test(loaded.filename)) return;
  const exported = loaded.exports as { default: { prototype: { teardown(): void } } };
  watchMethod(exported.default.prototype, 'teardown', {
    before: () => watchers.forEach((watcher) => quietly(() => watcher.end?.())),
  });
  beforeCalls(exported, 'default', ([config, environment, ...rest]) => {
    const file = rest.find((value) => typeof value === 'string');
    const run = { file, config, environment, runtimeFile: loaded.filename } as TestFileRun;
    for (const watcher of watchers) quietly(() => watcher.begin(run));
  });
}

export function watchTestFiles(watcher: TestFileWatcher): void {
  if (watchers.push(watcher) > 1) return;
  Object.values(require.cache).forEach(watchRuntime);
  const modules = Object.getPrototypeOf(module) as { load(): void };
  watchMethod(modules, 'load', { after: (loaded) => watchRuntime(loaded as unknown as NodeJS.Module) });
}

/** Calls `start` of one of our modules in this process, and in each worker that it starts outside a test. */
export function startInWorkers(entry: string, settings?: object): void {
  let isInTest = false;
  watchTestFiles({ begin: () => (isInTest = true), end: () => (isInTest = false) });
  quietly(() => (module.require(`./${entry}.cjs`) as { start(given?: object): void }).start(settings));
  let added: string[] | undefined;
  watchMethod(ChildProcess.prototype as unknown as { spawn(options: { args: string[] }): void }, 'spawn', {
    before(_child, [{ args }]) {
      if (!isInTest && args.some((word) => /jest-worker.*processChild/.test(word)))
        args.splice(1, 0, ...(added ??= workerArguments(entry, settings)));
    },
  });
}
