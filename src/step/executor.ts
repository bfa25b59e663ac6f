import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commandText, type Command } from '../model/command.js';
import { cleanUpTimeoutMs, succeeded, type ProcessResult } from '../model/execution.js';
import type { Progress } from '../model/host.js';
import { fileNameFor } from '../record/output-directory.js';
import { withVariables, type Environment } from '../system/environment.js';
import { removeIfPossible } from '../system/folders.js';
import { runProcess, type FinishedProcess } from '../system/process/run.js';
import type { Redactor } from '../system/redaction.js';
import { removeAfterKill } from '../system/run-marker.js';
import { childEnvironment, standInCommandFiles } from './child-environment.js';
import type { RunContext } from './context.js';
import { journalOf, type Journal, type JournalEntry, type Phase } from './journal.js';

/** A runner kills a cancelled action after about seven seconds, and the record is still to be written. */
const PATIENCE_ON_CANCEL_MS = 1000;
const CLEAN_UP_PATIENCE_ON_CANCEL_MS = 200;

interface Surroundings {
  /** The host's own, not yet scrubbed. */
  readonly env: Environment;
  readonly redactor: Redactor;
  readonly mask: (secret: string) => void;
  readonly journal: Journal;
  /** Absolute: the folder for the logs. */
  readonly logs: string;
  readonly output: Progress['output'];
}

interface RunOptions {
  readonly cancel: AbortSignal;
  readonly extraEnv?: Environment;
  /** Absolute: where it runs, if not in the step's directory. */
  readonly directory?: string;
}

interface CleanUp {
  readonly teardown: ProcessResult | null;
  readonly verifyTeardown: ProcessResult | null;
  readonly keptFolder: string | null;
}

/** A value may use Tiergate's own variables, as in `postgresql://localhost/${TIERGATE_RUN_ID}`. */
function withOwnFilledIn(variables: Readonly<Record<string, string>>): Record<string, string> {
  const filledIn = (value: string): string =>
    value.replace(/\$\{TIERGATE_\w+\}|\$TIERGATE_\w+/g, (name) => variables[name.replace(/\W/g, '')] ?? name);
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, filledIn(value)]));
}

/** Runs one step's commands. It keeps track of their processes and folder, and clears them away. */
export class Executor {
  readonly env: Environment;
  readonly scratch: string;
  /** Absolute. */
  readonly directory: string;
  private unreleased: { phase: Phase; process: FinishedProcess }[] = [];
  private launches = 0;

  constructor(
    private entry: JournalEntry,
    private readonly surroundings: Surroundings,
  ) {
    this.directory = entry.directory;
    this.scratch = join(entry.folder, 'scratch');
    mkdirSync(this.scratch, { recursive: true });
    const variables = withOwnFilledIn({ ...entry.additions.variables, TIERGATE_SCRATCH: this.scratch });
    this.env = withVariables(childEnvironment(surroundings.env, { ...entry.additions, variables }), {
      ...standInCommandFiles(surroundings.env, join(entry.folder, 'command-files'), entry.additions.kept),
      PWD: entry.directory,
    });
    surroundings.redactor.addVariables(variables);
    surroundings.journal.put(entry);
  }

  static open(
    work: Pick<JournalEntry, 'id' | 'directory' | 'additions' | 'timeoutMs' | 'owed'>,
    context: RunContext,
    output: Progress['output'],
  ): Executor {
    const { redactor } = context;
    const { env } = context.host;
    redactor.addVariables(work.additions.variables);
    const secretNames = Object.entries({ ...env, ...work.additions.variables })
      .filter(([, value = '']) => redactor.text(value) === '***')
      .map(([name]) => name);
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tiergate-step-')));
    // A folder whose teardown is owed must outlive a kill.
    if (!Object.values(work.owed).some(Boolean)) removeAfterKill(folder);
    const logs = join(context.outputDirectory, 'logs');
    return new Executor(
      { ...work, folder, secretNames, trees: [], failed: false },
      {
        env,
        redactor,
        mask: (secret) => context.host.progress.mask(secret),
        journal: journalOf(context),
        logs,
        output,
      },
    );
  }

