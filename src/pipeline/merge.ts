import { blocked } from '../gate/judgement.js';
import { judgePlan } from '../gate/legs-complete.js';
import { chooseLegs, type LegRecord } from '../gate/legs.js';
import { History } from '../history/history.js';
import { mergedLedger } from '../ledger/ledger.js';
import type { RunRecord, StoredRecord } from '../model/record/record.js';
import type { Remark } from '../model/record/remarks.js';
import { unaffectedSteps } from '../model/test-files.js';
import { legPart } from '../record/leg-part.js';
import type { Part } from '../record/part.js';
import { assembleRecord } from '../record/record.js';
import { readStoredRecord } from '../record/stored-record.js';
import { shownPath } from '../system/native-path.js';
import { conclude } from './conclude.js';
import { collect, type ModeContext, type ModeRun } from './context.js';
import { givenFiles } from './report.js';

interface Head extends LegRecord, Pick<RunRecord, 'tiers' | 'unrun_files' | 'matrix'> {
  readonly reasons: Remark[];
  /** For a plan: how many steps it gave to no leg. */
  readonly unaffected: number;
  readonly load: () => StoredRecord;
}

function headOf(record: StoredRecord, file: string, load: Head['load']): Head {
  const { run, tiers, unrun_files, matrix } = record;
  const { reasons } = record.remarks;
  return { file, run, reasons, tiers, unrun_files, matrix, unaffected: unaffectedSteps(record).length, load };
}

function reread(path: string, file: string): StoredRecord {
  const { record, error } = readStoredRecord(path);
  if (!record) throw new Error(`${file} changed while it was read: it ${error}`);
  return record;
}

/** Only the head is kept, so that memory holds one job's tests at a time. */
function readHead(path: string, root: string): { head?: Head; part: Part } {
  const file = shownPath(root, path);
  const { record, error: unreadable } = readStoredRecord(path);
  if (record && ['run', 'report', 'plan'].includes(record.run.mode)) {
    const head = headOf(record, file, () => reread(path, file));
    return { head, part: { reports: [{ file, format: 'tiergate', error: null }] } };
  }
  const error = unreadable ?? `is the record of mode ${record?.run.mode}, not of a leg`;
  const refusal = blocked({
    cause: `${file} ${error}.`,
    remedy: "Name only the legs' results.json.",
    category: 'VALIDATION_ERROR',
  });
  return { part: { ...refusal, reports: [{ file, format: null, error }] } };
}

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

/** The legs, and the plan if it answers for some steps. Where it is needed and not given, it is made again. */
async function sharesOf(context: ModeContext): Promise<{ heads: Head[]; parts: Part[] }> {
  const { settings, host, root } = context;
  const { paths, unmatched } = await givenFiles(settings);
  const read = paths.map((path) => readHead(path, root));
  const heads = read.flatMap(({ head }) => head ?? []);
  const isPlan = ({ run }: Head): boolean => run.mode === 'plan';
  const mayHaveNoLeg = paths.length === 0 && settings.config.affected && !host.runsEverything;
  if (!heads.some(isPlan) && (mayHaveNoLeg || heads.some(({ run }) => run.leg?.unaffected))) {
    const record = await replan(heads, context);
    // Without a checkout it is red for reasons that are beside the point.
    if (unaffectedSteps(record).length > 0) heads.push(headOf(record, 'the plan', () => record));
  }
  const needsNoLeg = heads.some(
    (head) => isPlan(head) && head.unaffected > 0 && head.matrix?.include.length === 0,
  );
  return {
    heads: heads.filter((head) => !isPlan(head) || head.unaffected > 0 || head.reasons.length > 0),
    parts: [...(needsNoLeg ? [] : unmatched), ...read.map(({ part }) => part)],
  };
}

/** `mode: merge`: one verdict for the legs of a plan, or of the user's own matrix. */
export async function* performMerge(context: ModeContext): ModeRun {
  const { host } = context;
  const { heads, parts } = await sharesOf(context);
  const { legs, judgement } = chooseLegs(heads, { runId: host.job?.runId, commit: host.commit?.sha });
  const runs = legs.map(({ run }) => run);
  const plan = legs.find(({ run }) => run.mode === 'plan') ?? { matrix: null, unaffected: 0 };
  parts.push(judgement.reasons.length > 0 ? judgement : judgePlan(plan, runs));
  yield* parts;
  for (const leg of legs) yield legPart(leg.load(), leg, legs);
  const isIncomplete = parts.some(({ reasons }) => reasons?.length);
  return { jobs: legs, isIncomplete, ledgerOf: (results) => mergedLedger(results, legs) };
}
