import { harnessPart, planCheckout } from '../checkout/planning.js';
import { risk } from '../gate/judgement.js';
import { plannedLedger } from '../ledger/planned-ledger.js';
import { refuseUnshardable } from '../plan/leg-share.js';
import { formatLegValue } from '../plan/leg-value.js';
import { fingerprintOf, legsOf, type Leg } from '../plan/legs.js';
import { splitOf } from '../plan/split.js';
import { planPart, tiersPart } from '../record/plan-part.js';
import { leftOutPart } from '../step/outcome.js';
import { commitPart, type ModeContext, type ModeRun } from './context.js';

/** For each sharded step with known times, by id: how its files are split. */
async function splitsOf(
  legs: readonly Leg[],
  { history }: ModeContext,
): Promise<Map<string | undefined, string | null>> {
  const firsts = legs.filter(({ shard }) => shard?.index === 1);
  const steps = firsts.length > 0 ? (await history.earlierRuns()).runs.flatMap((run) => run.steps) : [];
  return new Map(
    firsts.map(({ stepIds: [id], shard }) => {
      const times = steps.find((step) => step.id === id && step.file_times)?.file_times;
      return [id, splitOf(times ?? {}, shard?.total ?? 1)];
    }),
  );
}

/** `mode: plan`: the matrix jobs of a matrix. Nothing runs. */
export async function* performPlan(context: ModeContext): ModeRun {
  const { settings, tree, host, outputDirectory } = context;
  const { inputs } = settings;
  const { tiers, skip } = inputs;
  const whole = planCheckout(tree, settings, host.env);
  yield harnessPart(whole, settings.workspace, outputDirectory);
  refuseUnshardable(whole.plan);
  const selection = await context.history.select(whole);
  const all = legsOf(whole.plan);
  const legs = all.filter(({ stepIds }) => !stepIds.every((id) => selection?.isUnaffected(id)));
  const idle = new Set(all.flatMap((leg) => (legs.includes(leg) ? [] : leg.stepIds)));
  const planned = selection?.withoutUnaffected(whole, idle) ?? whole;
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
  yield* plan.leftOut.map(leftOutPart);
  yield planPart(planned, inputs);
  yield tiersPart({ switchedOff: [...plan.switchedOff, ...selected] });
  yield {
    ...risk('only-a-plan', 'Nothing ran: this is only the plan.'),
    ...commitPart(context),
    matrix: { include },
  };
  // To the merge, the steps without a matrix job are one more share of the run.
  const leftOut = plan.leftOut.filter(({ step }) => !spread.has(step.id) || idle.has(step.id));
  const share = {
    detection: planned.detection,
    plan: idle.size > 0 ? { ...plan, steps: [], leftOut } : plan,
  };
  return { selectedTiers: selected, ledgerOf: (results) => plannedLedger(share, results, tree) };
}
