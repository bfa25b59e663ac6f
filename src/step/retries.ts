import type { CommandFacts } from '../gate/step.js';
import { isFailure } from '../model/counts.js';
import type { ProcessResult } from '../model/execution.js';
import type { TestObservation } from '../model/observation.js';
import type { Step } from '../model/plan.js';
import type { Executor } from './executor.js';
import type { RunContext } from './context.js';
import { readReportFile, type Collector } from './results/collector.js';
import { canNarrow, launchListening, runnerProcesses, type Listened } from './listening.js';
import { runnersOf, startsChecker } from './tools.js';

interface Retry {
  readonly step: Step;
  readonly executor: Executor;
  readonly collector: Collector;
  readonly first: CommandFacts & { readonly runnerProcesses: number };
}

interface Rerun {
  readonly process: ProcessResult;
  readonly tests: readonly TestObservation[];
  readonly processes: number;
  readonly readable: boolean;
}

function endedByItself({ exitCode, timedOut, cancelled }: ProcessResult): boolean {
  return exitCode !== null && !timedOut && !cancelled;
}

/** A retry may turn a step green, so it is only for a failure that the failed tests wholly explain. */
function whyNotRetried({ step, collector, first }: Retry): string | null {
  const { failures, counts } = collector.tests;
  const runners = runnersOf(step);
  if (!endedByItself(first.process)) return 'it did not finish';
  if (failures.some(({ test }) => test.outsideTest)) return 'an error occurred outside any test';
  if (first.process.exitCode === 0) return 'its command hides the failure';
  if (first.thresholdMissed) return 'it also missed its coverage threshold';
  const [runner] = runners;

  if (!step.profile.understood || runners.length > 1 || startsChecker(step))
    return 'its command does more than run one test runner';
  if (!runner || !canNarrow(step, runner.id)) return 'single tests of this runner cannot be run again';
  const allNamed = failures.length === (counts?.failed ?? 0) + (counts?.errors ?? 0);
  return allNamed && failures.every(({ test }) => test.selector)
    ? null
    : 'its failed tests cannot be run again on their own';
}

async function readRerun(listened: Listened): Promise<Rerun> {
  const tests: TestObservation[] = [];
  let readable = true;
  for (const { path } of listened.files) {
    const { error } = await readReportFile(path, (seen) => {
      if (seen.kind === 'test') tests.push(seen);
    });
    readable &&= error === undefined;
  }
  return { process: listened.process, tests, processes: runnerProcesses(listened), readable };
}

/** More processes than at first means that the failure had kept a later run from starting, and its tests never ran. */
function isTrustworthy(rerun: Rerun, { first }: Retry, asked: ReadonlySet<string | undefined>): boolean {
  const failures = rerun.tests.filter(isFailure);
  const startedNoMore = rerun.processes <= first.runnerProcesses;
  const explainsExit = (rerun.process.exitCode === 0) === (failures.length === 0);
  const onlyKnownFailures = failures.every((test) => !test.outsideTest && asked.has(test.selector));
  return endedByItself(rerun.process) && rerun.readable && startedNoMore && explainsExit && onlyKnownFailures;
}

/** Runs the failed tests again, up to `retries` times. Gives the last run if that cleared them all. */
export async function retryFailures(
  retry: Retry,
  { settings, host }: RunContext,
): Promise<ProcessResult | null> {
  const { step, executor, collector } = retry;
  const sheet = collector.tests;
  if (settings.config.retries === 0 || sheet.failures.length === 0) return null;
  const obstacle = whyNotRetried(retry);
  if (obstacle)
    collector.notes.push({ code: 'not-retried', text: `${step.id} was not retried: ${obstacle}.` });
  for (let left = obstacle ? 0 : settings.config.retries; left > 0; left--) {
    const only = [...new Set(sheet.failures.flatMap(({ test }) => test.selector ?? []))];
    const rerun = await launchListening({ step, executor, host, only }, readRerun);
    if (!isTrustworthy(rerun, retry, new Set(only))) {
      collector.notes.push({
        code: 'retry-void',
        step: step.id,
        text: 'the retry ended in another way than the first run, so it does not count.',
      });
      return null;
    }
    const passed = new Set(
      rerun.tests.filter(({ status }) => status === 'PASS').map(({ selector }) => selector),
    );
    rerun.tests.filter(isFailure).forEach(({ selector }) => passed.delete(selector));
    sheet.passedOnRetry(sheet.failures.filter(({ test }) => passed.has(test.selector)));
    if (sheet.failures.length === 0) return rerun.process;
  }
  return null;
}
