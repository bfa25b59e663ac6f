import { blockedStep } from '../../gate/step.js';
import { commandText } from '../../model/command.js';
import { isWithin } from '../../model/paths.js';
import { durationText } from '../../model/plain-text.js';
import type { Step } from '../../model/plan.js';
import type { Blocker } from '../../model/problem.js';
import type { StepResult } from '../../model/record/steps.js';
import { isTestTier } from '../../model/tiers.js';
import { countsText } from '../../render/wording.js';
import type { Session } from '../../run/session.js';
import type { RunContext } from '../context.js';
import { performStep, unrunOutcome, type StepOutcome } from '../step/step.js';
import type { Sections } from './sections.js';

interface Schedule {
  readonly steps: readonly Step[];
  /** Why a step cannot run, by its id. */
  readonly blockers: ReadonlyMap<string, readonly Blocker[]>;
  readonly session: Session;
  readonly sections: Sections;
}

const CANCELLED: Blocker = {
  cause: 'The run was cancelled before it began.',
  remedy: 'Run it again.',
  category: 'RUNTIME_ERROR',
};

function outcomeLine({ id, status, counts, duration_ms: duration }: StepResult): string {
  const time = duration === null ? '' : ` in ${durationText(duration)}`;
  return `${id} ${status}${time}${counts ? `: ${countsText(counts)}` : ''}`;
}

async function runOne(
  step: Step,
  { steps, blockers, session, sections }: Schedule,
  context: RunContext,
): Promise<StepOutcome[]> {
  const serves = steps.find(({ servedBy }) => servedBy === step.id);
  const obstacles = blockers.get(step.id) ?? (session.cancel.aborted ? [CANCELLED] : []);
  if (obstacles.length > 0)
    return [step, ...(serves ? [serves] : [])].map((unrun) => unrunOutcome(unrun, blockedStep(obstacles)));
  const overlaps = (test: Step): boolean =>
    isWithin(test.directory, step.directory) || isWithin(step.directory, test.directory);
  const repeatsTests =
    step.tier === 'coverage' && steps.some((test) => isTestTier(test.tier) && overlaps(test));
  return sections.show({
    title: context.redactor.text(`${step.id}: ${commandText(step.command)}`),
    work: (output) => performStep({ step, serves, repeatsTests, output }, context, session),
    outcome: ([own]) => ({
      line: own ? outcomeLine(own.result) : step.id,
      passed: own?.judgement.reasons.length === 0,
    }),
  });
}

/** Starts the steps in order, `concurrency` at a time. Mutation edits the sources, so it runs alone. */
export async function runSteps(schedule: Schedule, context: RunContext): Promise<StepOutcome[]> {
  const outcomes = new Map<string, StepOutcome>();
  const work = async (queue: Step[], workers: number): Promise<void> => {
    const worker = async (): Promise<void> => {
      for (let step = queue.shift(); step; step = queue.shift()) {
        for (const outcome of await runOne(step, schedule, context)) outcomes.set(outcome.result.id, outcome);
        if (workers === 1) await schedule.sections.finish();
      }
    };
    // Every worker must have ended, and torn down, before a fault of one is reported.
    const ended = await Promise.allSettled(Array.from({ length: workers }, worker));
    await schedule.sections.finish();
    for (const result of ended) if (result.status === 'rejected') throw result.reason;
  };
  const own = schedule.steps.filter(({ servedBy }) => servedBy === null);
  await work(
    own.filter(({ tier }) => tier !== 'mutation'),
    context.settings.config.concurrency,
  );
  await work(
    own.filter(({ tier }) => tier === 'mutation'),
    1,
  );
  return schedule.steps.flatMap(({ id }) => outcomes.get(id) ?? []);
}
