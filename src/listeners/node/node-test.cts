import { followIntoTestFiles } from './environment.cjs';
import { currentStack } from './failure.cjs';
import type { Sighting } from './hook.cjs';
import { resultRecorder } from './node-test-results.cjs';
import { tapNextRun, trackProgress } from './node-test-stream.cjs';
import { beginRun } from './recorder.cjs';

/** `node --test` and `run()` start a process for each file, whose events they pass on. */
function startsProcesses(): boolean {
  const isolated = !/test-isolation[= ]none/.test([...process.execArgv, process.env.NODE_OPTIONS].join(' '));
  return isolated && currentStack(20).includes('node:internal/test_runner/runner');
}

export function listen(sighting: Sighting): void {
  const progress = trackProgress();
  const isParent = startsProcesses();
  const recorder = beginRun(sighting, {
    runner: 'node-test',
    version: process.versions.node,
    enter: isParent ? followIntoTestFiles : undefined,
    wasOver: () => !isParent && progress.isOver(),
  });
  if (!recorder) return;
  const record = resultRecorder(recorder, sighting.settings);
  tapNextRun((event, data) => {
    progress.onEvent(event, data);
    record(event, data);
    // The last line of the summary.
    if (event === 'diagnostic' && !data.file && data.message?.startsWith('duration_ms ')) recorder.end();
  });
}
