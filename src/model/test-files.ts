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
  /** The sentence among detection's risks that names them. */
  readonly risk: string | null;
}

/** A detection with the test files that a run is compared with. */
export interface SurveyedDetection extends Detection {
  readonly testFiles: readonly ProjectTestFiles[];
}

export function unaffectedSteps(run: { readonly left_out: readonly StepResult[] }): StepResult[] {
  return run.left_out.filter(({ status }) => status === 'unaffected');
}

/** The steps that ran, and the unaffected ones as they were heard when they passed. */
export function vouchingSteps(run: Record<'steps' | 'left_out', readonly StepResult[]>): StepResult[] {
  return [...run.steps, ...unaffectedSteps(run).map((step) => ({ ...step, reasons: [] }))];
}

export function byFolder(files: Iterable<string>): Record<string, string[]> {
  const folders = groupBy([...files].sort(), directoryOf);
  return Object.fromEntries([...folders].map(([folder, paths]) => [folder, paths.map(fileNameOf)]));
}

/** The test files that a step was heard to run. */
export function filesRunBy({ test_files: folders = {} }: Pick<StepResult, 'test_files'>): string[] {
  return Object.entries(folders).flatMap(([folder, names]) => names.map((name) => joinPath(folder, name)));
}
