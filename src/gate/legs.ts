import { groupsOf, uniqueBy } from '../model/collections.js';
import type { RunRecord } from '../model/record/record.js';
import { allOf, blocked, PASS, type Judgement } from './judgement.js';

type Run = RunRecord['run'];

/** A record that `merge` was given. */
export interface LegRecord {
  readonly file: string;
  readonly run: Run;
}

/** What the merging job knows of itself. */
interface Merger {
  readonly runId: string | undefined;
  readonly commit: string | undefined;
}

function commonest(values: readonly (string | undefined)[]): string | undefined {
  const known = values.filter((value) => value !== undefined);
  const uses = (value: string): number => known.filter((other) => other === value).length;
  return [...new Set(known)].sort((a, b) => uses(b) - uses(a))[0];
}

/** Equal for the attempts at one piece of work, and for the calls of a reusable workflow, which cannot tell them apart. */
function workOf({ run }: LegRecord, all: readonly LegRecord[]): string {
  const placeOf = ({ job, name, mode }: Run): string =>
    JSON.stringify([job?.job, job?.index, name, mode === 'plan']);
  // A run that halted early does not know its share of the plan.
  const leg = run.leg ?? all.find((other) => other.run.leg && placeOf(other.run) === placeOf(run))?.run.leg;
  return placeOf({ ...run, name: leg?.id ?? run.name });
}

function incomplete(cause: string, remedy: string): Judgement {
  return blocked({ cause, remedy, category: 'BLOCKED' });
}

/** The records of the last attempt at one piece of work. Each replaces at most one earlier record. */
function lastAttempt<Given extends LegRecord>(
  alike: readonly Given[],
): { kept: Given[]; judgement: Judgement } {
  const attemptOf = ({ run }: LegRecord): number => run.job?.attempt ?? 0;
  const newestFirst = uniqueBy(
    alike.toSorted(
      (a, b) =>
        attemptOf(b) - attemptOf(a) ||
        b.run.finished_at.localeCompare(a.run.finished_at) ||
        b.file.localeCompare(a.file),
    ),
    (record) => `${attemptOf(record)} ${record.run.started_at} ${record.run.finished_at}`,
  );
  const [last, ...earlier] = groupsOf(newestFirst, attemptOf);
  if (!last) return { kept: [], judgement: PASS };
  const [{ run }] = last;
  // Outside a workflow there are no attempts, so a later run of a plan's share replaces the one before.
  if (run.leg && !run.job) return { kept: last.slice(0, 1), judgement: PASS };
  const kept = alike.filter((record) => last.includes(record));
  const most = Math.max(0, ...earlier.map(({ length }) => length));
  if (most <= last.length) return { kept, judgement: PASS };
  const cause = `${most} jobs left a record named "${run.name}", and only ${last.length} ran again. Tiergate cannot tell which records the new ones replace.`;
  return { kept, judgement: incomplete(cause, 'Give each job its own `name` input, or run all jobs again.') };
}

function absent(total: number, present: readonly (number | null | undefined)[]): number[] {
  return Array.from({ length: total }, (_, position) => position + 1).filter(
    (number) => !present.includes(number),
  );
}

function judgePresence(runs: readonly Run[]): Judgement[] {
  const remedy = 'See why its job left no record, and run that job again.';
  const legTotal = Math.max(0, ...runs.map(({ leg }) => leg?.total ?? 0));
  const legs = absent(
    legTotal,
    runs.map(({ leg }) => leg?.index),
  );
  if (legs.length > 0)
    return legs.map((index) => incomplete(`Matrix job ${index} of ${legTotal} is missing.`, remedy));
  const jobs = runs.flatMap(({ job }) => job ?? []);
  return [...new Set(jobs.map(({ job }) => job))].flatMap((name) => {
    const own = jobs.filter(({ job, index }) => job === name && index !== null);
    const total = Math.max(0, ...own.map((job) => job.total ?? 0));
    const missing = absent(
      total,
      own.map(({ index }) => (index ?? 0) + 1),
    );
    return missing.map((number) =>
      incomplete(`Job ${number} of ${total} in the matrix of ${name} is missing.`, remedy),
    );
  });
}

/** The records that count, each matrix job's newest attempt, and what is missing, cancelled or foreign. */
export function chooseLegs<Given extends LegRecord>(
  given: readonly Given[],
  merger: Merger,
): { legs: Given[]; judgement: Judgement } {
  const faults: Judgement[] = [];
  const keepOnly = (
    legs: readonly Given[],
    what: string,
    valueOf: (run: Run) => string | undefined,
    own?: string,
  ): Given[] => {
    const expected = own ?? commonest(legs.map(({ run }) => valueOf(run)));
    return legs.filter(({ file, run }) => {
      const isOurs = (valueOf(run) ?? expected) === expected;
      if (!isOurs)
        faults.push(incomplete(`${file} comes from another ${what}.`, "Give only this run's records."));
      return isOurs;
    });
  };
  const ofRun = keepOnly(given, 'workflow run', ({ job }) => job?.run_id, merger.runId);
  const ofCommit = keepOnly(ofRun, 'commit', ({ commit }) => commit?.sha, merger.commit);
  const attempts = groupsOf(ofCommit, (record) => workOf(record, ofCommit)).map(lastAttempt);
  faults.push(...attempts.map(({ judgement }) => judgement));
  const newest = attempts.flatMap(({ kept }) => kept);
  const legs = keepOnly(newest, 'plan', ({ leg }) => leg?.plan);
  const cancelled = legs
    .filter(({ run }) => run.cancelled)
    .map(({ file }) => incomplete(`The job of ${file} was cancelled.`, 'Run it again.'));
  const place = ({ run }: LegRecord): number => run.leg?.index ?? run.job?.index ?? 0;
  return {
    legs: legs.sort((a, b) => place(a) - place(b)),
    judgement: allOf([...faults, ...cancelled, ...judgePresence(legs.map(({ run }) => run))]),
  };
}
