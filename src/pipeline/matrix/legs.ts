import { LISTENERS } from '../../catalog/listeners.js';
import { LEG_RISK } from '../../gate/legs.js';
import type { Plan, Step } from '../../model/plan.js';
import { UsageProblem } from '../../model/problem.js';
import { LEG_REMEDY, parseLegValue } from '../../plan/leg-value.js';
import { legsOf, narrowToLeg } from '../../plan/legs.js';
import type { RunContext } from '../context.js';
import { planCheckout, type Planned } from '../planning/detection.js';
import { canNarrow } from '../step/listening.js';
import { runnersOf } from '../step/step-tools.js';

function whyNotShardable(step: Step): string | null {
  const runners = runnersOf(step).map(({ id }) => id);
  if (!step.options.listen) return 'listen is false';
  if (runners.length === 0) return 'its command is not known to start a test runner';
  const whole = runners.find((runner) => !canNarrow(step, runner));
  return whole ? `${whole} cannot be sharded` : null;
}

/** Such a step would run all of its tests in every shard. */
export function refuseUnshardable({ steps }: Plan): void {
  for (const step of steps.filter(({ options }) => options.shards > 1)) {
    const obstacle = whyNotShardable(step);
    const supported = LISTENERS.flatMap(({ narrows }) => narrows).join(', ');
    if (obstacle)
      throw new UsageProblem(
        `${step.id} has shards, but ${obstacle}.`,
        `Remove shards; it works for ${supported}.`,
      );
  }
}

/** Plans the checkout as `mode: plan` did, and keeps one leg's share. */
export function planLeg(given: string, context: RunContext): Planned {
  const { settings, results } = context;
  const { id, index, total, plan: fingerprint, ...selection } = parseLegValue(given);
  const tiers = settings.inputs.tiers ?? selection.tiers;
  const skip = [...new Set([...settings.inputs.skip, ...selection.skip])];
  results.leg = { id, plan: fingerprint, index, total };
  results.selection = { tiers: tiers && [...tiers], skip };
  results.risks.push(LEG_RISK);
  const { detection, plan } = planCheckout(context, {
    ...settings,
    inputs: { ...settings.inputs, tiers, skip },
  });
  const leg = legsOf(plan).find((candidate) => candidate.id === id);
  if (!leg) {
    throw new UsageProblem(
      `The plan of this checkout has no leg ${id}.`,
      `${LEG_REMEDY} Give both jobs the same other inputs.`,
    );
  }
  const share = narrowToLeg(plan, leg);
  refuseUnshardable(share);
  return { detection, plan: share };
}
