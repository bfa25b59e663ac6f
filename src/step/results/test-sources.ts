import { listenersFor } from '../../catalog/listeners.js';
import { runnersOf } from '../../catalog/step-tools.js';
import { failuresIn } from '../../gate/tests.js';
import { sumOf } from '../../model/collections.js';
import { isFailure } from '../../model/counts.js';
import { succeeded } from '../../model/execution.js';
import type { Observation } from '../../model/observation.js';
import type { Step } from '../../model/plan.js';
import type { Blocker } from '../../model/problem.js';
import type { StepResult } from '../../model/record/steps.js';
import { failedBuildReaders } from '../../parse/console/failed-builds.js';
import { consoleReaders } from '../../parse/console/index.js';
import type { ConsoleReader } from '../../parse/format.js';
import { tidying } from '../../parse/tests/tidy.js';
import { shownPath } from '../../system/native-path.js';
import type { Listened } from '../listening.js';
import { readReportFile, unreadable, type Collector } from './collector.js';
import { readLog, worthTrying } from './log.js';
import { ofKind, preview, type FreshReport, type StepReports } from './reports.js';

interface TestSources {
  readonly step: Step;
  readonly listened: Listened;
  readonly reports: StepReports;
  readonly collector: Collector;
  readonly root: string;
  /** A build tool skipped work, and may have printed that work's old output again. */
  readonly cacheHit: boolean;
}

interface TestReading {
  readonly from: StepResult['results_from'];
  readonly silentRunners: readonly string[];
  readonly faults: readonly Blocker[];
}

function testsIn(reports: readonly FreshReport[]): number {
  return sumOf(reports, ({ tests }) => tests);
}

/** A file that breaks off after some tests is a test report too. */
function testReports(reports: readonly FreshReport[]): FreshReport[] {
  return reports.filter(({ kind, tests }) => kind === 'tests' || tests > 0);
}

/** Counts each test once, from the best source that has it: a listener, then a fresh report, then the console. */
class TestReader {
  from: TestReading['from'] = null;
  readonly faults: Blocker[] = [];
  /** Runners whose results have been read. */
  readonly read = new Set<string>();

  constructor(private readonly sources: TestSources) {}

  async readFiles(
    from: 'listener' | 'report',
    files: readonly { path: string; runner?: string }[],
  ): Promise<void> {
    const { collector, root, reports, step, listened } = this.sources;
    // A build that passed has cleared the failures that it retried.
    const isRetried = step.profile.retries === true && succeeded(listened.process);
    for (const { path, runner } of files) {
      const { kind, error } = await collector.read(path, undefined, isRetried);
      if (error !== undefined && !reports.declared.some((report) => report.path === path)) {
        this.faults.push(unreadable(runner ? `of ${runner}` : shownPath(root, path), error));
      }
      if (kind !== undefined && kind !== 'tests') continue;
      this.from ??= from;
      if (runner) this.read.add(runner);
    }
  }

  /** The source that lost must not take a failure with it. */
  async readMissedFailures(files: readonly { path: string }[]): Promise<void> {
    const { collector } = this.sources;
    if (failuresIn(collector.tests.counts) > 0) return;
    for (const { path } of files) {
      const emit = collector.emitter();
      await readReportFile(path, (seen) => {
        if (seen.kind === 'runner' || (seen.kind === 'test' && isFailure(seen))) emit(seen);
      });
    }
  }

  /** A replayed log is not counted, since its tests did not run now. Its failures stand all the same. */
  async readReplayedFailures(): Promise<void> {
    const { collector, listened, step } = this.sources;
    if (failuresIn(collector.tests.counts) > 0) return;
    const known = runnersOf(step).map(({ id }) => id);
    const readers = consoleReaders.filter(
      ({ tools }) => !step.profile.understood || tools.some((tool) => known.includes(tool)),
    );
    const emit = tidying(collector.emitter());
    const keepFailures = (seen: Observation): void => {
      if (seen.kind === 'test' && isFailure(seen)) emit(seen);
      else if (seen.kind === 'unnamed-tests' && seen.failed > 0) emit({ ...seen, passed: 0, skipped: 0 });
      else return;
      this.from ??= 'console';
    };
    const { log } = listened.process;
    await readLog(
      log,
      (await worthTrying(log, readers)).map((reader) => reader.start(keepFailures)),
    );
  }

