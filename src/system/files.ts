import { closeSync, openSync, readFileSync, readSync, readdirSync, statSync } from 'node:fs';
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

/** The start or the end of a file of any size. Empty if there is no such file. */
export function readPart(path: string, bytes: number, side: 'start' | 'end'): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return '';
  const [part, descriptor] = [Buffer.alloc(bytes), openSync(path, 'r')];
  try {
    const position = side === 'start' ? 0 : Math.max(0, stats.size - bytes);
    return part.toString('utf8', 0, readSync(descriptor, part, { position }));
  } finally {
    closeSync(descriptor);
  }
}
