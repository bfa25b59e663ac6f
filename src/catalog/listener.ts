import type { Scope } from '../model/scope.js';

export interface Attachment {
  /** Absolute: the bundle's listeners. */
  readonly assets: string;
  /** Absolute and empty: for shims and generated files. */
  readonly scratch: string;
  /**
   * Absolute: each runner process writes one file here, named `<framework id>.<unique>.<extension>`,
   * of listener events or in any report format.
   */
  readonly results: string;
  /** Absolute: where the command runs. */
  readonly directory: string;
  /** The command's environment so far. */
  readonly env: Readonly<NodeJS.ProcessEnv>;
  /** A runner that does not support this scope runs everything. */
  readonly scope: Scope;
}

/** `retry` is `tests`, selected exactly enough for a second run to clear a failure. `affected` skips unaffected files. */
export type ListenerScope = 'files' | 'tests' | 'retry' | 'shard' | 'affected';
export const EVERY_SCOPE: readonly ListenerScope[] = ['files', 'tests', 'retry', 'shard'];

/** Reads the results of runners through any chain of scripts, switched on by the environment alone. */
export interface Listener {
  /** Framework ids. */
  readonly runners: readonly string[];
  /** The scopes that it can keep each of them to. */
  readonly scopes?: Readonly<Record<string, readonly ListenerScope[]>>;
  /** Left out for a command that is not known to start one of its runners, because it has side effects. */
  readonly onlyWhenKnown?: boolean;
  /** Writes what it needs into `scratch`, and gives the variables to set. */
  attach(attachment: Attachment): Readonly<Record<string, string>>;
}

/** Set by a listener for whatever its runner starts: a runner started by a test is not part of the suite. */
export const INSIDE_RUNNER = 'TIERGATE_INSIDE_RUNNER';

/** A folder of this name in `results` asks each runner's exit record to hold its environment. */
export const KEEP_ENVIRONMENT = 'keep-environment';

/** Ends the name of a report in `results` that is read only if its runner's console has told nothing. */
export const SPARE_REPORT = '.spare.xml';

/** Ends the name of a file in `results` that records how one runner process exited: see `listeners/node/events.cts`. */
export const EXIT_RECORD = '.process';
