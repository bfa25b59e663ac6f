import { counted } from '../model/plain-text.js';
import type { Proof } from '../model/record/proof.js';

/** `3 of 4 new tests fail without this change` */
export function proofText({ status, reason, tests }: Proof): string {
  if (status === 'not-applicable') return `not applicable: ${reason}`;
  const count = tests.filter((test) =>
    status === 'weak' ? test.on_base !== 'PASS' : test.on_base === 'FAIL',
  ).length;
  const isOne = count === 1 || tests.length === 1;
  const share = `${count} of ${counted(tests.length, tests.some((test) => test.tc_id !== null) ? 'new test' : 'new test file')}`;
  if (status !== 'weak') return `${share} ${isOne ? 'fails' : 'fail'} without this change`;
  return `weak: ${share} ${isOne ? 'does' : 'do'} not load or run without this change, and none fails`;
}
