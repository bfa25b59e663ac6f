import type { FailedTest } from '../model/cli-request.js';
import type { Command } from '../model/command.js';
import type { Evidence, Preparation } from '../model/harness.js';
import type { CiJob } from '../model/repo.js';
import type { Tier } from '../model/tiers.js';
import type { Project } from './ecosystem.js';
import type { Call, Program, Reading } from './program.js';
import type { Survey } from './survey.js';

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
  /**
   * The command that runs one test, from the folder in which its runner started. `command` is the step's own.
   * `started` is the runner's real program and arguments, if a listener recorded them.
   */
  reproduce?(
    test: FailedTest,
    packageManager: string | null,
    command?: string,
    started?: readonly string[],
  ): readonly string[] | null;
  /** The arguments, in place of `args`, with which it runs only these tests. For a runner that no listener narrows. */
  onlyTests?(tests: readonly FailedTest[], args: readonly string[]): readonly string[] | null;
  /** The arguments, in place of `args`, with which it runs only the tests of these members. */
  onlyMembers?(members: Members, args: readonly string[]): readonly string[] | null;
}

/** A use of a tool in a project's tasks or CI. Those in gating CI come first. */
export interface Usage {
  /** Null, as is the reading, where a CI action runs the tool. */
  readonly call: Call | null;
  readonly reading: Reading | null;
  /** In a step of CI that a pull request must pass. */
  readonly inCi: boolean;
  /** Its gating CI job, unless the step differs between the legs of a matrix. */
  readonly job?: CiJob;
  /** Its CI job starts service containers. */
  readonly hasServices?: boolean;
  /** It ran under a coverage tool, or measured by itself. */
  readonly measured: boolean;
  readonly evidence: Evidence;
}

/** The catalog's command for a tier, run in the project's directory. It is read like any script. */
export interface Proposal {
  readonly tier: Tier;
  readonly command: Command;
  /** Never empty: with no evidence there is no proposal. */
  readonly evidence: readonly Evidence[];
  readonly env?: Readonly<Record<string, string>>;
  readonly prerequisites?: readonly Preparation[];
  /** It runs other tests than the tier's first command (doctests, a second framework), so both run. */
  readonly additional?: boolean;
  /** Why it cannot work here, though its program is there. */
  readonly lacks?: Lack;
}

/** Something from outside the project that this machine does not have. */
export interface Lack {
  /** Completes "It needs …". */
  readonly what: string;
  /** A whole sentence. */
  readonly remedy: string;
  /** It may be there where we cannot look, like a running server, so it blocks no declared tier. */
  readonly unseen?: boolean;
}

export interface Use<P extends Project> {
  readonly call: Call;
  readonly project: P | null;
  /** The command starts nothing else, such as a server. */
  readonly alone: boolean;
}

/** A test runner, linter, type checker, coverage or mutation tool, or a build tool that can skip work. */
export interface Tool<P extends Project = Project> extends ToolFacts, Program<P> {
  /** As its makers write it. */
  readonly name: string;
  /** The tiers that it usually serves. */
  readonly tiers: readonly Tier[];
  /** Its proposals take their flags and paths from gating CI, so CI's own words are not used in their place. */
  readonly followsCi?: boolean;
  /** CI actions that run it, without their version. */
  readonly actions?: readonly string[];
  /** The command that such an action runs with these inputs. Null leaves it to the tool's usual command. */
  commandOfAction?(inputs: Readonly<Record<string, string>>): string | null;
  /**
   * Its commands for the tiers that the project configures it for: by a usage, or by a config file where the
   * tool is also declared. They serve where no script does. For a test tier the first tool's proposal wins.
   */
  propose?(project: P, survey: Survey, usages: readonly Usage[]): readonly Proposal[];
  /** Beyond its program, which is looked for anyway: a browser, an SDK. */
  lacks?(use: Use<P>, survey: Survey): Lack | null;
}
