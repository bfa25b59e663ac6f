import { describe, expect, test } from '@jest/globals';
import { repoWith, type Texts } from '../support/in-memory.js';

const jobsOf = (files: Texts) => repoWith(files).ciJobs();
const workflow = (text: string) => ({ '.github/workflows/ci.yml': text });

describe('GitHub', () => {
  test('gives directories, services and the names of variables, never their values', () => {
    const [job] = jobsOf(
      workflow(`env: { URL: hunter2, GH: '\${{ secrets.GITHUB_TOKEN }}' }
defaults: { run: { working-directory: ./web/ } }
jobs:
  test:
    services: { db: { image: 'docker.io/postgres:16', env: { PASSWORD: hunter2 } } }
    env: { KEY: '\${{ secrets.KEY }}' }
    steps:
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - name: Test
        run: npm test \${{ env.URL }}
      - { run: make, working-directory: api, env: { STEP: hunter2 } }
      - { run: print(1), shell: python }`),
    );
    expect(job).toMatchObject({
      services: ['postgres'],
      envNames: ['URL', 'GH', 'KEY'],
      secretNames: ['KEY'],
    });
    expect(job?.steps).toMatchObject([
      { line: 8, uses: 'actions/setup-node', inputs: { 'node-version': '20' } },
      { line: 11, directory: 'web', run: 'npm test ${URL}' },
      { directory: 'api', envNames: ['STEP'] },
      { run: null },
    ]);
    expect(JSON.stringify(job)).not.toContain('hunter2');
  });

  test('gives a step once for each form that it has on Linux', () => {
    const [job] = jobsOf(
      workflow(`jobs:
  test:
    runs-on: \${{ matrix.os }}
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest]
        app: [a, b, c]
        exclude: [{ app: c }]
        include: [{ app: b, flags: --slow }]
    steps:
      - run: setup
      - run: test \${{ matrix.app }} \${{ matrix.flags }}
      - { run: choco, if: runner.os == 'Windows' }
      - { run: 'only \${{ matrix.app }}', if: matrix.app != 'a' }`),
    );
    expect(job?.steps.map(({ run }) => run)).toEqual(['setup', 'test a ', 'test b --slow', 'only b']);
  });

  test('follows a local composite action, even one that calls itself', () => {
    const [job] = jobsOf({
      ...workflow('jobs:\n  a:\n    steps:\n      - { uses: ./ci, with: { target: unit } }'),
      'ci/action.yml':
        'inputs: { tool: { default: make } }\nruns:\n  steps:\n    - run: ${{ inputs.tool }} ${{ inputs.target }}\n    - uses: ./ci',
    });
    expect(job?.steps.filter(({ run }) => run)).toMatchObject([{ run: 'make unit', line: 4 }]);
  });

  test.each([
    ['pull_request', '', true],
    ['push', '', true],
    ['merge_group', '', true],
    ['{ push: { branches: [main] } }', '', false],
    ['{ push: { tags: [v*] } }', '', false],
    ['{ pull_request: { types: [closed] } }', '', false],
    ['[workflow_dispatch, schedule, release, pull_request_target, workflow_call]', '', false],
    ['pull_request', 'continue-on-error: true,', false],
    [
      'pull_request',
      `continue-on-error: '\${{ matrix.new }}', strategy: { matrix: { new: [true, false] } },`,
      true,
    ],
    ['[push, pull_request]', `if: "github.ref == 'refs/heads/main' && needs.a.outputs.go",`, false],
    ['[push, pull_request]', `if: "\${{ github.event_name != 'pull_request' || !vars.SKIP }}",`, true],
    ['pull_request', `if: "contains(github.event.pull_request.labels.*.name, 'e2e')",`, false],
    ['pull_request', `if: "github.actor != 'dependabot[bot]' && !cancelled()",`, true],
    ['pull_request', `if: "not (an expression",`, true],
    ['pull_request', 'needs: release,', false],
  ])('on %s, a job with %j gates: %s', (on, keys, gates) => {
    const jobs = jobsOf({
      ...workflow(
        `on: ${on}\njobs:\n  a: { ${keys} steps: [] }\n  release: { if: "startsWith(github.ref, 'refs/tags/')" }`,
      ),
      '.github/workflows/other.yml': 'on: pull_request\njobs: {}',
    });
    expect(jobs[0]?.gates).toBe(gates);
  });

  test('where nothing runs for pull requests, a push to the main branch is the gate', () => {
    expect(jobsOf(workflow('on: { push: { branches: [main] } }\njobs: { a: {} }'))[0]?.gates).toBe(true);
  });

  test('a step gates unless it may fail, or runs only after a failure or for another event', () => {
    const steps = [
      '',
      'continue-on-error: true',
      'if: failure()',
      `if: "github.event_name == 'push'"`,
      'if: always()',
    ];
    const [job] = jobsOf(
      workflow(
        `on: pull_request\njobs:\n  a:\n    steps:\n${steps.map((keys) => `      - { run: x, ${keys} }\n`).join('')}`,
      ),
    );
    expect(job?.steps.map(({ gates }) => gates)).toEqual([true, false, false, false, true]);
  });

  test('a reusable workflow gates as its callers do, with their inputs', () => {
    const jobs = jobsOf({
      ...workflow(
        'on: pull_request\njobs: { a: { uses: ./.github/workflows/r.yml, with: { what: unit, slow: false } } }',
      ),
      '.github/workflows/nightly.yml':
        'on: schedule\njobs: { a: { uses: ./.github/workflows/r.yml, with: { what: e2e } } }',
      '.github/workflows/r.yml': `on: workflow_call\njobs: { b: { steps: [{ run: "make \${{ inputs.what }}\${{ inputs.slow && ' SLOW=1' || '' }}" }] } }`,
    });
    expect(jobs.at(-1)).toMatchObject({
      gates: true,
      steps: [{ run: 'make unit', gates: true }, { gates: false }],
    });
  });

  test('warns of a broken workflow and reads the others', () => {
    const repo = repoWith({
      ...workflow('jobs: ['),
      '.github/workflows/b.yaml': 'jobs: { b: { uses: o/r/.github/workflows/x.yml@v1 } }',
    });
    expect(repo.ciJobs()).toMatchObject([{ name: 'b', steps: [{ uses: 'o/r/.github/workflows/x.yml' }] }]);
    expect(repo.warnings()).toEqual([expect.stringContaining('ci.yml could not be read')]);
  });
});

