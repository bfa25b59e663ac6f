import type { CommandFacts } from '../../gate/step.js';
import { failuresIn } from '../../gate/tests.js';
import { succeeded } from '../../model/execution.js';
import type { Step } from '../../model/plan.js';
import type { StepResult } from '../../model/record/steps.js';
import type { Stage } from '../../run/step.js';
import type { RunContext } from '../context.js';
import type { Collector } from '../record/collector.js';
import { launchListening, runnerProcesses, runsTests, type Listened } from './listening.js';
import { LogSignals, readLog } from './log-reading.js';
import { COVERAGE, MUTATION, readDiagnostics, readMeasurement } from './measurements.js';
import { retryFailures } from './retries.js';
import { watchReports, type StepReports } from './step-reports.js';
import { startsChecker, toolsOf } from './step-tools.js';
import { readTests } from './test-sources.js';
import { watchTrackedFiles } from './tracked-files.js';

interface Exercise {
  readonly step: Step;
  readonly stage: Stage;
  readonly collector: Collector;
  /** The coverage step that this run measures for, which may be the step itself. */
  readonly coverage: Step | undefined;
}

export interface Exercised extends CommandFacts {
  readonly from: StepResult['results_from'];
  readonly runnerProcesses: number;
  readonly coverageRead: boolean;
}

async function readResults(
  { step, collector, coverage }: Exercise,
  { listened, reports }: { listened: Listened; reports: StepReports },
  { settings, results }: RunContext,
): Promise<Exercised> {
  const { process } = listened;
  const { root } = settings.workspace;
  const sources = { step, collector, reports, listened, root, log: process.log };
  const tools = toolsOf(step);
  const signals = new LogSignals(tools);
  await readLog(process.log, [signals]);
  results.notes.push(...[...signals.notes].map((note) => `${step.id}: ${note}`));

  const tests = runsTests(step) ? await readTests({ ...sources, cacheHit: signals.cacheHit }) : null;
  const checksCode = step.tier === 'lint' || step.tier === 'typecheck';

  const unexplained = !succeeded(process) && failuresIn(collector.tests.counts) === 0;
  await readDiagnostics(sources, checksCode || (startsChecker(step) && unexplained));
  const coverageRead = coverage !== undefined && (await readMeasurement(sources, COVERAGE));
  const mutantsRead = step.tier === 'mutation' && (await readMeasurement(sources, MUTATION));
  return {
    process,
    tests: tests && {
      counts: collector.tests.counts,
      silentRunners: tests.silentRunners,
      cacheHit: signals.cacheHit,
    },
    reportFaults: [...reports.faults, ...(tests?.faults ?? [])],
    thresholdMissed: signals.thresholdMissed,
    liftedThresholds: collector.liftedThresholds,
    changedFiles: [],
    from: tests?.from ?? null,
    runnerProcesses: runnerProcesses(listened),
    coverageRead,
    mutantsRead,
    diagnostics: collector.findings.filter(({ kind, level }) => kind === 'diagnostic' && level === 'error')
      .length,
  };
}

/** Runs a step's own command, reads what it left, and retries its failed tests where that is asked for. */
export async function exerciseStep(exercise: Exercise, context: RunContext): Promise<Exercised> {
  const { step, stage, collector } = exercise;
  const freshReports = await watchReports(exercise, context);
  const changedFiles = step.tier === 'mutation' ? watchTrackedFiles(context.settings.workspace.root) : null;
  const first = await launchListening({ step, stage, host: context.host }, async (listened) =>
    readResults(exercise, { listened, reports: await freshReports() }, context),
  );
  const retried = await retryFailures({ step, stage, collector, first }, context);
  const durationMs = first.process.durationMs + (retried?.durationMs ?? 0);
  return {
    ...first,
    process: { ...first.process, exitCode: retried ? retried.exitCode : first.process.exitCode, durationMs },
    changedFiles: changedFiles?.() ?? [],
  };
}
