import { withdraw } from './environment.cjs';
import type { Sighting } from './hook.cjs';
import { tapNextRun, trackProgress } from './node-test-stream.cjs';
import { quietly } from './patch.cjs';
import { earlyExit, isExiting, openRecorder } from './recorder.cjs';

/**
 * In the process of one test file. The parent records its tests, but takes an exit with 0 for a pass,
 * whatever had not run by then or had failed and not been sent.
 */
export function listen({ settings, file }: Sighting): void {
  withdraw(settings);
  if (!process.env.NODE_TEST_CONTEXT) return;
  const progress = trackProgress();
  tapNextRun(progress.hear);
  process.on('exit', (code) => {
    if (code !== 0 || !isExiting() || (progress.isOver() && !progress.hasFailure())) return;
    quietly(() => {
      const recorder = openRecorder(settings, { runner: 'node-test', version: process.versions.node });
      recorder.error({ ...earlyExit('node-test', code), file });
      recorder.end();
    });
  });
}
