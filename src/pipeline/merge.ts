import { blocked } from '../gate/judgement.js';
import { chooseLegs, type LegRecord } from '../gate/legs.js';
import { judgeMerged, leftOutOfAll, unknownTiers } from '../gate/merge.js';
import { judgeShards } from '../gate/pooled.js';
import type { RunRecord } from '../model/record/record.js';
import { fold, judgePooled, poolCoverage } from '../record/fold.js';
import { legPart } from '../record/leg-part.js';
import type { Results } from '../record/part.js';
import { readStoredRecord } from '../record/stored-record.js';
import { shownPath } from '../system/native-path.js';
import { withChangedLines } from './base/changed-lines.js';
import type { ModeContext } from './context.js';
import { givenFiles } from './report.js';
import { withUnrunOfLegs } from './unrun.js';

type Head = LegRecord & Pick<RunRecord, 'reasons' | 'tiers' | 'unrun_files'> & { readonly path: string };

/** Only the heads are kept, so that memory holds one leg's tests at a time. */
async function readHeads(context: ModeContext): Promise<Head[]> {
  const { root, parts } = context;
  return (await givenFiles(context)).flatMap((path) => {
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
    const { run, reasons, tiers, unrun_files } = record;
    // A glob over all artifacts may catch the plan's own record, which holds no results.
    return run.mode === 'plan' && record.verdict === 'green'
      ? []
      : [{ path, file, run, reasons, tiers, unrun_files }];
  });
}

/** `mode: merge`: one verdict for the legs of a plan, or of the user's own matrix. */
export async function performMerge(context: ModeContext): Promise<Results> {
  const { host, settings, parts } = context;
  const { inputs } = settings;
  const { legs, judgement } = chooseLegs(await readHeads(context), {
    runId: host.job?.runId,
    commit: host.commit?.sha,
  });
  parts.push(judgement);
  const isWhole = parts.every(({ reasons }) => !reasons?.length);
  for (const leg of legs) {
    const { record, error } = readStoredRecord(leg.path);
    if (!record) throw new Error(`${leg.file} changed while it was read: it ${error}`);
    parts.push(legPart(record, leg, legs));
  }
  const folded = fold(parts);
  const leftOut = leftOutOfAll(folded);
  const target = inputs.coverageTarget;
  const merged = fold([
    {
      ...folded,
      left_out: leftOut,
      coverage: folded.coverage && target ? poolCoverage([folded.coverage], target) : folded.coverage,
    },
    { risks: leftOut.flatMap(({ reasons }) => reasons.map((text) => ({ code: 'left-out', text }))) },
  ]);
  if (!isWhole) return fold([merged, { tiers: unknownTiers(legs) }]);
  const results = withUnrunOfLegs(judgePooled(merged, judgeShards), legs, context);
  return withChangedLines(fold([results, judgeMerged(results, { legs, inputs })]), context);
}
