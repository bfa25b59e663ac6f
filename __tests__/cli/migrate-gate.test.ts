import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { cli } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';

async function gated(workflows: Record<string, string>) {
  const files = Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}.yml`, text]);
  const root = project({
    'package.json': { scripts: { test: 'node --test' } },
    ...Object.fromEntries(files),
  });
  const migrate = () => cli(root, ['migrate', '--action', 'acme/tiergate@v1', '--gate', '--write']);
  const read = (name = 'ci') => readFileSync(join(root, `.github/workflows/${name}.yml`), 'utf8');
  return { ...(await migrate()), migrate, read };
}

/** The lines that start with `+` are those that are to be added. */
const DIFF = `on: pull_request
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - run: go build ./...

  test:
    needs: build
    runs-on: ubuntu-latest
+   defaults:
+     run:
+       shell: tiergate observe {0}
    steps:
+     - uses: acme/tiergate@v1
+       with:
+         mode: observe
+         upload: true
      - run: npm test

  e2e:
    if: github.actor != 'dependabot[bot]'
    runs-on: ubuntu-latest
    steps:
      - uses: acme/tiergate@v1 # all tiers
+       with:
+         upload: true

  next:
    needs: e2e
    runs-on: ubuntu-latest
    continue-on-error: true
    steps:
      - uses: acme/tiergate@v1

  deploy:
    needs: test
    environment: shop
    runs-on: ubuntu-latest
    steps:
      - run: |
          ./deploy.sh
+
+ gate:
+   needs: [build, test, e2e, next]
+   if: always()
+   runs-on: ubuntu-latest
+   steps:
+     - uses: acme/tiergate@v1
+       with:
+         mode: merge
+         needs: \${{ toJSON(needs) }}
+         allowed-skips: e2e, next

# For all jobs.
env:
  SHOP: open
`;
const BEFORE = DIFF.replace(/^\+.*\n/gm, '');
const AFTER = DIFF.replace(/^\+$/gm, '').replace(/^\+/gm, ' ');
const TEST_JOB = 'jobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm test';

test('it adds the uploads and the gate, names what that leaves out, and does so once', async () => {
  const { stdout, read, migrate } = await gated({ ci: BEFORE });

  expect(read()).toBe(AFTER);
  expect(stdout).toMatch(/Make the job gate of .*ci\.yml a required check\. It does not wait for deploy\./);
  expect((await migrate()).stdout).toContain('There is no job to change.');
});

test('CRLF stays', async () => {
  const saved = (text: string) => text.replaceAll('\n', '\r\n');

  expect((await gated({ ci: saved(BEFORE) })).read()).toBe(saved(AFTER));
});

describeWith(['actionlint'], 'what it writes', () => {
  test('is accepted by actionlint', () => {
    const input = AFTER;
    expect(spawnSync('actionlint', ['-shellcheck=', '-'], { input, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: '',
    });
  });
});

test('flow style, a job that is named gate, and self-hosted runners', async () => {
  const job =
    '{ if: github.ref, runs-on: [self-hosted, arm], steps: [{ uses: acme/tiergate@v1, with: { tiers: unit } }] }';
  const { jobs } = parse((await gated({ ci: `on: push\njobs: { gate: ${job}, b: ${job} }` })).read());

  expect(jobs.gate.steps[0].with).toEqual({ tiers: 'unit', upload: true });
  expect(jobs['tiergate-gate']).toEqual({
    needs: ['gate', 'b'],
    if: 'always()',
    'runs-on': ['self-hosted', 'arm'],
    steps: [
      {
        uses: 'acme/tiergate@v1',
        with: { mode: 'merge', needs: '${{ toJSON(needs) }}', 'allowed-skips': 'gate, b' },
      },
    ],
  });
});

test('each workflow gets its own gate, a called one only uploads, and a nightly one gets neither', async () => {
  const { read } = await gated({
    ci: 'on: pull_request\njobs:\n  tests:\n    uses: ./.github/workflows/shared.yml\n',
    shared: `on: workflow_call\n${TEST_JOB}`,
    web: `on: pull_request\n${TEST_JOB}`,
    nightly: `on: workflow_dispatch\n${TEST_JOB}`,
  });
  const outline = (name: string) => [
    Object.keys(parse(read(name)).jobs),
    read(name).includes('upload: true'),
  ];

  expect(['ci', 'shared', 'web', 'nightly'].map(outline)).toEqual([
    [['tests', 'gate-ci'], false],
    [['test'], true],
    [['test', 'gate-web'], true],
    [['test'], false],
  ]);
});

test('no record is uploaded where a step downloads every artifact', async () => {
  const { stdout, read } = await gated({
    ci: `on: push\n${TEST_JOB}\n      - uses: actions/download-artifact@v8\n`,
  });

  expect([parse(read()).jobs.gate.needs, read().includes('upload:')]).toEqual([['test'], false]);
  expect(stdout).toContain('Give that step a `pattern`');
});
