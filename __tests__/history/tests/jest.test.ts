import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { action, cli } from '../../support/bundle.js';
import { commit, scratchFolder, writeFiles } from '../../support/project.js';
import { carriesCoverage, JEST, js, orderAfter, recorded, shop } from './suite.js';

const SHOP = {
  'shop.js': shop(),
  ...js('mail', "expect(require('./shop').greet('A')).toBe('Dear A');"),
  ...js('tax', "expect(require('./shop').gross(1)).toBe(2);"),
};

test('Jest runs the files that call a changed function, and names the others with their commit', async () => {
  const { root, sha, run, env, after } = await recorded({ ...JEST, ...SHOP });
  commit(root, { 'shop.js': shop('n + n') });
  const { stdout } = await cli(root, ['detect'], { env });
  expect(stdout).toContain('tax.test.js: A function that it runs in shop.js has changed.');
  expect(stdout).toContain('mail.test.js: Unaffected, so not run.');

  const { ran, record, folder } = await run(['--base', sha]);
  expect(ran).toEqual(['tax']);
  expect(record).toMatchObject({
    verdict: 'green',
    execution_summary: { total_tests: 1 },
    steps: [{ unaffected_files: [{ passed_on: { commit: sha }, files: { '.': ['mail.test.js'] } }] }],
    comparison: { removed: { count: 0 } },
    unrun_files: [],
  });
  expect(readFileSync(join(folder, 'test-report.md'), 'utf8')).toMatch(
    `mail.test.js\` passed on ${sha.slice(0, 7)}`.replace('`', ''),
  );

  expect(await after({ 'unused.js': '' })).toBe('green');
  expect(await after({ 'shop.js': shop('n * 3') })).toBe('red tax');
  expect(await after({ 'NOTES.md': '' })).toBe('red tax');
  expect(await after({ 'shop.js': shop('n * 2', 'exports.RATE = 2;') })).toBe('green mail tax');
});

test("Jest's workers record what each file reads, lists, looks for and starts", async () => {
  const fs = "require('fs')";
  const { after } = await recorded({
    'package.json': { scripts: { test: 'jest -w 2 --no-cache' }, devDependencies: { jest: '30' } },
    'rates/de.txt': '19',
    'cases/one.txt': '',
    'main.sh': 'echo 2',
    '__snapshots__/snap.test.js.snap':
      '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`snap 1`] = `1`;\n',
    ...js(
      'read',
      `expect(${fs}.readFileSync('rates/d' + 'e.txt', 'utf8')).toBe('19'); expect(process.execArgv).toEqual([]);`,
    ),
    ...js('list', `expect(await ${fs}.promises.readdir('cases')).toHaveLength(1);`),
    ...js('probe', `expect(${fs}.existsSync('lo' + 'ck.txt')).toBe(false);`),
    ...js('snap', 'expect(1).toMatchSnapshot();'),
    ...js('start', "require('child_process').execSync('sh main' + '.sh');"),
  });
  expect(await after({ 'rates/de.txt': '20', 'lock.txt': '' })).toBe('red probe read start');
  const snapshot =
    '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`snap 1`] = `2`;\n';
  expect(await after({ 'cases/two.txt': '', '__snapshots__/snap.test.js.snap': snapshot })).toBe(
    'red list probe read snap start',
  );
});

test('a new file that wins an import, a global set-up and an unexplained file all count', async () => {
  const { after } = await recorded({
    ...JEST,
    'jest.config.js': "module.exports = { globalSetup: './prepare.js' };",
    'prepare.js': "module.exports = () => void (process.env.RATE = require('./rate'));",
    'rate.js': 'module.exports = 2;',
    'money/index.js': 'exports.unit = 1;',
    ...js('mail', "expect(process.env.RATE).toBe('2');"),
    ...js('tax', "expect(require('./money').unit).toBe(1);"),
  });
  expect(await after({ 'schema.sql': '' })).toBe('green mail tax');
  expect(await after({ 'money.js': '' })).toBe('red tax');
  expect(await after({ 'rate.js': 'module.exports = 3;' })).toBe('red mail tax');
});

test('a function that is only turned into text counts, and so does a file that the command builds', async () => {
  const { after } = await recorded({
    'package.json': {
      scripts: { pretest: 'mkdir -p dist && cp built.js dist/', test: 'jest' },
      devDependencies: { jest: '30' },
    },
    'built.js': 'exports.unit = 1;',
    'shop.js': shop(),
    ...js('text', "expect(eval(`${require('./shop').gross}`)(1)).toBe(2);"),
    ...js('mail', "require('./shop').greet();"),
    ...js('built', "expect(require('./dist/built').unit).toBe(1);"),
  });
  expect(await after({ 'shop.js': shop('n + n') })).toBe('green text');
  expect(await after({ 'built.js': 'exports.unit = 2;' })).toBe('red built mail text');
});

