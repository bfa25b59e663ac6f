/** What one attachment asks of every node process. It is written into the generated preload file. */
export interface Settings {
  /** The folder for the files of events. */
  readonly results: string;
  readonly scratch: string;
  /** Our entries in NODE_OPTIONS and on PATH. */
  readonly option: string;
  readonly shims: string;
  readonly shard: { readonly index: number; readonly total: number } | null;
  /** A JSON file with the selectors of the only tests to run. */
  readonly only: string | null;
}

/** A sign that a runner is in this process. */
export interface Sighting {
  readonly settings: Settings;
  /** The path or URL of the runner's file that gave it away. */
  readonly file: string;
  /** What that file exports, if it has been loaded. */
  readonly exported?: unknown;
}

/** What the file of each runner exports. */
export interface Hook {
  listen(sighting: Sighting): void;
}
