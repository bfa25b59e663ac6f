import { rerun } from '../step/run-scoped.js';
import { resolve } from 'node:path';
import { commandText } from '../model/command.js';
import { succeeded, type ProcessResult } from '../model/execution.js';
import type { Progress } from '../model/host.js';
import { durationText } from '../model/plain-text.js';
import type { ComparedRun } from '../step/change/compare-runs.js';
import type { RunContext } from '../step/context.js';
import { buildsOf, preparationTimeoutMs, runPreparation } from '../step/prepare/preparations.js';
import { newRunId, openExecutor } from '../step/step.js';
import type { Trial } from './trials.js';

type Side = 'base' | 'head';

export interface SideRun extends ComparedRun {
  /** A set-up or a teardown that failed. */
  readonly lifecycleFault?: ProcessResult;
  /** A build of the repository's CI that failed. The step's own run did without it, so the tests ran all the same. */
  readonly failedBuild?: ProcessResult;
}

/** Bytecode of the base's files would stay behind, in folders that the head may not have. */
const NO_BYTECODE = { PYTHONDONTWRITEBYTECODE: '1' };

async function runTests(
  { step, files }: Trial,
  { name, output }: { name: string; output: Progress['output'] },
  context: RunContext,
): Promise<SideRun> {
  const { cancel } = context.host;
  const options = { ...step.options, env: { ...NO_BYTECODE, ...step.options.env } };
  const executor = openExecutor({ ...step, options }, { runId: newRunId(), output, name }, context);
  const scope = { kind: 'files', files: files.map((file) => resolve(context.root, file)) } as const;
  let run: SideRun, cleanUp;
  try {
    const setup = options.setup === null ? null : await executor.run('setup', options.setup, { cancel });
    run =
      setup && !succeeded(setup)
        ? { process: setup, reported: [] }
        : await rerun(scope, { step, executor, cancel }, context);
  } finally {
    cleanUp = await executor.cleanUp(cancel);
  }
  const lifecycleFault = [cleanUp.teardown, cleanUp.verifyTeardown].find(
    (result) => result && !succeeded(result),
  );
  return { ...run, lifecycleFault: lifecycleFault ?? undefined };
}

/** Builds what is in the checkout now, and runs the changed test files of each step. A failed build is a run with no tests. */
export async function runSide(side: Side, trials: readonly Trial[], context: RunContext): Promise<SideRun[]> {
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
    return { ...(await runTests(trial, { name, output }, context)), failedBuild };
  }
  const runs: SideRun[] = [];
  for (const trial of trials) {
    const title = `prove: the new tests of ${trial.step.id} ${side === 'base' ? 'without' : 'with'} the change`;
    runs.push(
      await context.sections.show({
        title,
        work: (output) => work(trial, output),
        outcome: ({ process }) => ({
          line: `${title} ${succeeded(process) ? 'passed' : 'failed'} in ${durationText(process.durationMs)}`,
          passed: side === 'base' || succeeded(process),
        }),
      }),
    );
  }
  return runs;
}
