import { existsSync, lstatSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lockIndex } from '../checkout/index-lock.js';
import { gitFolderOf, noteFileOf, type RestoreNote } from '../checkout/restore-note.js';
import { copiesOf, nextSecond } from '../checkout/restore.js';
import { directoryOf } from '../model/paths.js';
import type { Blocker } from '../model/problem.js';
import { readState, writeState } from '../system/file-state.js';
import { removeIfPossible } from '../system/folders.js';
import { gitBytes } from '../system/git-sync.js';
import { startOf } from '../system/process/table.js';
import { hasOtherRun, setWaiting } from '../system/run-marker.js';

function gitList(root: string, args: readonly string[]): string[] {
  const output = gitBytes(root, args);
  if (!output) throw new Error(`git ${args[0]} failed`);
  return output.toString().split('\0').filter(Boolean);
}

function foldersOf(path: string): string[] {
  const folder = directoryOf(path);
  return folder === '.' ? [] : [folder, ...foldersOf(folder)];
}

function trackedIn(root: string, commit: string): Set<string> {
  return new Set(gitList(root, ['ls-tree', '-r', '--name-only', '-z', commit]));
}

/** Why these files must not be touched. */
export function obstacleTo(root: string, paths: readonly string[]): Blocker | null {
  const kindOf = (path: string): ReturnType<typeof lstatSync> =>
    lstatSync(join(root, path), { throwIfNoEntry: false });
  const reshaped = paths.find(
    (path) =>
      foldersOf(path)
        .reverse()
        .some((folder) => kindOf(folder)?.isDirectory() === false) || kindOf(path)?.isDirectory(),
  );
  if (reshaped) {
    const cause = `The change puts a folder in the place of a file, or the reverse, at ${reshaped}.`;
    return { cause, remedy: 'Make that move in a change of its own.', category: 'BLOCKED' };
  }
  const status = gitList(root, ['status', '--porcelain', '--no-renames', '--untracked-files=no', '-z']);
  const edited = new Set(status.map((entry) => entry.slice(3)));
  const committed = trackedIn(root, 'HEAD');
  const unsafe = paths.filter((path) => edited.has(path) || (!committed.has(path) && kindOf(path)));
  if (unsafe.length === 0) return null;
  const names = `${unsafe.slice(0, 5).join(', ')}${unsafe.length > 5 ? ` and ${unsafe.length - 5} more` : ''}`;
  return {
    cause: `${names} ${unsafe.length === 1 ? 'has' : 'have'} uncommitted edits, and the proof would replace ${unsafe.length === 1 ? 'it' : 'them'}.`,
    remedy: 'Commit or stash the edits, or run with --prove off.',
    category: 'BLOCKED',
  };
}

/** As a checkout would write them, with its filters and line ends. The user's index is not touched. */
function checkOut(
  root: string,
  { commit, paths, into }: { commit: string; paths: readonly string[]; into: string },
): void {
  const env = { GIT_INDEX_FILE: `${into}.index` };
  const tracked = trackedIn(root, commit);
  const input = paths.flatMap((path) => (tracked.has(path) ? `${path}\0` : [])).join('');
  const whole = ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false'];
  const isDone =
    gitBytes(root, [...whole, 'read-tree', commit], { env }) &&
    gitBytes(root, [...whole, 'checkout-index', '--force', `--prefix=${into}/`, '-z', '--stdin'], {
      env,
      input,
    });
  if (!isDone) throw new Error(`git could not read the files of ${commit}`);
}

export interface Swap {
  /** The commit that was checked out. */
  readonly commit: string;
  /** Puts one side's version of these files in place. */
  put(side: 'base' | 'head', paths: readonly string[]): void;
}

/** Prepares to replace these files, and moves the build output aside. `restoreHead` undoes it all, in any process. Null if another run has begun. */
export function beginSwap(
  root: string,
  base: string,
  { paths, outputs = [] }: Pick<RestoreNote, 'paths' | 'outputs'>,
): Swap | null {
  const note: RestoreNote = {
    pid: process.pid,
    started: startOf(process.pid),
    commit: gitList(root, ['rev-parse', 'HEAD']).join('').trim(),
    paths,
    outputs,
    folders: [...new Set(paths.flatMap(foldersOf))]
      .filter((folder) => !existsSync(join(root, folder)))
      .sort((a, b) => b.length - a.length),
  };
  const copies = copiesOf(root, note);
  removeIfPossible(dirname(copies.head));
  mkdirSync(copies.head, { recursive: true });
  checkOut(root, { commit: base, paths, into: copies.base });
  for (const path of paths)
    writeState(join(copies.head, path), readState(join(root, path)), Date.now() / 1000);
  // It fails if another proof has begun.
  writeFileSync(noteFileOf(root), JSON.stringify(note, null, 2), { flag: 'wx', flush: true });
  // A run that began in the meantime has either seen the note, or is seen here.
  if (hasOtherRun(gitFolderOf(root))) return null;
  lockIndex(gitFolderOf(root));
  for (const path of outputs) {
    mkdirSync(dirname(join(copies.outputs, path)), { recursive: true });
    renameSync(join(root, path), join(copies.outputs, path));
  }
  return {
    commit: note.commit,
    put(side, some) {
      const modifiedAt = nextSecond(root, some);
      for (const path of some) writeState(join(root, path), readState(join(copies[side], path)), modifiedAt);
    },
  };
}

const POLL_MS = 200;
const LONGEST_WAIT_MS = 10 * 60_000;

/** Waits until no other run uses the checkout. False if one still does after a long time. */
export async function waitForTurn(root: string, cancel: AbortSignal): Promise<boolean> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  while (hasOtherRun(gitFolderOf(root))) {
    if (cancel.aborted || Date.now() > deadline) return false;
    // Two runs that both want to prove would otherwise wait for each other.
    setWaiting(true);
    await sleep(POLL_MS * (1 + Math.random()));
    setWaiting(false);
  }
  return true;
}
