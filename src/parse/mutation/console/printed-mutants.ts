import type { Emit, MutantObservation } from '../../../model/observation.js';

export type MutantStatus = MutantObservation['status'];

/** A console lists some mutants and counts them all. */
export class PrintedMutants {
  private readonly listed: MutantObservation[] = [];
  private readonly counts = new Map<MutantStatus, number>();

  list(mutant: Omit<MutantObservation, 'kind'>): void {
    this.listed.push({ kind: 'mutant', ...mutant });
  }

  count(status: MutantStatus, count: string | undefined): void {
    this.counts.set(status, (this.counts.get(status) ?? 0) + (Number(count) || 0));
  }

  /** Without the counts the run was cut short, and the survivors alone would give a false score. */
  emitAll(emit: Emit): void {
    for (const [status, count] of this.counts) {
      const listed = this.listed.filter((mutant) => mutant.status === status);
      listed.forEach((mutant) => emit(mutant));
      for (let left = count - listed.length; left > 0; left--)
        emit({ kind: 'mutant', status, description: '' });
    }
  }
}
