import { followIntoTestFiles } from './environment.cjs';
import { currentStack } from './failure.cjs';
import type { Sighting } from './hook.cjs';
import { resultRecorder } from './node-test-results.cjs';
import { tapNextRun, trackProgress } from './node-test-stream.cjs';
import { beginRun } from './recorder.cjs';

function hasOption(pattern: RegExp): boolean {
  return pattern.test([...process.execArgv, process.env.NODE_OPTIONS].join(' '));
}

/** `node --test` and `run()` start a process for each file, whose events they pass on. */
function startsProcesses(): boolean {
  const isolated = !hasOption(/test-isolation[= ]none/);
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
  if (isParent && sighting.settings.selection && hasOption(/test-global-setup|config-file/))
    (module.require('./node-test-inputs.cjs') as typeof import('./node-test-inputs.cjs')).noteGlobalSetUp(
      sighting,
    );
  const record = resultRecorder(recorder, sighting.settings);
  tapNextRun((event, data) => {
    progress.onEvent(event, data);
    record(event, data);
    // The last line of the summary.
    if (event === 'diagnostic' && !data.file && data.message?.startsWith('duration_ms ')) recorder.end();
  });
}
