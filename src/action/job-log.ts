import { randomUUID } from 'node:crypto';
import { endGroup, setSecret, startGroup } from '@actions/core';
import type { Progress } from '../model/host.js';
import { painter } from '../render/paint.js';
import { oneLine } from '../render/shorten.js';

/** Installed by the set-up actions of the languages. They read the log even while commands are stopped. */
const PROBLEM_MATCHERS = `tsc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);

/** Foreign text for a log line that starts with words of ours: the runner obeys `##[` anywhere in a line. */
function inert(text: string): string {
  return oneLine(text).replaceAll('##[', '## [');
}

/**
 * The step's log. Whatever a child wrote goes to stdout between `stop-commands` and a token that
 * it cannot know, so that it can issue no workflow command.
 */
export class JobLog implements Progress {
  readonly colour = !process.env.NO_COLOR;
  private stopToken: string | null = null;
  private isAtLineStart = true;
  private hasRemovedMatchers = false;
  private drained: Promise<void> | undefined;

  constructor() {
    // A reader that has gone must not keep the record from being written.
    process.stdout.on('error', () => undefined);
  }

  begin(title: string): void {
    this.removeMatchers();
    startGroup(inert(title));
  }

  output(text: string): Promise<void> | undefined {
    if (text === '') return this.drained;
    this.stopCommands();
    this.isAtLineStart = text.endsWith('\n');
    if (process.stdout.write(text) || !process.stdout.writable) return undefined;
    return (this.drained ??= this.nextDrain());
  }

  end(outcome: string, passed: boolean): void {
    this.resumeCommands();
    endGroup();
    const mark = painter(this.colour)(passed ? 'green' : 'red', passed ? '✓' : '✗');
    process.stdout.write(`${mark} ${inert(outcome)}\n`);
  }

  mask(secret: string): void {
    this.resumeCommands();
    setSecret(secret);
  }

  /** Text that holds foreign words, outside any group. */
  print(text: string): void {
    void this.output(text);
    this.resumeCommands();
  }

  /** For the rest of the job, as the runner has no way to suspend them. They would double our annotations. */
  removeMatchers(): void {
    if (this.hasRemovedMatchers) return;
    this.hasRemovedMatchers = true;
    this.resumeCommands();
    process.stdout.write(PROBLEM_MATCHERS.map((owner) => `::remove-matcher owner=${owner}::\n`).join(''));
  }

  private stopCommands(): void {
    if (this.stopToken !== null) return;
    this.stopToken = randomUUID();
    process.stdout.write(`::stop-commands::${this.stopToken}\n`);
  }

  private resumeCommands(): void {
    if (this.stopToken === null) return;
    process.stdout.write(`${this.isAtLineStart ? '' : '\n'}::${this.stopToken}::\n`);
    this.stopToken = null;
  }

  private nextDrain(): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        process.stdout.off('drain', done).off('close', done);
        this.drained = undefined;
        resolve();
      };
      process.stdout.on('drain', done).on('close', done);
    });
  }
}
