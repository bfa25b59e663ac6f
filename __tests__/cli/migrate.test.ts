import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { cli, DIST } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { commit, type Files, project } from '../support/project.js';

const CI = '.github/workflows/ci.yml';
const ACTION = ['--action', 'acme/tiergate@v1'];

/** The lines that start with `+` are those that migrate is to add, and `-` those that it is to replace. */
const before = (diff: string) => diff.replace(/^\+.*\n/gm, '').replace(/^-/gm, ' ');
const after = (diff: string) =>
  diff
    .replace(/^-.*\n/gm, '')
    .replace(/^\+$/gm, '')
    .replace(/^\+/gm, ' ');

async function migrated(workflow: string | Buffer, files: Files = {}, args = ['--write']) {
  const root = project({ 'package.json': { scripts: { test: 'node --test' } }, [CI]: workflow, ...files });
  const result = await cli(root, ['migrate', ...ACTION, ...args]);
  return { ...result, root, read: () => readFileSync(join(root, CI), 'utf8') };
}

const DIFFS = {
  'a plain job, beside jobs that build and deploy': `name: CI # the required one
on: [push, pull_request]
jobs:
  test:
    runs-on: ubuntu-latest
+   defaults:
+     run:
+       shell: tiergate observe {0}
    # The steps.
    steps:
      - uses: actions/checkout@v5
+     - uses: acme/tiergate@v1
+       with:
+         mode: observe
      # Before the tests.
      - run: mkdir data
      - run: npm test
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: go build ./...
  deploy:
    runs-on: ubuntu-latest
    steps:
      - run: ./deploy.sh
`,
  'wide indentation, names, quotes and blank lines': `on: pull_request
jobs:
    test:
        runs-on: ubuntu-latest

+       defaults:
+           run:
+               shell: tiergate observe {0}
+
        steps:
        -   name: Check out
            uses: "actions/checkout@v5"

+       -   name: Tiergate
+           uses: "acme/tiergate@v1"
+           with:
+               mode: observe
+
        -   name: Test
            run: npm test
`,
  'named and custom shells': `on: pull_request
defaults:
  run:
    shell: bash
jobs:
  inherits:
    runs-on: ubuntu-latest
    defaults:
      run:
+       shell: tiergate observe bash {0}
        working-directory: .
    steps:
+     - uses: acme/tiergate@v1
+       with:
+         mode: observe
      - run: npm test
      - run: npm test
-       shell: 'pwsh' # for Windows
+       shell: 'tiergate observe pwsh {0}' # for Windows
      - run: npm test
-       shell: bash {0}
+       shell: tiergate observe -- bash {0}
      - run: npm test
        shell: python
  conda:
    runs-on: ubuntu-latest
    defaults:
      run:
-       shell: bash -el {0}
+       shell: tiergate observe bash -el {0}
    steps:
+     - uses: acme/tiergate@v1
+       with:
+         mode: observe
      - run: npm test
`,
  'inline lists and maps': `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
-   defaults: { run: { shell: sh } }
-   steps: [{ uses: actions/checkout@v5 }, { run: npm test }]
+   defaults: { run: { shell: 'tiergate observe sh {0}' } }
+   steps: [{ uses: actions/checkout@v5 }, { uses: acme/tiergate@v1, with: { mode: observe } }, { run: npm test }]
`,
  'a parallel group and a background step': `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
+   defaults:
+     run:
+       shell: tiergate observe {0}
    steps:
      - uses: actions/checkout@v5
+     - uses: acme/tiergate@v1
+       with:
+         mode: observe
      - parallel:
          - run: npm test
      - id: server
        run: ./serve
        background: true
      - cancel: server
`,
  'anchors, of which one is shared with a job that deploys': `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
+   defaults:
+     run:
+       shell: tiergate observe {0}
    steps: &steps
+     - uses: acme/tiergate@v1
+       with:
+         mode: observe
      - &install
        run: npm ci
        shell: bash
      - run: npm test
  again:
    runs-on: macos-latest
+   defaults:
+     run:
+       shell: tiergate observe {0}
    steps: *steps
  deploy:
    runs-on: ubuntu-latest
    steps:
      - *install
      - run: npm publish
`,
  'a nightly test, but not a release that tests first': `on: { schedule: [{ cron: '0 0 * * *' }] }
jobs:
  nightly:
    runs-on: ubuntu-latest
+   defaults:
+     run:
+       shell: tiergate observe {0}
    steps:
+     - uses: acme/tiergate@v1
+       with:
+         mode: observe
      - run: npm test
  release:
    runs-on: ubuntu-latest
    steps:
      - run: npm test
      - run: npm publish
`,
};
const [PLAIN] = Object.values(DIFFS);

