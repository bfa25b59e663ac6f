import type { Part, Results } from '../record/part.js';
import type { RunContext } from '../step/context.js';
import { gitBytes } from '../system/git-sync.js';
import type { Memory } from './history/memory.js';

export interface ModeContext extends RunContext {
  /** A mode adds its parts here in the order of the plan, so that a halt still records those that it has. */
  readonly parts: Part[];
  readonly memory: Memory;
}

/** The base that the inputs or the event name, if any. */
export function baseRef({ settings, host }: RunContext): string | null {
  return settings.inputs.base ?? host.change?.baseSha ?? null;
}

/** For a host that knows no commit, so that `merge` can refuse a leg of another. */
export function commitPart({ host, root }: RunContext): Results['run'] {
  const sha = host.commit ? null : gitBytes(root, ['rev-parse', '--verify', 'HEAD'])?.toString().trim();
  return sha ? { commit: { sha, blob_url: '' } } : {};
}
