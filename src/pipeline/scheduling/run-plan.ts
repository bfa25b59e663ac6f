import { about, blocked } from '../../gate/judgement.js';
import { tierResults } from '../../gate/run.js';
import type { Plan } from '../../model/plan.js';
import type { Session } from '../../run/session.js';
import type { RunContext } from '../context.js';
import type { Planned } from '../planning/detection.js';
import { stepResult } from '../step/step-result.js';
import { Preparations } from './preparations.js';
import { prepareSteps } from './readiness.js';
import { recordRuntimes } from './runtimes.js';
import { runSteps } from './schedule.js';
import { Sections } from './sections.js';

function sessionOf({ settings, outputDirectory, host, redactor }: RunContext): Session {
  return {
    root: settings.workspace.root,
    outputDirectory,
    env: host.env,
    redactor,
    cancel: host.cancel,
    mask: (secret) => host.progress.mask(secret),
    rememberTeardowns: (file) => host.rememberTeardowns(file),
  };
}

/** What the plan says before anything runs: what is left out, and what detection could not read. */
export function recordPlan({ detection, plan }: Planned, { settings, results }: RunContext): void {
  results.leftOut.push(
    ...plan.leftOut.map(({ step, reason }) =>
      stepResult(step, { status: 'not-selected', reasons: [reason] }),
    ),
  );
  results.risks.push(...plan.leftOut.map(({ reason }) => reason), ...plan.risks, ...detection.risks);
  results.notes.push(...detection.warnings);
  const { failure } = detection;
  if (failure?.whatFailed !== 'parse_error') return;
  const isAllDeclared =
    settings.inputs.tiers !== null && plan.steps.every((step) => settings.inputs.command === step.command);
  if (isAllDeclared) return void results.risks.push(failure.detail);
  const remedy = `Mend ${failure.offendingPath}, or list it under ignore in tiergate.yml.`;
  results.accept(blocked({ cause: failure.detail, remedy, category: 'VALIDATION_ERROR' }));
}

export function recordTiers(plan: Plan, { results }: RunContext): void {
  const switchedOff = plan.switchedOff.map((tier) => ({ tier, status: 'not-selected' as const }));
  results.tiers = tierResults([...results.steps, ...results.leftOut, ...switchedOff]);
}

/** Installs, builds and runs the steps of a plan. It is made again after an install, which changes what can run. */
export async function runPlan(makePlan: () => Planned, context: RunContext): Promise<Planned> {
  const { settings, results } = context;
  const session = sessionOf(context);
  const sections = new Sections(context.host.progress, context.outputDirectory);
  const preparations = new Preparations(context, session, sections);
  let planned = makePlan();
  if (settings.inputs.install) {
    for (const step of planned.plan.steps) await preparations.install(step);
    if (results.preparations.length > 0) planned = makePlan();
  }
  const { plan } = planned;
  const { steps } = plan;
  recordPlan(planned, context);
  const blockers = await prepareSteps({ steps, session, preparations }, context);
  for (const { result, judgement, findings } of await runSteps(
    { steps, blockers, session, sections },
    context,
  )) {
    results.steps.push(result);
    results.accept(about(result.id, judgement));
    results.addFindings(findings);
  }
  const targetOf = (project: string): number | null =>
    steps.find((step) => step.tier === 'coverage' && step.project === project)?.coverageTarget ?? null;
  results.coverage = results.coverageTally.summarise(targetOf);
  await recordRuntimes(steps, session, results);
  recordTiers(plan, context);
  return planned;
}
