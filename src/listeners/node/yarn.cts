// Relies on `makeScriptEnv`:
// https://github.com/yarnpkg/berry/blob/master/packages/yarnpkg-core/sources/scriptUtils.ts
import { ChildProcess } from 'child_process';
import { delimiter } from 'path';
import type { Sighting } from './hook.cjs';
import { watchMethod } from './patch.cjs';

interface Spawner {
  spawn(options: { envPairs: string[] }): unknown;
}

/** Yarn puts a `node` of its own first on a script's PATH. Our shim has to come before it. */
export function listen({ settings }: Sighting): void {
  if (!settings.hasShim) return;
  watchMethod(ChildProcess.prototype as unknown as Spawner, 'spawn', {
    before(_child, [options]) {
      options.envPairs = options.envPairs.map((pair) =>
        pair.startsWith('PATH=') ? `PATH=${settings.folder}${delimiter}${pair.slice('PATH='.length)}` : pair,
      );
    },
  });
}
