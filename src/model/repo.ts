/** Where the work happens. */
export interface Workspace {
  /** The repository's root: absolute, with links resolved. */
  readonly root: string;
  /** The working directory, relative to the root. Only what lies within it is tested. */
  readonly base: string;
}

/** A read-only view of a folder or of a commit. */
export interface FileTree {
  /** The files that are tracked or could be, sorted; nothing ignored or installed. */
  readonly files: readonly string[];
  /** For a checkout: those of them that git does not track. */
  readonly untracked?: readonly string[];
  has(path: string): boolean;
  /** Decoded, with LF line ends. Null for a file that is absent or too large to be a manifest or source. */
  read(path: string): string | null;
}

export interface Repo extends FileTree {
  /** The scripts and tasks that the files of this one directory define. */
  tasksIn(directory: string): readonly Task[];
  ciJobs(): readonly CiJob[];
  /** What the readers could not read so far, a sentence each. */
  warnings(): readonly string[];
}

export type TaskRunner =
  | 'package.json'
  | 'composer'
  | 'deno'
  | 'make'
  | 'just'
  | 'task'
  | 'tox'
  | 'nox'
  | 'hatch'
  | 'pdm'
  | 'poe'
  | 'rake'
  | 'mix';

export interface Task {
  readonly runner: TaskRunner;
  /** As it is given to the runner: `test:unit`, `py311`, `lint:style` (a hatch environment and script). */
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** Tasks of the same runner that run first. npm's `pre` and `post` scripts are tasks like any other. */
  readonly needs: readonly string[];
  /** Shell text, one entry for each shell that the runner starts, with the variables that are known filled in. */
  readonly script: readonly string[];
  /** Where the script runs, if not beside the file. */
  readonly directory?: string;
  /** The literal variables that the task sets. */
  readonly env?: Readonly<Record<string, string>>;
  /** Packages that the runner installs for the task (tox `deps`, nox `install`, hatch `dependencies`). */
  readonly installs?: readonly string[];
  /** Only other tasks can call it: it is private, takes arguments, or is made from a pattern. */
  readonly internal?: boolean;
  /** The runner runs it when no task is named. */
  readonly isDefault?: boolean;
  /** For a pattern such as Make's `test-%`: the task that it gives for a name, if any. */
  readonly instance?: (name: string) => Task | null;
  /** For a recipe with parameters: how many words it takes, and the task that it is with them. */
  readonly parameters?: { readonly most: number; readonly given: (words: readonly string[]) => Task };
  /** Part of it is code that only running would explain. */
  readonly opaque: boolean;
}

export interface CiJob {
  readonly file: string;
  readonly name: string;
  /** A pull request must pass it. Not so a job for releases, a schedule or a button, or one that may fail. */
  readonly gates: boolean;
  /** `Windows` or `macOS`, if it never runs on Linux. */
  readonly otherSystem?: string;
  /** Service containers that the job starts. */
  readonly services: readonly string[];
  /** Names from the `env:` blocks of the workflow and the job. */
  readonly envNames: readonly string[];
  /** Those of them that are filled from secrets. */
  readonly secretNames: readonly string[];
  readonly steps: readonly CiStep[];
}

export interface CiStep {
  readonly line: number;
  readonly directory: string;
  readonly name: string | null;
  /** It runs for a pull request and fails its job, if its job runs at all. */
  readonly gates: boolean;
  /** Shell text. */
  readonly run: string | null;
  /** In place of `run`: a script in another language, after that language's name. */
  readonly script?: string;
  /** An action, orb or reusable workflow, without its version. */
  readonly uses: string | null;
  readonly inputs: Readonly<Record<string, string>>;
  /** A reusable workflow whose outputs are the matrix of another job. */
  readonly givesMatrix?: boolean;
  /** Each value that the job's matrix gives one of its variables. */
  readonly matrixEnv?: readonly (readonly [name: string, value: string])[];
  readonly envNames: readonly string[];
  readonly secretNames: readonly string[];
}

/** What this machine has, found without running anything. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  /** The absolute path of a program on PATH. */
  which(program: string): string | null;
  /** These three also see what is ignored or installed. A path is absolute, or relative to the repository. */
  exists(path: string): boolean;
  list(directory: string): readonly string[];
  read(path: string): string | null;
  variable(name: string): string | undefined;
}
