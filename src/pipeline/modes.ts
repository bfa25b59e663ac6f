import { History } from '../history/history.js';
import type { Mode } from '../model/settings.js';
import { removeRunFiles } from '../record/run-files.js';
import { baseRef, type RunContext } from '../step/context.js';
import type { FinishedRun } from './conclude.js';
import type { ModeContext, ModeRun } from './context.js';

// Each is loaded on demand, so that reading a report does not pay for detection or for git.
const MODE_RUNS: Readonly<Record<Mode, () => Promise<(context: ModeContext) => ModeRun>>> = {
  run: async () => (await import('./run.js')).performRun,
  report: async () => (await import('./report.js')).performReport,
  plan: async () => (await import('./plan.js')).performPlan,
  merge: async () => (await import('./merge.js')).performMerge,
  observe: async () => (await import('./observe.js')).performObserve,
  audit: async () => (await import('./audit.js')).performAudit,
};

/** A merge has the change from its matrix jobs, and an audit judges no change. */
const MEASURES_CHANGE: readonly Mode[] = ['run', 'report', 'plan', 'observe'];

/** Opens the baseline, the base and the history, and then does the mode's own work. */
export async function* performMode(run: RunContext): ModeRun<FinishedRun> {
  const { mode, baseline: path } = run.settings.inputs;
  const given = path === null ? undefined : (await import('../history/baseline.js')).openBaseline(path, run);
  // After the baseline is read, which may be that record. Given files may be too.
  if (mode !== 'report' && mode !== 'merge') removeRunFiles(run.outputDirectory, run.settings.config.export);
  const ref = MEASURES_CHANGE.includes(mode) ? baseRef(run) : null;
  const base = ref === null ? undefined : await (await import('../base/base.js')).openBase(ref, run);
  yield* [base?.part ?? {}, given?.part ?? {}];

  const withChange = { ...run, change: base?.change };
  const context = { ...withChange, history: new History(withChange, given?.record ?? null) };
  const facts = yield* (await MODE_RUNS[mode]())(context);
  return { ...context, ...facts, guard: base?.guard, givenBaseline: given?.baseline };
}
