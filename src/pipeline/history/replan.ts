import type { RunRecord, StoredRecord } from '../../model/record/record.js';
import { assembleRecord } from '../../record/record.js';
import type { ModeContext } from '../context.js';
import { performPlan } from '../plan.js';
import { Memory } from './memory.js';

/** The plan's record, made again from the checkout and the history, for a merge that was not given it. */
export async function replan(
  legs: readonly Pick<RunRecord, 'run'>[],
  context: ModeContext,
): Promise<StoredRecord> {
  const { host, redactor, memory, settings: own } = context;
  const { tiers, skip } = legs[0]?.run.selection ?? own.inputs;
  const settings = {
    ...own,
    inputs: { ...own.inputs, mode: 'plan' as const, tiers, skip, reports: [] },
    config: { ...own.config, affected: true },
  };
  const planning = { ...context, settings };
  const results = await performPlan({ ...planning, parts: [], memory: new Memory(planning, null, memory) });
  return { ...assembleRecord(results, { host, settings, redactor, startedAt: new Date() }), deviations: [] };
}
