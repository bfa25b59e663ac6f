import { counted, durationText, percentText } from '../model/plain-text.js';
import type { Comparison } from '../model/record/comparison.js';
import type { Coverage, Mutation } from '../model/record/coverage.js';
import type { RunRecord } from '../model/record/record.js';
import type { Status, StepResult } from '../model/record/steps.js';
import type { TestCounts, TestResult } from '../model/record/tests.js';
import type { Trends } from '../model/record/trends.js';
import type { SourceLocation } from '../model/source-text.js';

// Phrases that the summary, the terminal and the check run share. All are plain text.

const LEAST_CHANGE_MS = 1000;

export const STATUS_WORDS: Readonly<Record<Status, string>> = {
  passed: 'passed',
  partial: 'partial',
  failed: 'failed',
  blocked: 'blocked',
  unavailable: 'UNAVAILABLE',
  'not-selected': 'not selected',
  unaffected: 'unaffected',
};

export function isRed(status: Status): boolean {
  return status === 'failed' || status === 'blocked';
}

/** It is red only because the step whose run it shares is. */
export function isKnockOn(step: StepResult, steps: readonly StepResult[]): boolean {
  return steps.some(({ id, status }) => id === step.served_by && isRed(status));
}

export function projectName(directory: string): string {
  return directory === '.' ? '(root)' : directory;
}

export function joined(parts: readonly (string | false | null | undefined)[], separator = ' · '): string {
  return parts.filter(Boolean).join(separator);
}

/** `3 failed`, or nothing for none. */
export function ifAny(count: number | null, noun: string, plural = noun): string {
  return count ? counted(count, noun, plural) : '';
}

export function countsText(counts: Readonly<Record<keyof TestCounts, number | null>>): string {
  const parts = [
    ifAny(counts.failed, 'failed'),
    ifAny(counts.errors, 'error', 'errors'),
    ifAny(counts.passed, 'passed') + (counts.flaky ? ` (${ifAny(counts.flaky, 'flaky')})` : ''),
    ifAny(counts.skipped, 'skipped'),
  ];
  return joined(parts, ', ') || 'no tests';
}

export function placeText({ file, line, end_line: end }: SourceLocation): string {
  if (file === null || line === null) return file ?? '';
  return end !== undefined && end > line ? `${file}:${line}-${end}` : `${file}:${line}`;
}

/** Where a step ran, as far as that tells it from the others of its tier. */
function stepScope(step: StepResult): string {
  const shard = step.shard && `shard ${step.shard.index}/${step.shard.total}`;
  return joined([step.check, step.project !== '.' && step.project, shard], ', ');
}

export function stepLabel(step: StepResult): string {
  return joined([step.tier, stepScope(step)]);
}

export function endingText(step: StepResult): string {
  if (step.timed_out) return 'timed out';
  if (step.signal) return `ended by ${step.signal}`;
  return step.exit_code === null ? 'did not run' : `exit ${step.exit_code}`;
}

export function figureText({ percent, at_least: atLeast }: Pick<Coverage, 'percent' | 'at_least'>): string {
  return `${atLeast ? 'at least ' : ''}${percentText(percent)}`;
}

export function coverageText(coverage: Coverage): string {
  return `${figureText(coverage)} of ${coverage.metric}${coverage.target ? ` (target ${coverage.target}%)` : ''}`;
}

export function changedLinesText({
  covered,
  total,
  percent,
}: NonNullable<Coverage['changed_lines']>): string {
  if (percent === null) return 'no executable line changed';
  return `${percentText(percent)} of changed lines (${covered} of ${total})`;
}

export function mutationText(mutation: Mutation): string {
  const counts = [
    counted(mutation.killed, 'killed', 'killed'),
    counted(mutation.survived, 'survived', 'survived'),
    ifAny(mutation.no_coverage, 'uncovered'),
    ifAny(mutation.timeout, 'timed out'),
  ];
  return joined(
    [mutation.score !== null && `score ${percentText(mutation.score)}`, joined(counts, ', ')],
    ': ',
  );
}

/** A shard measures only a part of what the target is about, so the merge judges it. */
export function shownCoverage({ coverage, steps, run }: RunRecord): Coverage | null {
  if (!coverage || run.mode === 'merge' || !steps.some(({ shard }) => shard)) return coverage;
  const projects = coverage.projects.map((project) => ({ ...project, target: null }));
  return { ...coverage, target: null, changed_lines: null, projects };
}

export function comparisonText(comparison: Comparison, { trends }: Pick<RunRecord, 'trends'>): string {
  const { coverage_change: coverage, duration_change_ms: time } = comparison;
  const isUnusual =
    time !== null && Math.abs(time) > Math.max(trends?.spread_ms ?? Infinity, LEAST_CHANGE_MS);
  const points = Number(coverage?.toFixed(2));
  const parts = [
    ifAny(comparison.new_failures, 'new failure', 'new failures'),
    ifAny(comparison.already_failing, 'already failing'),
    ifAny(comparison.added.count, 'test added', 'tests added'),
    ifAny(comparison.removed.count, 'test removed', 'tests removed'),
    ifAny(comparison.newly_skipped.count, 'newly skipped'),
  ];
  return joined([
    joined(parts) || 'no change in the tests',
    coverage !== null &&
      (points ? `coverage ${points > 0 ? '+' : ''}${points} points` : 'coverage unchanged'),
    isUnusual ? `${durationText(Math.abs(time))} ${time > 0 ? 'slower' : 'faster'}` : '',
  ]);
}

/** Rounded down, so that only 100% fills it. */
export function bar(percent: number, cells = 10): string {
  const filled = Math.min(cells, Math.max(0, Math.floor((percent * cells) / 100)));
  return '█'.repeat(filled) + '░'.repeat(cells - filled);
}

/** What recent runs say of a test that failed. Nothing for its first run. */
export function historyText({ history }: Pick<TestResult, 'history'>): string {
  if (!history || history.runs < 2) return '';
  const { runs, failures, flaky } = history;
  if (failures === 1 && flaky === 0) return `first failure in the last ${runs} runs`;
  return `${flaky > 0 ? 'flaky: ' : ''}failed in ${failures} of the last ${runs} runs`;
}

export function slowerText({ step, duration_ms: now, usual_ms: usual }: Trends['slower'][number]): string {
  return `${step} took ${durationText(now)}. It usually takes ${durationText(usual)}.`;
}
