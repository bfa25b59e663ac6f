import { isFailure } from '../../model/counts.js';
import type { TestRecord } from '../../model/test-selection.js';
import type { StepPart } from '../../step/outcome.js';
import type { Recording } from './recording.js';

/** Why a run that has skipped test files cannot give the step's verdict, if so. Completes "because …". */
export function whyRunWhole(part: StepPart, recording: Recording, record: TestRecord | null): string | null {
  const skipped = recording.named('skipped');
  if (skipped.length === 0) return null;
  if (part.reasons?.length) {
    const { status, exit_code: exitCode } = part.steps[0];
    // A second run must not hide a test that has failed.
    const hasFailedTest = [...(part.tests ?? [])].some((row) => isFailure(row) || row.flaky);
    // A plugin or a reporter may judge the whole suite, as one that looks for unused snapshots does.
    const mayNeedAll = status === 'failed' && Boolean(exitCode) && !hasFailedTest;
    return mayNeedAll ? 'the command failed without the unaffected ones, although no test did' : null;
  }
  // In `a && b`, a failure of `a` keeps `b` from running, so the files that passed in `a` have yet to pass in `b`.
  const unproven = skipped.find(
    ({ suite, file }) =>
      recording.runsOf(suite, 'skipped', file) > (record?.suites[suite]?.files[file]?.runs ?? 1),
  );
  return unproven ? `the command now runs ${unproven.file} more often than when it passed` : null;
}
