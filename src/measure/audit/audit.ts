import type { Audit, AuditFinding, Dimension } from '../../model/record/audit.js';
import type { Coverage, Mutation } from '../../model/record/coverage.js';
import type { FindingDraft } from '../../model/record/findings.js';
import type { Severity, TestCounts, TestResult } from '../../model/record/tests.js';
import { projectsUnderTarget, unrunBranches, unrunFunctions } from './coverage-surveys.js';
import { skippedTests, undetectedMutants } from './test-surveys.js';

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

const SURVEYS: readonly (readonly [Dimension, Survey])[] = [
  ['coverage', projectsUnderTarget],
  ['mutation', undetectedMutants],
  ['functions', unrunFunctions],
  ['branches', unrunBranches],
  ['skipped-tests', skippedTests],
];

const RANK: Readonly<Record<Severity, number>> = { Critical: 0, High: 1, Medium: 2, Low: 3 };

interface AuditTerms {
  /** Goes into each id. */
  readonly stamp: string;
  readonly isInRepository: (file: string) => boolean;
  /** A step did not pass, so a dimension without findings may only be missing them. */
  readonly incomplete: boolean;
}

export function auditOf(measurements: Measurements, terms: AuditTerms): Audit {
  const surveyed = SURVEYS.map(([name, survey]) => ({ name, observed: survey(measurements) }));
  const findings = surveyed
    .flatMap(({ name, observed }) => (observed ?? []).map((one) => ({ ...one, dimension: name })))
    .sort((a, b) => RANK[a.severity] - RANK[b.severity] || byPlace(a, b))
    .map((observed, index) => confirmed(observed, index + 1, terms));
  const dimensions = surveyed.map(({ name, observed }): Audit['dimensions'][number] => {
    if (observed?.length) return { name, status: 'findings' };
    return { name, status: observed && !terms.incomplete ? 'clean' : 'not-measured' };
  });
  return { findings, dimensions, buckets: bucketsOf(findings) };
}

function byPlace(a: Observed, b: Observed): number {
  const [first, second] = [a.file ?? '', b.file ?? ''];
  return first === second ? (a.line ?? 0) - (b.line ?? 0) : first < second ? -1 : 1;
}

function confirmed(
  observed: Observed & { dimension: Dimension },
  sequence: number,
  { stamp, isInRepository }: AuditTerms,
): AuditFinding {
  const { severity, dimension, file, line, title, evidence, impact, fix } = observed;
  const place = file && line && isInRepository(file) ? { file, line } : null;
  return {
    id: `TAU-${stamp}-${String(sequence).padStart(3, '0')}`,
    severity,
    dimension,
    ...(place ?? { locus: 'suite' }),
    title,
    evidence: place || !file ? evidence : `${evidence} (${file}${line ? `:${line}` : ''})`,
    impact,
    fix,
    verdict: 'confirmed',
  };
}

/** One bucket for each file, and one for each dimension of the suite. Findings come with the gravest first. */
function bucketsOf(findings: readonly AuditFinding[]): Audit['buckets'] {
  const buckets = new Map<string, Audit['buckets'][number]>();
  for (const { id, file = null, severity, dimension } of findings) {
    const key = file ? `file ${file}` : dimension;
    const bucket = buckets.get(key) ?? { file, severity, dimensions: [], findings: [] };
    buckets.set(key, bucket);
    bucket.findings.push(id);
    if (!bucket.dimensions.includes(dimension)) bucket.dimensions.push(dimension);
  }
  return [...buckets.values()].sort(
    (a, b) => RANK[a.severity] - RANK[b.severity] || b.findings.length - a.findings.length,
  );
}
