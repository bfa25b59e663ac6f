import type { FileCoverageObservation } from '../model/observation.js';
import { directoryOf, fileNameOf, joinPath } from '../model/paths.js';
import { outwardsFrom, type FileIndex } from './file-index.js';
import type { PathResolver } from './path-resolver.js';
import { isAbsolutePath, normalisePath } from './written-path.js';

export interface ReportPlace {
  /** Where relative paths start. */
  readonly directory: string;
  /** The report, if it is a file of the checkout. */
  readonly report?: string;
}

/** With no file, `candidates` are those that it may be. */
export interface CoveredFile {
  readonly file: string | null;
  readonly candidates: readonly string[];
}

/** Gives the text of a file that the repository does not list, if it is there. */
export type ReadInstalled = (path: string) => string | null;

const INSTALLED =
  /^(?:.*\/)?(?:((?:site|dist)-packages)|node_modules\/(?:@[^/]+\/)?[^/]+|gems\/[^/]+-\d[^/]*)\/(.+)$/;
const SOURCE_FOLDERS = /(?:^|\/)(?:src|lib)(?:\/(?:\w*[mM]ain\/)?(?:java|kotlin|scala|groovy))?$/;

const found = (file: string | null): CoveredFile => ({ file, candidates: [] });

/** SourceLink names a file by its address on a host: https://github.com/dotnet/sourcelink */
function pathOfUrl(written: string): string {
  if (!/^https?:\/\//i.test(written) || !URL.canParse(written)) return written;
  const { pathname, searchParams } = new URL(written);
  return `file:///host/repository/${searchParams.get('path') ?? pathname.replace(/^\//, '')}`;
}

/** The one item with the highest score, which is compared place by place. */
function best<Item>(items: readonly Item[], score: (item: Item) => readonly [number, number]): Item | null {
  const [first, second] = items
    .map((item) => ({ item, points: score(item) }))
    .sort((a, b) => b.points[0] - a.points[0] || b.points[1] - a.points[1]);
  return first && String(first.points) !== String(second?.points) ? first.item : null;
}

/** Finds the file of the repository that a coverage report means. */
export class CoveredFiles {
  constructor(
    private readonly index: FileIndex,
    private readonly paths: PathResolver,
    private readonly readInstalled: ReadInstalled,
  ) {}

  find({ file, sources = [], groups = [], lines }: FileCoverageObservation, place: ReportPlace): CoveredFile {
    const { directory } = place;
    const path = normalisePath(pathOfUrl(file));
    const joined = isAbsolutePath(path)
      ? []
      : sources.map((source) => normalisePath(`${source || '.'}/${path}`));
    const copy = [...joined, path].map((each) => this.sourceOfCopy(each, directory)).find(Boolean);
    if (copy) return copy;

    const inSources = joined
      .filter((each) => each !== path)
      .map((each) => this.paths.resolve(each, directory));
    const stated = [...new Set(inSources.filter((each) => each !== null))];
    const candidates = stated.length > 0 ? stated : this.endingIn(path);
    if (stated.length === 1) return found(stated[0] ?? null);
    if (candidates.length < 2) return found(this.paths.resolve(path, directory));
    if (groups.length > 0) return { file: this.ofGroup(candidates, groups), candidates };
    const nearby = (): string | null => (stated.length > 0 ? null : this.paths.resolve(path, directory));
    const named = namedByReport(candidates, path, place.report ?? '');
    return { file: named ?? nearby() ?? this.withCodeOn([...(lines?.keys() ?? [])], candidates), candidates };
  }

  /** The one file in which all these lines exist and are not blank. */
  private withCodeOn(lines: readonly number[], candidates: readonly string[]): string | null {
    const fitting = candidates.filter((file) =>
      lines.every((line) => this.index.linesOf(file)?.[line - 1]?.trim()),
    );
    return fitting.length === 1 ? (fitting[0] ?? null) : null;
  }

  private endingIn(path: string): string[] {
    return this.index.named(fileNameOf(path)).filter((file) => file === path || file.endsWith(`/${path}`));
  }

  /** Null if the path is no installed copy of a file of the repository. */
  private sourceOfCopy(path: string, directory: string): CoveredFile | null {
    const [, isPython, inPackage] = INSTALLED.exec(path) ?? [];
    const named = inPackage && !this.index.has(path) ? this.endingIn(inPackage) : [];
    if (named.length === 0) return null;
    const text = this.readInstalled(isAbsolutePath(path) ? path : joinPath(directory, path));
    // Only Python's path holds the package's name, without which any `index.js` would do.
    if (text === null && !isPython) return null;
    const candidates = named.filter((file) => text === null || this.index.read(file) === text);
    if (candidates.length === 1) return found(candidates[0] ?? null);
    // The lines of a copy that differs are not those of its source.
    return isPython ? { file: null, candidates: named } : null;
  }

  /** A JaCoCo group bears its module's `artifactId`, which is mostly the folder's name too. */
  private ofGroup(candidates: readonly string[], groups: readonly string[]): string | null {
    for (const group of groups.toReversed()) {
      const byId = candidates.filter((file) => this.artifactOf(file) === group);
      const matches = byId.length > 0 ? byId : candidates.filter((file) => file.split('/').includes(group));
      if (matches.length === 1) return matches[0] ?? null;
    }
    return null;
  }

  private artifactOf(file: string): string | undefined {
    const pom = outwardsFrom(directoryOf(file))
      .map((folder) => joinPath(folder, 'pom.xml'))
      .find((path) => this.index.has(path));
    const own = pom && this.index.read(pom)?.replace(/<parent>[^]*?<\/parent>/, '');
    return /<artifactId>\s*([^<\s]+)/.exec(own ?? '')?.[1];
  }
}

/** A report lies in its package, or is named for it: `libs/cart/coverage/lcov.info`, `coverage/cart.lcov`. */
function namedByReport(candidates: readonly string[], path: string, report: string): string | null {
  const words = new Set([...report.split('/'), fileNameOf(report).split('.')[0]]);
  const named = candidates
    .map((file) => ({
      file,
      folders: file
        .slice(0, -path.length - 1)
        .replace(SOURCE_FOLDERS, '')
        .split('/'),
    }))
    .filter(({ folders }) => folders.at(-1) && words.has(folders.at(-1)));
  const winner = best(named, ({ folders }) => [
    new Set(folders.filter((folder) => words.has(folder))).size,
    -folders.filter((folder) => !words.has(folder)).length,
  ]);
  return winner?.file ?? null;
}
