import { describe, expect, test } from '@jest/globals';
import { printed } from '../../support/printed.js';
import { readLog } from './reading.js';

const mentioning = (text: string) => expect.stringContaining(text);
const FOUR_NOT_THREE = { expected: '4', actual: '3' };

describe('two passes, one failure and one skip', () => {
  test.each([
    [
      'pytest-9',
      'pytest',
      { name: 'test_rounds', suite: ['TestTotal'], message: 'assert 3 == 4', ...FOUR_NOT_THREE },
    ],
    [
      'pytest-9-quiet',
      'pytest',
      { name: 'test_rounds', file: 'tests/test_cart.py', message: 'assert 3 == 4' },
    ],
    [
      'unittest-3.11',
      'unittest',
      { container: 'tests.test_cart.CartTest', message: 'AssertionError: 3 != 4', ...FOUR_NOT_THREE },
    ],
    [
      'go-1.26-verbose',
      'go-test',
      { name: 'TestTotal/rounds_up', message: mentioning('cart_test.go:18: got 3') },
    ],
    [
      'cargo-test',
      'cargo-test',
      { name: 'tests::rounds', file: 'src/lib.rs', failedLine: 19, ...FOUR_NOT_THREE },
    ],
    ['cargo-test-quiet', 'cargo-test', { name: 'tests::rounds', failedLine: 19 }],
    ['cargo-test-nocapture', 'cargo-test', { name: 'tests::rounds', failedLine: 19, ...FOUR_NOT_THREE }],
    ['nextest', 'nextest', { name: 'tests::rounds', suite: ['shop'], failedLine: 19, ...FOUR_NOT_THREE }],
    ['maven-3', 'maven', { name: 'rounds', stack: mentioning('CartTest.java:21'), ...FOUR_NOT_THREE }],
    [
      'gradle-9',
      'gradle',
      { name: 'rounds', container: 'CartTest', message: mentioning('CartTest.java:21') },
    ],
    [
      'rspec-3',
      'rspec',
      { name: 'Cart total rounds', stack: mentioning('cart_spec.rb:7'), ...FOUR_NOT_THREE },
    ],
    ['minitest-5', 'minitest', { name: 'test_rounds', declaredLine: 13, ...FOUR_NOT_THREE }],
    ['phpunit-9', 'phpunit', { name: 'testRounds', stack: mentioning('CartTest.php:17'), ...FOUR_NOT_THREE }],
    [
      'exunit-1.14',
      'exunit',
      { name: 'total rounds', file: 'test/cart_test.exs', failedLine: 9, ...FOUR_NOT_THREE },
    ],
    ['exunit-1.20', 'exunit', { name: 'total rounds', failedLine: 9, ...FOUR_NOT_THREE }],
    ['ctest-3', 'ctest', { name: 'rounds', message: mentioning('cart_test.c:6') }],
    [
      'written/pest',
      'phpunit',
      { name: 'it rounds', stack: mentioning('CartTest.php:9'), ...FOUR_NOT_THREE },
    ],
    [
      'written/dotnet-vstest',
      'dotnet-test',
      { name: 'Rounds', container: 'Shop.CartTests', ...FOUR_NOT_THREE },
    ],
    [
      'written/dotnet-testing-platform',
      'dotnet-test',
      { name: 'Rounds', stack: mentioning('CartTests.cs:14') },
    ],
    [
      'written/dart',
      'dart-test',
      { name: 'total rounds', file: 'test/cart_test.dart', stack: mentioning('dart 9:7') },
    ],
    ['written/dart-on-github', 'dart-test', { name: 'total rounds', file: 'test/cart_test.dart' }],
    ['written/xctest', 'swift-test', { name: 'testRounds', failedLine: 12, ...FOUR_NOT_THREE }],
    ['written/swift-testing', 'swift-test', { name: 'rounds()', file: 'CartTests.swift', failedLine: 12 }],
  ])('%s is read by one reader alone', (name, runner, failure) => {
    const read = readLog(printed(name));
    expect(read.runners).toEqual([runner]);
    expect(read.counts).toEqual([2, 1, 1]);
    expect(read.failures).toMatchObject([{ status: 'FAIL', ...failure }]);
  });
});

