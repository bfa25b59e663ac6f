import { expect, test } from '@jest/globals';
import { reading } from '../../support/reports.js';

test.each([
  ['jest-json', { success: false, testResults: [{ assertionResults: [] }] }],
  ['mocha-json', { stats: { failures: 1 }, passes: [], failures: [] }],
  ['rspec-json', { examples: [], summary: { example_count: 0, failure_count: 1 } }],
  ['ctrf', { results: { summary: { failed: 1 }, tests: [] } }],
])('%s: a summary that tells of a failure is never green', async (format, report) => {
  expect(await reading(JSON.stringify(report))).toMatchObject({ format, rows: ['OUTSIDE The test run'] });
});

test('CTRF statuses and suites', async () => {
  const tests = [
    { name: 'a', status: 'passed', flaky: true, suite: ['x', 'y'] },
    { name: 'b', status: 'pending', suite: 'x > y' },
    { name: 'c', status: 'exploded' },
  ];
  const { rows } = await reading(JSON.stringify({ reportFormat: 'CTRF', results: { tests } }));
  expect(rows).toEqual(['FLAKY x > y > a', 'SKIP x > y > b', 'ERROR c']);
});

test('a Mocha pass on a retry is flaky', async () => {
  const report = { stats: {}, passes: [{ title: 'a', currentRetry: 1 }], failures: [] };
  expect((await reading(JSON.stringify(report))).rows).toEqual(['FLAKY a']);
});

test('a CTRF duration may be written as text', async () => {
  const results = { summary: {}, tests: [{ name: 'a', status: 'passed', duration: '12.5' }] };
  expect((await reading(JSON.stringify({ results }))).tests).toMatchObject([{ durationMs: 12.5 }]);
});
