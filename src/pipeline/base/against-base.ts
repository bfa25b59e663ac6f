import { judgeNoBase } from '../../gate/guard.js';
import type { BranchedChange } from '../../model/change.js';
import type { PastBaseline } from '../../model/history.js';
import { fold } from '../../record/fold.js';
import type { Results } from '../../record/part.js';
import type { RunContext } from '../../step/context.js';
import { findChange } from './change.js';
import { changedLinesOf, withChangedLines } from './changed-lines.js';

interface Base {
  /** Absent if the base could not be had. */
  readonly change?: BranchedChange;
  /** Measures the change and guards the gate. */
  judge(results: Results, baseline: PastBaseline['steps'] | null): Results | Promise<Results>;
}

/** Reads the change before a step can touch it. */
export async function openBase(ref: string, context: RunContext): Promise<Base> {
  const { mode } = context.settings.inputs;
  const { changedLines: target } = context.settings.config.coverage;
  const found = await findChange(ref, context);
  if ('why' in found) {
    const missed = judgeNoBase({
      ref,
      why: found.why,
      gatesChangedLines: mode !== 'plan' && Boolean(target),
    });
    return {
      judge: (results) => (mode === 'report' && target === null ? results : fold([missed, results])),
    };
  }
  const change = { base: found.mergeBase, lines: changedLinesOf(found.files), coverage_target: target };
  const guard = mode === 'report' ? null : await (await import('./guard.js')).startGuard(found, context);
  const judge: Base['judge'] = async (results, baseline) => {
    const { findings, ...judgement } = (await guard?.(results, baseline)) ?? {};
    const guarded = fold([{ change, findings }, results, judgement]);
    return mode === 'plan' ? guarded : withChangedLines(guarded, context);
  };
  return { change: found, judge };
}
