import { resolve } from 'node:path';
import { languageOf } from '../catalog/languages/languages.js';
import { supportsScope } from '../catalog/listeners.js';
import { commandText } from '../model/command.js';
import { succeeded, type ProcessResult } from '../model/execution.js';
import type { Progress } from '../model/host.js';
import { durationText } from '../model/plain-text.js';
import { brokeOff, testsPassed, type ComparedRun } from '../step/change/compare-runs.js';
import type { RunContext } from '../step/context.js';
import { buildsOf, preparationTimeoutMs, runPreparation } from '../step/prepare/preparations.js';
import { rerun, type Rerun } from '../step/run-scoped.js';
import { newRunId, openExecutor } from '../step/step.js';
import type { Swap } from './swap.js';
import type { Trial } from './trials.js';

/** `swap` is set while the base's source is in place. */
type Side = { readonly name: 'base' | 'head'; readonly swap?: Swap };

const MOST_FILES_ALONE = 20;

export interface SideRun extends ComparedRun {
  /** A set-up or a teardown that failed. */
  readonly lifecycleFault?: ProcessResult;
  /** A build of the repository's CI that failed. The step's own run did without it, so the tests ran all the same. */
  readonly failedBuild?: ProcessResult;
}

/** Bytecode of the base's files would stay behind, in folders that the head may not have. */
const NO_BYTECODE = { PYTHONDONTWRITEBYTECODE: '1' };

/**
 * One file that does not load on the base, or hangs there, stops many runners before the others have run. So each file that gave no
 * result runs again by itself.
 */
async function withEachFileAlone(
  first: Rerun,
  { step, files }: Trial,
  { swap, runFiles }: { swap: Swap; runFiles: (files: readonly string[]) => Promise<Rerun> },
): Promise<Rerun> {
  const together = files.filter((file) => languageOf(file)?.compilesTestsTogether);
  const canRunOne =
    together.length > 0 || first.runners?.some(({ runner }) => supportsScope(step, runner, 'files'));
  if (files.length < 2 || !canRunOne || !(first.process.timedOut || brokeOff(first))) return first;
  // After a timeout, the runner also blames the files that were still waiting for their turn.
  const reported = first.reported.filter(({ test }) => !(first.process.timedOut && test.outsideTest));
  const silent = files.filter((file) => !reported.some(({ testFile }) => testFile === file));
  for (const file of silent.slice(0, MOST_FILES_ALONE)) {
    const others = together.filter((other) => other !== file);
    swap.put('base', others);
    const alone = await runFiles([file]);
    swap.put('head', others);
    reported.push(
      ...alone.reported.filter(({ test, testFile }) => !test.outsideTest && (testFile ?? file) === file),
    );
    // Each further file could take as long.
    if (alone.process.timedOut) break;
  }
  return { ...first, reported };
}

async function runTests(
  trial: Trial,
  { name, output, swap }: { name: string; output: Progress['output']; swap?: Swap },
  context: RunContext,
): Promise<SideRun> {
  const { step, files, call } = trial;
  const { cancel } = context.host;
  const options = { ...step.options, env: { ...NO_BYTECODE, ...step.options.env } };
  const executor = openExecutor({ ...step, options }, { runId: newRunId(), output, name }, context);
  const runFiles = (some: readonly string[]): Promise<Rerun> =>
    rerun(
      { kind: 'files', files: some.map((file) => resolve(context.root, file)) },
      { step, executor, cancel, call },
      context,
    );
  const runAll = async (): Promise<Rerun> =>
    swap ? withEachFileAlone(await runFiles(files), trial, { swap, runFiles }) : runFiles(files);
  let run: SideRun, cleanUp;
  try {
    const setup = options.setup === null ? null : await executor.run('setup', options.setup, { cancel });
    run = setup && !succeeded(setup) ? { process: setup, reported: [] } : await runAll();
  } finally {
    cleanUp = await executor.cleanUp(cancel);
  }
  const lifecycleFault = [cleanUp.teardown, cleanUp.verifyTeardown].find(
    (result) => result && !succeeded(result),
  );
  return { ...run, lifecycleFault: lifecycleFault ?? undefined };
}

/** Builds what is in the checkout now, and runs the changed test files of each step. A failed build is a run with no tests. */
export async function runSide(
  { name: side, swap }: Side,
  trials: readonly Trial[],
  context: RunContext,
): Promise<SideRun[]> {
  const built = new Map<string, ProcessResult>();
  async function work(trial: Trial, output: Progress['output']): Promise<SideRun> {
    const { step } = trial;
    const name = `${step.id}.prove-${side}`;
    const needed = buildsOf(step, context.settings.inputs.install);
    let failedBuild: ProcessResult | undefined;
    for (const preparation of buildsOf(step, true)) {
      const key = `${preparation.directory}\n${commandText(preparation.command)}`;
      const request = { id: `${name}.build-${built.size + 1}`, preparation, path: step.toolPath, output };
      const process =
        built.get(key) ??
        (await runPreparation({ ...request, timeoutMs: preparationTimeoutMs(context) }, context));
      built.set(key, process);
      if (succeeded(process)) continue;
      if (needed.includes(preparation)) return { process, reported: [] };
      failedBuild ??= process;
    }
    return { ...(await runTests(trial, { name, output, swap }, context)), failedBuild };
  }
  const runs: SideRun[] = [];
  for (const trial of trials) {
    const title = `prove: the new tests of ${trial.step.id} ${side === 'base' ? 'without' : 'with'} the change`;
    runs.push(
      await context.sections.show({
        title,
        work: (output) => work(trial, output),
        outcome: (run) => ({
          line: `${title} ${testsPassed(run) ? 'passed' : 'failed'} in ${durationText(run.process.durationMs)}`,
          passed: side === 'base' || testsPassed(run),
        }),
      }),
    );
  }
  return runs;
}
