import { groupBy } from '../model/collections.js';
import { isFailure } from '../model/counts.js';
import type { PastBaseline } from '../model/history.js';
import { lazy } from '../model/memo.js';
import type { Comparison } from '../model/record/comparison.js';
import type { RunRecord } from '../model/record/record.js';
import type { TestResult } from '../model/record/tests.js';

const MOST_NAMES = 50;

class NamedCount {
  count = 0;
  readonly names: string[] = [];

  add(name: string): void {
    if (this.count++ < MOST_NAMES) this.names.push(name);
  }
}

type Earlier = Pick<TestResult, 'status' | 'test_name' | 'step'>;

interface Now {
  readonly coverage: RunRecord['coverage'];
  readonly steps: RunRecord['steps'];
  /** Steps that did not run here, or gave no names: their tests are not removed. */
  readonly unlistedSteps: ReadonlySet<string | null>;
}

/** Over the steps that ran the same command in both runs. Installs and waits say nothing of the change. */
function timeChange(now: RunRecord['steps'], then: PastBaseline['steps']): number | null {
  const keyOf = ({ id, command, shard }: PastBaseline['steps'][number]): string =>
    JSON.stringify([id, command, shard]);
  const earlier = new Map(then.map((step) => [keyOf(step), step.duration_ms]));
  const changes = now.flatMap((step) => {
    const before = earlier.get(keyOf(step)) ?? null;
    return before === null || step.duration_ms === null || step.narrowed ? [] : step.duration_ms - before;
  });
  return changes.length > 0 ? changes.reduce((sum, change) => sum + change) : null;
}

/** Compares this run's tests, as they arrive, with those of an earlier record. */
export class BaselineComparison {
  private readonly all: readonly Earlier[];
  private readonly unseen: Map<string, Earlier>;
  /** Those that another step has run now. */
  private readonly moved = new Set<Earlier>();
  private readonly percent: number | null;
  private readonly steps: PastBaseline['steps'];
  private readonly stepIds: ReadonlySet<string>;
  private readonly incomplete: ReadonlySet<string | null>;
  private readonly unlisted: ReadonlySet<string | null>;
  /** The tests by name, for a step that the baseline does not know. */
  private readonly byName = lazy(() => groupBy(this.all, ({ test_name: name }) => name));
  private readonly added = new NamedCount();
  private readonly newlySkipped = new NamedCount();
  private readonly failures = { new: 0, 'already-failing': 0 };

  constructor({ tests, coverage_percent: percent, steps, unheard, incomplete = [] }: PastBaseline) {
    this.unseen = new Map(tests.map(([id, status, test_name, step]) => [id, { status, test_name, step }]));
    this.all = [...this.unseen.values()];
    this.percent = percent;
    this.incomplete = new Set(incomplete);
    this.unlisted = new Set([...unheard, ...incomplete]);
    this.steps = steps;
    this.stepIds = new Set(steps.map(({ id }) => id));
  }

  /** An id holds its step's id, so the tests of a renamed or split step are found by their names. */
  private earlierOf({ tc_id: id, step, test_name: name }: TestResult): Earlier | undefined {
    const same = this.unseen.get(id);
    this.unseen.delete(id);
    if (same || step === null || this.stepIds.has(step)) return same;
    const namesake = this.byName()
      .get(name)
      ?.find((test) => !this.moved.has(test));
    if (namesake) this.moved.add(namesake);
    return namesake;
  }

  /** Marks a failure as new or already failing. */
  see(row: TestResult): TestResult {
    const earlier = this.earlierOf(row);
    // The baseline does not list all tests of this step, so nothing is known of this one.
    const isUnknown = !earlier && this.unlisted.has(row.step);
    if (!earlier && !row.outside_test && !isUnknown) this.added.add(row.test_name);
    if (earlier && earlier.status !== 'SKIP' && row.status === 'SKIP') this.newlySkipped.add(row.test_name);
    // An unaffected step had passed, so its failure is new all the same.
    if (!isFailure(row) || (isUnknown && this.incomplete.has(row.step))) return row;
    const baseline = earlier && isFailure(earlier) ? 'already-failing' : 'new';
    this.failures[baseline]++;
    return { ...row, baseline };
  }

  summarise({ coverage, steps, unlistedSteps }: Now): Comparison {
    const removed = new NamedCount();
    for (const test of this.unseen.values())
      if (!unlistedSteps.has(test.step) && !this.moved.has(test)) removed.add(test.test_name);
    const difference = (now: number | null | undefined, then: number | null | undefined): number | null =>
      typeof now === 'number' && typeof then === 'number' ? now - then : null;
    return {
      new_failures: this.failures.new,
      already_failing: this.failures['already-failing'],
      added: { ...this.added },
      removed: { ...removed },
      newly_skipped: { ...this.newlySkipped },
      coverage_change: difference(coverage?.percent, this.percent),
      duration_change_ms: timeChange(steps, this.steps),
    };
  }
}
