import { describe, expect, test } from '@jest/globals';
import { jsonLines, reading } from '../../support/reports.js';

describe('listener events', () => {
  const start = { tiergate: 'start', runner: 'jest', version: '30.0.0', directory: '/repo' };
  const passed = { tiergate: 'test', name: 'adds', suite: ['cart'], status: 'PASS', selector: 'a' };
  const end = { tiergate: 'end' };

  test('each start is a runner, and each that never ends is an error', async () => {
    const { observations, rows, tests } = await reading(jsonLines(start, start, passed, end, start));
    expect(observations[0]).toEqual({ kind: 'runner', id: 'jest', version: '30.0.0', directory: '/repo' });
    expect(rows).toEqual(['OUTSIDE jest', 'PASS cart > adds', 'OUTSIDE jest']);
    expect(tests[0].message).toBe('jest started and never finished.');
  });

  test('a broken event is never passed over', async () => {
    const { refusal, rows } = await reading(jsonLines(start, '{"tiergate":"test","sta', passed, end));
    expect([refusal, rows]).toEqual(['has a broken event on line 2', ['PASS cart > adds']]);
  });
});

describe('go test -json', () => {
  const event = (Action: string, Test?: string, more = {}) => ({
    Action,
    Package: 'shop/cart',
    Test,
    ...more,
  });
  const output = (Test: string | undefined, Output: string, OutputType?: string) =>
    event('output', Test, { Output, OutputType });
  const failingParent = (...own: object[]) =>
    reading(
      jsonLines(
        event('run', 'TestA'),
        event('run', 'TestA/b'),
        event('fail', 'TestA/b'),
        ...own,
        event('fail', 'TestA'),
        output(undefined, 'FAIL\n'),
        event('fail'),
      ),
    );

  test('a test has a selector, unless its package crashed', async () => {
    expect((await failingParent()).tests).toMatchObject([{ selector: 'shop/cart TestA/b' }]);
    const { tests } = await reading(jsonLines(event('run', 'TestA'), event('fail', 'TestA'), event('fail')));
    expect(tests).toMatchObject([{ status: 'FAIL', selector: undefined }]);
  });

  test('a parent counts beside a failed subtest when its output is known to be a failure', async () => {
    const both = ['FAIL shop/cart > TestA', 'FAIL shop/cart > TestA/b'];
    const marked = await failingParent(
      output('TestA', 'a_test.go:1: log\n'),
      output('TestA', 'a_test.go:2: bad\n', 'error'),
    );
    expect(marked.rows).toEqual(both);
    expect(marked.tests[0].message).toBe('a_test.go:2: bad');
    expect((await failingParent(output('TestA', '\tError Trace:\ta_test.go:2\n'))).rows).toEqual(both);
  });

  test('otherwise its output goes with the subtest', async () => {
    const { tests } = await failingParent(output('TestA', 'a_test.go:2: bad\n'));
    expect(tests).toMatchObject([{ name: 'TestA/b', message: 'TestA printed:\na_test.go:2: bad' }]);
  });

  test('a build failure in plain text, as before Go 1.24', async () => {
    const compiler = ['# shop/price [shop/price.test]', 'price/a_test.go:6:2: undefined: x'];
    const { tests } = await reading(jsonLines(...compiler, event('skip'), 'FAIL\tshop/price [build failed]'));
    expect(tests).toMatchObject([
      { name: 'shop/price', outsideTest: true, file: 'price/a_test.go', failedLine: 6 },
    ]);
  });

  test('a benchmark has no result of its own', async () => {
    const { rows } = await reading(
      jsonLines(event('run', 'BenchmarkA'), output(undefined, 'PASS\n'), event('pass')),
    );
    expect(rows).toEqual(['PASS shop/cart > BenchmarkA']);
  });
});

test('Dart hides loading, retries, and errors after a result', async () => {
  const begin = (id: number, name: string) => ({
    type: 'testStart',
    test: { id, name, suiteID: 0, line: 4 },
    time: 1,
  });
  const done = (testID: number, more = {}) => ({
    type: 'testDone',
    testID,
    result: 'success',
    time: 6,
    ...more,
  });
  const error = (testID: number) => ({ type: 'error', testID, error: 'Expected: <2>\n  Actual: <1>' });
  const { rows, tests } = await reading(
    jsonLines(
      { type: 'suite', suite: { id: 0, path: 'test/a_test.dart' } },
      ...[begin(1, 'loading a_test.dart'), done(1, { hidden: true })],
      ...[begin(2, 'fails'), error(2), done(2, { result: 'failure' })],
      ...[begin(3, 'retried'), error(3), done(3)],
      ...[begin(4, 'late'), done(4), error(4)],
      ...[begin(5, 'skipped'), done(5, { skipped: true })],
      ...[begin(6, 'loading b_test.dart'), error(6), done(6, { result: 'error' })],
      { type: 'done', success: false },
    ),
  );
  expect(rows).toEqual([
    'FAIL fails',
    'FLAKY retried',
    'ERROR late',
    'SKIP skipped',
    'OUTSIDE loading b_test.dart',
  ]);
  expect(tests[0]).toMatchObject({
    file: 'test/a_test.dart',
    declaredLine: 4,
    durationMs: 5,
    expected: '<2>',
  });
});
