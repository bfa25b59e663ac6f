import type { Command } from './command.js';
import type { Download } from './download.js';
import type { Blocker } from './problem.js';
import type { Tier } from './tiers.js';

export interface Evidence {
  /** Null for an input. */
  readonly file: string | null;
  readonly line: number | null;
  readonly what: string;
}

/** An install or a build. Equal ones run once, however many steps need them. */
export interface Preparation {
  readonly directory: string;
  readonly command: Command;
  readonly env?: Readonly<Record<string, string>>;
  /** The extras and groups that an install brings, by name. */
  readonly brings?: readonly string[];
  /** Set if its program is not on PATH: how to get it, as a whole sentence. */
  readonly ifMissing?: string;
}

/** A call whose exit code says something of the code. */
interface Judge {
  /** The id of its linter, type checker or mutation tool. Null for any other program. */
  readonly checker: string | null;
  readonly directory: string;
  /** False behind `|| true`, `--exit-zero` and the like. */
  readonly canFail: boolean;
}

/** A call that a command reaches, through any chain of scripts. */
export interface ReachedCall {
  readonly tool: string | null;
  readonly directory: string;
  readonly args: readonly string[];
  /** The arguments of the wrappers that hand theirs on to it, as a script does by `"$@"`. */
  readonly handedOn: readonly (readonly string[])[];
  /** The directories beneath which it does the work of nested projects too. */
  readonly reaches: readonly string[];
  /** The paths or globs, from its directory, to which it keeps. */
  readonly selects?: readonly string[];
}

/** What can be known of a command, detected or declared, without running it. */
export interface CommandProfile {
  /** Ids of the catalog's tools that it reaches, through any chain of scripts. */
  readonly tools: readonly string[];
  /** The one that does its tier's work. */
  readonly framework: string | null;
  /** False if some part could start anything: a script that cannot be read, an unknown program. */
  readonly understood: boolean;
  readonly packageManager: string | null;
  /** What `install: true` runs, in order. Empty if there is nothing to install. */
  readonly install: readonly Preparation[];
  /** The programs that it or its install starts, and that `install: true` fetches if they are missing. */
  readonly downloads?: readonly Download[];
  /** The dependencies are not installed yet. */
  readonly installRequired: boolean;
  /** What `install: true` builds afterwards, because the project's CI builds before it tests. */
  readonly build: readonly Preparation[];
  /** What the command cannot work without and so always runs first, such as configuring a CMake project. */
  readonly prerequisites: readonly Preparation[];
  readonly runnability: 'runnable' | 'prereq-missing' | 'unknown';
  /** Not empty exactly when a prerequisite is missing. */
  readonly blockers: readonly Blocker[];
  /** Variables that it must be given. */
  readonly env: Readonly<Record<string, string>>;
  /** Directories to put first on PATH, such as a virtual environment's. */
  readonly path: readonly string[];
  /** Names of variables that the project seems to need: a hint on failure. */
  readonly envHints: readonly string[];
  /** Equal for two commands that run the same tests and differ at most in measuring coverage. */
  readonly suiteKey: string | null;
  /** A key for each call that does its tier's work. Equal keys mean the same work. */
  readonly work: readonly string[];
  /** A key for all that it does besides running tests, such as a build or a variable that changes how they run. */
  readonly besides?: readonly string[];
  /** It runs a linter or a formatter that repairs what it finds. */
  readonly fixes?: boolean;
  /** It runs failed tests again, and reports each attempt as a test. */
  readonly retries?: boolean;
  /** Why its checker looks at no file, with the remedy. */
  readonly checksNothing?: string;
  readonly judges?: readonly Judge[];
  /** The calls that do its tier's work, or else its last one. */
  readonly calls?: readonly ReachedCall[];
  /** The call that runs these for several projects, such as that of Turborepo. */
  readonly orchestrator?: ReachedCall;
  /** It builds or prepares something that later commands may read. */
  readonly builds: boolean;
  /** It asks git what has changed, to choose its own work or for another end. */
  readonly usesGit?: 'selects' | 'reads';
  /** The repository's own line coverage threshold, in percent. */
  readonly coverageThreshold: number | null;
  /** Why the repository's CI is no reason to gate on it, such as `CI tests the project and does not run this`. */
  readonly waits?: string;
}

export interface Harness extends CommandProfile {
  readonly id: string;
  readonly tier: Tier;
  readonly directory: string;
  readonly command: Command;
  readonly evidence: readonly Evidence[];
  /** What it needs from outside the project that this job lacks, such as `golangci-lint, which is not on PATH`. */
  readonly lacks: string | null;
}

/** Why a step that is only detected runs only when it is declared, as a clause; null if it runs. */
export function whyWaiting({ tier, lacks, waits }: Pick<Harness, 'tier' | 'lacks' | 'waits'>): string | null {
  if (tier === 'mutation') return 'it is slow';
  return waits ?? (lacks === null || tier === 'unit' ? null : `it needs ${lacks}`);
}

export interface DetectionFailure {
  readonly whatFailed: 'root_missing' | 'no_harness_detectable' | 'parse_error';
  readonly detail: string;
  readonly offendingPath: string | null;
}

export interface Detection {
  /** Leaf packages before their consumers. */
  readonly harnesses: readonly Harness[];
  /** The id of the harness that runs the main unit suite. */
  readonly primary: string | null;
  /** The directories of the real projects, with a harness or without. */
  readonly projects: readonly string[];
  /** The directories of every workspace's members, whether or not they count as projects. */
  readonly members?: readonly string[];
  /** From a project's directory to those of the projects that it declares as dependencies. */
  readonly dependencies: ReadonlyMap<string, readonly string[]>;
  /** The name by which others import each package, with its directory. */
  readonly names?: readonly (readonly [name: string, directory: string])[];
  /** What could not be read, or was passed over. */
  readonly warnings: readonly string[];
  /** What no harness runs: test files, the left-out part of a script. */
  readonly risks: readonly string[];
  readonly failure: DetectionFailure | null;
}

/** Explains a declared command as detection would. */
export type Inspect = (command: Command, directory: string, tier: Tier) => CommandProfile;
