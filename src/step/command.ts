import { allOf, type Judgement } from '../gate/judgement.js';
import { judgeCommand } from '../gate/step.js';
import { startBurnIn } from './change/burn-in.js';
import { mutatesChange } from './change/mutated-lines.js';
import type { RunContext } from './context.js';
import { retryFailures } from './retries.js';
import { runScoped, type RunFacts, type ScopedRun } from './run-scoped.js';
import { watchTrackedFiles } from './tracked-files.js';

interface Attempt extends Omit<ScopedRun, 'cancel'> {
  /** Other steps measure its project's coverage too. */
  readonly pooled: boolean;
}

export interface CommandResult extends RunFacts {
  readonly judgement: Judgement;
}

/** Runs a step's own command, reads what it left, retries its failed tests where that is asked for, and judges it. */
export async function runCommand(attempt: Attempt, context: RunContext): Promise<CommandResult> {
  const { step, executor, collector, coverage, pooled } = attempt;
  const { config, inputs } = context.settings;

  const mustNotWrite = step.tier === 'mutation' || (step.tier === 'lint' && step.profile.fixes);
  const changedFiles = mustNotWrite ? watchTrackedFiles(context.root) : null;
  const burnIn = startBurnIn({ step, executor, sheet: collector.tests }, context);
  const first = await runScoped({ ...attempt, cancel: context.host.cancel }, context);
  const burnedIn = await burnIn(first);
  const retried = await retryFailures({ step, executor, collector, first }, context);
  const durationMs = first.process.durationMs + (retried?.durationMs ?? 0);
  const facts = {
    ...first,
    process: { ...first.process, exitCode: retried ? retried.exitCode : first.process.exitCode, durationMs },
    // The retry has cleared the failures that these exit codes stood for.
    runners: retried
      ? first.runners?.filter(({ failures, wraps }) => failures === 0 && !wraps)
      : first.runners,
    changedFiles: changedFiles?.() ?? [],
  };
  const judgement = judgeCommand(facts, {
    step,
    coverage: facts.coverage,
    pooled,
    failOnFlaky: config.failOnFlaky,
    burnsIn: collector.tests.watched.length > 0,
    mutatesChange: mutatesChange(step, context),
    audits: inputs.mode === 'audit',
    servesCoverage: coverage !== undefined && coverage !== step,
  });
  return { ...facts, judgement: allOf([judgement, burnedIn]) };
}
