import { expect, test } from '@jest/globals';
import { githubApi, READ_ONLY } from '../../support/github-api.js';
import { junitFiles, ofLevel, publishTo } from '../scenes.js';

const inputs = { comment: 'true', check: 'false' };

test.each(['github-actions[bot]', 'our-app[bot]'])(
  'the comment of %s is updated in place past the first page, and a copy of it is left alone',
  async (viewer) => {
    const first = await githubApi({ viewer });
    await publishTo(first, { inputs });
    const [{ body }] = first.comments;
    const chatter = Array.from({ length: 150 }, () => ({ login: 'someone', body: 'Looks good.' }));
    const api = await githubApi({
      viewer,
      comments: [{ login: 'another[bot]', body }, ...chatter, { login: viewer, body }],
    });
    await publishTo(api, { inputs, files: junitFiles(0) });

    expect(body).toContain('Red: 1 test failed');
    expect(api.comments).toHaveLength(152);
    expect(api.comments[0].body).toBe(body);
    expect(api.comments[151].body).toContain('Green: 1 test passed');
  },
);

test('each name has its own comment', async () => {
  const api = await githubApi();
  for (const name of ['web', 'web --> api']) await publishTo(api, { inputs: { ...inputs, name } });

  expect(api.comments).toHaveLength(2);
});

test('a token that may not comment on a branch of its own repository gets the remedy', async () => {
  const run = await publishTo(await githubApi({ fault: () => READ_ONLY }), { inputs, files: junitFiles(0) });

  expect(run.code).toBe(0);
  expect(ofLevel('warning', run)[0].message).toContain('pull-requests: write');
});
