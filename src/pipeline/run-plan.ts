import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { harnessPart, planCheckout } from '../checkout/planning.js';
import { areNested } from '../model/paths.js';
import { leftOutStep, type Plan, type Planned, type Step } from '../model/plan.js';
import type { Blocker } from '../model/problem.js';
import type { Settings } from '../model/settings.js';
import { isTestTier } from '../model/tiers.js';
import { narrowToAudit } from '../plan/audit.js';
import { shareOfLeg } from '../plan/leg-share.js';
import type { LegValue } from '../plan/leg-value.js';
import { orderOf } from '../plan/order.js';
import type { Part } from '../record/part.js';
import { planPart, tiersPart } from '../record/plan-part.js';
import type { RunContext } from '../step/context.js';
import { GivenFiles } from '../step/given-files.js';
import { leftOutPart, type StepPart } from '../step/outcome.js';
import { Preparations } from '../step/prepare/preparations.js';
import { prepareSteps } from '../step/prepare/readiness.js';
import { runtimesPart } from '../step/prepare/versions.js';
import { runStep, type StepJob } from '../step/step.js';
import { withFirstOnPath } from '../system/environment.js';
import type { ModeContext, ModeRun } from './context.js';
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

/** With `affected: tests`, the step skips its unaffected test files. */
function runAffected(job: StepJob, context: ModeContext): Promise<StepPart[]> {
  const run = (step: Step): Promise<StepPart[]> => runStep({ ...job, step }, context);
  const measuresCoverage = (job.serves ?? job.step).tier === 'coverage';
  return context.history.selection?.tests?.run(job.step, measuresCoverage, run) ?? run(job.step);
}

/** Yields a part for each step, in the order of the plan however they ended. */
export async function* runSteps(
  plan: Plan,
  run: (step: Step) => Promise<StepPart[]>,
  context: ModeContext,
): ModeRun<Part[]> {
  const { concurrency, failFast } = context.settings.config;
  const times = concurrency === 1 ? new Map() : await context.history.times();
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
      : leftOutPart(leftOutStep(step, 'selection', 'fail-fast stopped the run after a step failed.'));
  const parts = plan.steps.map((step) => byId.get(step.id) ?? unstarted(step));
  yield* parts;
  if (faults.length > 0) throw faults[0];
  return parts;
}

/** Which part of the checkout's plan this job runs. */
export interface JobRequest {
  readonly settings: Settings;
  readonly leg?: LegValue;
  /** For an audit: the files that changed, if only their projects are to be audited. */
  readonly changed?: readonly string[] | null;
}

function shareOf(
  whole: Planned,
  { leg, changed = null }: JobRequest,
  { settings, root }: RunContext,
): Planned {
  if (settings.inputs.mode === 'audit') return narrowToAudit(whole, settings, changed);
  return leg ? shareOfLeg(whole, leg, realpathSync.native(root)) : whole;
}

/** The plan is made again after each round that installed something, which changes what can run. */
async function* planAndInstall(
  request: JobRequest,
  preparations: Preparations,
  context: ModeContext,
): ModeRun<Planned> {
  const { host, tree, history, settings, outputDirectory } = context;
  let whole = planCheckout(tree, request.settings, host.env);
  const share = shareOf(whole, request, context);
  const selection = settings.inputs.mode === 'run' ? await history.select(share) : null;
  const affected = (all: Planned): Planned => selection?.withoutUnaffected(all) ?? all;
  let planned = affected(share);
  const round = async (steps: readonly Step[], work: (step: Step) => Promise<unknown>): Promise<void> => {
    const before = preparations.results.length;
    for (const step of steps) await work(step);
    if (preparations.results.length === before) return;
    whole = planCheckout(tree, request.settings, withFirstOnPath(host.env, preparations.toolPath));
    planned = affected(shareOf(whole, request, context));
  };
  // A detected step may be left out only because its package manager is missing.
  const waiting = planned.plan.leftOut
    .filter(({ by, step }) => by === 'undeclared' && step.profile.blockers.length > 0)
    .map(({ step }) => step);
  await round([...planned.plan.steps, ...waiting], (step) => preparations.fetch(step, 'manager'));
  await round(planned.plan.steps, (step) => preparations.install(step));
  await round(planned.plan.steps, (step) => preparations.equip(step));
  yield harnessPart(whole, settings.workspace, outputDirectory);
  const steps: Step[] = [];
  for (const step of planned.plan.steps) steps.push((await preparations.equip(step)).step);
  return { ...planned, plan: { ...planned.plan, steps } };
}

/** Installs, builds and runs the steps of a job, and then the proof. */
export async function* runPlan(request: JobRequest, context: ModeContext): ModeRun<Planned> {
  const { inputs, config } = context.settings;
  const preparations = new Preparations(context);
  const given = new GivenFiles(context, (file) => preparations.isByProduct(file));
  try {
    const planned = yield* planAndInstall(request, preparations, context);
    const { plan } = planned;
    const ofPlan = planPart(planned, inputs);
    yield* [...plan.leftOut.map(leftOutPart), ofPlan];
    const { blockers, versions } = await prepareSteps(plan.steps, preparations, context);
    yield { versions };
    const run = (step: Step): Promise<StepPart[]> =>
      given.run(step, () => runAffected(jobOf(step, plan, blockers), context));
    const ofSteps = yield* runSteps(plan, run, context);
    yield given.part();
    if (inputs.mode === 'run' && config.prove !== 'off')
      yield await (await import('../proof/prove.js')).prove(planned, [ofPlan, ...ofSteps], context);
    yield tiersPart(plan);
    const known = ofSteps.reduce((all, part) => ({ ...all, ...part.versions }), versions);
    yield await runtimesPart(plan.steps, known, context);
    return planned;
  } finally {
    preparations.cleanUp();
    yield { preparations: preparations.results };
  }
}
