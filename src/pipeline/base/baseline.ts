import { BaselineComparison } from '../../guard/baseline.js';
import type { RunRecord } from '../../model/record/record.js';
import { fold } from '../../record/fold.js';
import type { Results } from '../../record/part.js';
import { mapRows } from '../../record/rows.js';
import { readStoredRecord } from '../../record/stored-record.js';
import type { RunContext } from '../../step/context.js';
import { findInputFile } from '../settings.js';

interface Baseline {
  /** How long its steps took, by id. */
  readonly times: ReadonlyMap<string, number>;
  readonly steps?: RunRecord['steps'];
  compare(results: Results): Results;
}

function baselineOf(record: RunRecord): Baseline {
  const comparison = new BaselineComparison(record);
  const { steps } = record;
  return {
    steps,
    times: new Map(steps.flatMap(({ id, duration_ms: time }) => (time === null ? [] : [[id, time]]))),
    compare(results) {
      const tests = results.tests && mapRows(results.tests, (row) => comparison.see(row));
      const unheard = [
        ...results.left_out,
        ...results.steps.filter(
          ({ counts, results_from: from, cached, narrowed }) =>
            !counts || from === 'console' || cached || narrowed,
        ),
        // A leg runs only its share of the tests.
        ...(results.run.leg ? steps : []),
      ];
      const now = {
        coverage: results.coverage,
        steps: results.steps,
        unheardSteps: new Set(unheard.map(({ id }) => id)),
      };
      return { ...results, tests, comparison: comparison.summarise(now) };
    },
  };
}

/** Read before the steps run, since one of them may overwrite the file. */
export function openBaseline(given: string, { settings, host }: RunContext): Baseline {
  const path = findInputFile(given, settings.workspace, host);
  const { record, error } = path ? readStoredRecord(path) : { record: undefined, error: 'does not exist' };
  if (record) return baselineOf(record);
  const notes = [{ code: 'no-baseline', text: `Nothing was compared: the baseline ${given} ${error}.` }];
  return { times: new Map(), compare: (results) => fold([results, { notes }]) };
}
