import { judgePlan } from '../gate/legs-complete.js';
import { chooseLegs } from '../gate/legs.js';
import { awaitedJobs, judgeNeeds, judgeSkips, judgeUploads } from '../gate/needs.js';
import { History } from '../history/history.js';
import { mergedLedger } from '../ledger/ledger.js';
import type { JobOutline, StoredRecord } from '../model/record/record.js';
import { unaffectedSteps } from '../model/test-files.js';
import { legPart } from '../record/leg-part.js';
import type { Part } from '../record/part.js';
import { assembleRecord } from '../record/record.js';
import { conclude } from './conclude.js';
import { collect, type ModeContext, type ModeRun } from './context.js';
import { findRecords, headOf, type Head } from './merge-records.js';

const isPlan = ({ run }: Head): boolean => run.mode === 'plan';
const isRed = ({ reasons }: Part): boolean => Boolean(reasons?.length);

/** The plan's record, made again from the checkout and the history, for a merge that was not given it. */
async function replan(heads: readonly Head[], context: ModeContext): Promise<StoredRecord> {
  const { host, redactor, history, settings: own } = context;
  const { tiers, skip } = heads[0]?.run.selection ?? own.inputs;
  const settings = {
    ...own,
    inputs: { ...own.inputs, mode: 'plan' as const, tiers, skip, reports: [] },
    config: { ...own.config, affected: true },
  };
  const planning = { ...context, settings, history: new History({ ...context, settings }, null, history) };
  const { performPlan } = await import('./plan.js');
  const parts: Part[] = [];
  const facts = await collect(performPlan(planning), parts);
  const results = await conclude(parts, { ...planning, ...facts });
  return { ...assembleRecord(results, { host, settings, redactor, startedAt: new Date() }), deviations: [] };
}

/** The records of the jobs. Where the plan's is needed and not given, it is made again. */
async function sharesOf(context: ModeContext): Promise<{ heads: Head[]; parts: Part[] }> {
  const { settings, host } = context;
  const { heads, parts, unmatched } = await findRecords(context);
  const mayHaveNoLeg = parts.length === 0 && settings.config.affected && !host.runsEverything;
  if (!heads.some(isPlan) && (mayHaveNoLeg || heads.some(({ run }) => run.leg?.unaffected))) {
    const record = await replan(heads, context);
    // Without a checkout it is red for reasons that are beside the point.
    if (unaffectedSteps(record).length > 0) heads.push(headOf(record, 'the plan', () => record));
  }
  const needsNoLeg = heads.some(
    (head) => isPlan(head) && head.unaffected > 0 && head.matrix?.include.length === 0,
  );
  return { heads, parts: [...(needsNoLeg ? [] : unmatched), ...parts] };
}

/** A merge needs no checkout, because an uploaded record holds the outline of its workflow. */
async function workflowOf(heads: readonly Head[], { host, settings }: ModeContext): Promise<JobOutline[]> {
  if (settings.inputs.reports.length > 0) return [];
  const uploaded = heads.find(({ run }) => run.job?.workflow)?.run.job?.workflow;
  return host.job?.workflow ?? uploaded ?? (await host.workflowRun?.fetchWorkflow()) ?? [];
}

function unrelatedNote(job: string): Part {
  const text = `The record of the job \`${job}\` does not count, because this job does not need that one.`;
  return { notes: [{ code: 'job-not-needed', text }] };
}

/** `mode: merge`: one verdict for the jobs of a workflow run, such as the matrix jobs of a plan. */
export async function* performMerge(context: ModeContext): ModeRun {
  const { host, settings } = context;
  const { heads, parts } = await sharesOf(context);
  const workflow = await workflowOf(heads, context);
  const awaited = awaitedJobs(workflow, host.job?.job ?? '', settings.inputs.needs);
  const jobOf = ({ run }: Head): string => run.job?.job ?? '';
  const isUnrelated = (head: Head): boolean => awaited.unrelated.includes(jobOf(head));
  const { legs: records, judgement } = chooseLegs(
    heads.filter((head) => !isUnrelated(head)),
    { runId: host.job?.runId, commit: host.commit?.sha },
  );
  // A record that could not be read may be the one that seems to be missing.
  const { isIncomplete: lacksRecord, ...uploads } = judgeUploads(
    parts.some(isRed) ? { ...awaited, uploading: [] } : awaited,
    heads,
    settings.inputs,
  );
  const plan = records.find(isPlan) ?? { matrix: null, unaffected: 0 };
  const runs = records.map(({ run }) => run);
  parts.push(uploads, isRed(judgement) ? judgement : judgePlan(plan, runs));
  yield judgeNeeds(records, settings.inputs);
  yield judgeSkips(workflow, settings.inputs);
  yield* parts;
  yield* heads.filter(isUnrelated).map(jobOf).map(unrelatedNote);
  // A plan has a share of its own only if it answers for some steps.
  const legs = records.filter((head) => !isPlan(head) || head.unaffected > 0 || head.reasons.length > 0);
  for (const leg of legs) yield legPart(leg.load(), leg, legs);
  const isIncomplete = lacksRecord || parts.some(isRed);
  return { jobs: legs, isIncomplete, ledgerOf: (results) => mergedLedger(results, legs) };
}
