// Wraps the `Vitest` class:
// https://github.com/vitest-dev/vitest/blob/v3.2.4/packages/vitest/src/node/core.ts
import { pathOf } from './failure.cjs';
import type { Sighting } from './hook.cjs';
import { narrowingOf, titlesPattern, type Narrowing } from './narrowing.cjs';
import { quietly, watchMethod } from './patch.cjs';
import { beginRun } from './recorder.cjs';
import { fileRecorder, recordUnhandled, type FileTask, type TaskError } from './vitest-results.cjs';
import type { Selecting, VitestSelection } from './vitest-selection.cjs';

interface Config {
  name?: string;
  bail?: number;
  shard?: unknown;
  includeTaskLocation?: boolean;
  passWithNoTests?: boolean;
  testNamePattern?: RegExp;
  coverage: { enabled?: boolean; thresholds?: object };
}

interface Project {
  readonly config: Config;
}

/** A pair up to vitest 2. */
type Specification = readonly [Project, string] | { readonly project: Project; readonly moduleId: string };

interface Vitest {
  readonly config: Config;
  readonly configOverride: Partial<Config>;
  readonly projects: readonly Project[];
  readonly state: { getFiles(): FileTask[]; getUnhandledErrors(): TaskError[] };
  start(): Promise<unknown>;
  runFiles(specifications: Specification[]): Promise<unknown>;
  report(event: string, subject?: { task: FileTask }): Promise<void>;
}

interface Run {
  readonly narrowing: Narrowing;
  readonly selection: VitestSelection | null | undefined;
  hasFiles: boolean;
  recordFile(file: FileTask): void;
  end(): void;
}

export type VitestClass = { readonly prototype: Vitest };

const attached = new WeakSet<VitestClass>();

export function selecting({ settings }: Sighting): typeof import('./vitest-selection.cjs') | undefined {
  return settings.selection
    ? (module.require('./vitest-selection.cjs') as ReturnType<typeof selecting>)
    : undefined;
}

/** From vitest 3, the chunk that is setting up the run exports the class, under a name that varies. */
export function listen(sighting: Sighting): void {
  selecting(sighting)?.watchConfig(sighting.settings);
  import(sighting.file)
    .then((chunk: Record<string, Partial<VitestClass> | null>) => {
      const found = Object.values(chunk).find((value) => value?.prototype && 'runFiles' in value.prototype);
      if (found) attach({ ...sighting, file: pathOf(sighting.file) }, found as VitestClass);
    })
    .catch(() => undefined);
}

function placeOf(specification: Specification): { project: string; file: string } {
  const [project, file] =
    'moduleId' in specification ? [specification.project, specification.moduleId] : specification;
  return { project: project.config.name ?? '', file };
}

function configure(vitest: Vitest, { isWhole, rerun, files }: Narrowing): void {
  const names = rerun?.map((test) => test.titles);
  const pattern = names && new RegExp(`^ ?${titlesPattern(names, '(?: | > )')}$`);
  if (pattern) vitest.configOverride.testNamePattern = pattern;
  for (const { config } of [vitest, ...vitest.projects]) {
    config.includeTaskLocation = true;
    if (isWhole) continue;
    // A part of the suite may be empty, and cannot be held to the coverage of the whole.
    config.passWithNoTests = true;
    config.coverage.thresholds = undefined;
    if (!pattern && !files) continue;
    Object.assign(config, { shard: undefined }, pattern ? { testNamePattern: pattern } : { bail: 0 });
    config.coverage.enabled = false;
  }
}

function checksMoreThanLines({ coverage: { enabled, thresholds = {} } }: Config): boolean {
  const others = Object.entries(thresholds).filter(
    ([name, limit]) => !/^(lines|autoUpdate)$/.test(name) && limit,
  );
  return Boolean(enabled) && others.length > 0;
}

function begin(sighting: Sighting, vitest: Vitest): Run | null {
  const narrowing = narrowingOf(sighting.settings, 'vitest');
  const liftedThresholds = narrowing.shard !== null && checksMoreThanLines(vitest.config);
  // Vitest 1 exits without a word to its reporters when it finds no test file.
  const recorder = beginRun(sighting, { runner: 'vitest', liftedThresholds, wasOver: () => !run.hasFiles });
  if (!recorder) return null;
  const run: Run = {
    narrowing,
    selection: quietly(() =>
      selecting(sighting)?.openSelection(sighting.settings, vitest as unknown as Selecting),
    ),
    hasFiles: false,
    recordFile: fileRecorder({
      recorder,
      narrowing,
      retriable: !vitest.config.bail,
      namePattern: vitest.config.testNamePattern,
    }),
    end() {
      for (const file of vitest.state.getFiles()) run.recordFile(file);
      for (const error of vitest.state.getUnhandledErrors()) recordUnhandled(error, recorder);
      recorder.end();
      run.selection?.complete();
    },
  };
  configure(vitest, narrowing);
  return run;
}

export function attach(sighting: Sighting, vitestClass: VitestClass): void {
  if (attached.has(vitestClass)) return;
  attached.add(vitestClass);
  const runs = new WeakMap<Vitest, Run | null>();

  function runOf(vitest: Vitest): Run | null | undefined {
    if (!runs.has(vitest)) runs.set(vitest, begin(sighting, vitest));
    return runs.get(vitest);
  }

  watchMethod(vitestClass.prototype, 'report', {
    before(vitest, [event, subject]) {
      if (event === 'onTestModuleEnd' && subject) runs.get(vitest)?.recordFile(subject.task);
      if (event !== 'onFinished' && event !== 'onTestRunEnd') return;
      runs.get(vitest)?.end();
      runs.delete(vitest);
    },
  });
  watchMethod(vitestClass.prototype, 'runFiles', {
    before(vitest, args) {
      const run = runOf(vitest);
      if (!run) return;
      run.hasFiles = true;
      args[0] = run.narrowing.keepFiles(args[0], placeOf);
      args[0] = run.selection?.keepAffected(args[0], placeOf) ?? args[0];
    },
  });
  watchMethod(vitestClass.prototype, 'start', { before: runOf });
}
