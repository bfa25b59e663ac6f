import { describe, expect, test } from '@jest/globals';
import { CoverageTally } from '../../../src/measure/coverage.js';
import { withoutExclusions } from '../../../src/measure/exclusions.js';
import type { CoverageTotalObservation, FileCoverageObservation } from '../../../src/model/observation.js';
import { readAsReport } from '../../support/printed.js';

async function measure(report: string | object, source: string | null = null) {
  const { format, seen } = await readAsReport<FileCoverageObservation | CoverageTotalObservation>(report);
  const tally = new CoverageTally();
  for (const one of seen) {
    if (one.kind === 'file-coverage')
      tally.addFile(
        '.',
        one.file,
        withoutExclusions(one, () => source),
      );
    else tally.addTotal('.', one);
  }
  return { format, seen, ...tally.summarise(() => null) };
}

const start = (line: number) => ({ start: { line, column: 0 } });

// Each says the same: lines 1 and 2 ran, one way out of line 2 did not, nor did `refund` on line 4.
const SAME_FILE: Record<string, string | object> = {
  lcov: 'TN:\nSF:shop/cart\nFN:4,refund\nFNDA:0,refund\nDA:1,1\nDA:2,9999999999,sum\nDA:4,0\nBRDA:2,0,0,1\nBRDA:2,0,jump to 4,-\nend_of_record\n',
  cobertura: `<!DOCTYPE coverage SYSTEM "coverage-04.dtd"><coverage line-rate="0"><packages><package><classes>
    <class filename="shop/cart"><lines><line number="1" hits="1"/><line number="2" hits="0"/></lines></class>
    <class filename="shop/cart"><methods><method name="refund"><lines><line number="4" hits="0"/></lines></method></methods>
    <lines><line number="2" hits="1" condition-coverage="50% (1/2)"/><line number="4" hits="0"/></lines></class>
    </classes></package></packages></coverage>`,
  clover: `<coverage generated="1"><project><file name="cart" path="shop/cart"><line num="1" type="stmt" count="1"/>
    <line num="2" type="cond" truecount="1" falsecount="0"/><line num="2" type="stmt" count="1"/>
    <line num="4" type="method" name="refund" count="0"/><line num="4" type="stmt" count="0"/></file></project>
    <testproject><file name="test"><line num="1" type="stmt" count="1"/></file></testproject></coverage>`,
  jacoco: `<report name="shop"><group name="g"><package name="shop"><class name="shop/Cart" sourcefilename="cart">
    <method name="refund" line="4"><counter type="METHOD" missed="1" covered="0"/></method></class>
    <sourcefile name="cart"><line nr="1" mi="0" ci="2" mb="0" cb="0"/><line nr="2" mi="1" ci="1" mb="1" cb="1"/>
    <line nr="4" mi="2" ci="0" mb="0" cb="0"/></sourcefile></package></group></report>`,
  istanbul: {
    'shop/cart': {
      statementMap: { 0: start(1), 1: start(2), 2: start(2), 3: start(4) },
      s: { 0: 1, 1: 1, 2: 0, 3: 0 },
      fnMap: { 0: { name: 'refund', decl: start(4) } },
      f: { 0: 0 },
      branchMap: { 0: { loc: start(2) } },
      b: { 0: [1, 0] },
    },
  },
  'coverage-py': {
    totals: { num_statements: 3 },
    files: {
      'shop/cart': {
        executed_lines: [1, 2, 9],
        excluded_lines: [9],
        missing_lines: [4],
        executed_branches: [[2, -1]],
        missing_branches: [[2, 4]],
        functions: { refund: { executed_lines: [], missing_lines: [4] }, '': { missing_lines: [1] } },
      },
    },
  },
};

test.each(Object.entries(SAME_FILE))('%s gives lines, functions and branches', async (format, report) => {
  expect(await measure(report)).toMatchObject({
    format,
    metric: 'lines',
    covered: 2,
    total: 3,
    files: [
      {
        file: 'shop/cart',
        lines: { covered: '1-2', missed: '4' },
        never_ran: { functions: [{ name: 'refund', line: 4 }], branches: [{ line: 2 }] },
      },
    ],
  });
});

