import { expect, test } from '@jest/globals';
import { plainText } from '../../src/model/plain-text.js';
import { renderTerminal } from '../../src/render/terminal.js';
import { counts, failure, finding, many, record, step } from './records.js';

const red = record({
  steps: [
    step({ status: 'failed', framework: 'jest', counts: counts(2, 1) }),
    step({ tier: 'lint', status: 'failed' }),
  ],
  test_results: [
    failure('cart > totals', {
      expected_result: '90',
      actual_result: '100',
      reproduce: 'npx jest -t totals',
    }),
  ],
  findings: [finding('x is never used', { rule: 'no-unused-vars' })],
  risks: ['No e2e tier is configured.'],
});

test('the failures come first and the verdict last', () => {
  expect(renderTerminal(red, { colour: false })).toMatchInlineSnapshot(`
   "Test failure · unit
     ✗ cart > totals  cart.test.js:7
       cart > totals went wrong
       - expected: 90
       + received: 100
       $ npx jest -t totals

   Lint problem
     cart.js:3  x is never used  no-unused-vars

   Residual risks
     - No e2e tier is configured.

     ✗ unit  failed  1 failed, 2 passed  jest  1.5 s
     ✗ lint  failed  1 error                   1.5 s
     - UNAVAILABLE: typecheck, integration, e2e, coverage, mutation (not configured, which is a residual risk)

   ✗ Red: 1 test failed, 1 lint problem (3 s)
     - unit failed.
     - lint failed.
   "
  `);
});

test('colour changes nothing else', () => {
  const coloured = renderTerminal(red, { colour: true });

  expect(coloured).toContain('\x1b[31m');
  expect(plainText(coloured)).toBe(renderTerminal(red, { colour: false }));
});

test("a test's own control codes never reach the terminal", () => {
  const words = 'a\x1b[2J\x1b]0;title\x07\rb';
  const steps = [step({ status: 'failed', output_tail: words, command: words })];
  const tests = [
    failure(words, { expected_result: words, reproduce: words, file: words }),
    failure('b', { error_message: words }),
  ];
  const text = renderTerminal(record({ steps, test_results: tests, notes: [words] }), { colour: false });

  expect(plainText(text)).toBe(text);
});

test('a thousand failures take a screen or two', () => {
  const text = renderTerminal(record({ test_results: many(1000, (n) => failure(`case ${n}`)) }), {
    colour: false,
  });

  expect(text).toContain('… and 990 more');
  expect(text.split('\n').length).toBeLessThan(50);
});

test('a reason that several steps share is said once', () => {
  const blocked = record({
    steps: (['unit', 'e2e', 'lint'] as const).map((tier) => step({ tier, status: 'blocked' })),
    reasons: ['unit: The install failed.', 'e2e: No browser is installed.', 'lint: The install failed.'],
  });
  expect(renderTerminal(blocked, { colour: false })).toContain(
    '\n  - unit, lint: The install failed.\n  - e2e: No browser is installed.\n',
  );
});
