import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { lazy } from '../../model/memo.js';
import { directoryOf } from '../../model/paths.js';
import type { Input } from '../../model/test-selection.js';
import { decodeText } from '../../system/text.js';
import { pathsAt } from '../sorted-paths.js';
import { isManifest, JAVASCRIPT, PYTHON, withoutVersions } from './file-kinds.js';
import { shortHash } from './hashes.js';
import { OutlineCache } from './outline-cache.js';

export const MISSING = 'missing';
export const FOUND = 'found';

/** `idOf` begins with a file's permissions. A link or a submodule has none. */
export const isLinkId = (id: string | undefined): boolean => id?.startsWith('000') ?? false;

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

  /** `textOf` keeps a byte order mark and line ends, since offsets in a module count them. */
  private manifestTextOf(path: string): string {
    return attempt(() => decodeText(readFileSync(resolve(this.root, path)))) ?? '';
  }

  jsonOf(path: string): unknown {
    return attempt(() => JSON.parse(this.manifestTextOf(path)) as unknown);
  }

  /** A hash of a listed file's mode and content. */
  idOf(path: string): string | undefined {
    const id = this.ids.get(path);
    return id && id.slice(3, 19).replace(' ', '');
  }

  manifestHashOf(path: string): string | undefined {
    if (!isManifest(path) || !this.ids.has(path)) return undefined;
    const text = this.manifestTextOf(path);
    return shortHash(attempt(() => withoutVersions(path, text)) ?? text);
  }

  readonly outlines = new OutlineCache((path) => (this.ids.has(path) ? this.textOf(path) : ''));

  readonly textOfPart = (path: string, part?: string | null): string => {
    const words = typeof part === 'string' && this.outlines.wordsOf(path, part);
    return words ? words.join('\n') : this.textOf(path);
  };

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
    return part === null ? this.contentHash(path) : (this.outlines.hashOf(path, part) ?? MISSING);
  }
}
