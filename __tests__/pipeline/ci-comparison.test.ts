import { expect, test } from '@jest/globals';
import { manifest, workflow } from '../detect/detected.js';
import { action, cli, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';

function tested(body: string, steps: (string | object)[], more = {}) {
  return project({
    'package.json': manifest({ test: 'node --test' }),
    'a.test.js': `require('node:test')('works', () => { ${body} });`,
    ...workflow([{ uses: 'actions/checkout@v5' }, ...steps]),
    ...more,
  });
}

test('a green run names every check of CI that it did not run', async () => {
  const others = ['./a', './b', './c', './d', './e'];
  const { record } = await cliRecord(tested('', ['npm test', ...others]));

  expect(record.verdict).toBe('green');
  expect(record.risks.find((risk) => risk.includes("5 of your CI's 6 checks"))).toMatch(/\.\/a.*\.\/e/);
  expect(record.ci.filter(({ status }) => status === 'not-run')).toHaveLength(5);
});

test('in a job, what other steps of CI check is no risk, and stays in the record', async () => {
  const { record, summary } = await action(
    tested('', ['npm test', './spell']),
    {},
    { env: { GITHUB_RUN_ID: '7' } },
  );

  expect(record.risks.join()).not.toContain('./spell');
  expect(summary).not.toContain('./spell');
  expect(record.ci).toContainEqual(expect.objectContaining({ command: './spell', status: 'not-run' }));
});

test('detect applies the config, and a declared check covers its step', async () => {
  const config = { 'tiergate.yml': 'version: 1\nchecks: { size: { tier: lint, run: ./size } }' };
  const { stdout } = await cli(tested('', ['npm test', './size'], config), ['detect', '--json']);
  const { steps, ci } = JSON.parse(stdout);

  expect(steps).toMatchObject([{ id: 'unit' }, { id: 'lint/size', check: 'size', command: './size' }]);
  expect(ci.at(-1)).toMatchObject({ status: 'covered', step: 'lint/size' });
});

test('a failure comes with what CI does first', async () => {
  const root = tested(
    "require('fs').writeFileSync('data/x', process.env.SHOP_MODE)",
    ['mkdir data', { run: 'npm test', env: { SHOP_MODE: 'test', FORCE_COLOR: '1' } }],
    { 'turbo.json': { globalPassThroughEnv: ['FORCE_COLOR'] } },
  );
  expect((await cliRecord(root)).record.notes).toEqual([
    'unit: CI first runs `mkdir data`. CI sets SHOP_MODE. This run did not do that, which may be why it failed.',
  ]);
});

test('a variable that cannot be the cause is no hint', async () => {
  const root = tested("require('assert').equal(1 + 1, 3)", [{ run: 'npm test', env: { FORCE_COLOR: '1' } }], {
    '.env.example': 'MAIL_HOST=x',
  });
  expect((await cliRecord(root)).record).toMatchObject({ verdict: 'red', notes: [] });
});

describeWith(['pytest'], 'pytest', () => {
  test('a conftest.py that does not load is one error', async () => {
    const root = project({ 'conftest.py': 'raise KeyError("MODE")', 'test_a.py': 'def test_a(): pass' });
    const { record } = await cliRecord(root, ['--command', 'pytest']);
    expect(record.test_results).toMatchObject([{ test_name: 'conftest.py', status: 'ERROR' }]);
  });
});
