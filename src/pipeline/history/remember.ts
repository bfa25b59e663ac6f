import { passesOf, pastBaseline, pastSteps, pastTests } from '../../history/entries.js';
import type { HistoryFolder } from '../../history/folder.js';
import { flakiestOf, slowerSteps, slowestOf, testHistories } from '../../history/trends.js';
import { workingFiles } from '../../history/working-files.js';
import type { PastRun } from '../../model/history.js';
import { counted } from '../../model/plain-text.js';
import { messageOf } from '../../model/problem.js';
import type { Origin } from '../../model/record/origin.js';
import { fold } from '../../record/fold.js';
import type { Results } from '../../record/part.js';
import { redacted } from '../../record/redacted.js';
import { mapRows } from '../../record/rows.js';
import type { RunContext } from '../../step/context.js';
import type { ModeContext } from '../context.js';
import { baselineKey } from './past.js';

/** In a job, a file that the commit lacks was made from it by an earlier step. */
function originOf({ host, root, tree, memory }: ModeContext): Origin {
  const { commit, uncommitted } = memory.origin ?? workingFiles(root, host.commit ? [] : tree.files).origin();
  return host.commit ? { commit: commit ?? host.commit.sha, uncommitted: false } : { commit, uncommitted };
}

function pastRunOf(results: Results, runs: readonly PastRun[], context: ModeContext): PastRun {
  const { fingerprints } = context.memory;
  const projects = [...(fingerprints?.graph.filesOf.keys() ?? [])];
  return {
    version: 1,
    kind: 'run',
    ...originOf(context),
    steps: pastSteps(results),
    tests: pastTests(results, runs),
    projects: Object.fromEntries(
      projects.map((project) => [project, fingerprints?.hashOfProject(project) ?? '']),
    ),
  };
}

function withTrends(results: Results, now: PastRun, runs: readonly PastRun[]): Results {
  const histories = testHistories([now, ...runs]);
  const tests =
    results.tests && histories.size > 0
      ? mapRows(results.tests, (row) => {
          const known = histories.get(row.tc_id);
          return known
            ? { ...row, history: { runs: known.runs, failures: known.failures, flaky: known.flaky } }
            : row;
        })
      : results.tests;
  const trends = {
    runs: runs.length,
    flakiest: flakiestOf(histories),
    slowest: slowestOf(tests ?? []),
    slower: slowerSteps(now.steps, runs),
  };
  return { ...results, tests, trends };
}

function write(
  folder: HistoryFolder,
  results: Results,
  now: PastRun,
  { host, settings, redactor }: RunContext,
): void {
  const { commit, uncommitted } = now;
  for (const [fingerprint, pass] of passesOf(results, { commit, uncommitted }))
    folder.write(redacted({ version: 1, kind: 'step', pass } as const, redactor), fingerprint);
  for (const { fingerprint } of results.left_out) if (fingerprint) folder.touch('step', fingerprint);
  folder.write(now);
  const isWhole = results.steps.every(({ narrowed }) => !narrowed) && !results.run.selection?.failed;
  if (commit && !uncommitted && !host.change && isWhole) {
    const baseline = pastBaseline(redacted({ ...results, tests: null }, redactor), results.tests ?? []);
    folder.write(baseline, baselineKey(commit, settings));
  }
  folder.prune();
}

/** Says what the history knows of this run's tests and steps, and adds the run to it. A fault is only a note. */
export async function remember(results: Results, context: ModeContext): Promise<Results> {
  const { folder, store, runs } = await context.memory.past();
  if (!folder || !store) return results;
  const { host, settings } = context;
  const damaged = folder.damaged.size;
  const faults = [
    store.fault,
    damaged > 0 && `The history had ${counted(damaged, 'damaged file')}, which Tiergate left aside.`,
  ];
  const now = pastRunOf(results, runs, context);
  // The merge writes for a plan and its legs.
  const isOwn =
    settings.inputs.leg === null && settings.inputs.mode !== 'plan' && settings.inputs.mode !== 'audit';
  if (isOwn && !host.cancel.aborted && now.steps.length + results.reports.length > 0) {
    try {
      write(folder, results, now, context);
      faults.push(await store.save());
    } catch (error) {
      faults.push(`This run is not in the history: ${messageOf(error)}.`);
    }
  }
  const notes = faults.flatMap((text) => (text ? { code: 'history', text } : []));
  return fold([withTrends(results, now, runs), { notes }]);
}
