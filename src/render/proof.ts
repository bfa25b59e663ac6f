import type { TestStatus } from '../model/observation.js';
import { counted } from '../model/plain-text.js';
import type { Proof } from '../model/record/proof.js';

const OTHER_OUTCOMES = [
  ['PASS', 'passes', 'pass'],
  ['ERROR', 'cannot load', 'cannot load'],
  ['SKIP', 'does not run', 'do not run'],
] as const;

/** `2 of 4 new tests fail without this change, 1 passes and 1 cannot load` */
export function proofText({ status, reason, tests, kept_files: [kept] = [] }: Proof): string {
  if (status === 'not-applicable') return `not applicable: ${reason}`;
  const countOf = (outcome: TestStatus): number =>
    tests.filter(({ on_base: onBase }) => onBase === outcome).length;
  const all = counted(tests.length, tests.some((test) => test.tc_id !== null) ? 'new test' : 'new test file');
  const failing = `${countOf('FAIL')} of ${all} ${countOf('FAIL') === 1 || tests.length === 1 ? 'fails' : 'fail'} without this change`;
  const others = OTHER_OUTCOMES.filter(([outcome]) => countOf(outcome) > 0).map(
    ([outcome, one, several]) => `${countOf(outcome)} ${countOf(outcome) === 1 ? one : several}`,
  );
  const counts = [failing, others.join(' and ')].filter(Boolean).join(', ');
  if (status !== 'weak') return counts;
  return `weak: ${counts}${kept ? ` (the edit of ${kept} stayed in place)` : ''}`;
}
