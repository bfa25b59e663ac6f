/** What one attachment asks of every node process. It is written into the generated preload file. */
export interface Settings {
  /** The folder for the files of events. */
  readonly results: string;
  /** Ours for this run. It holds `settings.json`, and the `node` shim if there is one. */
  readonly folder: string;
  readonly hasShim: boolean;
  /** For `affected: tests`: the folder that `selection.cts` reads and writes. */
  readonly selection: string | null;
  /** The run may be narrowed to some test files. */
  readonly hasFiles: boolean;
  /** `main` is the source of a pattern for the path of the runner's main script, with `/`. */
  readonly runners: readonly { readonly id: string; readonly main: string; readonly hooked?: boolean }[];
  /** Our entry in NODE_OPTIONS. */
  readonly option: string;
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
