import { expect, test } from '@jest/globals';
import { CoverageTally } from '../../../src/measure/coverage.js';
import type { CoverageTotalObservation, FileCoverageObservation } from '../../../src/model/observation.js';
import { coverageReader } from '../../../src/parse/coverage/console/reader.js';
import { printed, readConsole } from '../../support/printed.js';

function measure(text: string) {
  const tally = new CoverageTally();
  for (const seen of readConsole<CoverageTotalObservation | FileCoverageObservation>(coverageReader, text)) {
    if (seen.kind === 'coverage-total') tally.addTotal('.', seen);
    else tally.addFile('.', seen.file, seen);
  }
  return tally.summarise(() => null);
}

test.each([
  ['c8-text', { percent: 77.77, covered: null }],
  ['c8-text-and-summary', { covered: 7, total: 9 }],
  ['node-20-coverage', { percent: 80 }],
  ['node-24-coverage', { percent: 77.78 }],
  ['simplecov', { covered: 3, total: 4 }],
  [
    'pytest-cov-branches',
    { covered: 7, total: 9, files: [{ file: 'shop.py', covered: 4 }, { file: 'test_shop.py' }] },
  ],
  ['pytest-cov-skip-covered', { covered: 7, total: 9, files: [] }],
])('what %s printed', (name, figure) => {
  const coverage = measure(printed(name));
  expect(coverage).toMatchObject({ metric: 'lines', ...figure });
  expect(coverage?.at_least).toBeUndefined();
});

test.each([
  ['PHPUnit', '  Lines:   75.00% (6/8)\n\nCart\n  Methods:  50.00% ( 1/ 2)   Lines:  50.00% (  1/  2)', 8],
  ['SimpleCov', 'Line Coverage: 75.0% (6 / 8)\nBranch Coverage: 50.0% (1 / 2)', 8],
  ['tarpaulin', '75.00% coverage, 6/8 lines covered, +1.00% change in coverage', 8],
  ['lcov', '  lines......: 75.0% (6 of 8 lines)', 8],
  ['gcovr', 'File   Lines    Exec  Cover   Missing\na.c   8   6   75%   3-4\nTOTAL   8   6   75%', 8],
  [
    'llvm-cov',
    'Filename  Regions  Missed Regions  Cover  Functions  Missed Functions  Executed  Lines  Missed Lines  Cover  Branches  Missed Branches  Cover\n' +
      'TOTAL  5  1  80.00%  2  1  50.00%  8  2  75.00%  0  0  -',
    8,
  ],
  [
    'Bun',
    'File | % Funcs | % Lines | Uncovered Line #s\nAll files | 50.00 | 75.00 |\n a.js | 50.00 | 75.00 | 4',
    null,
  ],
  [
    'Deno',
    '| File | Branch % | Line % |\n| --- | --- | --- |\n| a.ts | 50.0 | 75.0 |\n| All files | 50.0 | 75.0 |',
    null,
  ],
  [
    'Coverlet',
    '|  | Line | Branch |\n+---+---+\n| Total | 75% | 50% |\n+---+---+\n| Average | 60% | 50% |',
    null,
  ],
  ['Mix', '    50.00% | Cart\n    75.00% | Total', null],
  ['Pest', '                Total: 75.0 %', null],
  ['go tool cover', 'ok  \tshop/a\t0.1s\tcoverage: 10.0% of statements\ntotal:\t\t(statements)\t75.0%', null],
])('%s', (_, text, total) => {
  expect(measure(text)).toMatchObject({ percent: 75, total });
});

test('the percentages of several packages are not averaged: the lowest is a bound', () => {
  const text =
    'ok  \tshop/a\t0.1s\tcoverage: 100.0% of statements\nok  \tshop/b\t0.1s\tcoverage: 20.0% of statements';
  expect(measure(text)).toMatchObject({ metric: 'statements', percent: 20, at_least: true });
});

test.each([
  '# file | line % | branch % |\n# -----\n# all files | 100.00 | 100.00 |\n# end of coverage report',
  'File | % Stmts | % Lines |\nAll files | 0 | 0 |',
  'Lines        : Unknown% ( 0/0 )',
  'Lines        : 100% ( 0/0 )',
  'tests/test_a.py ..  [100%]\nTOTAL 3 1 66%',
])('%j is no figure', (text) => {
  expect(measure(text)).toBeNull();
});
