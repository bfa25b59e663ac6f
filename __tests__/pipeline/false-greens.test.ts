import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cli, cliRecord } from '../support/bundle.js';
import { commit, type Files, git, project, scratchFolder, writeFiles } from '../support/project.js';

const passing = (body = '') => `require('node:test')('a', () => { ${body} });\n`;

function shop(files: Files) {
  const root = project(
    { 'package.json': { scripts: { test: 'node --test' } }, 'a.test.js': passing(), ...files },
    { modules: true },
  );
  commit(root);
  return root;
}

const statusesOf = ({ steps }) => steps.map(({ id, status }) => `${id} ${status}`);

describe('one step stands in for another only if it does the same', () => {
  const suite = { 'a.test.js': "it('a', () => {});", 'schema.js': 'process.exit(1);' };

  test.each<[string, Files]>([
    [
      'a declared check',
      {
        'check.sh': '#!/bin/sh\nset -e\nnode schema.js\nnpx jest\n',
        'package.json': { scripts: { coverage: 'jest --coverage' } },
        'tiergate.yml': 'checks:\n  suite: { tier: unit, run: ./check.sh }\n',
      },
    ],
    [
      'a script',
      { 'package.json': { scripts: { test: 'node schema.js && jest', coverage: 'jest --coverage' } } },
    ],
  ])('%s that does more than coverage does still runs', async (_, files) => {
    const { record } = await cliRecord(shop({ ...suite, ...files }));
    expect(record.steps.find(({ tier }) => tier === 'unit')).toMatchObject({ status: 'failed' });
  });

  test('a check with other variables does not replace the plain run', async () => {
    const root = shop({
      'a.test.js': passing("require('assert').ok(process.env.SITE);"),
      'tiergate.yml': 'checks:\n  tokyo: { tier: unit, run: npm test, env: { SITE: tokyo } }\n',
    });
    expect(statusesOf((await cliRecord(root)).record)).toEqual(['unit failed', 'unit/tokyo passed']);
  });
});

describe('tracked files that the run changes', () => {
  const linted = {
    'eslint.config.js': "module.exports = [{ rules: { 'no-var': 'error' } }];",
    'price.js': 'exports.f = () => { var a = 1; return a; };\n',
    'no-var.js': "process.exit(+require('fs').readFileSync('price.js', 'utf8').includes('var '));",
  };
  const repair = "node -e \"fs.writeFileSync('price.js', 'exports.f = 1;')\"";

  test.each(['npx eslint price.js', 'node no-var.js'])(
    '%s judges what a build has repaired',
    async (lint) => {
      const root = shop({ ...linted, 'tiergate.yml': { build: repair, tiers: { lint } } });
      const { record } = await cliRecord(root);
      expect(statusesOf(record)).toEqual(['unit passed', 'lint failed']);
      expect(record.risks).toContainEqual(expect.stringContaining('changed tracked files: price.js'));
      expect(readFileSync(join(root, 'price.js'), 'utf8')).toBe('exports.f = 1;');
    },
  );

  test('a check that looks for a rewrite still sees it', async () => {
    const root = shop({
      ...linted,
      'tiergate.yml': { build: repair, tiers: { lint: 'git diff --exit-code' } },
    });
    expect(statusesOf((await cliRecord(root)).record)).toContain('lint failed');
  });

  test('a linter that passes by fixing is red', async () => {
    const root = shop({ ...linted, 'tiergate.yml': { tiers: { lint: 'npx eslint --fix price.js' } } });
    expect((await cliRecord(root)).record.reasons).toEqual([
      expect.stringContaining('changed tracked files: price.js'),
    ]);
  });
});

test('checks keep their order under concurrency', async () => {
  const checks = {
    fresh: { tier: 'lint', run: 'git diff --exit-code' },
    generate: { tier: 'lint', run: 'sleep 0.5; echo 2 > api.json' },
  };
  const root = shop({ 'api.json': '1\n', 'tiergate.yml': { concurrency: 2, checks } });
  const { record } = await cliRecord(root, ['--checks', 'generate,fresh']);
  expect(statusesOf(record)).toContain('lint/fresh failed');
});

