import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Environment } from './environment.js';
import { namesIn } from './files.js';
import { removeIfPossible } from './folders.js';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** A path in the user's cache folder, for one kind of thing that is kept of one directory. */
export function cachePathOf(kind: string, directory: string, env: Environment): string {
  const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), '.cache');
  return join(cache, 'tiergate', kind, createHash('sha256').update(directory).digest('hex').slice(0, 16));
}

/** Removes what was kept of other directories, and has not been written for a month. */
export function removeStaleBeside(path: string): void {
  for (const other of namesIn(dirname(path)).map((name) => join(dirname(path), name))) {
    const { mtimeMs = Infinity } = statSync(other, { throwIfNoEntry: false }) ?? {};
    if (mtimeMs < Date.now() - KEPT_MS) removeIfPossible(other);
  }
}
