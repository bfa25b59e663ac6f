// `affected: tests` in Jest's main process. Relies on how it merges coverage:
// https://github.com/jestjs/jest/blob/v30.0.0/packages/jest-reporters/src/CoverageReporter.ts
import type { Settings } from './hook.cjs';
import { projectOf, type TestFile } from './jest-results.cjs';
import { startInWorkers } from './jest-workers.cjs';
import { quietly } from './patch.cjs';
import { addLoadedScripts } from './selection-scripts.cjs';
import { watcherOf } from './selection-uses.cjs';
import { rootOf, Suite } from './selection.cjs';

export interface SelectionConfig {
  readonly collectCoverage?: boolean;
  readonly coverageProvider?: string;
  readonly shard?: unknown;
  readonly testSequencer?: string;
}

export interface Dispatching {
  readonly _dispatcher: {
    readonly _reporters: readonly { onTestResult?(test: null, result: object): void }[];
  };
}

export interface JestSelection {
  keepAffected(tests: readonly TestFile[]): TestFile[];
  schedule(tests: TestFile[]): void;
  carryCoverage(scheduler: Dispatching): void;
  noteResult(test: TestFile, result: { coverage?: object }): void;
}

let configured: Suite | null = null;
let hasRun = false;

/** Before Jest reads its config, which may read files. */
export function watchConfig({ selection }: Settings): void {
  if (selection) watcherOf(rootOf(selection));
}

/** Jest deals out its shards after we have chosen, so a file could end up in none. Tells whether files may be skipped. */
export function configureSelection({ selection }: Settings, config: SelectionConfig): boolean {
  const measured = config.coverageProvider === 'v8' ? 'other' : 'carried';
  configured =
    hasRun || config.shard ? null : Suite.open(selection, 'jest', config.collectCoverage ? measured : 'none');
  return configured?.maySkip ?? false;
}

/** A process records only its first run. */
export function openSelection(config: SelectionConfig): JestSelection | null {
  const suite = hasRun ? null : configured;
  hasRun = true;
  if (!suite) return null;
  const watcher = watcherOf(suite.place.root);
  // Only then has the global teardown been loaded.
  process.once('exit', () =>
    quietly(() => {
      watcher.addRequired();
      watcher.shared.write(suite.place, {});
      suite.finish(outstanding > 0);
    }),
  );
  let outstanding = 0;
  return {
    keepAffected(tests) {
      // The global set-up comes next.
      watcher.current = watcher.shared;
      return suite.keepAffected(tests, (test) => ({ project: projectOf(test), file: test.path }));
    },
    schedule(tests) {
      watcher.current = null;
      outstanding = tests.length;
      if (/@jest.test-sequencer/.test(config.testSequencer ?? '')) suite.sort(tests, ({ path }) => path);
      addLoadedScripts(watcher.shared);
      startInWorkers('jest-inputs', suite.workerSettings);
    },
    carryCoverage(scheduler) {
      const reporter = scheduler._dispatcher._reporters.find(
        (each) => each.constructor.name === 'CoverageReporter',
      );
      for (const { data } of suite.carriedCoverage()) reporter?.onTestResult?.(null, { coverage: data });
    },
    noteResult({ path }, { coverage = {} }) {
      outstanding -= 1;
      if (suite.carriesCoverage) suite.noteCoverage(path, {}, coverage);
    },
  };
}
