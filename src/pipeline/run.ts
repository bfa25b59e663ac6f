import { judgeProjects } from '../gate/pooled.js';
import { judgeWholeRun, tierResults, tiersAsked } from '../gate/run.js';
import { memoise } from '../model/memo.js';
import { vouchingSteps } from '../model/test-files.js';
import { fold, judgePooled } from '../record/fold.js';
import type { Results } from '../record/part.js';
import { commitPart, type ModeContext } from './context.js';
import { readFailures, rememberFailures, rerunPart } from './last-failures.js';
import { planLeg } from './legs.js';
import { planCheckout } from './planning.js';
import { runPlan } from './run-plan.js';
import { withUnrun } from './unrun.js';

async function runAndJudge(context: ModeContext): Promise<Results> {
  const { inputs, loop } = context.settings;
  const { leg } = inputs;
  const commit = commitPart(context);
  const makePlan = memoise((equipped: ModeContext) =>
    leg === null ? planCheckout(equipped) : planLeg(leg, equipped),
  );
  const selection = await context.memory.select(makePlan(context));
  const {
    plan,
    detection,
    results: unstamped,
  } = await runPlan((equipped) => selection?.narrow(makePlan(equipped)) ?? makePlan(equipped), context);
  const ran = (await selection?.stamp(unstamped)) ?? unstamped;
  const pooled = judgePooled({ ...ran, run: { ...ran.run, ...commit } }, judgeProjects);
  const results = await withUnrun(pooled, { plan, detection }, context);
  // A leg is only a share, so `merge` applies these rules.
  if (leg !== null) return results;
  const selected = [...plan.steps, ...vouchingSteps(results)].map(({ tier }) => tier);
  const asked = loop?.reruns ? [] : tiersAsked(inputs);
  return fold([results, judgeWholeRun({ tiers: tierResults(results), selected, asked })]);
}

export async function performRun(context: ModeContext): Promise<Results> {
  const { host, settings, parts } = context;
  if (!host.loop || settings.inputs.leg !== null) return runAndJudge(context);
  const { failed, args } = host.loop;
  const before = await readFailures(context);
  if (failed) parts.push(rerunPart(before, settings));
  const loop = { args, reruns: failed ? before : null };
  const results = await runAndJudge({ ...context, settings: { ...settings, loop } });
  return fold([results, rememberFailures(before ?? [], results, context)]);
}
