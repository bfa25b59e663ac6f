import { messageOf } from '../../model/problem.js';
import type { FileTree } from '../../model/repo.js';
import { isTable, type Key, type Table } from './data.js';

export interface Manifest {
  readonly path: string;
  /** Empty if the file does not parse. */
  readonly data: Table;
  /** Why it does not parse, in one line. */
  readonly error: string | null;
  /** The line of a key, or of the nearest key above it that can be found. */
  readonly lineOf: (...keys: readonly Key[]) => number;
}

export interface ParsedText {
  readonly data: unknown;
  readonly lineOf: (keys: readonly Key[]) => number;
}

/** Null for a file that is absent. */
export type ManifestReader = (tree: Pick<FileTree, 'read'>, path: string) => Manifest | null;

function manifestOf(path: string, parse: () => ParsedText): Manifest {
  try {
    const { data, lineOf } = parse();
    if (data !== null && !isTable(data)) throw new Error('Its top level is not a table of keys and values');
    return { path, data: data ?? {}, error: null, lineOf: (...keys) => lineOf(keys) };
  } catch (error) {
    const [firstLine = ''] = messageOf(error).split('\n');
    return { path, data: {}, error: firstLine.replace(/[.:]$/, ''), lineOf: () => 1 };
  }
}

/** A reader that parses each file of a tree once. `parse` throws for bad text. */
export function manifestReader(parse: (text: string) => ParsedText): ManifestReader {
  const byTree = new WeakMap<object, Map<string, Manifest | null>>();
  return (tree, path) => {
    const known = byTree.get(tree) ?? new Map<string, Manifest | null>();
    byTree.set(tree, known);
    if (!known.has(path)) {
      const text = tree.read(path);
      known.set(path, text === null ? null : manifestOf(path, () => parse(text)));
    }
    return known.get(path) ?? null;
  };
}
