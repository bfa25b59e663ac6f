import type { StepResult } from './record/steps.js';

/** `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly total: number;
  /** The shard that the plan gave each file or Go package, by its real path. Others are dealt in turn. */
  readonly assigned?: Readonly<Record<string, number>>;
}

type Limit =
  /** With a `selection`, the listeners leave out the test files that have passed on the same inputs. */
  | { readonly kind: 'all'; readonly selection?: { readonly folder: string; readonly maySkip: boolean } }
  /** The paths are absolute. */
  | { readonly kind: 'files'; readonly files: readonly string[] }
  /** `count` tests must run. Without `selectors` for a listener, the step's command names them. */
  | { readonly kind: 'tests'; readonly count: number; readonly selectors?: readonly string[] }
  | ({ readonly kind: 'shard' } & Shard)
  | { readonly kind: 'members'; readonly members: readonly string[] }
  | { readonly kind: 'arguments'; readonly args: readonly string[] };

/** Which part of a step runs. A scope may narrow another, as a retry does within a shard. */
export type Scope = Limit & { readonly within?: Scope };

export const WHOLE_STEP: Scope = { kind: 'all' };

/** The limit of this kind, in the scope itself or in one that it narrows. */
export function limitOf<Kind extends Scope['kind']>(
  scope: Scope | undefined,
  kind: Kind,
): Extract<Limit, { kind: Kind }> | undefined {
  return scope?.kind === kind
    ? (scope as Extract<Limit, { kind: Kind }>)
    : scope && limitOf(scope.within, kind);
}

export function isShard(scope: Scope): boolean {
  return limitOf(scope, 'shard') !== undefined;
}

/** What the user narrowed a step by, as the record names it. Shards are not narrowed: together they run everything. */
export function narrowedBy(scope: Scope): StepResult['narrowed'] {
  if (limitOf(scope, 'arguments')) return 'arguments';
  if (limitOf(scope, 'tests')) return 'failed';
  return limitOf(scope, 'members') && 'projects';
}
