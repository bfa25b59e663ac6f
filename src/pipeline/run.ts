import { judgeProjects } from '../gate/pooled.js';
import { judgeWholeRun, tierResults, tiersAsked } from '../gate/run.js';
import { fold, judgePooled } from '../record/fold.js';
import type { Results } from '../record/part.js';
import type { ModeContext } from './context.js';
import { planLeg } from './legs.js';
import { planCheckout } from './planning.js';
import { runPlan } from './run-plan.js';

export async function performRun(context: ModeContext): Promise<Results> {
  const { inputs } = context.settings;
  const { leg } = inputs;
  const { plan, results: ran } = await runPlan(
    (equipped) => (leg === null ? planCheckout(equipped) : planLeg(leg, equipped)),
    context,
  );
  const results = judgePooled(ran, judgeProjects);
  // A leg is only a share, so `merge` applies these rules.
  if (leg !== null) return results;
  const selected = plan.steps.map(({ tier }) => tier);
  return fold([results, judgeWholeRun({ tiers: tierResults(results), selected, asked: tiersAsked(inputs) })]);
}
