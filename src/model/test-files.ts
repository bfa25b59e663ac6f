import { groupBy } from './collections.js';
import type { Detection } from './harness.js';
import { directoryOf, fileNameOf, joinPath } from './paths.js';
import type { StepResult } from './record/steps.js';

/** The test files of one project, without fixtures, examples and what is ignored. */
export interface ProjectTestFiles {
  readonly project: string;
  readonly files: readonly string[];
  /** Those that no detected command seems to run. */
  readonly unreached: readonly string[];
}

/** A detection with the test files that a run is compared with. */
export interface SurveyedDetection extends Detection {
  readonly testFiles: readonly ProjectTestFiles[];
  /** The files that may declare tests, although no runner would pick them by their names. */
  readonly possibleTestFiles: () => readonly string[];
  /** The risks about scripts. The others are guesses at test files, which a run corrects. */
  readonly scriptRisks: readonly string[];
}

export function unreachedRisks(testFiles: readonly ProjectTestFiles[]): string[] {
  return testFiles
    .filter(({ unreached }) => unreached.length > 0)
    .map(
      ({ unreached }) =>
        `No step runs the test ${unreached.length === 1 ? 'file' : 'files'} ${unreached.join(', ')}.`,
    )
    .sort();
}

export function unaffectedSteps(run: { readonly left_out: readonly StepResult[] }): StepResult[] {
  return run.left_out.filter(({ status }) => status === 'unaffected');
}

/** The steps that ran, and the unaffected ones with what they reported when they passed. */
export function stepsWithResults(run: Record<'steps' | 'left_out', readonly StepResult[]>): StepResult[] {
  return [...run.steps, ...unaffectedSteps(run).map((step) => ({ ...step, reasons: [] }))];
}

export function byFolder(files: Iterable<string>): Record<string, string[]> {
  const folders = groupBy([...files].sort(), directoryOf);
  return Object.fromEntries([...folders].map(([folder, paths]) => [folder, paths.map(fileNameOf)]));
}

/** The test files that a step reported. */
export function filesRunBy({ test_files: folders = {} }: Pick<StepResult, 'test_files'>): string[] {
  return Object.entries(folders).flatMap(([folder, names]) => names.map((name) => joinPath(folder, name)));
}

/** The tests that a step dropped, and that no other step ran. */
export interface DroppedTests {
  readonly named: readonly { readonly file: string; readonly name: string }[];
  /** For runners that only count them. */
  readonly counted: readonly { readonly command: string; readonly count: number }[];
}

/** Whether a step got to all of its tests. An error outside a test, such as a failed import, may hide some. */
export function isComplete({
  counts,
  exit_code: exitCode,
  timed_out: timedOut,
  cached,
  narrowed,
}: StepResult): boolean {
  return counts !== null && counts.errors === 0 && exitCode !== null && !timedOut && !cached && !narrowed;
}

/** Those of a step's test files that it skipped, because they had passed on the same inputs. */
export function unaffectedFiles({
  unaffected_files: groups = [],
}: Pick<StepResult, 'unaffected_files'>): string[] {
  return groups.flatMap(({ files }) => filesRunBy({ test_files: files }));
}
