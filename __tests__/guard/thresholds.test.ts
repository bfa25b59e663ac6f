import { describe, expect, test } from '@jest/globals';
import { compareThresholds } from '../../src/guard/thresholds.js';
import { repoWith, type Texts } from '../support/in-memory.js';

function lowered(before: Texts, after: Texts) {
  const change = { base: repoWith(before), head: repoWith(after), files: [] };
  return compareThresholds(change, () => true).lowered.map(({ from, to }) =>
    `${from.metric} ${from.value} ${to?.value ?? 'none'} ${from.scope}`.trim(),
  );
}

const jest = (thresholds: string, above = '') => ({
  'src/pay/a.js': '',
  'jest.config.js': `${above}\nmodule.exports = { coverageThreshold: ${thresholds} };`,
});

describe.each([
  ['package.json', '{"jest": {"coverageThreshold": {"global": {"lines": 5, "branches": @}}}}', 'branches'],
  [
    'vitest.config.ts',
    'export default { test: { coverage: { thresholds: { functions: @ } } } }',
    'functions',
  ],
  ['jest.config.js', 'const MIN = @;\nexports.coverageThreshold = { global: { lines: MIN } }', 'lines'],
  ['.nycrc', '{"statements": @, "watermarks": {"lines": [@, 99]}}', 'statements'],
  ['stryker.conf.json', '{"thresholds": {"high": @, "break": @}}', 'mutants'],
  ['package.json', '{"scripts": {"test": "c8 --lines 5 --branches @ mocha"}}', 'branches'],
  ['package.json', '{"scripts": {"test": "node --test --test-coverage-functions=@"}}', 'functions'],
  ['bunfig.toml', '[test]\ncoverageThreshold = { lines = 0.05, functions = 0.@ }', 'functions'],
  ['pyproject.toml', '[tool.coverage.report]\nfail_under = @', 'lines'],
  ['Makefile', 'MIN ?= @\ntest:\n\tpytest --cov-fail-under=$(MIN)', 'lines'],
  ['justfile', 'cover:\n  cargo llvm-cov --fail-under-regions @', 'regions'],
  ['spec/spec_helper.rb', 'SimpleCov.minimum_coverage line: 5, branch: @', 'branches'],
  ['.simplecov', 'minimum_coverage @', 'lines'],
  ['pom.xml', '<limit>\n<counter>BRANCH</counter>\n<minimum>0.@</minimum></limit>', 'branches'],
  ['pom.xml', '<least>0.@</least><limit><minimum>${least}</minimum></limit>', 'instructions'],
  ['build.gradle.kts', 'limit { counter = "BRANCH"\n minimum = "0.@".toBigDecimal() }', 'branches'],
  ['a/A.csproj', '<Threshold>@</Threshold>', 'lines'],
  ['infection.json5', '{"minMsi": @}', 'mutants'],
])('%s: %j', (file, text, metric) => {
  const at = (figure: string) => ({ [file]: text.replaceAll('@', figure) });
  test('is lowered, and not raised', () => {
    expect(lowered(at('90'), at('10'))).toEqual([`${metric} 90 10`]);
    expect(lowered(at('10'), at('90'))).toEqual([]);
  });
});

test.each([
  [
    'a metric is removed',
    jest('{ global: { lines: 9, branches: 9 } }'),
    jest('{ global: { lines: 9 } }'),
    'branches 9 none',
  ],
  [
    'that of a path is lowered',
    jest("{ './src/pay/': { lines: 95 } }"),
    jest("{ './src/pay/': { lines: 50 } }"),
    'lines 95 50 ./src/pay/',
  ],
  ['that of a glob is removed', jest("{ 'src/**': { lines: 95 } }"), jest('{}'), 'lines 95 none src/**'],
  [
    'more lines may be missed',
    jest('{ global: { lines: -5 } }'),
    jest('{ global: { lines: -50 } }'),
    'lines -5 -50',
  ],
  [
    'it moves into a lower constant',
    jest('{ global: { lines: 90 } }'),
    jest('{ global: { lines } }', 'const lines = 9;'),
    'lines 90 9',
  ],
  [
    'it is commented out',
    { 'setup.cfg': 'fail_under = 90' },
    { 'setup.cfg': '# fail_under = 90' },
    'lines 90 none',
  ],
  [
    'warnings are allowed',
    { Makefile: 'eslint . --max-warnings 0' },
    { Makefile: 'eslint . --max-warnings 9' },
    'warnings 0 -9',
  ],
  [
    'an imported constant is lowered',
    {
      ...jest('{ global: { lines: MIN } }', "const { MIN } = require('./limits');"),
      'limits.js': 'exports.MIN = 90;',
    },
    {
      ...jest('{ global: { lines: MIN } }', "const { MIN } = require('./limits');"),
      'limits.js': 'exports.MIN = 9;',
    },
    'lines 90 9',
  ],
])('%s', (_, before, after, expected) => {
  expect(lowered(before, after)).toEqual([expected]);
});

test.each([
  ['a constant', jest('{ global: { lines: MIN } }', 'const MIN = 90;')],
  ['a shared object', jest('{ global: { ...all } }', 'const all = { lines: 90 };')],
  ['an expression that only running would tell', jest('{ global: limits() }')],
  ['another runner', { 'vitest.config.js': 'export default { coverage: { thresholds: { 100: true } } }' }],
  ['a flag', { 'package.json': '{"scripts": {"test": "c8 --lines=90 mocha"}}' }],
])('a threshold may move into %s', (_, after) => {
  expect(lowered(jest('{ global: { lines: 90 } }'), after)).toEqual([]);
});

test('a threshold may go with the files that it held for', () => {
  expect(lowered(jest("{ './src/old/': { lines: 95 } }"), jest('{}'))).toEqual([]);
});
