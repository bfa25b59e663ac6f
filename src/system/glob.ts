import { readdir, statSync, type Dirent, type Stats } from 'node:fs';
import { isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import type { FileSystemAdapter } from 'tinyglobby';

const SKIPPED_UNLESS_NAMED = ['node_modules', '.git'];

/** A glob as the deepest path that it names literally, and the pattern below that. */
interface Search {
  readonly glob: string;
  readonly base: string;
  /** Null if there is nothing to walk: the base is the file itself. */
  readonly pattern: string | null;
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Asks the disk rather than the syntax, so that `app/[id]/junit.xml` means the folder of that name. */
function searchFor(glob: string, directory: string): Search {
  const root = isAbsolute(glob) ? parse(glob).root : '';
  const segments = glob.slice(root.length).split(sep === '/' ? '/' : /[\\/]/);
  let base = resolve(directory, root);
  for (const [index, segment] of segments.entries()) {
    if (!statOf(join(base, segment))) return { glob, base, pattern: segments.slice(index).join('/') };
    base = join(base, segment);
  }
  return { glob, base, pattern: statOf(base)?.isDirectory() ? '**' : null };
}

/** Shows a link to a file as that file. Links to folders stay links, which are not followed. */
function readFolder(
  folder: string,
  options: { withFileTypes: true },
  done: (error: Error | null, entries: Dirent[]) => void,
): void {
  const seenThrough = (entry: Dirent): Dirent =>
    entry.isSymbolicLink() && statOf(join(folder, entry.name))?.isFile()
      ? Object.assign(entry, { isFile: () => true, isSymbolicLink: () => false })
      : entry;
  readdir(folder, options, (error, entries) => done(error, error ? [] : entries.map(seenThrough)));
}

async function walk(
  base: string,
  patterns: readonly string[],
  skipped: readonly string[],
): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  return glob(patterns, {
    cwd: base,
    dot: true,
    expandDirectories: false,
    followSymbolicLinks: false,
    ignore: skipped.map((name) => `**/${name}/**`),
    fs: { readdir: readFolder as FileSystemAdapter['readdir'] },
  });
}

async function matcherOf({ base, pattern }: Search): Promise<(file: string) => boolean> {
  if (pattern === null) return (file) => file === base;
  const { default: picomatch } = await import('picomatch');
  const matches = picomatch(pattern, { dot: true });
  return (file) => matches(relative(base, file).replaceAll(sep, '/'));
}

/** Searches with the same base share one walk. */
function createFinder(searches: readonly Search[]): (search: Search) => Promise<string[]> {
  const skippedBy = (pattern: string): string[] =>
    SKIPPED_UNLESS_NAMED.filter((name) => !pattern.split(/[/{,}]/).includes(name));
  const keyOf = ({ base, pattern }: Search): string => [base, ...skippedBy(pattern ?? '')].join('\0');
  const walks = new Map<string, Promise<string[]>>();
  return async (search) => {
    const { base, pattern } = search;
    if (pattern === null) return statOf(base)?.isFile() ? [base] : [];
    // Its first segment is a plain name, and is known not to exist.
    if (/^[\w.-]+(?:\/|$)/.test(pattern)) return [];
    const key = keyOf(search);
    const shared = searches.filter((other) => keyOf(other) === key).flatMap((other) => other.pattern ?? []);
    const found = walks.get(key) ?? walk(base, shared, skippedBy(pattern));
    walks.set(key, found);
    return (await found).map((file) => resolve(base, file)).filter(await matcherOf(search));
  };
}

/** The absolute paths of each glob's files. A folder stands for all below it; `!glob` leaves files out. */
export async function findFilesByGlob(
  globs: readonly string[],
  directory: string,
): Promise<ReadonlyMap<string, readonly string[]>> {
  const searches = globs.filter((glob) => /^[^!]/.test(glob)).map((glob) => searchFor(glob, directory));
  const exclusions = await Promise.all(
    globs
      .filter((glob) => glob.startsWith('!'))
      .map((glob) => matcherOf(searchFor(glob.slice(1), directory))),
  );
  const isWanted = (file: string): boolean => !exclusions.some((excludes) => excludes(file));
  const find = createFinder(searches);
  return new Map(
    await Promise.all(
      searches.map(async (search) => [search.glob, (await find(search)).filter(isWanted)] as const),
    ),
  );
}

/** Absolute paths, sorted, each once. */
export async function findFiles(globs: readonly string[], directory: string): Promise<string[]> {
  const byGlob = await findFilesByGlob(globs, directory);
  return [...new Set([...byGlob.values()].flat())].sort();
}
