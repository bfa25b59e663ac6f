import { distinct, sumOf } from '../model/collections.js';
import { sumCounts } from '../model/counts.js';
import { counted, durationText } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';
import type { Status, StepResult } from '../model/record/steps.js';
import { unaffectedSteps } from '../model/test-files.js';
import { isTestTier, type Tier } from '../model/tiers.js';
import { unaffectedText } from './unaffected.js';
import {
  countsText,
  coverageText,
  endingText,
  ifAny,
  isKnockOn,
  isRed,
  joined,
  mutationText,
  projectName,
  shownCoverage,
} from './wording.js';

const IDLE: readonly Status[] = ['not-selected', 'unavailable'];

/** One line of the tier table, in plain text. */
interface TierRow {
  /** Several, where they have nothing to show but their status. */
  readonly tier: string;
  readonly status: Status;
  readonly result: string;
  readonly tools: string;
  readonly time: string;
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
  const coverage = tier === 'coverage' && shownCoverage(record);
  if (tier === 'coverage') return coverage ? coverageText(coverage) : '';
  if (tier === 'mutation') return record.mutation ? mutationText(record.mutation) : '';
  if (!isTestTier(tier)) return diagnosticsText(record, steps);
  const counts = sumCounts(steps.map((step) => step.counts));
  const unmeasured = steps.filter((step) => !step.counts && !isRed(step.status)).length;
  if (!counts) return unmeasured ? 'counts unmeasured' : '';
  return joined([countsText(counts), unmeasured > 0 && `${counted(unmeasured, 'step')} unmeasured`]);
}

function scopeText(steps: readonly StepResult[]): string {
  const projects = distinct(steps.map((step) => step.project));
  if (projects.length < 2) return '';
  const red = distinct(steps.filter((step) => isRed(step.status)).map((step) => step.project));
  const [first] = red;
  if (first === undefined) return counted(projects.length, 'project');
  return `red in ${red.length === 1 ? projectName(first) : `${red.length} of ${projects.length} projects`}`;
}

function resultText(record: RunRecord, tier: Tier, steps: readonly StepResult[]): string {
  if (steps.length === 0) return '';
  const red = steps.filter((step) => isRed(step.status));
  const measured = measuredText(record, tier, steps);
  if (red.length > 0 && red.every((step) => isKnockOn(step, record.steps))) {
    return joined([measured, 'its tests are red']);
  }
  const telling = measured
    ? red.filter((step) => step.timed_out)
    : red.filter((step) => step.status !== 'blocked');
  return joined([measured, distinct(telling.map(endingText)).join(', '), scopeText(steps)]);
}

export function tierRowsOf(record: RunRecord): TierRow[] {
  const rows = record.tiers.map(({ name: tier, status }): TierRow => {
    const selected = record.steps.filter((step) => step.tier === tier);
    const configured = selected.length > 0 ? selected : record.left_out.filter((step) => step.tier === tier);
    const unaffected = unaffectedText(
      unaffectedSteps(record).filter((step) => step.tier === tier),
      selected.length === 0,
    );
    const time = sumOf(selected, (step) => (step.served_by === null ? step.duration_ms : null));
    return {
      tier,
      status,
      result:
        status === 'unavailable'
          ? `${record.run.mode === 'observe' ? 'not run by your CI' : 'not configured'}, which is a residual risk`
          : joined([resultText(record, tier, selected), unaffected]),
      tools: distinct(configured.map((step) => step.framework)).join(', '),
      time: time > 0 ? durationText(time) : '',
    };
  });
  const together = IDLE.flatMap((status) => {
    const [first, ...others] = rows.filter((row) => row.status === status);
    return first ? { ...first, tier: [first, ...others].map(({ tier }) => tier).join(', '), tools: '' } : [];
  });
  return [...rows.filter(({ status }) => !IDLE.includes(status)), ...together];
}
