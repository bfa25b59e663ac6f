import { resolve } from 'node:path';
import { groupBy } from '../../model/collections.js';
import { isFailure } from '../../model/counts.js';
import { succeeded, type ProcessResult } from '../../model/execution.js';
import type { TestStatus } from '../../model/observation.js';
import type { Step } from '../../model/plan.js';
import type { RunContext } from '../context.js';
import type { Executor } from '../executor.js';
import { launchListening } from '../listening.js';
import { Collector } from '../results/collector.js';
import { LogSignals, readLog } from '../results/log.js';
import { watchReports } from '../results/reports.js';
import type { Failure as HeardTest } from '../results/test-sheet.js';
import { readTests } from '../results/test-sources.js';
import { toolsOf } from '../tools.js';

export interface Rerun {
  readonly process: ProcessResult;
  readonly tests: readonly HeardTest[];
}

interface Request {
  readonly step: Step;
  readonly executor: Executor;
  /** The test files to run, as their runner knows them. */
  readonly files: readonly string[];
  readonly cancel: AbortSignal;
}

/** Runs some test files of a step again. Nothing of that enters the step's own results. */
export async function rerunFiles(
  { step: whole, executor, files, cancel }: Request,
  context: RunContext,
): Promise<Rerun> {
  const { root, host } = context;
  const step = { ...whole, shard: null, narrowed: undefined };
  const collector = new Collector(context, {
    step: step.id,
    project: step.project,
    directory: step.directory,
  });
  collector.tests.watches = () => true;
  const freshReports = await watchReports({ step, executor, coverage: undefined }, context);
  const launch = {
    step,
    executor,
    host: { ...host, cancel },
    files: files.map((file) => resolve(root, file)),
  };
  return launchListening(launch, async (listened) => {
    const signals = new LogSignals(toolsOf(step));
    await readLog(listened.process.log, [signals]);
    await readTests({
      step,
      collector,
      listened,
      root,
      reports: await freshReports(),
      cacheHit: signals.cacheHit,
    });
    return { process: listened.process, tests: collector.tests.watched };
  });
}

/** The run lost tests to a load error, a crash or its time limit. */
export function brokeOff({ process, tests }: Rerun): boolean {
  const failures = tests.filter(({ test }) => isFailure(test));
  if (process.timedOut || failures.some(({ test }) => test.outsideTest)) return true;
  return !succeeded(process) && failures.length === 0;
}

/**
 * How each of these tests fared in another run. FAIL: it ran and failed. ERROR: that run broke off before it.
 * SKIP: it did not run for another reason.
 */
export function outcomesIn(
  other: Rerun,
  tests: readonly HeardTest[],
): Map<HeardTest, { status: TestStatus; as?: HeardTest }> {
  const nameOf = ({ row }: HeardTest): string => row.test_name;
  const placeOf = (one: HeardTest): string => `${one.testFile}\n${nameOf(one)}`;
  const results = other.tests.filter(({ test }) => !test.outsideTest);
  const known = new Set(tests.map(placeOf));
  const byPlace = groupBy(results, placeOf);
  // cargo credits a failure to the file of its panic.
  const displaced = groupBy(
    results.filter((one) => !known.has(placeOf(one)) && one.testFile?.endsWith('.rs') !== false),
    nameOf,
  );
  const missing = brokeOff(other) ? 'ERROR' : 'SKIP';
  return new Map(
    tests.map((one) => {
      const as = byPlace.get(placeOf(one))?.shift() ?? displaced.get(nameOf(one))?.shift();
      return [one, { as, status: as ? (isFailure(as.test) ? 'FAIL' : as.test.status) : missing }];
    }),
  );
}
