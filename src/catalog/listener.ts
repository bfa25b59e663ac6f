import type { Shard } from '../model/plan.js';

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
  /** Run only this share of the tests. */
  readonly shard: Shard | null;
  /** Run only the tests with these selectors. */
  readonly only: readonly string[] | null;
  /** Absolute: run only these test files. A listener that cannot do so runs them all. */
  readonly files?: readonly string[];
}

/** Hears runners through any chain of scripts, switched on by the environment alone. */
export interface Listener {
  /** Framework ids. */
  readonly hears: readonly string[];
  /** Those of them for which it honours `shard` and `only`. */
  readonly narrows: readonly string[];
  /** Those for which it honours `only` alone, and not well enough for a retry to clear a failure. */
  readonly filters?: readonly string[];
  /** Left out for a command that is not known to start one of its runners, because it has side effects. */
  readonly onlyWhenKnown?: boolean;
  /** Writes what it needs into `scratch`, and gives the variables to set. */
  attach(attachment: Attachment): Readonly<Record<string, string>>;
}

/** Set by a listener for whatever its runner starts: a runner started by a test is not part of the suite. */
export const INSIDE_RUNNER = 'TIERGATE_INSIDE_RUNNER';

/** Ends the name of a report in `results` that is read only if its runner's console has told nothing. */
export const SPARE_REPORT = '.spare.xml';

/** Ends the name of a file in `results` that accounts for one runner process: see `listeners/node/events.cts`. */
export const ACCOUNT = '.process';
