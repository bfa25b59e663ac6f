import { about } from '../gate/judgement.js';
import { judgeLifecycle, teardownStatus } from '../gate/lifecycle.js';
import { anyFailed } from '../gate/runners.js';
import { judgeServedCoverage, judgeStep, stepFinding, type StepJudgement } from '../gate/step.js';
import { commandText } from '../model/command.js';
import { succeeded, type Lifecycle, type ProcessResult } from '../model/execution.js';
import { plainText } from '../model/plain-text.js';
import { runsTests, type LeftOutStep, type Step } from '../model/plan.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { Remark } from '../model/record/remarks.js';
import type { StepResult } from '../model/record/steps.js';
import { isBlocker, sentenceOf } from '../model/remarks.js';
import { limitOf, narrowedBy } from '../model/scope.js';
import type { Part } from '../record/part.js';
import { shownPath } from '../system/native-path.js';
import type { RunContext } from './context.js';
import { failedStepOf } from './failed-step.js';
import { reproduction } from './reproduction.js';
import type { Execution, StepJob } from './step.js';

export interface StepPart extends Part {
  readonly steps: [StepResult];
}

/** The record of a step, before anything is known of its run. */
function stepResult(step: Step, { status, reasons }: Pick<StepJudgement, 'status' | 'reasons'>): StepResult {
  const [shard, narrowed] = [limitOf(step.scope, 'shard'), narrowedBy(step.scope)];
  return {
    id: step.id,
    tier: step.tier,
    check: step.check,
    directory: step.directory,
    framework: step.profile.framework,
    command: commandText(step.command),
    status,
    exit_code: null,
    duration_ms: null,
    timed_out: false,
    log: null,
    project: step.project,
    declared: step.declared,
    evidence: step.source.map(({ file, line, what }) => ({ file, line, what })),
    signal: null,
    reasons: reasons.map(sentenceOf),
    counts: null,
    results_from: null,
    output_tail: null,
    served_by: step.servedBy,
    shard: shard ? { index: shard.index, total: shard.total } : null,
    ...(narrowed && { narrowed }),
    coverage_target: step.coverageTarget,
    allow_empty: step.options.allowEmpty,
    lifecycle: null,
  };
}

/** Null for a step that has nothing around its command. */
function lifecycleResult(
  step: Step,
  lifecycle: Lifecycle,
  test: NonNullable<StepResult['lifecycle']>['test'],
): StepResult['lifecycle'] {
  const { setup, evidence } = lifecycle;
  const result = {
    setup: setup ? (succeeded(setup) ? 'passed' : 'failed') : 'none',
    evidence: evidence.missing.length > 0 ? 'missing' : evidence.kept.length > 0 ? 'kept' : 'none',
    teardown: teardownStatus(step, lifecycle),
  } as const;
  if (Object.values(result).every((status) => status === 'none')) return null;
  return {
    run_id: lifecycle.runId,
    ...result,
    test,
    evidence_files: [...evidence.kept],
    kept_folder: lifecycle.keptFolder,
  };
}

/** The record of a step that nothing in the change concerns. */
export function unaffectedResult(step: Step, why: string): StepResult {
  return { ...stepResult(step, { status: 'unaffected', reasons: [] }), reasons: [why] };
}

export function leftOutPart({ step, reason, sharedReason, pass }: LeftOutStep): Part {
  if (pass) {
    const { fingerprint, origin, heard: reported, risks, coverage } = pass;
    return {
      left_out: [{ ...unaffectedResult(step, reason), ...reported, fingerprint, passed_on: origin }],
      risks,
      coverage,
    };
  }
  const result = stepResult(step, { status: 'not-selected', reasons: [] });
  return { left_out: [{ ...result, reasons: [reason], shared_reason: sharedReason }] };
}

/** For a step that started no process of its own. */
export function unrunPart(step: Step, judgement: StepJudgement): StepPart {
  const result = stepResult(step, judgement);
  const findings = judgement.reasons.length > 0 ? [stepFinding(result)] : [];
  return { ...about(step.id, judgement), steps: [result], findings };
}

function failedAround({ setup, teardown, verifyTeardown }: Lifecycle): ProcessResult | undefined {
  return [setup, teardown, verifyTeardown].find((result) => result && !succeeded(result)) ?? undefined;
}

/** The exit code alone decides, so what a passing tool calls an error must not look like a failure. */
export function softened(finding: FindingDraft): FindingDraft {
  return finding.level === 'error' ? { ...finding, level: 'warning', severity: 'Low' } : finding;
}

