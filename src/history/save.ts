import type { PastRun } from '../model/history.js';
import { counted } from '../model/plain-text.js';
import { messageOf } from '../model/problem.js';
import type { Origin } from '../model/record/trends.js';
import type { Amendment, Results } from '../record/part.js';
import { redacted } from '../record/redacted.js';
import { mapRows } from '../record/rows.js';
import type { RunContext } from '../step/context.js';
import { baselineKey } from './earlier-runs.js';
import { passesOf, pastBaseline, pastSteps, pastTests } from './entries.js';
import type { HistoryFolder } from './folder.js';
import type { History } from './history.js';
import { flakiestOf, slowerSteps, slowestOf, testHistories, timeSpread } from './trends.js';
import { originIn, workingFiles } from './working-files.js';

function originOf({ host, root, tree }: RunContext, { selection }: History): Origin {
  return selection?.origin ?? originIn(host, workingFiles(root, host.commit ? [] : tree.files).origin());
}

function pastRunOf(
  results: Results,
  runs: readonly PastRun[],
  context: RunContext,
  history: History,
): PastRun {
  const fingerprints = history.selection?.fingerprints;
  const projects = [...(fingerprints?.graph.filesOf.keys() ?? [])];
  return {
    version: 1,
    kind: 'run',
    ...originOf(context, history),
    steps: pastSteps(results),
    tests: pastTests(results, runs),
    projects: Object.fromEntries(
      projects.map((project) => [project, fingerprints?.hashOfProject(project) ?? '']),
    ),
  };
}

function trendsOf(results: Results, now: PastRun, runs: readonly PastRun[]): Partial<Results> {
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
    spread_ms: timeSpread(now.steps, runs),
  };
  return { tests, trends };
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
export async function saveRun(results: Results, context: RunContext, history: History): Promise<Amendment> {
  const { folder, store, runs } = await history.earlierRuns();
  if (!folder || !store) return {};
  const { host, settings } = context;
  const damaged = folder.damaged.size;
  const faults = [
    store.fault,
    damaged > 0 && `The history had ${counted(damaged, 'damaged file')}, which Tiergate ignored.`,
  ];
  const now = pastRunOf(results, runs, context, history);
  // The merge writes for a plan and its matrix jobs.
  const isOwn =
    settings.inputs.leg === null && settings.inputs.mode !== 'plan' && settings.inputs.mode !== 'audit';
  if (isOwn && !host.cancel.aborted && now.steps.length + results.reports.length > 0) {
    try {
      write(folder, results, now, context);
      faults.push(await store.save());
    } catch (error) {
      faults.push(`Tiergate could not save this run to the history: ${messageOf(error)}.`);
    }
  }
  const notes = faults.flatMap((text) => (text ? { code: 'history', text } : []));
  return { notes, replace: trendsOf(results, now, runs) };
}
