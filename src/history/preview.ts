import { canRun } from '../ledger/planned-ledger.js';
import type { Plan, Planned, Step } from '../model/plan.js';
import type { RunContext } from '../step/context.js';
import { Redactor } from '../system/redaction.js';
import { openBaseline } from './baseline.js';
import { openEarlierRuns } from './earlier-runs.js';
import { Selection } from './selection.js';

/** For `detect`: the plan without its unaffected steps, and why each of the others would run. */
export async function preview(
  planned: Planned,
  place: Pick<RunContext, 'host' | 'settings' | 'tree'>,
): Promise<Plan> {
  const { host, settings } = place;
  const { baseline } = settings.inputs;
  const past = await openEarlierRuns(place, baseline === null ? null : openBaseline(baseline, place).record);
  const context = {
    ...place,
    root: settings.workspace.root,
    redactor: Redactor.fromEnvironment(host.env, [], []),
  };
  const selection = await Selection.forPlan(planned, () => Promise.resolve(past), context);
  const reasons = await selection.explain(past);
  const { plan } = selection.withoutUnaffected(planned);
  const testFilesOf = (step: Step): string[] =>
    planned.detection.testFiles.flatMap(({ project, files }) =>
      files.filter((file) => canRun(step, file, project)),
    );
  const explained = (step: Step): Step => ({
    ...step,
    whyItRuns: reasons.get(step.id),
    whyFilesRun: selection.tests?.explain(step.id, testFilesOf(step)),
  });
  return { ...plan, steps: plan.steps.map(explained) };
}
