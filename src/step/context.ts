import type { Locator } from '../locate/locator.js';
import type { BranchedChange } from '../model/change.js';
import type { Host } from '../model/host.js';
import type { FileTree } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import type { Redactor } from '../system/redaction.js';
import type { Sections } from './sections.js';

/** What all steps of one run share. It contains no results. */
export interface RunContext {
  readonly host: Host;
  readonly settings: Settings;
  /** Absolute: the repository. */
  readonly root: string;
  /** Absolute: the run's folder. */
  readonly outputDirectory: string;
  readonly redactor: Redactor;
  readonly tree: FileTree;
  readonly locator: Locator;
  readonly sections: Sections;
  /** Absent without a base. */
  readonly change?: BranchedChange;
}

/** The base that the inputs or the event name, if any. */
export function baseRef({ settings, host }: RunContext): string | null {
  return settings.inputs.base ?? host.change?.baseSha ?? null;
}