test('tsc on a config that only refers to others is no pass', async () => {
  const root = shop({
    'package.json': { scripts: { typecheck: 'tsc --noEmit' } },
    'tsconfig.json': { files: [], references: [{ path: './app' }] },
    'app/tsconfig.json': {},
    'app/a.ts': 'export const a: string = 1;',
  });
  const { record } = await cliRecord(root, ['--tiers', 'typecheck']);
  expect(statusesOf(record)).toEqual(['typecheck partial']);
  expect(record.risks).toContainEqual(expect.stringContaining('checked no file'));
});

test("a reused folder keeps no export of an earlier run, and keeps a tool's own report", async () => {
  const [root, folder] = [shop({ 'tiergate.yml': 'export: [html, ctrf]\n' }), scratchFolder()];
  const present = () =>
    ['report.html', 'ctrf.json', 'junit.xml'].filter((name) => existsSync(join(folder, name)));
  writeFiles(folder, { 'junit.xml': '<testsuites name="tiergate"/>' });
  await cli(root, ['--output-directory', folder]);
  expect(present()).toHaveLength(3);
  writeFiles(root, { 'tiergate.yml': 'covrage: 1\n' });
  await cli(root, ['--output-directory', folder]);
  expect(present()).toEqual(['junit.xml']);
});

test("a step's variables can use the run's id", async () => {
  const root = shop({
    'a.test.js': passing("require('assert').equal(process.env.DB, 'db/' + process.env.TIERGATE_RUN_ID);"),
    'tiergate.yml': { tiers: { unit: { env: { DB: 'db/${TIERGATE_RUN_ID}' } } } },
  });
  expect((await cliRecord(root)).record.verdict).toBe('green');
});

test('a process that may not read the listener runs without it', async () => {
  const flag = process.allowedNodeEnvironmentFlags.has('--permission')
    ? 'permission'
    : 'experimental-permission';
  const command = `"${process.execPath}" --${flag} -e 0 && node --test`;
  const { record } = await cliRecord(shop({}), ['--command', command]);
  expect([record.verdict, record.execution_summary.passed]).toEqual(['green', 1]);
  expect(record.notes).toContainEqual(expect.stringContaining('ran again without it'));
});

test('changed code that no test loads is uncovered, unless it is excluded or holds only types', async () => {
  const root = shop({
    'package.json': {
      scripts: { test: 'jest --coverage' },
      jest: { coveragePathIgnorePatterns: ['/generated/'] },
    },
    'tiergate.yml': 'coverage: { changed-lines: 90 }\n',
    'src/cart/cart.js': 'exports.total = 1;\n',
    'a.test.js': "it('a', () => void require('./src/cart/cart'));",
  });
  const base = git(root, 'rev-parse', 'HEAD');
  commit(root, {
    'src/pay/pay.js': 'exports.pay = () => {\n  return 1;\n};\n',
    'src/generated/api.js': 'exports.api = 1;\n',
    'src/receipt.ts':
      "import type { A } from './a';\nexport interface R {\n  a: A;\n}\nexport type S =\n  | 1\n  | 2;\n",
    'scripts/release.js': 'release();\n',
  });
  const { record } = await cliRecord(root, ['--base', base]);
  expect(record.coverage?.changed_lines).toMatchObject({ covered: 0, total: 2 });
  expect(record.reasons).toEqual([expect.stringMatching(/No test loads src\/pay\/pay\.js\.$/)]);
});

test.each([
  ['retry { maxRetries = 2 }', 'green'],
  ['ignoreFailures = true', 'red'],
])('with `%s` in a Gradle build, a name that fails and then passes is %s', async (setting, verdict) => {
  const cases = ['<failure/>', ''].map((body) => `<testcase classname="A" name="[1] a">${body}</testcase>`);
  const root = project({
    'build.gradle': `plugins { id 'java' }\ntest { ${setting} }\n`,
    'attempts.xml': `<testsuite name="A">${cases.join('')}</testsuite>`,
    gradlew:
      '#!/bin/sh\nmkdir -p build/test-results/test\ncp attempts.xml build/test-results/test/TEST-A.xml\n',
  });
  const { record } = await cliRecord(root, ['--command', './gradlew test']);
  expect([record.verdict, record.execution_summary.passed]).toEqual([verdict, 1]);
});
