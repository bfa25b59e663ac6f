import { type Key, listAt, textAt, valueAt } from '../../system/manifest/data.js';

/** What a job's `shell` starts with when Tiergate observes it. */
export const OBSERVING_SHELL = 'tiergate observe';

export interface PlacedStep {
  readonly step: unknown;
  /** The way to it from its owner. */
  readonly keys: readonly Key[];
}

/**
 * The steps of a job or of a composite action that run something, also those in a `parallel:` group:
 * https://github.blog/changelog/2026-06-25-actions-steps-can-now-be-run-in-parallel/
 */
export function stepsOf(owner: unknown, keys: readonly Key[] = ['steps']): PlacedStep[] {
  return listAt(owner, ...keys).flatMap((step, index) => {
    if (valueAt(step, 'parallel') !== undefined) return stepsOf(owner, [...keys, index, 'parallel']);
    const runsSomething = (valueAt(step, 'run') ?? valueAt(step, 'uses')) !== undefined;
    return runsSomething ? [{ step, keys: [...keys, index] }] : [];
  });
}

/** The shell that a step names, else its job, else its workflow. Null for the runner's default. */
export function shellOf(workflow: unknown, job: unknown, step?: unknown): string | null {
  const usual = (owner: unknown): string | null => textAt(owner, 'defaults', 'run', 'shell');
  return textAt(step, 'shell') ?? usual(job) ?? usual(workflow);
}

export function isObservingShell(shell: string | null): boolean {
  return shell?.includes(OBSERVING_SHELL) ?? false;
}
