import { isFailure } from '../../../model/counts.js';
import type { TestObservation, TestStatus, UnnamedTests } from '../../../model/observation.js';
import { appended } from '../../limits.js';
import { errorOutsideTests, neverFinished } from '../failure.js';
import { ginkgoSummary, withSpecs } from './ginkgo.js';
import { crashIn, describeOutput, isFraming } from './output.js';

interface GoTest {
  readonly name: string;
  readonly parent: GoTest | undefined;
  state: 'running' | 'paused' | 'pass' | 'fail' | 'skip';
  output: string;
  /** The part of it that Go marks as failures, which versions up to 1.26 do not. */
  errors: string;
  durationMs?: number;
  hasSubtests?: boolean;
  lastFailedSubtest?: GoTest;
  /** What its parents printed: a failure of their own cannot be told from a log line. */
  context?: string;
}

const SEVERITY: Readonly<Record<TestStatus, number>> = { SKIP: 0, PASS: 1, FAIL: 2, ERROR: 3 };
const TESTIFY_FAILURE = 'Error Trace:';

/** One run of one package's test binary. Results wait for its end, as a panic is printed after them. */
export class PackageRun {
  private readonly tests: GoTest[] = [];
  private readonly latest = new Map<string, GoTest>();
  private output = '';
  /** The binary's last word, which is all that `go tool test2json` may give. */
  verdict: 'pass' | 'fail' | undefined;

  constructor(private readonly name: string) {}

  begin(name: string): GoTest {
    const parent = this.parentOf(name);
    if (parent) parent.hasSubtests = true;
    const test: GoTest = { name, parent, state: 'running', output: '', errors: '' };
    this.tests.push(test);
    this.latest.set(name, test);
    return test;
  }

  print(name: string | undefined, text: string, isError: boolean): void {
    if (text === 'PASS\n' && !name) this.verdict ??= 'pass';
    if (text === 'FAIL\n' && !name) this.verdict = 'fail';
    if (isFraming(text)) return;
    const test = name ? this.latest.get(name) : undefined;
    if (test && test.state !== 'pass') test.output = appended(test.output, text);
    else this.output = appended(this.output, text);
    if (test && isError) test.errors = appended(test.errors, text);
  }

  change(name: string, state: GoTest['state'], durationMs?: number): void {
    const known = this.latest.get(name);
    const test = known && known.state !== 'fail' ? known : this.begin(name);
    test.state = state;
    test.durationMs = durationMs;
    if (state === 'pass') test.output = ginkgoSummary(test.output) ?? '';
    if (state === 'fail' && test.parent) test.parent.lastFailedSubtest = test.lastFailedSubtest ?? test;
  }

  /** `ending` is missing where the stream stops before the package does. */
  results(ending: 'pass' | 'fail' | undefined): (TestObservation | UnnamedTests)[] {
    const counted = this.tests.filter((test) => !test.hasSubtests || this.failsByItself(test));
    // With -count a test runs several times, and its worst result stands.
    const worst = new Map<string, TestObservation>();
    const outputs = new Map<string, string>();
    for (const each of counted) {
      const test = this.observe(each, ending);
      const other = worst.get(test.name);
      if (other && SEVERITY[test.status] <= SEVERITY[other.status]) continue;
      worst.set(test.name, test);
      outputs.set(test.name, each.output);
    }
    // After a crash other tests never ran, so a retry of the failed ones alone would prove too little.
    const ranToEnd = this.verdict !== undefined && !crashIn(this.output);
    const firstFailure = [...worst.values()].findIndex(isFailure);
    const results = [...worst.values()].map((test, place) => {
      if (!ranToEnd) return { ...test, selector: undefined };
      const followsFailure = test.status === 'SKIP' && firstFailure >= 0 && place > firstFailure;
      return followsFailure ? { ...test, rerunWith: test.selector } : test;
    });
    const all = results.flatMap((test) => withSpecs(test, outputs.get(test.name) ?? ''));
    if (ending === 'pass' || results.some(isFailure)) return all;
    const name = this.name || 'go test';
    const cause = ending
      ? this.output || `${name} failed outside its tests.`
      : `${neverFinished(name)}\n${this.output}`;
    return [...all, errorOutsideTests(name, { ...describeOutput(cause), container: this.name })];
  }

  /** A subtest's own name may hold slashes. */
  private parentOf(name: string): GoTest | undefined {
    for (let slash = name.lastIndexOf('/'); slash > 0; slash = name.lastIndexOf('/', slash - 1)) {
      const parent = this.latest.get(name.slice(0, slash));
      if (parent?.state === 'running') return parent;
    }
    return undefined;
  }

  /** Otherwise it hands its output to the subtest that failed it. */
  private failsByItself(parent: GoTest): boolean {
    const subtest = parent.lastFailedSubtest;
    if (parent.state === 'running') return crashIn(parent.output) !== undefined;
    if (parent.state !== 'fail') return false;
    const crash = crashIn(parent.output) ?? '';
    if (!subtest || (parent.errors && !crash) || parent.output.includes(TESTIFY_FAILURE)) return true;
    const printed = parent.output.slice(0, parent.output.length - crash.length);
    subtest.output += crash;
    if (printed) subtest.context = `${subtest.context ?? ''}\n${parent.name} printed:\n${printed}`;
    return false;
  }

  private observe(test: GoTest, ending: 'pass' | 'fail' | undefined): TestObservation {
    const { name, state, durationMs } = test;
    const passed: TestObservation = {
      kind: 'test',
      name,
      suite: this.name ? [this.name] : [],
      status: 'PASS',
      durationMs,
      container: this.name,
      selector: `${this.name} ${name}`,
    };
    if (state === 'pass') return passed;
    if (state === 'skip') return { ...passed, status: 'SKIP', message: test.output };
    // Benchmarks get no result of their own, nor does a test whose output swallowed the line that tells it.
    const wentWell =
      ending === 'pass'
        ? this.verdict === 'pass'
        : name.startsWith('Benchmark') && test.output.includes('ns/op');
    if (state !== 'fail' && wentWell) return passed;
    if (state === 'paused')
      return { ...passed, status: 'SKIP', message: 'The run ended before its turn came.' };

    return { ...passed, ...this.describeFailure(test) };
  }

  private describeFailure({ name, state, output, errors, context = '' }: GoTest): Partial<TestObservation> {
    const unfinished = state === 'running';
    // Some versions credit a crash to the package and not to the test that it ended.
    const crash = crashIn(output)
      ? output
      : (unfinished || !output) && crashIn(this.output)
        ? output + this.output
        : '';
    if (crash) return { status: 'ERROR', ...describeOutput(crash) };
    if (unfinished)
      return { status: 'ERROR', ...describeOutput(`${neverFinished(name)}\n${output}${this.output}`) };
    const { message = '' } = describeOutput(errors || output);
    return {
      status: 'FAIL',
      message: message + context,
      stack: message,
      output: errors && errors !== output ? describeOutput(output).message : undefined,
    };
  }
}
