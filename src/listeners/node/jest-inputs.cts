// Records what each test file uses, in a process that runs Jest's test files.
import { caller } from './calls.cjs';
import { FunctionFlags } from './jest-functions.cjs';
import { watchTestFiles, type ProjectConfig, type TestFileRun } from './jest-workers.cjs';
import { quietly } from './patch.cjs';
import { watchScripts } from './selection-scripts.cjs';
import { isInstalled, pathOfModule, Uses, watcherOf } from './selection-uses.cjs';
import type { WorkerSettings } from './selection.cjs';

/** Such a transformer fails a module for a change in the types that it imports. */
function checksTypes({ transform }: ProjectConfig): boolean {
  return transform.some(
    ([, path, options]) =>
      /ts-jest|jest-preset-angular|vue\d?-jest/.test(path) &&
      !/"isolatedModules":true/.test(JSON.stringify(options)),
  );
}

export function start(settings: WorkerSettings): void {
  const watcher = watcherOf(settings.root);
  let functions: FunctionFlags | undefined;
  let running: { file: unknown; uses: Uses; checksTypes: boolean; flags?: FunctionFlags } | undefined;

  function begin({ file, config, environment, runtimeFile }: TestFileRun): void {
    running = { file, uses: new Uses(), checksTypes: checksTypes(config) };
    watcher.current = running.uses;
    if (!settings.recordsFunctions) return;
    functions ??= new FunctionFlags(settings.folder, runtimeFile);
    functions.begin(environment.getVmContext());
    running.flags = functions;
  }

  function end(): void {
    if (!running) return;
    const { uses, flags, ...about } = running;
    running = undefined;
    watcher.current = null;
    const scripts = quietly(() => flags?.take());
    watcher.addRequired();
    watcher.writeShared(settings);
    uses.write(settings, { ...about, scripts });
  }

  watchScripts((name, code) => {
    running?.uses.loaded(name);
    const path = running?.flags && !isInstalled(name) && pathOfModule(name);
    // A test may compile a module itself, for a context that has no flags.
    return path && path !== running?.file && /[\\/]jest-runtime[\\/]/.test(caller().file)
      ? running?.flags?.compile(path, code)
      : code;
  });
  watchTestFiles({ begin, end });
}
