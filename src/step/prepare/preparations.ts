import { resolve } from 'node:path';
import { judgeProcess } from '../../gate/process.js';
import { commandText } from '../../model/command.js';
import type { Download } from '../../model/download.js';
import { succeeded, type ProcessResult } from '../../model/execution.js';
import type { Preparation } from '../../model/harness.js';
import type { Progress } from '../../model/host.js';
import { durationText } from '../../model/plain-text.js';
import type { Step } from '../../model/plan.js';
import type { Blocker } from '../../model/problem.js';
import type { PreparationResult } from '../../model/record/steps.js';
import type { Additions } from '../child-environment.js';
import type { RunContext } from '../context.js';
import { shownPath } from '../../system/native-path.js';
import { Executor } from '../executor.js';
import { ByProducts } from './by-products.js';
import { FetchedTools, type Provision } from './fetched-tools.js';

type Kind = PreparationResult['kind'];
/** What a preparation takes from the step that needs it. */
type Lent = Pick<Additions, 'path' | 'kept'>;

// `timeout` is sized for a tier, and a cold install or build can take far longer.
const LEAST_TIMEOUT_MS = 30 * 60_000;

interface Request {
  /** Names its log. */
  readonly id: string;
  readonly preparation: Preparation;
  /** Absolute: folders to put first on PATH. */
  readonly path?: readonly string[];
  readonly kept?: Additions['kept'];
  readonly timeoutMs: number;
  readonly output: Progress['output'];
}

export async function runPreparation(
  { id, preparation, path = [], kept, timeoutMs, output }: Request,
  context: RunContext,
): Promise<ProcessResult> {
  const { cancel } = context.host;
  const directory = resolve(context.root, preparation.directory);
  const additions = { variables: preparation.env ?? {}, path, kept };
  const executor = Executor.open({ id, directory, additions, timeoutMs, owed: {} }, context, output);
  try {
    return await executor.run('run', preparation.command, { cancel });
  } finally {
    await executor.cleanUp(cancel);
  }
}

export function preparationTimeoutMs({ settings }: RunContext): number {
  return Math.max(settings.inputs.timeoutMs ?? 0, LEAST_TIMEOUT_MS);
}

/** A declared build takes the place of a detected one. */
export function buildsOf({ build, profile }: Step, withDetected: boolean): Preparation[] {
  return [...(build.length > 0 || !withDetected ? build : profile.build), ...profile.prerequisites];
}

/** Installs and builds. Each runs once, however many steps need it. */
export class Preparations {
  readonly results: PreparationResult[] = [];
  private readonly done = new Map<string, Blocker | null>();
  private readonly tools: FetchedTools;
  private readonly byProducts = new ByProducts();

  constructor(private readonly context: RunContext) {
    this.tools = new FetchedTools(context, (command) =>
      this.run('install', { directory: '.', command }, { path: [] }),
    );
  }

  /** The folders of all that was fetched. */
  get toolPath(): readonly string[] {
    return this.tools.folders;
  }

  fetch(step: Step, ...kinds: Download['kind'][]): Promise<Provision> {
    return this.tools.provide(step, this.context.settings.inputs.install ? kinds : []);
  }

  /** Installs the step's package manager and dependencies. Gives why it cannot run, if that failed. */
  async install(step: Step): Promise<Blocker | null> {
    if (!this.context.settings.inputs.install) return null;
    const { path, blocker } = await this.fetch(step, 'manager');
    return blocker ?? this.runAll('install', step.profile.install, { path, kept: step.options.requires.env });
  }

  /** Installs all that the step needs. Linters come last, because the dependencies may bring them. */
  async equip(step: Step): Promise<{ step: Step; blocker: Blocker | null }> {
    const failure = await this.install(step);
    if (failure) return { step, blocker: failure };
    const { path, blocker } = await this.fetch(step, 'manager', 'linter');
    return { step: path.length > 0 ? { ...step, toolPath: path } : step, blocker };
  }

  build(step: Step): Promise<Blocker | null> {
    const lent = { path: step.toolPath ?? [], kept: step.options.requires.env };
    return this.runAll('build', buildsOf(step, this.context.settings.inputs.install), lent);
  }

  /** An install wrote this file, and `cleanUp` will undo that. */
  isByProduct(file: string): boolean {
    return this.byProducts.has(resolve(this.context.root, file));
  }

  /** Removes the fetched programs, and what the installs left in the checkout. */
  cleanUp(): void {
    this.tools.remove();
    this.byProducts.undo();
  }

  private async runAll(
    kind: Kind,
    preparations: readonly Preparation[],
    lent: Lent,
  ): Promise<Blocker | null> {
    for (const preparation of preparations) {
      const key = `${preparation.directory}\n${commandText(preparation.command)}`;
      if (!this.done.has(key) && !this.context.host.cancel.aborted) {
        const run = (): Promise<Blocker | null> => this.run(kind, preparation, lent);
        const directory = resolve(this.context.root, preparation.directory);
        this.done.set(key, await (kind === 'install' ? this.byProducts.watch(directory, run) : run()));
      }
      const blocker = this.done.get(key);
      if (blocker) return blocker;
    }
    return null;
  }

  private async run(kind: Kind, preparation: Preparation, lent: Lent): Promise<Blocker | null> {
    const { sections, outputDirectory, redactor } = this.context;
    const { directory } = preparation;
    const command = commandText(preparation.command);
    const id = `${kind}-${this.results.length + 1}`;
    const timeoutMs = preparationTimeoutMs(this.context);
    const where = directory === '.' ? '' : ` in ${directory}`;
    const startedAt = new Date().toISOString();
    const process = await sections.show({
      title: redactor.text(`${kind}${where}: ${command}`),
      work: (output) => runPreparation({ id, preparation, ...lent, timeoutMs, output }, this.context),
      outcome: (result) => ({
        line: `${kind}${where} ${succeeded(result) ? 'passed' : 'failed'} in ${durationText(result.durationMs)}`,
        passed: succeeded(result),
      }),
    });
    const span = { started_at: startedAt, finished_at: new Date().toISOString() };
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
      ...span,
      log,
      output_tail: passed ? null : process.tail,
    });
    if (passed) return null;
    const [reason] = judgeProcess(process, `The ${kind} \`${command}\`${where}`, timeoutMs).reasons;
    const category = reason?.category ?? (kind === 'install' ? 'DEPENDENCY_MISSING' : 'BUILD_FAILURE');
    const remedy = preparation.ifMissing ?? reason?.remedy;
    return { cause: reason?.text ?? '', remedy: remedy ?? `Fix the error that ${log} shows.`, category };
  }
}
