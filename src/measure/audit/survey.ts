import type { AuditFinding } from '../../model/record/audit.js';
import type { Coverage, Mutation } from '../../model/record/coverage.js';
import type { FindingDraft } from '../../model/record/findings.js';
import type { TestCounts, TestResult } from '../../model/record/tests.js';

/** What the steps of an audit measured. */
export interface Measurements {
  readonly coverage: Coverage | null;
  readonly mutation: Mutation | null;
  readonly findings: readonly FindingDraft[];
  readonly counts: TestCounts | null;
  readonly skipped: readonly TestResult[];
}

export interface Observed extends Pick<AuditFinding, 'severity' | 'title' | 'evidence' | 'impact' | 'fix'> {
  readonly file?: string | null;
  readonly line?: number | null;
}

/** Looks at one dimension. Null if it was not measured, which is not the same as clean. */
export type Survey = (measurements: Measurements) => Observed[] | null;
