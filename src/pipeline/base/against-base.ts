import { judgeNoBase } from '../../gate/guard.js';
import type { StepResult } from '../../model/record/steps.js';
import { fold } from '../../record/fold.js';
import type { Results } from '../../record/part.js';
import type { RunContext } from '../../step/context.js';
import { findChange } from './change.js';
import { changedLinesOf, withChangedLines } from './changed-lines.js';

/** Reads the change before a step can touch it. Call the result afterwards, to measure it and to guard the gate. */
export async function openBase(
  ref: string,
  context: RunContext,
  baseline: readonly StepResult[] | null,
): Promise<(results: Results) => Results | Promise<Results>> {
  const { mode } = context.settings.inputs;
  const { changedLines: target } = context.settings.config.coverage;
  const found = await findChange(ref, context);
  if ('why' in found) {
    const missed = judgeNoBase({
      ref,
      why: found.why,
      gatesChangedLines: mode !== 'plan' && Boolean(target),
    });
    return (results) => (mode === 'report' && target === null ? results : fold([missed, results]));
  }
  const change = { base: found.mergeBase, lines: changedLinesOf(found.files), coverage_target: target };
  const guard = mode === 'report' ? null : await (await import('./guard.js')).startGuard(found, context);
  return async (results) => {
    const { findings, ...judgement } = (await guard?.(results, baseline)) ?? {};
    const guarded = fold([{ change, findings }, results, judgement]);
    return mode === 'plan' ? guarded : withChangedLines(guarded, context);
  };
}
