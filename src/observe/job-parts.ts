import { toolsOfAction } from '../detect/ci.js';
import { about, allOf, blocked, PASS, red, risk, type Judgement } from '../gate/judgement.js';
import { everyTier } from '../gate/run.js';
import { judgeExecuted } from '../gate/tests.js';
import { sumCounts } from '../model/counts.js';
import type { ObservedJob } from '../model/host.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { JobStepResult } from '../model/record/steps.js';
import type { Settings } from '../model/settings.js';
import { TIERS, type Tier } from '../model/tiers.js';
import type { Part } from '../record/part.js';
import type { StepPart } from '../step/outcome.js';
import type { StepReading, TierWork } from './reading.js';
import type { JobStep, WrittenStep } from './workflow.js';

/** A job that runs a share of the tests may get none. */
const RUNS_A_SHARE = /--(?:shard|splits?|partition|group)\b/;
const NOTHING_OBSERVED =
  "No step of this job was observed. Set `shell: tiergate observe {0}` under the job's `defaults.run`, and put the Tiergate step before the first `run:` step.";

export interface FinishedJob {
  readonly status: ObservedJob['status'];
  readonly steps: readonly JobStep[];
  readonly readings: readonly StepReading[];
  readonly parts: readonly StepPart[];
  /** The tiers for which any step of the repository's CI is written. */
  readonly tiersOfCi: readonly Tier[];
}

function runFinding(
  level: 'error' | 'warning',
  title: string,
  message: string,
  step?: WrittenStep,
): FindingDraft {
  const severity = level === 'error' ? 'High' : 'Medium';
  const { file = null, line = null } = step ?? {};
  return { kind: 'run', severity, level, title, message, file, line, step: null };
}

function stateOf({ written, recorded }: JobStep): JobStepResult['state'] {
  if (recorded) return recorded.end ? 'ended' : 'unfinished';
  return written.isObserved ? 'skipped' : 'not-observed';
}

/** Every `run:` step, and the actions that check. */
function listSteps({ steps, readings }: FinishedJob): JobStepResult[] {
  return steps
    .filter(({ written }) => written.run !== null || toolsOfAction(written.uses).length > 0)
    .map((step) => {
      const { name, file, line } = step.written;
      const { exitCode = null, signal = null, durationMs } = step.recorded?.end ?? {};
      const work = readings.find(({ written }) => written === step.written)?.work ?? [];
      return {
        name,
        file,
        line,
        state: stateOf(step),
        tiers: work.flatMap(({ step: own, serves }) => [own, ...serves].map(({ tier }) => tier)),
        exit_code: exitCode,
        signal,
        duration_ms: durationMs === undefined ? null : Math.round(durationMs),
      };
    });
}

/** A step that is in no tier counts only through the job's own status. */
function otherFailure({ written, recorded: { end } }: StepReading, { status }: FinishedJob): Part {
  const ending = !end
    ? 'did not finish'
    : end.signal
      ? `was ended by ${end.signal}`
      : `exited with code ${end.exitCode}`;
  if (status === 'success' || written.mayFail) {
    const text = `It ${ending}, which \`continue-on-error\` allows.`;
    // A background step, such as a server, is stopped by a signal.
    return end?.exitCode ? about(written.name, risk('allowed-failure', text)) : {};
  }
  const text = `It ${ending}. See its output in the job's log.`;
  return {
    ...about(written.name, red('step-failed', text)),
    findings: [runFinding('error', `${written.name} failed`, text, written)],
  };
}

function judgeStatus({ status }: FinishedJob, isExplained: boolean): Judgement {
  if (status === 'cancelled')
    return blocked({ cause: 'The job was cancelled.', remedy: 'Run it again.', category: 'RUNTIME_ERROR' });
  if (status === 'success' || isExplained) return PASS;
  return red('job-failed', "The job failed in a step that Tiergate does not observe. See the job's log.");
}

function mayBeEmpty(
  { step, facts }: TierWork,
  { script }: { script: string },
  { config }: Settings,
): boolean {
  // `go test -run '^$'` compiles tests or runs benchmarks, and its listener then gives no count.
  const wantsNone =
    facts.runners?.length && facts.runners.every((run) => run.runner === 'go-test' && run.tests === null);
  return Boolean(
    wantsNone ||
    facts.tests?.cacheHit ||
    facts.runners?.some(({ unaffected }) => unaffected) ||
    step.profile.usesGit === 'selects' ||
    RUNS_A_SHARE.test(script) ||
    config.tiers[step.tier]?.options.allowEmpty,
  );
}

