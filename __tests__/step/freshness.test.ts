import { chmodSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { compare, snapshot } from '../../src/step/freshness.js';
import { project, writeFiles } from '../support/project.js';

test('a file is fresh if it is new or its time, size or inode changed, whatever the clock says', async () => {
  const root = project({
    'same.xml': 'a',
    'grown.xml': 'a',
    'replaced.xml': 'a',
    next: 'a',
    'future.json': 'a',
  });
  const at = (file: string) => join(root, file);
  const backdate = (...files: string[]) => files.forEach((file) => utimesSync(at(file), 1000, 1000));
  backdate('same.xml', 'grown.xml', 'replaced.xml', 'next');
  utimesSync(at('future.json'), 4e9, 4e9);
  const before = await snapshot(['*.xml', '*.json', '*.info'], root);

  writeFiles(root, { 'same.xml': 'a', 'grown.xml': 'ab', 'new.xml': 'a' });
  backdate('grown.xml', 'new.xml');
  renameSync(at('next'), at('replaced.xml'));
  chmodSync(at('future.json'), 0o600);

  expect(await compare(before)).toEqual({
    fresh: ['grown.xml', 'new.xml', 'replaced.xml', 'same.xml'].map(at),
    stale: [at('future.json')],
    unmatched: ['*.info'],
    outdated: ['*.json'],
  });
});