/** A variable is a likely cause only if the failure names it. */
function variableHints(step: Step, output: string, { host }: RunContext): Remark[] {
  const named = new Set(output.split(/\W+/));
  const suspects = step.profile.envHints.filter((name) => named.has(name));
  const unset = [...new Set(suspects)].filter((name) => !(name in host.env || name in step.options.env));
  const text = `It may need these variables, which are not set: ${unset.join(', ')}.`;
  return unset.length > 0 ? [{ code: 'hint', step: step.id, text }] : [];
}

function filesOf(step: Step, { collector, command }: Omit<Execution, 'lifecycle'>): Partial<StepResult> {
  const reported = collector.tests.files?.summarise();
  // What it left out is said once, and not test by test.
  if (narrowedBy(step.scope)) return { test_files: reported?.test_files, all_files_heard: false };
  if (command?.tests?.cacheHit) return { ...reported, all_files_heard: false, cached: true };
  return command?.tests?.silentRunners.length ? { ...reported, all_files_heard: false } : { ...reported };
}

export function ownPart(
  { step, serves }: StepJob,
  { command, lifecycle, collector }: Execution,
  context: RunContext,
): StepPart {
  const process = command?.process;
  const judgement = judgeStep({
    step,
    lifecycle,
    command: command && { ...command.judgement, process: command.process },
  });
  const passed = command?.judgement.reasons.length === 0;
  for (const failure of collector.tests.failures)
    failure.row.reproduce = reproduction({ step, runners: command?.runners }, failure, context);
  const {
    findings: found = [],
    notes = [],
    risks = [],
    ...collected
  } = collector.close((serves ?? step).coverageTarget);
  const findings = passed ? found.map(softened) : found;
  const around = failedAround(lifecycle);
  const shown = process ?? around;
  const isExplained =
    command?.judgement.reasons.some(isBlocker) === false && findings.some(({ level }) => level === 'error');
  const result: StepResult = {
    ...stepResult(step, judgement),
    framework: step.profile.framework ?? collector.runners[0] ?? null,
    exit_code: process?.exitCode ?? null,
    duration_ms: shown ? Math.round(shown.durationMs) : null,
    timed_out: shown?.timedOut ?? false,
    log: shown ? shownPath(context.outputDirectory, shown.log) : null,
    signal: process?.signal ?? null,
    counts: collector.tests.counts,
    results_from: command?.from ?? null,
    output_tail: (passed || isExplained ? around : shown)?.tail || null,
    lifecycle: lifecycleResult(step, lifecycle, command ? (passed ? 'passed' : 'failed') : 'not-run'),
    ...filesOf(step, { collector, command }),
  };
  const { reasons } = judgement;
  const needsFinding = reasons.length > 0 && (!isExplained || around !== undefined);
  return {
    ...collected,
    ...about(step.id, { ...judgement, risks: [...judgement.risks, ...risks] }),
    steps: [result],
    runners: command?.runners,
    failedSteps:
      context.host.request && reasons.length > 0
        ? [failedStepOf(step, { sheet: collector.tests, reasons }, context)]
        : [],
    findings: needsFinding ? [...findings, stepFinding(result)] : findings,
    notes: passed ? notes : [...notes, ...variableHints(step, shown?.tail ?? '', context)],
  };
}

/** For the coverage step that another step's run served. */
export function servedPart(
  step: Step,
  server: StepResult,
  { command, pooled }: Pick<Execution, 'command'> & Pick<StepJob, 'pooled'>,
): StepPart {
  const thresholdMissed =
    command?.thresholdMissed === true &&
    (command.thresholdFailed === true || anyFailed(server.exit_code, command.runners));
  const part = unrunPart(
    step,
    judgeServedCoverage({ step, server, thresholdMissed, pooled, coverage: command?.coverage ?? null }),
  );
  return {
    ...part,
    steps: [{ ...part.steps[0], exit_code: server.exit_code, log: server.log }],
    // Where the shared run failed, its own findings say why.
    findings: server.reasons.length > 0 ? [] : part.findings,
  };
}

/** As jest, vitest, Playwright, Nx, Turborepo, pnpm and Lerna say it. */
const NOTHING_SELECTED =
  /No tests found related to files changed|No test files found, exiting with code 0|No affected test files found|No tasks were (run|executed)|No projects (with .* were run|matched the filters)|No packages found with|\bin 0 packages\b/;

/** A command with its own `--affected` or `--changedSince` found that the change concerns none of its tests. */
export function selectedNothing(step: Step, { command, collector, lifecycle }: Execution): boolean {
  if (step.profile.usesGit !== 'selects' || !runsTests(step) || !command || !succeeded(command.process))
    return false;
  return (
    !collector.tests.counts?.total_tests &&
    !command.runners?.some(({ exitCode }) => exitCode !== 0) &&
    NOTHING_SELECTED.test(plainText(command.process.tail)) &&
    judgeLifecycle(step, lifecycle).reasons.length === 0
  );
}
