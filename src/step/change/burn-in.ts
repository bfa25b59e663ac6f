import { resolve } from 'node:path';
import { PASS, risk, type Judgement } from '../../gate/judgement.js';
import { distinct } from '../../model/collections.js';
import { isFailure } from '../../model/counts.js';
import { LONGEST_TIMER_MS } from '../../model/execution.js';
import { counted } from '../../model/plain-text.js';
import { runsTests, type Step } from '../../model/plan.js';
import { limitOf } from '../../model/scope.js';
import type { RunContext } from '../context.js';
import type { Executor } from '../executor.js';
import type { TestSheet } from '../results/test-sheet.js';
import { rerun, type Rerun, type RunFacts } from '../run-scoped.js';
import { ChangedTests } from './changed-tests.js';
import { outcomesIn } from './compare-runs.js';
import { keepingReports } from './kept-reports.js';
import { callThatRan } from './runner-call.js';

interface BurnIn {
  readonly step: Step;
  readonly executor: Executor;
  readonly sheet: TestSheet;
}

/** Stops early rather than begin a run that the step's time limit has no room for. */
async function repeat(
  { step, executor, sheet }: BurnIn,
  first: RunFacts,
  context: RunContext,
): Promise<Rerun[]> {
  const { host, settings } = context;
  const placed = sheet.watched.every(({ testFile }) => testFile !== null);
  const unplaced = placed || !context.change ? [] : new ChangedTests(context.change).files();
  const files = distinct([
    ...sheet.watched.map(({ testFile }) => testFile),
    ...unplaced.map(({ path }) => path),
  ]);
  const scope = { kind: 'files', files: files.map((file) => resolve(context.root, file)) } as const;
  const call = callThatRan(scope.files, first.runners);
  const reruns: Rerun[] = [];
  let leftMs = step.timeoutMs - first.process.durationMs;
  while (reruns.length + 1 < settings.config.burnIn && leftMs > (reruns.at(-1)?.process.durationMs ?? 0)) {
    const limit = AbortSignal.timeout(Math.min(Math.ceil(leftMs), LONGEST_TIMER_MS));
    const cancel = AbortSignal.any([host.cancel, limit]);
    const again = await rerun(scope, { step, executor, cancel, call }, context);
    // Reading it here also keeps the timer's signal from being collected.
    if (limit.aborted || host.cancel.aborted) break;
    reruns.push(again);
    leftMs -= again.process.durationMs;
  }
  return reruns;
}

/** Marks the tests that both passed and failed. Gives the fewest runs that any test had. */
function markFlaky(sheet: TestSheet, reruns: readonly Rerun[]): number {
  const tests = sheet.watched.filter(({ test }) => test.status !== 'SKIP');
  const outcomes = reruns.map((again) => outcomesIn(again, tests));
  let fewest = Infinity;
  for (const one of tests) {
    const later = outcomes.flatMap((run) => run.get(one) ?? []).filter(({ status }) => status !== 'SKIP');
    const failed = later.filter(isFailure);
    const tally = { runs: later.length + 1, failures: failed.length + Number(isFailure(one.test)) };
    sheet.burnedIn(one, tally, failed.find(({ as }) => as)?.as?.row);
    fewest = Math.min(fewest, tally.runs);
  }
  return fewest;
}

/** Call it before the step's first run, and its result after that run. */
export function startBurnIn(burnIn: BurnIn, context: RunContext): (first: RunFacts) => Promise<Judgement> {
  const { step, sheet } = burnIn;
  const wanted = context.settings.config.burnIn;
  if (
    wanted === 1 ||
    !context.change ||
    !runsTests(step) ||
    sheet.repeats ||
    limitOf(step.scope, 'tests')?.selectors
  )
    return () => Promise.resolve(PASS);
  const changed = new ChangedTests(context.change);
  sheet.watches = (test, testFile) => changed.fileOf(test, testFile) !== undefined;
  return async (first) => {
    if (first.process.exitCode === null || sheet.watched.every(({ test }) => test.status === 'SKIP'))
      return PASS;
    const reruns = await keepingReports([step], context, () => repeat(burnIn, first, context));
    const runs = markFlaky(sheet, reruns);
    if (runs === wanted) return PASS;
    const why =
      reruns.length + 1 < wanted
        ? 'The step reached its time limit.'
        : 'The runner skipped them, or its build tool reused a cached result.';
    return risk('burn-in', `burn-in ran some tests only ${counted(runs, 'time')}, not ${wanted}. ${why}`);
  };
}
