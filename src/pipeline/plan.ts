import { risk } from '../gate/judgement.js';
import { judgeWholeRun, tierResults, tiersAsked } from '../gate/run.js';
import { formatLegValue } from '../plan/leg-value.js';
import { fingerprintOf, legsOf, type Leg } from '../plan/legs.js';
import { splitOf } from '../plan/split.js';
import { fold } from '../record/fold.js';
import type { Results } from '../record/part.js';
import { planPart, tiersPart } from '../record/plan-part.js';
import { leftOutPart } from '../step/outcome.js';
import { commitPart, type ModeContext } from './context.js';
import { refuseUnshardable } from './legs.js';
import { planCheckout } from './planning.js';
import { withUnrun } from './unrun.js';

/** For each sharded step with known times, by id: how its files are split. */
async function splitsOf(
  legs: readonly Leg[],
  { memory }: ModeContext,
): Promise<Map<string | undefined, string | null>> {
  const firsts = legs.filter(({ shard }) => shard?.index === 1);
  const steps = firsts.length > 0 ? (await memory.past()).runs.flatMap((run) => run.steps) : [];
  return new Map(
    firsts.map(({ stepIds: [id], shard }) => {
      const times = steps.find((step) => step.id === id && step.file_times)?.file_times;
      return [id, splitOf(times ?? {}, shard?.total ?? 1)];
    }),
  );
}

/** `mode: plan`: the legs of a matrix. Nothing runs. */
export async function performPlan(context: ModeContext): Promise<Results> {
  const { inputs } = context.settings;
  const { tiers, skip } = inputs;
  const whole = planCheckout(context);
  refuseUnshardable(whole.plan);
  const selection = await context.memory.select(whole);
  const all = legsOf(whole.plan);
  const legs = all.filter(({ stepIds }) => !stepIds.every((id) => selection?.isUnaffected(id)));
  const idle = new Set(all.flatMap((leg) => (legs.includes(leg) ? [] : leg.stepIds)));
  const planned = selection?.narrow(whole, idle) ?? whole;
  const { plan } = planned;
  const splits = await splitsOf(legs, context);
  const fingerprint = fingerprintOf([legs, tiers, skip, ...[...splits.values()].filter(Boolean)]);
  const include = legs.map(({ id, name, directory, stepIds }, position) => {
    const place = { id, index: position + 1, total: legs.length, plan: fingerprint };
    return {
      leg: formatLegValue({ ...place, tiers, skip, unaffected: idle.size, split: splits.get(stepIds[0]) }),
      name,
      directory,
    };
  });
  const spread = new Set(all.flatMap(({ stepIds }) => stepIds));
  const selected = [...plan.steps, ...plan.leftOut.map(({ step }) => step)]
    .filter(({ id }) => spread.has(id))
    .map(({ tier }) => tier);
  const folded = fold([
    ...context.parts,
    ...plan.leftOut.map(leftOutPart),
    planPart(planned, inputs),
    tiersPart({ switchedOff: [...plan.switchedOff, ...selected] }),
    {
      ...risk('only-a-plan', 'Nothing ran: this is only the plan.'),
      matrix: { include },
      run: commitPart(context),
    },
  ]);
  // To the merge, the steps without a leg are one more share of the run.
  const share = {
    ...plan,
    steps: [],
    leftOut: plan.leftOut.filter(({ step }) => !spread.has(step.id) || idle.has(step.id)),
  };
  const results =
    idle.size > 0 ? await withUnrun(folded, { detection: planned.detection, plan: share }, context) : folded;
  return fold([results, judgeWholeRun({ tiers: tierResults(results), selected, asked: tiersAsked(inputs) })]);
}
