// https://tc39.es/ecma426/
import { SourceMap, type SourceMapPayload } from 'node:module';
import { memoiseRecent } from '../model/memo.js';
import { directoryOf, joinPath } from '../model/paths.js';
import type { FileIndex } from './file-index.js';
import { framesIn } from './frames.js';
import type { Declaration } from './go-packages.js';
import type { PathResolver } from './path-resolver.js';

const COMPILED = /\.[cm]?js$/;
const LINK = /^\/\/[#@] sourceMappingURL=(\S+)/gm;
const INLINE = /^data:[^,]*;base64,/;
const MOST_MAPS = 50;

interface LoadedMap {
  readonly map: SourceMap;
  readonly sources: readonly string[];
  /** The repository's file for an entry of `sources`. */
  fileOf(source: string): string | null;
}

/** Leads from compiled JavaScript in the checkout back to the repository's source. */
export class SourceMaps {
  constructor(
    private readonly index: FileIndex,
    private readonly paths: PathResolver,
    private readonly root: string,
  ) {}

  private readonly mapOf = memoiseRecent((file) => (COMPILED.test(file) ? this.load(file) : null), MOST_MAPS);

  /** Null unless the file was compiled from exactly one. */
  sourceOf(file: string): string | null {
    const loaded = this.mapOf(file);
    const [only, another] = loaded?.sources ?? [];
    return loaded && only && !another ? loaded.fileOf(only) : null;
  }

  /** Without a column, the place is the start of the line's code. */
  original({ file, line }: Declaration, column?: number): (Declaration & { column: number }) | undefined {
    const loaded = this.mapOf(file);
    if (!loaded) return undefined;
    const offset = column ? column - 1 : (this.index.linesOf(file)?.[line - 1]?.search(/\S/) ?? 0);
    const entry = loaded.map.findEntry(line - 1, offset);
    // The nearest entry may belong to an earlier line, if the compiler made this one up.
    if (!('originalSource' in entry) || !entry.originalSource || entry.generatedLine !== line - 1)
      return undefined;
    const source = loaded.fileOf(entry.originalSource);
    return source
      ? { file: source, line: entry.originalLine + 1, column: entry.originalColumn + 1 }
      : undefined;
  }

  /** The stack with each compiled frame replaced by its source. `fileOf` resolves a frame's path. */
  stack(stack: string, fileOf: (path: string) => string | null): string {
    return stack.replace(/^\s*at .*\.[cm]?js:\d+:(\d+)\)?$/gm, (text, column: string) => {
      const [{ paths: [path = ''] = [], line = 0 } = {}] = framesIn(text);
      const file = path && fileOf(path);
      const source = file && this.original({ file, line }, Number(column));
      return source
        ? text.replace(
            `${path}:${line}:${column}`,
            () => `${this.root}/${source.file}:${source.line}:${source.column}`,
          )
        : text;
    });
  }

  private load(file: string): LoadedMap | null {
    const link = [...(this.index.read(file) ?? '').matchAll(LINK)].at(-1)?.[1];
    if (!link) return null;
    try {
      const isInline = INLINE.test(link);
      const mapFile = isInline ? file : joinPath(directoryOf(file), decodeURIComponent(link));
      const text = isInline
        ? Buffer.from(link.replace(INLINE, ''), 'base64').toString()
        : this.index.read(mapFile);
      const payload = JSON.parse(text ?? '') as SourceMapPayload;
      const fileOf = (source: string): string | null => {
        const path = payload.sourceRoot ? `${payload.sourceRoot}/${source}` : source;
        const found = this.paths.isDependency(path) ? null : this.paths.resolve(path, directoryOf(mapFile));
        return found === file ? null : found;
      };
      return {
        map: new SourceMap(payload),
        sources: Array.isArray(payload.sources) ? payload.sources : [],
        fileOf,
      };
    } catch {
      // Without a readable map, the compiled file is the best place that is known.
      return null;
    }
  }
}
