import type { RunRecord } from '../model/record/record.js';
import { allOf, blocked, type Judgement } from './judgement.js';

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

function sameJob(a: Run, b: Run): boolean {
  return a.job?.job === b.job?.job && a.job?.index === b.job?.index;
}

/** Only a later attempt at the same work replaces a record: two runs that merely look alike both count. */
function replaces(later: LegRecord, earlier: LegRecord): boolean {
  const [a, b] = [later.run, earlier.run];
  if (later === earlier || !sameJob(a, b)) return false;
  const sameWork = b.leg ? a.leg?.id === b.leg.id : a.name === b.name;
  const attemptsApart = (a.job?.attempt ?? 0) - (b.job?.attempt ?? 0);
  if (!sameWork || attemptsApart !== 0) return sameWork && attemptsApart > 0;
  const isCopy = a.started_at === b.started_at && a.finished_at === b.finished_at;
  return isCopy ? later.file > earlier.file : b.leg !== null && a.finished_at > b.finished_at;
}

function incomplete(cause: string, remedy: string): Judgement {
  return blocked({ cause, remedy, category: 'BLOCKED' });
}

function absent(total: number, present: readonly (number | null | undefined)[]): number[] {
  return Array.from({ length: total }, (_, position) => position + 1).filter(
    (number) => !present.includes(number),
  );
}

function judgePresence(runs: readonly Run[]): Judgement[] {
  const remedy = 'See why its job left no record, and upload the record with "if: always()".';
  const legTotal = Math.max(0, ...runs.map(({ leg }) => leg?.total ?? 0));
  const legs = absent(
    legTotal,
    runs.map(({ leg }) => leg?.index),
  );
  if (legs.length > 0)
    return legs.map((index) => incomplete(`Leg ${index} of ${legTotal} is missing.`, remedy));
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

/** The records that count, each leg's newest attempt, and what is missing, cancelled or foreign. */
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
        faults.push(
          incomplete(`${file} is foreign: it comes from another ${what}.`, "Give only this run's records."),
        );
      return isOurs;
    });
  };
  const ofRun = keepOnly(given, 'workflow run', ({ job }) => job?.run_id, merger.runId);
  const ofCommit = keepOnly(ofRun, 'commit', ({ commit }) => commit?.sha, merger.commit);
  const newest = ofCommit.filter((leg) => !ofCommit.some((other) => replaces(other, leg)));
  const legs = keepOnly(newest, 'plan', ({ leg }) => leg?.plan);
  const cancelled = legs
    .filter(({ run }) => run.cancelled)
    .map(({ file }) => incomplete(`The leg of ${file} was cancelled.`, 'Run it again.'));
  const place = ({ run }: LegRecord): number => run.leg?.index ?? run.job?.index ?? 0;
  return {
    legs: legs.sort((a, b) => place(a) - place(b)),
    judgement: allOf([...faults, ...cancelled, ...judgePresence(legs.map(({ run }) => run))]),
  };
}
