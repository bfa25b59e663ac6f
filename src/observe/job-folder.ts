import { chmodSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Blocker } from '../model/problem.js';
import type { Environment } from '../system/environment.js';

// The main step makes one private folder for the job. Each observed step adds a folder to it, and the post step reads
// and removes them all. Nothing in it is redacted.

/** The launcher gives the wrapper the job's folder in this variable. */
export const JOB_VARIABLE = 'TIERGATE_OBSERVED_JOB';
/** Set by the launcher in a container job, whose default shell is sh. */
export const CONTAINER_VARIABLE = 'TIERGATE_IN_CONTAINER';
/** The launcher hides a variable from the wrapper's own Node by putting this before its name. */
export const HIDDEN_PREFIX = 'TIERGATE_HIDDEN_';
/** Names the folder in which each program that starts leaves its directory and its words, separated by NUL. */
export const STARTED_VARIABLE = 'TIERGATE_STARTED';

export const STEPS_FOLDER = 'steps';
export const RESULTS_FOLDER = 'results';
export const STARTED_FOLDER = 'started';
/** For `affected: tests`, in the job's folder and in each step's. */
export const SELECTION_FOLDER = 'selection';
export const LOG_FILE = 'output.log';

export interface StepStart {
  /** With its expressions filled in, so it may hold secrets and is never shown. */
  readonly script: string;
  /** Absolute. */
  readonly directory: string;
  readonly env: Environment;
}

export interface StepEnd {
  readonly exitCode: number | null;
  readonly signal: string | null;
  readonly durationMs: number;
  readonly logFault?: Blocker;
}

interface Notes {
  /** In the job's folder: the programs whose start is noted by a shim. */
  'programs.json': readonly string[];
  'start.json': StepStart;
  'end.json': StepEnd;
}

/** Another user cannot list it, but can load the listeners in it, as under `sudo -E -u`. */
export function unlistedFolder(parent: string, prefix: string): string {
  mkdirSync(parent, { recursive: true, mode: 0o711 });
  const folder = realpathSync(mkdtempSync(join(parent, prefix)));
  chmodSync(folder, 0o711);
  return folder;
}

export function writeNote<Name extends keyof Notes>(folder: string, name: Name, note: Notes[Name]): void {
  writeFileSync(join(folder, name), JSON.stringify(note), { mode: 0o600 });
}

/** Null if it was not written, or not to its end. */
export function readNote<Name extends keyof Notes>(folder: string, name: Name): Notes[Name] | null {
  try {
    return JSON.parse(readFileSync(join(folder, name), 'utf8')) as Notes[Name];
  } catch {
    return null;
  }
}
