import { isExiting } from './exit-record.cjs';
import type { Sighting } from './hook.cjs';
import { notePassed } from './node-test-files.cjs';
import { tapNextRun, trackProgress } from './node-test-stream.cjs';
import { quietly } from './patch.cjs';
import { earlyExit, openRecorder } from './recorder.cjs';

/**
 * In the process of one test file. The parent records its tests, but takes an exit with 0 for a pass,
 * whatever had not run by then or had failed and not been sent.
 */
export function listen({ settings, file }: Sighting): void {
  const progress = trackProgress();
  tapNextRun(progress.onEvent);

  function settle(): void {
    if (progress.isOver() && !progress.hasFailure()) {
      if (progress.hasPass()) notePassed(file, settings);
      return;
    }
    const recorder = openRecorder(settings, { runner: 'node-test', version: process.versions.node });
    recorder.error({ ...earlyExit('node-test', 0), file });
    recorder.end();
  }
  process.on('exit', (code) => {
    if (code === 0 && isExiting()) quietly(settle);
  });
}
