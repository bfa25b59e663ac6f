import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** What another process needs in order to undo a proof. It is written before any file is touched. */
export interface RestoreNote {
  readonly pid: number;
  readonly started: number | null;
  /** It holds the head's version of every path, so `git restore` can do the same by hand. */
  readonly commit: string;
  readonly paths: readonly string[];
  /** Those that only the base's files need, innermost first. */
  readonly folders: readonly string[];
  /** Build output that was moved aside, so that it cannot answer for the base. */
  readonly outputs?: readonly string[];
}

/** Without a call of git, since every start asks. In a linked work tree, `.git` is a file that names the folder. */
export function gitFolderOf(root: string): string {
  const entry = join(root, '.git');
  if (!statSync(entry, { throwIfNoEntry: false })?.isFile()) return entry;
  return resolve(
    root,
    readFileSync(entry, 'utf8')
      .replace(/^gitdir:/, '')
      .trim(),
  );
}

export function noteFileOf(root: string): string {
  return join(gitFolderOf(root), 'tiergate-proof', 'note.json');
}

export function hasRestoreNote(root: string): boolean {
  return existsSync(noteFileOf(root));
}
