import type { TaskRunner } from '../model/repo.js';
import type { Tier } from '../model/tiers.js';
import type { Project } from './ecosystem.js';
import type { Survey } from './survey.js';

/** One simple command of a script. What only running would tell, such as `$FLAGS`, stays as it is written. */
export interface Call {
  /** Without its folder and without `.exe`, `.cmd` or `.bat`: `gradlew`, `phpunit`. */
  readonly program: string;
  /** As it is written: `./gradlew`, `vendor/bin/phpunit`. */
  readonly path: string;
  readonly args: readonly string[];
  readonly directory: string;
  /** What the scripts set on the way to it. */
  readonly env: Readonly<Record<string, string>>;
}

/**
 * `build`: set-up that later parts may need. `idle`: of no consequence, like `echo`. `install` and `other` (an
 * audit, a benchmark, an upload) are no tier's work, so a script that holds one gives way to a narrower one.
 * Coverage is not a role: see `Reading.measures`.
 */
export type Role = Exclude<Tier, 'coverage'> | 'build' | 'idle' | 'install' | 'other';

/** Completes "It is passed over because it …". */
type Unfitness =
  | 'watches'
  | 'opens a window'
  | 'rewrites files'
  | 'publishes'
  | 'needs a terminal'
  | 'activates an environment that does not exist'
  | 'downloads a program'
  | 'selects files by git history';

interface LaunchOptions {
  /** Repository-relative; the call's own by default. */
  readonly directory?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** It serves the others, as a web server does, and is stopped after them. */
  readonly background?: boolean;
}

/** What a call starts in its turn: a program, shell text, a shell script (repository-relative) or a task. */
export type Launch = LaunchOptions &
  (
    | { readonly words: readonly string[] }
    | { readonly shell: string }
    | { readonly file: string }
    | {
        readonly runner: TaskRunner;
        readonly task: string;
        /** Appended to the task's script. */
        readonly args?: readonly string[];
        /** It is no fault if there is no such task. */
        readonly optional?: boolean;
      }
  );

/** What one call does. With neither `role` nor `launches` it is not understood: it could start anything. */
export interface Reading {
  /** For a test runner, its usual tier; a script's name may move it to another test tier. */
  readonly role?: Role;
  readonly launches?: readonly Launch[];
  /** Beside what it launches, it does things that only running would explain. */
  readonly opaque?: boolean;
  /** It also runs checkers that are set up in its own config, as `pre-commit run` and `gradle check` do. */
  readonly runsCheckers?: boolean;
  /** The plugins of its build that may add such checkers. */
  readonly plugins?: readonly string[];
  /** It brings the programs that it launches (`uv run`, `tox`), so they are not looked for. */
  readonly supplies?: boolean;
  /** It downloads the program that it launches if the project lacks it, as `npx` does. */
  readonly fetches?: boolean;
  /** It looks for what it launches in places of its own, as `python -m` does. */
  readonly searches?: boolean;
  /** It hands the arguments after `--` to its task, which puts them where it likes. */
  readonly handsOn?: boolean;
  /** It orders the tasks of several projects itself, so it does not give way to their own scripts. */
  readonly orchestrates?: boolean;
  /** It measures the coverage of the tests that it runs or launches. */
  readonly measures?: boolean;
  /** What it measures goes to no report that can be read, such as only to HTML. */
  readonly unreadable?: boolean;
  /** The project's own threshold for line coverage, in percent. */
  readonly threshold?: number | null;
  /** Ids of further tools that take part, such as a build's coverage plugin. */
  readonly alongWith?: readonly string[];
  readonly unfit?: Unfitness;
  /** The arguments with which it does the same work and is fit. */
  readonly instead?: readonly string[];
  /** For a call that runs several tasks: the arguments that run each alone. */
  readonly parts?: readonly (readonly string[])[];
  /** It is there to fail the script, like `exit 1`, so it is not split off from the tests before it. */
  readonly judges?: boolean;
  /** The arguments that decide which tests run: none for coverage or reporters. All of them by default. */
  readonly suite?: readonly string[];
  /** A laxer `suite` whose work it does too, such as its own without `-race`. */
  readonly subsumes?: readonly string[];
  /** The paths or globs, relative to the call's directory, to which it keeps. Test files outside them are a risk. */
  readonly selects?: readonly string[];
  /** Repository-relative directories beneath which it does the work of nested projects too. */
  readonly reaches?: readonly string[];
  /** What it omits that the catalog's command would run, such as `the workspace's other crates`. */
  readonly leavesOut?: string;
  /** It runs failed tests again, and reports each attempt as a test. */
  readonly retries?: boolean;
  /** Why it looks at no file, with the remedy. */
  readonly checksNothing?: string;
  /** The option by which the project itself drops tests, which then are not even counted as skipped. */
  readonly filter?: string;
  /** Variables that it must be given. */
  readonly env?: Readonly<Record<string, string>>;
}

/** Whatever the script reader can understand. One that is not a `Tool` is a wrapper or a task runner. */
export interface Program<P extends Project = Project> {
  /** The values of `Call.program` that may be this one. */
  readonly programs: readonly string[];
  /**
   * Null if the call is another's: `cargo clippy` is not `cargo test`. Tools are asked before other programs.
   * The project is the nearest one of this ecosystem, at or above the call's directory.
   */
  read(call: Call, survey: Survey, project: P | null): Reading | null;
}
