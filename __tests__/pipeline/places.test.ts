import { expect, test } from '@jest/globals';
import { eventEnv, ofLevel, pullRequest } from '../action/scenes.js';
import { action, cli, cliRecord } from '../support/bundle.js';
import { commit, git, project, scratchFolder } from '../support/project.js';

const HEADER = "const { test } = require('node:test');\n";
const PACKAGE = { 'package.json': { scripts: { test: 'node --test' } } };
const passing = (name: string) => `test('${name}', () => {});\n`;
const failing = (name: string) => `test('${name}', () => { throw new Error('${name}'); });\n`;

test("annotations land on the head's lines when the base has moved", async () => {
  const shared = ['a', 'b', 'c', 'd'].map(passing).join('');
  const origin = project(PACKAGE);
  const base = commit(origin, { 'old.test.js': HEADER + shared });
  git(origin, 'checkout', '-qb', 'feature');
  const head = commit(origin, { 'old.test.js': HEADER + shared + failing('mine') });
  git(origin, 'checkout', '-q', 'main');
  git(origin, 'mv', 'old.test.js', 'new.test.js');
  commit(origin, { 'new.test.js': `${HEADER}\n${failing('theirs')}${shared}` });
  git(origin, 'merge', '-q', '--no-edit', 'feature');
  const checkout = scratchFolder();
  git(checkout, 'clone', '-q', '--depth=1', `file://${origin}`, '.');

  const run = await action(checkout, {}, { env: eventEnv('pull_request', pullRequest({ base, head })) });

  expect(ofLevel('error', run)).toMatchObject([
    { title: 'mine', file: 'old.test.js', line: 6 },
    {
      title: 'theirs',
      line: undefined,
      message: expect.stringContaining('At new.test.js:3 of the merge with the base'),
    },
  ]);
  expect(run.summary).toContain('new.test.js#L8');
});

test("a failure's source is redacted, and never that of an ignored file", async () => {
  const testCase = (file: string) =>
    `<testcase name="${file}" file="${file}" line="2"><failure message="no">no\n    at x (${file}:2:1)</failure></testcase>`;
  const root = project({
    '.gitignore': 'private.js\n',
    'private.js': 'one();\nhidden();\n',
    'cart.test.js': "const key = 'k3y-0f-th3-sh0p';\r\ncheck(key);\r\n",
    'junit.xml': `<testsuite>${testCase('cart.test.js')}${testCase('private.js')}</testsuite>`,
  });
  commit(root);

  const { record } = await cliRecord(root, ['report', 'junit.xml'], {
    env: { SHOP_TOKEN: 'k3y-0f-th3-sh0p' },
  });

  expect(record.findings.map(({ excerpt }) => excerpt)).toEqual([
    { first_line: 1, lines: ["const key = '***';", 'check(key);'] },
    undefined,
  ]);
});

test('steps that were left out for one reason are one risk', async () => {
  const tiers = ['unit', 'typecheck', 'lint', 'e2e'];
  const root = project({
    'tiergate.yml': { tiers: Object.fromEntries(tiers.map((tier) => [tier, { run: 'node -v' }])) },
  });

  const { record } = await cliRecord(root, ['--tiers', 'unit']);

  expect(record.risks.filter((risk) => risk.includes('did not run'))).toEqual([
    '3 steps did not run (typecheck, e2e, lint): the tiers input does not name them.',
  ]);
  expect(record.left_out.map(({ reasons }) => reasons.length)).toEqual([1, 1, 1]);
});

test('a usage error is one message', async () => {
  const root = project(PACKAGE);

  const { code, stdout, stderr } = await cli(root, ['--tiers', 'unt']);
  const { summary } = await action(root, { tiers: 'unt' });

  expect({ code, stdout, stderr }).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^✗ .*"unt".*\n$/),
  });
  expect(summary.trim().split('\n\n')).toEqual([
    '## ❌ Red: Tiergate could not run',
    expect.stringContaining('unt'),
    expect.stringMatching(/^<sub>/),
  ]);
});
