import type { MutantObservation } from '../model/observation.js';
import type { Mutation } from '../model/record/coverage.js';
import { percentOf } from './figures.js';

export class MutationTally {
  private readonly counts = { killed: 0, survived: 0, no_coverage: 0, timeout: 0 };

  add({ status }: MutantObservation): void {
    this.counts[status === 'no-coverage' ? 'no_coverage' : status] += 1;
  }

  addRecord(mutation: Mutation): void {
    for (const status of ['killed', 'survived', 'no_coverage', 'timeout'] as const) {
      this.counts[status] += mutation[status];
    }
  }

  /** A mutant that made the tests time out was noticed, so it scores like a killed one. */
  summarise(): Mutation | null {
    const { killed, survived, no_coverage: uncovered, timeout } = this.counts;
    const total = killed + survived + uncovered + timeout;
    return total > 0 ? { ...this.counts, score: percentOf(killed + timeout, total) } : null;
  }
}
