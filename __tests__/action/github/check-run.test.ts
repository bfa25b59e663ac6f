import { describe, expect, test } from '@jest/globals';
import { githubApi, READ_ONLY } from '../../support/github-api.js';
import { eventEnv, HEAD_SHA, junitFiles, ofLevel, publishTo, pullRequest } from '../scenes.js';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const linesOf = (check: { annotations: { start_line: number }[] }) =>
  check.annotations.map((annotation) => annotation.start_line).sort((a, b) => a - b);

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

  test('meets every limit with 3,000 long failures that are not ASCII', async () => {
    const api = await githubApi();
    const run = await publishTo(api, {
      files: junitFiles(3000, '長い名前😀'.repeat(60)),
      inputs: { comment: 'true' },
    });

    expect(api.refused).toEqual([]);
    expect(new Set(linesOf(api.checks[0])).size).toBe(1000);
    expect(Buffer.byteLength(run.summary)).toBeLessThanOrEqual(1024 * 1024);
    for (const page of [run.summary, api.checks[0].output?.summary, api.comments[0].body]) {
      expect(page).toMatch(/3,000 tests failed[\s\S]*Cut to fit/);
    }
    expect(ofLevel('notice', run)[0].message).toContain('1,990 more findings');
  });

  test('is green for a green run, on an Enterprise Server too', async () => {
    const api = await githubApi({ enterprise: true });
    const run = await publishTo(api, { files: junitFiles(0) });

    expect(api.checks).toMatchObject([{ conclusion: 'success', output: { title: 'Green: 1 test passed' } }]);
    expect(run).toMatchObject({ code: 0, annotations: [] });
  });

  test('is not posted under `check: false`', async () => {
    const api = await githubApi();
    const run = await publishTo(api, { inputs: { check: 'False' } });

    expect(api.calls).toEqual([]);
    expect(run.annotations).toMatchObject([{ file: 'cart.test.js', line: 1 }]);
  });
});

describe('a fault of the API', () => {
  test("that is a fork's 403 gives log annotations and no warning", async () => {
    const api = await githubApi({ fault: (operation) => operation.includes('create') && READ_ONLY });
    const env = eventEnv('pull_request', pullRequest({ from: 'someone/shop' }));
    const run = await publishTo(api, { files: junitFiles(25), inputs: { comment: 'true' }, env });

    expect(api.calls.sort()).toEqual(['checks/create', 'issues/create-comment', 'issues/list-comments']);
    expect(ofLevel('error', run).map(({ line }) => line)).toEqual(upTo(10));
    expect(ofLevel('warning', run)).toEqual([]);
    expect(ofLevel('notice', run)[0].message).toContain('15 more findings');
  });

  test('that is a short rate limit is waited out', async () => {
    const limited = {
      status: 403,
      headers: { 'retry-after': '0' },
      body: { message: 'You have exceeded a secondary rate limit' },
    };
    const api = await githubApi({ fault: (_, nth) => nth === 1 && limited });
    const run = await publishTo(api, { files: junitFiles(60) });

    expect(linesOf(api.checks[0])).toEqual(upTo(60));
    expect(ofLevel('warning', run)).toEqual([]);
  });

  test('that is a rate limit for the next hour is a warning, and a green run stays green', async () => {
    const headers = {
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 3600),
    };
    const api = await githubApi({ fault: () => ({ status: 403, headers }) });
    const run = await publishTo(api, { files: junitFiles(0) });

    expect(api.calls).toEqual(['checks/create']);
    expect(run).toMatchObject({
      code: 0,
      annotations: [{ level: 'warning', message: expect.stringContaining('rate limit') }],
    });
  });

  test.each([true, false])(
    'that is a 502 doubles and loses nothing (the write landed: %s)',
    async (lands) => {
      const api = await githubApi({
        fault: (operation, nth) => /create|update/.test(operation) && nth === 1 && { status: 502, lands },
      });
      const run = await publishTo(api, { files: junitFiles(120), inputs: { comment: 'true' } });

      expect(api.checks.map(linesOf)).toEqual([upTo(120)]);
      expect(api.comments).toHaveLength(1);
      expect(ofLevel('warning', run)).toEqual([]);
    },
  );

  test('that stops the batches midway sends the rest to the log', async () => {
    const api = await githubApi({
      fault: (operation) => operation === 'checks/update' && { status: 422, body: { message: 'Invalid' } },
    });
    const run = await publishTo(api, { files: junitFiles(53) });

    expect([...linesOf(api.checks[0]), ...ofLevel('error', run).map(({ line }) => line)]).toEqual(upTo(53));
    expect(ofLevel('warning', run)[0].message).toContain('422 (Invalid)');
  });
});
