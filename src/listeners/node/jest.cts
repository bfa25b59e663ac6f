// Wraps `TestScheduler.scheduleTests`:
// https://github.com/jestjs/jest/blob/v30.0.0/packages/jest-core/src/TestScheduler.ts
import type { Sighting } from './hook.cjs';
import { watchVerboseConsole } from './jest-console.cjs';
import { projectOf, recordFile, type FileResult, type TestFile } from './jest-results.cjs';
import type { Dispatching, JestSelection, SelectionConfig } from './jest-selection.cjs';
import { startInWorkers } from './jest-workers.cjs';
import { narrowingOf, type Destination } from './narrowing.cjs';
import { quietly, watchMethod } from './patch.cjs';
import { beginRun } from './recorder.cjs';

interface GlobalConfig extends SelectionConfig {
  readonly bail: number;
  readonly listTests: boolean;
  readonly testNamePattern?: string;
  readonly collectTests?: boolean;
  /** Set by `jest-config.cts`. */
  readonly tiergateLiftedThresholds?: boolean;
}

interface Scheduler extends Dispatching {
  addReporter(reporter: object): void;
  scheduleTests(tests: TestFile[]): Promise<unknown>;
}

interface Core {
  readonly SearchSource: {
    prototype: { getTestPaths(config: GlobalConfig): Promise<{ tests: TestFile[] }> };
  };
  /** Up to jest 26. */
  readonly TestScheduler?: { prototype: Scheduler };
  createTestScheduler(config: object, context: object): Promise<Scheduler>;
}

interface Run extends Destination {
  /** The test files that have been found and have no result yet. */
  outstanding: number;
  readonly selection: JestSelection | null;
}

export function listen(sighting: Sighting): void {
  const core = sighting.exported as Core;
  if (core.TestScheduler) return attach(sighting, core.TestScheduler.prototype);
  // The class is private, so an idle instance has to show it. Naming a reporter in the config instead
  // would change which of its own jest picks.
  core
    .createTestScheduler({ reporters: [] }, {})
    .then((idle) => attach(sighting, Object.getPrototypeOf(idle) as Scheduler))
    .catch(() => undefined);
}

function attach(sighting: Sighting, scheduler: Scheduler): void {
  let run: Run | null = null;
  quietly(() => watchVerboseConsole(sighting.file));
  quietly(() => startInWorkers('jest-locations'));

  function begin(config: GlobalConfig): Run | null {
    // Jest exits without a word to its reporters when it finds no test file.
    const recorder = beginRun(sighting, {
      runner: 'jest',
      liftedThresholds: config.tiergateLiftedThresholds,
      wasOver: () => run?.outstanding === 0,
    });
    const narrowing = narrowingOf(sighting.settings, 'jest');
    const namePattern = config.testNamePattern
      ? quietly(() => new RegExp(config.testNamePattern ?? '', 'i'))
      : undefined;
    if (!recorder) return null;
    const selection = sighting.settings.selection
      ? (module.require('./jest-selection.cjs') as typeof import('./jest-selection.cjs')).openSelection(
          config,
        )
      : null;
    return { recorder, selection, narrowing, namePattern, retriable: !config.bail, outstanding: 0 };
  }

  const reporter = {
    onTestResult(file: TestFile, result: FileResult): void {
      if (!run) return;
      const current = run;
      current.outstanding -= 1;
      quietly(() => recordFile(file, result, current));
      quietly(() => current.selection?.noteResult(file, result));
    },
    onRunComplete(
      _contexts: unknown,
      { runExecError }: { runExecError?: { message: string; stack?: string } },
    ) {
      if (runExecError) run?.recorder.error({ message: runExecError.message, stack: runExecError.stack });
      run?.recorder.end();
      run = null;
    },
    getLastError: (): void => undefined,
  };

  watchMethod(scheduler, 'scheduleTests', {
    before(self, [tests]) {
      // Jest may set up its own reporters only after this.
      const onRunStart = (): void => quietly(() => run?.selection?.carryCoverage(self));
      self.addReporter({ ...reporter, onRunStart });
      run?.selection?.schedule(tests);
    },
  });
  watchMethod((sighting.exported as Core).SearchSource.prototype, 'getTestPaths', {
    after(_source, found, [config]) {
      if (config.listTests || config.collectTests) return;
      run ??= begin(config);
      if (!run) return;
      found.tests = run.narrowing.keepFiles(found.tests, (test) => ({
        project: projectOf(test),
        file: test.path,
      }));
      found.tests = run.selection?.keepAffected(found.tests) ?? found.tests;
      run.outstanding += found.tests.length;
    },
  });
}
