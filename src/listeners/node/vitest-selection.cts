// `affected: tests` in Vitest's main process. A skipped file's coverage goes in as a worker's would:
// https://github.com/vitest-dev/vitest/blob/v3.2.4/packages/vitest/src/node/coverage.ts
import { appendFileSync, readFileSync, writeFileSync } from 'fs';
import { join, resolve } from 'path';
import type { Settings } from './hook.cjs';
import { watchMethod } from './patch.cjs';
import { addLoadedScripts, watchScripts } from './selection-scripts.cjs';
import { isInstalled, pathOfModule, watcherOf } from './selection-uses.cjs';
import { rootOf, sha1, Suite } from './selection.cjs';
import type { VitestWorkerSettings } from './vitest-inputs.cjs';
import { workerArguments } from './worker.cjs';

/** The first workers only fill the cache, so a run of a few files would gain nothing. */
const FEWEST_FILES_TO_SHARE_BYTECODE = 6;

interface Spawning {
  execArgv?: string[];
}

interface ViteServer {
  readonly config: { readonly configFileDependencies: readonly string[] };
  readonly environments?: Record<
    string,
    { readonly moduleGraph: { readonly idToModuleMap: Map<string, ViteModule> } }
  >;
}

interface ViteModule {
  readonly transformResult: { readonly code: string; readonly map: object | null } | null;
}

interface Project {
  readonly config: Spawning & {
    readonly name?: string;
    readonly root: string;
    readonly isolate?: boolean;
    readonly shard?: unknown;
    passWithNoTests?: boolean;
    readonly coverage: { readonly enabled?: boolean; readonly provider?: string };
    readonly sequence: { readonly sequencer: { name: string; prototype: { sort(): Promise<unknown[]> } } };
    /** Up to vitest 3. */
    poolOptions?: Record<string, Spawning | undefined>;
  };
  readonly vite?: ViteServer;
  /** Up to vitest 2. */
  readonly server?: ViteServer;
}

interface SuiteRun {
  /** From vitest 5, the path of a file that holds it. */
  readonly coverage?: object | string;
  /** From vitest 2.1. */
  readonly testFiles?: readonly string[];
  readonly projectName?: string;
}

export interface Selecting extends Project {
  readonly projects: readonly Project[];
  readonly coverageProvider?: { onAfterSuiteRun(run: SuiteRun): void } | null;
  readonly isCancelling?: boolean;
  initializeGlobalSetup(): Promise<void>;
}

function recordInWorkers({ config }: Project, added: readonly string[]): void {
  if (config.execArgv) config.execArgv = [...config.execArgv, ...added];
  else
    for (const pool of ['forks', 'threads']) {
      const options = config.poolOptions?.[pool];
      const execArgv = [...(options?.execArgv ?? []), ...added];
      config.poolOptions = { ...config.poolOptions, [pool]: { ...options, execArgv } };
    }
}

function carryCoverage({ coverageProvider: provider, projects }: Selecting, suite: Suite): void {
  if (!provider) return;
  let count = 0;
  for (const { about, data } of suite.carriedCoverage()) {
    const path = join(suite.place.folder, `${process.pid}-${count++}.coverage`);
    if ('isInFile' in about) writeFileSync(path, JSON.stringify(data));
    provider.onAfterSuiteRun({ ...about, coverage: 'isInFile' in about ? path : data });
  }
  watchMethod(provider, 'onAfterSuiteRun', {
    before(_provider, [{ coverage = {}, ...about }]) {
      const root = projects.find(({ config }) => (config.name ?? '') === (about.projectName ?? ''))?.config
        .root;
      const [name, ...others] = about.testFiles ?? [];
      if (!root || !name || others.length > 0) return;
      const file = resolve(root, name);
      if (typeof coverage !== 'string') return suite.noteCoverage(file, about, coverage);
      suite.noteCoverage(
        file,
        { ...about, isInFile: true },
        JSON.parse(readFileSync(coverage, 'utf8')) as object,
      );
    },
  });
}

/** From vitest 5, the code that a worker gets has no source map in it. */
function saveSourceMaps({ environments = {} }: ViteServer, { place }: Suite): void {
  for (const { moduleGraph } of Object.values(environments))
    for (const [id, { transformResult: result }] of moduleGraph.idToModuleMap) {
      const path = pathOfModule(id);
      if (!path || !result?.map || isInstalled(path) || result.code.includes('sourceMappingURL=data:'))
        continue;
      const line = JSON.stringify({ code: result.code, map: result.map });
      appendFileSync(join(place.folder, `${sha1(path)}.maps`), `${line}\n`);
    }
}

export interface VitestSelection {
  keepAffected<Item>(
    items: readonly Item[],
    placeOf: (item: Item) => { project: string; file: string },
  ): Item[];
  complete(): void;
}

/** Before Vitest loads its config, which may read files. */
export function watchConfig({ selection }: Settings): void {
  if (selection) watcherOf(rootOf(selection));
}

/** Vitest deals out its shards after we have chosen. Without isolation, a file's coverage is not its own. */
export function openSelection({ selection }: Settings, vitest: Selecting): VitestSelection | null {
  const { coverage, shard, sequence } = vitest.config;
  const projects = [vitest, ...vitest.projects];
  const sharesWorkers = projects.some(
    ({ config }) =>
      config.isolate === false || /"isolate":false|"single\w+":true/.test(JSON.stringify(config.poolOptions)),
  );
  const measured = coverage.provider === 'custom' || sharesWorkers ? 'other' : 'carried';
  const suite = shard ? null : Suite.open(selection, 'vitest', coverage.enabled ? measured : 'none');
  if (!suite) return null;
  const watcher = watcherOf(suite.place.root);
  watchScripts((name) => watcher.shared.loaded(name));
  watchMethod(vitest, 'initializeGlobalSetup', {
    before: () => (watcher.current = watcher.shared),
    after() {
      watcher.current = null;
      carryCoverage(vitest, suite);
    },
  });
  return {
    keepAffected(items, placeOf) {
      const kept = suite.keepAffected(items, placeOf);
      // Cached bytecode would make the user's V8 coverage less precise.
      const sharesBytecode = !coverage.enabled && kept.length >= FEWEST_FILES_TO_SHARE_BYTECODE;
      const settings: VitestWorkerSettings = { ...suite.workerSettings, sharesBytecode };
      const added = workerArguments('vitest-inputs', settings);
      const byConfig = new Map(projects.map((project) => [project.config, project]));
      for (const project of byConfig.values()) recordInWorkers(project, added);
      if (sequence.sequencer.name === 'BaseSequencer' && !sharesWorkers)
        watchMethod(sequence.sequencer.prototype, 'sort', {
          after: (_, sorted) => suite.sort(sorted as never[], (item) => placeOf(item).file),
        });
      if (kept.length < items.length) for (const { config } of projects) config.passWithNoTests = true;
      return kept;
    },
    complete() {
      for (const server of new Set(projects.flatMap((project) => project.vite ?? project.server ?? []))) {
        for (const path of server.config.configFileDependencies) watcher.shared.loaded(path);
        saveSourceMaps(server, suite);
      }
      // If no file ran, the earlier record has these.
      if (suite.ran.length > 0) addLoadedScripts(watcher.shared);
      watcher.shared.write(suite.place, {});
      suite.finish(vitest.isCancelling);
    },
  };
}
