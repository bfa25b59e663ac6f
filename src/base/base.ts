import { judgeNoBase } from '../gate/guard.js';
import type { BranchedChange } from '../model/change.js';
import type { Part } from '../record/part.js';
import type { RunContext } from '../step/context.js';
import { findChange } from './change.js';
import { changedLinesOf } from './changed-lines.js';
import type { Guard } from './guard.js';

export interface Base {
  /** The change, or why it is not known. */
  readonly part: Part;
  readonly change?: BranchedChange;
  readonly guard?: Guard;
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
    return { part: mode === 'report' && target === null ? {} : missed };
  }
  return {
    part: { change: { base: found.mergeBase, lines: changedLinesOf(found.files), coverage_target: target } },
    change: found,
    guard: mode === 'report' ? undefined : await (await import('./guard.js')).startGuard(found, context),
  };
}
