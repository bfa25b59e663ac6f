// In a worker of Vitest. Its runner clears `current` in the worker's state once a file has ended:
// https://github.com/vitest-dev/vitest/blob/v3.2.4/packages/vitest/src/runtime/runners/test.ts
import * as fs from 'fs';
import { join } from 'path';
import { quietly } from './patch.cjs';
import { FunctionCoverage } from './vitest-functions.cjs';
import { addLoadedScripts, watchScripts } from './selection-scripts.cjs';
import { pathOfModule, Uses, watcherOf } from './selection-uses.cjs';
import type { WorkerSettings } from './selection.cjs';

// Taken now, because tests replace it.
const { existsSync } = fs;

const VITE_MODULE = /^'use strict';async \(__vi/;
/** Compilers add these virtual modules, whose code is always the same. */
const HELPER = /helpers?\b|@vite\/|@react-refresh/;
/** https://github.com/vitest-dev/vitest/blob/v3.2.4/packages/runner/src/suite.ts */
const LOCATES_TEST = new Set(['STACK_TRACE_ERROR', 'stacktrace']);
const OWN_FRAME = /^node:|\/(@vitest\/\w+|vitest)\/dist\//;

/** From Node 22.10: https://nodejs.org/api/module.html#module-compile-cache */
const compileCache = module.require('module') as {
  enableCompileCache?(directory: string): void;
  flushCompileCache?(): void;
};

export interface VitestWorkerSettings extends WorkerSettings {
  /** Each test file gets a new worker, which would compile Vitest and the installed packages again. */
  readonly sharesBytecode: boolean;
}

interface Task {
  readonly file?: Task;
  readonly result?: { readonly state: string };
}

interface WorkerState {
  readonly filepath?: string;
  current?: Task;
}

/** Vitest takes a stack to find each test's line. Mapping its own frames is slow, and it never shows them. */
function dropOwnFrames(): void {
  const errors = Error as { prepareStackTrace?: (error: Error, frames: NodeJS.CallSite[]) => unknown };
  const prepare = errors.prepareStackTrace;
  const isShown = (frame: NodeJS.CallSite): boolean => !OWN_FRAME.test(frame.getFileName() ?? '');
  if (prepare)
    errors.prepareStackTrace = (error, frames) =>
      prepare(error, LOCATES_TEST.has(error.message) ? frames.filter(isShown) : frames);
}

/** A plugin may make it from any file: https://vite.dev/guide/api-plugin#virtual-modules-convention */
function isVirtual(name: string, code: string): boolean {
  return VITE_MODULE.test(code) && !HELPER.test(name) && !existsSync(pathOfModule(name) ?? '');
}

function onFileEnd(state: WorkerState, ended: () => void): void {
  let { current } = state;
  let file: Task | undefined;
  Object.defineProperty(state, 'current', {
    enumerable: true,
    get: () => current,
    set(task?: Task) {
      current = task;
      if (task) file = task.file ?? task;
      else if (file && file.result?.state !== 'run') {
        file = undefined;
        quietly(ended);
      }
    },
  });
}

/** Without isolation a worker keeps its modules, so each later file counts all that the worker has used. */
export function start(settings: VitestWorkerSettings): void {
  if (settings.sharesBytecode) compileCache.enableCompileCache?.(join(settings.folder, 'bytecode'));
  const watcher = watcherOf(settings.root);
  const uses = new Uses();
  const states = new WeakSet<WorkerState>();
  let functions: FunctionCoverage | undefined;
  let isFirstFile = true;

  function end({ filepath: file }: WorkerState): void {
    const scripts = functions?.take((url) => uses.loaded(url));
    if (!functions) addLoadedScripts(uses);
    watcher.addRequired(uses);
    watcher.writeShared(settings);
    // Vue's compiler reads the types that a component imports.
    const checksTypes = [...uses.paths.modules].some((path) => path.endsWith('.vue'));
    uses.write(settings, { file, checksTypes, scripts: isFirstFile ? scripts : undefined });
    isFirstFile = false;
    // Vitest ends a worker before Node would save it.
    if (settings.sharesBytecode) compileCache.flushCompileCache?.();
  }

  watchScripts((name, code) => {
    const state = Reflect.get(globalThis, '__vitest_worker__') as WorkerState | undefined;
    if (state && !states.has(state)) {
      states.add(state);
      onFileEnd(state, () => end(state));
    }
    if (!watcher.current) dropOwnFrames();
    if (!watcher.current && settings.recordsFunctions) functions = new FunctionCoverage(settings.folder);
    watcher.current = uses;
    uses.loaded(name);
    if (isVirtual(name, code)) uses.uncertain ??= 'imports a virtual module';
    functions?.note(name, code);
  });
}
