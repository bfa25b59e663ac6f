import { decode } from '@jridgewell/sourcemap-codec';
import type { CompiledScript } from '../../model/test-selection.js';
import type { Outline, SourcePart } from './outline.js';

/** The first and last place in the compiled code that comes from each function's own body. */
export type Spans = ReadonlyMap<SourcePart, readonly [first: number, last: number]>;

interface SourceMap {
  readonly mappings: string;
  readonly sources: readonly string[];
  readonly sourcesContent?: readonly (string | null)[];
}

const INLINE_MAP = /\/\/# sourceMappingURL=data:application\/json[^,\n]*;base64,([\w+/=]+)/g;

function lineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n|[\n\r\u2028\u2029]/g), (end) => end.index + end[0].length)];
}

/** Empty unless the code is the source itself, or has a source map of exactly this source. */
export function spansOf(outline: Outline, source: string, code: string): Spans {
  const shift = code.indexOf(source);
  if (shift >= 0) return new Map(outline.map((part) => [part, [part.start + shift, part.end + shift - 1]]));
  const spans = new Map<SourcePart, [number, number]>();
  const encoded = [...code.matchAll(INLINE_MAP)].at(-1)?.[1];
  const map = encoded ? (JSON.parse(Buffer.from(encoded, 'base64').toString()) as SourceMap) : null;
  if (map?.sources.length !== 1 || (map.sourcesContent?.[0] ?? source) !== source) return spans;
  const owners = new Uint32Array(source.length);
  outline.forEach(({ start, end }, index) => owners.fill(index, start, end));
  const [sourceLines, codeLines] = [lineStarts(source), lineStarts(code)];
  decode(map.mappings).forEach((segments, line) => {
    for (const [column, , sourceLine = -1, sourceColumn = 0] of segments) {
      const part = outline[owners[(sourceLines[sourceLine] ?? NaN) + sourceColumn] ?? -1];
      // The runner puts its wrapper on the first line, which moves the columns there.
      const offset = line === 0 ? -1 : (codeLines[line] ?? NaN) + column;
      if (part) spans.set(part, [spans.get(part)?.[0] ?? offset, offset]);
    }
  });
  return spans;
}

function withParents(outline: Outline, isUsed: (part: SourcePart) => boolean): Set<SourcePart> {
  const used = new Set<SourcePart>();
  for (const part of outline.filter((each) => each.parent === null || isUsed(each)))
    for (let each: SourcePart | null = part; each && !used.has(each); each = each.parent) used.add(each);
  return used;
}

/** A function counts as used unless all of its code is seen to lie in a range that never ran. */
export function usedInScript(outline: Outline, spans: Spans, { idle }: CompiledScript): Set<SourcePart> {
  return withParents(outline, (part) => {
    const [first, last] = spans.get(part) ?? [-1, -1];
    return !idle.every((ranges) => ranges.some(([start, end]) => start <= first && last < end));
  });
}

export function usedByLines(outline: Outline, lines: readonly number[]): Set<SourcePart> {
  const called = new Set(lines);
  return withParents(outline, ({ start, end }) =>
    Array.from({ length: end - start + 1 }, (_, index) => start + index).some((line) => called.has(line)),
  );
}
