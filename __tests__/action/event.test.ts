import { expect, test } from '@jest/globals';
import { readEvent } from '../../src/action/event.js';
import { BASE_SHA, eventEnv, HEAD_SHA, MERGE_SHA, pullRequest } from './scenes.js';

const fork = pullRequest({ from: 'someone/shop' });
const forkRun = {
  repository: { full_name: 'acme/shop' },
  workflow_run: { head_sha: HEAD_SHA, head_repository: { full_name: 'someone/shop' }, pull_requests: [] },
};

function read(
  name: string,
  payload: object,
  checkedOut: string | null,
  runsCode = true,
  parents: string[] = [],
) {
  return readEvent(
    { GITHUB_SHA: MERGE_SHA, ...eventEnv(name, payload) },
    { runsCode, head: () => (checkedOut ? { sha: checkedOut, parents } : null) },
  );
}

test('a push is checked on its own commit, and is no change to compare', async () => {
  expect(await read('push', {}, MERGE_SHA)).toMatchObject({
    checkSha: MERGE_SHA,
    change: null,
    pullRequest: null,
  });
});

test.each([MERGE_SHA, HEAD_SHA])(
  'a pull request is checked on its head, and linked to the checkout %s',
  async (sha) => {
    expect(await read('pull_request', pullRequest({ labels: ['a'] }), sha)).toMatchObject({
      checkSha: HEAD_SHA,
      testedSha: sha,
      change: { event: 'pull-request', baseSha: BASE_SHA, headSha: HEAD_SHA },
      pullRequest: { number: 7, labels: ['a'] },
      isForeign: false,
    });
  },
);

test("a merge queue is checked on the queue's commit", async () => {
  expect(
    await read('merge_group', { merge_group: { base_sha: BASE_SHA, head_sha: MERGE_SHA } }, MERGE_SHA),
  ).toMatchObject({
    checkSha: MERGE_SHA,
    change: { event: 'merge-queue', baseSha: BASE_SHA },
    pullRequest: null,
  });
});

test.each([
  ['pull_request_target', fork],
  ['workflow_run', forkRun],
])(
  "under %s, the head is vouched for only if the fork's code ran, and that is a danger",
  async (name, payload) => {
    expect(await read(name, payload, HEAD_SHA)).toMatchObject({
      checkSha: HEAD_SHA,
      runsForkWithSecrets: true,
    });
    expect(await read(name, payload, MERGE_SHA)).toMatchObject({
      checkSha: MERGE_SHA,
      change: null,
      runsForkWithSecrets: false,
    });
    expect(await read(name, payload, MERGE_SHA, false)).toMatchObject({
      checkSha: HEAD_SHA,
      runsForkWithSecrets: false,
    });
  },
);

test.each([
  ['pull_request_target', fork],
  ['workflow_run', forkRun],
])('under %s, an unknown checkout is not the head, and a merge of the head is', async (name, payload) => {
  const other = 'd'.repeat(40);
  for (const unknown of [null, other]) {
    expect(await read(name, payload, unknown)).toMatchObject({
      checkSha: MERGE_SHA,
      testedSha: MERGE_SHA,
      pullRequest: null,
    });
  }
  expect(await read(name, payload, other, true, [BASE_SHA, HEAD_SHA])).toMatchObject({ checkSha: HEAD_SHA });
});

test('a fork under pull_request is no danger', async () => {
  expect(await read('pull_request', fork, HEAD_SHA)).toMatchObject({
    isForeign: true,
    runsForkWithSecrets: false,
  });
});

test('an event file that cannot be read is no event', async () => {
  const env = { GITHUB_SHA: MERGE_SHA, GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: 'missing.json' };

  expect(await readEvent(env, { runsCode: true, head: async () => null })).toMatchObject({
    change: null,
    pullRequest: null,
  });
});

test.each([
  ['refs/heads/develop', undefined],
  ['refs/heads/topic', true],
])('a push to %s may share its commit with a pull request: %s', (ref, expected) => {
  const env = { GITHUB_REF: ref, ...eventEnv('push', { repository: { default_branch: 'develop' } }) };
  expect(readEvent(env, { runsCode: true, head: () => null }).isTopicPush).toBe(expected);
});
