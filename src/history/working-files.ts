import { createHash, randomUUID } from 'node:crypto';
import { closeSync, constants, lstatSync, openSync, readFileSync, readlinkSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../model/host.js';
import { lazy } from '../model/memo.js';
import type { Origin } from '../model/record/trends.js';
import { MAX_FILE_BYTES } from '../system/files.js';
import { gitBytes } from '../system/git-sync.js';

const LINK_MODE = '120000';

/** What runners write, in a project that has not told git to ignore it. */
const RUNNERS_OUTPUT =
  /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|\.nyc_output|\.turbo|htmlcov|test-results|playwright-report|coverage\/(tmp|lcov-report))\/|(^|\/)(\.coverage|\.eslintcache|lcov\.info|(coverage|junit|clover)(-[\w-]+)?\.(xml|json|out))$|\.tsbuildinfo$/;

export interface WorkingFiles {
  /** The mode and git's object id of each file as it is on disk, by its path. */
  readonly ids: ReadonlyMap<string, string>;
  readonly links: ReadonlySet<string>;
  readonly origin: () => Origin;
}

function gitLines(root: string, args: readonly string[]): string[] | null {
  return gitBytes(root, args)?.toString().split('\0').slice(0, -1) ?? null;
}

/** As git would record it, so that committing a file does not change its id. Null if it is gone. */
export function idOnDisk(path: string): string | null {
  try {
    const stats = lstatSync(path);
    const content = stats.isSymbolicLink() ? Buffer.from(readlinkSync(path)) : readFileSync(path);
    const mode = stats.isSymbolicLink() ? LINK_MODE : stats.mode & 0o100 ? '100755' : '100644';
    return `${mode} ${createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex')}`;
  } catch (error) {
    // What cannot be read, such as a submodule with edits, is never the same twice.
    return /^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '') ? null : randomUUID();
  }
}

const sharedBuffer = lazy(() => Buffer.allocUnsafe(MAX_FILE_BYTES));

/** A source file's text, for a search of its ASCII words. UTF-16 puts a NUL beside each of their letters. */
export function wordsOnDisk(path: string): string {
  const buffer = sharedBuffer();
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const size = readSync(file, buffer, 0, buffer.length, 0);
    const text = size < buffer.length ? buffer.toString('latin1', 0, size) : '';
    return text.includes('\0') ? text.replaceAll('\0', '') : text;
  } catch {
    return '';
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Where git writes a link as a plain file, that file holds the target. */
export function linkText(path: string): string {
  try {
    return `./${readlinkSync(path)}`;
  } catch {
    return `./${wordsOnDisk(path)}`;
  }
}

/** `listed` has the untracked files too. Only those and the edited ones are read: git knows the ids of the rest. */
export function workingFiles(root: string, listed: readonly string[]): WorkingFiles {
  const edited = gitLines(root, [
    'diff-files',
    '-z',
    '--name-only',
    '--relative',
    '--ignore-submodules=none',
  ]);
  const suspects = new Set(edited);
  const ids = new Map<string, string>();
  let uncommitted = false;
  const readAgain = (path: string, known?: string): void => {
    const id = idOnDisk(join(root, path));
    if (id !== null) ids.set(path, id);
    uncommitted ||= id !== known;
  };
  // Each is `tag mode object stage<tab>path`. Git does not look at a file whose tag is not H.
  for (const entry of (edited && gitLines(root, ['ls-files', '-z', '-v', '--stage'])) ?? []) {
    const tab = entry.indexOf('\t');
    const [path, id] = [entry.slice(tab + 1), entry.slice(2, tab - 2)];
    if (entry.startsWith('H') && !suspects.has(path)) ids.set(path, id);
    else readAgain(path, id);
  }
  for (const path of listed) if (!ids.has(path) && !RUNNERS_OUTPUT.test(path)) readAgain(path);
  const origin = (): Origin => {
    const commit = gitBytes(root, ['rev-parse', '--verify', 'HEAD'])?.toString().trim() ?? null;
    const isStaged = (): boolean => gitBytes(root, ['diff-index', '--quiet', '--cached', 'HEAD']) === null;
    return { commit, uncommitted: uncommitted || commit === null || isStaged() };
  };
  const links = new Set<string>();
  ids.forEach((id, path) => id.startsWith(LINK_MODE) && links.add(path));
  return { ids, links, origin };
}

/** The tracked files that differ from a commit's. Null if git does not have that commit. */
export function filesChangedSince(root: string, commit: string | null): string[] | null {
  if (!/^[0-9a-f]+$/.test(commit ?? '')) return null;
  const changed = gitLines(root, [
    'diff',
    '-z',
    '--name-only',
    '--no-renames',
    '--relative',
    `${commit}`,
    '--',
  ]);
  return (
    changed && [...changed, ...(gitLines(root, ['ls-files', '-z', '--others', '--exclude-standard']) ?? [])]
  );
}

/** In a job, a file that the commit lacks was made from it by an earlier step. */
export function originIn({ commit }: Pick<Host, 'commit'>, origin: Origin): Origin {
  return commit ? { commit: origin.commit ?? commit.sha, uncommitted: false } : origin;
}
