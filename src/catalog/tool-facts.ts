import type { FailedTest } from '../model/loop.js';

export type { FailedTest };

/** Some members of a workspace. The paths are relative to the call's directory. */
export interface Members {
  readonly directories: readonly string[];
  readonly testFiles: readonly string[];
}

/** What the pipeline needs to know of a tool to make sense of its run. */
export interface ToolFacts {
  readonly id: string;
  /** It runs tests whose results can be read, so a run of it that yields no counts is red. */
  readonly countsTests?: boolean;
  /** Globs, relative to the step's directory, of the reports that it writes by itself. */
  readonly reports?: readonly string[];
  /** Globs of its screenshots and traces. */
  readonly evidence?: readonly string[];
  /** A line with which a build tool says that it skipped the work. */
  readonly cacheHit?: RegExp;
  /** Captures the name of the skipped task, from that line or the one before. */
  readonly cachedTask?: RegExp;
  /** A line with which it says that coverage is under the project's own threshold. */
  readonly thresholdMissed?: RegExp;
  /** Such a line that the tool also prints when it passes. */
  readonly thresholdWarning?: RegExp;
  /** Prints the version of its runtime. */
  readonly runtimeVersion?: readonly string[];
  /** The command that runs one test, from the step's directory. `command` is the step's own. */
  reproduce?(test: FailedTest, packageManager: string | null, command?: string): readonly string[] | null;
  /** The arguments, in place of `args`, with which it runs only these tests. For a runner that no listener narrows. */
  onlyTests?(tests: readonly FailedTest[], args: readonly string[]): readonly string[] | null;
  /** The arguments, in place of `args`, with which it runs only the tests of these members. */
  onlyMembers?(members: Members, args: readonly string[]): readonly string[] | null;
}
