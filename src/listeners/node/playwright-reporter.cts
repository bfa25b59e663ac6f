import { uncoloured, withCauses, type Failure } from './failure.cjs';
import type { Sighting } from './hook.cjs';
import { narrowingOf, type Narrowing } from './narrowing.cjs';
import { quietly } from './patch.cjs';
import { beginRun, type Recorder, type Test } from './recorder.cjs';

interface Location {
  readonly file: string;
  readonly line: number;
}

interface TestError {
  readonly message?: string;
  readonly value?: string;
  readonly stack?: string;
  readonly location?: Location;
  readonly cause?: TestError;
}

interface TestCase {
  readonly title: string;
  readonly location: Location;
  readonly expectedStatus: string;
  readonly annotations: readonly { readonly type: string; readonly description?: string }[];
  readonly results: readonly {
    readonly status: string;
    readonly duration: number;
    readonly errors: TestError[];
    readonly stdout?: readonly (string | Buffer)[];
    readonly stderr?: readonly (string | Buffer)[];
  }[];
  titlePath(): string[];
  outcome(): 'expected' | 'unexpected' | 'flaky' | 'skipped';
}

function failureIn(errors: readonly TestError[]): Failure {
  const texts = errors.map((error) => (error.message ?? error.value ?? '').replace(/^Error: /, ''));
  // The first error of a test that timed out has no frames.
  const placed = errors.find((error) => error.location) ?? errors[0];
  const stack = withCauses(placed?.stack ?? '', placed) || undefined;
  return { message: texts.join('\n\n'), stack, laterErrors: texts.slice(1) };
}

/** It was to run, and a failure before it or a limit on failures kept it from doing so. */
function wasCutOff(test: TestCase): boolean {
  return test.outcome() === 'skipped' && test.expectedStatus !== 'skipped';
}

function outcomeOf(test: TestCase): Pick<Test, 'status' | 'flaky'> & Failure {
  const outcome = test.outcome();
  if (outcome === 'expected') return { status: 'PASS' };
  if (outcome === 'flaky') return { status: 'PASS', flaky: true };
  if (outcome === 'skipped') {
    const reason = test.annotations.find(({ type }) => type === 'skip' || type === 'fixme')?.description;
    return { status: 'SKIP', message: wasCutOff(test) ? 'It did not run.' : reason };
  }
  const { errors = [], stdout = [], stderr = [] } = test.results[test.results.length - 1] ?? {};
  return {
    status: 'FAIL',
    output: [...stdout, ...stderr].join(''),
    ...failureIn(errors.length > 0 ? errors : [{ message: 'It was expected to fail, and passed.' }]),
  };
}

function recordAll(tests: readonly TestCase[], recorder: Recorder, narrowing: Narrowing): void {
  const retriable = !tests.some(wasCutOff);
  for (const test of tests) {
    const [, project = '', file = '', ...titles] = test.titlePath();
    const selector = narrowing.select({ project, file, titles });
    if (!selector) continue;
    const result: Test = {
      name: test.title,
      suite: [project, ...titles.slice(0, -1)].filter(Boolean),
      file: test.location.file,
      declaredLine: test.location.line,
      durationMs: test.results[test.results.length - 1]?.duration,
      ...outcomeOf(test),
    };
    recorder.test(retriable ? narrowing.withSelector(result, selector) : result);
  }
}

/** Playwright adds the reporter that PW_TEST_REPORTER names to the project's own. */
export class Reporter {
  static sighting: Sighting;
  private readonly recorder = quietly(() => beginRun(Reporter.sighting, { runner: 'playwright' }));
  private tests: readonly TestCase[] = [];

  constructor() {
    delete process.env.PW_TEST_REPORTER;
  }

  printsToStdio(): boolean {
    return false;
  }

  onBegin(_config: unknown, root: { allTests(): TestCase[] }): void {
    this.tests = root.allTests();
  }

  onError(error: TestError): void {
    if (/^(Error: )?No tests found|^Testing stopped early/.test(uncoloured(error.message ?? ''))) return;
    const { file, line } = error.location ?? {};
    this.recorder?.error({ file, failedLine: line, ...failureIn([error]) });
  }

  onEnd(): void {
    const { recorder, tests } = this;
    if (!recorder) return;
    quietly(() => {
      recordAll(tests, recorder, narrowingOf(Reporter.sighting.settings, 'playwright'));
      recorder.end();
    });
  }
}

export default Reporter;
