import { judgeWholeRun } from '../gate/run.js';
import type { RunContext } from './context.js';
import { planLeg } from './matrix/legs.js';
import { planCheckout } from './planning/detection.js';
import { runPlan } from './scheduling/run-plan.js';

export async function performRun(context: RunContext): Promise<void> {
  const { settings, results } = context;
  const { leg, tiers: asked } = settings.inputs;
  const { plan } = await runPlan(
    () => (leg === null ? planCheckout(context) : planLeg(leg, context)),
    context,
  );
  // A leg is only a part, so `merge` applies these rules.
  if (leg !== null) return;
  results.accept(
    judgeWholeRun({ tiers: results.tiers ?? [], selected: plan.steps.map(({ tier }) => tier), asked }),
  );
}
