// Adds a reporter when the runner executes:
// https://github.com/jasmine/jasmine-npm/blob/v5.10.0/lib/jasmine.js
import { allOf, comparisonOf, failureOf, pathOf, withoutOurFrames, type Failure } from './failure.cjs';
import type { Sighting } from './hook.cjs';
import { watchMethod } from './patch.cjs';
import { beginRun, type Recorder } from './recorder.cjs';

interface Expectation {
  readonly message: string;
  readonly stack?: string | null;
  readonly matcherName?: string;
  readonly expected?: unknown;
  readonly actual?: unknown;
}

interface Result {
  readonly id: string;
  readonly description: string;
  readonly status: string;
  readonly duration?: number | null;
  readonly pendingReason?: string;
  readonly failedExpectations: readonly Expectation[];
  /** From jasmine 5, which may run suites side by side. */
  readonly parentSuiteId?: string | null;
  readonly filename?: string;
}

interface Jasmine {
  addReporter(reporter: object): void;
  /** The parallel runner lacks it. */
  loadSpecs(): Promise<void>;
  execute(): Promise<unknown>;
}

/** In newer versions only the message has them. */
function valuesIn(expectation: Expectation): Failure {
  if (!['toBe', 'toEqual'].includes(expectation.matcherName ?? '')) return {};
  if ('actual' in expectation) return comparisonOf(expectation);
  const [, actual, expected] =
    /^Expected (?!\$)(.+?)(?<! not) to (?:be|equal) (.+)\.$/.exec(expectation.message) ?? [];
  return { expected, actual };
}

function failureIn(expectations: readonly Expectation[]): Failure {
  return allOf(
    expectations.map((expectation) => ({
      message: expectation.message,
      stack: withoutOurFrames(expectation.stack ?? '') || undefined,
      ...valuesIn(expectation),
    })),
  );
}

function reporterFor(recorder: Recorder): object {
  const paths = new Map<string, string[]>();
  const open: string[] = [];

  function suiteOf({ id, parentSuiteId = open[open.length - 1] }: Result): string[] {
    // In parallel mode an id begins with its worker's number, which a parent's id lacks.
    const worker = /^\d+-/.exec(id)?.[0] ?? '';
    return paths.get(`${parentSuiteId}`) ?? paths.get(`${worker}${parentSuiteId}`) ?? [];
  }
  const placeOf = (result: Result): { name: string; suite: string[]; file?: string } => ({
    name: result.description,
    suite: suiteOf(result),
    file: result.filename && pathOf(result.filename),
  });
  return {
    reporterCapabilities: { parallel: true },
    suiteStarted(suite: Result) {
      paths.set(suite.id, [...suiteOf(suite), suite.description]);
      open.push(suite.id);
    },
    specDone(spec: Result) {
      const test = { ...placeOf(spec), durationMs: spec.duration ?? undefined };
      if (spec.status === 'passed') recorder.test({ ...test, status: 'PASS' });
      else if (spec.status !== 'failed')
        recorder.test({
          ...test,
          status: 'SKIP',
          message: spec.pendingReason || undefined,
          filtered: spec.status === 'excluded' || undefined,
        });
      else recorder.test({ ...test, status: 'FAIL', ...failureIn(spec.failedExpectations) });
    },
    suiteDone(suite: Result) {
      open.pop();
      if (suite.failedExpectations.length > 0)
        recorder.error({ ...placeOf(suite), ...failureIn(suite.failedExpectations) });
    },
    jasmineDone({ failedExpectations }: Result) {
      for (const expectation of failedExpectations) recorder.error(failureIn([expectation]));
      recorder.end();
    },
  };
}

export function listen(sighting: Sighting): void {
  const { prototype } = sighting.exported as { prototype: Jasmine };
  const loadsSpecs = Reflect.has(prototype, 'loadSpecs');
  const recorders = new WeakMap<Jasmine, Recorder>();
  const join = (jasmine: Jasmine): void => {
    const recorder = recorders.get(jasmine);
    if (recorder) jasmine.addReporter(reporterFor(recorder));
  };
  // A helper file may clear the reporters, so ours joins once everything is loaded.
  if (loadsSpecs) watchMethod(prototype, 'loadSpecs', { after: join });
  watchMethod(prototype, 'execute', {
    before(jasmine) {
      const recorder = beginRun(sighting, { runner: 'jasmine' });
      if (recorder) recorders.set(jasmine, recorder);
      if (!loadsSpecs) join(jasmine);
    },
    failed(jasmine, error) {
      recorders.get(jasmine)?.error({ name: 'Loading the test files', ...failureOf(error) });
      recorders.get(jasmine)?.end();
    },
  });
}
