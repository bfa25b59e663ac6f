import type { FileTree } from './repo.js';

/** One replaced run of lines. With nothing removed or added, its line on that side is the one before. */
interface Hunk {
  readonly oldLine: number;
  readonly newLine: number;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** `oldPath` is null for a new file, `path` for a deleted one. */
export interface FileChange {
  readonly oldPath: string | null;
  readonly path: string | null;
  readonly hunks: readonly Hunk[];
}

/** The checkout beside the commit that it branched from. */
export interface Change {
  readonly base: FileTree;
  readonly head: FileTree;
  readonly files: readonly FileChange[];
}

export interface BranchedChange extends Change {
  /** The commit of `base`. */
  readonly mergeBase: string;
  /** The checkout is the merge that GitHub made of a pull request. */
  readonly isTestMerge: boolean;
}

/** The lines of the head that a change added or replaced. */
export function addedLines({ hunks }: FileChange): number[] {
  return hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
}
