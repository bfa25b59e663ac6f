import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cliRecord } from '../../support/bundle.js';
import { describeWith } from '../../support/needs.js';
import { onNode24, problemsIn, run, RUNNERS, suite, type Runner, type Variation } from './suites.js';

const { jest, vitest, playwright } = RUNNERS;

/** Defines `ran(name)`, which notes a run of a test and gives how many it has had. */
function counter({ file }: Runner) {
  const load = file.endsWith('.mjs') ? "import fs from 'node:fs';" : "const fs = require('fs');";
  return `${load} const ran = (name) => { fs.appendFileSync('ran.log', name + '\\n');
    return fs.readFileSync('ran.log', 'utf8').split('\\n').filter((line) => line === name).length; };`;
}

function runsIn(root: string) {
  return readFileSync(join(root, 'ran.log'), 'utf8').trim().split('\n').sort();
}

function sibling(runner: Runner, name: string) {
  const text = `${runner.header} ${counter(runner)}\ntest('${name}', () => { ran('${name}'); });`;
  return { [runner.file.replace('sum', name)]: text };
}

function flakyBody(runner: Runner) {
  return `${counter(runner)}
${runner === playwright ? 'test.' : ''}describe('sums (all)', () => {
  test('a+b', () => { assert.ok(ran('flaky') > 1); });
  test('a+b again', () => { ran('steady'); });
});`;
}

function narrowingCases(runner: Runner, base: () => Variation) {
  test(`${runner.id} runs only the failed test again`, async () => {
    const variation = { body: flakyBody(runner), files: sibling(runner, 'other'), config: { retries: 1 } };
    const { code, record, root } = await run(runner, { ...base(), ...variation });
    expect(runsIn(root)).toEqual(['flaky', 'flaky', 'other', 'steady']);
    expect(record.execution_summary).toMatchObject({ total_tests: 3, passed: 3, flaky: 1 });
    expect(code).toBe(0);
  });

  test(`${runner.id} runs each test in one shard, and an empty shard passes`, async () => {
    const body = `${counter(runner)} test('sum', () => { ran('sum'); });`;
    const root = suite(runner, { ...base(), body, files: sibling(runner, 'other'), tier: { shards: 3 } });
    const plan = await cliRecord(root, ['plan']);
    const totals = [];
    for (const { leg } of plan.record.matrix!.include) {
      const { code, record } = await cliRecord(root, ['--leg', leg], { env: base().env });
      expect([code, ...record.reasons]).toEqual([0]);
      totals.push(record.execution_summary.total_tests);
    }
    expect(totals).toEqual([1, 1, 0]);
    expect(runsIn(root)).toEqual(['other', 'sum']);
  });
}

async function thresholdRisksOfAShard(runner: Runner, variation: Variation) {
  const root = suite(runner, { ...variation, body: "test('sum', () => {});", tier: { shards: 2 } });
  const [{ leg }] = (await cliRecord(root, ['plan'])).record.matrix!.include;
  const { code, record } = await cliRecord(root, ['--leg', leg], { env: variation.env });
  expect([code, record.execution_summary.passed]).toEqual([0, 1]);
  return record.risks.filter((risk) => risk.includes('coverage thresholds'));
}

describe('retries and shards', () => {
  narrowingCases(jest, () => ({}));

  test.each([
    [{ global: { lines: 90 } }, 0],
    [{ global: { lines: 90, branches: 80 } }, 1],
    [{ './lib.js': { lines: 90 } }, 1],
  ])('a shard of jest with the thresholds %j names %i risk', async (coverageThreshold, risks) => {
    const files = { 'jest.config.json': JSON.stringify({ collectCoverage: true, coverageThreshold }) };
    expect(await thresholdRisksOfAShard(jest, { files })).toHaveLength(risks);
  });

  test("a rerun of jest keeps the first run's coverage, and is not held to its threshold", async () => {
    const files = {
      'jest.config.js':
        "module.exports = { collectCoverage: true, coverageReporters: ['lcovonly'], coverageThreshold: { global: { lines: 100 } } };",
      'lib.js': 'exports.one = () => {\n  return 1;\n};',
    };
    const body = `${flakyBody(jest)}\nconst { one } = require('./lib.js'); test('covers', () => { one(); });`;
    const { code, root } = await run(jest, { body, files, config: { retries: 1 } });
    expect(readFileSync(join(root, 'coverage/lcov.info'), 'utf8')).toContain('DA:2,1');
    expect(code).toBe(0);
  });

  test('nothing is retried after a bail, which has left tests out', async () => {
    const variation = { script: 'jest --bail', body: flakyBody(jest), config: { retries: 1 } };
    const { record, root } = await run(jest, variation);
    expect(runsIn(root)).toEqual(['flaky', 'steady']);
    expect(problemsIn(record)).toHaveLength(1);
  });
});

describeWith(['toolbox/newest-runners', 'node24'], 'retries and shards of the newest', () => {
  const newest = (): Variation => ({ modules: 'newest-runners', env: onNode24() });
  narrowingCases(vitest, newest);
  narrowingCases(playwright, newest);

  test.each([
    ['lines', 0],
    ['functions', 1],
  ])('a shard of vitest with a threshold for %s names %i risk', async (metric, risks) => {
    const script = `vitest run --coverage --coverage.thresholds.${metric}=90`;
    expect(await thresholdRisksOfAShard(vitest, { ...newest(), script })).toHaveLength(risks);
  });

  test("a rerun of vitest keeps the first run's coverage, and is not held to its threshold", async () => {
    const files = { 'lib.mjs': 'export const one = () => {\n  return 1;\n};' };
    const body = `${flakyBody(vitest)}\nimport { one } from './lib.mjs'; test('covers', () => { one(); });`;
    const script =
      'vitest run --coverage --coverage.reportOnFailure --coverage.reporter=lcovonly --coverage.thresholds.lines=100';
    const { code, root } = await run(vitest, { ...newest(), script, body, files, config: { retries: 1 } });
    expect(readFileSync(join(root, 'coverage/lcov.info'), 'utf8')).toContain('DA:2,1');
    expect(code).toBe(0);
  });

  test('Playwright is not retried when a serial suite has left tests out', async () => {
    const body = `test.describe.configure({ mode: 'serial' }); ${flakyBody(playwright)}`;
    const { code, root } = await run(playwright, { ...newest(), body, config: { retries: 1 } });
    expect(runsIn(root)).toEqual(['flaky']);
    expect(code).toBe(1);
  });
});

describeWith(['toolbox/oldest-runners'], 'retries and shards of the oldest', () => {
  narrowingCases(vitest, () => ({ modules: 'oldest-runners' }));
});
