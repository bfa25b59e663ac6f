import { groupBy } from '../model/collections.js';
import { memoiseRecent } from '../model/memo.js';
import { directoryOf, fileNameOf, isWithin } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';

function stemOf(path: string): string {
  const name = fileNameOf(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(0, dot) : name;
}

/** The repository's files, listed and grouped on first use. */
export class FileIndex {
  private opened: FileTree | undefined;
  private byStem: Map<string, string[]> | undefined;
  private byDirectory: Map<string, string[]> | undefined;

  constructor(private readonly open: () => FileTree) {}

  private get tree(): FileTree {
    return (this.opened ??= this.open());
  }

  /** Null for a file that cannot be read. */
  readonly linesOf = memoiseRecent((file) => this.read(file)?.replace(/\n$/, '').split('\n') ?? null, 200);

  readonly hasDirectory = memoiseRecent((directory) =>
    this.tree.files.some((file) => isWithin(directory, file)),
  );

  has(file: string): boolean {
    return this.tree.has(file);
  }

  read(file: string): string | null {
    return this.tree.read(file);
  }

  /** The files with this name before their extension. */
  withStem(stem: string): readonly string[] {
    return (this.byStem ??= groupBy(this.tree.files, stemOf)).get(stem) ?? [];
  }

  named(name: string): readonly string[] {
    return this.withStem(stemOf(name)).filter((file) => fileNameOf(file) === name);
  }

  directlyIn(directory: string): readonly string[] {
    return (this.byDirectory ??= groupBy(this.tree.files, directoryOf)).get(directory) ?? [];
  }
}

/** A directory, then each that holds it, up to the root. */
export function outwardsFrom(directory: string): string[] {
  return directory === '.' || directory === '' ? ['.'] : [directory, ...outwardsFrom(directoryOf(directory))];
}

/** The one candidate that is nearest to `directory`. Two that are equally near give none. */
export function nearest(candidates: readonly string[], directory: string): string | null {
  for (const folder of outwardsFrom(directory)) {
    const within = candidates.filter((file) => isWithin(folder, file));
    if (within.length > 0) return within.length === 1 ? (within[0] ?? null) : null;
  }
  return null;
}
