import type { ChildProcess } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { githubApi } from '../../support/github-api.js';
import { junitFiles, linesOf, ofLevel, publishTo, upTo } from '../scenes.js';

test.concurrent('a server that never answers is given up, and a green run stays green', async () => {
  const api = await githubApi({ fault: () => 'silence' });
  const run = await publishTo(api, { files: junitFiles(0), inputs: { comment: 'true' } });

  expect(run).toMatchObject({ code: 0, outputs: { verdict: 'green' } });
  expect(ofLevel('warning', run).map(({ message }) => message.includes('did not answer'))).toEqual([
    true,
    true,
  ]);
  expect(api.calls.length).toBeLessThanOrEqual(6);
});

test.concurrent('a lasting 502 is tried four times, and then the log has the annotations', async () => {
  const api = await githubApi({ fault: () => ({ status: 502 }) });
  const run = await publishTo(api);

  expect(api.calls).toHaveLength(4);
  expect(run.annotations).toMatchObject([
    { level: 'warning', message: expect.stringContaining('502') },
    { level: 'error', file: 'cart.test.js', line: 1 },
  ]);
});

test.concurrent('a cancellation ends the wait for the server', async () => {
  let child: ChildProcess | undefined;
  const api = await githubApi({ fault: () => child?.kill('SIGINT') && 'silence' });
  const run = await publishTo(api, { started: (started) => (child = started) });

  expect(api.calls).toEqual(['checks/create']);
  expect(ofLevel('error', run)).toMatchObject([{ file: 'cart.test.js', line: 1 }]);
});

test('every limit is met with 3,000 long failures that are not ASCII', async () => {
  const api = await githubApi();
  const run = await publishTo(api, {
    files: junitFiles(3000, '長い名前😀'.repeat(60)),
    inputs: { comment: 'true' },
  });

  expect(api.refused).toEqual([]);
  expect(new Set(linesOf(api.checks[0])).size).toBe(1000);
  expect(Buffer.byteLength(run.summary)).toBeLessThanOrEqual(1024 * 1024);
  for (const page of [run.summary, api.checks[0].output?.summary]) {
    expect(page).toMatch(/3,000 tests failed[\s\S]*Cut to fit/);
  }
  expect(api.comments[0].body).toMatch(/3,000 tests failed[\s\S]*2,995 more causes/);
  expect(api.comments[0].body.length).toBeLessThan(4000);
  expect(ofLevel('notice', run)[0].message).toContain('1,990 more findings');
});

describe('a fault of the API', () => {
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
