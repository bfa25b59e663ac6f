import { allOf, type Judgement } from '../gate/judgement.js';
import { judgeDroppedTests, judgeFocus, judgeUnmeasuredTarget, judgeUnrunFiles } from '../gate/unrun.js';
import { markersIn } from '../guard/markers.js';
import type { Host } from '../model/host.js';
import type { FileTree } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import type { Part, Results } from '../record/part.js';
import { droppedTestsOf } from './dropped-tests.js';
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
  const target = settings.inputs.coverageTarget ?? settings.config.coverage.target;
  return allOf([
    judgeUnrunFiles(results.unrun_files ?? []),
    judgeDroppedTests(droppedTestsOf(results, settings)),
    judgeUnmeasuredTarget(results.coverage ? null : target, [...results.steps, ...results.left_out]),
  ]);
}
