import { distinct, groupsOf } from '../model/collections.js';
import { counted, originText } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';
import type { StepResult } from '../model/record/steps.js';
import { unaffectedSteps } from '../model/test-files.js';
import { firstFew } from './shorten.js';

const MOST_NAMES = 20;

/** For the tier table: `3 unaffected, passed on 1a2b3c4`. */
export function unaffectedText(steps: readonly StepResult[], isWholeTier: boolean): string {
  if (steps.length === 0) return '';
  const origins = distinct(steps.map(({ passed_on: origin }) => origin && originText(origin)));
  const passed =
    origins.length === 1
      ? `passed ${origins[0]}`
      : origins.length > 1
        ? 'passed on earlier commits'
        : 'its command chose no test';
  return isWholeTier ? passed : `${counted(steps.length, 'step')} unaffected`;
}

/** One for each commit on which steps passed. */
export function unaffectedSentences(record: Pick<RunRecord, 'left_out'>): string[] {
  return groupsOf(unaffectedSteps(record), ({ reasons }) => reasons[0]).map((same) => {
    const [{ passed_on: origin, reasons }] = same;
    const names = firstFew(same, MOST_NAMES, ({ id }) => id).join(', ');
    return origin
      ? `${names} passed ${originText(origin)}, on the same inputs.`
      : `${names}: ${reasons.join(' ')}`;
  });
}
