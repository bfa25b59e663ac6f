import { fullName } from '../ledger/step-files.js';
import { isFailure } from '../model/counts.js';
import type { Emit, TestObservation } from '../model/observation.js';
import type { RunnerExit } from '../gate/runners.js';
import { Collector, type ReadOutcome } from '../step/results/collector.js';

const keyOf = (test: TestObservation): string => JSON.stringify([test.file, test.container, fullName(test)]);

/** Whether a runner failed and then passed, as in `pytest || pytest --last-failed`. `exits` are in their order. */
export function wasRetried(exit: RunnerExit, exits: readonly RunnerExit[]): boolean {
  const later = exits.slice(exits.indexOf(exit) + 1);
  return (
    exit.exitCode !== 0 &&
    later.some(
      ({ runner, directory, exitCode }) =>
        runner === exit.runner && directory === exit.directory && exitCode === 0,
    )
  );
}

/** For a script that runs its tests again. Each test counts once, and one that fails and then passes is flaky. */
export class RetryCollector extends Collector {
  /** The run in which each test was first reported. */
  private readonly firstRuns = new Map<string, number>();
  private run = 0;
  /** A console holds all runs, with nothing between them. Each file holds one. */
  private isReadingFile = false;

  override async read(path: string, directory?: string): Promise<ReadOutcome> {
    this.run++;
    this.isReadingFile = true;
    const outcome = await super.read(path, directory);
    this.isReadingFile = false;
    return outcome;
  }

  override emitter(start?: string, report?: string): Emit {
    const emit = super.emitter(start, report);
    let directory = '';
    return (seen) => {
      if (seen.kind === 'runner') directory = seen.directory ?? '';
      if (seen.kind !== 'test' || seen.status === 'SKIP') return emit(seen);
      const key = `${directory} ${keyOf(seen)}`;
      const first = this.firstRuns.get(key);
      if (first === undefined) this.firstRuns.set(key, this.run);
      if (first === undefined || (first === this.run && this.isReadingFile)) return emit(seen);
      const failures = this.tests.failures.filter(({ test }) => keyOf(test) === keyOf(seen));
      if (!isFailure(seen)) this.tests.passedOnRetry(failures.slice(0, 1));
      else if (failures.length === 0) emit(seen);
    };
  }
}
