import type { ChildProcess } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { githubApi } from '../../support/github-api.js';
import { junitFiles, ofLevel, publishTo } from '../scenes.js';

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
