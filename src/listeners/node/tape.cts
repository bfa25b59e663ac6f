// Wraps `push` and `close` of `Results`:
// https://github.com/tape-testing/tape/blob/v5.9.0/lib/results.js
import type { EventEmitter } from 'events';
import { comparisonOf, failureOf, type Thrown } from './failure.cjs';
import type { Sighting } from './hook.cjs';
import { quietly, watchMethod } from './patch.cjs';
import { beginRun, type Recorder, type Test } from './recorder.cjs';

interface Assertion extends Thrown {
  readonly ok: boolean;
  readonly name?: string;
  readonly skip?: unknown;
  readonly todo?: unknown;
  readonly error?: unknown;
}

interface TapeTest extends EventEmitter {
  readonly name: string;
  readonly _skip?: unknown;
}

interface Results extends EventEmitter {
  push(test: TapeTest): void;
  close(): void;
}

/** As in tape's own totals, each assertion counts as a test. */
function testOf(assertion: Assertion, suite: string[]): Test {
  const test = { name: String(assertion.name ?? ''), suite };
  if (assertion.skip || assertion.todo)
    return { ...test, status: 'SKIP', message: assertion.todo ? 'todo' : undefined };
  if (assertion.ok) return { ...test, status: 'PASS' };
  const { stack } = failureOf(assertion.error);
  return { ...test, status: 'FAIL', message: test.name, stack, ...comparisonOf(assertion) };
}

function follow(test: TapeTest, parents: string[], recorder: Recorder): void {
  const suite = [...parents, test.name];
  test.once('prerun', () => {
    if (test._skip) recorder.test({ name: test.name, suite: parents, status: 'SKIP' });
  });
  test.on('result', (result: Assertion | string) => {
    if (typeof result !== 'string') quietly(() => recorder.test(testOf(result, suite)));
  });
  test.on('test', (child: TapeTest) => follow(child, suite, recorder));
}

export function listen(sighting: Sighting): void {
  const { prototype } = sighting.exported as { prototype: Results };
  const recorders = new WeakMap<Results, Recorder | null>();

  function begin(results: Results): Recorder | null {
    // A harness made with `createHarness` is done without being closed.
    let isDone = false;
    results.on('done', () => (isDone = true));
    return beginRun(sighting, { runner: 'tape', wasOver: () => isDone });
  }

  watchMethod(prototype, 'close', { before: (results) => recorders.get(results)?.end() });
  watchMethod(prototype, 'push', {
    before(results, [test]) {
      if (!recorders.has(results)) recorders.set(results, begin(results));
      const recorder = recorders.get(results);
      if (recorder) follow(test, [], recorder);
    },
  });
}
