import { groupBy } from '../../model/collections.js';
import { isFailure } from '../../model/counts.js';
import { succeeded } from '../../model/execution.js';
import type { TestStatus } from '../../model/observation.js';
import type { HeldTest } from '../results/test-sheet.js';
import type { Rerun } from '../run-scoped.js';

/** What a comparison needs of a rerun. */
export type ComparedRun = Pick<Rerun, 'process' | 'reported'>;

/** The run lost tests to a load error, a crash or its time limit. */
export function brokeOff({ process, reported }: ComparedRun): boolean {
  const failures = reported.filter(({ test }) => isFailure(test));
  if (process.timedOut || failures.some(({ test }) => test.outsideTest)) return true;
  return !succeeded(process) && failures.length === 0;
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
