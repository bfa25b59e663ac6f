import { expect, test } from '@jest/globals';
import { problemsIn, run, RUNNERS } from './suites.js';

const { jest, vitest, mocha, 'node-test': nodeTest } = RUNNERS;

const AWKWARD_VALUES = `test('awkward', () => {
  const loop = { big: 1n }; loop.self = loop;
  assert.deepStrictEqual(loop, { big: 2n });
});`;
const FAILS_ONCE = "if (tries++ === 0) throw new Error('once');";

test('jest: a load error and a failed afterAll are one error each', async () => {
  const body = `${AWKWARD_VALUES}
afterAll(() => { throw new Error('late'); });
let tries = 0; jest.retryTimes(1); test('flaky', () => { ${FAILS_ONCE} }); test.todo('later');`;
  const { record } = await run(jest, {
    body,
    script: 'jest -i',
    files: { 'broken.test.js': "\nrequire('./absent');" },
  });
  expect(problemsIn(record)).toEqual([
    'ERROR broken.test.js broken.test.js:2',
    'ERROR sum.test.js sum.test.js:6',
    'FAIL awkward sum.test.js:4',
  ]);
  expect(record.execution_summary).toMatchObject({ passed: 1, flaky: 1, skipped: 1 });
});

test('vitest: so are a failed hook and an unhandled rejection', async () => {
  const body = `import { beforeAll } from 'vitest';
describe('hooked', () => { beforeAll(() => { throw new Error('early'); }); test('never', () => {}); });
test('loose', async () => { Promise.reject(new Error('loose')); await new Promise((done) => setTimeout(done, 20)); });
let tries = 0; test('flaky', { retry: 1 }, () => { ${FAILS_ONCE} });`;
  const { record } = await run(vitest, { body, files: { 'broken.test.mjs': "\nthrow new Error('load');" } });
  expect(problemsIn(record)).toEqual([
    'ERROR Unhandled Rejection sum.test.mjs:4',
    'ERROR broken.test.mjs broken.test.mjs:2',
    'ERROR hooked sum.test.mjs:3',
  ]);
  expect(record.execution_summary).toMatchObject({ passed: 2, flaky: 1, skipped: 1 });
});

test('mocha: a timeout is placed where its test begins, and any value can be shown', async () => {
  const body = `${AWKWARD_VALUES}
test('slow', function (done) { this.timeout(1); });
let tries = 0; test('flaky', function () { this.retries(1); ${FAILS_ONCE} });
describe('hooked', () => { before(() => { throw new Error('early'); }); test('never', () => {}); });`;
  const { record } = await run(mocha, { body });
  expect(problemsIn(record)).toEqual([
    'ERROR hooked > "before all" hook for "never" test/sum.js:8',
    'FAIL awkward test/sum.js:4',
    'FAIL slow test/sum.js:6',
  ]);
  expect(record.execution_summary).toMatchObject({ passed: 1, flaky: 1 });
  expect(record.test_results.find(({ test_name: name }) => name === 'awkward')).toMatchObject({
    expected_result: '{ big: 2n }',
    actual_result: expect.stringContaining('[Circular'),
  });
});

test('mocha: a file that cannot load is one error', async () => {
  const { record } = await run(mocha, { body: 'const = 1;' });
  expect(problemsIn(record)).toEqual(['ERROR Loading the test files test/sum.js:2']);
});

test('node:test: a failure counts once, where it happened', async () => {
  const body = `import { before } from 'node:test';
describe('hooked', () => { before(() => { throw new Error('early'); }); test('never', () => {}); });
test('parent', (t) => t.test('child', () => assert.fail('no')));
test.todo('later', () => assert.fail('not yet'));`;
  const files = {
    'broken.test.js': "\nrequire('./absent');",
    'script.test.js': "require('assert').ok(true);",
    'loose.test.js':
      "\nrequire('node:test').test('loose', () => { setTimeout(() => Promise.reject(new Error('x')), 20); });",
  };
  const { record } = await run(nodeTest, { body, files });
  expect(problemsIn(record)).toEqual([
    'ERROR An error after a test had ended loose.test.js:2',
    'ERROR broken.test.js broken.test.js:2',
    'ERROR hooked sum.test.mjs:3',
    'FAIL parent > child sum.test.mjs:4',
  ]);
  expect(record.execution_summary).toMatchObject({ passed: 2, skipped: 2 });
});
