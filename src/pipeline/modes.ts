import type { Mode } from '../model/settings.js';
import { fold } from '../record/fold.js';
import type { Part, Results } from '../record/part.js';
import { removeRunFiles } from '../record/run-files.js';
import type { RunContext } from '../step/context.js';
import { withCiAccount } from './ci.js';
import { baseRef, type ModeContext } from './context.js';
import { Memory } from './history/memory.js';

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

export async function performMode(run: RunContext, parts: Part[]): Promise<Results> {
  const { settings, host } = run;
  const { mode, baseline: path } = settings.inputs;
  const given = path === null ? null : (await import('./base/baseline.js')).openBaseline(path, run);
  // After the baseline is read, which may be that record. Given files may be too.
  if (mode !== 'report' && mode !== 'merge') removeRunFiles(run.outputDirectory, settings.config.export);
  const ref = MEASURES_CHANGE.includes(mode) ? baseRef(run) : null;
  const base = ref === null ? null : await (await import('./base/against-base.js')).openBase(ref, run);
  const change = base?.change;
  const memory = new Memory({ ...run, change }, given?.record ?? null);
  const context = { ...run, change, parts, memory };
  const performed = await PERFORM[mode](context);
  const commit = change?.mergeBase ?? performed.change?.base ?? host.change?.baseSha;
  const remembered =
    !given && memory.isOn && commit ? (await memory.past()).baselineAt(commit, settings) : null;
  const baseline = mode === 'plan' ? null : (given?.baseline ?? remembered);
  const proved = performed.proof
    ? await (await import('./proof/verdict.js')).withProofJudged(performed, run)
    : performed;
  const judged = (await base?.judge(proved, baseline?.steps ?? null)) ?? proved;
  // The legs of a merge have placed their own findings.
  const hasPlaces = mode !== 'merge' && judged.findings.some(({ file }) => file !== null);
  const placed = hasPlaces ? await (await import('./places.js')).withPlaces(judged, run) : judged;
  const compared = baseline
    ? (await import('./base/baseline.js')).compare(placed, baseline)
    : fold([placed, given?.part ?? {}]);
  return memory.isOn ? (await import('./history/remember.js')).remember(compared, context) : compared;
}
