// Wraps `Mocha.prototype.run`:
// https://github.com/mochajs/mocha/blob/v11.7.0/lib/mocha.js
import { readFileSync } from 'fs';
import { failureOf, lineIn } from './failure.cjs';
import type { Sighting } from './hook.cjs';
import { narrowingOf } from './narrowing.cjs';
import { watchMethod } from './patch.cjs';
import { watchPrinting, type Printed } from './printed.cjs';
import { beginRun, type Recorder, type Test } from './recorder.cjs';

/** A test or a hook. In parallel mode it is a copy, with these members and little else. */
interface Runnable {
  readonly type?: string;
  readonly title: string;
  readonly file?: string;
  readonly duration?: number;
  readonly parent?: { readonly file?: string };
  titlePath(): string[];
  currentRetry?(): number;
  retriedTest?(): Runnable | undefined;
}

interface Runner {
  readonly _opts?: { readonly dryRun?: boolean };
  emit(event: string, runnable: Runnable, error: unknown): boolean;
}

interface Mocha {
  readonly prototype: { files: string[]; run(): Runner; loadFilesAsync(): Promise<void> };
  readonly Runner: { readonly prototype: Runner };
  readonly Suite: { readonly prototype: { addTest(test: Runnable): unknown } };
}

interface Run {
  readonly recorder: Recorder;
  /** The first to begin. Another is one that a test has started. */
  runner?: Runner;
  /** The tests that were declared before it began. */
  readonly declared: Runnable[];
}

/** Any other file that mocha is given may set the tests up. */
const DECLARES_TESTS = /\b(?:describe|suite|it|test)(?:\.\w+)?\(/;

/** Their stacks are printed only for the tests that fail. */
const declarations = new WeakMap<Runnable, Error>();
const judged = new WeakSet<Runnable>();
/** Since the current test began. */
let printed: Printed | undefined;

function identify(runnable: Runnable): Omit<Test, 'status'> {
  const suite = runnable.titlePath().slice(0, -1).filter(Boolean);
  const file = runnable.file ?? runnable.parent?.file;
  return { name: runnable.title, suite, file, durationMs: runnable.duration };
}

function recordFailure(recorder: Recorder, runnable: Runnable, error: unknown): void {
  const identity = identify(runnable);
  const declaration = declarations.get(runnable.retriedTest?.() ?? runnable);
  const failure = {
    ...identity,
    declaredLine: lineIn(declaration?.stack, identity.file),
    ...failureOf(error),
    output: runnable.type === 'test' && !judged.has(runnable) ? printed?.text : undefined,
  };
  // A test can fail after it has been judged, as by calling `done` again.
  if (runnable.type === 'test' && !judged.has(runnable)) recorder.test({ ...failure, status: 'FAIL' });
  else recorder.error(failure);
}

function record(recorder: Recorder, [event, runnable, error]: Parameters<Runner['emit']>): void {
  if (event === 'pass') {
    recorder.test({
      ...identify(runnable),
      status: 'PASS',
      flaky: Boolean(runnable.currentRetry?.()) || undefined,
    });
  } else if (event === 'pending') recorder.test({ ...identify(runnable), status: 'SKIP' });
  else if (event === 'fail') recordFailure(recorder, runnable, error);
  else return;
  judged.add(runnable).add(runnable.retriedTest?.() ?? runnable);
}

/** mocha says nothing of the tests that `.only` or `--grep` leaves out. */
function recordRest({ recorder, declared }: Run): void {
  for (const test of declared) if (!judged.has(test)) recorder.dropped(identify(test));
  recorder.loaded(Object.keys(require.cache).filter((file) => !file.includes('node_modules')));
}

export function listen(sighting: Sighting): void {
  const mocha = sighting.exported as Mocha;
  let run: Run | null = null;

  function begin(self: Mocha['prototype']): void {
    const recorder = run ? null : beginRun(sighting, { runner: 'mocha' });
    if (!recorder) return;
    run = { recorder, declared: [] };
    printed ??= watchPrinting();
    const narrowing = narrowingOf(sighting.settings, 'mocha');
    self.files = self.files.filter(
      (file) => narrowing.wantsFile(file) || !DECLARES_TESTS.test(readFileSync(file, 'utf8')),
    );
  }
  function end(): void {
    run?.recorder.end();
    run = null;
  }

  watchMethod(mocha.Runner.prototype, 'emit', {
    before(runner, args) {
      if (run && args[0] === 'start') run.runner ??= runner;
      if (run?.runner !== runner) return;
      // A dry run reports every test as passed, and runs none.
      if (!runner._opts?.dryRun) {
        if (args[0] === 'end') recordRest(run);
        else record(run.recorder, args);
      }
      if (args[0] === 'end') end();
    },
    after(runner, _result, [event]) {
      if (printed && event === 'test' && run?.runner === runner) printed.text = '';
    },
  });
  watchMethod(mocha.Suite.prototype, 'addTest', {
    before(_suite, [test]) {
      declarations.set(test, new Error());
      if (run && !run.runner) run.declared.push(test);
    },
  });
  watchMethod(mocha.prototype, 'run', { before: begin });
  watchMethod(mocha.prototype, 'loadFilesAsync', {
    before: begin,
    failed(_mocha, error) {
      if (!run || run.runner) return;
      run.recorder.error({ name: 'Loading the test files', ...failureOf(error) });
      end();
    },
  });
}
