import type { CliRequest } from './cli-request.js';
import type { JobOutline } from './record/record.js';

// What the action and the CLI each give to the pipeline.

/** The live view. Sections never nest or overlap. */
export interface Progress {
  begin(title: string): void;
  /** A child's redacted output. A promise means that the reader is slow: wait for it before giving more. */
  output(text: string): Promise<void> | undefined;
  /** `outcome` is one line: `unit passed: 12 tests in 3.1 s`. */
  end(outcome: string, passed: boolean): void;
  /** A child asked for this value to be masked. */
  mask(secret: string): void;
}

/** Where a record was made, so that `merge` can tell matrix jobs, attempts and strangers apart. */
export interface JobIdentity {
  readonly runId: string;
  readonly attempt: number;
  readonly job: string;
  /** Its place in the workflow's matrix, from 0. */
  readonly index: number | null;
  readonly total: number | null;
  /** The jobs of its workflow, if it uploads or merges and has a checkout. */
  readonly workflow?: JobOutline[];
}

export interface DownloadedRecords {
  /** Each artifact's name, and the absolute path of its `results.json`. */
  readonly files: readonly { readonly name: string; readonly path: string }[];
  /** The end of a sentence that says why some are lacking. */
  readonly fault: string | null;
}

/** What a merge can learn of the other jobs. */
export interface WorkflowRun {
  downloadRecords(): Promise<DownloadedRecords>;
  fetchWorkflow(): Promise<JobOutline[] | undefined>;
}

export interface Labels {
  readonly names: readonly string[];
  /** The token may not read them, so these are the event's, and a re-run sees no new one. */
  readonly forbidden: boolean;
}

/** The change under test. */
export interface ChangeContext {
  readonly event: 'pull-request' | 'merge-queue';
  readonly baseSha: string;
  readonly headSha: string;
  /** The pull request's labels, read afresh where the API allows. */
  labels(): Promise<Labels>;
}

/** A token, and the only server that it may be sent to. */
export interface GitLogin {
  readonly server: string;
  readonly token: string;
}

/** Whose history is wanted. */
export interface HistoryScope {
  /** Absolute: the working directory. */
  readonly directory: string;
  readonly name: string;
  /** A plan, its matrix jobs and their merge share one history. */
  readonly isSpread: boolean;
  /** The commit whose run is the baseline, where that is known. The event's base may be older. */
  readonly mergeBase?: string;
}

/** A history as a folder. Neither call throws: a fault is a sentence for the notes. */
export interface OpenHistory {
  readonly folder: string;
  readonly fault: string | null;
  save(): Promise<string | null>;
}

export interface HistoryStore {
  open(scope: HistoryScope): Promise<OpenHistory>;
}

/** A job that has run its own steps, as the post step of `mode: observe` finds it. */
export interface ObservedJob {
  /** Absolute: what its steps recorded. */
  readonly folder: string;
  readonly status: 'success' | 'failure' | 'cancelled';
  readonly matrix: Readonly<Record<string, unknown>>;
}

export interface Host {
  /** The workspace, or the CLI's current directory. */
  readonly directory: string;
  readonly env: NodeJS.ProcessEnv;
  /** Absolute: the bundle's listeners. */
  readonly listeners: string;
  readonly progress: Progress;
  /** Aborted on SIGINT or SIGTERM. */
  readonly cancel: AbortSignal;
  /** The name of the run, unless an input gives one. */
  readonly defaultName: string;
  /** Values to redact besides those that are found in the environment. */
  readonly secrets: readonly string[];
  readonly job: JobIdentity | null;
  readonly change: ChangeContext | null;
  /** For fetching the base where the checkout kept no credentials. */
  readonly gitLogin?: GitLogin;
  /** The commit under test, and the address that `/path#L1` is appended to for a link to a line. */
  readonly commit: { readonly sha: string; readonly blobUrl: string } | null;
  readonly observed?: ObservedJob;
  readonly workflowRun?: WorkflowRun;
  /** It uploads `report.html`, so that is written whatever the config exports. */
  readonly uploadsPage?: boolean;
  /** Set by the CLI, whose runs remember what failed. */
  readonly request?: CliRequest;
  /** Where the history is kept, unless `TIERGATE_HISTORY` names a folder. */
  readonly history?: HistoryStore;
  /** No step may be skipped as unaffected. */
  readonly runsEverything?: boolean;
  /** The values of the job's matrix, which may change what a command does in ways that we cannot see. */
  readonly variant?: readonly string[];
  /** Called before the first set-up with a file from which another process can finish the teardowns. */
  rememberTeardowns(journalFile: string): void;
  /** Called before a proof touches this checkout, so that another process can restore it. */
  rememberProof?(root: string): void;
}
