import { join } from 'node:path';
import { isFailure, sumCounts } from '../../model/counts.js';
import { firstLine } from '../../model/plain-text.js';
import type { Deviation, TestCounts, TestResult } from '../../model/record/tests.js';
import { rowJson } from './row-json.js';
import { Spool } from './spool.js';
import { TestIds } from './test-ids.js';

export const SEVERITY_OF = { ERROR: 'Critical', FAIL: 'High', FLAKY: 'Medium', SKIP: 'Low' } as const;

const LONGEST_DESCRIPTION = 300;

function deviationOf(row: TestResult): Deviation | null {
  const type = row.status !== 'PASS' ? row.status : row.flaky ? 'FLAKY' : null;
  if (type === null) return null;
  const why =
    type === 'FLAKY' ? 'passed on a retry' : firstLine(row.error_message ?? '').slice(0, LONGEST_DESCRIPTION);
  return {
    tc_id: row.tc_id,
    type,
    severity: SEVERITY_OF[type],
    description: why ? `${row.test_name}: ${why}` : row.test_name,
  };
}

/** The items of a JSON array, one a line, on disk. */
class JsonRows<Row> {
  readonly spool: Spool;
  private separator = '';

  constructor(
    file: string,
    private readonly toJson: (row: Row) => string = JSON.stringify,
  ) {
    this.spool = new Spool(file);
  }

  add(row: Row): void {
    this.spool.write(`${this.separator}\n${this.toJson(row)}`);
    this.separator = ',';
  }

  *read(): Generator<Row[]> {
    let rest = '';
    for (const chunk of this.spool.read()) {
      const text = rest + chunk;
      const end = text.lastIndexOf(',\n');
      rest = text.slice(end + 1);
      if (end >= 0) yield JSON.parse(`[${text.slice(0, end)}]`) as Row[];
    }
    yield JSON.parse(`[${rest}]`) as Row[];
  }
}

/** Every test of the run. Rows go to disk; memory holds the counts, the failures and the flaky tests. */
export class TestLedger {
  readonly ids = new TestIds();
  readonly rows: JsonRows<TestResult>;
  readonly deviations: JsonRows<Deviation>;
  readonly notable: TestResult[] = [];
  /** Null until something is measured. */
  counts: TestCounts | null = null;
  /** Each sees every row before it is stored, and may add to it. */
  readonly observers: ((row: TestResult) => void)[] = [];

  constructor(folder: string) {
    this.rows = new JsonRows(join(folder, '.rows'), rowJson);
    this.deviations = new JsonRows(join(folder, '.deviations'));
  }

  addRow(row: TestResult): void {
    for (const observe of this.observers) observe(row);
    this.rows.add(row);
    const deviation = deviationOf(row);
    if (deviation) this.deviations.add(deviation);
    if (isFailure(row) || row.flaky) this.notable.push(row);
  }

  /** Apart from the rows, since a console summary counts tests that it does not name. */
  addCounts(counts: TestCounts | null): void {
    this.counts = sumCounts([this.counts, counts]);
  }

  discard(): void {
    this.rows.spool.discard();
    this.deviations.spool.discard();
  }
}
