import { statSync } from 'node:fs';
import { join } from 'node:path';
import { directoryOf, fileNameOf } from '../model/paths.js';
import { namesIn } from '../system/files.js';
import { gitBytes } from '../system/git-sync.js';
import { FOREIGN_FOLDERS } from './own-files.js';

const MOST_PATHSPECS = 50;
/** About 3,000 files. Up to there, git searches every folder in less time than it takes to start git again. */
const SMALL_INDEX_BYTES = 300_000;
const UNTRACKED = [
  '--others',
  '--exclude-standard',
  ...FOREIGN_FOLDERS.map((folder) => `--exclude=${folder}`),
];

/** What is on disk in the folders of tracked files. Git would take three times as long to tell the same. */
class Unclaimed {
  private readonly byFolder = new Map<string, Set<string>>();

  constructor(private readonly root: string) {
    this.within('.');
  }

  /** False if it is not on disk. */
  claim(path: string): boolean {
    return this.within(directoryOf(path)).delete(fileNameOf(path));
  }

  paths(): string[] {
    return [...this.byFolder].flatMap(([folder, names]) =>
      [...names].filter((name) => !FOREIGN_FOLDERS.includes(name)).map((name) => `${folder}/${name}`),
    );
  }

  private within(folder: string): Set<string> {
    let names = this.byFolder.get(folder);
    if (!names) {
      this.byFolder.set(folder, (names = new Set(namesIn(join(this.root, folder)))));
      if (folder !== '.') this.claim(folder);
    }
    return names;
  }
}

/** The files at or beneath these paths that are neither tracked nor ignored. */
function untrackedAmong(root: string, paths: readonly string[]): string[] | null {
  if (paths.length === 0) return [];
  const pathspecs = paths.length > MOST_PATHSPECS ? [] : paths.map((path) => `:(literal)${path}`);
  const output = gitBytes(root, ['ls-files', '-z', ...UNTRACKED, '--', ...pathspecs]);
  return output && output.toString().split('\0');
}

function hasSmallIndex(root: string): boolean {
  try {
    return statSync(join(root, '.git', 'index')).size < SMALL_INDEX_BYTES;
  } catch {
    return false;
  }
}

/** The files on disk that git does not ignore. Null if git cannot tell. */
export function listWithGit(
  root: string,
  isFile: (path: string) => boolean,
): { tracked: string[]; untracked: string[] } | null {
  const isSmall = hasSmallIndex(root);
  const output = gitBytes(root, ['ls-files', '-z', '-t', '--stage', ...(isSmall ? UNTRACKED : [])]);
  if (!output) return null;
  const unclaimed = new Unclaimed(root);
  const files: string[] = [];
  const others: string[] = [];
  // Each is `tag mode object stage<tab>path`, or `? path`.
  for (const entry of output.toString().split('\0').slice(0, -1)) {
    if (entry.startsWith('?')) {
      others.push(entry.slice(2));
      continue;
    }
    const path = entry.slice(entry.indexOf('\t') + 1);
    // The rest are deleted files, those outside a sparse checkout, links and submodules.
    if ((entry.startsWith('H 100') && unclaimed.claim(path)) || isFile(path)) files.push(path);
  }
  const untracked = isSmall ? others : untrackedAmong(root, unclaimed.paths());
  return untracked && { tracked: files, untracked: untracked.filter(isFile) };
}
