import { judgeChangedLines } from '../../gate/coverage.js';
import { about } from '../../gate/judgement.js';
import { changedLineCoverage } from '../../measure/changed-lines.js';
import { linesOfText, rangesText } from '../../measure/line-ranges.js';
import type { FileChange } from '../../model/change.js';
import type { RunRecord } from '../../model/record/record.js';
import { fold } from '../../record/fold.js';
import type { Results } from '../../record/part.js';

export function changedLinesOf(files: readonly FileChange[]): NonNullable<RunRecord['change']>['lines'] {
  return Object.fromEntries(
    files.flatMap(({ path, hunks }) => {
      const lines = hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
      return path !== null && lines.length > 0 ? [[path, rangesText(lines)]] : [];
    }),
  );
}

/** Marks the findings on changed lines and, unless this is only one leg, measures and gates their coverage. */
export function withChangedLines(results: Results): Results {
  const { change, coverage } = results;
  if (!change) return results;
  const changed = new Map(
    Object.entries(change.lines).map(([file, text]) => [file, new Set(linesOfText(text))]),
  );
  const findings = results.findings.map((finding) =>
    finding.line !== null && changed.get(finding.file ?? '')?.has(finding.line)
      ? { ...finding, on_changed_line: true }
      : finding,
  );
  if (results.run.leg) return { ...results, findings };
  const { figure = null, findings: uncovered } = coverage ? changedLineCoverage(coverage, changed) : {};
  const judgement = about('coverage', judgeChangedLines(figure, change.coverage_target));
  return fold([
    { ...results, findings, coverage: coverage && { ...coverage, changed_lines: figure } },
    {
      ...judgement,
      findings: uncovered,
      tiers: judgement.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [],
    },
  ]);
}
