import { countTest, isFailure, noTests } from '../../model/counts.js';
import type { RunRecord } from '../../model/record/record.js';
import type { TestCounts, TestResult } from '../../model/record/tests.js';

type Rows = () => Iterable<readonly TestResult[]>;

export interface ExportedRun {
  readonly record: RunRecord;
  /** Of the rows: tests that only a console summary counted have none. */
  readonly counts: TestCounts;
  readonly rows: Rows;
}

export function splitName({ test_name: path }: TestResult): { suite: string[]; name: string } {
  const suite = path.split(' > ');
  return { name: suite.pop() || 'unnamed', suite };
}

/** A run that is red with no failing test gets one error, so that no service shows it as green. */
function verdictRows({ verdict, reasons, test_results: notable }: RunRecord): TestResult[] {
  if (verdict === 'green' || notable.some(isFailure)) return [];
  const unknown = {
    duration_ms: null,
    stack_trace: null,
    expected_result: null,
    actual_result: null,
    file: null,
    line: null,
    step: null,
  };
  return [
    {
      tc_id: 'verdict',
      test_name: 'Tiergate verdict',
      status: 'ERROR',
      error_message: reasons.join('\n'),
      ...unknown,
    },
  ];
}

export function exportedRun(record: RunRecord, testRows: Rows): ExportedRun {
  function* rows(): Generator<readonly TestResult[]> {
    yield* testRows();
    yield verdictRows(record);
  }
  const counts = noTests();
  for (const batch of rows()) batch.forEach((row) => countTest(counts, row));
  return { record, counts, rows };
}
