import { joinPath } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';
import type { Manifest } from '../system/manifest/manifest.js';

/** What a reader of tasks or CI files works with. */
export interface Source {
  readonly tree: FileTree;
  /** Takes a sentence about something that cannot be read. */
  readonly warn: (sentence: string) => void;
}

/** The manifest if it is there and parses. One that does not parse is a warning. */
export function readable(source: Source, manifest: Manifest | null): Manifest | null {
  if (manifest?.error) source.warn(`${manifest.path} could not be read: ${manifest.error}.`);
  return manifest?.error ? null : manifest;
}

/** The path of the first of these names that the directory holds. */
export function firstFile(source: Source, directory: string, names: readonly string[]): string | null {
  return names.map((name) => joinPath(directory, name)).find((path) => source.tree.has(path)) ?? null;
}

export interface Line {
  readonly text: string;
  /** Of its first part, counted from 1. */
  readonly number: number;
}

/** A line that ends with a backslash is joined to the next. */
export function logicalLines(text: string): Line[] {
  const lines: Line[] = [];
  let start = '';
  let number = 1;
  for (const [index, part] of text.split('\n').entries()) {
    const joined = start ? start + part.trimStart() : part;
    start = /(?<!\\)(\\\\)*\\$/.test(part) ? `${joined.slice(0, -1).replace(/ +$/, '')} ` : '';
    if (start) continue;
    lines.push({ text: joined, number });
    number = index + 2;
  }
  return lines;
}
