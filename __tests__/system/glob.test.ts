import { symlinkSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, test } from '@jest/globals';
import { findFiles } from '../../src/system/glob.js';
import { describePosix } from '../support/processes.js';
import { project } from '../support/project.js';

const FILES =
  `a.xml b.json out/a.xml out/deep/b.xml .cache/a.xml app/[id]/(x).xml app/i/other.xml node_modules/p/a.xml
  .git/a.xml`.split(/\s+/);
const root = project(Object.fromEntries(FILES.map((file) => [file, ''])));
const found = async (globs: string[], directory = root, base = root) =>
  (await findFiles(globs, directory)).map((file) => relative(base, file).replaceAll(sep, '/'));

test.each([
  [['**/a.xml'], ['.cache/a.xml', 'a.xml', 'out/a.xml']],
  [
    ['*.{xml,json}', './a.xml'],
    ['a.xml', 'b.json'],
  ],
  [['{out,.cache}/*.xml'], ['.cache/a.xml', 'out/a.xml']],
  [['app/[id]/(x).xml'], ['app/[id]/(x).xml']],
  [['app/[id]/*.xml'], ['app/[id]/(x).xml']],
  [['out'], ['out/a.xml', 'out/deep/b.xml']],
  [['out/', '!out/deep'], ['out/a.xml']],
  [['out/**', '!**/b.xml'], ['out/a.xml']],
  [['node_modules/**/*.xml'], ['node_modules/p/a.xml']],
  [['**/node_modules/p/*.xml'], ['node_modules/p/a.xml']],
  [[join(root, 'out', '*.xml')], ['out/a.xml']],
  [['nowhere/**', 'a.xml/below', 'missing.xml', ''], []],
])('%j', async (globs, expected) => expect(await found(globs)).toEqual(expected));

test('a glob may start above the directory, whose own name may look like a glob', async () => {
  expect(await found(['../../*.json', '*.xml'], join(root, 'app', '[id]'))).toEqual([
    'app/[id]/(x).xml',
    'b.json',
  ]);
});

describePosix('links', () => {
  test('to files count; to folders are entered only when named', async () => {
    const linked = project({ 'real/a.xml': '' });
    symlinkSync(linked, join(linked, 'real', 'loop'));
    symlinkSync('real', join(linked, 'named'));
    symlinkSync('real/a.xml', join(linked, 'b.xml'));
    symlinkSync('gone.xml', join(linked, 'broken.xml'));
    expect(await found(['**/*.xml'], linked, linked)).toEqual(['b.xml', 'real/a.xml']);
    expect(await found(['named/*.xml'], linked, linked)).toEqual(['named/a.xml']);
  });
});
