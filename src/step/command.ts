import { allOf, type Judgement } from '../gate/judgement.js';
import { judgeCommand, type CommandFacts } from '../gate/step.js';
import { failuresIn } from '../gate/tests.js';
import { succeeded } from '../model/execution.js';
import { runsTests, type Step } from '../model/plan.js';
import type { CoverageFigure } from '../model/record/coverage.js';
import type { StepResult } from '../model/record/steps.js';
import { readAccounts } from './accounts.js';
import { startBurnIn } from './change/burn-in.js';
import { attachScope, mutatesChange } from './change/mutated-lines.js';
import type { Executor } from './executor.js';
import type { RunContext } from './context.js';
import type { Collector } from './results/collector.js';
import { launchListening, runnerProcesses, type Listened } from './listening.js';
import { LogSignals, readLog } from './results/log.js';
import { COVERAGE, MUTATION, readDiagnostics, readMeasurement } from './results/measurements.js';
import { retryFailures } from './retries.js';
import { watchReports, type StepReports } from './results/reports.js';
import { startsChecker, toolsOf } from './tools.js';
import { readTests } from './results/test-sources.js';
import { watchTrackedFiles } from './tracked-files.js';

interface Attempt {
  readonly step: Step;
  readonly executor: Executor;
  readonly collector: Collector;
  /** The coverage step that this run measures for, which may be the step itself. */
  readonly coverage: Step | undefined;
  /** Other steps measure that project's coverage too. */
  readonly pooled: boolean;
}

interface Facts extends CommandFacts {
  readonly from: StepResult['results_from'];
  readonly runnerProcesses: number;
  readonly coverage: CoverageFigure | null;
}

export interface CommandResult extends Facts {
  readonly judgement: Judgement;
}

async function readResults(
  { step, collector, coverage }: Attempt,
  { listened, reports }: { listened: Listened; reports: StepReports },
  context: RunContext,
): Promise<Facts> {
  const { root } = context;
  const { process } = listened;
  const sources = { step, collector, reports, listened, root, log: process.log };
  const tools = toolsOf(step);
  const signals = new LogSignals(tools);
  await readLog(process.log, [signals]);
  for (const text of signals.notes) collector.notes.push({ code: 'in-log', step: step.id, text });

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
      cachedTasks: [...signals.cachedTasks].sort(),
      cached: [...collector.cached].sort(),
    },
    runners: readAccounts(listened, context),
    reportFaults: [...reports.faults, ...(tests?.faults ?? [])],
    unreadReports: reports.unread,
    thresholdMissed: signals.thresholdMissed,
    thresholdFailed: signals.thresholdFailed,
    liftedThresholds: collector.liftedThresholds,
    changedFiles: [],
    from: tests?.from ?? null,
    runnerProcesses: runnerProcesses(listened),
    coverage: coverageRead ? collector.coverage.figureOf(coverage.project) : null,
    mutantsRead,
    diagnostics: collector.findings.filter(({ kind, level }) => kind === 'diagnostic' && level === 'error')
      .length,
  };
}

/** Runs a step's own command, reads what it left, retries its failed tests where that is asked for, and judges it. */
export async function runCommand(attempt: Attempt, context: RunContext): Promise<CommandResult> {
  const { step, executor, collector, coverage, pooled } = attempt;
  const { config, inputs } = context.settings;
  const freshReports = await watchReports(attempt, context);
  const changedFiles = step.tier === 'mutation' ? watchTrackedFiles(context.root) : null;
  const burnIn = startBurnIn({ step, executor, sheet: collector.tests }, context);
  const scope = mutatesChange(step, context) ? attachScope(step, context) : undefined;
  const first = await launchListening({ step, executor, host: context.host, scope }, async (listened) =>
    readResults(attempt, { listened, reports: await freshReports() }, context),
  );
  const burnedIn = await burnIn(first.process);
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
    mutatesChange: scope !== undefined,
    audits: inputs.mode === 'audit',
    servesCoverage: coverage !== undefined && coverage !== step,
  });
  return { ...facts, judgement: allOf([judgement, burnedIn]) };
}
