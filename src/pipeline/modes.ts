import type { Mode } from '../model/settings.js';
import { baseRef, type RunContext } from './context.js';

// Everything here is loaded on demand, so that reading a report does not pay for detection or for git.

const PERFORM: Readonly<Record<Mode, (context: RunContext) => Promise<void>>> = {
  run: async (context) => (await import('./run.js')).performRun(context),
  report: async (context) => (await import('./report.js')).performReport(context),
  plan: async (context) => (await import('./plan.js')).performPlan(context),
  merge: async (context) => (await import('./merge.js')).performMerge(context),
  audit: async (context) => (await import('./audit.js')).performAudit(context),
};

/** A merge has the change from its legs, and an audit judges no change. */
const MEASURES_CHANGE: readonly Mode[] = ['run', 'report', 'plan'];

export async function performMode(context: RunContext): Promise<void> {
  const { mode, baseline } = context.settings.inputs;
  const compare =
    baseline !== null &&
    mode !== 'plan' &&
    (await import('./base/baseline.js')).startBaseline(baseline, context);
  const ref = MEASURES_CHANGE.includes(mode) ? baseRef(context) : null;
  const work = (): Promise<void> => PERFORM[mode](context);
  await (ref === null ? work() : (await import('./base/against-base.js')).againstBase(ref, context, work));
  if (compare) compare();
}
