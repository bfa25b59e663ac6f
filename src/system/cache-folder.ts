import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from './environment.js';

/** A path in the user's cache folder, for one kind of thing that is kept of one directory. */
export function cachePathOf(kind: string, directory: string, env: Environment): string {
  const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), '.cache');
  return join(cache, 'tiergate', kind, createHash('sha256').update(directory).digest('hex').slice(0, 16));
}
