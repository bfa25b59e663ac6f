import { readdirSync, readFileSync, statSync } from 'node:fs';
import { decodeText } from './text.js';

/** No manifest or source file is larger; big lockfiles come near. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

/** Null for anything but a readable, regular file of a manifest's size: reading a pipe would never end. */
export function readSmallFile(path: string): string | null {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? decodeText(readFileSync(path)) : null;
  } catch {
    return null;
  }
}

/** Nothing, for a directory that cannot be read. */
export function namesIn(directory: string): string[] {
  try {
    return readdirSync(directory);
  } catch {
    return [];
  }
}
