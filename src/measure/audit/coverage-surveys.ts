import { counted, percentText } from '../../model/plain-text.js';
import type { CoverageFile } from '../../model/record/coverage.js';
import { talliesByPath, type FileTally } from '../file-tally.js';
import { rangesOf } from '../line-ranges.js';
import type { Measurements, Observed } from './audit.js';

export function projectsUnderTarget({ coverage }: Measurements): Observed[] | null {
  if (!coverage?.projects.some(({ target }) => target !== null)) return null;
  return coverage.projects.flatMap(
    ({ directory, metric, covered, total, percent, target, at_least: atLeast }) => {
      if (target === null || percent >= target) return [];
      const counts = total === null ? '' : ` (${covered} of ${total})`;
      const subject = atLeast ? 'In its least covered part, ' : '';
      return {
        severity: 'High',
        title: `${directory === '.' ? 'The root project' : directory} is under its coverage target`,
        evidence: `${subject}${percentText(percent)} of ${metric} ran${counts}; the target is ${target}%.`,
        impact: 'A bug in code that never runs cannot fail a test.',
        fix: 'Add tests, starting with the least covered files.',
      };
    },
  );
}

interface MeasuredFile extends CoverageFile {
  readonly tally: FileTally;
}

function filesOf({ coverage }: Measurements): MeasuredFile[] {
  return [...talliesByPath(coverage?.files ?? [])].map(([file, tally]) => ({
    ...tally.toRecord(file, '.'),
    tally,
  }));
}

export function unrunFunctions(measurements: Measurements): Observed[] | null {
  const files = filesOf(measurements).filter((file) => file.never_ran?.functions);
  if (files.length === 0) return null;
  return files.flatMap(({ file, never_ran: neverRan }) =>
    (neverRan?.functions ?? []).map(({ name, line }) => ({
      file,
      line,
      severity: 'Medium',
      title: /^$|anonymous/.test(name) ? 'A function never ran' : `The function ${name} never ran`,
      evidence: 'The coverage report counts no call to it.',
      impact: 'It could do anything, and the tests would still pass.',
      fix: 'Call it from a test and check its result, or delete it if nothing uses it.',
    })),
  );
}

export function unrunBranches(measurements: Measurements): Observed[] | null {
  const files = filesOf(measurements).filter((file) => file.never_ran?.branches ?? file.blocks);
  if (files.length === 0) return null;
  return files.flatMap((measured) =>
    (measured.blocks ? unrunBlocks(measured) : unrunWays(measured)).map((place) => ({
      ...place,
      file: measured.file,
      severity: 'Low',
      impact: 'A bug on that path cannot fail a test.',
      fix: 'Add a test whose input takes this branch.',
    })),
  );
}

type Branch = Pick<Observed, 'line' | 'title' | 'evidence'>;

/** A Go profile has no branches, but its blocks begin and end at them. */
function unrunBlocks({ tally }: MeasuredFile): Branch[] {
  const missed = [...tally.coverableLines()].filter(([, ran]) => !ran).map(([line]) => line);
  return rangesOf(missed).map(({ first, last }) => ({
    line: first,
    title: 'A block never ran',
    evidence: `The coverage profile counts no run of ${first === last ? `line ${first}` : `lines ${first} to ${last}`}.`,
  }));
}

function unrunWays({ never_ran: neverRan, tally }: MeasuredFile): Branch[] {
  const { functions = [], branches = [] } = neverRan ?? {};
  const linesThatRan = [...tally.coverableLines()].filter(([, ran]) => ran).map(([line]) => line);
  // A function that never ran is a finding already. It is taken to reach to the next line that ran.
  const isInUnrunFunction = (line: number): boolean => {
    const start = functions.findLast((unrun) => unrun.line < line)?.line;
    return start !== undefined && !linesThatRan.some((ran) => ran > start && ran <= line);
  };
  const countByLine = new Map<number, number>();
  for (const { line } of branches) countByLine.set(line, (countByLine.get(line) ?? 0) + 1);
  return [...countByLine]
    .filter(([line]) => !isInUnrunFunction(line))
    .map(([line, count]) => ({
      line,
      title: 'A branch was never taken',
      evidence: `The coverage report counts no run of ${counted(count, 'branch', 'branches')} on this line.`,
    }));
}
