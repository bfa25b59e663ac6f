import { describe, expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { project, type Files } from '../support/project.js';

const junit = (body = '') => `<testsuite name="C"><testcase name="a">${body}</testcase></testsuite>`;
const summary = (failures: number) =>
  `<failsafe-summary timeout="false"><failures>${failures}</failures><failureMessage/></failsafe-summary>`;
const TESTNG =
  '<testng-results><class name="C"><test-method name="a" status="PASS"/></class></testng-results>';

const MODES = {
  report: (files: Record<string, string>, tier: string) =>
    cliRecord(project(files), ['report', ...Object.keys(files), '--tiers', tier]),
  run(files: Record<string, string>, tier: string) {
    const step = { run: ['node', 'write.cjs'], reports: 'out/*' };
    const tree: Files = {
      'write.cjs': `fs = require('fs'); fs.mkdirSync('out'); for (const [name, text] of ${JSON.stringify(Object.entries(files))}) fs.writeFileSync('out/' + name, text);`,
      'tiergate.yml': JSON.stringify({ version: 1, detect: false, tiers: { [tier]: step } }),
    };
    return cliRecord(project(tree), ['--tiers', tier]);
  },
};

describe.each(Object.entries(MODES))('mode %s', (_, start) => {
  test.each<[string, Record<string, string>, string, number[]]>([
    [
      'companions and twins add nothing',
      { 'TEST-C.xml': junit(), 's.xml': summary(0), 'testng-results.xml': TESTNG },
      'green',
      [1, 0],
    ],
    ['a failure is counted once', { 'TEST-C.xml': junit('<failure/>'), 's.xml': summary(1) }, 'red', [0, 1]],
    [
      'a failure that only a companion tells of is red',
      { 'TEST-C.xml': junit(), 's.xml': summary(1) },
      'red',
      [1, 1],
    ],
  ])('%s', async (_, files, verdict, counts) => {
    const { record } = await start(files, 'unit');
    const passed = record.test_results.filter(({ status }) => status === 'PASS').length;
    expect([record.verdict, passed, record.test_results.length - passed]).toEqual([verdict, ...counts]);
  });

  test('a companion alone is red', async () => {
    const { record } = await start({ 's.xml': summary(0) }, 'unit');
    expect(record.reasons.join()).toContain('s.xml contains no results');
  });

  test.each([
    ['lint', 'green'],
    ['unit', 'red'],
  ])('an empty list as the report of %s is %s', async (tier, verdict) => {
    expect((await start({ 'a.json': '[]\n' }, tier)).record.verdict).toBe(verdict);
  });
});
