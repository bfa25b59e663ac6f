import picomatch from 'picomatch';
import { ancestorsOf } from '../catalog/survey.js';
import { allOf, type Judgement } from '../gate/judgement.js';
import {
  judgeDroppedTests,
  judgeFocus,
  judgeUnmeasuredTarget,
  judgeUnnamedDroppedTests,
  judgeUnrunFiles,
} from '../gate/unrun.js';
import { markersIn } from '../guard/markers.js';
import type { Host } from '../model/host.js';
import { isWithin } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import { stepsWithResults } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { ignoreGlobs } from '../plan/projects.js';
import type { Part, Results } from '../record/part.js';
import type { Ledger } from './ledger.js';

/** What one job can say by itself: the test files that it did not run, and a focus in those that it did. */
export function unrunFilesPart(ledger: Ledger, { tree, host }: { tree: FileTree; host: Host }): Part {
  const focused = ledger
    .reportedFiles()
    .flatMap((file) => markersIn(file, tree.read(file), 'focus', true).map(({ line }) => `${file}:${line}`));
  return { ...judgeFocus(focused), unrun_files: host.cancel.aborted ? undefined : ledger.unrunFiles() };
}

/** Names the test files and tests that no step of the whole run ran. */
export function judgeUnrun(results: Results, settings: Settings): Judgement {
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
  const target = settings.inputs.coverageTarget ?? settings.config.coverage.target;
  return allOf([
    judgeUnrunFiles(results.unrun_files ?? []),
    judgeDroppedTests(reporting, (file) => isIgnored(file) || isOutOfScope(file)),
    judgeUnnamedDroppedTests([...reporting, ...unstarted]),
    judgeUnmeasuredTarget(results.coverage ? null : target, [...results.steps, ...results.left_out]),
  ]);
}
