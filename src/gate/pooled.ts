import { groupsOf } from '../model/collections.js';
import { sumCounts } from '../model/counts.js';
import type { Coverage } from '../model/record/coverage.js';
import type { FindingDraft } from '../model/record/findings.js';
import type { StepResult } from '../model/record/steps.js';
import { sentenceOf } from '../model/remarks.js';
import { judgeCoverage } from './coverage.js';
import { PASS, about, allOf, type Judgement } from './judgement.js';
import { stepFinding } from './step.js';
import { judgeExecuted } from './tests.js';

// The rules for steps that each hold a share of one figure. They apply once all shares are in.

interface Pooled {
  readonly steps: readonly StepResult[];
  readonly coverage: Coverage | null;
}

export interface PooledJudgement extends Judgement {
  /** All steps, with those of a red group failed. */
  readonly replace: { readonly steps: StepResult[] };
  readonly findings: FindingDraft[];
}

type Group = readonly [StepResult, ...StepResult[]];

function judgeProject([{ project, coverage_target: target }]: Group, coverage: Coverage | null): Judgement {
  return judgeCoverage(coverage?.projects.find(({ directory }) => directory === project) ?? null, target);
}

/** A group with a red step is not judged: its figure lacks that step's share. */
function judgeGroups(
  groups: readonly Group[],
  { steps }: Pooled,
  judge: (group: Group) => Judgement,
): PooledJudgement {
  const judged = groups
    .filter((group) => group.every(({ reasons }) => reasons.length === 0))
    .map((group) => ({ group, judgement: judge(group) }));
  const failed = new Map<StepResult, StepResult>();
  const findings: FindingDraft[] = [];
  for (const { group, judgement } of judged.filter(({ judgement }) => judgement.reasons.length > 0)) {
    const failure = { status: 'failed' as const, reasons: judgement.reasons.map(sentenceOf) };
    for (const step of group) failed.set(step, { ...step, ...failure });
    findings.push(stepFinding({ ...group[0], ...failure }));
  }
  return {
    ...allOf(judged.map(({ group: [first], judgement }) => about(first.planned_id ?? first.id, judgement))),
    replace: { steps: steps.map((step) => failed.get(step) ?? step) },
    findings,
  };
}

/** The coverage target of each project that several steps measure. */
export function judgeProjects(pooled: Pooled): PooledJudgement {
  const measuring = pooled.steps.filter(({ tier, shard }) => tier === 'coverage' && !shard);
  const groups = groupsOf(measuring, ({ project }) => project).filter((group) => group.length > 1);
  return judgeGroups(groups, pooled, (group) => judgeProject(group, pooled.coverage));
}

/** Whether any shard of a step ran a test, and whether their coverage reaches its target. */
export function judgeShards(pooled: Pooled): PooledJudgement {
  const groups = groupsOf(
    pooled.steps.filter(({ shard }) => shard),
    (step) => step.planned_id,
  );
  return judgeGroups(groups, pooled, (shards) => {
    const counts = sumCounts(shards.map((shard) => shard.counts));
    return allOf([
      counts && !shards[0].allow_empty ? judgeExecuted(counts) : PASS,
      shards[0].tier === 'coverage' ? judgeProject(shards, pooled.coverage) : PASS,
    ]);
  });
}
