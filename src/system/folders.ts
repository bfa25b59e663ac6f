// On Windows, `cpSync` and `rmSync` of Node 22 and 24 crash, or do nothing, where a path goes beyond ASCII:
// https://github.com/nodejs/node/issues/61878, https://github.com/nodejs/node/issues/61067
import {
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  statfsSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';

/** A hard link is much quicker to make and to remove, but cannot lead to another disk or another user's file. */
function linkOrCopy(source: string, target: string): void {
  try {
    linkSync(source, target);
  } catch {
    copyFileSync(source, target);
  }
}

/** Files may be added to the target. Those that come from the source must not be edited. */
export function linkFolder(source: string, target: string): void {
  mkdirSync(target, { recursive: true });
  for (const entry of readdirSync(source, { withFileTypes: true })) {
    const link = entry.isDirectory() ? linkFolder : linkOrCopy;
    link(join(source, entry.name), join(target, entry.name));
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
