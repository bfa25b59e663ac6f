import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { lazy, memoise } from '../../model/memo.js';
import { directoryOf } from '../../model/paths.js';
import type { Input } from '../../model/test-selection.js';
import { pathsAt } from '../sorted-paths.js';
import { isManifest, JAVASCRIPT, PYTHON, withoutVersions } from './file-kinds.js';
import { shortHash } from './hashes.js';
import { outlineJavaScript } from './outline-javascript.js';
import { outlinePython } from './outline-python.js';
import type { Outline } from './outline.js';

export const MISSING = 'missing';
const FOUND = 'found';
/** A larger module is mostly generated, and not worth parsing. */
const MOST_PARSED_CHARACTERS = 1_000_000;

function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** The checkout as it was when the run began, and the hash that each kind of input has in it. */
export class Snapshot {
  /** `ids` has git's id of each file that it lists. They were taken at the time `since`. */
  constructor(
    readonly root: string,
    private readonly ids: ReadonlyMap<string, string>,
    readonly since: number,
  ) {}

  readonly files = lazy(() => [...this.ids.keys()].sort());

  private readonly children = lazy(() => {
    const children = new Map<string, string[]>([['.', []]]);
    const add = (path: string): void => {
      const folder = directoryOf(path);
      if (!children.has(folder)) add(folder);
      children
        .set(folder, children.get(folder) ?? [])
        .get(folder)
        ?.push(path);
    };
    this.files().forEach(add);
    return children;
  });

  /** Whether git lists this file, or a file in this folder. */
  isListed(path: string): boolean {
    return this.ids.has(path) || this.children().has(path);
  }

  readonly textOf = (path: string): string =>
    attempt(() => readFileSync(resolve(this.root, path), 'utf8')) ?? '';

  /** A hash of a listed file's mode and content. */
  idOf(path: string): string | undefined {
    const id = this.ids.get(path);
    return id && id.slice(3, 19).replace(' ', '');
  }

  manifestHashOf(path: string): string | undefined {
    if (!isManifest(path) || !this.ids.has(path)) return undefined;
    const text = this.textOf(path).replace(/^\uFEFF/, '');
    return shortHash(attempt(() => withoutVersions(path, text)) ?? text);
  }

  /** Null for a module that can only count as a whole. */
  readonly outlineOf = memoise((path: string): Outline | null => {
    const outline = JAVASCRIPT.test(path) ? outlineJavaScript : PYTHON.test(path) ? outlinePython : null;
    const text = outline && this.ids.has(path) ? this.textOf(path) : '';
    return outline && text && text.length < MOST_PARSED_CHARACTERS
      ? attempt(() => outline(path, text))
      : null;
  });

  readonly textOfPart = (path: string, part?: string | null): string => {
    const words = typeof part === 'string' && this.outlineOf(path)?.find(({ key }) => key === part)?.words;
    return words ? words.join('\n') : this.textOf(path);
  };

  private readonly partHashes = memoise(
    (path: string) =>
      new Map(this.outlineOf(path)?.map(({ key, words }) => [key, shortHash(words.join('\n'))])),
  );

  wasWrittenSince(path: string): boolean {
    return (
      this.ids.has(path) && !(Number(attempt(() => statSync(resolve(this.root, path)).mtimeMs)) <= this.since)
    );
  }

  private contentHash(path: string): string {
    const id = this.idOf(path);
    if (id) return id;
    if (this.isListed(path))
      return shortHash(
        pathsAt(this.files(), path)
          .map((file) => file + this.idOf(file))
          .join(),
      );
    return attempt(() => shortHash(readFileSync(resolve(this.root, path)))) ?? this.presenceOf(path);
  }

  private presenceOf(path: string): string {
    return this.isListed(path) || existsSync(resolve(this.root, path)) ? FOUND : MISSING;
  }

  hashOf({ kind, path, part }: Omit<Input, 'hash'>): string {
    if (kind === 'name') return '';
    if (kind === 'all-names') return shortHash(this.files().join());
    if (kind === 'listing' && this.isListed(path)) return shortHash(this.children().get(path)?.join() ?? '');
    // `stat` also tells the size of a file, which a test of data may check.
    const isData = !JAVASCRIPT.test(path) && !PYTHON.test(path) && !isManifest(path);
    if (kind === 'probe' || kind === 'listing') return (isData && this.idOf(path)) || this.presenceOf(path);
    return part === null ? this.contentHash(path) : (this.partHashes(path).get(part) ?? MISSING);
  }
}
