import { statSync } from 'node:fs';
import { findFiles, findFilesByGlob } from '../system/glob.js';

interface Snapshot {
  readonly globs: readonly string[];
  readonly directory: string;
  readonly stamps: ReadonlyMap<string, string | null>;
}

interface Freshness {
  /** Absolute paths, sorted. */
  readonly fresh: string[];
  readonly stale: string[];
  /** Globs that match no file. */
  readonly unmatched: string[];
  /** Globs that match only stale files. */
  readonly outdated: string[];
}

/** Not the clock, which a container may not share, nor the content, which a rerun may repeat. */
function stampOf(file: string): string | null {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.mtimeNs} ${stats.size} ${stats.ino}` : null;
}

export async function snapshot(globs: readonly string[], directory: string): Promise<Snapshot> {
  const files = await findFiles(globs, directory);
  return { globs, directory, stamps: new Map(files.map((file) => [file, stampOf(file)])) };
}

/** Which of the globs' files were written since the snapshot. */
export async function compare(before: Snapshot): Promise<Freshness> {
  const byGlob = [...(await findFilesByGlob(before.globs, before.directory))];
  const files = [...new Set(byGlob.flatMap(([, matches]) => matches))].sort();
  const fresh = new Set(files.filter((file) => before.stamps.get(file) !== stampOf(file)));
  return {
    fresh: [...fresh],
    stale: files.filter((file) => !fresh.has(file)),
    unmatched: byGlob.filter(([, matches]) => matches.length === 0).map(([glob]) => glob),
    outdated: byGlob
      .filter(([, matches]) => matches.length > 0 && !matches.some((file) => fresh.has(file)))
      .map(([glob]) => glob),
  };
}
