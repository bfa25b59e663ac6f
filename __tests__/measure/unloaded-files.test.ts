import { expect, test } from '@jest/globals';
import { isExcluded } from '../../src/measure/unloaded-files.js';

function excludes(file: string, files: Record<string, string>, command = '') {
  const tree = {
    files: [],
    has: (path: string) => path in files,
    read: (path: string) => files[path] ?? null,
  };
  return isExcluded(file, {
    tree,
    measured: ['src/a.ts', 'src/a.py'],
    commands: [{ directory: '.', command }],
  });
}

test.each<[string, Record<string, string>, string?]>([
  ['ts', { 'jest.config.js': "collectCoverageFrom: ['src/**/*.{js,ts}', '!**/gen/**']" }],
  ['ts', { 'package.json': '{ "coveragePathIgnorePatterns": ["<rootDir>/src/gen/"] }' }],
  ['ts', { 'vitest.config.ts': "coverage: { exclude: [\n ...defaults,\n 'src/gen/**',\n] }" }],
  ['ts', { '.nycrc': '{ "include": ["src/{a,pay}.ts"] }' }],
  ['ts', {}, "npx c8 --exclude 'src/gen/**' mocha"],
  ['py', { '.coveragerc': '[run]\nomit =\n    tests/*\n    */gen/*\nbranch = true\n' }],
  ['py', { 'pyproject.toml': '[tool.coverage.run]\nomit = ["src/gen/*"]\n' }],
])('a %s file is excluded by %j %s, and its neighbour is not', (ending, files, command = '') => {
  const verdicts = ['src/gen/api', 'src/pay'].map((stem) => excludes(`${stem}.${ending}`, files, command));
  expect(verdicts).toEqual([true, false]);
});

test('a pattern that the report contradicts is of another tool', () => {
  const config = "test: { include: ['test/**'] }, lint: { exclude: ['src/**'] }";
  expect(excludes('src/pay.ts', { 'vite.config.ts': config })).toBe(false);
});
