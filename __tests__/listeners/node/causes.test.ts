import { describe, expect, test } from '@jest/globals';
import { annotationsOf } from '../../../src/render/annotations.js';
import { run, RUNNERS } from './suites.js';

const { jest, vitest, mocha, 'node-test': nodeTest } = RUNNERS;

const CHAINED = `test('quiet', () => {
  console.log('of another test');
});
test('saves', () => {
  console.log('opening', 'the disk');
  throw new Error('could not save', { cause: new Error(['disk', 'offline'].join(' '), { cause: 404 }) });
});`;

describe('the cause of a failure', () => {
  test.each([
    ['jest', jest, {}],
    ['jest with several files', jest, { 'other.test.js': "test('other', () => {});" }],
    ['vitest', vitest, {}],
    ['mocha', mocha, {}],
  ])("%s keeps the chain and the failed test's own output", async (_name, runner, files) => {
    const { record } = await run(runner, { body: CHAINED, files });
    expect(record.test_results.find(({ status }) => status === 'FAIL')?.output).toBe('opening the disk');
    const [{ message }] = annotationsOf(record);
    expect(message).toMatch(
      /^could not save\n\nCaused by: Error: disk offline\n[^]*Output of the test:\n {2}opening/,
    );
  });

  test('node:test keeps the chain', async () => {
    const body = `test('saves', () => {
  const root = new Error('disk offline'); const error = new Error('could not save', { cause: root });
  root.cause = new Error('no power'); throw error;
});`;
    const { record } = await run(nodeTest, { body });
    expect(annotationsOf(record)[0].message).toContain(
      'Caused by: Error: disk offline\nCaused by: Error: no power',
    );
  });

  test('every soft assertion is kept', async () => {
    const body = "test('counts', () => { for (const n of [11, 33]) expect.soft(n).toBe(n + 11); });";
    const { record } = await run(vitest, { body });
    expect(annotationsOf(record)[0].message).toMatch(/to be 22[^]*Also failed: expected 33 to be 44/);
  });
});
