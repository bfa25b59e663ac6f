import { distinct, groupsOf } from '../model/collections.js';
import { counted, originText } from '../model/plain-text.js';
import type { Step } from '../model/plan.js';
import type { RunRecord } from '../model/record/record.js';
import type { StepResult } from '../model/record/steps.js';
import { filesRunBy, unaffectedSteps } from '../model/test-files.js';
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
        : 'its command selected no test';
  return isWholeTier ? passed : `${counted(steps.length, 'step')} unaffected`;
}

/** For `detect`: one for each reason. */
export function whyFilesRunLines(reasons: Step['whyFilesRun'] = {}): string[] {
  return groupsOf(Object.entries(reasons), ([, reason]) => reason).map((same) => {
    const names = firstFew(same, MOST_NAMES, ([file]) => file).join(', ');
    return `${names}: ${same[0][1] ?? 'Unaffected, so not run.'}`;
  });
}

function unaffectedFileSentences({ id, unaffected_files: groups = [] }: StepResult): string[] {
  return groups.map(({ passed_on: origin, files }) => {
    const names = firstFew(filesRunBy({ test_files: files }), MOST_NAMES, (file) => file).join(', ');
    return `${id}: ${names} passed ${originText(origin)}, on the same inputs.`;
  });
}

/** One for each commit on which steps or test files passed. */
export function unaffectedSentences(record: Pick<RunRecord, 'steps' | 'left_out'>): string[] {
  const ofSteps = groupsOf(unaffectedSteps(record), ({ reasons }) => reasons[0]).map((same) => {
    const [{ passed_on: origin, reasons }] = same;
    const names = firstFew(same, MOST_NAMES, ({ id }) => id).join(', ');
    return origin
      ? `${names} passed ${originText(origin)}, on the same inputs.`
      : `${names}: ${reasons.join(' ')}`;
  });
  return [...ofSteps, ...record.steps.flatMap(unaffectedFileSentences)];
}
