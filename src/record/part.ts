import type { RunnerExit } from '../gate/runners.js';
import type { FailedStep } from '../model/cli-request.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { RunRecord } from '../model/record/record.js';
import type { Remark } from '../model/record/remarks.js';
import type { TestCounts } from '../model/record/tests.js';
import type { TestRows } from './rows.js';

/** The fields that are worked out from the others when the record is assembled. */
type Derived =
  | 'schema_version'
  | 'verdict'
  | 'remarks'
  | 'execution_summary'
  | 'environment'
  | 'completion'
  | 'test_results';

interface Gathered {
  readonly reasons: readonly Remark[];
  readonly risks: readonly Remark[];
  readonly notes: readonly Remark[];
  readonly findings: readonly FindingDraft[];
  /** What a matrix job's value, and not the inputs, says of the run. */
  readonly run: Partial<RunRecord['run']>;
  readonly tests: TestRows | null;
  /** Apart from the rows, since a console summary counts tests that it does not name. */
  readonly counts: TestCounts | null;
  /** Of runners and tools, by name. */
  readonly versions: Readonly<Record<string, string>>;
  readonly runtime: string | null;
  /** For `--failed`. The record does not hold them. */
  readonly failedSteps?: readonly FailedStep[];
  /** Further files in the run's folder. */
  readonly files: readonly string[];
}

/** All that is known of a run. A new field of the record is part of it without further ado. */
export type Results = Readonly<Omit<RunRecord, Derived | keyof Gathered>> & Gathered;

/** What one step, report, matrix job or rule adds to the results. */
export interface Part extends Partial<Results> {
  /** Its tests also ran in another step. It holds only their failures, which count unless that step has them. */
  readonly repeatsTests?: boolean;
  /** For the proof: the runners of its step. The fold leaves them out. */
  readonly runners?: readonly RunnerExit[];
}

/** What a rule adds to the results. The fields under `replace` take the place of those that it read. */
export interface Amendment extends Part {
  readonly replace?: Partial<Results>;
}
