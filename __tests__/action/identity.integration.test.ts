import { expect, test } from '@jest/globals';
import { defaultName } from '../../src/action/job.js';
import { testFile, unaffectedIn, workspace } from '../history/workspace.js';
import { action } from '../support/bundle.js';
import { cacheService } from '../support/cache-service.js';
import { project, type Files } from '../support/project.js';
import { eventEnv, pullRequest } from './scenes.js';

const job = (steps: number) =>
  `jobs:\n  test:\n    steps:\n${'      - uses: acme/tiergate@v1\n'.repeat(steps)}`;
const calls = (...ids: string[]) =>
  `on: pull_request\njobs:\n${ids.map((id) => `  ${id}:\n    uses: ./.github/workflows/db.yml\n`).join('')}`;
const workflows = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`.github/workflows/${name}.yml`, text]));

test.each([
  ['one step with an id', { ci: job(1) }, 'test'],
  ['two steps with ids', { ci: job(2) }, 'test (mysql)'],
  ['a job id that two workflows have', { ci: job(1), nightly: job(1) }, 'CI / test'],
])('the default name with %s', (_, files, name) => {
  const env = { GITHUB_WORKSPACE: project(workflows(files)), GITHUB_WORKFLOW: 'CI', GITHUB_JOB: 'test' };
  expect(defaultName({ ...env, GITHUB_ACTION: 'mysql' })).toBe(name);
});

/** Runs of one pull request, whose test passes only with `DB=postgres`. */
async function pullRequestWith(files: Files) {
  const cache = await cacheService();
  const { root, sha } = workspace(files, {
    'package.json': { scripts: { test: 'node --test' } },
    'tiergate.yml': 'affected: true\n',
    'a.test.js': testFile('db', "assert.equal(process.env.DB, 'postgres');"),
  });
  const shared = {
    ...cache.envOn('refs/pull/7/merge'),
    ...eventEnv('pull_request', pullRequest({ base: sha, head: sha })),
    GITHUB_SHA: sha,
    GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/ci.yml@refs/pull/7/merge',
  };
  const run = async (env: Record<string, string>, inputs = {}) =>
    (await action(root, inputs, { env: { ...shared, ...env } })).record;
  return { cache, run };
}

test('steps that differ only by id do not share a history', async () => {
  const { run } = await pullRequestWith(workflows({ ci: job(2) }));
  await run({ GITHUB_ACTION: 'postgres', DB: 'postgres' });
  expect((await run({ GITHUB_ACTION: 'mysql', DB: 'mysql' })).verdict).toBe('red');
  expect(unaffectedIn(await run({ GITHUB_ACTION: 'postgres', DB: 'postgres' }))).toEqual(['unit']);
});

test('calls of one workflow keep a history only under names of their own', async () => {
  const { cache, run } = await pullRequestWith(workflows({ ci: calls('postgres', 'mysql'), db: job(1) }));
  await run({ DB: 'postgres' });
  const record = await run({ DB: 'mysql' });
  expect([record.verdict, cache.entries]).toEqual(['red', []]);
  expect(record.notes).toContainEqual(expect.stringContaining('its own `name`'));
  await run({ DB: 'postgres' }, { name: 'postgres' });
  expect(cache.entries).toHaveLength(1);
});