test('LCOV 2 names functions by index', async () => {
  const { files } = await measure(
    'SF:a.c\nFNL:0,3,5\nFNA:0,0,f<a,b>\nFNL:1,7\nFNA:1,2,g\nDA:3,0\nend_of_record',
  );
  expect(files?.[0].never_ran?.functions).toEqual([{ name: 'f<a,b>', line: 3 }]);
});

test('a Go profile counts each block once, in statements', async () => {
  const profile = 'mode: set\nm/a.go:1.2,3.4 3 1\nm/a.go:5.2,5.9 1 0\nmode: set\nm/a.go:1.2,3.4 3 0\n';
  expect(await measure(profile)).toMatchObject({ metric: 'statements', covered: 3, total: 4 });
});

test("Cobertura's sources come with each file", async () => {
  const xml = '<coverage><sources><source> /s/lib </source></sources><class filename="a.py"/></coverage>';
  expect((await measure(xml)).seen).toMatchObject([{ file: 'a.py', sources: ['/s/lib'] }]);
});

test.each([
  [
    'an Istanbul summary',
    { total: { lines: { covered: 1, total: 4 } }, 'a.js': { lines: { covered: 1, total: 4 } } },
  ],
  ['LCOV', 'SF:a\nLF:4\nLH:1\nend_of_record'],
  ['JaCoCo', '<report name="a"><counter type="LINE" missed="3" covered="1"/></report>'],
  [
    'Clover',
    '<coverage clover="4"><file name="a"><metrics statements="4" coveredstatements="1"/></file></coverage>',
  ],
])('%s with counts and no lines', async (_, report) => {
  expect(await measure(report)).toMatchObject({ covered: 1, total: 4 });
});

describe('SimpleCov', () => {
  test('merges its commands, old and new', async () => {
    const branches = { '[:if, 0, 1, 2, 6, 5]': { '[:then, 1, 3, 4, 3, 5]': 0 } };
    const { files } = await measure({
      RSpec: { coverage: { 'a.rb': { lines: [1, null, 0, 0], branches } } },
      Minitest: { coverage: { 'a.rb': [0, null, 0, 2] } },
    });
    expect(files).toMatchObject([
      { lines: { covered: '1,4', missed: '3' }, never_ran: { branches: [{ line: 3 }] } },
    ]);
  });

  test('leaves out what the source marks with :nocov:, as its own figure does', async () => {
    const resultSet = { RSpec: { coverage: { 'a.rb': { lines: [1, null, 0, null, 0] } } } };
    expect(await measure(resultSet, 'a\n# :nocov:\nb\n  # :nocov:\nc')).toMatchObject({
      covered: 1,
      total: 2,
    });
  });

  test('its JSON formatter', async () => {
    const report = { meta: {}, coverage: { 'a.rb': { lines: [1, 'ignored', 0], branches: [] } } };
    expect(await measure(report)).toMatchObject({ format: 'simplecov-json', covered: 1, total: 2 });
  });
});

test.each([
  ['SF:a\nDA:1,1\nend_of_record\nSF:b\nDA:1,', /cut short/],
  ['mode: set\nm/a.go:1.2,3.4 3 1\nm/a.go:5.2,', /cut or damaged/],
])('%j is refused, not read as a higher figure', async (text, reason) => {
  await expect(measure(text)).rejects.toThrow(reason);
});

test.each([
  [
    'sonar-generic',
    `<coverage version="1"><file path="cart"><lineToCover lineNumber="1" covered="true" branchesToCover="2"
     coveredBranches="1"/><lineToCover lineNumber="4" covered="false"/></file></coverage>`,
  ],
  [
    'opencover',
    `<CoverageSession><Modules><Module><Files><File uid="7" fullPath="cart"/></Files><Method><FileRef uid="7"/>
     <SequencePoint vc="2" sl="1" fileid="7"/><SequencePoint vc="0" sl="4"/><SequencePoint vc="0" sl="16707566"/>
     <BranchPoint vc="1" sl="1" offset="5" path="0"/><BranchPoint vc="0" sl="1" offset="5" path="1"/>
     </Method></Module></Modules></CoverageSession>`,
  ],
])('%s gives lines and branches', async (format, report) => {
  expect(await measure(report)).toMatchObject({
    format,
    files: [{ file: 'cart', lines: { covered: '1', missed: '4' }, never_ran: { branches: [{ line: 1 }] } }],
  });
});
