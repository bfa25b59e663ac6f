import { counted } from '../model/plain-text.js';
import type { RunRecord } from '../model/record/record.js';
import type { StepResult } from '../model/record/steps.js';
import type { TestResult } from '../model/record/tests.js';
import { about, allOf, blocked, red, type Judgement } from './judgement.js';

// Whether the matrix jobs and the plan, between them, account for every step and test once.

const GIVE_THE_PLAN = "Give merge the plan's results.json as well, with `upload: true` or in `reports`.";

type Run = RunRecord['run'];

/** For a plan that gave some steps to no matrix job. */
export function judgePlan(
  plan: Pick<RunRecord, 'matrix'> & { readonly unaffected: number },
  legs: readonly Run[],
): Judgement {
  const skipped = Math.max(0, ...legs.map(({ leg }) => leg?.unaffected ?? 0));
  const missing = (plan.matrix?.include ?? []).filter(
    ({ leg: value }) => !legs.some(({ leg }) => leg && value.startsWith(`${leg.id}.`)),
  );
  const category = 'BLOCKED';
  if (plan.unaffected < skipped) {
    const cause = `The plan left out ${counted(skipped, 'step')} as unaffected, but this job cannot tell which ones.`;
    return blocked({ cause, remedy: GIVE_THE_PLAN, category });
  }
  const remedy = `Check why its job left no record. If the plan left it out: ${GIVE_THE_PLAN}`;
  return allOf(
    missing.map(({ name }) => blocked({ cause: `The matrix job ${name} is missing.`, remedy, category })),
  );
}

/** Shards that disagree on the split run some tests twice, and so others never. Playwright makes its own split. */
export function judgeSplit(steps: readonly StepResult[], tests: Iterable<TestResult>): Judgement {
  const shards = new Map(
    steps.flatMap((step) =>
      step.shard && step.framework !== 'playwright' ? [[step.id as string | null, step]] : [],
    ),
  );
  const places = new Map<string, number | undefined>();
  const twice = new Map<string, Judgement>();
  for (const { step: id, file, test_name: name, status, outside_test: isOutside } of shards.size > 0
    ? tests
    : []) {
    const step = shards.get(id);
    if (!step || !file || isOutside || status === 'SKIP') continue;
    const planned = step.planned_id ?? step.id;
    const key = `${planned}\n${file}\n${name}`;
    const [first, now] = [places.get(key), step.shard?.index];
    if (first === undefined) places.set(key, now);
    if (first === undefined || first === now || twice.has(planned)) continue;
    const text = `Shards ${first} and ${now} both ran "${name}" of ${file}, so other tests may not have run. Give every matrix job the same checkout and inputs.`;
    twice.set(planned, about(planned, red('shards-overlap', text)));
  }
  return allOf([...twice.values()]);
}
