import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { format } from 'prettier';
import { parse } from 'yaml';
import { cli, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, type Files, project } from '../support/project.js';

const CI = '.github/workflows/ci.yml';
const WORKFLOW = `name: CI # the required one
on: [push, pull_request]

jobs:
  test:
    name: Tests on \${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix: { node: [22, 24], suite: [unit] }
    steps:
      - uses: actions/checkout@v5
      - run: npm ci

      # Spelling comes first.
      - name: Spelling
        run: ./spell --strict
      - run: npm test -- \${{ matrix.suite }}
        env:
          MODE: test
      - run: mkdir out
      - name: Size
        run: ./size
        timeout-minutes: 2
      - name: Check the version
        id: version
        run: ./check-version >> "$GITHUB_OUTPUT"
      - run: ./check.ps1
        shell: pwsh
`;

async function migrated(files: Files = {}, args = ['--write']) {
  const root = project({ 'package.json': { scripts: { test: 'node --test' } }, [CI]: WORKFLOW, ...files });
  const result = await cli(root, ['migrate', '--action', 'acme/tiergate@v1', ...args]);
  return { ...result, root, read: (path: string) => readFileSync(join(root, path), 'utf8') };
}

test('without --write it prints a diff and changes nothing', async () => {
  const { code, stdout, root, read } = await migrated({}, []);

  expect(code).toBe(0);
  expect(stdout).toMatch(/^- +run: \.\/spell --strict$[^]*^\+ +uses: acme\/tiergate@v1$/m);
  expect(read(CI)).toBe(WORKFLOW);
  expect(existsSync(join(root, 'tiergate.yml'))).toBe(false);
});

test('checks move verbatim with their time limits, in order around a preparation', async () => {
  const { read, stdout } = await migrated();

  expect(parse(read('tiergate.yml')).checks).toEqual({
    spelling: { tier: 'lint', run: './spell --strict', timeout: '30m' },
    test: { tier: 'unit', run: 'npm test -- ${MATRIX_SUITE}', env: { MODE: 'test' }, timeout: '30m' },
    size: { tier: 'lint', run: './size', timeout: '2m' },
  });
  const { test: job } = parse(read(CI)).jobs;
  expect(job.steps.slice(2, 5)).toMatchObject([
    { with: { checks: 'spelling, test' }, env: { MATRIX_SUITE: '${{ matrix.suite }}' } },
    { run: 'mkdir out' },
    { with: { checks: 'size' } },
  ]);
  expect(job.permissions).toEqual({ contents: 'read', checks: 'write', 'pull-requests': 'read' });
  expect(stdout).toMatch(/check-version.*it writes outputs[^]*check\.ps1.*it needs the shell pwsh/);
});

test('every line that is not a moved step stays, comments too', async () => {
  const after = (await migrated()).read(CI).split('\n');
  const lost = WORKFLOW.split('\n').filter((line) => !after.includes(line));

  expect(lost.join('\n')).toBe(`      - name: Spelling
        run: ./spell --strict
      - run: npm test -- \${{ matrix.suite }}
          MODE: test
        run: ./size
        timeout-minutes: 2`);
});

const jobWith = (...runs: string[]) =>
  `on: pull_request
jobs:
    test:
        runs-on: ubuntu-latest
        steps:
            - uses: actions/checkout@v5
${runs.map((run) => `            - run: ${run}\n`).join('')}`;

test("new text has the workflow's indentation", async () => {
  const { read } = await migrated({ [CI]: jobWith('npm test') });

  for (const file of [CI, 'tiergate.yml'])
    expect(read(file)).toBe(await format(read(file), { parser: 'yaml', tabWidth: 4 }));
});

test('a step for many checks has a short name', async () => {
  const { read } = await migrated({ [CI]: jobWith('npm test', './lint-a', './lint-b', './lint-c') });

  expect(parse(read(CI)).jobs.test.steps[1].name).toBe('test and 3 more');
});

test.each([
  ["format('py{0}', matrix.python)", false],
  ["format('{0}; ./more', matrix.python)", true],
])('a command with %s stays only if that makes shell syntax', async (expression, stays) => {
  const { stdout } = await migrated({ [CI]: jobWith(`tox run -e \${{ matrix.tox || ${expression} }}`) });

  expect(stdout.includes('an expression puts shell syntax')).toBe(stays);
});

test.each([
  ['a Node job', WORKFLOW],
  ['a build for the tests', jobWith('cargo build --features tls', 'cargo test --features tls')],
])('a second run changes nothing: %s', async (_, workflow) => {
  const { root, read } = await migrated({ [CI]: workflow, 'Cargo.toml': '[package]\nname = "shop"' });
  const first = [read(CI), read('tiergate.yml')];

  expect((await cli(root, ['migrate', '--write'])).stdout).toContain('There is no step to move.');
  expect([read(CI), read('tiergate.yml')]).toEqual(first);
});

test('a byte-order mark and CRLF are kept', async () => {
  const asSaved = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const [clean, saved] = await Promise.all([migrated(), migrated({ [CI]: asSaved(WORKFLOW) })]);

  expect(saved.read(CI)).toBe(asSaved(clean.read(CI)));
  expect(saved.read('tiergate.yml')).toBe(clean.read('tiergate.yml'));
});

test('a config keeps what it has, and a taken name is not used again', async () => {
  const config = '# ours\nversion: 1\nchecks:\n  size: { tier: lint, run: du } # kept\n';
  const { read } = await migrated({ 'tiergate.yml': config });

  expect(read('tiergate.yml').startsWith(config)).toBe(true);
  expect(Object.keys(parse(read('tiergate.yml')).checks)).toEqual(['size', 'spelling', 'test', 'test-size']);
});

test('a workflow that does not parse is named and untouched', async () => {
  const broken = 'on: [push\njobs:';
  const { stdout, read } = await migrated({ '.github/workflows/old.yml': broken });

  expect(stdout).toContain('.github/workflows/old.yml is left as it is');
  expect(read('.github/workflows/old.yml')).toBe(broken);
  expect(read(CI)).toContain('acme/tiergate@v1');
});

test('a check that the catalog lacks still fails the run', async () => {
  const { root } = await migrated({ spell: '#!/bin/sh\nexit 3' });
  const { record } = await cliRecord(root, ['--checks', 'spelling']);

  expect(record).toMatchObject({ verdict: 'red', steps: [{ check: 'spelling', exit_code: 3 }] });
});

describeWith(['actionlint'], 'actionlint', () => {
  test('finds nothing in the migrated workflow', async () => {
    const { root } = await migrated();
    commit(root);
    expect(spawnSync('actionlint', { cwd: root, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  });
});
