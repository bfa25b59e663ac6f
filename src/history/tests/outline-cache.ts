import { memoise } from '../../model/memo.js';
import type { TestRecord } from '../../model/test-selection.js';
import { JAVASCRIPT, PYTHON } from './file-kinds.js';
import { shortHash } from './hashes.js';
import { outlineJavaScript } from './outline-javascript.js';
import { outlinePython } from './outline-python.js';
import type { Outline, ParsedPart, SourcePart } from './outline.js';

/** A larger module is mostly generated, and not worth parsing. */
const MOST_PARSED_CHARACTERS = 1_000_000;

/** Stands for any byte that is not UTF-8, so it would hide an edit. */
const REPLACEMENT_CHARACTER = '\uFFFD';

type Row = [key: string, start: number, end: number, hash: string];
type HashedPart = SourcePart & { readonly hash: string };

function fromRows(rows: readonly Row[]): Map<string, HashedPart> {
  const parts = new Map<string, HashedPart>();
  for (const [key, start, end, hash] of rows) {
    const parent = parts.get(key.slice(0, key.lastIndexOf('.'))) ?? null;
    parts.set(key, { key, parent, start, end, hash });
  }
  return parts;
}

/** The outlines of a checkout's modules. Parsing is slow, so records keep them, each after a hash of its text. */
export class OutlineCache {
  private readonly stored = new Map<string, string>();

  constructor(private readonly textOf: (path: string) => string) {}

  /** Empty for a module that can only count as a whole. */
  private parse(path: string): ParsedPart[] {
    const outline = JAVASCRIPT.test(path) ? outlineJavaScript : PYTHON.test(path) ? outlinePython : null;
    const text = outline ? this.textOf(path) : '';
    if (text.length >= MOST_PARSED_CHARACTERS || text.includes(REPLACEMENT_CHARACTER)) return [];
    try {
      return outline && text ? outline(path, text) : [];
    } catch {
      return [];
    }
  }

  /** The words take much memory, so only those that are asked for are kept. */
  private readonly parsed = memoise((path: string) => this.parse(path));

  private readonly partsOf = memoise((path: string): Map<string, HashedPart> => {
    const version = shortHash(this.textOf(path));
    const known = this.stored.get(path);
    if (known?.startsWith(version)) return fromRows(JSON.parse(known.slice(version.length)) as Row[]);
    const rows = this.parse(path).map(({ key, start, end, words }): Row => {
      return [key, start, end, shortHash(words.join('\n'))];
    });
    this.stored.set(path, version + JSON.stringify(rows));
    return fromRows(rows);
  });

  /** Null for a module that can only count as a whole. */
  readonly of = memoise((path: string): Outline | null =>
    this.partsOf(path).size > 0 ? [...this.partsOf(path).values()] : null,
  );

  hashOf(path: string, part: string): string | undefined {
    return this.partsOf(path).get(part)?.hash;
  }

  wordsOf(path: string, part: string): readonly string[] | undefined {
    return this.parsed(path).find(({ key }) => key === part)?.words;
  }

  restore(outlines: TestRecord['outlines'] = {}): void {
    for (const [path, outline] of Object.entries(outlines)) this.stored.set(path, outline);
  }

  toStore(paths: ReadonlySet<string>): TestRecord['outlines'] {
    return Object.fromEntries([...this.stored].filter(([path]) => paths.has(path)));
  }
}
