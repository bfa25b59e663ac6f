import type { Sighting } from './hook.cjs';
import { narrowingOf } from './narrowing.cjs';

/** In the process of one test file: ends it before it loads, if the run is narrowed to other files. */
export function listen({ settings, file }: Sighting): void {
  if (!narrowingOf(settings, 'node-test').wantsFile(file)) process.exit(0);
}
