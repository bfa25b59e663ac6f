import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join, sep } from 'node:path';
import { lazy } from '../model/memo.js';
import type { FileTree } from '../model/repo.js';
import { readSmallFile } from '../system/files.js';
import { listWithGit } from './git-listing.js';
import { FOREIGN_FOLDERS, ownFiles, ownPath } from './own-files.js';

/** Cargo, pytest and others put the last of these into the folders that they generate. */
const GENERATED_FOLDER_MARKERS = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG'];

/** The real path of a regular file. A link may lead anywhere within the root, and nowhere else. */
function realFile(root: string, path: string): string | null {
  try {
    if (!statSync(join(root, path), { throwIfNoEntry: false })?.isFile()) return null;
    const real = realpathSync.native(join(root, path));
    return real.startsWith(join(root, sep)) ? real : null;
  } catch {
    return null;
  }
}

function entriesOf(directory: string): Dirent[] {
  try {
    return readdirSync(directory, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Links to folders are not followed, so a loop of them does no harm. */
function listByWalking(root: string): string[] {
  // Within a checkout another one is a submodule; a plain folder may just hold checkouts.
  const markers = [...GENERATED_FOLDER_MARKERS, ...(existsSync(join(root, '.git')) ? ['.git'] : [])];
  const files: string[] = [];
  const prefixes = [''];
  for (const prefix of prefixes) {
    const entries = entriesOf(join(root, prefix));
    if (prefix && entries.some(({ name }) => markers.includes(name))) continue;
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (FOREIGN_FOLDERS.includes(entry.name)) continue;
      if (entry.isDirectory()) prefixes.push(`${path}/`);
      else if (entry.isFile() || realFile(root, path)) files.push(path);
    }
  }
  return files;
}

function listFiles(root: string): { files: string[]; untracked: string[] } {
  const { tracked = [], untracked = [] } = listWithGit(root, (path) => realFile(root, path) !== null) ?? {};
  const listed = tracked.concat(untracked);
  // Git lists nothing in a folder that an enclosing checkout ignores.
  const files = ownFiles(listed.length > 0 ? listed : listByWalking(root));
  const isUntracked = new Set(untracked);
  return { files, untracked: files.filter((file) => isUntracked.has(file)) };
}

/** The folder as it is on disk. Submodules are other projects: their files can be read but are not listed. */
export function scanFolder(folder: string): FileTree {
  const root = existsSync(folder) ? realpathSync.native(folder) : folder;
  const find = (path: string): string | null => (ownPath(path) === null ? null : realFile(root, path));
  const listing = lazy(() => listFiles(root));
  return {
    get files() {
      return listing().files;
    },
    get untracked() {
      return listing().untracked;
    },
    has: (path) => find(path) !== null,
    read(path) {
      const file = find(path);
      return file === null ? null : readSmallFile(file);
    },
  };
}
