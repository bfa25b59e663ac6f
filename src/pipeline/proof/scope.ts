import { ECOSYSTEMS } from '../../catalog/catalog.js';
import { INLINE_TEST, roleOf } from '../../catalog/change-roles.js';
import { isSource } from '../../measure/code-text.js';
import type { Change } from '../../model/change.js';
import { distinct } from '../../model/collections.js';
import { isWithin } from '../../model/paths.js';
import { runsTests, type Step } from '../../model/plan.js';
import type { StepResult } from '../../model/record/steps.js';
import { filesRunBy } from '../../model/test-files.js';
import { ChangedTests, type ChangedFile } from '../../step/change/changed-tests.js';
import type { RunContext } from '../../step/context.js';
import { gitBytes } from '../../system/git-sync.js';
import { couldRun } from '../unrun-files.js';

/** A step that ran changed test files, or may have. */
export interface Trial {
  readonly step: Step;
  /** As its runner knows them. */
  readonly files: readonly string[];
  /** Those that it may have run unheard. */
  readonly unheard: readonly ChangedFile[];
}

/** A file whose name no ecosystem claims, such as a module of a Rust test program, may be any runner's. */
function mayRun(step: Step, file: string): boolean {
  if (!isWithin(step.directory, file) && !isWithin(step.project, file)) return false;
  return couldRun({ step }, file, step.project) || !ECOSYSTEMS.some(({ testFiles }) => testFiles.test(file));
}

/** An earlier pass of these steps says nothing of their proof or their burn-in, so they are never unaffected. */
export function stepsWithChangedTests(
  steps: readonly Step[],
  { change, settings }: Pick<RunContext, 'change' | 'settings'>,
): Set<string> {
  const { prove, burnIn } = settings.config;
  const files = change && (prove !== 'off' || burnIn > 1) ? new ChangedTests(change).files() : [];
  return new Set(
    steps
      .filter((step) => runsTests(step) && files.some(({ path }) => mayRun(step, path)))
      .map(({ id }) => id),
  );
}

export function trialsOf(
  steps: readonly Step[],
  results: readonly StepResult[],
  tests: ChangedTests,
): Trial[] {
  const ran = steps.flatMap((step) => {
    const result = results.find(({ id }) => id === step.id);
    return result && runsTests(step) && step.servedBy === null ? [{ step, result }] : [];
  });
  const heard = new Set(ran.flatMap(({ result }) => filesRunBy(result).map(tests.runAs)));
  const trials = ran.map(({ step, result }): Trial => {
    const unheard = tests
      .files()
      .filter((file) => !result.all_files_heard && !heard.has(file) && mayRun(step, file.path));
    const files = filesRunBy(result).filter((file) => tests.runAs(file));
    return { step, unheard, files: [...files, ...unheard.map(({ path }) => path)] };
  });
  const tested = new Set(trials.flatMap(({ step, files }) => (step.tier === 'coverage' ? [] : files)));
  return trials.filter(({ step, files }) =>
    files.some((file) => step.tier !== 'coverage' || !tested.has(file)),
  );
}

/** The paths to put back, on either side of a move. An untracked file counts only if it is code. */
export function changedSource({ files, head }: Change, heard: ReadonlySet<string>, root: string): string[] {
  const tracked = new Set(gitBytes(root, ['ls-files', '-z'])?.toString().split('\0'));
  return distinct(
    files.flatMap(({ oldPath, path }) => {
      if (oldPath === null && path !== null && !tracked.has(path) && !isSource(path)) return [];
      return [oldPath, path].filter(
        (side) => side !== null && roleOf(side, head.read(side), heard.has(side)) === 'source',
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
