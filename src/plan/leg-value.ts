import { UsageProblem } from '../model/problem.js';
import type { Inputs } from '../model/settings.js';
import { TIERS, type Tier } from '../model/tiers.js';

/** What the `leg` input carries. It holds the plan's choice of tiers, so that a matrix job's job need not repeat it. */
export interface LegValue extends Pick<Inputs, 'tiers' | 'skip'> {
  readonly id: string;
  /** From 1. */
  readonly index: number;
  readonly total: number;
  /** The same for all matrix jobs of one plan. */
  readonly plan: string;
  /** How many steps the plan gave to no job. */
  readonly unaffected?: number;
  /** For a shard: how the plan split the files. */
  readonly split?: string | null;
}

const LEG_VALUE =
  /^([\w-]+)\.(\d+)of(\d+)\.([0-9a-f]{8})(?:\.t(\d+)s(\d+))?(?:\.u(\d+))?(?:\.b([0-9a-z]{65}))?$/;

export const LEG_REMEDY = 'Pass matrix.leg from the plan job of this commit.';

function bitsOf(tiers: readonly Tier[]): number {
  return tiers.reduce((bits, tier) => bits | (1 << TIERS.indexOf(tier)), 0);
}

function tiersOf(bits: string | undefined): Tier[] {
  return TIERS.filter((_, position) => Number(bits) & (1 << position));
}

/** Such as `packages-api-3f2a.2of5.9c1d04be`. */
export function formatLegValue({ id, index, total, plan, tiers, skip, unaffected, split }: LegValue): string {
  const selection = tiers || skip.length > 0 ? `.t${bitsOf(tiers ?? [])}s${bitsOf(skip)}` : '';
  return `${id}.${index}of${total}.${plan}${selection}${unaffected ? `.u${unaffected}` : ''}${split ? `.b${split}` : ''}`;
}

export function parseLegValue(text: string): LegValue {
  const [, id, index, total, plan, tierBits, skipBits, unaffected, split] = LEG_VALUE.exec(text) ?? [];
  if (!id || !plan) throw new UsageProblem(`"${text}" is not a valid value for leg.`, LEG_REMEDY);
  const tiers = tiersOf(tierBits);
  return {
    id,
    index: Number(index),
    total: Number(total),
    plan,
    tiers: tiers.length > 0 ? tiers : null,
    skip: tiersOf(skipBits),
    ...(unaffected && { unaffected: Number(unaffected) }),
    ...(split && { split }),
  };
}
