import { judgeWholeRun } from '../gate/run.js';
import { formatLegValue } from '../plan/leg-value.js';
import { fingerprintOf, legsOf } from '../plan/legs.js';
import type { RunContext } from './context.js';
import { refuseUnshardable } from './matrix/legs.js';
import { planCheckout } from './planning/detection.js';
import { recordPlan, recordTiers } from './scheduling/run-plan.js';

/** `mode: plan`: the legs of a matrix. Nothing runs. */
export function performPlan(context: RunContext): void {
  const { settings, results } = context;
  const { tiers, skip } = settings.inputs;
  const planned = planCheckout(context);
  const { plan } = planned;
  refuseUnshardable(plan);
  const legs = legsOf(plan);
  const fingerprint = fingerprintOf([legs, tiers, skip]);
  results.matrix = {
    include: legs.map(({ id, name, directory }, position) => ({
      leg: formatLegValue({ id, index: position + 1, total: legs.length, plan: fingerprint, tiers, skip }),
      name,
      directory,
    })),
  };
  recordPlan(planned, context);
  const spread = new Set(legs.flatMap(({ stepIds }) => stepIds));
  const selected = [...plan.steps, ...plan.leftOut.map(({ step }) => step)]
    .filter(({ id }) => spread.has(id))
    .map(({ tier }) => tier);
  recordTiers({ ...plan, switchedOff: [...plan.switchedOff, ...selected] }, context);
  results.risks.push('Nothing ran: this is only the plan.');
  results.accept(judgeWholeRun({ tiers: results.tiers ?? [], selected, asked: tiers }));
}
