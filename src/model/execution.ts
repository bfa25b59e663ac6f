import type { Blocker } from './problem.js';

export interface ProcessResult {
  /** Null if it never started, or died by a signal. */
  readonly exitCode: number | null;
  readonly signal: string | null;
  readonly timedOut: boolean;
  readonly cancelled: boolean;
  /** Why it could not be started, such as a program that is missing. */
  readonly startError: string | null;
  /** Why its log is not whole. A command that prints too much is ended. */
  readonly logFault?: Blocker;
  readonly durationMs: number;
  /** Absolute: both streams, whole and redacted. */
  readonly log: string;
  /** The last lines of the log, without colour codes. */
  readonly tail: string;
}

export function succeeded(result: ProcessResult): boolean {
  return result.exitCode === 0 && !result.timedOut && !result.cancelled;
}

/** What happened around a step's own command. Null: it has no such command, or that did not run. */
export interface Lifecycle {
  readonly runId: string;
  readonly setup: ProcessResult | null;
  readonly onFailure: ProcessResult | null;
  readonly teardown: ProcessResult | null;
  readonly verifyTeardown: ProcessResult | null;
  /** Copies, relative to the run's folder, and a sentence for each declared glob or file that was not kept. */
  readonly evidence: { readonly kept: readonly string[]; readonly missing: readonly string[] };
  /** The step's scratch folder, if it was kept because the teardown failed or is not finished. */
  readonly keptFolder: string | null;
}

/** A step's timeout that suits its tests may be too short to clean up after them. */
export function cleanUpTimeoutMs(stepTimeoutMs: number): number {
  return Math.max(stepTimeoutMs, 30_000);
}

/** A longer timer would fire at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** How a runner really started, at the end of whatever scripts led to it. */
export interface RunnerCall {
  /** Absolute. */
  readonly directory: string;
  readonly command: readonly string[];
  /** Known only for a step that may run again. It may hold secrets, so it is never recorded. */
  readonly env?: Readonly<Record<string, string>>;
}