/** One empty runner is only a risk, but a job whose runners executed no test at all is red. */
function judgeEmptiness({ readings }: FinishedJob, settings: Settings): Judgement {
  const tested = readings.flatMap(({ work, recorded, written }) =>
    work.flatMap((each) =>
      each.facts.tests ? { ...each, isExcused: written.mayFail || mayBeEmpty(each, recorded, settings) } : [],
    ),
  );
  const counts = sumCounts(tested.map(({ collector }) => collector.tests.counts));
  const isKnown = tested.every(({ collector }) => collector.tests.counts !== null);
  return counts && isKnown && !tested.every(({ isExcused }) => isExcused) ? judgeExecuted(counts) : PASS;
}

function tiersPart({ parts, tiersOfCi }: FinishedJob, { inputs }: Settings): Part {
  const ran = parts.map(({ steps }) => steps[0].tier);
  const unavailable = TIERS.filter((tier) => !ran.includes(tier) && !tiersOfCi.includes(tier));
  const missing = (inputs.tiers ?? []).filter((tier) => !ran.includes(tier));
  const text = `UNAVAILABLE, as no step of your CI runs them: ${unavailable.join(', ')}.`;
  return {
    tiers: [
      ...everyTier('unavailable'),
      ...tiersOfCi.map((name) => ({ name, status: 'not-selected' as const })),
    ],
    ...allOf([
      ...missing.map((tier) =>
        blocked({
          cause: `The tiers input names ${tier}, but no observed step of this job ran it.`,
          remedy: 'Add a step that runs it, or remove it from tiers.',
          category: 'VALIDATION_ERROR',
        }),
      ),
      unavailable.length > 0 ? risk('tiers-unavailable', text) : PASS,
    ]),
  };
}

function unseenPart(job: FinishedJob, listed: readonly JobStepResult[]): Part {
  const names = (state: JobStepResult['state']): string =>
    listed.flatMap((step) => (step.state === state ? `\`${step.name}\`` : [])).join(', ');
  const [skipped, unobserved] = [names('skipped'), names('not-observed')];
  const isBlind = job.readings.length === 0 && (job.status === 'success' || !skipped);
  const isCut = job.readings.filter(({ recorded, work }) => recorded.end?.logFault && work.length > 0);
  const hasWorkflow = job.steps.some(({ written }) => written.file !== null);
  return {
    ...allOf([
      isBlind ? risk('nothing-observed', NOTHING_OBSERVED) : PASS,
      skipped && job.status !== 'success'
        ? risk('steps-skipped', `The job skipped these steps: ${skipped}.`)
        : PASS,
      unobserved
        ? risk(
            'steps-unobserved',
            `These steps were not observed, so only their exit codes count: ${unobserved}.`,
          )
        : PASS,
      ...isCut.map(({ written, recorded }) =>
        about(
          written.name,
          risk('log-cut', `Not all of its output was read. ${recorded.end?.logFault?.cause}`),
        ),
      ),
    ]),
    findings: isBlind ? [runFinding('warning', 'No step was observed', NOTHING_OBSERVED)] : [],
    notes:
      hasWorkflow || isBlind
        ? []
        : [
            {
              code: 'no-workflow',
              text: "The job's workflow is not in the checkout, so its steps are shown by number.",
            },
          ],
  };
}

/** What only the job as a whole shows. */
export function jobParts(job: FinishedJob, settings: Settings): Part[] {
  const failures = job.readings
    .filter(({ work, recorded }) => work.length === 0 && recorded.end?.exitCode !== 0)
    .map((reading) => otherFailure(reading, job));
  const isExplained = [...job.parts, ...failures].some(({ reasons }) => reasons?.length);
  const listed = listSteps(job);
  return [
    { job_steps: listed, run: job.status === 'cancelled' ? { cancelled: true } : {} },
    ...failures,
    judgeStatus(job, isExplained),
    job.status === 'success' && !isExplained ? judgeEmptiness(job, settings) : PASS,
    tiersPart(job, settings),
    unseenPart(job, listed),
  ];
}
