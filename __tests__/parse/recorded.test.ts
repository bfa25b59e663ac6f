import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { FIXTURES } from '../support/project.js';
import { placedReading, rowOf } from '../support/reports.js';

const PYTEST = [
  'FAIL tests.test_cart.TestTotals > test_adds_tax at tests/test_cart.py:8, 4 for 3',
  'FAIL tests.test_cart > test_first at tests/test_cart.py:12',
  'SKIP tests.test_cart > test_refunds',
  'PASS tests.test_cart > test_empty',
];
const VITEST = [
  'FAIL cart > adds tax at test/cart.vitest.test.mjs:5, 4 for 3',
  'PASS cart > settles',
  'SKIP cart > refunds',
];
const MOCHA = [
  'PASS cart > is empty',
  'FAIL cart > adds tax at test/cart.mocha.js:5, 4 for 3',
  'SKIP cart > refunds',
  'OUTSIDE stock > "before all" hook for "counts" at test/cart.mocha.js:12',
];

const RESULTS: Record<string, string[]> = {
  'bun/report.xml': ['FAIL cart > in > adds at a.test.ts:3', 'SKIP cart > in > later'],
  'ctest/report.xml': ['FAIL bad', 'ERROR gone'],
  'deno/report.tap': ['PASS cart > ok', 'FAIL cart > bad at a_test.ts:4'],
  'nextest/report.xml': ['FAIL shop > adds at src/lib.rs:3, 4 for 3'],
  'go/report.jsonl': [
    'OUTSIDE example.test/shop/broken at broken/broken.go:3',
    'FAIL example.test/shop/cart > TestLogsAroundFailure at cart/cart_test.go:7, 4 for 3',
    'FAIL example.test/shop/cart > TestHelper at cart/cart_test.go:13',
    'PASS example.test/shop/cart > TestTable/good',
    'FAIL example.test/shop/cart > TestTable/bad/row at cart/cart_test.go:19',
    'FAIL example.test/shop/cart > TestParentAlone at cart/cart_test.go:24',
    'PASS example.test/shop/cart > TestParentAlone/fine',
    'SKIP example.test/shop/cart > TestSkipped',
    'FAIL example.test/shop/cart > TestSecondRun at cart/cart_test.go:33',
    'SKIP example.test/shop/crash > TestWaits',
    'ERROR example.test/shop/crash > TestFirst/empty at crash/crash_test.go:9',
    'ERROR example.test/shop/exit > TestExits at exit/exit_test.go:8',
    'PASS example.test/shop/main > TestFine',
    'OUTSIDE example.test/shop/main',
  ],
  'javascript/jest.json': [
    'FAIL cart > adds tax at test/cart.jest.test.js:5, 4 for 3',
    'FLAKY cart > settles at test/cart.jest.test.js:7',
    'SKIP cart > refunds',
    'OUTSIDE Test suite failed to run at test/cart.jest.test.js:11',
  ],
  'javascript/mocha.json': MOCHA,
  'javascript/mocha.xml': MOCHA,
  'javascript/mocha.tap': MOCHA.map((row) => row.replace(' > ', ' ')),
  'javascript/vitest.json': VITEST.with(1, 'FLAKY cart > settles at test/cart.vitest.test.mjs:7'),
  'javascript/vitest.tap': VITEST,
  'javascript/vitest.xml': VITEST,
  'node-test/report.tap': [
    'PASS cart > is empty # at first',
    'FAIL cart > totals > adds tax at test/cart.test.mjs:8, 4 for 3',
    'SKIP cart > is skipped',
    'SKIP cart > is to do',
    'ERROR stock > counts at test/cart.test.mjs:19',
    'OUTSIDE stock at test/cart.test.mjs:17',
  ],
  'node-test/report.xml': [
    'PASS cart > is empty # at first',
    'FAIL cart > totals > adds tax at test/cart.test.mjs:8, 4 for 3',
    'SKIP cart > is skipped',
    'SKIP cart > is to do',
    // This reporter writes an empty suite as a test, and leaves out the failed hook.
    'PASS nothing',
    'FAIL stock > counts',
  ],
  'phpunit/report.xml': [
    'PASS Shop.Tests.CartTest > testTotal with data set "net"',
    'FAIL Shop.Tests.CartTest > testTotal with data set "gross" at tests/CartTest.php:9, 4 for 3',
  ],
  'pytest/report.xml': PYTEST,
  'pytest/native.xml': PYTEST,
  'rspec/report.json': [
    'FAIL Cart > adds tax at spec/cart_spec.rb:3, 4 for 3',
    'ERROR Cart > loads at spec/cart_spec.rb:6',
    'PASS Cart > is empty',
    'SKIP Cart > refunds',
    'OUTSIDE An error occurred in an `after(:context)` hook at spec/cart_spec.rb:10',
  ],
};

test.each(Object.keys(RESULTS))('%s', async (name) => {
  const report = join(FIXTURES, 'reports', 'recorded', name);
  const { tests, refusal } = await placedReading(report, join(dirname(report), 'tree'));
  const rows = tests.map((each) => {
    const place = each.line ? ` at ${each.file}:${each.line}` : '';
    const values = each.expected === undefined ? '' : `, ${each.actual} for ${each.expected}`;
    return rowOf(each) + place + values;
  });

  expect(refusal).toBeUndefined();
  expect(rows.toSorted()).toEqual(RESULTS[name].toSorted());
});
