import { countTest, isFailure, noTests } from '../../model/counts.js';
import type { TestObservation, UnnamedTests } from '../../model/observation.js';
import { firstLine } from '../../model/plain-text.js';
import type { FindingDraft } from '../../model/record/findings.js';
import type { TestCounts, TestResult } from '../../model/record/tests.js';
import type { RunContext } from '../context.js';
import { SEVERITY_OF } from './ledger.js';

export interface Failure {
  readonly test: TestObservation;
  readonly testFile: string | null;
  readonly runner: string | undefined;
  readonly row: TestResult;
}

const LONGEST_FINDING = 4000;

function testFinding(row: TestResult): FindingDraft {
  const message = row.error_message ?? firstLine(row.stack_trace ?? '');
  return {
    kind: 'test',
    severity: SEVERITY_OF[row.status === 'ERROR' ? 'ERROR' : 'FAIL'],
    level: 'error',
    title: row.test_name,
    message: message.slice(0, LONGEST_FINDING) || 'It failed without a message.',
    file: row.file,
    line: row.line,
    step: row.step,
    tc_id: row.tc_id,
  };
}

/** The tests of one step, or of the given reports. Failures are held until the end, since a retry may clear them. */
export class TestSheet {
  /** Null until some source gives counts. */
  counts: TestCounts | null = null;
  failures: Failure[] = [];

  /** `repeats`: these tests have run in another step, so only their failures are news. */
  constructor(
    private readonly context: RunContext,
    private readonly step: string | null,
    private readonly repeats = false,
  ) {}

  /** A source was read, even if it holds no test. */
  measured(): TestCounts {
    return (this.counts ??= noTests());
  }

  add(test: TestObservation, directory: string, runner?: string): void {
    countTest(this.measured(), test);
    const failed = isFailure(test);
    if (this.repeats && !failed) return;
    const { file, line, testFile } = this.context.locator.placeOf(test, directory);
    const name =
      this.redacted(test.suite.length > 0 ? `${test.suite.join(' > ')} > ${test.name}` : test.name) ?? '';
    const row: TestResult = {
      tc_id: this.context.results.ledger.ids.derive(this.step, testFile, name),
      test_name: name,
      status: test.status,
      duration_ms: test.durationMs === undefined ? null : Math.round(test.durationMs * 1000) / 1000,
      error_message: this.redacted(test.message),
      stack_trace: this.redacted(test.stack),
      expected_result: this.redacted(test.expected),
      actual_result: this.redacted(test.actual),
      file,
      line,
      step: this.step,
    };
    if (test.flaky) row.flaky = true;
    if (test.outsideTest) row.outside_test = true;
    if (failed) this.failures.push({ test, testFile, runner, row });
    else this.context.results.ledger.addRow(row);
  }

  addUnnamed({ passed, failed, skipped }: UnnamedTests): void {
    countTest(this.measured(), { status: 'PASS' }, passed);
    countTest(this.measured(), { status: 'FAIL' }, failed);
    countTest(this.measured(), { status: 'SKIP' }, skipped);
  }

  passedOnRetry(cleared: readonly Failure[]): void {
    for (const { row } of cleared) {
      const flaky = { ...row, status: 'PASS', flaky: true } as const;
      countTest(this.measured(), row, -1);
      countTest(this.measured(), flaky);
      if (!this.repeats) this.context.results.ledger.addRow(flaky);
    }
    const gone = new Set(cleared);
    this.failures = this.failures.filter((failure) => !gone.has(failure));
  }

  /** Hands the failures and the counts to the ledger, and gives the findings: what stopped other tests comes first. */
  close(): FindingDraft[] {
    const { ledger } = this.context.results;
    const known = new Set(
      this.repeats ? ledger.notable.filter(isFailure).map((row) => `${row.file} ${row.test_name}`) : [],
    );
    const rows = this.failures
      .map(({ row }) => row)
      .filter((row) => !known.has(`${row.file} ${row.test_name}`));
    const news = noTests();
    for (const row of rows) {
      ledger.addRow(row);
      countTest(news, row);
    }
    ledger.addCounts(this.repeats ? (rows.length > 0 ? news : null) : this.counts);
    return rows.sort((a, b) => Number(b.outside_test ?? 0) - Number(a.outside_test ?? 0)).map(testFinding);
  }

  private redacted(text: string | undefined): string | null {
    return text === undefined ? null : this.context.redactor.text(text);
  }
}