test.each([
  ['babel-jest', {}],
  ['no transformer', { transform: {} }],
])('with %s, recording changes neither a stack nor the text of a function', async (_, jest) => {
  const show = `const { deep, strict } = require('./shop');
  const stack = deep(1)().stack.split('\\n').slice(1, 3).join();
  const own = require('vm').runInNewContext('(' + deep + ')(1)().message', {}, { filename: require.resolve('./mine') });
  require('fs').appendFileSync(process.env.RAN, Buffer.from([stack, deep, strict, strict(), own].join()).toString('hex'));`;
  const { root, env, first } = await recorded({
    'package.json': { ...JEST['package.json'], jest },
    'mine.js': '',
    'shop.js': `const fail = (n) => ({ error: [n].map((each) => each) && new Error(n) }).error;
exports.deep = (n) => () => [n].map((each) => each) && (typeof fail === 'function' ? fail : Error)(n);
exports.strict = function () { 'use strict'; return (0, function () { return typeof this; })(); };`,
    ...js('show', show),
  });
  const plain = { ...env, RAN: join(scratchFolder(), 'ran') };
  execFileSync(join(root, 'node_modules/.bin/jest'), {
    cwd: root,
    env: { ...process.env, ...plain },
    stdio: 'pipe',
  });
  const expected = readFileSync(plain.RAN, 'utf8').split(' ');
  expect(Buffer.from(expected[1]!, 'hex').toString()).toContain('shop.js:2:');
  expect(first.ran).toEqual(expected.sort());
});

test('a full run that fails in a file which would be skipped says so, and everything runs until it passes', async () => {
  const { root, env, run, ran } = await recorded({
    ...JEST,
    ...SHOP,
    ...js('flag', 'expect(process.env.BREAK).toBeFalsy();'),
  });
  const { record } = await action(root, {}, { env: { ...env, BREAK: '1' } });
  expect(record.risks).toContainEqual(
    expect.stringContaining('flag.test.js failed, although a pull request would have skipped it'),
  );
  expect(ran()).toContain('tax');

  expect((await run()).ran).toEqual(['flag', 'mail', 'tax']);
  writeFiles(root, { 'shop.js': shop('n + n') });
  expect((await run()).ran).toEqual(['tax']);
});

test('Jest runs a changed test file before a larger one', async () => {
  const manifest = { ...JEST['package.json'], scripts: { test: 'jest -i --no-cache' } };
  const place = await recorded({
    'package.json': manifest,
    ...js('large', '//'.repeat(100)),
    ...js('small'),
  });
  expect(await orderAfter(place, { 'schema.sql': '', ...js('small', '//') })).toBe('small large');
});

test('Jest judges its threshold with the coverage of the skipped files', () => carriesCoverage(true));

test('of the files for GitHub, only a workflow that may have set up this job runs everything', async () => {
  const workflow = (name: string, on = 'push', comment = '') => ({
    [`.github/workflows/${name}.yml`]: `on: ${on}\njobs: {}\n#${comment}\n`,
  });
  const files = { ...workflow('ci'), ...workflow('docs'), ...workflow('called', 'workflow_call') };
  const reads = js('reads', "require('fs').readFileSync('.github/workflows/do' + 'cs.yml');");
  const { root, run } = await recorded({ ...JEST, ...files, ...reads, ...js('tax') });
  const inJob = { GITHUB_ACTIONS: 'true', GITHUB_WORKFLOW_REF: 'o/r/.github/workflows/ci.yml@refs/heads/x' };
  async function ranAfter(change, env: object = inJob) {
    commit(root, change);
    return (await run([], env)).ran.join(' ');
  }
  expect(await ranAfter({ ...workflow('docs', 'push', '1'), '.github/dependabot.yml': '' })).toBe('reads');
  expect(await ranAfter(workflow('ci', 'push', '1'))).toBe('reads tax');
  expect(await ranAfter(workflow('called', 'workflow_call', '1'))).toBe('reads tax');
  expect(await ranAfter({ '.github/actions/prepare/action.yml': '' })).toBe('reads tax');
  expect(await ranAfter(workflow('docs', 'push', '2'), { GITHUB_ACTIONS: 'true' })).toBe('reads tax');
  expect(await ranAfter(workflow('ci', 'push', '2'), {})).toBe('');
});
