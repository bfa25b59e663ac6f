// In a process that runs Jest's test files. Each has a `Runtime` of its own:
// https://github.com/jestjs/jest/blob/v30.0.0/packages/jest-runner/src/runTest.ts
import { runInContext, type Context } from 'vm';
import { quietly, watchMethod } from './patch.cjs';
import { beforeCalls } from './selection-access.cjs';
import { FunctionRecorder, watchScripts } from './selection-scripts.cjs';
import { Uses, watcherOf } from './selection-uses.cjs';
import type { WorkerSettings } from './selection-worker.cjs';

const RUNTIME = /[\\/]jest-runtime[\\/]build[\\/]index\.js$/;

interface ProjectConfig {
  readonly testEnvironment: string;
  readonly resolver?: string;
  readonly transform: readonly (readonly [pattern: string, path: string, options?: object])[];
}

type Arguments = [ProjectConfig, { getVmContext(): Context }, ...unknown[]];

/** Such a transformer fails a module for a change in the types that it imports. */
function checksTypes({ transform }: ProjectConfig): boolean {
  return transform.some(
    ([, path, options]) =>
      /ts-jest|jest-preset-angular|vue\d?-jest/.test(path) &&
      !/"isolatedModules":true/.test(JSON.stringify(options)),
  );
}

function onRuntime(found: (exported: { default: { prototype: { teardown(): void } } }) => void): void {
  const check = (loaded?: NodeJS.Module): unknown =>
    loaded && RUNTIME.test(loaded.filename) && found(loaded.exports as Parameters<typeof found>[0]);
  Object.values(require.cache).forEach(check);
  const modules = Object.getPrototypeOf(module) as { load(): void };
  watchMethod(modules, 'load', { after: (loaded) => check(loaded as unknown as NodeJS.Module) });
}

export function record(settings: WorkerSettings): void {
  const watcher = watcherOf(settings.root);
  let functions: FunctionRecorder | undefined;
  let running: { file: unknown; uses: Uses; checksTypes: boolean } | undefined;

  function begin([config, environment, ...rest]: Arguments): void {
    running = {
      file: rest.find((value) => typeof value === 'string'),
      uses: new Uses(),
      checksTypes: checksTypes(config),
    };
    watcher.current = running.uses;
    // These may be ES modules, which `require.cache` does not list.
    for (const path of [
      config.testEnvironment,
      config.resolver ?? '',
      ...config.transform.map((each) => each[1]),
    ])
      watcher.shared.loaded(path);
    if (!settings.recordsFunctions) return;
    functions ??= new FunctionRecorder(settings.folder);
    functions.watchPrinting(runInContext('Function.prototype', environment.getVmContext()) as object);
  }

  function end(): void {
    if (!running) return;
    const { uses, ...about } = running;
    running = undefined;
    watcher.current = null;
    const scripts = quietly(() => functions?.take());
    watcher.addRequired();
    watcher.shared.write(settings, {});
    uses.write(settings, { ...about, scripts });
  }

  watchScripts((name, code) => {
    running?.uses.loaded(name);
    return running && functions?.compile(name, code);
  });
  onRuntime((exported) => {
    watchMethod(exported.default.prototype, 'teardown', { before: end });
    beforeCalls(exported, 'default', (args) => begin(args as Arguments));
  });
}
