import { isFailure } from '../../../model/counts.js';
import type { TestObservation } from '../../../model/observation.js';

/** Go's test names are unique in a package, so gotestsum's repeats are attempts. It lists the failures first. */
export function mergeAttempts(attempts: readonly TestObservation[]): TestObservation[] {
  const byName = new Map<string, TestObservation>();
  for (const attempt of attempts) {
    const key = `${attempt.container} ${attempt.name}`;
    const earlier = byName.get(key);
    if (earlier && isFailure(earlier) && attempt.status === 'PASS') {
      byName.set(key, { ...earlier, status: 'PASS', flaky: true });
    } else if (!earlier || isFailure(attempt) || earlier.status === 'SKIP') byName.set(key, attempt);
  }
  return [...byName.values()];
}
