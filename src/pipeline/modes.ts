import type { Mode } from '../model/settings.js';
import type { Part, Results } from '../record/part.js';
import { removeRunFiles } from '../record/run-files.js';
import type { RunContext } from '../step/context.js';
import { withCiAccount } from './ci.js';
import { baseRef, type ModeContext } from './context.js';

// Everything here is loaded on demand, so that reading a report does not pay for detection or for git.

const PERFORM: Readonly<Record<Mode, (context: ModeContext) => Promise<Results>>> = {
  run: async (context) => withCiAccount(await (await import('./run.js')).performRun(context), context.tree),
  report: async (context) => (await import('./report.js')).performReport(context),
  plan: async (context) => (await import('./plan.js')).performPlan(context),
  merge: async (context) =>
    withCiAccount(await (await import('./merge.js')).performMerge(context), context.tree),
  audit: async (context) => (await import('./audit.js')).performAudit(context),
};

/** A merge has the change from its legs, and an audit judges no change. */
const MEASURES_CHANGE: readonly Mode[] = ['run', 'report', 'plan'];

export async function performMode(context: RunContext, parts: Part[]): Promise<Results> {
  const { mode, baseline: given } = context.settings.inputs;
  const baseline =
    given === null || mode === 'plan'
      ? null
      : (await import('./base/baseline.js')).openBaseline(given, context);
  // After the baseline is read, which may be that record. Given files may be too.
  if (mode !== 'report' && mode !== 'merge')
    removeRunFiles(context.outputDirectory, context.settings.config.export);
  const ref = MEASURES_CHANGE.includes(mode) ? baseRef(context) : null;
  const againstBase =
    ref === null
      ? null
      : await (await import('./base/against-base.js')).openBase(ref, context, baseline?.steps ?? null);
  const performed = await PERFORM[mode]({ ...context, parts, times: baseline?.times ?? new Map() });
  const judged = (await againstBase?.(performed)) ?? performed;
  // The legs of a merge have placed their own findings.
  const hasPlaces = mode !== 'merge' && judged.findings.some(({ file }) => file !== null);
  const results = hasPlaces ? await (await import('./places.js')).withPlaces(judged, context) : judged;
  return baseline?.compare(results) ?? results;
}
