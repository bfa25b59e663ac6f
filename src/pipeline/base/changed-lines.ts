import { judgeChangedLines } from '../../gate/coverage.js';
import { about } from '../../gate/judgement.js';
import { looksLikeTest } from '../../locate/written-path.js';
import { changedCode, changedLineCoverage } from '../../measure/changed-lines.js';
import { isSource } from '../../measure/code-text.js';
import { linesOfText, rangesText } from '../../measure/line-ranges.js';
import { statementStarts } from '../../measure/statements.js';
import { unmeasuredChanges } from '../../measure/unmeasured-changes.js';
import { addedLines, type FileChange } from '../../model/change.js';
import type { ChangedCode } from '../../model/record/comparison.js';
import type { RunRecord } from '../../model/record/record.js';
import { fold } from '../../record/fold.js';
import type { Results } from '../../record/part.js';
import type { RunContext } from '../../step/context.js';

export function changedLinesOf(files: readonly FileChange[]): NonNullable<RunRecord['change']>['lines'] {
  return Object.fromEntries(
    files.flatMap((file) => {
      const lines = addedLines(file);
      return file.path !== null && lines.length > 0 ? [[file.path, rangesText(lines)]] : [];
    }),
  );
}

/** For source files and those that a report lists. Where the source cannot be read, every changed line may be code. */
function codeOf({ change, coverage }: Results, { tree }: RunContext): Map<string, ChangedCode> {
  const listed = new Set(coverage?.files.map(({ file }) => file));
  const files = Object.entries(change?.lines ?? {}).filter(([file]) => isSource(file) || listed.has(file));
  const read = (file: string, lines: string): ChangedCode => {
    const source = tree.read(file);
    return source === null
      ? { lines, continuing: {} }
      : changedCode(linesOfText(lines), statementStarts(file, source));
  };
  return new Map(files.map(([file, lines]) => [file, change?.code?.[file] ?? read(file, lines)]));
}

/** Another job may measure what this one was told to leave out. */
function isExcused({ steps, left_out: leftOut, tiers }: Results, { settings }: RunContext): boolean {
  const { mode, tiers: asked, skip, checks, projects } = settings.inputs;
  const own = steps.filter(({ tier }) => tier === 'coverage');
  if (own.length > 0) return own.some(({ reasons }) => reasons.length > 0);
  if (mode === 'report') return tiers.findLast(({ name }) => name === 'coverage')?.status !== 'passed';
  if (mode === 'merge') return leftOut.some(({ tier }) => tier === 'coverage');
  return asked?.includes('coverage') === false || skip.includes('coverage') || (checks ?? projects) !== null;
}

/** Marks the findings on changed lines and, unless this is only one leg, measures and gates their coverage. */
export function withChangedLines(results: Results, context: RunContext): Results {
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
  if (results.run.leg)
    return {
      ...results,
      findings,
      change: { ...change, code: Object.fromEntries(codeOf(results, context)) },
    };
  const code = coverage ? codeOf(results, context) : new Map<string, ChangedCode>();
  const { figure = null, findings: uncovered } = coverage ? changedLineCoverage(coverage, code) : {};
  const sources = [...code]
    .filter(([file, { lines }]) => lines && !looksLikeTest(file))
    .map(([file]) => file);
  const { unmeasurable = [], unlisted = [] } = coverage ? unmeasuredChanges(coverage, sources) : {};
  const facts = { figure, unmeasurable, unlisted, isExcused: isExcused(results, context) };
  const judgement = about('coverage', judgeChangedLines(facts, change.coverage_target));
  return fold([
    {
      ...results,
      findings,
      change: { ...change, code: undefined },
      coverage: coverage && { ...coverage, changed_lines: figure },
    },
    {
      ...judgement,
      findings: uncovered,
      tiers: judgement.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [],
    },
  ]);
}
