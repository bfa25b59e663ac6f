import { groupsOf } from '../model/collections.js';
import { counted } from '../model/plain-text.js';
import type { Remark } from '../model/record/remarks.js';
import type { StepResult } from '../model/record/steps.js';
import { firstFew } from '../render/shorten.js';

const BECAUSE = '`) did not run: ';
const MOST_NAMES = 20;

/** Steps that were left out for one reason are one risk. Each keeps its own sentence in `left_out`. */
export function withLeftOutJoined(risks: readonly Remark[], leftOut: readonly StepResult[]): Remark[] {
  const ids = new Map(leftOut.flatMap(({ id, reasons }) => reasons.map((reason) => [reason, id])));
  const whyOf = ({ text }: Remark): string => text.slice(text.lastIndexOf(BECAUSE) + BECAUSE.length);
  const isLeftOut = ({ text }: Remark): boolean => ids.has(text) && text.includes(BECAUSE);
  return groupsOf(risks, (risk) => (isLeftOut(risk) ? whyOf(risk) : risk)).map((same) => {
    const [first] = same;
    if (same.length === 1) return first;
    const names = same.map(({ text }) => ids.get(text) ?? '');
    const list = firstFew(names, MOST_NAMES, String).join(', ');
    const why = whyOf(first).replace(/\b(names?|switches|run) it\b/g, '$1 them');
    return { ...first, text: `${counted(same.length, 'step')} did not run (${list}): ${why}` };
  });
}
