import { describe, expect, test } from '@jest/globals';
import type { Observation } from '../../../src/model/observation.js';
import { consoleReaders } from '../../../src/parse/console/index.js';
import { printed, readConsole } from '../../support/printed.js';

/** Every reader hears the text, as for a command that is not understood. */
function read(text: string) {
  const seen = consoleReaders.flatMap((reader) =>
    readConsole<Observation>((emit) => reader.start(emit), text),
  );
  const tests = seen.filter((each) => each.kind === 'test');
  const unnamed = seen.filter((each) => each.kind === 'unnamed-tests');
  const count = (status: string, key?: 'passed' | 'failed' | 'skipped') =>
    tests.filter((each) => each.status === status).length +
    unnamed.reduce((sum, each) => sum + (key ? each[key] : 0), 0);
  return {
    runners: [...new Set(seen.flatMap((each) => (each.kind === 'runner' ? each.id : [])))],
    counts: [count('PASS', 'passed'), count('FAIL', 'failed'), count('ERROR'), count('SKIP', 'skipped')],
    tests,
  };
}

const recorded = (name: string) => printed(`javascript/${name}`);

describe('what a runner printed', () => {
  // Passed, failed, errors, skipped; then a failed test, and what its text must hold.
  test.each([
    ['jest-30', 'jest', [1, 1, 2, 2], 'math > fails', 'a.test.js:4:'],
    ['vitest-1', 'vitest', [3, 2, 3, 2], 'math > fails', 'a.test.ts:7:'],
    ['vitest-4', 'vitest', [3, 2, 3, 3], 'math > fails', 'a.test.ts:7:'],
    ['mocha-12', 'mocha', [2, 2, 1, 1], 'math > fails', 'test/a.js:5:'],
    ['node-20-tap', 'node-test', [2, 2, 4, 3], 'math > fails', 'test/a.js:5:'],
    ['node-24-spec', 'node-test', [2, 4, 2, 2], 'fails', 'test/a.js:5:'],
    ['ava-4', 'ava', [1, 1, 1, 2], 'a > fails', 'a.test.mjs:4'],
    ['ava-8', 'ava', [1, 1, 2, 2], 'a > fails', 'a.test.mjs:4'],
    ['jasmine-7', 'jasmine', [2, 1, 1, 1], 'math fails', 'a.spec.js:4:'],
    ['karma-6', 'karma', [1, 1, 0, 1], 'math fails', 'a.spec.js:4:'],
    ['tape-5', 'tape', [1, 1, 0, 1], 'fails', 'a.js:3:'],
    ['tap-21', 'tap', [1, 1, 0, 1], 'math > fails', 'test/a.js:3:'],
    ['uvu-0.5', 'uvu', [1, 1, 0, 1], 'math > fails', 'test/a.js:4:'],
    ['playwright-1.66', 'playwright', [2, 1, 0, 1], 'math > fails', 'a.spec.js:5:'],
    ['cypress-written', 'cypress', [3, 1, 0, 1], 'cart > totals', 'cart.cy.js:4:'],
    ['bun-1.3', 'bun-test', [2, 2, 2, 2], 'math > fails', 'a.test.ts:5:'],
    ['deno-2.8', 'deno-test', [2, 2, 1, 1], 'parent > kid', 'a_test.ts:7:'],
    ['deno-2.8-parallel', 'deno-test', [2, 2, 1, 1], 'fails', 'a_test.ts:4:'],
  ])('%s is read by one reader alone', (name, runner, counts, title, place) => {
    const seen = read(recorded(name));
    expect(seen).toMatchObject({ runners: [runner], counts });
    const failure = seen.tests.find((each) => [...each.suite, each.name].join(' > ').endsWith(title));
    expect(failure).toMatchObject({ status: 'FAIL', message: expect.any(String) });
    expect(failure?.stack).toContain(place);
  });

  test.each(['jest-30-exit', 'deno-2.8-exit', 'mocha-12-load-error'])('%s is one error', (name) => {
    const errors = read(recorded(name)).tests.filter(({ status }) => status === 'ERROR');
    expect(errors).toMatchObject([{ outsideTest: true }]);
  });

  test.each([
    ['vitest-4', ' Test Files'],
    ['tape-5', '1..3'],
    ['playwright-1.66', '  1) '],
    ['bun-1.3', '(skip)'],
    [
      'cypress-written',
      '  Running:  home.cy.js                                                                      (2 of 2)\n\n  (Res',
    ],
  ])('%s is one error more when it stops short', (name, end) => {
    const text = recorded(name).replace(/\p{Cc}\[[\d;]*m/gu, '');
    const { tests } = read(text.slice(0, text.indexOf(end) + end.lastIndexOf('\n') + 1));
    expect(tests.filter(({ message }) => /ends before|cut short/.test(message ?? ''))).toHaveLength(1);
  });

  test.each(['playwright-1.66', 'bun-1.3'])('%s shows its flaky test', (name) => {
    expect(read(recorded(name)).tests.filter(({ flaky }) => flaky)).toMatchObject([
      { name: 'flaky', status: 'PASS' },
    ]);
  });

  test('the interleaved output of two packages is kept apart', () => {
    const lines = recorded('mocha-12').split('\n');
    const text = lines.map((line) => `web:test: ${line}\npackages/api test: ${line}`).join('\n');
    expect(read(text).counts).toEqual([4, 4, 2, 2]);
  });

  test('what a passing test prints is no failure', () => {
    const text = 'FAIL a.test.js\n  ● looks › bad\n\nnot ok 1\n(fail) x\nTests:       2 passed, 2 total\n';
    expect(read(text)).toMatchObject({ runners: ['jest'], counts: [2, 0, 0, 0] });
  });
});
