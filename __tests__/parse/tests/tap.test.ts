import { expect, test } from '@jest/globals';
import { reading } from '../../support/reports.js';

test.each([
  ['1..3\nok\nnot ok # TODO later\nok 3 - c # skip', ['PASS test 1', 'SKIP test 2', 'SKIP c']],
  ['1..1\nnot ok 1 - issue \\# skip', ['FAIL issue # skip']],
  ['1..2\nok 1 - a', ['PASS a', 'OUTSIDE The plan']],
  ['1..5\nok 1 - a\nBail out! no database', ['OUTSIDE Bail out!', 'PASS a']],
  ['1..0 # SKIP no display', []],
  ['ok 1 - a\n1..1\nok 1 - b\n1..1', ['PASS a', 'PASS b']],
  ['1..1\nok 1 - a\n1..1\nok 1 - b', ['PASS a', 'PASS b']],
  ['1..1\n    ok 1 - b\n    1..1\nnot ok 1 - a', ['PASS a > b', 'OUTSIDE a']],
  ['1..1\n    not ok 1 - b\n    1..1\nok 1 - a', ['FAIL a > b']],
  ['1..1\n    not ok 1 - b\n    1..1\nnot ok 1 - a # TODO', ['SKIP a > b']],
  ['1..1\nok 1 - a\n  ---\n  log: |\n    not ok 2\n  ...', ['PASS a']],
  ['1..2\nok 1 - a\n  ---\n  never: closed\nnot ok 2 - b', ['PASS a', 'FAIL b']],
])('%j', async (text, rows) => {
  expect(await reading(text)).toMatchObject({ format: 'tap', rows });
});

test('comments after a failure explain it', async () => {
  const { tests } = await reading('1..1\nnot ok 1 sums\n# (in test file sum.bats, line 4)\n# tests 1');
  expect(tests[0].message).toBe('(in test file sum.bats, line 4)');
});

test('diagnostics need not be valid YAML', async () => {
  const block = [
    'operator: equal',
    "expected: 'it''s'",
    'actual:   { a: [ }',
    'at:',
    '  line: 8',
    '  file: a.js',
  ];
  const { tests } = await reading(
    ['1..1', 'not ok 1', '  ---', ...block.map((line) => `    ${line}`), '  ...'].join('\n'),
  );
  expect(tests[0]).toMatchObject({ expected: "it's", actual: '{ a: [ }', stack: 'at a.js:8' });
});