test.each([
  ['cargo-test-compile-error', 'tests/it.rs', 6, 'cannot find function `nope`'],
  ['maven-3-compile-error', '/src/shop/src/test/java/shop/CartTest.java', 11, 'cannot find symbol'],
  ['gradle-9-compile-error', '/src/shop/src/test/java/shop/CartTest.java', 3, 'org.junit does not exist'],
  ['exunit-1.14-compile-error', 'test/cart_test.exs', 9, 'undefined function nope/0'],
  ['exunit-1.19-compile-error', 'test/cart_test.exs', 9, 'undefined function nope/0'],
  ['phpunit-9-parse-error', '/src/shop/tests/CartTest.php', 17, 'syntax error'],
])('%s is one error, at the first fault of its file', (name, file, failedLine, message) => {
  expect(readLog(printed(name)).tests).toMatchObject([
    { status: 'ERROR', outsideTest: true, file, failedLine, message: mentioning(message) },
  ]);
});

test.each([
  ['pytest-9', '= FAILURES'],
  ['minitest-5', 'Finished in'],
  ['phpunit-9', 'Time:'],
  ['ctest-3', '    Start 3'],
  ['nextest', '     Summary'],
  ['written/dart', '00:01 +1 -1'],
  ['written/xctest', "Test Case 'CartTests.testRounds' started"],
])('%s, cut short, is a runner that never finished', (name, cut) => {
  const { failures } = readLog(printed(name).split(cut)[0]);
  expect(failures.at(-1)).toMatchObject({ status: 'ERROR', outsideTest: true });
});

test.each([
  ['Result: 2 passed (1 doctest, 1 test), 1 excluded', [2, 0, 1]],
  ['Result: 0 tests, 3 excluded', [0, 0, 3]],
  ['Result: 0 tests, 1 invalid', [0, 1, 0]],
  ['Result: 5/6 passed (1/1 doctest, 4/5 tests), 1 invalid, 1 skipped', [5, 2, 1]],
])("ExUnit's %s", (summary, counts) => {
  expect(readLog(`Finished in 0.04 seconds (0.00s async, 0.04s sync)\n\n${summary}\n`).counts).toEqual(
    counts,
  );
});

test('no reader takes ordinary words for results', () => {
  const log = 'FAIL\nok\nFailure:\n1) first\nFAILED a.py::b\nTests: none\n--- FAIL: TestX (0.00s)\nOK\n';
  expect(readLog(log)).toMatchObject({ runners: [], tests: [] });
});

describe('pytest', () => {
  test('tells errors from failures, and counts an expected failure as skipped', () => {
    const { counts, failures } = readLog(printed('pytest-9-mixed'));
    expect(counts.slice(1)).toEqual([3, 2]);
    expect(failures.map(({ name, status }) => `${status} ${name}`)).toEqual([
      'ERROR test_td',
      'ERROR test_nofix',
      'FAIL test_p[a::b]',
    ]);
  });

  test("leaves out a session within a test's output", () => {
    const marker = /^=+ short test summary/m;
    const inner = `${'-'.repeat(20)} Captured stdout call ${'-'.repeat(20)}\n${printed('pytest-9-mixed')}`;
    const read = readLog(printed('pytest-9').replace(marker, (line) => inner + line));
    expect(read.counts).toEqual([2, 1, 1]);
    expect(read.failures).toMatchObject([{ name: 'test_rounds' }]);
  });
});

describe('go test without -v', () => {
  test('names the failed leaf, and not its parent', () => {
    expect(readLog(printed('go-1.26')).tests).toMatchObject([
      { name: 'TestTotal/rounds_up', status: 'FAIL', container: 'example.com/shop/cart' },
    ]);
  });

  test('counts no test for a package that passed, and one that does not build as an error', () => {
    expect(readLog(printed('go-1.26-packages')).tests).toMatchObject([
      { name: 'TestBad/x_y', status: 'FAIL' },
      { status: 'ERROR', file: 'bad/b_test.go', failedLine: 3 },
    ]);
  });

  test('does not count a package in which nothing ran', () => {
    const read = readLog('ok  \tshop/cart\t0.002s [no tests to run]\n?   \tshop\t[no test files]\n');
    expect(read).toMatchObject({ runners: ['go-test'], tests: [] });
  });

  test("takes gotestsum's own totals", () => {
    const { counts, failures } = readLog(printed('gotestsum'));
    expect(counts).toEqual([2, 2, 1]);
    expect(failures[0].name).toBe('TestTotal/rounds_up');
  });
});
