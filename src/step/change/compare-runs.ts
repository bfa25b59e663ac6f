import { groupBy } from '../../model/collections.js';
import { isFailure } from '../../model/counts.js';
import type { TestStatus } from '../../model/observation.js';
import type { HeldTest } from '../results/test-sheet.js';
import type { Rerun } from '../run-scoped.js';

/** What a comparison needs of a rerun. */
export type ComparedRun = Pick<Rerun, 'process' | 'reported'> &
  Partial<Pick<Rerun, 'runners' | 'thresholdMissed'>>;

/** A part of a suite is held to no coverage threshold, and to nothing else that its script does after the runner. */
export function testsPassed({ process, reported, runners = [], thresholdMissed }: ComparedRun): boolean {
  if (reported.some(({ test }) => isFailure(test)) || process.exitCode === null || process.timedOut)
    return false;
  if (process.exitCode === 0) return true;
  const own = runners.filter(({ wraps }) => !wraps);
  const runnersPassed = own.length > 0 && own.every(({ exitCode }) => exitCode === 0);
  return reported.length > 0 && (runnersPassed || thresholdMissed === true);
}

/** The run lost tests to a load error, a crash or its time limit. */
export function brokeOff(run: ComparedRun): boolean {
  const { process, reported } = run;
  const failures = reported.filter(({ test }) => isFailure(test));
  if (process.timedOut || failures.some(({ test }) => test.outsideTest)) return true;
  return !testsPassed(run) && failures.length === 0;
}

/**
 * How each of these tests fared in another run. FAIL: it ran and failed. ERROR: that run broke off before it.
 * SKIP: it did not run for another reason.
 */
export function outcomesIn(
  other: ComparedRun,
  tests: readonly HeldTest[],
): Map<HeldTest, { status: TestStatus; as?: HeldTest }> {
  const nameOf = ({ row }: HeldTest): string => row.test_name;
  const placeOf = (one: HeldTest): string => `${one.testFile}\n${nameOf(one)}`;
  const results = other.reported.filter(({ test }) => !test.outsideTest);
  const known = new Set(tests.map(placeOf));
  const byPlace = groupBy(results, placeOf);
  // cargo credits a failure to the file of its panic.
  const displaced = groupBy(
    results.filter((one) => !known.has(placeOf(one)) && one.testFile?.endsWith('.rs') !== false),
    nameOf,
  );
  const missing = brokeOff(other) ? 'ERROR' : 'SKIP';
  return new Map(
    tests.map((one) => {
      const as = byPlace.get(placeOf(one))?.shift() ?? displaced.get(nameOf(one))?.shift();
      return [one, { as, status: as ? (isFailure(as.test) ? 'FAIL' : as.test.status) : missing }];
    }),
  );
}
