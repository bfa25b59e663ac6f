// Runs: turbo
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../../support/bundle.js';
import { describeWith } from '../../support/needs.js';
import { commit, project, REPOSITORY } from '../../support/project.js';
import { MIXED_COUNTS, RUNNERS } from './suites.js';

const runner = RUNNERS['node-test'];
const QUIET = {
  CI: 'true',
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  YARN_ENABLE_TELEMETRY: '0',
};

function tool(toolbox: string, name: string) {
  return join(REPOSITORY, '__tests__', 'toolbox', toolbox, 'node_modules', '.bin', name);
}

describeWith(['toolbox/newest-runners', 'toolbox/oldest-runners'], 'a script that sets NODE_OPTIONS', () => {
  test.each([
    ['pnpm', `${tool('newest-runners', 'pnpm')} test`],
    ['Yarn 1', `${tool('oldest-runners', 'yarn')} test`],
    ['Yarn 4', `${tool('newest-runners', 'yarn')} --no-immutable && ${tool('newest-runners', 'yarn')} test`],
  ])('is heard under %s', async (_name, command) => {
    const root = project({
      'package.json': { name: 'sums', scripts: { test: 'NODE_OPTIONS=--no-warnings node --test' } },
      [runner.file]: `${runner.header}\n${runner.mixed}`,
    });
    const { record } = await cliRecord(root, ['--command', command], { env: QUIET });
    expect(record.steps).toMatchObject([{ results_from: 'listener', counts: MIXED_COUNTS }]);
  });
});

function turboProject(tasks: object, body: string) {
  const root = project({}, { modules: 'newest-runners' });
  commit(root, {
    '.gitignore': '.turbo',
    'package.json': {
      name: 'all',
      packageManager: 'npm@10.0.0',
      workspaces: ['sums'],
      scripts: { test: 'turbo run test --env-mode=strict' },
      devDependencies: { turbo: '*' },
    },
    'package-lock.json': { lockfileVersion: 3, packages: {} },
    'turbo.json': { tasks },
    'sums/package.json': { name: 'sums', scripts: { build: 'echo built', test: runner.script } },
    [`sums/${runner.file}`]: `${runner.header}\n${body}`,
  });
  return root;
}

describeWith(['toolbox/newest-runners'], 'turbo', () => {
  test('is heard through its strict environment, and a cache hit leaves the counts unmeasured', async () => {
    const root = turboProject({ test: {} }, "test('adds', () => {});");
    const first = await cliRecord(root, ['--command', 'npm test'], { env: QUIET });
    expect(first.record.steps).toMatchObject([{ results_from: 'listener', counts: { passed: 1 } }]);

    const second = await cliRecord(root, ['--command', 'npm test'], { env: QUIET });
    expect(second.record).toMatchObject({ verdict: 'green', steps: [{ counts: null }] });
    expect(second.record.risks.join()).toMatch(/unmeasured/);
  });

  test('a cached task is named, and its tests are not removed against a baseline', async () => {
    const root = turboProject({ test: {} }, "test('adds', () => {});");
    const { folder } = await cliRecord(root, ['--command', 'npm test'], { env: QUIET });
    const flags = ['--command', 'npm test', '--baseline', join(folder, 'results.json')];
    const { record } = await cliRecord(root, flags, { env: QUIET });
    expect(record.risks.join()).toContain('sums:test');
    expect(record.comparison?.removed.count).toBe(0);
  });

  test('a failure in a replayed log is red', async () => {
    const root = turboProject({ test: {} }, "test('adds', () => { throw new Error('no'); });");
    commit(root, { 'sums/package.json': { name: 'sums', scripts: { test: `${runner.script} || true` } } });
    await cliRecord(root, ['--command', 'npm test'], { env: QUIET });
    const { record, stderr } = await cliRecord(root, ['--command', 'npm test'], { env: QUIET });
    expect(stderr).toContain('cache hit');
    expect(record).toMatchObject({ verdict: 'red', execution_summary: { failed: 1 } });
  });

  test.each(['stream', 'grouped'])(
    'a cached build does not excuse skipped tests, in %s logs',
    async (order) => {
      const tasks = { build: {}, test: { dependsOn: ['build'], cache: false } };
      const root = turboProject(tasks, "test.skip('adds', () => {});");
      const env = { ...QUIET, ...(order === 'grouped' && { GITHUB_ACTIONS: 'true' }) };
      await cliRecord(root, ['--command', 'npm test'], { env });
      const { record, stderr } = await cliRecord(root, ['--command', 'npm test'], { env });
      expect(stderr).toContain('cache hit');
      expect(record.verdict).toBe('red');
    },
  );
});
