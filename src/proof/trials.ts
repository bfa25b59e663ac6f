import { INLINE_TEST, isSource, roleOf } from '../catalog/languages/test-files.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Change } from '../model/change.js';
import { distinct } from '../model/collections.js';
import { runsTests, type Step } from '../model/plan.js';
import type { StepResult } from '../model/record/steps.js';
import { filesRunBy } from '../model/test-files.js';
import { mayRun, type ChangedFile, type ChangedTests } from '../step/change/changed-tests.js';
import { gitBytes } from '../system/git-sync.js';

/** A step that ran changed test files, or may have. */
export interface Trial {
  readonly step: Step;
  /** As its runner knows them. */
  readonly files: readonly string[];
  /** Those that it may have run without reporting them. */
  readonly unreported: readonly ChangedFile[];
}

export function trialsOf(
  steps: readonly Step[],
  { results, ledger }: { results: readonly StepResult[]; ledger: Ledger },
  tests: ChangedTests,
): Trial[] {
  const ran = steps.flatMap((step) => {
    const result = results.find(({ id }) => id === step.id);
    return result && runsTests(step) && step.servedBy === null ? [{ step, result }] : [];
  });
  const reported = new Set(ledger.reportedFiles().map(tests.runAs));
  const trials = ran.map(({ step, result }): Trial => {
    const unreported = tests
      .files()
      .filter((file) => !result.all_files_heard && !reported.has(file) && mayRun(step, file.path));
    const files = filesRunBy(result).filter((file) => tests.runAs(file));
    return { step, unreported, files: [...files, ...unreported.map(({ path }) => path)] };
  });
  const tested = new Set(trials.flatMap(({ step, files }) => (step.tier === 'coverage' ? [] : files)));
  return trials.filter(({ step, files }) =>
    files.some((file) => step.tier !== 'coverage' || !tested.has(file)),
  );
}

/** The paths to put back, on either side of a move. An untracked file counts only if it is code. */
export function changedSource({ files, head }: Change, ledger: Ledger, root: string): string[] {
  const tracked = new Set(gitBytes(root, ['ls-files', '-z'])?.toString().split('\0'));
  return distinct(
    files.flatMap(({ oldPath, path }) => {
      if (oldPath === null && path !== null && !tracked.has(path) && !isSource(path)) return [];
      return [oldPath, path].filter(
        (side) => side !== null && roleOf(side, head.read(side), ledger.stateOf(side) === 'ran') === 'source',
      );
    }),
  );
}

export function addsInlineTests({ files }: Change, source: readonly string[]): boolean {
  return files.some(
    ({ path, hunks }) =>
      source.includes(path ?? '') && hunks.some(({ added }) => INLINE_TEST.test(added.join('\n'))),
  );
}
