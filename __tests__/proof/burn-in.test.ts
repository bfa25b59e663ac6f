import { expect, test } from '@jest/globals';
import { SHOP, changed, nodeTests, runChange } from './changes.js';

const counts = (name: string) => `fs.appendFileSync(process.env.OUT + '/${name}', 'x');`;
const failsInRun = (run: number) =>
  `${counts('new')} assert.notEqual(fs.statSync(process.env.OUT + '/new').size, ${run});`;
const BASE = { ...SHOP, 'old.test.js': nodeTests({ old: counts('old') }) };
const burn = (tests: Record<string, string>, config = '') =>
  runChange(
    changed({ ...BASE, 'tiergate.yml': `burn-in: 3\n${config}` }, { 'new.test.js': nodeTests(tests) }),
    [],
  );

test('only the changed file runs again, and each test counts once', async () => {
  const { record, written } = await burn({ steady: counts('new') });
  expect([written('old'), written('new')]).toEqual(['x', 'xxx']);
  expect(record).toMatchObject({ verdict: 'green', execution_summary: { total_tests: 2, flaky: 0 } });
});

test('a later failure makes a test flaky, and is shown', async () => {
  const { record } = await burn({ shaky: failsInRun(2), steady: '' });
  expect(record).toMatchObject({ verdict: 'green', execution_summary: { passed: 3, flaky: 1 } });
  expect(record.risks).toContain('unit: 1 test both passed and failed.');
  expect(record.test_results.find(({ flaky }) => flaky)).toMatchObject({
    test_name: 'shaky',
    status: 'PASS',
    line: 2,
  });
  expect(record.deviations).toMatchObject([{ type: 'FLAKY', description: 'shaky: failed in 1 of 3 runs' }]);
});

test('a failure of the first run stays red', async () => {
  const { record } = await burn({ shaky: failsInRun(1), broken: 'assert.fail()' });
  expect(record).toMatchObject({ verdict: 'red', execution_summary: { failed: 2, flaky: 1 } });
});

test('a crash in a later run is a failure', async () => {
  const crashes = `${counts('new')} if (fs.statSync(process.env.OUT + '/new').size === 3) process.exit(9);`;
  expect((await burn({ crashes }, 'fail-on-flaky: true')).record).toMatchObject({
    verdict: 'red',
    execution_summary: { flaky: 1 },
  });
});

test("it stops at the step's time limit, and says so", async () => {
  const hangs = `${counts('new')} if (fs.statSync(process.env.OUT + '/new').size > 1) await new Promise(() => setInterval(() => {}, 1000));`;
  const { record } = await burn({ hangs }, 'tiers: { unit: { timeout: 15s } }');
  expect(record.risks).toContainEqual(expect.stringContaining('burn-in ran some tests only 1 time, not 3.'));
});
