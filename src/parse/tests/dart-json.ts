import { isFailure } from '../../model/counts.js';
import type { Emit, TestObservation, TestStatus } from '../../model/observation.js';
import type { LineFormat } from '../format.js';
import { appended } from '../limits.js';
import { errorOutsideTests, neverFinished, unexplainedFailure } from './failure.js';
import { tableAt, textOf, type Table } from '../../system/manifest/data.js';
import { amountOf, lineOf } from './fields.js';
import { readEvents, type EventHandler } from './json-format.js';

interface DartTest {
  readonly declared: Pick<TestObservation, 'name' | 'file' | 'declaredLine'>;
  readonly startedAt: number;
  status?: TestStatus;
  durationMs?: number;
  hidden?: boolean;
  errors: string;
  stack: string;
  printed: string;
}

const EVENT = /"(?:testID|suiteID|protocolVersion)": ?/;
const NOT_A_TEST = /^loading .*\.dart$|\((?:setUp|tearDown)All\)$/;
/** Flutter prints the cause, and then fails the test with these words. */
const SEE_LOGS = 'See exception logs above';

function observe({ declared, status, durationMs, errors, stack, printed }: DartTest): TestObservation {
  const test = { kind: 'test', suite: [], ...declared, durationMs } as const;
  if (status === undefined)
    return { ...test, status: 'ERROR', message: errors || neverFinished(test.name), stack };
  if (status === 'SKIP') return { ...test, status, message: printed };
  if (!errors && status === 'PASS') return { ...test, status };
  const details = errors.includes(SEE_LOGS)
    ? { message: printed + errors, stack: printed + stack }
    : { message: errors, stack, output: printed };
  if (status === 'PASS') return { ...test, ...details, status, flaky: true };
  return NOT_A_TEST.test(test.name)
    ? errorOutsideTests(test.name, { ...test, ...details })
    : { ...test, ...details, status };
}

/** Results wait for the end of the run, because an error can follow its test's result. */
class DartReader implements EventHandler {
  private readonly files = new Map<unknown, string | undefined>();
  private readonly tests = new Map<unknown, DartTest>();
  private running = false;

  constructor(private readonly emit: Emit) {}

  event(event: Table): void {
    const test = this.tests.get(event.testID);
    if (event.type === 'start') {
      this.end();
      this.running = true;
    } else if (event.type === 'suite')
      this.files.set(tableAt(event.suite).id, textOf(tableAt(event.suite).path));
    else if (event.type === 'testStart') this.begin(tableAt(event.test), amountOf(event.time) ?? 0);
    else if (event.type === 'done')
      this.finish(event.success === true ? undefined : unexplainedFailure('The test run'));
    else if (test) update(test, event);
  }

  end(): void {
    if (this.running)
      this.finish(errorOutsideTests('The test run', { message: neverFinished('The test run') }));
  }

  private begin(test: Table, startedAt: number): void {
    // The `root_` place is in the test's own file, where a wrapper such as `testWidgets` declares it.
    const declaredLine = lineOf(test.root_line ?? test.line);
    const declared = { name: textOf(test.name) ?? '', file: this.files.get(test.suiteID), declaredLine };
    this.running = true;
    this.tests.set(test.id, { declared, startedAt, errors: '', stack: '', printed: '' });
  }

  /** `failure` is reported unless a test already shows one. */
  private finish(failure: TestObservation | undefined): void {
    const results = [...this.tests.values()]
      .filter((test) => !test.hidden || test.status !== 'PASS')
      .map(observe);
    results.forEach((test) => this.emit(test));
    if (failure && !results.some(isFailure)) this.emit(failure);
    this.tests.clear();
    this.running = false;
  }
}

function update(test: DartTest, event: Table): void {
  if (event.type === 'print') test.printed = appended(test.printed, `${textOf(event.message) ?? ''}\n`);
  else if (event.type === 'error') {
    test.errors = appended(test.errors, `${textOf(event.error) ?? ''}\n`);
    test.stack = appended(test.stack, textOf(event.stackTrace) ?? '');
    if (test.status) test.status = 'ERROR';
  } else if (event.type === 'testDone') {
    if (event.result === 'success') test.status = event.skipped === true ? 'SKIP' : 'PASS';
    else test.status = event.result === 'failure' ? 'FAIL' : 'ERROR';
    test.hidden = event.hidden === true;
    test.durationMs = amountOf((amountOf(event.time) ?? NaN) - test.startedAt);
  }
}

/** https://github.com/dart-lang/test/blob/master/pkgs/test/doc/json_reporter.md */
export const dartJson: LineFormat = {
  id: 'dart-json',
  kind: 'tests',
  recognises: (head) =>
    head.some(
      (line) => line.startsWith('{') && EVENT.test(line) && /"type": ?"(?:start|testStart)"/.test(line),
    ),
  start: (emit) => readEvents(EVENT, new DartReader(emit)),
};
