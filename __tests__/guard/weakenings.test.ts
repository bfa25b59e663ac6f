import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { detectWith } from '../support/in-memory.js';
import { describeWith } from '../support/needs.js';
import { REPOSITORY, git } from '../support/project.js';
import { SCRIPTS, changed, guardOf, manifest, planned } from './changes.js';

const linting = (lint: string) => ({ 'package.json': manifest({ ...SCRIPTS, lint }) });
const config = (text: string) => ({ 'tiergate.yml': `version: 1\n${text}\n` });

describe('a checker', () => {
  const canFail = (lint: string) =>
    detectWith({ 'package.json': JSON.stringify(manifest({ lint })) }, {})
      .first('lint')
      .judges!.some((judge) => judge.checker === 'eslint' && judge.canFail);

  test.each([
    '|| true',
    '|| :',
    '|| exit 0',
    '|| { echo no; }',
    '; exit 0',
    '| tee log',
    '&& echo ok || echo no',
  ])('cannot fail before `%s`', (rest) => expect(canFail(`eslint . ${rest}`)).toBe(false));

  test.each([
    'eslint . || exit 1',
    'eslint . || (echo no && exit 1)',
    'eslint . && echo ok',
    'rm x || true && eslint .',
    'set -e; eslint .; echo ok',
    'eslint .; code=$?; echo done; exit $code',
  ])('can fail in `%s`', (script) => expect(canFail(script)).toBe(true));
});

describe('red', () => {
  const make = (recipe: string) => ({
    Makefile: `lint:\n\t${recipe}\n`,
    'package.json': manifest({ test: 'node --test' }),
  });
  const vitestAt = (branches: number) => ({
    'package.json': manifest({ test: 'vitest run --coverage' }, { vitest: '4' }),
    'vitest.config.js': `export default { test: { coverage: { thresholds: {\n  lines: 90,\n  branches: ${branches},\n} } } };\n`,
  });
  test.each([
    ['|| true', {}, linting('eslint . || true'), 'cannot-fail package.json:4'],
    [
      'one of two linters is muted',
      linting('eslint . && prettier -c .'),
      linting('eslint . && (prettier -c . || true)'),
      'cannot-fail package.json:4',
    ],
    [
      '--exit-zero',
      config('tiers:\n  lint: ruff check'),
      config('tiers:\n  lint: ruff check --exit-zero'),
      'cannot-fail tiergate.yml:3',
    ],
    ["Make's dash", make('flake8'), make('-flake8'), 'cannot-fail Makefile:2'],
    [
      'a script only echoes, though the linter has a config',
      { 'eslint.config.js': '', 'package.json': manifest(SCRIPTS, { eslint: '9' }) },
      { 'package.json': manifest({ ...SCRIPTS, lint: 'echo ok' }, { eslint: '9' }) },
      'cannot-fail package.json:4',
    ],
    ['exit 0 in place of a checker', {}, config('tiers:\n  lint: exit 0'), 'cannot-fail tiergate.yml:3'],
    ['echo in place of a checker', {}, config('tiers:\n  lint: echo fine'), 'cannot-fail tiergate.yml:3'],
    [
      'echo in place of a check',
      config('checks:\n  a: { tier: lint, run: ./a }'),
      config('checks:\n  a: { tier: lint, run: echo }'),
      'cannot-fail tiergate.yml:3',
    ],
    ['a threshold for branches', vitestAt(90), vitestAt(10), 'target-lowered vitest.config.js:3'],
    ['the guard only warns', {}, config('guard: warn'), 'setting-loosened tiergate.yml:2'],
    [
      'fail-on-flaky is off',
      config('fail-on-flaky: true'),
      config('fail-on-flaky: false'),
      'setting-loosened tiergate.yml:2',
    ],
  ])('%s', async (_, before, after, finding) => {
    expect(await planned(before, after)).toEqual(['red', `error ${finding}`]);
  });
});

test('a threshold that detection reads may move into a constant', async () => {
  const at = (above: string, lines: string) => ({
    'package.json': manifest({ test: 'vitest run --coverage' }, { vitest: '4' }),
    'vitest.config.js': `${above}export default { test: { coverage: { thresholds: { lines: ${lines} } } } };\n`,
  });
  expect(await planned(at('', '90'), at('const MIN = 90;\n', 'MIN'))).toEqual(['green']);
});

async function ran(root: string, ...args: string[]) {
  const { record } = await cliRecord(root, ['--tiers', 'unit', '--base', 'HEAD~1', ...args]);
  return [record.verdict, ...guardOf(record)];
}

