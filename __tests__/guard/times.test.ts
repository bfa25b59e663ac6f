import { expect, test } from '@jest/globals';
import { BaselineComparison } from '../../src/guard/baseline.js';
import { pastBaseline } from '../../src/history/entries.js';
import type { StepResult } from '../../src/model/record/steps.js';
import { record, step } from '../render/records.js';

const baseline = record({ steps: [step({ duration_ms: 1000 }), step({ tier: 'e2e', duration_ms: 60_000 })] });

test.each<[string, StepResult[], number | null]>([
  ['a step that only one run has', [step({ duration_ms: 1200 }), step({ tier: 'lint' })], 200],
  ['a step whose command changed', [step({ command: 'jest one.test.js' })], null],
  ['a step that did not run', [step({ duration_ms: null })], null],
])('%s is not in the change of time', (_, steps, change) => {
  const comparison = new BaselineComparison(pastBaseline(baseline, [])).summarise({
    steps,
    coverage: null,
    unlistedSteps: new Set(),
  });

  expect(comparison.duration_change_ms).toBe(change);
});
