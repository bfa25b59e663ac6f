import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { LISTENERS } from '../catalog/listeners.js';
import { risk } from '../gate/judgement.js';
import type { Plan, Planned, Step } from '../model/plan.js';
import { UsageProblem } from '../model/problem.js';
import { LEG_REMEDY, parseLegValue } from '../plan/leg-value.js';
import { legsOf, narrowToLeg } from '../plan/legs.js';
import { shardIn, unitOf } from '../plan/split.js';
import { selectionOf } from '../record/record.js';
import type { ModeContext } from './context.js';
import { planCheckout } from './planning.js';
import { canNarrow } from '../step/listening.js';
import { runnersOf } from '../step/tools.js';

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

function assignedBy(
  split: string,
  { detection }: Pick<Planned, 'detection'>,
  root: string,
): Record<string, number> {
  const real = realpathSync.native(root);
  const units = detection.testFiles.flatMap(({ files }) => files.map(unitOf));
  return Object.fromEntries(units.map((unit) => [join(real, unit), shardIn(split, unit)]));
}

/** Plans the checkout as `mode: plan` did, and keeps one leg's share. */
export function planLeg(given: string, context: ModeContext): Planned {
  const { settings, parts } = context;
  const { id, index, total, plan: fingerprint, unaffected, split, ...selection } = parseLegValue(given);
  const tiers = settings.inputs.tiers ?? selection.tiers;
  const skip = [...new Set([...settings.inputs.skip, ...selection.skip])];
  const inputs = { ...settings.inputs, tiers, skip };
  parts.push({
    ...risk('one-leg', 'This is one leg of a plan: mode merge gives the verdict of the whole run.'),
    run: { leg: { id, plan: fingerprint, index, total, unaffected }, selection: selectionOf(inputs) },
  });
  const { detection, plan, ci } = planCheckout(context, { ...settings, inputs });
  const leg = legsOf(plan).find((candidate) => candidate.id === id);
  if (!leg) {
    throw new UsageProblem(
      `The plan of this checkout has no leg ${id}.`,
      `${LEG_REMEDY} The plan job and this job need the same other inputs.`,
    );
  }
  const shard =
    leg.shard && split
      ? { ...leg.shard, assigned: assignedBy(split, { detection }, context.root) }
      : leg.shard;
  const share = narrowToLeg(plan, { ...leg, shard });
  refuseUnshardable(share);
  return { detection, plan: share, ci };
}
