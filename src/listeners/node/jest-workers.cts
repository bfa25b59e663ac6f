// Jest runs test files in its own process or in workers, each file with a `Runtime` of its own:
// https://github.com/jestjs/jest/blob/v30.0.0/packages/jest-runner/src/runTest.ts
// https://github.com/jestjs/jest/blob/v30.0.0/packages/jest-worker/src/workers/ChildProcessWorker.ts
import { ChildProcess } from 'child_process';
import { quietly, watchMethod } from './patch.cjs';
import { workerArguments } from './worker.cjs';

const RUNTIME = /[\\/]jest-runtime[\\/]build[\\/]index\.js$/;

interface Runtime {
  requireInternalModule(path: string, request?: string): unknown;
  teardown(): void;
}

interface RuntimeModule {
  readonly filename: string;
  readonly exports: { default: { prototype: Runtime } };
}

const waiting: ((runtime: RuntimeModule) => void)[] = [];

export function onRuntime(found: (runtime: RuntimeModule) => void): void {
  const isRuntime = (each?: NodeJS.Module): each is NodeJS.Module => RUNTIME.test(each?.filename ?? '');
  Object.values(require.cache).filter(isRuntime).forEach(found);
  // Each watcher of `load` adds a frame to the stack of a load error.
  if (waiting.push(found) > 1) return;
  watchMethod(Object.getPrototypeOf(module) as NodeJS.Module & { load(): void }, 'load', {
    after: (loaded) => isRuntime(loaded) && waiting.forEach((each) => quietly(() => each(loaded))),
  });
}

/** Calls `start` of one of our modules in this process, and in each worker that it starts outside a test. */
export function startInWorkers(entry: string, settings?: object): void {
  let isInTest = false;
  onRuntime(({ exports: { default: runtime } }) => {
    watchMethod(runtime.prototype, 'requireInternalModule', { before: () => (isInTest = true) });
    watchMethod(runtime.prototype, 'teardown', { before: () => (isInTest = false) });
  });
  quietly(() => (module.require(`./${entry}.cjs`) as { start(given?: object): void }).start(settings));
  let added: string[] | undefined;
  watchMethod(ChildProcess.prototype as unknown as { spawn(options: { args: string[] }): void }, 'spawn', {
    before(_child, [{ args }]) {
      if (!isInTest && args.some((word) => /jest-worker.*processChild/.test(word)))
        args.splice(1, 0, ...(added ??= workerArguments(entry, settings)));
    },
  });
}
