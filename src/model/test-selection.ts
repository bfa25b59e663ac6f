import type { Origin } from './record/trends.js';

// `affected: tests`. Tiergate and the listeners share one folder for each step. Paths in its files are absolute.

/** `request.json`. */
export interface SelectionRequest {
  readonly root: string;
  /** Everything runs, and the listeners only say what they would have skipped. */
  readonly isDryRun: boolean;
  readonly measuresCoverage: boolean;
  readonly first: readonly string[];
}

/** `<SHA-1 of the suite's name>.json`. A listener skips nothing unless every condition still holds. */
export interface SuiteChoice {
  readonly skip: readonly string[];
  /** For files that git does not list: the start of their SHA-1, `found` or `missing`. */
  readonly hashes: Readonly<Record<string, string>>;
  /** These must not have been written after `since`. */
  readonly untouched: readonly string[];
  readonly since: number;
  /** Modules that have been edited, and must still compile. */
  readonly edited: readonly string[];
  /** For each skipped file, indexes into `pieces`. */
  readonly coverage: Readonly<Record<string, readonly number[]>>;
  readonly pieces: readonly string[];
}

/** A line of a `.jsonl` file. */
export interface InputsEvent {
  /** The runner, the version of its runtime, and its folder. */
  readonly suite: string;
  /** Absent for what counts for every file of the suite. */
  readonly file?: string;
  /** These are in the cache of a library, so they count for each file that this process reports later. */
  readonly isCached?: boolean;
  readonly modules?: readonly string[];
  /** For Python: the first lines of the functions that ran, by module. */
  readonly called?: Readonly<Record<string, readonly number[]>>;
  /** For JavaScript: the name of the compiled code, and for each evaluation the ranges of it that never ran. */
  readonly scripts?: Readonly<Record<string, CompiledScript>>;
  /** A file that identifies each installed package. */
  readonly packages?: readonly string[];
  readonly reads?: readonly string[];
  readonly listings?: readonly string[];
  readonly probes?: readonly string[];
  /** Imports that a new file of this name could win. */
  readonly names?: readonly string[];
  readonly checksTypes?: boolean;
  readonly uncertain?: string;
  readonly needs?: readonly string[];
  readonly leavesState?: boolean;
  readonly turns?: Turns;
  /** Only the runner understands these. */
  readonly coverage?: readonly string[];
  /** The runner's last event. `ran` has a file once for each project that runs it. */
  readonly ran?: readonly string[];
  readonly unaffected?: readonly string[];
  readonly skipped?: readonly string[];
  /** It stopped at a failure, so some files ran only in part. */
  readonly stopped?: boolean;
}

/** When a file was first and last at work, in a run of every file in the usual order. */
export type Turns = readonly [first: number, last: number];

export interface CompiledScript {
  readonly code: string;
  readonly idle: readonly (readonly (readonly [start: number, end: number])[])[];
}

/** `all-names` is for a module that imports by a pattern, which any new file may match. */
export type InputKind = 'module' | 'package' | 'read' | 'listing' | 'probe' | 'name' | 'all-names';

/** Something that a test file used, as it was then. */
export interface Input {
  readonly kind: InputKind;
  /** From the repository's root, or absolute outside it. */
  readonly path: string;
  /** The key of a module's function, or '' for what lies outside its functions. Null for the whole file. */
  readonly part: string | null;
  readonly hash: string;
}

/** A test file that has passed. */
export interface FileRecord {
  readonly origin: Origin;
  readonly inputs: readonly Input[];
  /** Why its inputs may not be all. Completes "It …". */
  readonly uncertain?: string;
  /** The earlier files that left state behind which it may read. */
  readonly needs?: readonly string[];
  readonly leavesState?: boolean;
  readonly turns?: Turns;
  readonly coverage?: readonly string[];
  /** How many of the command's calls of the runner it passed in, if more than one. */
  readonly runs?: number;
  /** The tests that the project's own filter leaves out. */
  readonly dropped?: readonly string[];
}

export interface SuiteRecord {
  readonly shared: Pick<FileRecord, 'inputs' | 'uncertain'>;
  readonly files: Readonly<Record<string, FileRecord>>;
}

/** What is known of one step's test files. */
export interface TestRecord {
  /** A hash of each file that the step may depend on. */
  readonly tree: Readonly<Record<string, string>>;
  /** A hash of each manifest and lockfile, without the versions of packages. */
  readonly manifests: Readonly<Record<string, string>>;
  readonly suites: Readonly<Record<string, SuiteRecord>>;
  readonly failed: readonly string[];
  /** A file that failed in a full run, although it would have been skipped. */
  readonly missed?: string;
  /** By module. They only save parsing it again. */
  readonly outlines?: Readonly<Record<string, string>>;
}
