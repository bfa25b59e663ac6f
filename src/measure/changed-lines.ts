import { sumOf } from '../model/collections.js';
import type { Coverage } from '../model/record/coverage.js';
import type { FindingDraft } from '../model/record/findings.js';
import { percentOf } from './figures.js';
import { talliesByPath } from './file-tally.js';
import { rangesOf, type LineRange } from './line-ranges.js';

/** The figure is null if no report gave lines; its percentage is null if no coverable line changed. */
export function changedLineCoverage(
  coverage: Coverage,
  changed: ReadonlyMap<string, ReadonlySet<number>>,
): { figure: Coverage['changed_lines']; findings: FindingDraft[] } {
  const withLines = coverage.files.filter(({ lines, blocks }) => lines ?? blocks);
  if (withLines.length === 0) return { figure: null, findings: [] };

  const files = [...talliesByPath(withLines.filter(({ file }) => changed.has(file)))].map(([file, tally]) => {
    const ran = tally.coverableLines();
    const coverable = [...(changed.get(file) ?? [])].filter((line) => ran.has(line));
    return { file, total: coverable.length, missed: coverable.filter((line) => !ran.get(line)) };
  });
  const total = sumOf(files, (file) => file.total);
  const covered = files.reduce((rest, { missed }) => rest - missed.length, total);
  return {
    figure: { covered, total, percent: total > 0 ? percentOf(covered, total) : null },
    findings: files.flatMap(({ file, missed }) =>
      rangesOf(missed).map((range) => uncoveredFinding(file, range)),
    ),
  };
}

function uncoveredFinding(file: string, { first, last }: LineRange): FindingDraft {
  return {
    kind: 'coverage',
    severity: 'Low',
    level: 'warning',
    title: 'Changed code that no test runs',
    message: first === last ? `No test runs line ${first}.` : `No test runs lines ${first} to ${last}.`,
    file,
    line: first,
    end_line: last,
    step: null,
    on_changed_line: true,
  };
}
