import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { removeFile } from './folders.js';

/** What lies at a path: a file, a link with its target as the bytes, or nothing. */
export type FileState = { readonly isLink: boolean; readonly mode: number; readonly bytes: Buffer } | null;

const OWNER_MAY_WRITE = 0o200;

export function readState(path: string): FileState {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  const isLink = stats.isSymbolicLink();
  return {
    isLink,
    mode: stats.mode & 0o7777,
    bytes: isLink ? readlinkSync(path, 'buffer') : readFileSync(path),
  };
}

export function hasSameContent(a: FileState, b: FileState): boolean {
  return a && b ? a.isLink === b.isLink && a.bytes.equals(b.bytes) : a === b;
}

/** Writes into the file that is there, which keeps its owner and its hard links. `modifiedAt` is in seconds. */
export function writeState(path: string, state: FileState, modifiedAt: number): void {
  const now = lstatSync(path, { throwIfNoEntry: false });
  if (now && (!state || state.isLink || now.isSymbolicLink())) removeFile(path);
  else if (now && !(now.mode & OWNER_MAY_WRITE)) chmodSync(path, now.mode | OWNER_MAY_WRITE);
  if (!state) return;
  mkdirSync(dirname(path), { recursive: true });
  if (state.isLink) return symlinkSync(state.bytes, path);
  writeFileSync(path, state.bytes, { mode: state.mode });
  if ((lstatSync(path).mode & 0o7777) !== state.mode) chmodSync(path, state.mode);
  try {
    utimesSync(path, modifiedAt, modifiedAt);
  } catch {
    // Only its owner may set the time, and the write has given it a new one.
  }
}
