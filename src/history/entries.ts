import { groupsOf, sumOf } from '../model/collections.js';
import { isFailure } from '../model/counts.js';
import type { Pass, PastBaseline, PastRun, PastStep, PastTest } from '../model/history.js';
import { runsTests } from '../model/plan.js';
import type { Coverage } from '../model/record/coverage.js';
import type { Remark } from '../model/record/remarks.js';
import type { StepResult } from '../model/record/steps.js';
import type { TestResult } from '../model/record/tests.js';
import type { Origin } from '../model/record/trends.js';
import { byFolder, filesRunBy, isComplete, unaffectedSteps } from '../model/test-files.js';
import { poolCoverage } from '../record/fold.js';
import type { Results } from '../record/part.js';

// What a run leaves for later ones. It holds names, hashes and figures, and never a test's message or a log.

const MOST_TESTS = 1000;

type Group = readonly [StepResult, ...StepResult[]];

const plannedId = (step: StepResult): string => step.planned_id ?? step.id;

/** The runs of each step on each fingerprint: in a merged record, its shards. */
function runsOfSteps(steps: readonly StepResult[]): Group[] {
  const whole = steps.filter(({ status, narrowed }) => status !== 'blocked' && !narrowed);
  return groupsOf(whole, (step) => `${plannedId(step)} ${step.fingerprint}`);
}

function hasPassed(group: Group): boolean {
  return group.every(({ status }) => status === 'passed') && group.length >= (group[0].shard?.total ?? 1);
}

function fileTimes(shards: Group, { tests }: Results): Record<string, number> {
  const ids = new Set(shards.map(({ id }) => id));
  const times = new Map<string, number>();
  for (const { step, file, duration_ms: ms } of tests ?? [])
    if (file && ids.has(step ?? '')) times.set(file, (times.get(file) ?? 0) + (ms ?? 0));
  return Object.fromEntries(times);
}

export function pastSteps(results: Results): PastStep[] {
  const ran = runsOfSteps(results.steps).map((group): PastStep => ({
    id: plannedId(group[0]),
    fingerprint: group[0].fingerprint ?? null,
    outcome: hasPassed(group) ? 'passed' : 'failed',
    duration_ms: group[0].duration_ms && sumOf(group, ({ duration_ms: ms }) => ms),
    ...(group[0].shard && { file_times: fileTimes(group, results) }),
  }));
  const skipped = results.left_out.flatMap(({ id, fingerprint }): PastStep[] =>
    fingerprint ? [{ id, fingerprint, outcome: 'unaffected', duration_ms: null }] : [],
  );
  return [...ran, ...skipped];
}

export function coverageOfProject(coverage: Coverage | null, project: string): Coverage | null {
  if (!coverage) return null;
  const projects = coverage.projects.filter(({ directory }) => directory === project);
  return poolCoverage([
    { ...coverage, projects, files: coverage.files.filter((file) => file.project === project) },
  ]);
}

/** What a step, or its shards, reported about their test files. */
export function reportedBy(group: Group): Pass['heard'] {
  const [first] = group;
  return {
    test_files: first.test_files && byFolder(new Set(group.flatMap(filesRunBy))),
    all_files_heard: group.every((step) => step.all_files_heard),
    dropped_tests: first.dropped_tests,
    unnamed_dropped_tests: first.unnamed_dropped_tests,
  };
}

interface Judged extends Pick<Results, 'steps' | 'coverage'> {
  readonly reasons: readonly Remark[];
  readonly risks: readonly Remark[];
}

/** By fingerprint: what would stand in for each step, or null for one that failed. */
export function passesOf(
  { steps, coverage, reasons, risks }: Judged,
  origin: Origin,
): Map<string, Pass | null> {
  const ids = new Set<string | undefined>(steps.map(plannedId));
  const blamed = new Set(reasons.map(({ step }) => step));
  // A rule for the whole run may need the steps to run in order to be red again.
  const isInDoubt = [...blamed].some((step) => !ids.has(step));
  return new Map(
    runsOfSteps(steps).flatMap((group): [string, Pass | null][] => {
      const [first] = group;
      const id = plannedId(first);
      if (!first.fingerprint) return [];
      if (!hasPassed(group) || blamed.has(id)) return [[first.fingerprint, null]];
      const pass = {
        origin,
        heard: reportedBy(group),
        risks: risks.filter(({ step }) => step === id),
        coverage: first.tier === 'coverage' ? coverageOfProject(coverage, first.project) : null,
      };
      return isInDoubt ? [] : [[first.fingerprint, pass]];
    }),
  );
}

function outcomeOf(row: TestResult): PastTest['outcome'] {
  if (row.flaky) return 'flaky';
  return isFailure(row) ? 'failed' : row.status === 'SKIP' ? 'skipped' : 'passed';
}

/** The tests that failed now, and how those went that failed before. */
export function pastTests({ steps, tests }: Results, runs: readonly PastRun[]): PastTest[] {
  // In a merged record a row names the step of its matrix job.
  const stepIds = new Map(steps.map((step) => [step.id as string | null, plannedId(step)]));
  const watched = new Set(
    runs.flatMap((run) =>
      run.tests.flatMap(({ tc_id: id, outcome }) => (/^(failed|flaky)$/.test(outcome) ? id : [])),
    ),
  );
  const rows = [...(tests?.notable ?? [])];
  for (const { tc_id: id } of rows) watched.delete(id);
  for (const row of (watched.size > 0 && tests) || []) if (watched.has(row.tc_id)) rows.push(row);
  return rows.slice(0, MOST_TESTS).map((row) => ({
    tc_id: row.tc_id,
    test_name: row.test_name,
    step: stepIds.get(row.step) ?? row.step,
    outcome: outcomeOf(row),
  }));
}

export function pastBaseline(
  { coverage, steps, left_out: leftOut }: Pick<Results, 'coverage' | 'steps' | 'left_out'>,
  tests: Iterable<TestResult>,
): PastBaseline {
  return {
    version: 1,
    kind: 'baseline',
    coverage_percent: coverage?.percent ?? null,
    steps: [...steps, ...leftOut.filter(({ passed_on: origin }) => origin)].map(
      ({ id, command, shard, duration_ms, test_files }) => ({ id, command, shard, duration_ms, test_files }),
    ),
    incomplete: [
      ...steps.filter((step) => runsTests(step) && !isComplete(step)),
      ...leftOut.filter(({ status }) => status !== 'unaffected'),
    ].map(({ id }) => id),
    unheard: [
      ...unaffectedSteps({ left_out: leftOut }),
      ...steps.filter((step) => step.unaffected_files),
    ].map(({ id }) => id),
    tests: Array.from(tests, (row) => [row.tc_id, row.status, row.test_name, row.step]),
  };
}
