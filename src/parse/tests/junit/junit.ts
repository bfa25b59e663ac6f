import { isFailure } from '../../../model/counts.js';
import type { Emit, TestObservation } from '../../../model/observation.js';
import type { Attributes, XmlFormat, XmlHandler } from '../../format.js';
import { appended } from '../../limits.js';
import { errorOutsideTests, unexplainedFailure } from '../failure.js';
import { attemptsOf, caseKey, gotestsumAttempts, type MergeAttempts } from './attempts.js';
import { nestedSuite, type Suite } from './naming.js';
import { describeProblems, observeCase, type Remark, type TestCase } from './test-case.js';

interface OpenSuite extends Suite {
  readonly attributes: Attributes;
  /** What had been seen when it opened. */
  readonly casesBefore: number;
  readonly failuresBefore: number;
  /** Failures that stand directly in the suite. */
  readonly remarks: Remark[];
  output: string;
  file: string | undefined;
  /** Set where a repeated name is another attempt, so that results are held until the suite's end. */
  merge: MergeAttempts | undefined;
  readonly held: TestObservation[];
}

const REMARKS = new Set([
  'failure',
  'error',
  'skipped',
  'flakyFailure',
  'flakyError',
  'rerunFailure',
  'rerunError',
]);
/** Ginkgo lists the nodes around its specs as cases too. */
const GINKGO_HOOK = /^\[(?:(?:Synchronized|Report)?(?:Before|After)Suite|DeferCleanup \(Suite\))\]/;
const MAX_REMARKS = 100;
/** pytest has one suite for a whole run, and its attempts lie close together. */
const MOST_HELD_OF_PYTEST = 5000;
const NO_SUITE: Suite = { names: [], file: undefined };

class JUnitReader implements XmlHandler {
  private readonly suites: OpenSuite[] = [];
  private readonly cases: TestCase[] = [];
  private remark: Remark | undefined;
  private casesSeen = 0;
  /** Failed attempts too, as some headers count them. */
  private failures = 0;
  private anyFailed = false;
  /** Totals may be stale, so this counts only in a report that would otherwise pass. */
  private onlyInTotals: TestObservation | undefined;

  constructor(private readonly emit: Emit) {}

  open(element: string, attributes: Attributes): void {
    if (element === 'testcase') this.cases.push({ attributes, remarks: [], output: '' });
    else if (element === 'testsuite' || element === 'testsuites') this.openSuite(element, attributes);
    else if (REMARKS.has(element)) this.remark ??= { element, attributes, text: '' };
    else if (element === 'property' && attributes.name === 'go.version') {
      const suite = this.suites.at(-1);
      // go-junit-report numbers its suites and never reruns, so its repeats come from -count.
      if (suite && suite.attributes.id === undefined) suite.merge = gotestsumAttempts;
    }
  }

  close(element: string, text: string): void {
    if (element === 'testcase') this.closeCase();
    else if (element === 'testsuite' || element === 'testsuites') this.closeSuite();
    else if (this.remark) this.closeWithinRemark(this.remark, element, text);
    else if (text && (element === 'system-out' || element === 'system-err')) {
      const owner = this.cases.at(-1) ?? this.suites.at(-1);
      if (owner) owner.output = appended(owner.output, `${text}\n`);
    }
  }

  end(): void {
    if (this.onlyInTotals && !this.anyFailed) this.emit(this.onlyInTotals);
  }

  cutShort(): void {
    for (const suite of this.suites) this.release(suite, suite.merge);
  }

  private report(test: TestObservation): void {
    this.anyFailed ||= isFailure(test);
    this.emit(test);
  }

  private openSuite(element: string, attributes: Attributes): void {
    const parent = this.suites.at(-1);
    const isPlaywright = this.suites[0]?.attributes.id !== undefined;
    const suite = nestedSuite(parent ?? NO_SUITE, attributes, isPlaywright ? attributes.hostname : undefined);
    // Cypress names the spec file once, on an empty suite before the real ones.
    if (parent && attributes.name === 'Root Suite') parent.file = attributes.file;
    this.suites.push({
      ...(element === 'testsuites' ? (parent ?? NO_SUITE) : suite),
      attributes,
      casesBefore: this.casesSeen,
      failuresBefore: this.failures,
      remarks: [],
      output: '',
      merge: attemptsOf(attributes),
      held: [],
    });
  }

  private closeWithinRemark(remark: Remark, element: string, text: string): void {
    if (text && !element.startsWith('system-'))
      remark.text = appended(remark.text, remark.text ? `\n${text}` : text);
    if (element !== remark.element) return;
    this.remark = undefined;
    if (element !== 'skipped') this.failures++;
    const remarks = (this.cases.at(-1) ?? this.suites.at(-1))?.remarks ?? [];
    if (remarks.length < MAX_REMARKS || remarks.every((other) => other.element !== element))
      remarks.push(remark);
  }

  private closeCase(): void {
    const testCase = this.cases.pop();
    const suite = this.suites.at(-1);
    if (!testCase || !suite) return;
    const isPytest = suite.attributes.name === 'pytest';
    const test = observeCase(testCase, suite, isPytest ? 0 : 1);
    this.casesSeen++;
    if (isFailure(test)) this.failures++;
    else if (GINKGO_HOOK.test(test.name)) return;
    if (!suite.merge) return this.report(test);
    const isFull = isPytest && suite.held.length >= MOST_HELD_OF_PYTEST;
    if (isFull && caseKey(test) !== caseKey(suite.held.at(-1) ?? test)) this.release(suite, suite.merge);
    suite.held.push(test);
  }

  private release({ held }: OpenSuite, merge: MergeAttempts | undefined): void {
    const cases = held.splice(0);
    for (const test of merge?.(cases) ?? cases) this.report(test);
  }

  private closeSuite(): void {
    const suite = this.suites.pop();
    if (!suite) return;
    const { attributes, file, output } = suite;
    const cases = this.casesSeen - suite.casesBefore;
    this.release(suite, attributes.name === 'pytest' ? attemptsOf(attributes, cases) : suite.merge);
    const name = attributes.name || 'The test suite';
    const problems = suite.remarks.filter(({ element }) => element === 'failure' || element === 'error');
    const declared = (Number(attributes.failures) || 0) + (Number(attributes.errors) || 0);
    if (problems.length > 0) {
      this.report(errorOutsideTests(name, { file, container: name, ...describeProblems(problems, output) }));
    } else if (declared > 0 && this.failures === suite.failuresBefore) {
      this.failures++;
      const error = unexplainedFailure(name, { file, container: name, stack: output });
      if (cases === 0) this.report(error);
      else this.onlyInTotals ??= error;
    }
  }
}

/** One reader for every producer: see docs/reports.md for their differences. */
export const junit: XmlFormat = {
  id: 'junit',
  kind: 'tests',
  recognises: (root) => root === 'testsuites' || root === 'testsuite',
  start: (emit) => new JUnitReader(emit),
};
