import type { Hook, Sighting } from './hook.cjs';
import { narrowingOf } from './narrowing.cjs';

/** In the process of one test file: ends it before it loads, if the run is narrowed to other files. */
export function listen(sighting: Sighting): void {
  const { settings, file } = sighting;
  if (!narrowingOf(settings, 'node-test').wantsFile(file)) process.exit(0);
  if (settings.selection) (module.require('./node-test-inputs.cjs') as Hook).listen(sighting);
}
