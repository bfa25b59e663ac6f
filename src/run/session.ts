import type { Redactor } from '../system/redaction.js';

/** What all the commands of one run share. */
export interface Session {
  /** Absolute: the repository. */
  readonly root: string;
  /** Absolute: the run's folder. */
  readonly outputDirectory: string;
  /** The host's own, not yet scrubbed. */
  readonly env: NodeJS.ProcessEnv;
  readonly redactor: Redactor;
  readonly cancel: AbortSignal;
  /** A child asked for this value to be masked. The redactor already knows it. */
  mask(secret: string): void;
  rememberTeardowns(journalFile: string): void;
}