test('GitLab: includes, extends, references and defaults', () => {
  const repo = repoWith({
    '.gitlab-ci.yml': `include: [{ local: /ci/base.yml }, { template: Other.yml }]
default: { before_script: [cd api] }
variables: { A: x }
test:
  extends: .db
  variables: { C: x }
  script: [!reference [.db, prepare], pytest]`,
    'ci/base.yml': '.db: { services: [{ name: "mysql:8" }], variables: { B: x }, prepare: [migrate] }',
  });
  expect(repo.ciJobs()).toMatchObject([
    {
      name: 'test',
      services: ['mysql'],
      envNames: ['A', 'B', 'C'],
      steps: [{ line: 7, run: 'cd api\nmigrate\npytest' }],
    },
  ]);
  expect(repo.warnings()).toHaveLength(1);
});

test('CircleCI: executors, commands, parameters and orbs', () => {
  const config = `executors: { main: { docker: [{ image: cimg/go }, { image: 'cimg/redis:7' }] } }
commands:
  check:
    parameters: { what: { default: unit }, race: { default: false } }
    steps: [{ run: { command: 'make << parameters.what >><<# parameters.race >> RACE=1<</ parameters.race >>', working_directory: api } }]
jobs:
  test: { executor: main, environment: { A: x }, steps: [checkout, { check: { what: e2e } }, { when: { steps: [{ run: vet }] } }] }
workflows: { all: { jobs: [test, go/lint] } }`;
  expect(jobsOf({ '.circleci/config.yml': config })).toMatchObject([
    { services: ['redis'], envNames: ['A'], steps: [{ run: 'make e2e', directory: 'api' }, { run: 'vet' }] },
    { steps: [{ uses: 'go/lint' }] },
  ]);
});

test('Travis: the main job and included ones', () => {
  const config =
    'env: [A=1 B=2]\ninstall: pip install .\nscript: [pytest]\njobs: { include: [{ name: lint, script: flake8 }] }';
  expect(jobsOf({ '.travis.yml': config })).toMatchObject([
    { envNames: ['A', 'B'], steps: [{ run: 'pip install .' }, { run: 'pytest', line: 3 }] },
    { name: 'lint', steps: [{ run: 'pip install .' }, { run: 'flake8' }] },
  ]);
});
