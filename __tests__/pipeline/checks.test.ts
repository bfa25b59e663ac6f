// Runs: gofmt
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { action, cli, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, project, writeFiles } from '../support/project.js';

const SHOP = {
  'package.json': { name: 'shop', scripts: { test: 'node --test' } },
  'a.test.js': "require('node:test').it('adds', () => {});",
};
const shop = (config: object, files = {}) => project({ ...SHOP, 'tiergate.yml': config, ...files });
const statuses = ({ steps, left_out }) => [...steps, ...left_out].map(({ id, status }) => `${id} ${status}`);
const TWO = {
  first: { tier: 'lint', run: 'echo a.test.js:1:2: error: no; exit 1' },
  second: { tier: 'lint', run: 'true' },
};

describe('named checks', () => {
  test('run beside the detected steps, with their findings', async () => {
    const projects = { web: { checks: { links: { tier: 'e2e', run: 'test -f page' } } } };
    const { record } = await cliRecord(shop({ checks: TWO, projects }, { 'web/page': '' }));
    expect(statuses(record)).toEqual([
      'unit passed',
      'e2e/links:web passed',
      'lint/first failed',
      'lint/second passed',
    ]);
    expect(record.steps.map(({ check }) => check)).toEqual([null, 'links', 'first', 'second']);
    expect(record.findings).toMatchObject([{ step: 'lint/first', file: 'a.test.js', line: 1 }]);
  });

  test.each([
    ['node --test', ['integration/suite passed'], 1],
    ['node --test a.test.js', ['unit passed', 'integration/suite passed'], 2],
  ])('`%s` takes the place of a detected step only if it does its work', async (run, steps, total) => {
    const { record } = await cliRecord(shop({ checks: { suite: { tier: 'integration', run } } }));
    expect([statuses(record), record.execution_summary.passed]).toEqual([steps, total]);
    expect(record.steps.at(-1)?.results_from).toBe('listener');
  });

  test('the input runs exactly those named, and their records merge', async () => {
    const { outputs, record } = await action(shop({ checks: TWO }), { checks: 'second' });
    expect(statuses(record)).toEqual(['lint/second passed', 'unit not-selected', 'lint/first not-selected']);
    expect([record.verdict, (await cliRecord(project(), ['merge', outputs['results-file']])).code]).toEqual([
      'green',
      0,
    ]);
  });

  test.each([
    [
      { checks: TWO },
      ['--checks', 'secnod'],
      /"secnod" in checks is not a known check. Did you mean "second"/,
    ],
    [{ checks: TWO }, ['--checks', 'second', '--skip', 'lint'], /checks input names second, but/],
    [{}, ['--checks', 'second'], /Declare it under checks/],
    [{ checks: { knip: { run: 'knip' } } }, [], /checks.knip.tier cannot be empty.*Use one of: typecheck/],
    [{ checks: { 'a b': TWO.second } }, [], /Name a check with letters/],
    [{ concurrency: 'many' }, [], /Give auto, or a whole number/],
    [{}, ['--concurrency', '0'], /Give auto, or a whole number/],
    [{}, ['--retries', '-1'], /from 0 to 10/],
  ])('%j with %j halts', async (config, flags, message) => {
    const { code, record } = await cliRecord(shop(config), flags);
    expect([code, record.reasons, record.steps]).toEqual([2, [expect.stringMatching(message)], []]);
  });

  test.each([
    ['removed', { checks: { other: { tier: 'lint', run: 'echo other' } } }, {}, ['The check knip is gone']],
    [
      'renamed',
      { checks: { unused: { tier: 'lint', run: 'echo knip' }, other: { tier: 'lint', run: 'echo other' } } },
      {},
      [],
    ],
    [
      'left as cover for a removed script',
      null,
      { 'package.json': { scripts: { test: 'node --test' } } },
      ['The lint tier is gone'],
    ],
  ])('the guard sees one that is %s', async (_, config, files, titles) => {
    const checks = { knip: { tier: 'lint', run: 'echo knip' }, other: { tier: 'lint', run: 'echo other' } };
    const root = shop({ checks }, { 'package.json': { scripts: { test: 'node --test', lint: 'eslint .' } } });
    commit(root);
    writeFiles(root, { 'tiergate.yml': config ?? { checks }, ...files });
    const { record } = await cliRecord(root, ['plan', '--base', 'HEAD']);
    expect(record.findings.map(({ title }) => title)).toEqual(titles);
  });
});

test('fail-fast starts nothing after a red step, tears it down, and names the rest', async () => {
  const root = project({
    'tiergate.yml': { tiers: { unit: { run: 'false', teardown: 'touch down' }, e2e: 'touch ran' } },
  });
  const { record } = await cliRecord(root, ['--fail-fast']);
  expect(statuses(record)).toEqual(['unit failed', 'e2e not-selected']);
  expect(record.risks).toContain(
    'e2e (`touch ran`) did not run: fail-fast stopped the run after a step failed.',
  );
  expect(['down', 'ran'].map((file) => existsSync(join(root, file)))).toEqual([true, false]);
});

test('an input outranks the config', async () => {
  const root = project({ 'tiergate.yml': { 'fail-fast': true, tiers: { unit: 'false', e2e: 'true' } } });
  expect(statuses((await cliRecord(root, ['--fail-fast', 'false'])).record)).toEqual([
    'unit failed',
    'e2e passed',
  ]);
});

