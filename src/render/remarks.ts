import { groupsOf } from '../model/collections.js';
import type { RunRecord } from '../model/record/record.js';
import type { Remark } from '../model/record/remarks.js';
import { isAbout, sentenceOf } from '../model/remarks.js';
import type { Inventory } from './inventory.js';

// The reasons and risks that the rest of a view does not already show.

const MOST_STEPS = 20;
const RISK_WIDTH = 300;

/** Nothing ran, because of a fault in the inputs or the config, or one of our own. */
export function isHalted({ steps, preparations, reports, tiers, verdict }: RunRecord): boolean {
  const ran = steps.length + preparations.length + reports.length;
  return verdict === 'red' && ran === 0 && tiers.every(({ status }) => status === 'blocked');
}

export function hasTierTable(record: RunRecord): boolean {
  return record.run.mode !== 'plan' && record.run.mode !== 'report' && !isHalted(record);
}

function isShown(reason: Remark, { failedSteps }: Inventory): boolean {
  if (reason.code === 'shared-run-failed') return true;
  if (!reason.summary_only) return false;
  return failedSteps.some((step) => (step ? isAbout(step, reason) : reason.step === undefined));
}

/** One cause, such as a failed install, can hold for many steps. Where it holds for all, they need no naming. */
function saidOnce(remarks: readonly Remark[], { steps }: RunRecord): string[] {
  return groupsOf(remarks, (remark) => sentenceOf({ ...remark, step: remark.step && '*' })).map((same) => {
    const ids = same.flatMap(({ step }) => step ?? []);
    const isOfAll = ids.length > 1 && steps.every(({ id }) => ids.includes(id));
    const rest = ids.length > MOST_STEPS ? ` and ${ids.length - MOST_STEPS} more` : '';
    return sentenceOf({ ...same[0], step: isOfAll ? undefined : ids.slice(0, MOST_STEPS).join(', ') + rest });
  });
}

export function furtherReasons(record: RunRecord, inventory: Inventory): string[] {
  return saidOnce(
    record.remarks.reasons.filter((reason) => !isShown(reason, inventory)),
    record,
  );
}

export function furtherRisks(record: RunRecord): string[] {
  const inTable = hasTierTable(record) ? 'tiers-unavailable' : null;
  return saidOnce(
    record.remarks.risks.filter(({ code }) => code !== inTable),
    record,
  );
}

/** A long risk is mostly a list. `start` ends after the last item that fits, and never inside code. */
export function splitRisk(risk: string): { start: string; rest: string } {
  if (risk.length <= RISK_WIDTH) return { start: risk, rest: '' };
  const room = risk.slice(0, RISK_WIDTH - 2);
  const outsideCode = room.replace(/`[^`]*`?/g, (span) => 'x'.repeat(span.length));
  const end = /^.*[,;:.](?= )/s.exec(outsideCode)?.[0].length ?? room.length;
  return { start: `${risk.slice(0, end)} …`, rest: risk.slice(end).trim() };
}
