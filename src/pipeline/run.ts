import { risk } from '../gate/judgement.js';
import { readFailures, rerunPart } from '../history/last-failures.js';
import { plannedLedger } from '../ledger/planned-ledger.js';
import type { FailedStep } from '../model/cli-request.js';
import { withLegSelection } from '../plan/leg-share.js';
import { parseLegValue } from '../plan/leg-value.js';
import { selectionOf } from '../record/record.js';
import { commitPart, type ModeContext, type ModeRun } from './context.js';
import { runPlan } from './run-plan.js';

const ONE_LEG = risk(
  'one-leg',
  'This is one matrix job of a plan. The job with mode merge gives the verdict of the whole run.',
);

/** `mode: run`: the whole plan, one matrix job's share of it, or what the command line asks for. */
export async function* performRun(context: ModeContext): ModeRun {
  const { host, tree } = context;
  let { settings } = context;
  const leg = settings.inputs.leg === null ? undefined : parseLegValue(settings.inputs.leg);
  let lastFailures: FailedStep[] | undefined;
  yield commitPart(context);
  if (leg) {
    const { id, plan, index, total, unaffected } = leg;
    settings = { ...settings, inputs: withLegSelection(settings.inputs, leg) };
    yield {
      ...ONE_LEG,
      run: { leg: { id, plan, index, total, unaffected }, selection: selectionOf(settings.inputs) },
    };
  } else if (host.request) {
    const { failed, args } = host.request;
    const before = await readFailures(context);
    if (failed) yield rerunPart(before, settings);
    settings = { ...settings, request: { args, failedSteps: failed ? before : null } };
    lastFailures = before ?? [];
  }
  const planned = yield* runPlan({ settings, leg }, context);
  const selectedTiers = planned.plan.steps.map(({ tier }) => tier);
  return { lastFailures, selectedTiers, ledgerOf: (results) => plannedLedger(planned, results, tree) };
}
