import { risk } from '../../gate/judgement.js';
import { fold } from '../../record/fold.js';
import type { Results } from '../../record/part.js';
import type { RunContext } from '../../step/context.js';
import { findChange } from './change.js';
import { changedLinesOf, withChangedLines } from './changed-lines.js';

/** Reads the change before a step can touch it. Call the result afterwards, to measure it and to guard the gate. */
export async function openBase(
  ref: string,
  context: RunContext,
): Promise<(results: Results) => Results | Promise<Results>> {
  const { mode } = context.settings.inputs;
  const { changedLines: target } = context.settings.config.coverage;
  const found = await findChange(ref, context);
  if (!found) {
    const remedy = 'Let the checkout keep its credentials, or give it the history with fetch-depth: 0.';
    const text = `The base ${ref} could not be had, so the guard did not run and changed lines were not measured. ${remedy}`;
    return (results) =>
      mode === 'report' && target === null ? results : fold([risk('no-base', text), results]);
  }
  const change = { base: found.mergeBase, lines: changedLinesOf(found.files), coverage_target: target };
  const guard = mode === 'report' ? null : await (await import('./guard.js')).startGuard(found, context);
  return async (results) => {
    const { findings, ...judgement } = (await guard?.(results.steps)) ?? {};
    const guarded = fold([{ change, findings }, results, judgement]);
    return mode === 'plan' ? guarded : withChangedLines(guarded, context);
  };
}
