import { realpathSync } from 'fs';
import type { Sighting } from './hook.cjs';
import { quietly } from './patch.cjs';
import { addLoadedScripts } from './selection-scripts.cjs';
import { Uses, watcherOf } from './selection-uses.cjs';
import { placeOfRunner, Suite, writeEvent } from './selection.cjs';
import { noteUnaffected } from './node-test-files.cjs';

/** In the process of one test file: ends it before it loads if it is unaffected, and else records its modules. */
export function listen({ settings, file: written }: Sighting): void {
  const suite = Suite.open(settings.selection, 'node-test', 'none');
  if (!suite) return;
  const file = realpathSync(written);
  if (suite.keepAffected([file], () => ({ project: '', file })).length === 0) {
    suite.finish();
    noteUnaffected(written, settings);
    process.exit(0);
  }
  const watcher = watcherOf(suite.place.root);
  const uses = (watcher.current = new Uses());
  process.on('exit', () =>
    quietly(() => {
      watcher.current = null;
      watcher.addRequired(uses);
      addLoadedScripts(uses);
      uses.write(suite.place, { file });
      suite.finish();
    }),
  );
}

/** It runs in the process that starts the others, where Node has no inspector to list its modules. */
export function noteGlobalSetUp({ settings: { selection } }: Sighting): void {
  if (selection) writeEvent(placeOfRunner(selection, 'node-test'), { uncertain: 'may have a global set-up' });
}
