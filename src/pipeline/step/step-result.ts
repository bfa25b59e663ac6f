import { teardownStatus } from '../../gate/lifecycle.js';
import { commandText } from '../../model/command.js';
import { succeeded, type Lifecycle } from '../../model/execution.js';
import type { Step } from '../../model/plan.js';
import type { FindingDraft } from '../../model/record/findings.js';
import type { StepResult } from '../../model/record/steps.js';

/** The record of a step, before anything is known of its run. */
export function stepResult(
  step: Step,
  { status, reasons }: { status: StepResult['status']; reasons: readonly string[] },
): StepResult {
  return {
    id: step.id,
    tier: step.tier,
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
    reasons: [...reasons],
    counts: null,
    results_from: null,
    output_tail: null,
    served_by: step.servedBy,
    shard: step.shard,
    coverage_target: step.coverageTarget,
    allow_empty: step.options.allowEmpty,
    lifecycle: null,
  };
}

/** Null for a step that has nothing around its command. */
export function lifecycleResult(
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

/** For a step that is red with no failure or diagnostic to show for it. */
export function stepFinding({ id, tier, status, reasons }: StepResult): FindingDraft {
  return {
    kind: tier === 'coverage' && status === 'failed' ? 'coverage' : 'run',
    severity: status === 'blocked' ? 'Critical' : 'High',
    level: 'error',
    title: `${id} ${status === 'blocked' ? 'is blocked' : 'failed'}`,
    message: reasons.join(' '),
    file: null,
    line: null,
    step: id,
  };
}
