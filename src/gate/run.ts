import type { Status, StepResult, TierResult } from '../model/record/steps.js';
import { TIERS, isTestTier, type Tier } from '../model/tiers.js';
import { PASS, allOf, blocked, risk, type Judgement } from './judgement.js';

/** A tier is as bad as its worst step. */
const WORST_FIRST: readonly Status[] = [
  'failed',
  'blocked',
  'partial',
  'passed',
  'unaffected',
  'not-selected',
  'unavailable',
];

export function everyTier(status: Status): TierResult[] {
  return TIERS.map((name) => ({ name, status }));
}

interface TierFacts {
  readonly steps: readonly StepResult[];
  readonly left_out: readonly StepResult[];
  /** What is known of a tier apart from its steps. */
  readonly tiers: readonly TierResult[];
}

/** A tier of which nothing is known is blocked: the run halted before it. */
export function tierResults({ steps, left_out: leftOut, tiers }: TierFacts): TierResult[] {
  const states = [...tiers, ...[...steps, ...leftOut].map(({ tier, status }) => ({ name: tier, status }))];
  return TIERS.map((name) => ({
    name,
    status:
      WORST_FIRST.find((status) => states.some((state) => state.name === name && state.status === status)) ??
      'blocked',
  }));
}

interface WholeRun {
  readonly tiers: readonly TierResult[];
  /** The tiers that have a selected step. */
  readonly selected: readonly Tier[];
  /** The `tiers` input. Empty where `checks` alone chose the steps. */
  readonly asked: readonly Tier[] | null;
}

function judgeAsked(name: Tier, status: Status): Judgement {
  return blocked({
    cause: `The tiers input names ${name}, but ${status === 'unavailable' ? 'that tier is not configured' : 'none of its steps is selected'}.`,
    remedy: `Give it a command under tiers.${name} in tiergate.yml, or remove it from tiers.`,
    category: 'VALIDATION_ERROR',
  });
}

function judgeHasTests({ tiers, selected, asked }: WholeRun): Judgement {
  if (asked || selected.some(isTestTier)) return PASS;
  const leftOut = tiers.some(({ name, status }) => isTestTier(name) && status === 'not-selected');
  return blocked({
    cause: leftOut
      ? 'Every test step was left out, so no test ran.'
      : 'Tiergate found no test command, so no test ran.',
    remedy: leftOut
      ? 'Select a test tier. To run no tests on purpose, list the other tiers in the tiers input.'
      : 'Set tiers.unit in tiergate.yml to your test command, or pass it in the command input (--command).',
    category: 'BLOCKED',
  });
}

/** The rules that no single step can answer. */
export function judgeWholeRun(run: WholeRun): Judgement {
  const unavailable = run.tiers.filter(({ status }) => status === 'unavailable').map(({ name }) => name);
  return allOf([
    ...run.tiers
      .filter(({ name }) => run.asked?.includes(name) && !run.selected.includes(name))
      .map(({ name, status }) => judgeAsked(name, status)),
    judgeHasTests(run),
    unavailable.length > 0
      ? risk(
          'tiers-unavailable',
          `UNAVAILABLE, as nothing is configured for them: ${unavailable.join(', ')}.`,
        )
      : PASS,
  ]);
}

export function tiersAsked({
  tiers,
  checks,
}: {
  tiers: readonly Tier[] | null;
  checks?: readonly string[] | null;
}): WholeRun['asked'] {
  return tiers ?? (checks ? [] : null);
}
