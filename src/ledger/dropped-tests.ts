import picomatch from 'picomatch';
import { ancestorsOf } from '../catalog/survey.js';
import { sumOf, uniqueBy } from '../model/collections.js';
import { isWithin } from '../model/paths.js';
import type { StepResult } from '../model/record/steps.js';
import type { Settings } from '../model/settings.js';
import { filesRunBy, stepsWithResults, type DroppedTests } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { ignoreGlobs } from '../plan/projects.js';
import type { Results } from '../record/part.js';

/** A test that one step drops, another may run. A red step's missing tests may be due to its failure. */
function namedTests(
  steps: readonly StepResult[],
  isExcused: (file: string) => boolean,
): DroppedTests['named'] {
  const runs = steps.map((step) => ({
    files: new Set(filesRunBy(step)),
    dropped: new Map(Object.entries(step.dropped_tests ?? {}).map(([file, names]) => [file, new Set(names)])),
    isRed: step.reasons.length > 0,
  }));
  const named = runs.filter(({ isRed }) => !isRed).flatMap(({ dropped }) => [...dropped]);
  const unrun = named.flatMap(([file, names]) => {
    const others = runs.filter(({ files }) => files.has(file));
    return [...(isExcused(file) ? [] : names)]
      .filter((name) => others.every(({ dropped }) => dropped.get(file)?.has(name)))
      .map((name) => ({ file, name }));
  });
  return uniqueBy(unrun, ({ file, name }) => `${file}\n${name}`);
}

/** Without names, every test that another command of the project ran is taken to be one that this step dropped. */
function droppedForGood(step: StepResult, steps: readonly StepResult[]): number {
  const { unnamed_dropped_tests: dropped = 0, framework } = step;
  if (dropped === 0 || step.reasons.length > 0) return 0;
  const others = steps.filter(
    ({ project, command, served_by }) => project === step.project && command !== step.command && !served_by,
  );
  const mayRunAll = (other: StepResult): boolean =>
    isTestTier(other.tier) && (other.framework ?? framework) === framework;
  return dropped - sumOf(others, (other) => other.counts?.total_tests ?? (mayRunAll(other) ? dropped : 0));
}

export function droppedTestsOf(results: Results, settings: Settings): DroppedTests {
  const matches = picomatch(ignoreGlobs(settings), { dot: true });
  const isIgnored = (file: string): boolean => ancestorsOf(file).some((path) => matches(path));
  const reporting = stepsWithResults(results);
  // A step that was left out may be the one that runs them.
  const unstarted = results.left_out.filter(({ status }) => status !== 'unaffected');
  const isOutOfScope = (file: string): boolean =>
    unstarted.some(
      ({ tier, directory, framework }) =>
        isTestTier(tier) &&
        isWithin(directory, file) &&
        (framework === null ||
          results.steps.some((step) => step.framework === framework && step.dropped_tests?.[file])),
    );
  const all = [...reporting, ...unstarted];
  return {
    named: namedTests(reporting, (file) => isIgnored(file) || isOutOfScope(file)),
    counted: all
      .map((step) => ({ command: step.command, count: droppedForGood(step, all) }))
      .filter(({ count }) => count > 0),
  };
}
