import type { Tier } from '../../model/tiers.js';
import type { Context } from '../context.js';
import type { Site } from '../projects/sites.js';
import { serves } from '../script/action.js';
import type { Choice } from './choice.js';
import { type Offer, taskEvidence } from './offers.js';

/** What choosing for one tier of one project works from. */
export interface Question {
  readonly context: Context;
  readonly site: Site;
  readonly tier: Tier;
  readonly offers: readonly Offer[];
  readonly isRunByCi: (offer: Offer) => boolean;
}

export function asItIs({ command, actions, task, own }: Offer, { site, tier }: Question): Choice {
  const work = own.filter((action) => serves(action, tier));
  return { site, tier, command, actions, evidence: [taskEvidence(task, work)], label: task.name };
}
