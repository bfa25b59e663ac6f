import { expect, test } from '@jest/globals';
import type { Observation } from '../../src/model/observation.js';
import { goJson } from '../../src/parse/tests/go/go-json.js';

function suiteRun(output: string, ending: 'pass' | 'fail') {
  const seen: Observation[] = [];
  const reader = goJson.start((observation) => seen.push(observation));
  const events = [
    { Action: 'run', Test: 'TestTax' },
    ...output.split('\n').map((line) => ({ Action: 'output', Test: 'TestTax', Output: `${line}\n` })),
    { Action: ending, Test: 'TestTax' },
    { Action: 'output', Output: `${ending.toUpperCase()}\n` },
    { Action: ending },
  ];
  for (const event of events) reader.line(JSON.stringify({ ...event, Package: 'shop' }));
  reader.end();
  return seen;
}

const TWO_FAILURES = `Running Suite: Tax - /home/ci/shop
============================
Random Seed: 1798901998

Will run 4 of 5 specs
------------------------------
• [FAILED] [0.000 seconds]
tax [It] adds
/home/ci/shop/tax_test.go:12

  [FAILED] Expected
      <int>: 1
  to equal
      <int>: 2
  In [It] at: /home/ci/shop/tax_test.go:12 @ 01/02/27 14:59:58.457
------------------------------
•
------------------------------
• [PANICKED] [0.000 seconds]
tax [It] panics [slow]
/home/ci/shop/tax_test.go:14

  [PANICKED] Test Panicked
  In [It] at: /home/ci/shop/tax_test.go:14 @ 01/02/27 14:59:58.457

  no

  Full Stack Trace
    example.com/shop.init.func1.3()
    	/home/ci/shop/tax_test.go:14 +0x25
------------------------------
P [PENDING]
tax later
/home/ci/shop/tax_test.go:15
------------------------------
•

Summarizing 2 Failures:
  [FAIL] tax [It] adds
  /home/ci/shop/tax_test.go:12
  [PANICKED!] tax [It] panics [slow]
  /home/ci/shop/tax_test.go:14

Ran 4 of 5 Specs in 0.001 seconds
FAIL! -- 2 Passed | 2 Failed | 1 Pending | 0 Skipped
`;

test('each failed spec is a result, and the others are counted', () => {
  expect(suiteRun(TWO_FAILURES, 'fail')).toMatchObject([
    {
      name: 'TestTax/tax adds',
      status: 'FAIL',
      message: 'Expected\n    <int>: 1\nto equal\n    <int>: 2',
      stack: '    at /home/ci/shop/tax_test.go:12',
      selector: 'shop TestTax',
    },
    { name: 'TestTax/tax panics [slow]', status: 'FAIL', message: 'Test Panicked\nno' },
    { kind: 'unnamed-tests', passed: 2, failed: 0, skipped: 1 },
  ]);
});

test.each([
  ['SUCCESS! -- 3 Passed | 0 Failed | 0 Pending | 1 Skipped', 'pass', 'PASS', [2, 0, 1]],
  ['SUCCESS! -- 3 Passed | 0 Failed | 1 Flaked | 0 Pending | 0 Skipped', 'pass', 'PASS', [2, 0, 0]],
  ['SUCCESS! -- 0 Passed | 0 Failed | 0 Pending | 2 Skipped', 'pass', 'SKIP', [0, 0, 1]],
  ['FAIL! -- 3 Passed | 0 Failed | 0 Pending | 0 Skipped', 'fail', 'FAIL', [3, 0, 0]],
] as const)(
  'a suite that names no spec and ends with "%s"',
  (summary, ending, status, [passed, failed, skipped]) => {
    expect(suiteRun(summary, ending)).toMatchObject([
      { name: 'TestTax', status },
      { kind: 'unnamed-tests', passed, failed, skipped },
    ]);
  },
);
