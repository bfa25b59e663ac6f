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
