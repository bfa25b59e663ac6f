import { isFailure } from '../model/counts.js';
import { firstLine } from '../model/plain-text.js';
import type { Deviation, TestResult } from '../model/record/tests.js';
import { Spool } from '../system/spool.js';

export const SEVERITY_OF = { ERROR: 'Critical', FAIL: 'High', FLAKY: 'Medium', SKIP: 'Low' } as const;

const LONGEST_DESCRIPTION = 300;

function deviationOf(row: TestResult): Deviation | null {
  const type = row.status !== 'PASS' ? row.status : row.flaky ? 'FLAKY' : null;
  if (type === null) return null;
  const flaky = row.burn_in
    ? `failed in ${row.burn_in.failures} of ${row.burn_in.runs} runs`
    : 'passed on a retry';
  const why = type === 'FLAKY' ? flaky : firstLine(row.error_message ?? '').slice(0, LONGEST_DESCRIPTION);
  return {
    tc_id: row.tc_id,
    type,
    severity: SEVERITY_OF[type],
    description: why ? `${row.test_name}: ${why}` : row.test_name,
  };
}

/** The items of a JSON array, one a line, on disk. */
class JsonRows {
  readonly spool = new Spool();
  private separator = '\n';

  add(json: string): void {
    this.spool.write(this.separator + json);
    this.separator = ',\n';
  }
}

/** The tests of a part or of the run. All go to disk, and memory holds only the failed and the flaky ones. */
export class TestRows {
  readonly rows = new JsonRows();
  readonly deviations = new JsonRows();
  readonly notable: TestResult[] = [];

  add(row: TestResult): void {
    this.rows.add(JSON.stringify(row));
    const deviation = deviationOf(row);
    if (deviation) this.deviations.add(JSON.stringify(deviation));
    if (isFailure(row) || row.flaky) this.notable.push(row);
  }

  *batches(): Generator<TestResult[]> {
    let rest = '';
    for (const chunk of this.rows.spool.read()) {
      const text = rest + chunk;
      const end = text.lastIndexOf(',\n');
      rest = text.slice(end + 1);
      if (end >= 0) yield JSON.parse(`[${text.slice(0, end)}]`) as TestResult[];
    }
    yield JSON.parse(`[${rest}]`) as TestResult[];
  }

  *[Symbol.iterator](): Generator<TestResult> {
    for (const batch of this.batches()) yield* batch;
  }
}

export function mapRows(rows: Iterable<TestResult>, change: (row: TestResult) => TestResult): TestRows {
  const changed = new TestRows();
  for (const row of rows) changed.add(change(row));
  return changed;
}
