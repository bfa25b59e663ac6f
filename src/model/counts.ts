import { sumOf } from './collections.js';
import type { TestStatus } from './observation.js';
import type { TestCounts } from './record/tests.js';

const FIELD_OF = { PASS: 'passed', FAIL: 'failed', ERROR: 'errors', SKIP: 'skipped' } as const;

export function noTests(): TestCounts {
  return { total_tests: 0, passed: 0, failed: 0, errors: 0, skipped: 0, flaky: 0 };
}

/** A negative `times` takes it back. */
export function countTest(
  counts: TestCounts,
  test: { status: TestStatus; flaky?: boolean },
  times = 1,
): void {
  counts.total_tests += times;
  counts[FIELD_OF[test.status]] += times;
  if (test.flaky) counts.flaky += times;
}

/** Null if none of them was measured. */
export function sumCounts(all: readonly (TestCounts | null)[]): TestCounts | null {
  const measured = all.filter((counts) => counts !== null);
  if (measured.length === 0) return null;
  const sum = noTests();
  for (const field of Object.keys(sum) as (keyof TestCounts)[]) {
    sum[field] = sumOf(measured, (counts) => counts[field]);
  }
  return sum;
}

export function isFailure({ status }: { status: TestStatus }): boolean {
  return status === 'FAIL' || status === 'ERROR';
}
