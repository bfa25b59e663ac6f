import { sumCounts } from '../model/counts.js';
import type { StepResult } from '../model/record/steps.js';
import { judgeCoverage, type CoverageFigure } from './coverage.js';
import { PASS, allOf, type Judgement } from './judgement.js';
import { judgeExecuted } from './tests.js';

/** What no single shard of a step can answer: whether any test ran, and whether coverage reaches its target. */
export function judgeShards(shards: readonly StepResult[], coverage: CoverageFigure | null): Judgement {
  const [first] = shards;
  if (!first || shards.some(({ reasons }) => reasons.length > 0)) return PASS;
  const counts = sumCounts(shards.map((shard) => shard.counts));
  return allOf([
    counts && !first.allow_empty ? judgeExecuted(counts) : PASS,
    first.tier === 'coverage' ? judgeCoverage(coverage, first.coverage_target) : PASS,
  ]);
}
