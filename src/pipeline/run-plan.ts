import { availableParallelism } from 'node:os';
import { areNested } from '../model/paths.js';
import { leftOutStep, type Plan, type Planned, type Step } from '../model/plan.js';
import type { Blocker } from '../model/problem.js';
import { isTestTier } from '../model/tiers.js';
import { orderOf } from '../plan/order.js';
import { fold } from '../record/fold.js';
import type { Part, Results } from '../record/part.js';
import { planPart, tiersPart } from '../record/plan-part.js';
import { leftOutPart, type StepPart } from '../step/outcome.js';
import { Preparations } from '../step/prepare/preparations.js';
import { prepareSteps } from '../step/prepare/readiness.js';
import { runtimesPart } from '../step/prepare/versions.js';
import { runStep, type StepJob } from '../step/step.js';
import { withFirstOnPath } from '../system/environment.js';
import type { ModeContext } from './context.js';
import { schedule } from './schedule.js';

type Blockers = ReadonlyMap<string, readonly Blocker[]>;

function jobOf(step: Step, { steps }: Plan, blockers: Blockers): StepJob {
  const serves = steps.find(({ servedBy }) => servedBy === step.id);
  const { project } = serves ?? step;
  return {
    step,
    serves,
    repeatsTests:
      step.tier === 'coverage' &&
      steps.some((test) => isTestTier(test.tier) && areNested(test.directory, step.directory)),
    pooled: steps.filter((other) => other.tier === 'coverage' && other.project === project).length > 1,
    blockers: blockers.get(step.id) ?? [],
  };
}

/** Adds a part for each step, in the order of the plan however they ended. */
export async function runSteps(
  plan: Plan,
  run: (step: Step) => Promise<StepPart[]>,
  context: ModeContext,
): Promise<void> {
  const { concurrency, failFast } = context.settings.config;
  const times = concurrency === 1 ? new Map() : await context.memory.times();
  const { values, faults } = await schedule({
    ...orderOf(plan, { concurrency, times, checks: context.settings.inputs.checks }),
    limit: concurrency === 'auto' ? availableParallelism() : concurrency,
    run,
    stops: (parts) => failFast && parts.some(({ reasons }) => reasons?.length),
  });
  await context.sections.finish();
  const byId = new Map(
    [...values.values()]
      .flat()
      .map((part) => [
        part.steps[0].id,
        part.steps[0].status === 'unaffected' ? { left_out: part.steps } : part,
      ]),
  );
  const unstarted = (step: Step): Part =>
    faults.length > 0
      ? {}
      : leftOutPart(leftOutStep(step, 'selection', 'fail-fast stopped the run at a red step.'));
  context.parts.push(...plan.steps.map((step) => byId.get(step.id) ?? unstarted(step)));
  if (faults.length > 0) throw faults[0];
}

type MakePlan = (context: ModeContext) => Planned;

/** The plan is made again after each round that installed something, which changes what can run. */
async function planAndInstall(
  makePlan: MakePlan,
  preparations: Preparations,
  context: ModeContext,
): Promise<Planned> {
  const { host } = context;
  let planned = makePlan(context);
  const round = async (steps: readonly Step[], work: (step: Step) => Promise<unknown>): Promise<void> => {
    const before = preparations.results.length;
    for (const step of steps) await work(step);
    if (preparations.results.length === before) return;
    planned = makePlan({
      ...context,
      host: { ...host, env: withFirstOnPath(host.env, preparations.toolPath) },
    });
  };
  // A detected step may be left out only because its package manager is missing.
  const waiting = planned.plan.leftOut
    .filter(({ by, step }) => by === 'undeclared' && step.profile.blockers.length > 0)
    .map(({ step }) => step);
  await round([...planned.plan.steps, ...waiting], (step) => preparations.fetch(step, 'manager'));
  await round(planned.plan.steps, (step) => preparations.install(step));
  await round(planned.plan.steps, (step) => preparations.equip(step));
  const steps: Step[] = [];
  for (const step of planned.plan.steps) steps.push((await preparations.equip(step)).step);
  return { ...planned, plan: { ...planned.plan, steps } };
}

async function prepareAndRun(
  makePlan: MakePlan,
  preparations: Preparations,
  context: ModeContext,
): Promise<Planned> {
  const { settings, parts } = context;
  parts.push({ preparations: preparations.results });
  const planned = await planAndInstall(makePlan, preparations, context);
  const { plan } = planned;
  parts.push(...plan.leftOut.map(leftOutPart), planPart(planned, settings.inputs));
  const { blockers, versions } = await prepareSteps(plan.steps, preparations, context);
  parts.push({ versions });
  await runSteps(plan, (step) => runStep(jobOf(step, plan, blockers), context), context);
  return planned;
}

/** Installs, builds and runs the steps of a plan. */
export async function runPlan(
  makePlan: MakePlan,
  context: ModeContext,
): Promise<Omit<Planned, 'ci'> & { results: Results }> {
  const preparations = new Preparations(context);
  try {
    const { plan, detection } = await prepareAndRun(makePlan, preparations, context);
    const tested = fold(context.parts);
    const { inputs, config } = context.settings;
    const proves = inputs.mode === 'run' && config.prove !== 'off';
    const ran = proves
      ? fold([tested, await (await import('./proof/prove.js')).prove(plan, tested, context)])
      : tested;
    return {
      plan,
      detection,
      results: fold([ran, tiersPart(plan), await runtimesPart(plan.steps, ran.versions, context)]),
    };
  } finally {
    preparations.cleanUp();
  }
}
