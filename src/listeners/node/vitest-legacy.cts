// The class that this reaches:
// https://github.com/vitest-dev/vitest/blob/v2.1.9/packages/vitest/src/node/core.ts
import { register } from 'module';
import { join } from 'path';
import { pathToFileURL } from 'url';
import type { Sighting } from './hook.cjs';
import { quietly } from './patch.cjs';
import { versionOf } from './recorder.cjs';
import { attach, selecting, type VitestClass } from './vitest.cjs';

/** Before vitest 3 the class is private to its chunk, so a load hook has the chunk hand it over. */
export function listen(sighting: Sighting): void {
  if (!/^[012]\./.test(versionOf(sighting.file) ?? '')) return;
  selecting(sighting)?.watchConfig(sighting.settings);
  const value = (found: VitestClass): void => quietly(() => attach(sighting, found));
  Object.defineProperty(globalThis, Symbol.for('tiergate.vitest'), { value });
  register(pathToFileURL(join(__dirname, 'vitest-loader.mjs')).href);
}
