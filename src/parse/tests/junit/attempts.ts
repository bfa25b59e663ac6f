import { isFailure } from '../../../model/counts.js';
import type { TestObservation } from '../../../model/observation.js';
import type { Attributes } from '../../format.js';

/** For a producer that repeats a case for each attempt: from the cases of a suite to its tests. */
export type MergeAttempts = (cases: readonly TestObservation[]) => readonly TestObservation[];

export function caseKey({ container, name }: TestObservation): string {
  return `${container} ${name}`;
}

/** Go's test names are unique in a package, so gotestsum's repeats are attempts. It lists the failures first. */
export const gotestsumAttempts: MergeAttempts = (cases) => {
  const byName = new Map<string, TestObservation>();
  for (const attempt of cases) {
    const key = caseKey(attempt);
    const earlier = byName.get(key);
    if (earlier && isFailure(earlier) && attempt.status === 'PASS') {
      byName.set(key, { ...earlier, status: 'PASS', flaky: true });
    } else if (!earlier || isFailure(attempt) || earlier.status === 'SKIP') byName.set(key, attempt);
  }
  return [...byName.values()];
};

/** For a producer that disguises a failed attempt, so that only a later case of its name gives it away. */
function disguisedAttempts(mayBeAttempt: (test: TestObservation) => boolean): MergeAttempts {
  return (cases) => {
    const tests: TestObservation[] = [];
    const places = new Map<string, number>();
    for (const test of cases) {
      const key = caseKey(test);
      const place = places.get(key) ?? tests.length;
      const earlier = tests[place];
      tests[place] = earlier && test.status === 'PASS' ? { ...earlier, status: 'PASS', flaky: true } : test;
      if (mayBeAttempt(test)) places.set(key, place);
      else places.delete(key);
    }
    return tests;
  };
}

/** pytest-rerunfailures writes a failed attempt as an empty case. */
const pytestAttempts = disguisedAttempts(({ status }) => status === 'PASS');

/** TestNG writes one as a skip. A test that ends as skipped was not retried, so its skips stay apart. */
const testngAttempts: MergeAttempts = (cases) => {
  const ran = new Set(cases.filter(({ status }) => status !== 'SKIP').map(caseKey));
  return disguisedAttempts((test) => test.status === 'SKIP' && ran.has(caseKey(test)))(cases);
};

/** Where it is known from outside the report that the runner retries. */
export const failedAttempts = disguisedAttempts(isFailure);

/** Gradle's retry plugin repeats a case. Only a method's name is unique in its class: `[1] true` or `valid` may not be. */
const gradleAttempts = disguisedAttempts(
  (test) => isFailure(test) && !test.outsideTest && /^[^[].*\(\)$|^[a-z][a-z\d]*[A-Z_]\w*$/.test(test.name),
);
const GRADLE_HEADER = 'name,tests,skipped,failures,errors,timestamp,hostname,time';

/** What the header of a suite tells of its repeated cases. `whole` is their number, once the suite has ended. */
export function attemptsOf(suite: Attributes, whole = Infinity): MergeAttempts | undefined {
  // pytest does not count attempts, and does count a test that was collected twice.
  if (suite.name === 'pytest') return whole > Number(suite.tests) ? pytestAttempts : undefined;
  if (Object.keys(suite).join() === GRADLE_HEADER)
    return Number(suite.failures) > 0 ? gradleAttempts : undefined;
  const isMaven = suite['xsi:noNamespaceSchemaLocation']?.includes('maven');
  return isMaven && Number(suite.skipped) > 0 ? testngAttempts : undefined;
}
