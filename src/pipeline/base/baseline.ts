import { BaselineComparison, stepTime } from '../../guard/baseline.js';
import type { RunContext } from '../context.js';
import { readStoredRecord } from '../record/stored-record.js';
import { findInputFile } from '../settings.js';

/** Begins to compare tests with the `baseline` record. Call the result once they are all in. */
export function startBaseline(given: string, { settings, host, results }: RunContext): () => void {
  const path = findInputFile(given, settings.workspace, host);
  const { record, error } = path ? readStoredRecord(path) : { record: undefined, error: 'does not exist' };
  if (!record) return () => void results.notes.push(`Nothing was compared: the baseline ${given} ${error}.`);
  const comparison = new BaselineComparison(record);
  results.ledger.observers.push((row) => comparison.see(row));
  const earlierSteps = record.steps.map(({ id }) => id);
  return () => {
    const unheard = [
      ...results.leftOut,
      ...results.steps.filter(({ counts, results_from: from }) => !counts || from === 'console'),
    ];
    // A leg runs only its share of the tests.
    const unheardSteps = new Set([...unheard.map(({ id }) => id), ...(results.leg ? earlierSteps : [])]);
    results.comparison = comparison.summarise({
      coverage: results.coverage,
      durationMs: stepTime(results.steps),
      unheardSteps,
    });
  };
}