  /** What the command leaves running lives until the next attempt or `cleanUp`. */
  async run(
    phase: Phase,
    command: Command,
    { cancel, extraEnv = {}, directory = this.directory }: RunOptions,
  ): Promise<ProcessResult> {
    // A retry must not meet the servers of the attempt before it.
    if (phase === 'run') await this.release('run');
    const { redactor, mask, output } = this.surroundings;
    const { timeoutMs, trees } = this.entry;
    const isCleanUp = phase !== 'setup' && phase !== 'run';
    const followsSetup = trees.some((tree) => tree.phase === 'setup');
    if (!cancel.aborted && (phase !== 'run' || followsSetup)) {
      void output(redactor.text(`[${phase}] ${commandText(command).trim()}\n`));
    }
    const finished = await runProcess({
      command,
      directory,
      env: withVariables(this.env, extraEnv),
      outlivesUs: phase === 'setup',
      log: this.nextLog(phase),
      redactor,
      mask,
      output,
      cancel,
      timeoutMs: isCleanUp ? cleanUpTimeoutMs(timeoutMs) : timeoutMs,
      patienceOnCancelMs: isCleanUp ? CLEAN_UP_PATIENCE_ON_CANCEL_MS : PATIENCE_ON_CANCEL_MS,
      record: (tree) => this.note({ trees: [...trees, { ...tree, phase }] }),
    });
    this.unreleased.push({ phase, process: finished });
    return finished.result;
  }

  /** Ends what the commands of one phase, or of all, left running. */
  private async release(only?: Phase): Promise<void> {
    const due = this.unreleased.filter(({ phase }) => phase === (only ?? phase));
    this.unreleased = this.unreleased.filter((one) => !due.includes(one));
    // A daemon that left its group, such as a build tool's, is meant to be reused, unless a set-up started it.
    await Promise.all(due.map(({ phase, process }) => process.release(phase === 'setup' ? 'tree' : 'group')));
  }

  /** Tears down and verifies. What `cancel` cuts short stays in the journal, with what the set-up started. */
  async cleanUp(cancel: AbortSignal): Promise<CleanUp> {
    // Without a teardown, ending the processes is all that there is to verify.
    if (!this.entry.owed.teardown) await this.release();
    const teardown = await this.runOwed('teardown', cancel);
    const verifyTeardown = this.entry.owed.teardown ? null : await this.runOwed('verify-teardown', cancel);
    const unfinished = Object.values(this.entry.owed).some(Boolean);
    if (unfinished) this.leaveRunning();
    else await this.finish();
    return { teardown, verifyTeardown, keptFolder: unfinished || this.entry.failed ? this.scratch : null };
  }

  private async runOwed(phase: Phase, cancel: AbortSignal): Promise<ProcessResult | null> {
    const command = this.entry.owed[phase];
    if (!command) return null;
    const result = await this.run(phase, command, { cancel });
    if (result.cancelled) return result;
    this.note({
      owed: { ...this.entry.owed, [phase]: null },
      failed: this.entry.failed || !succeeded(result),
    });
    return result;
  }

  private leaveRunning(): void {
    for (const { process } of this.unreleased.splice(0)) process.leave();
  }

  private async finish(): Promise<void> {
    await this.release();
    if (!this.entry.failed) removeIfPossible(this.entry.folder);
    this.surroundings.journal.remove(this.entry);
  }

  private nextLog(phase: Phase): string {
    const retry = phase === 'run' ? this.launches++ : 0;
    const suffix = phase === 'run' ? (retry > 0 ? `.retry-${retry}` : '') : `.${phase}`;
    return join(this.surroundings.logs, `${fileNameFor(this.entry.id)}${suffix}.log`);
  }

  private note(change: Partial<JournalEntry>): void {
    this.entry = { ...this.entry, ...change };
    this.surroundings.journal.put(this.entry);
  }
}
