import { blocked } from '../gate/judgement.js';
import { chooseLegs, type LegRecord } from '../gate/legs.js';
import { judgeMerged, leftOutOfAll, unknownTiers } from '../gate/merge.js';
import { judgeShards } from '../gate/pooled.js';
import { judgePlan, judgeSplit } from '../gate/spread.js';
import type { RunRecord, StoredRecord } from '../model/record/record.js';
import { unaffectedSteps } from '../model/test-files.js';
import { fold, judgePooled, poolCoverage } from '../record/fold.js';
import { legPart } from '../record/leg-part.js';
import type { Part, Results } from '../record/part.js';
import { readStoredRecord } from '../record/stored-record.js';
import { shownPath } from '../system/native-path.js';
import { withChangedLines } from './base/changed-lines.js';
import type { ModeContext } from './context.js';
import { givenFiles } from './report.js';
import { withUnrunOfLegs } from './unrun.js';

interface Head extends LegRecord, Pick<RunRecord, 'reasons' | 'tiers' | 'unrun_files' | 'matrix'> {
  /** For a plan: how many steps it gave to no leg. */
  readonly unaffected: number;
  readonly load: () => StoredRecord;
}

function headOf(record: StoredRecord, file: string, load: Head['load']): Head {
  const { run, reasons, tiers, unrun_files, matrix } = record;
  return { file, run, reasons, tiers, unrun_files, matrix, unaffected: unaffectedSteps(record).length, load };
}

function reread(path: string, file: string): StoredRecord {
  const { record, error } = readStoredRecord(path);
  if (!record) throw new Error(`${file} changed while it was read: it ${error}`);
  return record;
}

/** Only the heads are kept, so that memory holds one leg's tests at a time. */
function readHeads(paths: readonly string[], { root, parts }: ModeContext): Head[] {
  return paths.flatMap((path) => {
    const file = shownPath(root, path);
    const { record, error: unreadable } = readStoredRecord(path);
    if (!record || !['run', 'report', 'plan'].includes(record.run.mode)) {
      const error = unreadable ?? `is the record of mode ${record?.run.mode}, not of a leg`;
      const remedy = "Name only the legs' results.json.";
      parts.push({
        ...blocked({ cause: `${file} ${error}.`, remedy, category: 'VALIDATION_ERROR' }),
        reports: [{ file, format: null, error }],
      });
      return [];
    }
    parts.push({ reports: [{ file, format: 'tiergate', error: null }] });
    return headOf(record, file, () => reread(path, file));
  });
}

/** The legs, and the plan if it answers for some steps. Where it is needed and not given, it is made again. */
async function sharesOf(context: ModeContext): Promise<Head[]> {
  const { settings, host, parts } = context;
  const unmatched: Part[] = [];
  const paths = await givenFiles({ settings, parts: unmatched });
  const heads = readHeads(paths, context);
  const isPlan = ({ run }: Head): boolean => run.mode === 'plan';
  const mayHaveNoLeg = paths.length === 0 && settings.config.affected && !host.runsEverything;
  if (!heads.some(isPlan) && (mayHaveNoLeg || heads.some(({ run }) => run.leg?.unaffected))) {
    const record = await (await import('./history/replan.js')).replan(heads, context);
    // Without a checkout it is red for reasons that are beside the point.
    if (unaffectedSteps(record).length > 0) heads.push(headOf(record, 'the plan', () => record));
  }
  if (!heads.some((head) => isPlan(head) && head.unaffected > 0 && head.matrix?.include.length === 0))
    parts.unshift(...unmatched);
  return heads.filter((head) => !isPlan(head) || head.unaffected > 0 || head.reasons.length > 0);
}

/** `mode: merge`: one verdict for the legs of a plan, or of the user's own matrix. */
export async function performMerge(context: ModeContext): Promise<Results> {
  const { host, settings, parts } = context;
  const { inputs } = settings;
  const { legs, judgement } = chooseLegs(await sharesOf(context), {
    runId: host.job?.runId,
    commit: host.commit?.sha,
  });
  const plan = legs.find(({ run }) => run.mode === 'plan') ?? { matrix: null, unaffected: 0 };
  parts.push(
    judgement.reasons.length > 0
      ? judgement
      : judgePlan(
          plan,
          legs.map(({ run }) => run),
        ),
  );
  const isWhole = parts.every(({ reasons }) => !reasons?.length);
  for (const leg of legs) parts.push(legPart(leg.load(), leg, legs));
  const folded = fold(parts);
  const leftOut = leftOutOfAll(folded);
  const target = inputs.coverageTarget;
  const merged = fold([
    {
      ...folded,
      left_out: leftOut,
      coverage: folded.coverage && target ? poolCoverage([folded.coverage], target) : folded.coverage,
    },
    {
      risks: leftOut.flatMap(({ reasons, status }) =>
        status === 'unaffected' ? [] : reasons.map((text) => ({ code: 'left-out', text })),
      ),
    },
  ]);
  if (!isWhole) return fold([merged, { tiers: unknownTiers(legs) }]);
  const results = withUnrunOfLegs(judgePooled(merged, judgeShards), legs, context);
  return withChangedLines(
    fold([results, judgeSplit(results.steps, results.tests ?? []), judgeMerged(results, { legs, inputs })]),
    context,
  );
}
