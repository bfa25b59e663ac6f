import { judgeChangedLines } from '../../gate/coverage.js';
import { about } from '../../gate/judgement.js';
import { changedLineCoverage } from '../../measure/changed-lines.js';
import { linesOfText, rangesText } from '../../measure/line-ranges.js';
import type { FileChange } from '../../model/change.js';
import type { RunRecord } from '../../model/record/record.js';
import type { Results } from '../context.js';

export function changedLinesOf(files: readonly FileChange[]): NonNullable<RunRecord['change']>['lines'] {
  return Object.fromEntries(
    files.flatMap(({ path, hunks }) => {
      const lines = hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
      return path !== null && lines.length > 0 ? [[path, rangesText(lines)]] : [];
    }),
  );
}

/** Marks the findings on changed lines and, unless this is only one leg, measures and gates their coverage. */
export function applyChangedLines(results: Results): void {
  const { change, coverage } = results;
  if (!change) return;
  const changed = new Map(
    Object.entries(change.lines).map(([file, text]) => [file, new Set(linesOfText(text))]),
  );
  for (const finding of results.findings) {
    if (finding.line !== null && changed.get(finding.file ?? '')?.has(finding.line))
      finding.on_changed_line = true;
  }
  if (results.leg) return;
  const { figure = null, findings = [] } = coverage ? changedLineCoverage(coverage, changed) : {};
  if (coverage) results.coverage = { ...coverage, changed_lines: figure };
  results.addFindings(findings);
  const judgement = judgeChangedLines(figure, change.coverage_target);
  results.accept(about('coverage', judgement));
  if (judgement.reasons.length === 0) return;
  results.tiers =
    results.tiers?.map((tier) => (tier.name === 'coverage' ? { ...tier, status: 'failed' } : tier)) ?? null;
}
