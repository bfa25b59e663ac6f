import { isDeepStrictEqual } from 'node:util';
import type { LegRecord } from '../gate/legs.js';
import type { RunRecord, StoredRecord } from '../model/record/record.js';
import type { Remark } from '../model/record/remarks.js';
import type { TestCounts } from '../model/record/tests.js';
import type { Part } from './part.js';
import { mapRows } from './rows.js';

type Leg = LegRecord & Pick<RunRecord['remarks'], 'reasons'>;

/** The fields that opt out of a merge: they are about one job's own run, or are worked out again for the whole. */
const NOT_MERGED = new Set(
  `schema_version verdict remarks run execution_summary environment completion test_results deviations
   reports comparison matrix audit unrun_files trends job_steps`.split(/\s+/),
);

/** What one matrix job did not run, another may have. */
const RISKS_OF_A_SHARE = [
  'one-leg',
  'only-a-plan',
  'left-out',
  'tiers-unavailable',
  'unrun-files',
  'dropped-tests',
  'ci-not-run',
  'ci-differs',
];

/** What tells a matrix job from the others: its id, its name, or else its file. */
function labelOf({ run, file }: Leg, all: readonly Leg[]): string {
  const isOwn = (label: (other: Leg['run']) => unknown): boolean =>
    all.filter((other) => label(other.run) === label(run)).length === 1;
  if (run.leg && isOwn(({ leg }) => leg?.id)) return run.leg.id;
  return isOwn(({ name }) => name) ? run.name : file;
}

function countsOf({ execution_summary: summary }: RunRecord): TestCounts | null {
  if (summary.total_tests === null) return null;
  const { passed, failed, errors, skipped, flaky } = summary;
  return {
    total_tests: summary.total_tests,
    passed: passed ?? 0,
    failed: failed ?? 0,
    errors: errors ?? 0,
    skipped: skipped ?? 0,
    flaky: flaky ?? 0,
  };
}

function reasonsOf({ verdict, remarks }: RunRecord, label: string, all: readonly Leg[]): Remark[] {
  if (verdict === 'red' && remarks.reasons.length === 0)
    return [{ code: 'leg-red', leg: label, text: 'is red.' }];
  const isSaidByAll = (reason: Remark): boolean =>
    all.every(({ reasons }) => reasons.some((other) => isDeepStrictEqual(other, reason)));
  return remarks.reasons.map((reason) => (isSaidByAll(reason) ? reason : { ...reason, leg: label }));
}

/** Reports and audits do not look for every tier, so they must not hide that another job found one UNAVAILABLE. */
function tiersOf({ run, tiers }: RunRecord, all: readonly Leg[]): RunRecord['tiers'] {
  const seesAll = ({ mode }: Leg['run']): boolean => mode !== 'report' && mode !== 'audit';
  if (seesAll(run) || !all.some((other) => seesAll(other.run))) return tiers;
  return tiers.filter(({ status }) => status !== 'not-selected');
}

/** A matrix job's record as a part of the merged one. Logs and evidence stay in the matrix job's own folder. */
export function legPart(record: StoredRecord, leg: Leg, all: readonly Leg[]): Part {
  const label = labelOf(leg, all);
  const isOnlyRunOfItsSteps = label === leg.run.leg?.id;
  const stepIds = new Map(
    record.steps.map(({ id, shard }) => [
      id,
      !isOnlyRunOfItsSteps ? `${id} [${label}]` : shard ? `${id} ${shard.index}/${shard.total}` : id,
    ]),
  );
  const stepId = (id: string | null): string | null => (id === null ? null : (stepIds.get(id) ?? id));
  return {
    ...Object.fromEntries(Object.entries(record).filter(([field]) => !NOT_MERGED.has(field))),
    reasons: reasonsOf(record, label, all),
    risks: record.remarks.risks.filter(({ code }) => !RISKS_OF_A_SHARE.includes(code)),
    notes: record.remarks.notes,
    tiers: tiersOf(record, all),
    steps: record.steps.map((step) => ({
      ...step,
      id: stepId(step.id) ?? step.id,
      served_by: stepId(step.served_by),
      leg: label,
      planned_id: step.id,
    })),
    findings: record.findings.map((finding) => ({ ...finding, id: undefined, step: stepId(finding.step) })),
    tests: mapRows(record.test_results, (row) => ({ ...row, step: stepId(row.step) })),
    counts: countsOf(record),
    coverage: record.coverage && { ...record.coverage, changed_lines: null },
    // Any other record has judged its changed lines by itself.
    change: record.run.leg || record.run.mode === 'plan' ? record.change : null,
    versions: record.environment.dependencies,
    runtime: record.environment.runtime_version,
  };
}
