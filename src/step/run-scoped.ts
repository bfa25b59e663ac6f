import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { KEEP_ENVIRONMENT } from '../catalog/listener.js';
import { listenersFor } from '../catalog/listeners.js';
import { startsChecker, toolsOf } from '../catalog/step-tools.js';
import type { CommandFacts } from '../gate/step.js';
import { failuresIn } from '../gate/tests.js';
import { succeeded, type ProcessResult, type RunnerCall } from '../model/execution.js';
import { runsTests, type Step } from '../model/plan.js';
import type { CoverageFigure } from '../model/record/coverage.js';
import type { StepResult } from '../model/record/steps.js';
import type { Scope } from '../model/scope.js';
import { workFolder } from '../record/output-directory.js';
import { withVariables } from '../system/environment.js';
import { removeIfPossible } from '../system/folders.js';
import { attachMutatedLines, mutatesChange } from './change/mutated-lines.js';
import { repeatedCall } from './change/runner-call.js';
import type { RunContext } from './context.js';
import type { Executor } from './executor.js';
import { attachListeners, listenerFilesIn, runnerProcesses, type Listened } from './listening.js';
import { Collector } from './results/collector.js';
import { LogSignals, readLog } from './results/log.js';
import { COVERAGE, MUTATION, readDiagnostics, readMeasurement } from './results/measurements.js';
import { watchReports, type StepReports } from './results/reports.js';
import type { HeldTest } from './results/test-sheet.js';
import { readTests } from './results/test-sources.js';
import { readRunnerExits } from './runner-exits.js';

export interface ScopedRun {
  /** Its `scope` says which part of it runs. */
  readonly step: Step;
  readonly executor: Executor;
  readonly collector: Collector;
  readonly cancel: AbortSignal;
  /** The coverage step that this run measures for, which may be the step itself. */
  readonly coverage?: Step;
  /** Starts this runner in place of the step's command. */
  readonly call?: RunnerCall;
}

export interface RunFacts extends CommandFacts {
  readonly from: StepResult['results_from'];
  readonly runnerProcesses: number;
  /** Every file that its listeners wrote could be read. */
  readonly isReadable: boolean;
  readonly coverage: CoverageFigure | null;
}

/** Reads what one run of a command left: its listeners' files, its reports and its log. */
export async function readResults(
  { step, collector, coverage }: Omit<ScopedRun, 'executor' | 'cancel'>,
  { listened, reports }: { listened: Listened; reports: StepReports },
  context: RunContext,
): Promise<RunFacts> {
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
    runners: readRunnerExits(listened, context),
    isReadable: !tests?.faults.length,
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

const LISTENER_LEFT_OUT =
  "A process could not load Tiergate's listener, so the command ran again without it. Set `listen: false` to avoid running it twice.";
const LOAD_ERROR = /Cannot find module|cannot load such file|^\s*resource:/;

/** The listeners' folder is out of reach in a container, and under `node --permission`. */
async function failedToLoad(process: ProcessResult, folder: string): Promise<boolean> {
  if (succeeded(process)) return false;
  let isFound = false;
  const line = (text: string): void =>
    void (isFound ||= text.includes(basename(folder)) && LOAD_ERROR.test(text));
  await readLog(process.log, [{ line, end() {} }]);
  return isFound;
}

/** The one way to launch a step's command and read its results, whatever its scope. */
export async function runScoped(run: ScopedRun, context: RunContext): Promise<RunFacts> {
  const { step, executor, cancel } = run;
  const freshReports = await watchReports(run, context);
  const listeners = mutatesChange(step, context)
    ? [{ attach: attachMutatedLines(step, context) }]
    : listenersFor(step);
  // The listeners' files are not redacted, so they last only until they are read.
  const scratch = workFolder(context.host, 'listeners');
  try {
    const results = join(scratch, 'results');
    const { prove, burnIn } = context.settings.config;
    if (context.change && (prove !== 'off' || burnIn > 1))
      mkdirSync(join(results, KEEP_ENVIRONMENT), { recursive: true });
    const directory = run.call?.directory ?? executor.directory;
    const { command, env: added } = run.call
      ? repeatedCall(run.call, executor.scratch)
      : { command: step.command, env: {} };
    const env = withVariables(executor.env, added);
    const attachment = {
      assets: context.host.listeners,
      scratch,
      results,
      directory,
      env,
      scope: step.scope,
    };
    const extraEnv = { ...added, ...attachListeners(listeners, attachment) };
    const process = await executor.run('run', command, { cancel, directory, extraEnv });
    if (step.scope.kind === 'all' && !cancel.aborted && (await failedToLoad(process, scratch))) {
      run.collector.notes.push({ code: 'listener-left-out', step: step.id, text: LISTENER_LEFT_OUT });
      return await runScoped(
        { ...run, step: { ...step, options: { ...step.options, listen: false } } },
        context,
      );
    }
    const listened = { process, ...listenerFilesIn(results) };
    return await readResults(run, { listened, reports: await freshReports() }, context);
  } finally {
    removeIfPossible(scratch);
  }
}

/** A further run of a step, with every test that it reported. */
export interface Rerun extends RunFacts {
  readonly reported: readonly HeldTest[];
}

/** Runs a part of a step again. Nothing of that enters the step's own results. */
export async function rerun(
  scope: Scope,
  { step, executor, cancel, call }: Omit<ScopedRun, 'collector' | 'coverage'>,
  context: RunContext,
): Promise<Rerun> {
  const collector = new Collector(context, {
    step: step.id,
    project: step.project,
    directory: step.directory,
  });
  collector.tests.watches = () => true;
  const facts = await runScoped({ step: { ...step, scope }, executor, collector, cancel, call }, context);
  return { ...facts, reported: collector.tests.watched };
}
