import { fullName, StepFiles } from '../../ledger/step-files.js';
import type { TestLocation } from '../../locate/locator.js';
import { countTest, isFailure, noTests } from '../../model/counts.js';
import type { TestObservation, UnnamedTests } from '../../model/observation.js';
import { firstLine } from '../../model/plain-text.js';
import type { FindingDraft } from '../../model/record/findings.js';
import type { TestCounts, TestResult } from '../../model/record/tests.js';
import type { Part } from '../../record/part.js';
import { redacted } from '../../record/redacted.js';
import { SEVERITY_OF, TestRows } from '../../record/rows.js';
import { TestIds } from '../../record/test-ids.js';
import { clip } from '../../render/shorten.js';
import type { RunContext } from '../context.js';

/** A test that is kept in memory, because it failed or is to run again. */
export interface HeldTest {
  /** Where its relative paths start. */
  readonly directory: string;
  readonly test: TestObservation;
  readonly testFile: string | null;
  readonly runner: string | undefined;
  readonly row: TestResult;
  readonly raisedAt?: TestLocation['raisedAt'];
}

const LONGEST_FINDING = 4000;
const LONGEST_OUTPUT = 8000;

function testFinding({ row, raisedAt }: HeldTest): FindingDraft {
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
    ...(raisedAt && { raised_at: [...raisedAt] }),
  };
}

/** The tests of one step, or of the given reports. Failures are held until the end, since a retry may clear them. */
export class TestSheet {
  /** Null until some source gives counts. */
  counts: TestCounts | null = null;
  failures: HeldTest[] = [];
  /** Skips that a failure may have caused. They are held too, since a retry may run them. */
  cutOff: HeldTest[] = [];
  /** Which tests are held in `watched`, since they are to run again. */
  watches: (test: TestObservation, testFile: string | null) => boolean = () => false;
  readonly watched: HeldTest[] = [];
  private readonly heldRows: TestResult[] = [];
  /** Null for given reports, which are not compared with the files on disk. */
  readonly files: StepFiles | null;
  private readonly rows = new TestRows();
  private readonly ids = new TestIds();

  /** `repeats`: these tests have run in another step, so only their failures are news. */
  constructor(
    private readonly context: RunContext,
    private readonly step: string | null,
    readonly repeats = false,
  ) {
    this.files = step === null ? null : new StepFiles(context.tree);
  }

  /** A source was read, even if it holds no test. */
  measured(): TestCounts {
    return (this.counts ??= noTests());
  }

  add(test: TestObservation, directory: string, runner?: string, id?: string): void {
    countTest(this.measured(), test);
    const failed = isFailure(test);
    const {
      file,
      line,
      testFile,
      raisedAt,
      stack = test.stack,
    } = this.context.locator.placeOf(test, directory);
    this.files?.add(test, testFile);
    if (this.repeats && !failed && !test.rerunWith) return;
    const isWatched = this.watches(test, testFile);
    const duration = test.durationMs === undefined ? null : Math.round(test.durationMs * 1000) / 1000;

    const { redactor } = this.context;
    const shown = (text: string | undefined): string | null =>
      text === undefined ? null : redactor.text(text);
    const name = redactor.text(fullName(test));
    const row: TestResult = {
      tc_id: id ?? this.ids.derive(this.step, testFile, name),
      test_name: name,
      status: test.status,
      duration_ms: duration,
      error_message: shown(test.message),
      stack_trace: shown(stack),
      expected_result: shown(test.expected),
      actual_result: shown(test.actual),
      file,
      line,
      step: this.step,
    };
    // These are cut only after redaction, since a part of a secret is not recognised.
    if (test.laterErrors)
      row.later_errors = test.laterErrors.map((text) => clip(redactor.text(text), LONGEST_FINDING));
    if (test.output) row.output = redactor.text(test.output).slice(-LONGEST_OUTPUT);
    if (test.flaky) row.flaky = true;
    if (test.outsideTest) row.outside_test = true;
    const held = { test, directory, testFile, runner, row, raisedAt };
    if (isWatched) this.watched.push(held);
    if (failed) this.failures.push(held);
    else if (test.rerunWith) this.cutOff.push(held);
    else if (isWatched) this.heldRows.push(row);
    else this.rows.add(row);
  }

  /** A watched test that both passed and failed is flaky. It keeps the status of its first run. */
  burnedIn(
    { row }: HeldTest,
    tally: NonNullable<TestResult['burn_in']>,
    failure: TestResult | undefined,
  ): void {
    row.burn_in = tally;
    if (row.flaky || tally.failures === 0 || tally.failures === tally.runs) return;
    row.flaky = true;
    this.measured().flaky += 1;
    if (failure && !isFailure(row))
      Object.assign(row, { ...failure, tc_id: row.tc_id, status: row.status, duration_ms: row.duration_ms });
  }

  /** Whether a retry's test is one that no run has executed yet. */
  isNew({ test, testFile }: HeldTest): boolean {
    if (this.cutOff.some((held) => held.test.selector === test.selector)) return true;
    return !this.files?.has(test, testFile);
  }

  /** It takes the place of the skip that it was. */
  addFromRetry({ test, directory, runner }: HeldTest): void {
    const skip = this.cutOff.find((held) => held.test.selector === test.selector);
    if (skip) countTest(this.measured(), skip.row, -1);
    this.cutOff = this.cutOff.filter((held) => held !== skip);
    this.add(test, directory, runner, skip?.row.tc_id);
  }

  addUnnamed({ passed, failed, skipped }: UnnamedTests): void {
    if (passed + failed + skipped > 0) this.files?.missedSome();
    countTest(this.measured(), { status: 'PASS' }, passed);
    countTest(this.measured(), { status: 'FAIL' }, failed);
    countTest(this.measured(), { status: 'SKIP' }, skipped);
  }

  passedOnRetry(cleared: readonly HeldTest[]): void {
    for (const { row } of cleared) {
      const flaky = { ...row, status: 'PASS', flaky: true } as const;
      countTest(this.measured(), row, -1);
      countTest(this.measured(), flaky);
      if (!this.repeats) this.rows.add(flaky);
    }
    const gone = new Set(cleared);
    this.failures = this.failures.filter((failure) => !gone.has(failure));
  }

  /** Among the findings, what stopped other tests comes first. */
  close(): Part & { findings: FindingDraft[] } {
    for (const row of this.heldRows) this.rows.add(row);
    if (!this.repeats) for (const { row } of this.cutOff) this.rows.add(row);
    const failures = this.failures.map((held) => ({
      ...held,
      row: redacted(held.row, this.context.redactor),
    }));
    const failed = noTests();
    for (const { row } of failures) {
      this.rows.add(row);
      countTest(failed, row);
    }
    const counts = this.repeats ? (failures.length > 0 ? failed : null) : this.counts;
    return {
      tests: counts && this.rows,
      counts,
      repeatsTests: this.repeats,
      findings: failures
        .sort((a, b) => Number(b.row.outside_test ?? 0) - Number(a.row.outside_test ?? 0))
        .map(testFinding),
    };
  }
}
