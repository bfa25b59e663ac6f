import { distinct, groupsOf, sumOf } from '../model/collections.js';
import { counted } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';
import type { StepResult } from '../model/record/steps.js';
import { unaffectedFiles, unaffectedSteps } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { failuresText, type Inventory } from './inventory.js';
import { isHalted } from './remarks.js';
import { figureText, ifAny, isKnockOn, isRed, joined } from './wording.js';

function diagnosticCounts({ groups }: Inventory): string[] {
  return groupsOf(groups, (group) => group.kind)
    .filter(([{ kind }]) => kind !== 'test')
    .map((same) =>
      failuresText(
        same[0].kind,
        sumOf(same, (group) => group.count),
      ),
    );
}

/** The red tiers that no count of failures stands for: `e2e and lint blocked`. */
function otherRedTiers({ steps }: RunRecord, { groups }: Inventory): string[] {
  const tallied = new Set(groups.map((group) => group.step?.tier));
  const others = steps.filter(
    (step) =>
      isRed(step.status) && !tallied.has(step.tier) && !step.counts?.failed && !isKnockOn(step, steps),
  );
  const endingOf = (step: StepResult): string => (step.timed_out ? 'timed out' : step.status);
  return groupsOf(others, endingOf).map((same) => {
    const tiers = distinct(same.map((step) => step.tier)).join(', ');
    return `${tiers.replace(/, (\w+)$/, ' and $1')} ${endingOf(same[0])}`;
  });
}

function whatBroke(record: RunRecord, inventory: Inventory): string {
  if (record.run.cancelled) return 'the run was cancelled';
  if (isHalted(record)) return 'Tiergate could not run';
  const { failed, errors } = record.execution_summary;
  const parts = [
    ifAny(failed, 'test failed', 'tests failed'),
    ifAny(errors, 'test error', 'test errors'),
    ...diagnosticCounts(inventory),
    ...otherRedTiers(record, inventory),
    ifAny(record.reports.filter(({ error }) => error !== null).length, 'file unreadable', 'files unreadable'),
    record.findings.some(({ kind, level }) => kind === 'guard' && level === 'error') &&
      'the change weakens the gate',
    record.findings.some(({ kind, level }) => kind === 'proof' && level === 'error') &&
      'the change is unproven',
    ifAny(
      record.remarks.reasons.filter(({ code }) => code === 'needed-job').length,
      'job did not pass',
      'jobs did not pass',
    ),
  ];
  const isOfJob = record.remarks.reasons.some(({ code }) => code === 'step-failed' || code === 'job-failed');
  if (isOfJob && !joined(parts)) return 'a step of the job failed';
  return joined(parts, ', ') || (record.completion.error === null ? '' : 'the run could not be completed');
}

function whatPassed(record: RunRecord): string {
  if (record.matrix) return `${counted(record.matrix.include.length, 'matrix job')} planned, nothing run yet`;
  if (record.remarks.risks.some(({ code }) => code === 'no-records')) return 'no job failed';
  if (record.run.mode === 'audit') return 'the audit ran';
  if (record.run.selection.failed && record.steps.length === 0) return 'nothing to rerun, so nothing ran';
  const { passed, skipped, flaky } = record.execution_summary;
  const tiers = record.tiers.filter(
    ({ name, status }) =>
      status === 'passed' || (status === 'partial' && (name !== 'mutation' || record.mutation)),
  );
  const parts = [
    passed
      ? counted(passed, 'test passed', 'tests passed')
      : ifAny(tiers.length, 'tier passed', 'tiers passed'),
    ifAny(flaky, 'flaky'),
    ifAny(skipped, 'skipped'),
    ifAny(unaffectedSteps(record).length, 'step unaffected', 'steps unaffected'),
    ifAny(
      new Set(record.steps.flatMap(unaffectedFiles)).size,
      'test file unaffected',
      'test files unaffected',
    ),
    record.coverage && `${figureText(record.coverage)} covered`,
  ];
  return joined(parts, ', ');
}

/** The verdict of a part must not read like that of the whole. */
function scopeOf({ run, steps }: RunRecord): string {
  if (run.selection.failed && steps.length > 0) return 'Only the earlier failures ran';
  return steps.some((step) => step.narrowed && isTestTier(step.tier)) ? 'Only some of the tests ran' : '';
}

/** The verdict in one line, made of our own words and figures alone: `Red: 2 tests failed, lint blocked`. */
export function headlineOf(record: RunRecord, inventory: Inventory): string {
  const verdict =
    record.verdict === 'green' ? ['Green', whatPassed(record)] : ['Red', whatBroke(record, inventory)];
  return joined([joined(verdict, ': '), scopeOf(record)], '. ');
}
