import { expect, test } from '@jest/globals';
import { currentLabels } from '../../../src/action/github/labels.js';
import { githubApi, READ_ONLY, TOKEN } from '../../support/github-api.js';

function labelsFrom({ url }: { url: string }) {
  const credentials = { token: TOKEN, apiUrl: url, owner: 'acme', repo: 'shop' };
  return currentLabels({ number: 7, labels: ['from the event'] }, credentials, new AbortController().signal);
}

test('labels are read afresh', async () => {
  expect(await labelsFrom(await githubApi({ labels: ['added since'] }))).toEqual({
    names: ['added since'],
    forbidden: false,
  });
});

test('the labels of the event stand in where the token may not read them', async () => {
  expect(await labelsFrom(await githubApi({ fault: () => READ_ONLY }))).toEqual({
    names: ['from the event'],
    forbidden: true,
  });
});
