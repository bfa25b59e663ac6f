import { supportsScope } from '../catalog/listeners.js';
import { runnersOf, startsChecker } from '../catalog/step-tools.js';
import type { RunnerExit } from '../gate/runners.js';
import { isFailure } from '../model/counts.js';
import type { ProcessResult } from '../model/execution.js';
import type { TestObservation } from '../model/observation.js';
import type { Step } from '../model/plan.js';
import type { RunContext } from './context.js';
import type { Executor } from './executor.js';
import type { Collector } from './results/collector.js';
import type { HeldTest } from './results/test-sheet.js';
import { rerun, type Rerun, type RunFacts } from './run-scoped.js';

interface Retry {
  readonly step: Step;
  readonly executor: Executor;
  readonly collector: Collector;
  readonly first: RunFacts;
}

function endedByItself({ exitCode, timedOut, cancelled }: ProcessResult): boolean {
  return exitCode !== null && !timedOut && !cancelled;
}

function failedOtherwise({ exitCode, failures, wraps }: RunnerExit): boolean {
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
  if (!runner || !supportsScope(step, runner.id, 'retry'))
    return 'single tests of this runner cannot be run again';
  const allNamed = failures.length === (counts?.failed ?? 0) + (counts?.errors ?? 0);
  return allNamed && failures.every(({ test }) => test.selector)
    ? null
    : 'its failed tests cannot be run again on their own';
}

/** More processes than at first means that the failure had kept a later run from starting, and its tests never ran. */
function isTrustworthy(again: Rerun, { first }: Retry, mayFail: (held: HeldTest) => boolean): boolean {
  const failures = again.reported.filter(({ test }) => isFailure(test));
  const startedNoMore = again.runnerProcesses <= first.runnerProcesses;
  const explainsExit = (again.process.exitCode === 0) === (failures.length === 0);
  const onlyKnownFailures = failures.every((held) => !held.test.outsideTest && mayFail(held));
  return (
    endedByItself(again.process) && again.isReadable && startedNoMore && explainsExit && onlyKnownFailures
  );
}

/** A Go test that failed before its subtests began is known afterwards only by them. */
function belongsTo({ selector = '' }: TestObservation, owner: TestObservation): boolean {
  return selector === owner.selector || selector.startsWith(`${owner.selector}/`);
}

/** Runs the failed tests again, with what they may have cut off, up to `retries` times. Gives the last run if that cleared them all. */
export async function retryFailures(retry: Retry, context: RunContext): Promise<ProcessResult | null> {
  const { settings, host } = context;
  const { executor, collector } = retry;
  // Only the listeners say which test a result belongs to.
  const step = { ...retry.step, options: { ...retry.step.options, reports: [] } };
  const sheet = collector.tests;
  if (settings.config.retries === 0 || sheet.failures.length === 0) return null;
  const obstacle = whyNotRetried(retry);
  if (obstacle)
    collector.notes.push({ code: 'not-retried', text: `${step.id} was not retried: ${obstacle}.` });
  for (let left = obstacle ? 0 : settings.config.retries; left > 0; left--) {
    const asked = new Set(sheet.failures.flatMap(({ test }) => test.selector ?? []));
    const selectors = [...new Set([...asked, ...sheet.cutOff.flatMap(({ test }) => test.rerunWith ?? [])])];
    const scope = { kind: 'tests', count: asked.size, selectors, within: step.scope } as const;
    const again = await rerun(scope, { step, executor, cancel: host.cancel }, context);
    const wasAsked = ({ test }: HeldTest): boolean => asked.has(test.selector ?? '');
    const fresh = new Set(again.reported.filter((held) => !wasAsked(held) && sheet.isNew(held)));
    if (!isTrustworthy(again, retry, (held) => wasAsked(held) || fresh.has(held))) {
      collector.notes.push({
        code: 'retry-void',
        step: step.id,
        text: 'the retry failed in a different way from the first run, so it does not count.',
      });
      return null;
    }
    const hasPassed = (failed: TestObservation): boolean => {
      const own = again.reported.map(({ test }) => test).filter((test) => belongsTo(test, failed));
      return own.some(({ status }) => status === 'PASS') && !own.some(isFailure);
    };
    sheet.passedOnRetry(sheet.failures.filter(({ test }) => hasPassed(test)));
    for (const held of fresh) sheet.addFromRetry(held);
    if (sheet.failures.length === 0) return again.process;
  }
  return null;
}
