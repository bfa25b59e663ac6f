import { expect, test } from '@jest/globals';
import { eventEnv, pullRequest } from '../action/scenes.js';
import { act, ACT_NEEDS } from '../support/act.js';
import { action } from '../support/bundle.js';
import { cacheService, type CacheFault } from '../support/cache-service.js';
import { describeWith } from '../support/needs.js';
import { commit, git, scratchFolder } from '../support/project.js';
import { testFile, unaffectedIn, workspace } from './workspace.js';

const CHANGE = { 'packages/mail/b.test.js': testFile('new') };

async function afterPush() {
  const cache = await cacheService();
  const { root, sha } = workspace();
  const push = await action(root, {}, { env: { ...cache.env, GITHUB_SHA: sha } });
  expect(push.record.notes).toEqual([]);
  const head = commit(root, CHANGE);
  const run = (event = eventEnv('pull_request', pullRequest({ base: sha, head })), env = {}) =>
    action(root, {}, { env: { ...cache.env, ...event, GITHUB_SHA: head, ...env } });
  return { cache, run, sha, head };
}

test('a push serves a pull request, and that serves its next run', async () => {
  const { cache, run, sha, head } = await afterPush();
  const { record } = await run();
  expect([unaffectedIn(record).length, record.comparison?.added.names, record.notes]).toEqual([
    2,
    ['new'],
    [],
  ]);
  expect(unaffectedIn((await run()).record)).toHaveLength(3);

  await run(eventEnv('merge_group', { merge_group: { base_sha: sha, head_sha: head } }));
  expect(cache.entries).toHaveLength(3);
});

test('the baseline is that of the real merge base, also when the event names an older commit', async () => {
  const cache = await cacheService();
  const { root, sha: stale } = workspace();
  const base = commit(root, { 'NOTES.md': 'Moved on.' });
  await action(root, {}, { env: { ...cache.env, GITHUB_SHA: base } });
  const head = commit(root, CHANGE);
  git(root, 'checkout', '-q', '--detach', base);
  git(root, 'merge', '-q', '--no-ff', '-m', 'Merge', head);
  const event = eventEnv('pull_request', pullRequest({ base: stale, head }));
  const env = {
    ...cache.envOn('refs/pull/1/merge'),
    ...event,
    GITHUB_SHA: git(root, 'rev-parse', 'HEAD').trim(),
  };
  // The second run finds the pull request's own entry first.
  for (let runs = 0; runs < 2; runs++) {
    const { record } = await action(root, { affected: 'false' }, { env });
    expect(record.comparison?.added.names).toEqual(['new']);
  }
});

test('a note says that the base commit has no run', async () => {
  const { root, sha } = workspace();
  const head = commit(root, CHANGE);
  const event = eventEnv('pull_request', pullRequest({ base: sha, head }));
  const { record } = await action(
    root,
    {},
    { env: { ...(await cacheService()).env, ...event, GITHUB_SHA: head } },
  );
  expect(record.notes).toEqual([expect.stringContaining(`no run of the base commit ${sha.slice(0, 7)}`)]);
});

test.each<[CacheFault, number, RegExp]>([
  ['silent', 0, /could not be read: the cache did not answer in time/],
  ['broken', 0, /could not be read: .*out of order/],
  ['damaged', 0, /could not be read: .*tar/],
  ['read-only', 2, /could not save this run to the history/],
])('a cache that is %s is a note', async (fault, skipped, note) => {
  const { cache, run } = await afterPush();
  cache.fault = fault;
  const { record, code, annotations, stdout } = await run();

  expect([code, unaffectedIn(record).length, annotations]).toEqual([0, skipped, []]);
  expect(record.notes[0]).toMatch(note);
  expect(stdout + record.notes.join()).not.toContain('signed-secret');
});

test('a job without a cache says so', async () => {
  const { record } = await action(workspace().root, {}, { env: { TIERGATE_HISTORY: undefined } });
  expect(record).toMatchObject({ verdict: 'green', notes: [expect.stringContaining('no Actions cache')] });
});

describeWith(ACT_NEEDS, "with act's own cache server", () => {
  test("a push run's history serves a later pull request", () => {
    const workflow = `on: [push, pull_request]
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: acme/tiergate@v1
`;
    const { root, sha } = workspace({ '.github/workflows/ci.yml': workflow });
    const cache = scratchFolder();
    expect(act(root, { on: 'push', base: sha, head: sha, cache }).summary).toContain('Green: 3 tests passed');

    const { summary } = act(root, { base: sha, head: commit(root, CHANGE), cache });
    expect(summary).toContain('Green: 2 tests passed, 2 steps unaffected');
    expect(summary).toContain(`passed on ${sha.slice(0, 7)}`);
    expect(summary).toContain('1 test added');
  });
});
