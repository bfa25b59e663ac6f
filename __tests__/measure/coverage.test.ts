import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { changedLineCoverage } from '../../src/measure/changed-lines.js';
import { CoverageTally } from '../../src/measure/coverage.js';
import type { FileCoverageObservation } from '../../src/model/observation.js';
import { coverageSchema } from '../../src/model/record/coverage.js';

type Report = Partial<FileCoverageObservation> & { project?: string };

/** A character for each line: `+` ran, `-` did not, anything else is not code. */
function lines(marks: string) {
  return new Map(
    [...marks].flatMap((mark, index) => ('+-'.includes(mark) ? [[index + 1, mark === '+'] as const] : [])),
  );
}

function tallyOf(...reports: Report[]) {
  const tally = new CoverageTally();
  for (const { project = '.', file = 'a', ...rest } of reports) {
    tally.addFile(project, file, { kind: 'file-coverage', format: 'lcov', file, ...rest });
  }
  return tally;
}

const summary = (tally: CoverageTally) => coverageSchema.parse(tally.summarise(() => null));
const BLOCKS = [
  { span: '1.10,2.8', statements: 3, covered: true },
  { span: '2.8,4.2', statements: 1, covered: false },
];

describe('merging', () => {
  test('a line that ran anywhere is covered, and files weigh by their lines', () => {
    const tally = tallyOf({ lines: lines('+--') }, { lines: lines('-+-') }, { file: 'b', lines: lines('-') });
    expect(summary(tally)).toMatchObject({
      covered: 2,
      total: 4,
      percent: 50,
      files: [{ file: 'b' }, { file: 'a' }],
    });
  });

  test('a figure that meets its target is not under it by rounding', () => {
    expect(tallyOf({ counts: { covered: 57, total: 100 } }).figureOf('.')?.percent).toBe(57);
  });

  test('blocks govern lines, lines govern counts, and files govern a printed total', () => {
    const tally = tallyOf({ counts: { covered: 9, total: 9 } }, { lines: lines('+-') });
    tally.addTotal('.', { kind: 'coverage-total', metric: 'lines', percent: 99 });
    expect(summary(tally)).toMatchObject({ metric: 'lines', percent: 50 });
    expect(summary(tallyOf({ lines: lines('+-') }, { blocks: BLOCKS }))).toMatchObject({
      metric: 'statements',
      percent: 75,
    });
  });

  test('a file that two projects measure counts once in the whole', () => {
    const tally = tallyOf({ project: 'x', lines: lines('+-') }, { project: 'y', lines: lines('-+') });
    expect(summary(tally)).toMatchObject({
      covered: 2,
      total: 2,
      projects: [{ percent: 50 }, { percent: 50 }],
    });
  });

  test('Go beside other code is named as such', () => {
    const tally = tallyOf(
      { project: 'api', file: 'a.go', blocks: BLOCKS },
      { project: 'web', lines: lines('+-') },
    );
    expect(summary(tally)).toMatchObject({
      metric: 'lines and statements',
      covered: 4,
      total: 6,
      projects: [{ metric: 'statements' }, { metric: 'lines' }],
    });
  });

  test('a project with only a percentage makes the whole a lower bound', () => {
    const tally = tallyOf({ project: 'web', lines: lines('+++-') });
    tally.addTotal('cli', { kind: 'coverage-total', metric: 'lines', percent: 90 });
    expect(summary(tally)).toMatchObject({ percent: 75, covered: null, at_least: true });
  });

  test('the whole has a target only if all projects share it', () => {
    const tally = tallyOf(
      { project: 'x', lines: lines('+') },
      { project: 'y', file: 'b', lines: lines('+') },
    );
    expect(tally.summarise(() => 80)?.target).toBe(80);
    expect(tally.summarise((project) => (project === 'x' ? 80 : 60))?.target).toBeNull();
  });

  test('nothing to cover is no figure', () => {
    expect(tallyOf({ lines: lines('') }).summarise(() => 80)).toBeNull();
  });

  test('formats that name branches differently neither hide nor invent one', () => {
    const ways = (...ran: boolean[]) =>
      ran.map((value, index) => ({ line: 1, name: `${index}`, ran: value }));
    const unrun = (...reports: Report[]) =>
      summary(tallyOf({ lines: lines('+') }, ...reports)).files[0].never_ran?.branches;
    expect(
      unrun({ branches: ways(false, true) }, { format: 'cobertura', branches: ways(true, false) }),
    ).toHaveLength(1);
    expect(unrun({ branches: ways(false, true) }, { branches: ways(true, false) })).toEqual([]);
  });

  test('legs merge to what one run would have measured', () => {
    const report = fc
      .tuple(fc.constantFrom('a', 'b.go'), fc.array(fc.boolean(), { minLength: 6, maxLength: 6 }))
      .map(([file, ran]): Report =>
        file === 'a'
          ? {
              lines: new Map(ran.map((value, index) => [index + (index > 2 ? 3 : 1), value])),
              branches: ran.map((value, index) => ({ line: 1, name: `${index}`, ran: value })),
            }
          : {
              file,
              blocks: ran.map((covered, index) => ({ span: `${index}.1,9.1`, statements: index, covered })),
            },
      );
    const comparable = (tally: CoverageTally) => {
      const { files, ...whole } = summary(tally);
      return { whole, files: files.map((file) => ({ ...file, blocks: undefined })) };
    };
    fc.assert(
      fc.property(fc.array(report, { minLength: 1 }), (reports) => {
        const merged = new CoverageTally();
        for (const leg of reports) merged.addRecord(summary(tallyOf(leg)));
        expect(comparable(merged)).toEqual(comparable(tallyOf(...reports)));
      }),
    );
  });
});

describe('changed lines', () => {
  const change = (report: Report, ...changed: number[]) =>
    changedLineCoverage(
      summary(tallyOf(report)),
      new Map([['a', { lines: changed.join(), continuing: {} }]]),
    );

  test('only coverable lines count, and neighbours share a finding', () => {
    const { figure, findings } = change({ lines: lines('+ --+-') }, 1, 2, 3, 4, 5);
    expect(figure).toEqual({ covered: 2, total: 4, percent: 50 });
    expect(findings).toMatchObject([{ file: 'a', line: 3, end_line: 4 }]);
  });

  test('the line on which a Go block that never ran begins did run', () => {
    expect(change({ blocks: BLOCKS }, 2, 3).findings).toMatchObject([{ line: 3 }]);
  });

  test('no coverable change has no percentage, and a report without lines no figure', () => {
    expect(change({ lines: lines('+ ') }, 2).figure).toEqual({ covered: 0, total: 0, percent: null });
    expect(change({ counts: { covered: 1, total: 2 } }, 1).figure).toBeNull();
  });
});
