import { expect, test } from '@jest/globals';
import { annotationsOf } from '../../src/render/annotations.js';
import { failure, finding, many, record, step } from './records.js';

const steps = (['typecheck', 'unit', 'lint'] as const).map((tier) => step({ tier, status: 'failed' }));
const titles = (fields: Parameters<typeof record>[0]) =>
  annotationsOf(record({ steps, ...fields })).map(({ title }) => title);

test('the tiers take turns', () => {
  const findings = [
    ...many(3, (n) => finding(`type ${n}`, { category: 'type', step: 'typecheck' })),
    finding('lint 1'),
  ];

  expect(titles({ findings, test_results: [failure('unit 1')] })).toEqual([
    'type 1',
    'unit 1',
    'lint 1',
    'type 2',
    'type 3',
  ]);
});

test('each cause comes before any repeat of one', () => {
  const tests = [...many(3, (n) => failure(`db ${n}`, { error_message: 'no database' })), failure('other')];

  expect(titles({ test_results: tests })).toEqual(['db 1', 'other', 'db 2', 'db 3']);
});

test('changed lines come first within a level', () => {
  const findings = [
    finding('changed warning', { level: 'warning', on_changed_line: true }),
    finding('elsewhere'),
    finding('changed', { on_changed_line: true }),
  ];

  expect(titles({ findings })).toEqual(['changed', 'elsewhere', 'changed warning']);
});

test('a finding that two steps report is given once', () => {
  expect(titles({ findings: [finding('same'), finding('same', { step: 'typecheck' })] })).toEqual(['same']);
});

test.each([
  [{ file: '/usr/lib/a.js' }, { file: null, line: null }],
  [{ file: '../a.js' }, { file: null, line: null }],
  [
    { line: 0, column: 2 },
    { file: 'cart.js', line: null, column: null },
  ],
  [
    { end_line: 5, column: 2 },
    { line: 3, endLine: 5, column: null },
  ],
  [
    { end_line: 1, column: 2 },
    { line: 3, endLine: 3, column: 2 },
  ],
])('the place %j becomes %j', (place, expected) => {
  expect(annotationsOf(record({ findings: [finding('a', place)] }))).toMatchObject([expected]);
});

test('a message gains the diff, and says if the base fails too', () => {
  const values = { expected_result: '90', actual_result: '100' };
  const tests = [
    failure('a', { error_message: 'differs', ...values }),
    failure('b', { error_message: 'no database', baseline: 'already-failing' }),
  ];

  expect(annotationsOf(record({ test_results: tests })).map(({ message }) => message)).toEqual([
    'differs\n\n- expected: 90\n+ received: 100',
    'This test is already failing on the base.\nno database',
  ]);
});

test('changed files come before the others', () => {
  const change = { base: 'abc', lines: { 'tax.js': '1' }, coverage_target: null };

  expect(titles({ change, findings: [finding('old'), finding('near', { file: 'tax.js' })] })).toEqual([
    'near',
    'old',
  ]);
});

test('a step that failed with no parsed failure shows the end of its output', () => {
  const crashed = step({ status: 'failed', output_tail: 'cannot find the config' });
  const findings = [finding('It exited with 2.', { kind: 'run', step: 'unit' })];

  expect(annotationsOf(record({ steps: [crashed], findings }))[0].message).toBe(
    'It exited with 2.\n\ncannot find the config',
  );
});
