import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { succeeded, type Lifecycle, type ProcessResult } from '../model/execution.js';
import type { Progress } from '../model/host.js';
import type { Step } from '../model/plan.js';
import type { Environment } from '../system/environment.js';
import { additionsOf } from './child-environment.js';
import { watchEvidence } from './evidence.js';
import type { Session } from './session.js';
import { Worksite } from './worksite.js';

/** Counted from a cancellation. What is not done by then is left to `finishTeardowns`. */
const EVIDENCE_DEADLINE_MS = 1800;
const TEARDOWN_DEADLINE_MS = 3500;

export interface Stage {
  /** All that the step's commands get: scrubbed, with the profile's, the step's and our own variables. */
  readonly env: Environment;
  /** Absolute. */
  readonly directory: string;
  /** Runs the step's command, each time with a log of its own. A variable set to `undefined` is removed. */
  readonly launch: (extraEnv: Environment) => Promise<ProcessResult>;
}

export interface StepRequest {
  readonly step: Step;
  /** Where its tools leave screenshots and traces, if they have any to leave. */
  readonly evidenceGlobs?: readonly string[];
  readonly output: Progress['output'];
  readonly exercise: (stage: Stage) => Promise<{ failed: boolean }>;
}

/** Short, lower-case and starting with a letter, which the strictest cloud resource names ask for. */
function newRunId(): string {
  return `tg${randomBytes(6).toString('hex')}`;
}

/** A signal that follows `cancel` after a delay. */
function delayed(cancel: AbortSignal, delayMs: number): { signal: AbortSignal; dispose(): void } {
  const follower = new AbortController();
  const follow = (): void => void setTimeout(() => follower.abort(), delayMs).unref();
  cancel.addEventListener('abort', follow);
  return { signal: follower.signal, dispose: () => cancel.removeEventListener('abort', follow) };
}

function openWorksite({ step, output }: StepRequest, runId: string, session: Session): Worksite {
  const { id, tier, timeoutMs, options } = step;
  const { variables, path } = additionsOf(step, session.root);
  const ours = {
    TIERGATE_RUN_ID: runId,
    TIERGATE_STEP: id,
    TIERGATE_TIER: tier,
    TIERGATE_PROJECT: step.project,
  };
  const directory = resolve(session.root, step.directory);
  const additions = { variables: { ...variables, ...ours }, path };
  // A step that is cancelled before it begins has nothing to tear down.
  const owed = session.cancel.aborted
    ? {}
    : { teardown: options.teardown, 'verify-teardown': options.verifyTeardown };
  return Worksite.open({ id, directory, additions, timeoutMs, owed }, session, output);
}

async function setUpAndExercise(
  { step, exercise }: StepRequest,
  site: Worksite,
  { root, cancel }: Session,
): Promise<Pick<Lifecycle, 'setup' | 'onFailure'>> {
  const { options } = step;
  const launch: Stage['launch'] = async (extraEnv) => {
    // A retry must not meet the servers of the attempt before it.
    await site.release('run');
    return site.run('run', step.command, { cancel, extraEnv });
  };
  const setup = options.setup === null ? null : await site.run('setup', options.setup, { cancel });
  const stage = { env: site.env, directory: resolve(root, step.directory), launch };
  const failed = (setup !== null && !succeeded(setup)) || (await exercise(stage)).failed;
  const diagnose = failed && !cancel.aborted ? options.onFailure : null;
  return { setup, onFailure: diagnose === null ? null : await site.run('on-failure', diagnose, { cancel }) };
}

/** Set-up, the step's own command, diagnostics, evidence, and whatever happened to those, the teardown. */
export async function runStep(request: StepRequest, session: Session): Promise<Lifecycle> {
  const runId = newRunId();
  const site = openWorksite(request, runId, session);
  const evidenceDeadline = delayed(session.cancel, EVIDENCE_DEADLINE_MS);
  const teardownDeadline = delayed(session.cancel, TEARDOWN_DEADLINE_MS);
  const work = async (): Promise<Pick<Lifecycle, 'setup' | 'onFailure' | 'evidence'>> => {
    const { step, evidenceGlobs: toolGlobs = [] } = request;
    const keepEvidence = await watchEvidence({ step, toolGlobs, scratch: site.scratch }, session);
    const results = await setUpAndExercise(request, site, session);
    return { ...results, evidence: await keepEvidence(evidenceDeadline.signal) };
  };
  const [worked] = await Promise.allSettled([work()]);
  const cleanUp = await site.cleanUp(teardownDeadline.signal);
  evidenceDeadline.dispose();
  teardownDeadline.dispose();
  if (worked.status === 'rejected') throw worked.reason;
  return { runId, ...worked.value, ...cleanUp };
}
