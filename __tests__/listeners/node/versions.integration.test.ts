// Runs: ava, tap, tape, uvu, qunit, jasmine, bun-test, deno-test, playwright
import { describe, expect, test } from '@jest/globals';
import { describeWith } from '../../support/needs.js';
import {
  FAILING_LINE,
  MIXED_COUNTS,
  onNode24,
  problemsIn,
  run,
  RUNNERS,
  type Runner,
  type Variation,
} from './suites.js';

const { jest, vitest, mocha, 'node-test': nodeTest, ava, jasmine, tape, tap, uvu, playwright } = RUNNERS;
const EXITS = "test('first', (t) => { t.pass?.(); });\ntest('leaves', () => process.exit(0));";

async function expectMixed(runner: Runner, from: string, variation: Variation) {
  const { code, record } = await run(runner, { tier: {}, ...variation });
  expect(record.steps).toMatchObject([{ results_from: from, counts: MIXED_COUNTS }]);
  const failure = record.test_results.find(({ status }) => status === 'FAIL');
  expect(failure).toMatchObject({
    file: runner.file,
    line: FAILING_LINE,
    test_name: expect.stringContaining('divides'),
  });
  expect(code).toBe(1);
  return failure;
}

async function expectValues(runner: Runner, from: string, variation: Variation) {
  expect(await expectMixed(runner, from, variation)).toMatchObject({
    expected_result: '2',
    actual_result: '1',
  });
}

describeWith(['toolbox/oldest-runners'], 'the oldest supported version', () => {
  const modules = 'oldest-runners';
  test.each([jest, vitest, mocha, ava, jasmine, tape, playwright])('of $id', (runner) =>
    expectValues(runner, 'listener', { modules }),
  );

  test('of tap', () => expectValues(tap, 'listener', { modules, script: 'tap --no-coverage -R dot' }));

  test('of ava is red after process.exit(0), which it does not notice', async () => {
    const files = { 'other.test.mjs': `${ava.header}\ntest('passes', (t) => t.pass());` };
    const { code, record } = await run(ava, { modules, body: EXITS, files });
    expect(problemsIn(record)).toEqual(['ERROR sum.test.mjs sum.test.mjs:null']);
    expect(code).toBe(1);
  });
});

describeWith(['toolbox/newest-runners', 'node24'], 'the newest version', () => {
  const newest = (): Variation => ({ modules: 'newest-runners', env: onNode24() });
  test.each([vitest, nodeTest, ava, jasmine, tape, playwright])('of $id', (runner) =>
    expectValues(runner, 'listener', newest()),
  );

  test.each([
    ['uvu test', uvu, 'console'],
    ['qunit', RUNNERS.qunit, 'console'],
    ['tap --disable-coverage', tap, 'console'],
    ['tap --disable-coverage -R terse', tap, 'listener'],
    ['jasmine --parallel=2 sum.spec.js', jasmine, 'listener'],
    ['node --test --test-isolation=none', nodeTest, 'listener'],
  ])('%s', (script, runner, from) => expectValues(runner, from, { ...newest(), script }));

  test('of node:test is red when a file exits before its tests begin, and not when it does after them', async () => {
    const files = {
      'early.test.js': "require('node:test').test('never', () => {});\nprocess.exit(0);",
      'late.test.js':
        "const { after, test } = require('node:test'); test('a', () => {}); after(() => process.exit(0));",
    };
    const { record } = await run(nodeTest, { ...newest(), body: "test('a', () => {});", files });
    expect(problemsIn(record)).toEqual(['ERROR node-test did not finish early.test.js:2']);
    expect(record.execution_summary.passed).toBe(2);
  });

  test('of tsx keeps the lines of the TypeScript', async () => {
    const typed = { ...nodeTest, file: 'sum.test.ts', header: `${nodeTest.header} type Sum = number;` };
    await expectMixed(typed, 'listener', { ...newest(), script: 'tsx --test sum.test.ts' });
  });

  test('of node falls back to the console under --permission', async () => {
    await expectMixed(nodeTest, 'console', {
      ...newest(),
      script: 'node --permission --allow-fs-read=. sum.test.mjs',
    });
  });
});

describe('with listen: false', () => {
  test.each([jest, vitest, mocha, nodeTest])('the console of $id is read', async (runner) => {
    await expectMixed(runner, 'console', { tier: { listen: false } });
  });
});

test.each([true, false])("with listen: %s, the runtime's version is recorded", async (listen) => {
  const { record } = await run(nodeTest, { tier: { listen } });
  expect(record.environment.runtime_version).toBe(`node ${process.versions.node}`);
});

describe('in workers', () => {
  const other = "it('passes', () => {});";
  test.each([
    ['jest --maxWorkers=2 --no-cache', jest, 'other.test.js'],
    ['mocha --parallel --jobs 2', mocha, 'test/other.js'],
  ])('process.exit(0) is an error under %s', async (script, runner, file) => {
    const body = "test('leaves', () => process.exit(0));";
    const { code, record } = await run(runner, { script, body, files: { [file]: other } });
    expect(record.execution_summary).toMatchObject({ passed: 1, errors: 1 });
    expect(code).toBe(1);
  });
});

for (const [program, runner, exit] of [
  ['bun', RUNNERS['bun-test'], "'leaves', () => process.exit(0)"],
  ['deno', RUNNERS['deno-test'], "'leaves', { sanitizeExit: false }, () => Deno.exit(0)"],
] as const) {
  describeWith([program], runner.id, () => {
    test('gives every test, with the values compared', () => expectValues(runner, 'console', {}));

    test('gives its JUnit report when its output goes elsewhere', async () => {
      const { record } = await run(runner, { script: `${runner.script} >log 2>&1`, tier: {} });
      expect(record.steps).toMatchObject([{ results_from: 'report', counts: MIXED_COUNTS }]);
    });

    test('is red when it exits with 0 in a test', async () => {
      const body = `test('first', () => {});\ntest(${exit});`;
      const { code, record } = await run(runner, { body, tier: {} });
      expect(record.steps).toMatchObject([{ exit_code: 0, counts: { errors: 1 } }]);
      expect(code).toBe(1);
    });
  });
}
