import { findInputFile } from '../checkout/settings.js';
import { BaselineComparison } from '../guard/baseline.js';
import type { PastBaseline } from '../model/history.js';
import type { RunRecord } from '../model/record/record.js';
import { isComplete } from '../model/test-files.js';
import type { Amendment, Part, Results } from '../record/part.js';
import { mapRows } from '../record/rows.js';
import { readStoredRecord } from '../record/stored-record.js';
import type { RunContext } from '../step/context.js';
import { pastBaseline } from './entries.js';

export function compareWithBaseline(results: Results, baseline: PastBaseline): Amendment {
  const comparison = new BaselineComparison(baseline);
  const tests = results.tests && mapRows(results.tests, (row) => comparison.see(row));
  const unlisted = [
    ...results.left_out,
    ...results.steps.filter(
      (step) => !isComplete(step) || step.results_from === 'console' || step.unaffected_files,
    ),
    // A matrix job runs only its share of the tests.
    ...(results.run.leg ? baseline.steps : []),
  ];
  const isUnlisted = (id: string): boolean =>
    unlisted.some((step) => id === step.id || id.startsWith(`${step.id} `));
  const ids = [...unlisted, ...baseline.steps].map(({ id }) => id);
  const now = {
    // The baseline's figure is that of the whole.
    coverage: results.run.leg ? null : results.coverage,
    steps: results.steps,
    unlistedSteps: new Set(ids.filter(isUnlisted)),
  };
  return { replace: { tests, comparison: comparison.summarise(now) } };
}

export interface GivenBaseline {
  readonly record: RunRecord | null;
  readonly baseline: PastBaseline | null;
  readonly part: Part;
}

/** Read before the steps run, since one of them may overwrite the file. */
export function openBaseline(
  given: string,
  { settings, host }: Pick<RunContext, 'settings' | 'host'>,
): GivenBaseline {
  const path = findInputFile(given, settings.workspace, host);
  const { record, error } = path ? readStoredRecord(path) : { record: undefined, error: 'does not exist' };
  if (record)
    return {
      record: { ...record, test_results: [] },
      baseline: pastBaseline(record, record.test_results),
      part: {},
    };
  const notes = [{ code: 'no-baseline', text: `Nothing was compared: the baseline ${given} ${error}.` }];
  return { record: null, baseline: null, part: { notes } };
}
