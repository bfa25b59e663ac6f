import { describe, expect, test } from '@jest/globals';
import { githubApi, READ_ONLY } from '../../support/github-api.js';
import { eventEnv, HEAD_SHA, junitFiles, linesOf, ofLevel, publishTo, pullRequest, upTo } from '../scenes.js';

describe('a check run', () => {
  test('carries each of 300 failures once, on the head, and the log repeats none', async () => {
    const api = await githubApi();
    const run = await publishTo(api, {
      files: junitFiles(300),
      env: { 'INPUT_JOB-MATRIX': '{"os":"linux","node":24}' },
    });

    expect(api.refused).toEqual([]);
    expect(api.checks).toMatchObject([
      { name: 'Tiergate / test (linux, 24)', head_sha: HEAD_SHA, status: 'completed', conclusion: 'failure' },
    ]);
    expect(linesOf(api.checks[0])).toEqual(upTo(300));
    expect(run.annotations).toMatchObject([
      { level: 'error', file: undefined, message: expect.stringContaining('300') },
    ]);
    expect(run.code).toBe(1);
  });

  test('is green for a green run, on an Enterprise Server too', async () => {
    const api = await githubApi({ enterprise: true });
    const run = await publishTo(api, { files: junitFiles(0) });

    expect(api.checks).toMatchObject([{ conclusion: 'success', output: { title: 'Green: 1 test passed' } }]);
    expect(run).toMatchObject({ code: 0, annotations: [] });
  });

  test('is not posted for a green plan, which has run nothing', async () => {
    const api = await githubApi();
    const files = { 'tiergate.yml': 'tiers: { unit: node --test }' };
    const run = await publishTo(api, { files, inputs: { mode: 'plan', reports: '', comment: 'true' } });

    expect(run.record).toMatchObject({ verdict: 'green', run: { mode: 'plan' } });
    expect([api.checks, api.comments]).toEqual([[], []]);
  });

  test('follows a redirect', async () => {
    const moved = { status: 307, headers: { location: '/repos/acme/shop/check-runs' } };
    const api = await githubApi({ fault: (_, nth) => nth <= 2 && moved });
    await publishTo(api);

    expect(api.checks.map(linesOf)).toEqual([[1]]);
  });

  test('is posted by the client that knows proxies, where one is set', async () => {
    const api = await githubApi();
    await publishTo(api, { env: { https_proxy: api.url } });

    expect(api.checks.map(linesOf)).toEqual([[1]]);
  });

  test('is not posted under `check: false`', async () => {
    const api = await githubApi();
    const run = await publishTo(api, { inputs: { check: 'False' } });

    expect(api.calls).toEqual([]);
    expect(run.annotations).toMatchObject([{ file: 'cart.test.js', line: 1 }]);
  });

  test("that meets a fork's 403 gives way to log annotations, with no warning", async () => {
    const api = await githubApi({ fault: (operation) => operation.includes('create') && READ_ONLY });
    const env = eventEnv('pull_request', pullRequest({ from: 'someone/shop' }));
    const run = await publishTo(api, { files: junitFiles(25), inputs: { comment: 'true' }, env });

    expect(api.calls.sort()).toEqual(['checks/create', 'issues/create-comment', 'issues/list-comments']);
    expect(ofLevel('error', run).map(({ line }) => line)).toEqual(upTo(10));
    expect(ofLevel('warning', run)).toEqual([]);
    expect(ofLevel('notice', run)[0].message).toContain('15 more findings');
  });
});
