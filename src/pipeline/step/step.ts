import type { CoverageFigure } from '../../gate/coverage.js';
import type { Judgement } from '../../gate/judgement.js';
import { judgeCommand, judgeServedCoverage, judgeStep, type StepJudgement } from '../../gate/step.js';
import { succeeded, type Lifecycle, type ProcessResult } from '../../model/execution.js';
import type { Progress } from '../../model/host.js';
import type { Step } from '../../model/plan.js';
import type { FindingDraft } from '../../model/record/findings.js';
import type { StepResult } from '../../model/record/steps.js';
import type { Session } from '../../run/session.js';
import { runStep, type Stage } from '../../run/step.js';
import { shownPath } from '../../system/native-path.js';
import type { RunContext } from '../context.js';
import { Collector } from '../record/collector.js';
import { exerciseStep, type Exercised } from './exercise.js';
import { lifecycleResult, stepFinding, stepResult } from './step-result.js';
import { reproduction } from './reproduction.js';
import { toolsOf } from './step-tools.js';

export interface StepOutcome {
  readonly result: StepResult;
  readonly judgement: StepJudgement;
  readonly findings: readonly FindingDraft[];
}

interface StepJob {
  readonly step: Step;
  /** The coverage step that its run also serves. */
  readonly serves: Step | undefined;
  /** Its tests also run in another step. */
  readonly repeatsTests: boolean;
  readonly output: Progress['output'];
}

/** For a step that started no process of its own. */
export function unrunOutcome(step: Step, judgement: StepJudgement): StepOutcome {
  const result = stepResult(step, judgement);
  return { result, judgement, findings: judgement.reasons.length > 0 ? [stepFinding(result)] : [] };
}

function failedAround({ setup, teardown, verifyTeardown }: Lifecycle): ProcessResult | undefined {
  return [setup, teardown, verifyTeardown].find((result) => result && !succeeded(result)) ?? undefined;
}

function closeFindings(collector: Collector, passed: boolean): FindingDraft[] {
  // The exit code alone decides, so what a passing tool calls an error must not look like a failure.
  const softened = (finding: FindingDraft): FindingDraft =>
    passed && finding.level === 'error' ? { ...finding, level: 'warning', severity: 'Low' } : finding;
  return [...collector.tests.close(), ...collector.findings.map(softened)];
}

function hintAtVariables(step: Step, { host, results }: RunContext): void {
  const unset = step.profile.envHints.filter((name) => !(name in host.env || name in step.options.env));
  if (unset.length > 0)
    results.notes.push(`${step.id} may need these variables, which are not set: ${unset.join(', ')}.`);
}

/** The step's own command, where the setup let it run. */
interface Ran {
  readonly facts: Exercised;
  readonly coverage: CoverageFigure | null;
  readonly judgement: Judgement;
}

interface Finished {
  readonly step: Step;
  readonly ran: Ran | undefined;
  readonly lifecycle: Lifecycle;
  readonly collector: Collector;
}

function ownOutcome({ step, ran, lifecycle, collector }: Finished, context: RunContext): StepOutcome {
  const process = ran?.facts.process;
  const judgement = judgeStep({
    step,
    lifecycle,
    command: ran && { ...ran.judgement, process: ran.facts.process },
  });
  const commandPassed = ran?.judgement.reasons.length === 0;
  for (const failure of collector.tests.failures)
    failure.row.reproduce = reproduction(step, failure, context);
  const findings = closeFindings(collector, commandPassed);
  const around = failedAround(lifecycle);
  const shown = process ?? around;
  const isExplained = ran?.judgement.blockers.length === 0 && findings.some(({ level }) => level === 'error');
  if (!commandPassed) hintAtVariables(step, context);
  const result: StepResult = {
    ...stepResult(step, judgement),
    framework: step.profile.framework ?? collector.runners[0] ?? null,
    exit_code: process?.exitCode ?? null,
    duration_ms: shown ? Math.round(shown.durationMs) : null,
    timed_out: shown?.timedOut ?? false,
    log: shown ? shownPath(context.outputDirectory, shown.log) : null,
    signal: process?.signal ?? null,
    counts: collector.tests.counts,
    results_from: ran?.facts.from ?? null,
    output_tail: (commandPassed || isExplained ? around : shown)?.tail || null,
    lifecycle: lifecycleResult(step, lifecycle, ran ? (commandPassed ? 'passed' : 'failed') : 'not-run'),
  };
  const needsFinding = judgement.reasons.length > 0 && (!isExplained || around !== undefined);
  return { result, judgement, findings: needsFinding ? [...findings, stepFinding(result)] : findings };
}

function servedOutcome(step: Step, server: StepResult, ran: Ran | undefined): StepOutcome {
  const thresholdMissed = Boolean(ran?.facts.thresholdMissed) && server.exit_code !== 0;
  const judgement = judgeServedCoverage({ step, server, thresholdMissed, coverage: ran?.coverage ?? null });
  const outcome = unrunOutcome(step, judgement);
  const result = { ...outcome.result, exit_code: server.exit_code, log: server.log };
  // Where the shared run failed, its own findings say why.
  return { result, judgement, findings: server.reasons.length > 0 ? [] : outcome.findings };
}

/** Runs one step. Gives its outcome, and that of the coverage step that it serves. */
export async function performStep(
  job: StepJob,
  context: RunContext,
  session: Session,
): Promise<StepOutcome[]> {
  const { step, serves, repeatsTests, output } = job;
  const measured = serves ?? (step.tier === 'coverage' ? step : undefined);
  const { project } = measured ?? step;
  const collector = new Collector(context, {
    step: step.id,
    project,
    directory: step.directory,
    repeatsTests,
  });
  let ran: Ran | undefined;
  const exercise = async (stage: Stage): Promise<{ failed: boolean }> => {
    const facts = await exerciseStep({ step, stage, collector, coverage: measured }, context);
    const coverage = facts.coverageRead ? context.results.coverageTally.figureOf(project) : null;
    const { failOnFlaky } = context.settings.config;
    const judgement = judgeCommand(facts, {
      step,
      coverage,
      failOnFlaky,
      audits: context.settings.inputs.mode === 'audit',
      servesCoverage: serves !== undefined,
    });
    ran = { facts, coverage, judgement };
    return { failed: judgement.reasons.length > 0 };
  };
  const evidenceGlobs = toolsOf(step).flatMap((tool) => tool.evidence ?? []);
  const lifecycle = await runStep({ step, output, evidenceGlobs, exercise }, session);
  const own = ownOutcome({ step, ran, lifecycle, collector }, context);
  return serves ? [own, servedOutcome(serves, own.result, ran)] : [own];
}
