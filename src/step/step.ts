import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { toolsOf } from '../catalog/step-tools.js';
import { blockedStep } from '../gate/step.js';
import { commandText } from '../model/command.js';
import { succeeded, type Lifecycle } from '../model/execution.js';
import type { Progress } from '../model/host.js';
import { durationText } from '../model/plain-text.js';
import type { Step } from '../model/plan.js';
import type { Blocker } from '../model/problem.js';
import { countsText } from '../render/wording.js';
import { judgeMutatedLines } from './change/mutated-lines.js';
import { additionsOf } from './child-environment.js';
import { runCommand, type CommandResult } from './command.js';
import type { RunContext } from './context.js';
import { watchEvidence } from './evidence.js';
import { Executor } from './executor.js';
import {
  ownPart,
  selectedNothing,
  servedPart,
  unaffectedResult,
  unrunPart,
  type StepPart,
} from './outcome.js';
import { Collector } from './results/collector.js';

/** Counted from a cancellation. What is not done by then is left to `finishTeardowns`. */
const EVIDENCE_DEADLINE_MS = 1800;
const TEARDOWN_DEADLINE_MS = 3500;

const CANCELLED: Blocker = {
  cause: 'The run was cancelled before this step started.',
  remedy: 'Run it again.',
  category: 'RUNTIME_ERROR',
};

/** A step, with what the plan says of its place among the others. */
export interface StepJob {
  readonly step: Step;
  /** The coverage step that its run also serves. */
  readonly serves: Step | undefined;
  /** Its tests also run in another step. */
  readonly repeatsTests: boolean;
  /** Other steps measure its project's coverage too. */
  readonly pooled: boolean;
  /** Why it cannot run. */
  readonly blockers: readonly Blocker[];
}

export interface Execution {
  /** Absent if the setup kept it from running. */
  readonly command: CommandResult | undefined;
  readonly lifecycle: Lifecycle;
  readonly collector: Collector;
}

/** A signal that follows `cancel` after a delay. */
function delayed(cancel: AbortSignal, delayMs: number): { signal: AbortSignal; dispose(): void } {
  const follower = new AbortController();
  const follow = (): void => void setTimeout(() => follower.abort(), delayMs).unref();
  cancel.addEventListener('abort', follow);
  return { signal: follower.signal, dispose: () => cancel.removeEventListener('abort', follow) };
}

/** Short, lower-case and starting with a letter, which the strictest cloud resource names ask for. */
export function newRunId(): string {
  return `tg${randomBytes(6).toString('hex')}`;
}

/** `name` names the logs. */
export function openExecutor(
  step: Step,
  { runId, output, name = step.id }: { runId: string; output: Progress['output']; name?: string },
  context: RunContext,
): Executor {
  const { id, tier, project, timeoutMs, options } = step;
  const { variables, ...rest } = additionsOf(step, context.root);
  const ours = { TIERGATE_RUN_ID: runId, TIERGATE_STEP: id, TIERGATE_TIER: tier, TIERGATE_PROJECT: project };
  const directory = resolve(context.root, step.directory);
  const additions = { variables: { ...variables, ...ours }, ...rest };
  // A step that is cancelled before it begins has nothing to tear down.
  const owed = context.host.cancel.aborted
    ? {}
    : { teardown: options.teardown, 'verify-teardown': options.verifyTeardown };
  return Executor.open({ id: name, directory, additions, timeoutMs, owed }, context, output);
}

/** Set-up, the step's own command, diagnostics, evidence, and whatever happened to those, the teardown. */
export async function executeStep(
  job: StepJob,
  output: Progress['output'],
  context: RunContext,
): Promise<Execution> {
  const { step, serves, repeatsTests, pooled } = job;
  const { options, directory } = step;
  const { cancel } = context.host;
  const coverage = serves ?? (step.tier === 'coverage' ? step : undefined);
  const collector = new Collector(context, {
    step: step.id,
    project: (coverage ?? step).project,
    directory,
    repeatsTests,
  });
  const runId = newRunId();
  const executor = openExecutor(step, { runId, output }, context);
  const evidenceDeadline = delayed(cancel, EVIDENCE_DEADLINE_MS);
  const teardownDeadline = delayed(cancel, TEARDOWN_DEADLINE_MS);
  let setup, command, onFailure, evidence, cleanUp;
  try {
    const toolGlobs = toolsOf(step).flatMap((tool) => tool.evidence ?? []);
    const keepEvidence = await watchEvidence({ step, toolGlobs, scratch: executor.scratch }, context);
    setup = options.setup === null ? null : await executor.run('setup', options.setup, { cancel });
    if (!setup || succeeded(setup))
      command = await runCommand({ step, executor, collector, coverage, pooled }, context);
    const diagnosis = command?.judgement.reasons.length === 0 || cancel.aborted ? null : options.onFailure;
    onFailure = diagnosis === null ? null : await executor.run('on-failure', diagnosis, { cancel });
    evidence = await keepEvidence(evidenceDeadline.signal);
  } finally {
    cleanUp = await executor.cleanUp(teardownDeadline.signal);
    evidenceDeadline.dispose();
    teardownDeadline.dispose();
  }
  return { command, collector, lifecycle: { runId, setup, onFailure, evidence, ...cleanUp } };
}

function closingLine({ steps: [{ id, status, counts, duration_ms: duration }] }: StepPart): string {
  const time = duration === null ? '' : ` in ${durationText(duration)}`;
  return `${id} ${status}${time}${counts ? `: ${countsText(counts)}` : ''}`;
}

/** Gives the step's part, and that of the coverage step that it serves. */
export async function runStep(job: StepJob, context: RunContext): Promise<StepPart[]> {
  const { step, serves, pooled } = job;
  const blockers = job.blockers.length === 0 && context.host.cancel.aborted ? [CANCELLED] : job.blockers;
  if (blockers.length > 0)
    return [step, serves ?? []].flat().map((unrun) => unrunPart(unrun, blockedStep(blockers)));
  const unscoped = judgeMutatedLines(step, context);
  if (unscoped) return [unrunPart(step, unscoped)];
  return context.sections.show({
    title: context.redactor.text(`${step.id}: ${commandText(step.command)}`),
    async work(output): Promise<[StepPart, ...StepPart[]]> {
      const startedAt = new Date().toISOString();
      const execution = await executeStep(job, output, context);
      const own = ownPart(job, execution, context);
      if (selectedNothing(step, execution)) {
        const why = 'Its command selects tests by what has changed, and it selected none.';
        const idle = (each: Step): StepPart => ({ steps: [unaffectedResult(each, why)], reasons: [] });
        return serves ? [idle(step), idle(serves)] : [idle(step)];
      }
      Object.assign(own.steps[0], { started_at: startedAt, finished_at: new Date().toISOString() });
      return serves ? [own, servedPart(serves, own.steps[0], { ...execution, pooled })] : [own];
    },
    outcome: ([own]) => ({ line: closingLine(own), passed: own.reasons?.length === 0 }),
  });
}
