import type { ReportKind } from '../model/observation.js';
import { counted } from '../model/plain-text.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { Status } from '../model/record/steps.js';
import type { TestCounts } from '../model/record/tests.js';
import type { Tier } from '../model/tiers.js';
import { judgeCoverage, type CoverageFigure } from './coverage.js';
import { allOf, PASS, red, risk, type Judgement } from './judgement.js';
import { judgeExecuted, judgeFailures, judgeFlaky } from './tests.js';

/** What `mode: report` saw in its files, besides their results. */
export interface ReadReports {
  readonly kinds: ReadonlySet<ReportKind>;
  readonly target: number | null;
  readonly anyUnreadable: boolean;
  readonly anyMutants: boolean;
}

interface GivenReports extends ReadReports {
  readonly counts: TestCounts | null;
  readonly findings: readonly FindingDraft[];
  readonly coverage: CoverageFigure | null;
  readonly failOnFlaky: boolean;
  /** The `tiers` input. */
  readonly asked: readonly Tier[] | null;
}

const KIND_OF: Readonly<Record<Tier, ReportKind>> = {
  typecheck: 'lint',
  unit: 'tests',
  integration: 'tests',
  e2e: 'tests',
  coverage: 'coverage',
  lint: 'lint',
  mutation: 'mutation',
};

interface JudgedTier {
  readonly tier: Tier;
  readonly status: Status;
  readonly judgement: Judgement;
}

function judged(tier: Tier, judgement: Judgement, whenGreen: Status = 'passed'): JudgedTier {
  return { tier, judgement, status: judgement.reasons.length > 0 ? 'failed' : whenGreen };
}

function judgeTestReports({ counts, failOnFlaky, anyUnreadable, kinds }: GivenReports): JudgedTier[] {
  if (!counts) return anyUnreadable && kinds.size === 0 ? [judged('unit', PASS, 'blocked')] : [];
  const judgement = allOf([judgeFailures(counts), judgeExecuted(counts), judgeFlaky(counts, failOnFlaky)]);
  // A file that could not be read may have held more tests.
  return [judged('unit', judgement, anyUnreadable ? 'blocked' : 'passed')];
}

function judgeAsked({ asked, kinds }: GivenReports): JudgedTier[] {
  const lacking = (asked ?? []).filter((tier) => !kinds.has(KIND_OF[tier]));
  return lacking.map((tier) =>
    judged(tier, red('report-absent', `The tiers input names ${tier}, but no report of that kind was read.`)),
  );
}

/** `mode: report` judges only the kinds of file that it was given, and that `tiers` asks for. */
export function judgeReports(given: GivenReports): JudgedTier[] {
  const { kinds, coverage, target } = given;
  const errors = given.findings.filter(
    ({ kind, level }) => kind === 'diagnostic' && level === 'error',
  ).length;
  const unmeasured = risk(
    'coverage-unmeasured',
    `The coverage target is ${target}%, but no coverage report was given.`,
  );
  const lint = errors > 0 ? red('diagnostics', `${counted(errors, 'diagnostic')} of level error.`) : PASS;
  const mutation = given.anyMutants
    ? PASS
    : risk('mutants-unmeasured', 'The mutation report contains no tested mutant.');
  return [
    ...judgeAsked(given),
    ...judgeTestReports(given),
    ...(kinds.has('coverage') ? [judged('coverage', judgeCoverage(coverage, target))] : []),
    ...(!kinds.has('coverage') && target !== null ? [judged('coverage', unmeasured, 'not-selected')] : []),
    ...(kinds.has('lint') ? [judged('lint', lint)] : []),
    ...(kinds.has('mutation') ? [judged('mutation', mutation)] : []),
  ];
}
