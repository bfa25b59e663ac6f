import type { RunContext } from '../context.js';
import { findChange } from './change.js';
import { applyChangedLines, changedLinesOf } from './changed-lines.js';

/** Does a mode's work, and measures the change from the base. Modes that plan also guard the gate. */
export async function againstBase(
  ref: string,
  context: RunContext,
  work: () => void | Promise<void>,
): Promise<void> {
  const { settings, results } = context;
  const change = await findChange(ref, context);
  if (!change) {
    if (settings.inputs.mode === 'report' && settings.config.coverage.changedLines === null) return work();
    const remedy = 'Let the checkout keep its credentials, or give it the history with fetch-depth: 0.';
    results.risks.push(
      `The base ${ref} could not be had, so the guard did not run and changed lines were not measured. ${remedy}`,
    );
    return work();
  }
  const { changedLines: target } = settings.config.coverage;
  results.change = { base: change.mergeBase, lines: changedLinesOf(change.files), coverage_target: target };
  const judgeGuard =
    settings.inputs.mode === 'report' ? null : await (await import('./guard.js')).startGuard(change, context);
  await work();
  await judgeGuard?.();
  if (settings.inputs.mode !== 'plan') applyChangedLines(results);
}
