import { resolve } from 'node:path';
import { judgeProcess } from '../../gate/process.js';
import { commandText } from '../../model/command.js';
import { succeeded, type ProcessResult } from '../../model/execution.js';
import type { Preparation } from '../../model/harness.js';
import type { Progress } from '../../model/host.js';
import { durationText } from '../../model/plain-text.js';
import type { Step } from '../../model/plan.js';
import type { Blocker } from '../../model/problem.js';
import type { PreparationResult } from '../../model/record/steps.js';
import type { RunContext } from '../context.js';
import { shownPath } from '../../system/native-path.js';
import { Executor } from '../executor.js';

type Kind = PreparationResult['kind'];

// `timeout` is sized for a tier, and a cold install or build can take far longer.
const LEAST_TIMEOUT_MS = 30 * 60_000;

interface Request {
  /** Names its log. */
  readonly id: string;
  readonly preparation: Preparation;
  readonly timeoutMs: number;
  readonly output: Progress['output'];
}

export async function runPreparation(
  { id, preparation, timeoutMs, output }: Request,
  context: RunContext,
): Promise<ProcessResult> {
  const { cancel } = context.host;
  const directory = resolve(context.root, preparation.directory);
  const additions = { variables: preparation.env ?? {}, path: [] };
  const executor = Executor.open({ id, directory, additions, timeoutMs, owed: {} }, context, output);
  try {
    return await executor.run('run', preparation.command, { cancel });
  } finally {
    await executor.cleanUp(cancel);
  }
}

/** Installs and builds. Each runs once, however many steps need it. */
export class Preparations {
  readonly results: PreparationResult[] = [];
  private readonly done = new Map<string, Blocker | null>();

  constructor(private readonly context: RunContext) {}

  /** Gives why the step cannot run, if its install failed. */
  install(step: Step): Promise<Blocker | null> {
    return this.runAll('install', this.context.settings.inputs.install ? step.profile.install : []);
  }

  /** A declared build takes the place of a detected one. */
  build({ build, profile }: Step): Promise<Blocker | null> {
    const detected = this.context.settings.inputs.install ? profile.build : [];
    return this.runAll('build', [...(build.length > 0 ? build : detected), ...profile.prerequisites]);
  }

  private async runAll(kind: Kind, preparations: readonly Preparation[]): Promise<Blocker | null> {
    for (const preparation of preparations) {
      const key = `${preparation.directory}\n${commandText(preparation.command)}`;
      if (!this.done.has(key) && !this.context.host.cancel.aborted)
        this.done.set(key, await this.run(kind, preparation));
      const blocker = this.done.get(key);
      if (blocker) return blocker;
    }
    return null;
  }

  private async run(kind: Kind, preparation: Preparation): Promise<Blocker | null> {
    const { settings, sections, outputDirectory, redactor } = this.context;
    const { directory } = preparation;
    const command = commandText(preparation.command);
    const id = `${kind}-${this.results.length + 1}`;
    const timeoutMs = Math.max(settings.inputs.timeoutMs ?? 0, LEAST_TIMEOUT_MS);
    const where = directory === '.' ? '' : ` in ${directory}`;
    const process = await sections.show({
      title: redactor.text(`${kind}${where}: ${command}`),
      work: (output) => runPreparation({ id, preparation, timeoutMs, output }, this.context),
      outcome: (result) => ({
        line: `${kind}${where} ${succeeded(result) ? 'passed' : 'failed'} in ${durationText(result.durationMs)}`,
        passed: succeeded(result),
      }),
    });
    await sections.finish();
    const passed = succeeded(process);
    const log = shownPath(outputDirectory, process.log);
    const timing = { exit_code: process.exitCode, duration_ms: Math.round(process.durationMs) };
    this.results.push({
      kind,
      directory,
      command,
      passed,
      ...timing,
      log,
      output_tail: passed ? null : process.tail,
    });
    if (passed) return null;
    const [reason] = judgeProcess(process, `The ${kind} \`${command}\`${where}`, timeoutMs).reasons;
    const category = reason?.category ?? (kind === 'install' ? 'DEPENDENCY_MISSING' : 'BUILD_FAILURE');
    return { cause: reason?.text ?? '', remedy: reason?.remedy ?? `Mend what ${log} shows.`, category };
  }
}
