import { spawn, type ChildProcess } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSmallFile } from '../system/files.js';
import { removeFile } from '../system/folders.js';

// While git's index is locked, git refuses to commit, to stash and to switch branches:
// https://git-scm.com/docs/api-lockfile
const TEXT =
  "Tiergate has put the base commit's source into this checkout, and will remove this file when it is done.\n";

/** Removes the lock when its input closes, which it does even if Tiergate is killed. */
const WATCHDOG = `process.stdin.resume().on('close', () => require('fs').unlinkSync(process.argv[1]))`;

let watchdog: ChildProcess | undefined;

/** Does nothing if git itself holds the lock. */
export function lockIndex(gitFolder: string): void {
  const file = join(gitFolder, 'index.lock');
  try {
    writeFileSync(file, TEXT, { flag: 'wx' });
  } catch {
    return;
  }
  watchdog = spawn(process.execPath, ['-e', WATCHDOG, file], {
    detached: true,
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
  }).on('error', () => undefined);
}

/** Also removes the lock of a proof that was interrupted, and never one of git's own. */
export function unlockIndex(gitFolder: string): void {
  watchdog?.kill('SIGKILL');
  watchdog = undefined;
  const file = join(gitFolder, 'index.lock');
  if (readSmallFile(file) === TEXT) removeFile(file);
}
