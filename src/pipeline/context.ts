import type { Part } from '../record/part.js';
import type { RunContext } from '../step/context.js';

export interface ModeContext extends RunContext {
  /** A mode adds its parts here in the order of the plan, so that a halt still records those that it has. */
  readonly parts: Part[];
  /** How long steps took before, by id. */
  readonly times: ReadonlyMap<string, number>;
}

/** The base that the inputs or the event name, if any. */
export function baseRef({ settings, host }: RunContext): string | null {
  return settings.inputs.base ?? host.change?.baseSha ?? null;
}
