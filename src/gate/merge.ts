import { uniqueBy } from '../model/collections.js';
import type { RunRecord } from '../model/record/record.js';
import type { StepResult, TierResult } from '../model/record/steps.js';
import type { Inputs } from '../model/settings.js';
import { TIERS, type Tier } from '../model/tiers.js';
import { judgeCoverage } from './coverage.js';
import { PASS, about, allOf, risk, type Judgement } from './judgement.js';
import { everyTier, judgeWholeRun, tierResults, tiersAsked } from './run.js';

type Leg = Pick<RunRecord, 'run' | 'tiers'>;
type Merged = Pick<RunRecord, 'steps' | 'left_out' | 'tiers' | 'coverage'>;

const ONLY_RESULTS = risk(
  'no-records',
  'No job left a record, so only the results of the jobs count. Tiergate does not know which tests ran.',
);

/** What one leg left out, another may have run. */
export function leftOutOfAll({ steps, left_out: leftOut }: Merged): StepResult[] {
  const ran = new Set(steps.map((step) => step.planned_id));
  const isUnaffected = ({ status }: StepResult): number => Number(status === 'unaffected');
  return uniqueBy(
    leftOut.toSorted((a, b) => isUnaffected(b) - isUnaffected(a)),
    ({ id }) => id,
  ).filter(({ id }) => !ran.has(id));
}

/** With a leg missing, a tier that no other leg ran is unknown, not unconfigured. */
export function unknownTiers(legs: readonly Leg[]): TierResult[] {
  return legs
    .flatMap(({ tiers }) => tiers)
    .flatMap(({ name, status }) => (status === 'not-selected' ? { name, status: 'blocked' } : []));
}

/** Null if some job asked for whatever is configured. An observed job has judged its own `tiers`. */
function askedBy(legs: readonly Leg[], { needs }: Inputs): Tier[] | null {
  const asked = legs.map(({ run }) => (run.mode === 'observe' ? [] : tiersAsked(run.selection)));
  if ((legs.length === 0 && !needs) || asked.includes(null)) return null;
  return TIERS.filter((tier) => asked.some((tiers) => tiers?.includes(tier)));
}

/** The rules of the whole run, which no leg applies, and the merge's own coverage target. */
export function judgeMerged(
  merged: Merged,
  { legs, inputs }: { legs: readonly Leg[]; inputs: Inputs },
): Judgement & { tiers: TierResult[] } {
  const target = inputs.coverageTarget;
  const coverage = target ? about('coverage', judgeCoverage(merged.coverage, target)) : PASS;
  const tiers: TierResult[] = coverage.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [];
  // Nothing is known of the tiers that jobs without a record have run.
  if (legs.length === 0) tiers.push(...everyTier('not-selected'));
  const selected = legs
    .flatMap((leg) => leg.tiers)
    .filter(({ status }) => status !== 'not-selected' && status !== 'unavailable')
    .map(({ name }) => name);
  const whole = judgeWholeRun({
    tiers: tierResults({ ...merged, tiers: [...merged.tiers, ...tiers] }),
    selected,
    asked: inputs.tiers ?? askedBy(legs, inputs),
  });
  return { ...allOf([coverage, whole, legs.length === 0 ? ONLY_RESULTS : PASS]), tiers };
}
