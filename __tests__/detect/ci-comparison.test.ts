import { describe, expect, test } from '@jest/globals';
import { commandText } from '../../src/model/command.js';
import type { Files } from '../support/project.js';
import { manifest, planned, workflow } from './detected.js';

const NODE = { 'package.json': manifest({ test: 'jest' }, 'jest'), 'a.test.js': '' };
const CHECKOUT = { uses: 'actions/checkout@v5' };

function account(files: Files) {
  return planned(files).ci.map(({ status, command }) => `${status} ${command}`);
}

describe('the account of CI', () => {
  test('gives every step of a gating job a status, and takes the unknown for a check', () => {
    const steps = [
      CHECKOUT,
      'npm i -g corepack && corepack enable',
      'npm ci',
      'npm test',
      './scripts/size-limit.sh',
      { uses: 'crate-ci/typos@v1' },
      'git diff --exit-code',
      { name: 'Upload coverage', uses: 'codecov/codecov-action@v5' },
    ];
    expect(account({ ...NODE, ...workflow(steps) })).toEqual([
      'set-up actions/checkout',
      'set-up npm i -g corepack && corepack enable',
      'set-up npm ci',
      'covered npm test',
      'not-run ./scripts/size-limit.sh',
      'not-run crate-ci/typos',
      'not-run git diff --exit-code',
      'set-up codecov/codecov-action',
    ]);
  });

  test('leaves out what a pull request need not pass', () => {
    const jobs = {
      test: { steps: [{ run: 'npm test' }, { run: './advice', 'continue-on-error': true }] },
      release: { if: "github.event_name == 'push'", steps: [{ run: './smoke' }] },
    };
    const files = {
      '.github/workflows/ci.yml': { on: { push: { branches: ['main'] }, pull_request: null }, jobs },
      '.github/workflows/night.yml': { on: 'schedule', jobs: { fuzz: { steps: [{ run: './fuzz' }] } } },
    };
    expect(account({ ...NODE, ...files })).toEqual(['covered npm test']);
  });

  test('follows local composite actions and reusable workflows', () => {
    const files = {
      '.github/workflows/ci.yml': {
        on: 'pull_request',
        jobs: { all: { uses: './.github/workflows/all.yml' } },
      },
      '.github/workflows/all.yml': { on: 'workflow_call', jobs: { one: { steps: [{ uses: './verify' }] } } },
      'verify/action.yml': { runs: { using: 'composite', steps: [{ run: './api-compat', shell: 'bash' }] } },
    };
    expect(account({ ...NODE, ...files })).toContain('not-run ./api-compat');
  });

  test('says what CI does first', () => {
    const job = { services: { db: { image: 'postgres:17' } } };
    const { ci } = planned(
      { ...NODE, ...workflow([CHECKOUT, 'npm ci', 'mkdir data', 'npm test'], job) },
      {
        machine: { exists: (path) => path !== 'data' && !path.endsWith('.pnp.cjs') },
      },
    );
    expect(ci.at(-1)).toMatchObject({
      status: 'differs',
      step: 'unit',
      first: ['mkdir data'],
      services: ['postgres'],
    });
  });

  test('counts each hook of pre-commit', () => {
    const hooks = [{ id: 'check-yaml' }, { id: 'by-hand', stages: ['manual'] }, { id: 'zizmor' }];
    const files = { '.pre-commit-config.yaml': { repos: [{ repo: 'x', hooks }] } };
    expect(account({ ...NODE, ...files, ...workflow([{ uses: 'pre-commit/action@v3' }]) })).toEqual([
      'not-run pre-commit run check-yaml',
      'not-run pre-commit run zizmor',
    ]);
  });

  test('names each value that a matrix hands to a task', () => {
    const job = {
      strategy: { matrix: { tags: ['', '-race'], go: ['1.25'] } },
      env: { TAGS: '${{ matrix.tags }}', UNUSED: '${{ matrix.go }}' },
    };
    const files = { 'go.mod': 'module m', 'a_test.go': '', Makefile: 'test:\n\tgo test $(TAGS) ./...' };
    expect(account({ ...files, ...workflow(['make test'], job) })).toEqual([
      'covered make test',
      'not-run TAGS=-race make test',
    ]);
  });

  test('a script that tests is a check, though it calls a program that can publish', () => {
    const files = { 'e2e.sh': '#!/bin/sh\ngh attestation verify x\n./compare' };
    const steps = [
      CHECKOUT,
      { name: 'Integration tests', run: './e2e.sh' },
      { name: 'Release', run: 'gh release create' },
    ];
    expect(account({ ...NODE, ...files, ...workflow(steps) }).slice(1)).toEqual([
      'not-run ./e2e.sh',
      'set-up gh release create',
    ]);
  });

  test('a build of another configuration is a check, even before the tests', () => {
    const files = {
      'Cargo.toml': '[package]\nname = "a"\n[features]\nx = []\n',
      'src/lib.rs': '#[test] fn t() {}',
    };
    const steps = [CHECKOUT, 'cargo build', 'cargo build --no-default-features', 'cargo test'];
    expect(account({ ...files, ...workflow(steps) }).slice(1, 3)).toEqual([
      'set-up cargo build',
      'not-run cargo build --no-default-features',
    ]);
  });

  describe('with tox', () => {
    const files = {
      'pyproject.toml': '[project]\nname = "a"\n',
      'tests/test_a.py': 'def test_a(): pass\n',
      'tox.ini':
        '[tox]\nenvlist = py312, manifest\n[testenv]\ndeps = pytest-cov\ncommands = pytest --cov --basetemp {envtmpdir}\n[testenv:manifest]\ncommands = check-manifest\n',
      Makefile: 'test:\n\tpytest\ncoverage:\n\tcoverage run -m pytest\n\tcoverage report\n',
      ...workflow([CHECKOUT, 'tox']),
    };

    test('a bare `tox` is not covered by its tests alone', () => {
      expect(planned(files).ci[1]).toMatchObject({ detail: expect.stringContaining('check-manifest') });
    });

    test("CI's way to measure coverage outranks a task that CI does not run", () => {
      const { steps } = planned(files, {
        machine: { exists: () => false, which: (name) => (name === 'pytest' ? null : name) },
      }).plan;
      expect(
        steps.filter(({ tier }) => tier === 'coverage').map(({ command }) => commandText(command)),
      ).toEqual(['tox -e py']);
      expect(planned(files).plan.steps.map(({ command }) => commandText(command))).not.toContain(
        'make coverage',
      );
    });
  });

  test("Gradle's `check` lists the plugins that may add checks to it", () => {
    const files = {
      'build.gradle': "plugins {\n id 'java'\n id 'maven-publish'\n id 'me.champeau.gradle.japicmp'\n}",
      'src/test/java/ATest.java': 'class ATest { @Test void a() {} }',
    };
    expect(planned({ ...files, ...workflow(['gradle check']) }).ci[0]?.tools).toEqual([
      'gradle',
      'me.champeau.gradle.japicmp',
    ]);
  });
});

describe('a checker that CI calls twice', () => {
  const PYTHON = { 'pyproject.toml': '[project]\nname = "a"\ndependencies = ["mypy"]', 'a.py': '' };
  const commands = (files: Files) =>
    planned({ ...PYTHON, ...files }).plan.steps.map(({ command }) => commandText(command));

  test('in one job runs twice', () => {
    expect(commands(workflow(['mypy examples', 'mypy a.py']))).toEqual([
      expect.stringMatching(/mypy examples$/),
      expect.stringMatching(/mypy a.py$/),
    ]);
  });

  test('in another job is named, since it may need what that job sets up', () => {
    const jobs = { one: { steps: [{ run: 'mypy a.py' }] }, two: { steps: [{ run: 'mypy gpu' }] } };
    const files = { '.github/workflows/ci.yml': { on: 'push', jobs } };
    expect(commands(files)).toHaveLength(1);
    expect(account({ ...PYTHON, ...files })).toEqual(['covered mypy a.py', 'not-run mypy gpu']);
  });
});
