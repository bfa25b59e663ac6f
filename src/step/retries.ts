import type { RunnerAccount } from '../gate/runners.js';
import type { CommandFacts } from '../gate/step.js';
import { isFailure } from '../model/counts.js';
import type { ProcessResult } from '../model/execution.js';
import type { TestObservation } from '../model/observation.js';
import type { Step } from '../model/plan.js';
import { shownPath } from '../system/native-path.js';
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
  /** Where the relative paths of each test start. */
  readonly directories: ReadonlyMap<TestObservation, string>;
  readonly processes: number;
  readonly readable: boolean;
}

function endedByItself({ exitCode, timedOut, cancelled }: ProcessResult): boolean {
  return exitCode !== null && !timedOut && !cancelled;
}

function failedOtherwise({ exitCode, failures, wraps }: RunnerAccount): boolean {
  return exitCode !== 0 && failures === 0 && !wraps;
}

/** A retry may turn a step green, so it is only for a failure that the failed tests wholly explain. */
function whyNotRetried({ step, collector, first }: Retry): string | null {
  const { failures, counts } = collector.tests;
  const runners = runnersOf(step);
  if (!endedByItself(first.process)) return 'it did not finish';
  if (failures.some(({ test }) => test.outsideTest)) return 'an error occurred outside any test';
  if (first.process.exitCode === 0) return 'its command hides the failure';
  if (first.thresholdMissed) return 'it also missed its coverage threshold';
  if (first.runners?.some(failedOtherwise)) return 'one of its runners failed with no failed test';
  const [runner] = runners;
  if (!step.profile.understood || runners.length > 1 || startsChecker(step))
    return 'its command does more than run one test runner';
  if (!runner || !canNarrow(step, runner.id)) return 'single tests of this runner cannot be run again';
  const allNamed = failures.length === (counts?.failed ?? 0) + (counts?.errors ?? 0);
  return allNamed && failures.every(({ test }) => test.selector)
    ? null
    : 'its failed tests cannot be run again on their own';
}

async function readRerun(listened: Listened, step: Step, root: string): Promise<Rerun> {
  const directories = new Map<TestObservation, string>();
  let readable = true;
  for (const { path } of listened.files) {
    let { directory } = step;
    const { error } = await readReportFile(path, (seen) => {
      if (seen.kind === 'runner' && seen.directory) directory = shownPath(root, seen.directory);
      if (seen.kind === 'test') directories.set(seen, directory);
    });
    readable &&= error === undefined;
  }
  return {
    process: listened.process,
    tests: [...directories.keys()],
    directories,
    processes: runnerProcesses(listened),
    readable,
  };
}

/** More processes than at first means that the failure had kept a later run from starting, and its tests never ran. */
function isTrustworthy(rerun: Rerun, { first }: Retry, mayFail: (test: TestObservation) => boolean): boolean {
  const failures = rerun.tests.filter(isFailure);
  const startedNoMore = rerun.processes <= first.runnerProcesses;
  const explainsExit = (rerun.process.exitCode === 0) === (failures.length === 0);
  const onlyKnownFailures = failures.every((test) => !test.outsideTest && mayFail(test));
  return endedByItself(rerun.process) && rerun.readable && startedNoMore && explainsExit && onlyKnownFailures;
}

/** A Go test that failed before its subtests began is known afterwards only by them. */
function belongsTo({ selector = '' }: TestObservation, owner: TestObservation): boolean {
  return selector === owner.selector || selector.startsWith(`${owner.selector}/`);
}

/** Runs the failed tests again, with what they may have cut off, up to `retries` times. Gives the last run if that cleared them all. */
export async function retryFailures(
  retry: Retry,
  { settings, host, root }: RunContext,
): Promise<ProcessResult | null> {
  const { step, executor, collector } = retry;
  const sheet = collector.tests;
  if (settings.config.retries === 0 || sheet.failures.length === 0) return null;
  const obstacle = whyNotRetried(retry);
  if (obstacle)
    collector.notes.push({ code: 'not-retried', text: `${step.id} was not retried: ${obstacle}.` });
  for (let left = obstacle ? 0 : settings.config.retries; left > 0; left--) {
    const asked = new Set(sheet.failures.flatMap(({ test }) => test.selector ?? []));
    const only = [...new Set([...asked, ...sheet.cutOff.flatMap(({ test }) => test.rerunWith ?? [])])];
    const rerun = await launchListening({ step, executor, host, only }, (listened) =>
      readRerun(listened, step, root),
    );
    const fresh = new Map(
      [...rerun.directories].filter(
        ([test, directory]) => !asked.has(test.selector ?? '') && sheet.isNew(test, directory),
      ),
    );
    if (!isTrustworthy(rerun, retry, (test) => asked.has(test.selector ?? '') || fresh.has(test))) {
      collector.notes.push({
        code: 'retry-void',
        step: step.id,
        text: 'the retry ended in another way than the first run, so it does not count.',
      });
      return null;
    }
    const hasPassed = (failed: TestObservation): boolean => {
      const again = rerun.tests.filter((test) => belongsTo(test, failed));
      return again.some(({ status }) => status === 'PASS') && !again.some(isFailure);
    };
    sheet.passedOnRetry(sheet.failures.filter(({ test }) => hasPassed(test)));
    for (const [test, directory] of fresh) sheet.addFromRetry(test, directory, collector.runners.at(-1));
    if (sheet.failures.length === 0) return rerun.process;
  }
  return null;
}