test.each([
  [97, 'green'],
  [98, 'red'],
])('a project is judged on what all its steps cover: a target of %d is %s', async (target, verdict) => {
  const lcov = (file: string, hits: number[]) =>
    `SF:${file}\n${hits.map((hit, at) => `DA:${at + 1},${hit}\n`).join('')}end_of_record\n`;
  const measuring = (name: string) => ({
    tier: 'coverage',
    run: `cp ${name}.txt ${name}.info`,
    reports: `${name}.info`,
  });
  const files = { 'small.txt': lcov('a.js', [1, 0, 0, 0]), 'large.txt': lcov('b.js', Array(96).fill(1)) };
  const { record } = await cliRecord(
    shop({ coverage: { target }, checks: { small: measuring('small'), large: measuring('large') } }, files),
  );
  expect([record.verdict, record.coverage?.percent]).toEqual([verdict, 97]);
});

test('a failure that coverage repeats counts once, though coverage ends first', async () => {
  const unit = 'until [ -e measured ]; do sleep 0.1; done; node --test';
  const config = {
    concurrency: 2,
    tiers: { unit, coverage: { run: 'node --test', teardown: 'touch measured' } },
  };
  const { record } = await cliRecord(
    shop(config, { 'b.test.js': "require('node:test').it('pays', () => { throw 1; });" }),
  );
  expect([
    record.execution_summary.passed,
    record.execution_summary.failed,
    record.test_results.length,
  ]).toEqual([1, 1, 2]);
});

describe('a check that was moved from CI', () => {
  const detected = async (root: string) => JSON.parse((await cli(root, ['detect', '--json'])).stdout);
  const check = (run: string, tier = 'lint') => ({ checks: { moved: { tier, run } } });

  test.each([
    ['. ./env.sh\nspell-it', 'passed'],
    ['eval "$(cat env.sh)"; spell-it', 'passed'],
    ['HOME=$PWD; ~/bin/spell-it', 'passed'],
    ['python3 -m json.tool package.json', 'passed'],
    ['python3 -m spelling', 'passed'],
    ['echo hello; spell-it', 'blocked'],
  ])('`%s` is blocked only if its program cannot arrive', async (run, status) => {
    const files = { 'env.sh': 'PATH=$PWD/bin:$PATH', 'bin/spell-it': '#!/bin/sh\ntrue', 'spelling.py': '' };
    const { record } = await cliRecord(shop(check(run), files), ['--checks', 'moved']);
    expect(statuses(record)).toContain(`lint/moved ${status}`);
  });

  test.each([
    ['npx publint', false],
    ['npx -y -p publint@0.3 -- publint', false],
    ['npm exec --yes -- publint', false],
    ['npx --no-install publint', true],
  ])('`%s` lacks its program only if it may not download it', async (run, lacks) => {
    const { stdout } = await cli(shop(check(run)), ['detect']);
    expect([stdout.includes(run), stdout.includes('is not on PATH')]).toEqual([true, lacks]);
  });

  test('does a part of a script that nothing else runs', async () => {
    const scripts = { test: 'node --test && npm audit' };
    const notRun = async (config) =>
      JSON.stringify(await detected(shop(config, { 'package.json': { scripts } })));
    expect(await notRun({ version: 1 })).toContain('also runs `npm audit`');
    expect(await notRun(check('npm audit'))).not.toContain('also runs `npm audit`');
  });

  test.each([
    ['go test -v -race ./...', ['unit/moved']],
    ['go test -short ./...', ['unit', 'unit/moved']],
  ])('`%s` replaces `go test ./...` only if it does all its work', async (run, ids) => {
    const files = { 'go.mod': 'module shop\n', 'a_test.go': 'package shop\nfunc TestA(t *testing.T) {}' };
    const { steps } = await detected(project({ ...files, 'tiergate.yml': check(run, 'unit') }));
    expect(steps.map(({ id }) => id)).toEqual(ids);
  });
});

describeWith(['gofmt'], 'gofmt', () => {
  test('the files that it lists are findings', async () => {
    const root = project({
      'shop.go': 'package shop\nfunc  Total( ) {}\n',
      'tiergate.yml': { tiers: { lint: 'gofmt -l .' } },
    });
    expect((await cliRecord(root, ['--tiers', 'lint'])).record.findings).toMatchObject([{ file: 'shop.go' }]);
  });
});

describeWith(['pytest'], 'a nested pytest.ini with no manifest', () => {
  test('runs once', async () => {
    const root = project({ 'api/pytest.ini': '[pytest]\n', 'api/tests/test_a.py': 'def test_a(): pass\n' });
    expect(statuses((await cliRecord(root)).record)).toEqual(['unit:api passed']);
  });
});

test('the files of installed packages are no part of the coverage', async () => {
  const profile = 'mode: set\nx.test/x/x.go:1.1,2.2 3 1\nx.test/x/node_modules/flatted/f.go:1.1,2.2 9 0\n';
  const { record } = await cliRecord(project({ 'c.out': profile }), ['report', 'c.out']);
  expect(record.coverage).toMatchObject({ covered: 3, total: 3 });
});
