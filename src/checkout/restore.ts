import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Problem } from '../model/problem.js';
import { hasSameContent, readState, writeState, type FileState } from '../system/file-state.js';
import { removeFile, removeIfPossible } from '../system/folders.js';
import { gitBytes } from '../system/git-sync.js';
import { isAlive } from '../system/run-marker.js';
import { unlockIndex } from './index-lock.js';
import { gitFolderOf, noteFileOf, type RestoreNote } from './restore-note.js';

const PAGE_BYTES = 4096;

/** The folders with both versions of the files, byte for byte. */
export function copiesOf(root: string, { pid }: RestoreNote): Record<'head' | 'base' | 'outputs', string> {
  const folder = join(dirname(noteFileOf(root)), String(pid));
  return { head: join(folder, 'head'), base: join(folder, 'base'), outputs: join(folder, 'outputs') };
}

/** Python trusts its bytecode while a source has the same size and whole second, so each version gets a later one. */
export function nextSecond(root: string, paths: readonly string[]): number {
  const now = Date.now() / 1000;
  const secondOf = (path: string): number =>
    Math.floor((lstatSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) / 1000);
  const taken = new Set(paths.map(secondOf));
  let second = Math.floor(now);
  while (taken.has(second) || taken.has(second + 1)) second++;
  return Math.max(now, second);
}

/** Null if it was cut short, which is before any file was touched. */
function readNote(root: string): RestoreNote | null {
  try {
    return JSON.parse(readFileSync(noteFileOf(root), 'utf8')) as RestoreNote;
  } catch (error) {
    if (error instanceof SyntaxError || !existsSync(noteFileOf(root))) return null;
    throw error;
  }
}

/** One of the two versions, or what a kill leaves on the way from one to the other. */
function isOurs(now: FileState, versions: readonly FileState[]): boolean {
  const isCutShort = (version: FileState): boolean => {
    if (!now || !version) return version?.isLink ?? false;
    return (
      now.bytes.length % PAGE_BYTES === 0 && version.bytes.subarray(0, now.bytes.length).equals(now.bytes)
    );
  };
  return versions.some((version) => hasSameContent(now, version) || isCutShort(version));
}

function forget(root: string): void {
  unlockIndex(gitFolderOf(root));
  removeFile(noteFileOf(root));
  removeIfPossible(dirname(noteFileOf(root)));
}

/** Gives the files that somebody else has written to. Each is first offered to `mayReplace`. */
function putBack(
  root: string,
  note: RestoreNote,
  mayReplace: (path: string, now: FileState) => boolean,
): string[] {
  const copies = copiesOf(root, note);
  const modifiedAt = nextSecond(root, note.paths);
  const edited: string[] = [];
  for (const path of note.paths) {
    const [now = null, head = null, base = null] = [root, copies.head, copies.base].map((folder) =>
      readState(join(folder, path)),
    );
    if (hasSameContent(now, head) && now?.mode === head?.mode) continue;
    const isEdited = !isOurs(now, [head, base]);
    if (isEdited) edited.push(path);
    if (!isEdited || mayReplace(path, now)) writeState(join(root, path), head, modifiedAt);
  }
  for (const path of note.outputs ?? []) {
    if (!existsSync(join(copies.outputs, path))) continue;
    removeIfPossible(join(root, path));
    mkdirSync(dirname(join(root, path)), { recursive: true });
    renameSync(join(copies.outputs, path), join(root, path));
  }
  for (const folder of note.folders.map((name) => join(root, name)))
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  forget(root);
  return edited;
}

/** Ends this process's own swap. Gives a sentence for what was written to a file meanwhile, of which it keeps a copy. */
export function restoreHead(root: string): string | null {
  const note = readNote(root);
  if (note?.pid !== process.pid) return null;
  const kept = join(gitFolderOf(root), 'tiergate-kept', String(Date.now()));
  const edited = putBack(root, note, (path, now) => {
    writeState(join(kept, path), now, Date.now() / 1000);
    return true;
  });
  if (edited.length === 0) return null;
  return `Something wrote to ${edited.join(', ')} while the base's source was in place. Tiergate saved that version in ${kept}.`;
}

/** Undoes the proof of a process that was killed. Gives a sentence that says so. */
export function undoInterruptedProof(root: string): string | null {
  const note = readNote(root);
  if (!note) {
    forget(root);
    return null;
  }
  if (isAlive(note.pid, note.started))
    throw new Problem({
      cause: `Another run of Tiergate (process ${note.pid}) has put the base's source into this checkout.`,
      remedy: 'Wait for it to end.',
      category: 'BLOCKED',
    });
  // A commit or a switch of branches since then has made the noted version obsolete.
  const since = gitBytes(root, ['diff', '--name-only', '--no-renames', '-z', note.commit, 'HEAD', '--']);
  const obsolete = new Set(since?.toString().split('\0'));
  const paths = note.paths.filter((path) => !obsolete.has(path));
  const base = copiesOf(root, note).base;
  const stillOfBase = note.paths.filter(
    (path) => obsolete.has(path) && hasSameContent(readState(join(root, path)), readState(join(base, path))),
  );
  const edited = putBack(root, { ...note, paths }, () => false);
  const compare = `Compare with \`git diff ${note.commit.slice(0, 12)}\`.`;
  if (edited.length > 0)
    throw new Problem({
      cause: `An interrupted proof left the base's version of ${edited.join(', ')}, which was then edited. Tiergate has not changed those edits.`,
      remedy: `${compare} Bring your change back into each file, and run again.`,
      category: 'BLOCKED',
    });
  const left =
    stillOfBase.length > 0
      ? ` HEAD has moved since, so ${stillOfBase.join(', ')} kept the base's version. ${compare}`
      : '';
  return `Tiergate restored the checkout after an interrupted proof.${left}`;
}
