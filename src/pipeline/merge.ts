import { judgeCoverage } from '../gate/coverage.js';
import { about, blocked } from '../gate/judgement.js';
import { chooseParts } from '../gate/legs.js';
import { judgeWholeRun, tierResults } from '../gate/run.js';
import { judgeShards } from '../gate/shards.js';
import type { RunRecord } from '../model/record/record.js';
import type { StepResult } from '../model/record/steps.js';
import { TIERS, type Tier } from '../model/tiers.js';
import { shownPath } from '../system/native-path.js';
import { applyChangedLines } from './base/changed-lines.js';
import type { RunContext } from './context.js';
import { addPart, type ReadPart } from './matrix/merged-parts.js';
import { readStoredRecord } from './record/stored-record.js';
import { givenFiles } from './report.js';

type Head = ReadPart & Pick<RunRecord, 'tiers' | 'left_out'> & { readonly stepIds: readonly string[] };

/** Only the heads are kept, so that memory holds one leg's tests at a time. */
async function readHeads(context: RunContext): Promise<Head[]> {
  const { settings, results } = context;
  return (await givenFiles(context)).flatMap((path) => {
    const file = shownPath(settings.workspace.root, path);
    const { record, error: unreadable } = readStoredRecord(path);
    const isMergeable = record && ['run', 'report', 'plan'].includes(record.run.mode);
    const error = isMergeable
      ? null
      : (unreadable ?? `is the record of mode ${record?.run.mode}, not of a leg`);
    results.reports.push({ file, format: isMergeable ? 'tiergate' : null, error });
    if (!isMergeable) {
      results.accept(
        blocked({
          cause: `${file} ${error}.`,
          remedy: "Name only the legs' results.json.",
          category: 'VALIDATION_ERROR',
        }),
      );
      return [];
    }
    const { run, reasons, tiers, left_out } = record;
    // A glob over all artifacts may catch the plan's own record, which holds no results.
    if (run.mode === 'plan' && record.verdict === 'green') return [];
    return [{ path, file, run, reasons, tiers, left_out, stepIds: record.steps.map(({ id }) => id) }];
  });
}

function judgeShardedSteps({ results }: RunContext): void {
  const groups = new Map<string, StepResult[]>();
  for (const step of results.steps.filter(({ shard }) => shard)) {
    const id = step.id.replace(/ (\d+\/\d+|\[.*\])$/, '');
    groups.set(id, [...(groups.get(id) ?? []), step]);
  }
  for (const [id, shards] of groups) {
    const judgement = judgeShards(shards, results.coverageTally.figureOf(shards[0]?.project ?? '.'));
    results.accept(about(id, judgement));
    if (judgement.reasons.length > 0)
      for (const shard of shards) Object.assign(shard, { status: 'failed', reasons: judgement.reasons });
  }
}

function recordLeftOut(parts: readonly Head[], { results }: RunContext): void {
  const ran = new Set(parts.flatMap(({ stepIds }) => stepIds));
  const neverRan = new Map(
    parts
      .flatMap((part) => part.left_out)
      .filter(({ id }) => !ran.has(id))
      .map((step) => [step.id, step]),
  );
  results.leftOut.push(...neverRan.values());
  results.risks.push(...results.leftOut.flatMap(({ reasons }) => reasons));
}

/** Null if some part asked for whatever is configured. */
function tiersAskedBy(parts: readonly Head[]): Tier[] | null {
  const asked = parts.map(({ run }) => run.selection.tiers);
  return asked.includes(null) ? null : TIERS.filter((tier) => asked.some((tiers) => tiers?.includes(tier)));
}

/** `mode: merge`: one verdict for the legs of a plan, or of the user's own matrix. */
export async function performMerge(context: RunContext): Promise<void> {
  const { host, settings, results } = context;
  const { inputs } = settings;
  const heads = await readHeads(context);
  const { parts, judgement } = chooseParts(heads, { runId: host.job?.runId, commit: host.commit?.sha });
  results.accept(judgement);
  const isWhole = results.reasons.length === 0;
  for (const part of parts) {
    const { record, error } = readStoredRecord(part.path);
    if (!record) throw new Error(`${part.file} changed while it was read: it ${error}`);
    addPart(record, { part, all: parts }, results);
  }
  if (isWhole) judgeShardedSteps(context);
  recordLeftOut(parts, context);

  const target = inputs.coverageTarget || null;
  const coverageSteps = results.steps.filter(({ tier }) => tier === 'coverage');
  results.coverage = results.coverageTally.summarise(
    (project) => target ?? coverageSteps.find((step) => step.project === project)?.coverage_target ?? null,
  );
  const ownTarget = target !== null && isWhole ? judgeCoverage(results.coverage, target) : null;
  if (ownTarget) results.accept(about('coverage', ownTarget));

  const states = parts.flatMap(({ tiers }) => tiers.map(({ name, status }) => ({ tier: name, status })));
  const underTarget = ownTarget?.reasons.length ? [{ tier: 'coverage', status: 'failed' } as const] : [];
  // With a leg missing, a tier that no other leg ran is unknown, not unconfigured.
  const known = isWhole
    ? states
    : states.map((state) =>
        state.status === 'not-selected' ? { ...state, status: 'blocked' as const } : state,
      );
  results.tiers = tierResults(
    [...known, ...results.steps, ...underTarget],
    parts.length > 0 ? 'unavailable' : 'blocked',
  );
  const selected = states
    .filter(({ status }) => status !== 'not-selected' && status !== 'unavailable')
    .map(({ tier }) => tier);
  if (isWhole)
    results.accept(
      judgeWholeRun({
        tiers: results.tiers,
        selected,
        asked: inputs.tiers ?? (parts.length > 0 ? tiersAskedBy(parts) : null),
      }),
    );
  if (isWhole) applyChangedLines(results);
}
