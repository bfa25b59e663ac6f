// The one vocabulary of all parsers. Paths are as the tool wrote them; the locator resolves them.

export const TEST_STATUSES = ['PASS', 'FAIL', 'ERROR', 'SKIP'] as const;
export type TestStatus = (typeof TEST_STATUSES)[number];

export interface TestObservation {
  readonly kind: 'test';
  readonly name: string;
  /** From the outermost suite, class or package inwards; without the file. */
  readonly suite: readonly string[];
  readonly status: TestStatus;
  /** It passed, after failing. */
  readonly flaky?: boolean;
  /** An ERROR that belongs to no test: a load or compile error, a failed hook, a runner that never finished. */
  readonly outsideTest?: boolean;
  readonly durationMs?: number;
  /** Why it failed, or was skipped. */
  readonly message?: string;
  /** It may go on with the stacks of the error's causes, and of later errors. */
  readonly stack?: string;
  /** The messages of the assertions that failed after the first. */
  readonly laterErrors?: readonly string[];
  /** What a failed test printed. */
  readonly output?: string;
  readonly expected?: string;
  readonly actual?: string;
  readonly file?: string;
  /** Lines of `file`: where the test begins, and where it failed. */
  readonly declaredLine?: number;
  readonly failedLine?: number;
  /** A class, module or package name, from which a file may be derived. */
  readonly container?: string;
  /** What picks this one test for its runner's listener; without it, the test is never retried. */
  readonly selector?: string;
  /** A skip that a filter on names caused. */
  readonly filtered?: boolean;
  /** For a skip that an earlier failure may have caused: the selector that a retry must run as well. */
  readonly rerunWith?: string;
  /** The process that reported it, which leads to the command that started its runner. */
  readonly runnerPid?: number;
}

/** A test that a filter or a focus left out, and that its runner does not count. */
export interface DroppedTest extends Pick<TestObservation, 'name' | 'suite' | 'file'> {
  readonly kind: 'dropped-test';
}

/** From a runner that only counts what a filter left out. Runs with the same `scope` choose among the same tests. */
export interface Selection {
  readonly kind: 'selection';
  readonly scope: string;
  readonly selected: number;
  readonly dropped: number;
}

/** Files that a runner loaded, whether or not it credits them with tests. */
export interface LoadedFiles {
  readonly kind: 'loaded-files';
  readonly files: readonly string[];
}

/** The results of this package come from a cache. */
export interface CachedResult {
  readonly kind: 'cached';
  readonly name: string;
}

/** Tests passed that the runner neither names nor counts. */
interface UncountedObservation {
  readonly kind: 'uncounted';
}

/** Tests that a console summary counts beyond those that it names. */
export interface UnnamedTests {
  readonly kind: 'unnamed-tests';
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

/** A summary beside the reports says that the run failed. It counts only where no test tells why. */
interface FailedRun {
  readonly kind: 'failed-run';
  readonly name: string;
  readonly message?: string;
}

/** A runner began. What follows is its own. */
export interface RunnerObservation {
  readonly kind: 'runner';
  readonly id: string;
  readonly version?: string;
  /** The program that it runs on. */
  readonly runtime?: string;
  readonly runtimeVersion?: string;
  /** Absolute: where its relative paths start. */
  readonly directory?: string;
  /** It runs a shard without coverage thresholds that it has besides the one for all lines. */
  readonly liftedThresholds?: boolean;
}

export interface DiagnosticObservation {
  readonly kind: 'diagnostic';
  readonly level: 'error' | 'warning' | 'notice';
  readonly category: 'type' | 'lint' | 'format';
  readonly message: string;
  readonly rule?: string;
  readonly tool?: string;
  readonly file?: string;
  readonly line?: number;
  readonly endLine?: number;
  readonly column?: number;
}

/** A run of statements, as a Go profile counts them. */
export interface CoverageBlock {
  /** From a line and column to a line and column: `12.5,14.2`. */
  readonly span: string;
  readonly statements: number;
  readonly covered: boolean;
}

/** A function, or one way out of a condition. */
export interface CoveragePoint {
  /** Tells it from the others on its line. */
  readonly name: string;
  readonly line: number;
  readonly ran: boolean;
}

export interface FileCoverageObservation {
  readonly kind: 'file-coverage';
  /** Functions and branches can be matched only within one format. */
  readonly format: string;
  /** The tool does not count what lies between two source lines like this, though its report holds it. */
  readonly exclusionMark?: RegExp;
  readonly file: string;
  /** Directories that `file` may be relative to. */
  readonly sources?: readonly string[];
  /** The modules that hold it, outermost first, in a report of several. */
  readonly groups?: readonly string[];
  /** From each coverable line to whether it ran. */
  readonly lines?: ReadonlyMap<number, boolean>;
  readonly blocks?: readonly CoverageBlock[];
  /** For a report that gives a file's counts and not its lines. */
  readonly counts?: { readonly covered: number; readonly total: number };
  readonly functions?: readonly CoveragePoint[];
  readonly branches?: readonly CoveragePoint[];
}

/** A tool's printed total: the last resort. */
export interface CoverageTotalObservation {
  readonly kind: 'coverage-total';
  readonly metric: 'lines' | 'statements';
  readonly percent: number;
  readonly covered?: number;
  readonly total?: number;
}

export interface MutantObservation {
  readonly kind: 'mutant';
  readonly status: 'killed' | 'survived' | 'no-coverage' | 'timeout';
  readonly description: string;
  readonly file?: string;
  readonly line?: number;
  readonly endLine?: number;
}

/** A `companion` lies beside reports, and contains no results of its own. */
export type ReportKind = 'tests' | 'coverage' | 'lint' | 'mutation' | 'companion';

export type Observation =
  | TestObservation
  | UnnamedTests
  | DroppedTest
  | Selection
  | LoadedFiles
  | CachedResult
  | UncountedObservation
  | FailedRun
  | RunnerObservation
  | DiagnosticObservation
  | FileCoverageObservation
  | CoverageTotalObservation
  | MutantObservation;

export type Emit = (observation: Observation) => void;
