import { groupBy, sumOf } from '../model/collections.js';
import type { PastRun, PastStep } from '../model/history.js';
import type { TestResult } from '../model/record/tests.js';
import type { TestHistory, Trends } from '../model/record/trends.js';

const MOST_FLAKY = 10;
const RECENT_RUNS = 10;
const SLOWEST = { most: 5, leastMs: 100 };
/** A step is much slower at twice its usual time, if that is worth noticing and the usual time is known. */
const SLOWER = { factor: 2, leastMs: 2000, leastRuns: 3 };

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

function timesOf(runs: readonly PastRun[]): Map<string, number[]> {
  const timed = runs.flatMap(({ steps }) => steps).filter(({ outcome }) => outcome === 'passed');
  return new Map(
    [...groupBy(timed, ({ id }) => id)].map(([id, steps]) => [
      id,
      steps.flatMap(({ duration_ms: ms }) => ms ?? []),
    ]),
  );
}

/** How long each step usually takes, by id. */
export function usualTimes(runs: readonly PastRun[]): Map<string, number> {
  return new Map([...timesOf(runs)].map(([id, times]) => [id, median(times.slice(0, RECENT_RUNS))]));
}

export function slowerSteps(steps: readonly PastStep[], runs: readonly PastRun[]): Trends['slower'] {
  const [times, usual] = [timesOf(runs), usualTimes(runs)];
  return steps.flatMap(({ id, duration_ms: now }) => {
    const then = usual.get(id) ?? 0;
    const isKnown = (times.get(id)?.length ?? 0) >= SLOWER.leastRuns;
    return now !== null && isKnown && now >= then * SLOWER.factor && now - then >= SLOWER.leastMs
      ? { step: id, duration_ms: now, usual_ms: then }
      : [];
  });
}

/** The sum of each step's slowest recent time less its fastest. A smaller change says nothing. */
export function timeSpread(steps: readonly PastStep[], runs: readonly PastRun[]): number | undefined {
  const times = timesOf(runs);
  const recent = steps
    .filter(({ duration_ms: ms }) => ms !== null)
    .map(({ id }) => times.get(id)?.slice(0, RECENT_RUNS) ?? []);
  if (recent.some((own) => own.length < SLOWER.leastRuns)) return undefined;
  return sumOf(recent, (own) => Math.max(...own) - Math.min(...own));
}

/** The record of each test that has failed in one of these runs, by `tc_id`. */
export function testHistories(runs: readonly PastRun[]): Map<string, TestHistory & { test_name: string }> {
  const indexed = runs.map(({ steps, tests }) => ({
    steps: new Map(steps.map((step) => [step.id as string | null, step])),
    tests: new Map(tests.map(({ tc_id: id, outcome }) => [id, outcome])),
  }));
  const failures = runs
    .flatMap(({ tests }) => tests)
    .filter(({ outcome }) => /^(failed|flaky)$/.test(outcome));
  return new Map(
    [...groupBy(failures, ({ tc_id: id }) => id)].map(([id, [{ step: stepId, test_name }]]) => {
      const seen = indexed.flatMap(({ steps, tests }) => {
        const step = steps.get(stepId);
        // In a step that failed, a test that is not listed may never have been reached.
        const outcome = tests.get(id) ?? (step?.outcome === 'passed' ? 'passed' : null);
        const hasRun = tests.has(id) ? outcome !== 'skipped' : step && step.outcome !== 'unaffected';
        return hasRun ? { outcome, fingerprint: step?.fingerprint ?? null } : [];
      });
      const passedOn = new Set(
        seen.flatMap(({ outcome, fingerprint }) =>
          outcome === 'passed' || outcome === 'flaky' ? (fingerprint ?? []) : [],
        ),
      );
      const failed = seen.filter(({ outcome }) => outcome === 'failed' || outcome === 'flaky');
      const flaky = failed.filter(
        ({ outcome, fingerprint }) => outcome === 'flaky' || passedOn.has(fingerprint ?? ''),
      );
      return [id, { test_name, runs: seen.length, failures: failed.length, flaky: flaky.length }];
    }),
  );
}

export function flakiestOf(histories: ReturnType<typeof testHistories>): Trends['flakiest'] {
  return [...histories]
    .map(([id, history]) => ({ tc_id: id, ...history }))
    .filter(({ flaky }) => flaky > 0)
    .sort((a, b) => b.flaky - a.flaky)
    .slice(0, MOST_FLAKY);
}

export function slowestOf(rows: Iterable<TestResult>): Trends['slowest'] {
  const slow: Trends['slowest'] = [];
  for (const { tc_id, test_name, duration_ms: ms } of rows)
    if (ms !== null && ms >= SLOWEST.leastMs) slow.push({ tc_id, test_name, duration_ms: ms });
  return slow.sort((a, b) => b.duration_ms - a.duration_ms).slice(0, SLOWEST.most);
}
