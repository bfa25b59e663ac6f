import { isDeepStrictEqual } from 'node:util';
import { commandText } from '../model/command.js';
import { DEFAULT_STEP_OPTIONS } from '../model/defaults.js';
import type { Step } from '../model/plan.js';
import { narrowedBy } from '../model/scope.js';
import { isTestTier } from '../model/tiers.js';
import { defaultTimeoutMs } from './steps.js';

/** `npx c8 mocha` has all the words of `npx mocha`, in their order. */
function hasWordsOf(longer: Step, shorter: Step): boolean {
  const wordsOf = ({ command }: Step): string[] => commandText(command).trim().split(/\s+/);
  const missing = wordsOf(shorter);
  for (const word of wordsOf(longer)) if (word === missing[0]) missing.shift();
  return missing.length === 0;
}

function runsSameTests(test: Step, coverage: Step): boolean {
  if (test.directory !== coverage.directory) return false;
  if (commandText(test.command) === commandText(coverage.command)) return true;
  const { suiteKey, besides = [] } = test.profile;
  return (
    suiteKey !== null &&
    suiteKey === coverage.profile.suiteKey &&
    besides.every((key) => coverage.profile.besides?.includes(key)) &&
    (!test.isUsersCommand || hasWordsOf(coverage, test))
  );
}

/** The test step's set-up and variables apply to the one run, so the coverage step may ask for no others. */
function asksNothingMore({ options }: Step, test: Step): boolean {
  const own = { ...options, reports: [] };
  return [DEFAULT_STEP_OPTIONS, test.options].some((other) =>
    isDeepStrictEqual(own, { ...other, reports: [] }),
  );
}

/** The test step whose run can also measure for this coverage step. */
export function serverOf(coverage: Step, steps: readonly Step[]): Step | undefined {
  return steps.find(
    (test) =>
      isTestTier(test.tier) &&
      !narrowedBy(test.scope) &&
      runsSameTests(test, coverage) &&
      asksNothingMore(coverage, test),
  );
}

/** Where coverage is a test command but for its flags, the test step runs that command and serves both. */
export function shareRuns(steps: readonly Step[]): Step[] {
  const replaced = new Map<Step, Step>();
  // A coverage tool that is missing must not keep the tests from running.
  for (const coverage of steps.filter(
    (step) => step.tier === 'coverage' && step.profile.blockers.length === 0,
  )) {
    const test = serverOf(coverage, steps);
    if (!test || replaced.has(test)) continue;
    // Measuring slows the tests, so the run gets coverage's time, unless the tests have a limit of their own.
    const timeoutMs =
      test.timeoutMs === defaultTimeoutMs(test.tier)
        ? Math.max(test.timeoutMs, coverage.timeoutMs)
        : test.timeoutMs;
    replaced.set(test, {
      ...test,
      timeoutMs,
      command: coverage.command,
      profile: { ...coverage.profile, framework: test.profile.framework },
    });
    replaced.set(coverage, { ...coverage, servedBy: test.id });
  }
  return steps.map((step) => replaced.get(step) ?? step);
}
