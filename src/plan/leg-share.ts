import { join } from 'node:path';
import { runnersSupporting, supportsScope } from '../catalog/listeners.js';
import { runnersOf } from '../catalog/step-tools.js';
import type { Plan, Planned, Step } from '../model/plan.js';
import { UsageProblem } from '../model/problem.js';
import type { Inputs } from '../model/settings.js';
import { LEG_REMEDY, type LegValue } from './leg-value.js';
import { legsOf, narrowToLeg } from './legs.js';
import { shardIn, unitOf } from './split.js';

function whyNotShardable(step: Step): string | null {
  const runners = runnersOf(step).map(({ id }) => id);
  if (!step.options.listen) return 'listen is false';
  if (runners.length === 0) return 'its command is not known to start a test runner';
  const whole = runners.find((runner) => !supportsScope(step, runner, 'shard'));
  return whole ? `${whole} cannot be sharded` : null;
}

/** Such a step would run all of its tests in every shard. */
export function refuseUnshardable({ steps }: Plan): void {
  for (const step of steps.filter(({ options }) => options.shards > 1)) {
    const obstacle = whyNotShardable(step);
    const supported = runnersSupporting('shard').join(', ');
    if (obstacle)
      throw new UsageProblem(
        `${step.id} has shards, but ${obstacle}.`,
        `Remove shards; it works for ${supported}.`,
      );
  }
}

/** The inputs of a matrix job, with the tiers that its plan chose. */
export function withLegSelection(inputs: Inputs, leg: LegValue): Inputs {
  return { ...inputs, tiers: inputs.tiers ?? leg.tiers, skip: [...new Set([...inputs.skip, ...leg.skip])] };
}

/** One matrix job's share of the whole plan. `root` is the real path of the repository. */
export function shareOfLeg({ detection, plan, ci }: Planned, { id, split }: LegValue, root: string): Planned {
  const leg = legsOf(plan).find((candidate) => candidate.id === id);
  if (!leg) {
    throw new UsageProblem(
      `The plan for this checkout has no matrix job ${id}.`,
      `${LEG_REMEDY} The plan job and this job need the same other inputs.`,
    );
  }
  const units = detection.testFiles.flatMap(({ files }) => files.map(unitOf));
  const assigned = split && Object.fromEntries(units.map((unit) => [join(root, unit), shardIn(split, unit)]));
  const share = narrowToLeg(plan, {
    ...leg,
    shard: leg.shard && assigned ? { ...leg.shard, assigned } : leg.shard,
  });
  refuseUnshardable(share);
  return { detection, plan: share, ci };
}
