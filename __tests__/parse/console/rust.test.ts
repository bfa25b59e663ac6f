import { describe, expect, test } from '@jest/globals';
import { printed } from '../../support/printed.js';
import { readLog } from './reading.js';

const totals = (passed: number, failed: number) =>
  `test result: ${failed ? 'FAILED' : 'ok'}. ${passed} passed; ${failed} failed; 0 ignored; 0 measured; 0 filtered out`;
const heading = (name: string) =>
  `     Running tests/${name}.rs (target/debug/deps/${name}-0a83dc6725087765)`;
const lines = (...all: (string | string[])[]) => all.flat().join('\n');

describe('cargo test', () => {
  const { tests, counts } = readLog(printed('cargo-test-binaries'));
  const named = (name: string) => tests.find((each) => each.name === name);

  test('adds up its binaries and doctests', () => expect(counts).toEqual([4, 7, 1]));

  test.each([
    ['err', { message: 'Error: "bad"', file: 'tests/it.rs', failedLine: undefined }],
    ['multi', { suite: ['it'], failedLine: 4, actual: '"a\\nb"', expected: '"c"' }],
    ['nopanic', { status: 'FAIL', failedLine: 2 }],
    ['panics', { status: 'PASS' }],
    ['thr', { message: expect.stringContaining('Result::unwrap') }],
    ['tests::converts', { status: 'SKIP', message: 'not yet' }],
    ['src/lib.rs - d (line 26)', { file: 'src/lib.rs', failedLine: 26, expected: '2' }],
    ['src/lib.rs - d (line 33)', { status: 'PASS' }],
  ])('describes %s', (name, expected) => expect(named(name)).toMatchObject(expected));

  test('reads a panic as Rust wrote it before 1.73', () => {
    const panic =
      "thread 'a' panicked at 'assertion failed: `(left == right)`\n  left: `3`,\n right: `4`', src/lib.rs:7:9";
    const log = lines(
      'running 1 test',
      'test a ... FAILED',
      'failures:',
      '---- a stdout ----',
      panic,
      'failures:',
      '    a',
      totals(0, 1),
    );
    expect(readLog(log).failures).toMatchObject([
      { file: 'src/lib.rs', failedLine: 7, actual: '3', expected: '4' },
    ]);
  });

  test("finds each binary's name and panic when stderr arrives out of turn", () => {
    const first = ['running 1 test', 'test a ... ok', totals(1, 0)];
    const second = ['running 1 test', 'test b ... FAILED', 'failures:', '    b', totals(0, 1)];
    const stderr = [heading('one'), heading('two'), "thread 'b' panicked at tests/two.rs:3:5:", 'no'];
    expect(readLog(lines(first, second, stderr)).tests).toMatchObject([
      { name: 'a', suite: ['one'] },
      { name: 'b', suite: ['two'], failedLine: 3, message: 'no' },
    ]);
  });

  test('does not count a run that a passing test printed', () => {
    const inner = [printed('cargo-test'), printed('cargo-test-compile-error')];
    const read = readLog(lines(heading('one'), 'running 1 test', inner, 'test outer ... ok', totals(1, 0)));
    expect(read.tests).toMatchObject([{ name: 'outer', suite: ['one'], status: 'PASS' }]);
  });

  test('does not count a run that a failing test captured', () => {
    const panic = "thread 'outer' panicked at tests/one.rs:8:5:\nthe child failed";
    const section = ['failures:', '---- outer stdout ----', printed('cargo-test'), panic];
    const read = readLog(
      lines('running 1 test', 'test outer ... FAILED', section, 'failures:', '    outer', totals(0, 1)),
    );
    expect(read.tests).toMatchObject([{ name: 'outer', failedLine: 8, message: 'the child failed' }]);
  });

  test('reports a binary that exits midway, and still counts the next', () => {
    const log = lines(
      heading('one'),
      'running 3 tests',
      'test a ... ok',
      heading('two'),
      'running 1 test',
      'test b ... ok',
      totals(1, 0),
    );
    expect(readLog(log).tests).toMatchObject([
      { name: 'a', status: 'PASS' },
      { name: 'tests/one.rs', status: 'ERROR', outsideTest: true },
      { name: 'b', suite: ['two'], status: 'PASS' },
    ]);
  });
});

test('nextest counts a retried test once', () => {
  const { tests, counts } = readLog(printed('nextest-retries'));
  expect(counts).toEqual([1, 1, 0]);
  expect(tests.find(({ name }) => name === 'fl')).toMatchObject({ status: 'PASS', flaky: true });
  expect(tests.find(({ name }) => name === 'ab')).toMatchObject({ status: 'ERROR' });
});
