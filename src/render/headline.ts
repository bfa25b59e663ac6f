import { counted } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';
import { groupBy } from './grouping.js';
import { failuresText, type Inventory } from './inventory.js';
import { figureText, ifAny, isRed, joined } from './wording.js';

function whatBroke(record: RunRecord, { groups }: Inventory): string {
  if (record.run.cancelled) return 'the run was cancelled';
  const { failed, errors } = record.execution_summary;
  const diagnostics = groupBy(groups, (group) => group.kind)
    .filter(([{ kind }]) => kind !== 'test')
    .map((same) =>
      failuresText(
        same[0].kind,
        same.reduce((sum, group) => sum + group.count, 0),
      ),
    );
  const explained = new Set(groups.map((group) => group.step?.tier));
  for (const step of record.steps) if (step.counts?.failed) explained.add(step.tier);
  const others = record.tiers.filter((tier) => isRed(tier.status) && !explained.has(tier.name));
  const weakenings = record.findings.filter(
    (finding) => finding.kind === 'guard' && finding.level === 'error',
  );
  const parts = [
    ifAny(failed, 'test failed', 'tests failed'),
    ifAny(errors, 'test error', 'test errors'),
    ...diagnostics,
    ...(record.steps.length > 0 ? groupBy(others, (tier) => tier.status) : []).map(
      (same) =>
        `${joined(
          same.map((tier) => tier.name),
          ' and ',
        )} ${same[0].status}`,
    ),
    weakenings.length > 0 && 'the change weakens the gate',
  ];
  return joined(parts, ', ') || (record.completion.error === null ? '' : 'the run could not be carried out');
}

function whatPassed(record: RunRecord): string {
  if (record.matrix) return `${counted(record.matrix.include.length, 'leg')} planned, nothing run yet`;
  if (record.run.mode === 'audit') return 'the audit ran';
  const { passed, skipped, flaky } = record.execution_summary;
  const tiers = record.tiers.filter((tier) => tier.status === 'passed' || tier.status === 'partial');
  const parts = [
    passed
      ? counted(passed, 'test passed', 'tests passed')
      : ifAny(tiers.length, 'tier passed', 'tiers passed'),
    ifAny(flaky, 'flaky'),
    ifAny(skipped, 'skipped'),
    record.coverage && `${figureText(record.coverage)} covered`,
  ];
  return joined(parts, ', ');
}

/** The verdict in one line, made of our own words and figures alone: `Red: 2 tests failed, lint blocked`. */
export function headlineOf(record: RunRecord, inventory: Inventory): string {
  return record.verdict === 'green'
    ? joined(['Green', whatPassed(record)], ': ')
    : joined(['Red', whatBroke(record, inventory)], ': ');
}

/** Why it is red, with the cause of a halt first, and its remedy if no reason gives it. */
export function explanationOf(record: RunRecord): { reasons: string[]; remedy: string | null } {
  const { error, recovery_hint: remedy } = record.completion;
  const isSaid = (sentence: string): boolean => record.reasons.some((reason) => reason.includes(sentence));
  return {
    reasons: error === null || isSaid(error) ? record.reasons : [error, ...record.reasons],
    remedy: remedy === null || isSaid(remedy) ? null : remedy,
  };
}
