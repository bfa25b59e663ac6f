import { expect, test } from '@jest/globals';
import { parseInputs } from '../../src/config/inputs.js';
import { DEFAULT_INPUTS } from '../../src/model/defaults.js';

test('empty inputs are the defaults', () => {
  expect(parseInputs({ mode: '', tiers: ' \n', timeout: '', install: '' })).toEqual(DEFAULT_INPUTS);
});

test('lists take commas or lines, and names ignore case and space', () => {
  const inputs = parseInputs({
    mode: ' Plan ',
    tiers: 'Lint ,\r\n UNIT\n',
    skip: 'e2e mutation',
    install: 'TRUE',
  });
  expect(inputs).toMatchObject({
    mode: 'plan',
    tiers: ['unit', 'lint'],
    skip: ['e2e', 'mutation'],
    install: true,
  });
});

test('a comma inside braces belongs to the glob, and files that are already split stay whole', () => {
  expect(parseInputs({ reports: 'out/*.{xml,trx}, my reports/a.xml' }).reports).toEqual([
    'out/*.{xml,trx}',
    'my reports/a.xml',
  ]);
  expect(parseInputs({ reports: ['a,b.xml'] }).reports).toEqual(['a,b.xml']);
});

test.each([
  ['90s', 90_000],
  ['20 min', 1_200_000],
  ['1h30m', 5_400_000],
  ['1.5H', 5_400_000],
  ['500ms', 500],
  ['1000h', 2 ** 31 - 1],
])('timeout %s', (timeout, ms) => {
  expect(parseInputs({ timeout }).timeoutMs).toBe(ms);
});

test.each([
  ['0', 0],
  ['80%', 80],
  ['72,5', 72.5],
])('coverage-target %s', (target, percent) => {
  expect(parseInputs({ 'coverage-target': target }).coverageTarget).toBe(percent);
});

test.each([
  [{ tiers: 'unti' }, /"unti" is not a valid value for tiers.*Did you mean "unit"/],
  [{ mode: 'test' }, /run, report, plan, merge, audit/],
  [{ timeout: '90' }, /with its unit/],
  [{ timeout: '0s' }, /with its unit/],
  [{ timeout: '-5m' }, /with its unit/],
  [{ 'coverage-target': '101' }, /from 0 to 100/],
  [{ install: 'yes' }, /true, false/],
  [{ tiers: 'unit', skip: 'unit' }, /both tiers and skip/],
  [{ mode: 'report', command: 'npm test' }, /command has no effect in mode report/],
])('refuses %j', (raw, message) => {
  expect(() => parseInputs(raw)).toThrow(message);
});
