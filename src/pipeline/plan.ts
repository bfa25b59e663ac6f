import { risk } from '../gate/judgement.js';
import { judgeWholeRun, tierResults, tiersAsked } from '../gate/run.js';
import { formatLegValue } from '../plan/leg-value.js';
import { fingerprintOf, legsOf } from '../plan/legs.js';
import { fold } from '../record/fold.js';
import type { Results } from '../record/part.js';
import { planPart, tiersPart } from '../record/plan-part.js';
import { leftOutPart } from '../step/outcome.js';
import type { ModeContext } from './context.js';
import { refuseUnshardable } from './legs.js';
import { planCheckout } from './planning.js';

/** `mode: plan`: the legs of a matrix. Nothing runs. */
export function performPlan(context: ModeContext): Results {
  const { inputs } = context.settings;
  const { tiers, skip } = inputs;
  const planned = planCheckout(context);
  const { plan } = planned;
  refuseUnshardable(plan);
  const legs = legsOf(plan);
  const fingerprint = fingerprintOf([legs, tiers, skip]);
  const include = legs.map(({ id, name, directory }, position) => ({
    leg: formatLegValue({ id, index: position + 1, total: legs.length, plan: fingerprint, tiers, skip }),
    name,
    directory,
  }));
  const spread = new Set(legs.flatMap(({ stepIds }) => stepIds));
  const selected = [...plan.steps, ...plan.leftOut.map(({ step }) => step)]
    .filter(({ id }) => spread.has(id))
    .map(({ tier }) => tier);
  const results = fold([
    ...context.parts,
    ...plan.leftOut.map(leftOutPart),
    planPart(planned, inputs),
    tiersPart({ switchedOff: [...plan.switchedOff, ...selected] }),
    { ...risk('only-a-plan', 'Nothing ran: this is only the plan.'), matrix: { include } },
  ]);
  return fold([results, judgeWholeRun({ tiers: tierResults(results), selected, asked: tiersAsked(inputs) })]);
}