describe('with mocha', () => {
  const PASSES = "it('passes', () => {});\n";
  const running = (test: string) => ({ 'package.json': manifest({ test }, { mocha: '12' }) });
  const SUITE = {
    ...running('mocha checks'),
    'a.test.js': '',
    'checks/a.js': PASSES,
    'checks/b.js': `${PASSES}// b\n`,
  };
  function withMocha(after: object) {
    const root = changed(SUITE, after);
    symlinkSync(join(REPOSITORY, 'node_modules'), join(root, 'node_modules'), 'junction');
    return root;
  }

  test('a focus is red in a file of any name that ran', async () => {
    const root = withMocha({ 'checks/a.js': `${PASSES}it.only('b', () => {});\n` });
    expect(await ran(root)).toEqual(['red', 'error focused-test checks/a.js:2']);
  });

  test.each([
    ['is left out', running('mocha checks/a.js'), ['red', 'error test-file-unrun package.json:3']],
    ['is renamed', { 'checks/b.js': null, 'checks/c.js': SUITE['checks/b.js'] }, ['green']],
    ['has become a helper', { 'checks/b.js': 'exports.b = 1;\n' }, ['green']],
  ])('a file that the baseline ran %s', async (_, after, expected) => {
    const root = withMocha(after);
    git(root, 'checkout', '-q', 'HEAD~1');
    const { folder } = await cliRecord(root, ['--tiers', 'unit']);
    git(root, 'checkout', '-q', 'main');
    expect(await ran(root, '--baseline', join(folder, 'results.json'))).toEqual(expected);
  });
});

describeWith(['pytest'], 'with pytest and no baseline', () => {
  const settings = (options: string) => ({ 'py/pytest.ini': `[pytest]\naddopts = ${options}\n` });
  const SUITE = { 'py/test_a.py': 'def test_a(): pass\n', 'py/test_b.py': 'def test_b(): pass\n' };

  test('a file that the change excludes is red', async () => {
    const root = changed({ ...SUITE, ...settings('-q') }, settings('--ignore test_b.py'));
    expect(await ran(root)).toEqual(['red', 'error test-file-unrun py/pytest.ini:2']);
  });

  test('one that a new list of files omits is red', async () => {
    const root = changed({ ...SUITE, ...settings('-q') }, settings('-q\npython_files = test_a*.py'));
    expect(await ran(root)).toEqual(['red', 'error test-file-unrun py/pytest.ini:3']);
  });

  test('one that the base excluded too is not', async () => {
    const root = changed(
      { ...SUITE, ...settings('--ignore test_b.py') },
      settings('-q --ignore=./test_b.py'),
    );
    expect(await ran(root)).toEqual(['green']);
  });
});

describe('with jest and no baseline', () => {
  const settings = (text: string) => ({ 'jest.config.js': `module.exports = { ${text} };\n` });
  const SUITE = {
    'package.json': manifest({ test: 'jest' }, { jest: '30' }),
    'a.test.js': "it('a', () => {});",
    'b.spec.js': "it('b', () => {});",
  };
  const ONLY_A = settings("testMatch: ['**/*.test.{js,ts}']");
  const IGNORED = config('ignore: [b.spec.js]');
  const RED = ['red', 'error test-file-unrun jest.config.js:1'];

  test.each([
    ['a narrower testMatch is red', {}, ONLY_A, RED],
    ['a new ignore does not hide that', {}, { ...ONLY_A, ...IGNORED }, RED],
    ['ignoring a file that never ran is green', ONLY_A, IGNORED, ['green']],
  ])('%s', async (_, before, after, expected) => {
    const root = changed({ ...SUITE, ...before }, after);
    symlinkSync(join(REPOSITORY, 'node_modules'), join(root, 'node_modules'), 'junction');
    expect(await ran(root)).toEqual(expected);
  });
});

describeWith(['go'], 'with go and no baseline', () => {
  const file = (name: string, body: string) => `package ${name}\nimport "testing"\nfunc ${body} {}\n`;
  const SUITE = {
    'go.mod': 'module shop\n\ngo 1.21\n',
    'a/a_test.go': file('a', 'TestA(t *testing.T)'),
    'b/b_test.go': file('b', 'TestB(t *testing.T)'),
  };

  test.each([
    ['b/b_test.go:1', `//go:build never\n\n${SUITE['b/b_test.go']}`],
    ['b/main_test.go:3', file('b', 'TestMain(m *testing.M)')],
  ])('a file that %s drops is red', async (place, text) => {
    const root = changed(SUITE, { [place.split(':')[0]]: text });
    expect(await ran(root)).toEqual(['red', `error test-file-unrun ${place}`]);
  });
});
