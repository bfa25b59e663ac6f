import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { manifest } from '../detect/detected.js';
import { cli, cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { type Files, project } from '../support/project.js';

const WORKFLOW = '.github/workflows/tiergate.yml';
const PASSING = "require('node:test')('adds', () => {});";
const POLYGLOT = {
  'package.json': manifest(
    { test: 'vitest run --coverage', e2e: 'playwright test', mutation: 'stryker run' },
    'vitest @vitest/coverage-v8',
  ),
  'pnpm-lock.yaml': '',
  'api/go.mod': 'module example.test/api\n\ngo 1.22\n',
  'api/a_test.go': 'package api',
};

const OLD_CI = '.github/workflows/ci.yml';
const GO_MODULE = { 'go.mod': 'module example.test/a\n\ngo 1.22\n', 'a_test.go': 'package a' };
const PYTEST = { 'pytest.ini': '', 'test_a.py': '' };

function oldCi(...steps: (string | object)[]): Files {
  const written = steps.map((step) => (typeof step === 'string' ? { run: step } : step));
  return { [OLD_CI]: { on: 'pull_request', jobs: { test: { 'runs-on': 'ubuntu-latest', steps: written } } } };
}

async function init(files: Files) {
  const root = project(files);
  const { stdout } = await cli(root, ['init']);
  const read = (path: string) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');
  return { root, stdout, workflow: read(WORKFLOW), config: parse(read('tiergate.yml')) };
}

describe('what only the old CI knew', () => {
  test('its build still runs once that CI is deleted', async () => {
    const { root, stdout } = await init({
      ...oldCi('npm run build', 'npm test'),
      'package.json': manifest({ build: 'node build.js', test: 'node --test a.test.js' }),
      'build.js': "require('fs').writeFileSync('out.js', '')",
      'a.test.js': "require('node:test')('built', () => { require('./out.js'); });",
    });
    expect(stdout).toContain('`tiergate migrate`');
    rmSync(join(root, OLD_CI));
    expect((await cliRecord(root, ['--install'])).record.verdict).toBe('green');
  });

  test('its flags and packages go into the config', async () => {
    const { config } = await init({
      ...PYTEST,
      ...oldCi('pip install pytest freezegun', 'pytest -m "not slow"'),
    });
    expect(config.tiers.unit).toContain('not slow');
    expect(config.build).toMatch(/pip install .*freezegun/);
  });

  test('its checkout and system packages go into the workflow', async () => {
    const checkout = { uses: 'actions/checkout@v4', with: { submodules: true } };
    const apt = 'sudo apt-get install -y libpq-dev clang-11';
    const { workflow } = await init({ ...GO_MODULE, ...oldCi(checkout, apt, 'go test ./...') });
    expect(parse(workflow).jobs.test.steps.slice(0, 2)).toMatchObject([
      { with: { submodules: 'true' } },
      { run: 'sudo apt-get update && sudo apt-get install -y libpq-dev' },
    ]);
  });
});

describe('the set-up steps', () => {
  const golangci = 'GOTOOLCHAIN=auto go install github.com/golangci/golangci-lint';
  const node = { 'package.json': manifest({ test: 'node --test' }), 'a.test.js': PASSING };
  const versions = (...all: string[]) =>
    oldCi(...all.map((version) => ({ uses: 'actions/setup-node@v4', with: { 'node-version': version } })));

  test.each<[string, Files]>([
    [`${golangci}/cmd/golangci-lint@latest`, { ...GO_MODULE, '.golangci.yml': 'linters: {}' }],
    [
      `${golangci}/v2/cmd/golangci-lint@v2.1.6`,
      { ...GO_MODULE, '.golangci.yml': 'version: "2"', '.tool-versions': 'golangci-lint 2.1.6' },
    ],
    [
      'python-version-file: pyproject.toml',
      { ...PYTEST, 'pyproject.toml': '[project]\nname = "a"\nrequires-python = "<3.14"' },
    ],
    ['package-manager-cache: false', node],
    ['node-version-file: .nvmrc', { ...node, ...versions('22'), '.nvmrc': '20' }],
    ['node-version: "22"', { ...node, ...versions('8', '22', 'latest') }],
    [
      'toolchain: 1.80.0',
      {
        'Cargo.toml': '[package]\nname = "a"\n',
        'tests/a.rs': '#[test]',
        'rust-toolchain.toml': '[toolchain]\nchannel = "1.80.0"\n',
      },
    ],
    ['tool: just', { ...GO_MODULE, justfile: 'test:\n  go test -race ./...\n', ...oldCi('just test') }],
  ])('have %s', async (expected, files) => {
    expect((await init(files)).workflow).toContain(expected);
  });

  test('leave out a step whose program they cannot install', async () => {
    const { workflow } = await init({
      ...GO_MODULE,
      Makefile: 'lint:\n\thouse-style && go vet ./...\n',
      ...oldCi('go test ./...', 'make lint'),
    });
    expect(workflow).toMatch(/^# lint .* is left out: it needs house-style/m);
    expect(parse(workflow).jobs.test.steps.at(-1).with.tiers).toBe('unit');
  });
});

describe('init', () => {
  test('writes the set-up steps and the found tiers, and sets no coverage target unasked', async () => {
    const root = project(POLYGLOT);
    expect(await cli(root, ['init'])).toMatchObject({
      code: 0,
      stdout: `Wrote ${WORKFLOW}.\nIn the workflow, replace OWNER with the account that hosts Tiergate.\n`,
    });
    const text = readFileSync(join(root, WORKFLOW), 'utf8');
    const { steps } = parse(text).jobs.test;
    expect(steps.map(({ uses, run }: Record<string, string>) => uses?.split('@')[0] ?? run)).toEqual([
      'actions/checkout',
      'actions/setup-node',
      'actions/setup-go',
      'actions/cache',
      'npm install --global pnpm@10',
      'pnpm install --frozen-lockfile',
      'pnpm exec playwright install --with-deps',
      'OWNER/tiergate',
    ]);
    expect(steps.at(-1).with).toEqual({
      affected: true,
      install: true,
      tiers: 'unit, e2e, coverage',
      'coverage-target': 0,
      concurrency: 'auto',
    });
    expect(parse(text).permissions['pull-requests']).toBe('read');
    expect(existsSync(join(root, 'tiergate.yml'))).toBe(false);
    expect(text).toContain('# mutation was found too, but is slow.');
  });

  test.each([
    ['1.6', '8'],
    ['1.8', '8'],
    ['11', '11'],
    ['14', '17'],
    ['21.0.2', '21.0.2'],
  ])('sets Java %s up as a version that its distribution has: %s', async (version, expected) => {
    const steps = [{ uses: 'actions/setup-java@v1', with: { 'java-version': version } }, { run: 'mvn test' }];
    const root = project({
      'pom.xml': '<project><artifactId>shop</artifactId></project>',
      'src/test/java/CartTest.java': '',
      '.github/workflows/ci.yml': JSON.stringify({ on: 'push', jobs: { test: { steps } } }),
    });
    await cli(root, ['init']);
    const written = parse(readFileSync(join(root, WORKFLOW), 'utf8')).jobs.test.steps[1];
    expect(written.with).toEqual({ distribution: 'temurin', 'java-version': expected });
  });

  test('pins a plan that runs as the detected one did', async () => {
    const scripts = manifest({ test: 'node --test a.test.js' });
    const root = project({
      'package.json': scripts,
      'a.test.js': PASSING,
      'web/package.json': scripts,
      'web/a.test.js': PASSING,
    });
    await cli(root, ['init', '--pin']);
    expect(parse(readFileSync(join(root, 'tiergate.yml'), 'utf8'))).toMatchObject({
      detect: false,
      projects: { web: {} },
    });
    const { record } = await cliRecord(root);
    expect([record.verdict, record.execution_summary.passed]).toEqual(['green', 2]);
  });

  test('overwrites nothing, and hides no config that is kept elsewhere', async () => {
    const root = project({ ...POLYGLOT, [WORKFLOW]: '# mine\n', '.github/tiergate.yml': 'version: 1\n' });
    const { stdout } = await cli(root, ['init', '--pin']);
    expect(stdout.match(/^Left /gm)).toHaveLength(2);
    expect(readFileSync(join(root, WORKFLOW), 'utf8')).toBe('# mine\n');
    expect(existsSync(join(root, 'tiergate.yml'))).toBe(false);
  });

  test('writes nothing where it finds no tests', async () => {
    const root = project({ 'README.md': '' });
    expect(await cli(root, ['init'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('how to run tests'),
    });
    expect(existsSync(join(root, '.github'))).toBe(false);
  });
});

describeWith(['actionlint'], 'the workflow of init', () => {
  test('passes actionlint', async () => {
    const root = project({
      ...POLYGLOT,
      'cli/Cargo.toml': '[package]\nname = "a"\n',
      'cli/tests/a.rs': '#[test]',
      'ml/pytest.ini': '',
      'ml/test_a.py': '',
    });
    await cli(root, ['init']);
    expect(execFileSync('actionlint', [WORKFLOW], { cwd: root, encoding: 'utf8' })).toBe('');
  });
});
