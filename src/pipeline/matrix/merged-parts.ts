import { LEG_RISK, type Part } from '../../gate/legs.js';
import { UNAVAILABLE_RISK } from '../../gate/run.js';
import type { RunRecord, StoredRecord } from '../../model/record/record.js';
import type { TestCounts } from '../../model/record/tests.js';
import type { Results } from '../context.js';

export interface ReadPart extends Part {
  readonly path: string;
  readonly reasons: readonly string[];
}

/** What tells a part from the others: its leg, its name, or else its file. */
function labelOf({ run, file }: Part, all: readonly Part[]): string {
  const isOwn = (label: (other: Part['run']) => unknown): boolean =>
    all.filter((other) => label(other.run) === label(run)).length === 1;
  if (run.leg && isOwn(({ leg }) => leg?.id)) return run.leg.id;
  return isOwn(({ name }) => name) ? run.name : file;
}

function countsOf({ execution_summary: summary }: RunRecord): TestCounts | null {
  if (summary.total_tests === null) return null;
  const count = (field: keyof TestCounts): number => summary[field] ?? 0;
  const [passed, failed, errors, skipped, flaky] = [
    count('passed'),
    count('failed'),
    count('errors'),
    count('skipped'),
    count('flaky'),
  ];
  return { total_tests: summary.total_tests, passed, failed, errors, skipped, flaky };
}

function addVerdict(
  record: StoredRecord,
  { label, all }: { label: string; all: readonly ReadPart[] },
  results: Results,
): void {
  const saidByAll = (reason: string): boolean => all.every(({ reasons }) => reasons.includes(reason));
  results.reasons.push(
    ...record.reasons.map((reason) => (saidByAll(reason) ? reason : `[${label}] ${reason}`)),
  );
  if (record.verdict === 'red' && record.reasons.length === 0) results.reasons.push(`[${label}] is red.`);
  // What one part did not run, another may have: these are worked out again for the whole.
  const partial = new Set([LEG_RISK, ...record.left_out.flatMap(({ reasons }) => reasons)]);
  results.risks.push(
    ...record.risks.filter((risk) => !partial.has(risk) && !risk.startsWith(UNAVAILABLE_RISK)),
  );
  results.notes.push(...record.notes);
  const { error, recovery_hint: remedy, error_category: category } = record.completion;
  if (error !== null)
    results.blockers.push({
      cause: `[${label}] ${error}`,
      remedy: remedy ?? '',
      category: category ?? 'BLOCKED',
    });
}

/** Adds one part's record to the whole. */
export function addPart(
  record: StoredRecord,
  { part, all }: { part: ReadPart; all: readonly ReadPart[] },
  results: Results,
): void {
  const label = labelOf(part, all);
  const isOnlyRunOfItsSteps = label === part.run.leg?.id;
  const stepIds = new Map(
    record.steps.map(({ id, shard }) => [
      id,
      !isOnlyRunOfItsSteps ? `${id} [${label}]` : shard ? `${id} ${shard.index}/${shard.total}` : id,
    ]),
  );
  const stepId = (id: string | null): string | null => (id === null ? null : (stepIds.get(id) ?? id));
  addVerdict(record, { label, all }, results);
  // Logs and evidence stay in each leg's own folder.
  for (const step of record.steps) {
    results.steps.push({
      ...step,
      id: stepId(step.id) ?? step.id,
      served_by: stepId(step.served_by),
      leg: label,
    });
  }
  results.preparations.push(...record.preparations);
  const testIds = new Map<string | undefined, string>();
  for (const row of record.test_results) {
    const id = results.ledger.ids.unique(row.tc_id);
    if (id !== row.tc_id) testIds.set(row.tc_id, id);
    results.ledger.addRow({ ...row, tc_id: id, step: stepId(row.step) });
  }
  results.ledger.addCounts(countsOf(record));
  // Findings of no step, such as the guard's, are the same in every leg.
  const known = new Set(
    results.findings
      .filter(({ step }) => step === null)
      .map(({ title, message, file, line }) => JSON.stringify([title, message, file, line])),
  );
  results.addFindings(
    record.findings
      .filter(
        ({ step, title, message, file, line }) =>
          step !== null || !known.has(JSON.stringify([title, message, file, line])),
      )
      .map((finding) => ({
        ...finding,
        step: stepId(finding.step),
        tc_id: testIds.get(finding.tc_id) ?? finding.tc_id,
      })),
  );
  if (record.run.leg) results.change ??= record.change;
  if (record.coverage) results.coverageTally.addRecord(record.coverage);
  if (record.mutation) results.mutationTally.addRecord(record.mutation);
  Object.assign(results.versions, record.environment.dependencies);
  results.runtimeVersion ??= record.environment.runtime_version;
}
