// On Windows, `cpSync` and `rmSync` of Node 22 and 24 crash, or do nothing, where a path goes beyond ASCII:
// https://github.com/nodejs/node/issues/61878, https://github.com/nodejs/node/issues/61067
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  statfsSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Environment } from './environment.js';
import { namesIn } from './files.js';

export function copyFolder(source: string, target: string): void {
  mkdirSync(target, { recursive: true });
  for (const entry of readdirSync(source, { withFileTypes: true })) {
    const copy = entry.isDirectory() ? copyFolder : copyFileSync;
    copy(join(source, entry.name), join(target, entry.name));
  }
}

/** It need not exist. */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

/**
 * Removes a temporary file or folder, and follows no link. What Windows holds open, or a container wrote as root,
 * stays: that is no reason to fail a run.
 */
export function removeIfPossible(path: string): void {
  try {
    if (!lstatSync(path).isDirectory()) return unlinkSync(path);
    for (const name of readdirSync(path)) removeIfPossible(join(path, name));
    rmdirSync(path);
  } catch {
    // Nothing reads it again.
  }
}

const LEAST_FREE_BYTES = 1024 * 1024;

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException | null)?.code ?? '');
}

export function hasNoSpace(folder: string): boolean {
  try {
    const { blocks, bavail, bsize } = statfsSync(folder);
    // A virtual file system reports no size.
    return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
  } catch {
    return false;
  }
}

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