  /** Only where the script hides an exit code: the tests of a plugin print failed builds of their own. */
  async readHiddenBuildFailures(): Promise<void> {
    const { collector, listened, step } = this.sources;
    const hides = step.profile.judges?.some(({ checker, canFail }) => checker === null && !canFail);
    if (!hides || !succeeded(listened.process) || failuresIn(collector.tests.counts) > 0) return;
    const readers = failedBuildReaders.filter(({ tools }) =>
      tools.some((tool) => step.profile.tools.includes(tool)),
    );
    await readLog(
      listened.process.log,
      readers.map((reader) => reader.start(collector.emitter())),
    );
  }

  /** The readers of the `known` tools, and those of other tools that may have run. */
  async readConsole(known: readonly string[], mayHaveRun: (tool: string) => boolean): Promise<void> {
    const { collector, listened } = this.sources;
    const isUnread = ({ tools }: ConsoleReader): boolean => !tools.some((tool) => this.read.has(tool));
    const due = consoleReaders.filter((reader) =>
      isUnread(reader)
        ? reader.tools.some((tool) => known.includes(tool))
        : reader.readsBuildErrors && !succeeded(listened.process),
    );
    const guessed = consoleReaders.filter(
      (reader) => !due.includes(reader) && isUnread(reader) && reader.tools.some(mayHaveRun),
    );
    const handlers = [...due, ...(await worthTrying(listened.process.log, guessed))].map((reader) => {
      const emit = tidying(collector.emitter());
      return reader.start((observation: Observation) => {
        this.from ??= 'console';
        reader.tools.forEach((tool) => this.read.add(tool));
        emit(observation);
      });
    });
    await readLog(listened.process.log, handlers);
  }

  /** The listeners and the declared reports tell of the same tests: the fuller one counts. */
  async readFirstHand(): Promise<boolean> {
    const { listened, reports } = this.sources;
    const declared = testReports(reports.declared);
    const fromListeners =
      declared.length > 0 ? testReports(await preview(listened.files.map(({ path }) => path))) : [];
    const reportsWin =
      declared.length > 0 && (fromListeners.length === 0 || testsIn(declared) > testsIn(fromListeners));
    await (reportsWin ? this.readFiles('report', declared) : this.readFiles('listener', listened.files));
    await this.readMissedFailures(
      (reportsWin ? fromListeners : declared).filter(({ failures }) => failures > 0),
    );
    return reportsWin;
  }

  async readFallbacks(): Promise<void> {
    const { step, reports, collector, listened } = this.sources;
    const unread = (): string[] => runnersOf(step).flatMap(({ id }) => (this.read.has(id) ? [] : id));
    const writers = runnersOf(step).filter(({ id, reports: globs }) => globs && !this.read.has(id));
    const usual = writers.length > 0 ? testReports(await reports.usual()) : [];
    await this.readFiles('report', usual);
    if (usual.length > 0) writers.forEach(({ id }) => this.read.add(id));

    if (this.from === null) {
      const found = testReports(await reports.discovered());
      // One run may be written in several formats.
      await this.readFiles(
        'report',
        found.filter(({ format }) => !format || format === found[0]?.format),
      );
      if (found.length > 0) return unread().forEach((id) => this.read.add(id));
    }
    if (this.sources.cacheHit) return this.readReplayedFailures();
    const listenedFor = new Set(listenersFor(step).flatMap(({ runners }) => runners));
    const hasCounts = collector.tests.counts !== null;
    const known = [...unread(), ...listened.silent];
    const mayHaveRun = (tool: string): boolean =>
      !step.profile.understood && !(hasCounts && listenedFor.has(tool));
    await this.readConsole(known, mayHaveRun);
    await this.readFiles(
      'report',
      listened.spares.filter(({ runner }) => !this.read.has(runner)),
    );
  }
}

export async function readTests(sources: TestSources): Promise<TestReading> {
  const reader = new TestReader(sources);
  const declaredReportsCount = await reader.readFirstHand();
  if (!declaredReportsCount) await reader.readFallbacks();
  await reader.readHiddenBuildFailures();
  for (const { path } of ofKind('companion', sources.reports.declared)) await sources.collector.read(path);
  sources.collector.addFailedRun();
  const expected = runnersOf(sources.step).map(({ id }) => id);
  // A runner that nobody expected stands in for one that was: a wrapper hid which of them it starts.
  const standIn = declaredReportsCount || [...reader.read].some((id) => !expected.includes(id));
  const silentRunners = standIn ? [] : expected.filter((id) => !reader.read.has(id));
  return { from: reader.from, silentRunners, faults: reader.faults };
}