test.each(Object.entries(DIFFS))('it edits %s, and only once', async (_, diff) => {
  const { root, read } = await migrated(before(diff));
  const expected = after(diff);

  expect(read()).toBe(expected);
  expect((await cli(root, ['migrate', '--write'])).stdout).toContain('There is no job to change.');
  expect(read()).toBe(expected);
  expect(readdirSync(root).sort()).toEqual(['.github', 'package.json']);
});

test('without --write it prints a diff, says what `checks: write` adds, and changes nothing', async () => {
  const { code, stdout, read } = await migrated(before(PLAIN), {}, []);

  expect([code, read()]).toEqual([0, before(PLAIN)]);
  expect(stdout).toMatch(
    /^\+ +- uses: acme\/tiergate@v1$[^]*With `checks: write`.*: test\.[^]*would observe 1 job/m,
  );
});

test('a byte-order mark and CRLF stay', async () => {
  const saved = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

  expect((await migrated(saved(before(PLAIN)))).read()).toBe(saved(after(PLAIN)));
});

test('it names what stays unobserved', async () => {
  const workflow = `on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: golangci/golangci-lint-action@v8
      - uses: ./.github/actions/check
      - run: npm test
      - run: npm test -- windows
        shell: cmd
  shared:
    uses: acme/workflows/.github/workflows/test.yml@v1
  old:
    runs-on: ubuntu-latest
    container: centos:7
    steps:
      - run: npm test
  moved:
    runs-on: ubuntu-latest
    steps:
      - run: npm test
      - uses: acme/tiergate@v1
        with: { checks: knip }
`;
  const action = 'runs: { using: composite, steps: [{ run: npx eslint ., shell: bash }] }';
  const { stdout, read } = await migrated(workflow, { '.github/actions/check/action.yml': action });

  expect(stdout.match(/(?<=ci\.yml:)\d.*/g)).toEqual([
    '6  golangci/golangci-lint-action@v8: it is an action.',
    '7  ./.github/actions/check: it is a composite action.',
    '9  npm test -- windows: its shell is cmd.',
    "12  acme/workflows/.github/workflows/test.yml@v1: it is another repository's workflow.",
    '13  the job old: it uses no action, so its container may be unable to run one.',
    '18  the job moved: it has a Tiergate step in another mode.',
  ]);
  expect({ ...parse(read()).jobs, test: null }).toEqual({ ...parse(workflow).jobs, test: null });
});

test.each([
  ['does not parse', 'jobs: ['],
  ['is UTF-16', Buffer.from(`\uFEFF${before(PLAIN)}`, 'utf16le')],
])('a workflow that %s is named and left alone', async (_, workflow) => {
  const { stdout, root } = await migrated(workflow);

  expect(stdout).toContain(`${CI} is left as it is`);
  expect(readFileSync(join(root, CI))).toEqual(Buffer.from(workflow));
});

test('wrong usage says what to do', async () => {
  const wrong = await cli(project({ [CI]: before(PLAIN) }), ['migrate', '--action', 'tiergate']);
  const none = await cli(project(), ['migrate']);

  expect([wrong.code, wrong.stderr]).toEqual([2, expect.stringContaining('such as acme/tiergate@v1')]);
  expect([none.code, none.stderr]).toEqual([1, expect.stringContaining('`tiergate init` writes one')]);
});

describeWith(['bash'], 'a write that breaks off', () => {
  test('leaves the workflow whole', () => {
    const workflow = '# A note.\n'.repeat(200) + before(PLAIN);
    const root = project({ 'package.json': { scripts: { test: 'node --test' } }, [CI]: workflow });
    const limited = ['-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'bash', process.execPath];
    const run = spawnSync('bash', [...limited, join(DIST, 'cli.js'), 'migrate', '--write'], { cwd: root });

    expect([run.status, String(run.stderr)]).toEqual([1, expect.stringContaining('is unchanged')]);
    expect(readFileSync(join(root, CI), 'utf8')).toBe(workflow);
    expect(readdirSync(join(root, '.github/workflows'))).toEqual(['ci.yml']);
  });
});

describeWith(['actionlint'], 'actionlint', () => {
  // It does not know parallel steps yet.
  test.each(Object.entries(DIFFS).filter(([, diff]) => !diff.includes('parallel:')))(
    'accepts %s',
    async (_, diff) => {
      const { root } = await migrated(before(diff));
      commit(root);
      const { status, stdout } = spawnSync('actionlint', ['-no-color'], { cwd: root, encoding: 'utf8' });

      expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
    },
  );
});
