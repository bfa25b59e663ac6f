import { isFailure } from '../../../model/counts.js';
import type { Emit, TestStatus } from '../../../model/observation.js';
import type { Attributes, XmlFormat, XmlHandler } from '../../format.js';
import { appended, copied } from '../../limits.js';
import { timeSpanToMs } from '../fields.js';
import { errorOutsideTests, unexplainedFailure } from '../failure.js';
import { withinClass } from '../titles.js';

interface Result {
  readonly testId: string;
  readonly name: string;
  readonly status: TestStatus;
  readonly durationMs: number | undefined;
  message?: string;
  stack?: string;
  output?: string;
}

interface OpenResult {
  readonly result: Result;
  /** Its data rows or steps: whether any was seen, and whether any failed. */
  rows: 'none' | 'passed' | 'failed';
}

const RESULT = /^(?:(?:Unit|Web|Generic|Manual|Load)?TestResult|TestResultAggregation)$/;
const ABORTED = /\b(?:aborted|aborting|crashed|catastrophic)\b/i;
const FAILED_RUN = /^(?:Failed|Error|Aborted|Timeout)$/;

/** The schema's default outcome is Error. */
function statusOf(outcome = ''): TestStatus {
  if (/^(?:Passed|PassedButRunAborted|Completed|Warning)$/.test(outcome)) return 'PASS';
  if (/^(?:NotExecuted|Inconclusive|Pending)$/.test(outcome)) return 'SKIP';
  return outcome === 'Failed' ? 'FAIL' : 'ERROR';
}

/** Results wait for the end, because their classes are defined after them. */
class TrxReader implements XmlHandler {
  private readonly results: Result[] = [];
  private readonly opened: OpenResult[] = [];
  private readonly classes = new Map<string, string>();
  private definedTest = '';
  private runFailed = false;
  private inRunError = false;
  private runErrors = '';

  constructor(private readonly emit: Emit) {}

  open(element: string, attributes: Attributes): void {
    if (RESULT.test(element)) this.openResult(attributes);
    else if (element === 'UnitTest') this.definedTest = attributes.id ?? '';
    else if (element === 'ResultSummary') this.runFailed = FAILED_RUN.test(attributes.outcome ?? '');
    else if (element === 'RunInfo') this.inRunError = FAILED_RUN.test(attributes.outcome ?? '');
    else if (element === 'TestMethod' && attributes.className) {
      // MSTest adds the assembly after a comma.
      this.classes.set(copied(this.definedTest), copied(attributes.className.replace(/, [^]*/, '')));
    }
  }

  close(element: string, text: string): void {
    const result = this.opened.at(-1)?.result;
    if (RESULT.test(element)) this.closeResult();
    else if (result && result.status !== 'PASS') {
      if (element === 'Message') result.message = copied(text);
      else if (element === 'StackTrace') result.stack = copied(text);
      else if (element === 'StdOut' || element === 'StdErr')
        result.output = copied(appended(result.output ?? '', `${text}\n`));
    } else if (element === 'Text' && this.inRunError && !text.endsWith('[FAIL]')) {
      this.runErrors = appended(this.runErrors, `${text}\n`);
    }
  }

  end(): void {
    for (const { testId, name, ...outcome } of this.results) {
      this.emit({ kind: 'test', ...withinClass(name, this.classes.get(testId)), ...outcome });
    }
    const details = { message: this.runErrors };
    if (this.runFailed && !this.results.some(isFailure))
      this.emit(unexplainedFailure('The test run', details));
    else if (ABORTED.test(this.runErrors)) this.emit(errorOutsideTests('The test run', details));
  }

  private openResult({ testId = '', testName = '', outcome, duration }: Attributes): void {
    const result = {
      testId: copied(testId),
      name: copied(testName),
      status: statusOf(outcome),
      durationMs: timeSpanToMs(duration),
    };
    this.opened.push({ result, rows: 'none' });
  }

  private closeResult(): void {
    const closed = this.opened.pop();
    if (!closed) return;
    const { result, rows } = closed;
    if (rows === 'none' || (rows === 'passed' && isFailure(result))) this.results.push(result);
    const parent = this.opened.at(-1);
    if (parent && parent.rows !== 'failed')
      parent.rows = isFailure(result) || rows === 'failed' ? 'failed' : 'passed';
  }
}

/** Visual Studio's test results, as `dotnet test --logger trx` writes them. */
export const trx: XmlFormat = {
  id: 'trx',
  kind: 'tests',
  recognises: (root) => root === 'TestRun',
  start: (emit) => new TrxReader(emit),
};
