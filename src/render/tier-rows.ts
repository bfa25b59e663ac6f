import { counted, durationText } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';
import type { Status, StepResult } from '../model/record/steps.js';
import type { TestCounts } from '../model/record/tests.js';
import { isTestTier, type Tier } from '../model/tiers.js';
import { distinct } from './grouping.js';
import { firstFew } from './shorten.js';
import { countsText, coverageText, endingText, ifAny, isRed, joined, mutationText } from './wording.js';

const NAMED_PROJECTS = 3;

/** One line of the tier table, in plain text. */
export interface TierRow {
  readonly tier: Tier;
  readonly status: Status;
  readonly result: string;
  readonly tools: string;
  readonly time: string;
}

function totalOf(steps: readonly StepResult[]): TestCounts | null {
  const measured = steps.flatMap((step) => step.counts ?? []);
  const sum = (key: keyof TestCounts): number => measured.reduce((total, counts) => total + counts[key], 0);
  if (measured.length === 0) return null;
  return {
    total_tests: sum('total_tests'),
    passed: sum('passed'),
    failed: sum('failed'),
    errors: sum('errors'),
    skipped: sum('skipped'),
    flaky: sum('flaky'),
  };
}

function diagnosticsText(record: RunRecord, steps: readonly StepResult[]): string {
  const ids = new Set<string | null>(steps.map((step) => step.id));
  const found = record.findings.filter((finding) => finding.kind === 'diagnostic' && ids.has(finding.step));
  const errors = found.filter((finding) => finding.level === 'error').length;
  return joined(
    [ifAny(errors, 'error', 'errors'), ifAny(found.length - errors, 'warning', 'warnings')],
    ', ',
  );
}

function measuredText(record: RunRecord, tier: Tier, steps: readonly StepResult[]): string {
  if (tier === 'coverage') return record.coverage ? coverageText(record.coverage) : '';
  if (tier === 'mutation') return record.mutation ? mutationText(record.mutation) : '';
  if (!isTestTier(tier)) return diagnosticsText(record, steps);
  const counts = totalOf(steps);
  const unmeasured = steps.filter((step) => !step.counts && !isRed(step.status)).length;
  if (!counts) return unmeasured ? 'counts unmeasured' : '';
  return joined([countsText(counts), unmeasured > 0 && `${counted(unmeasured, 'step')} unmeasured`]);
}

function scopeText(steps: readonly StepResult[]): string {
  const projects = distinct(steps.map((step) => step.project));
  if (projects.length < 2) return '';
  const red = distinct(steps.filter((step) => isRed(step.status)).map((step) => step.project));
  if (red.length === 0) return counted(projects.length, 'project');
  const names = firstFew(red, NAMED_PROJECTS, (project) => (project === '.' ? 'the root' : project));
  return `red in ${names.join(', ')} (${red.length} of ${projects.length} projects)`;
}

function resultText(record: RunRecord, tier: Tier, steps: readonly StepResult[]): string {
  const red = steps.filter((step) => isRed(step.status));
  const measured = steps.length > 0 ? measuredText(record, tier, steps) : '';
  const endings = distinct(red.filter((step) => !measured || step.timed_out).map(endingText));
  return joined([measured, endings.join(', '), scopeText(steps)]);
}

export function tierRowsOf(record: RunRecord): TierRow[] {
  return record.tiers.map(({ name: tier, status }) => {
    const selected = record.steps.filter((step) => step.tier === tier);
    const configured = selected.length > 0 ? selected : record.left_out.filter((step) => step.tier === tier);
    const times = selected.flatMap((step) => (step.served_by === null && step.duration_ms) || []);
    return {
      tier,
      status,
      result: status === 'unavailable' ? 'not configured' : resultText(record, tier, selected),
      tools: distinct(configured.map((step) => step.framework)).join(', '),
      time: times.length > 0 ? durationText(times.reduce((sum, time) => sum + time)) : '',
    };
  });
}
