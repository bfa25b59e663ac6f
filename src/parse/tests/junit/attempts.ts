import type { TestObservation } from '../../../model/observation.js';
import { hasFailed } from '../failure.js';

/** Go's test names are unique in a package, so gotestsum's repeats are attempts. It lists the failures first. */
export function mergeAttempts(attempts: readonly TestObservation[]): TestObservation[] {
  const byName = new Map<string, TestObservation>();
  for (const attempt of attempts) {
    const key = `${attempt.container} ${attempt.name}`;
    const earlier = byName.get(key);
    if (earlier && hasFailed(earlier) && attempt.status === 'PASS') {
      byName.set(key, { ...earlier, status: 'PASS', flaky: true });
    } else if (!earlier || hasFailed(attempt) || earlier.status === 'SKIP') byName.set(key, attempt);
  }
  return [...byName.values()];
}
