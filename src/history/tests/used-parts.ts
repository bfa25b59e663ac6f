import { decode } from '@jridgewell/sourcemap-codec';
import type { CompiledScript } from '../../model/test-selection.js';
import type { Outline, SourcePart } from './outline.js';

/** The first and last place in the compiled code that comes from each function's own body. */
export type Spans = ReadonlyMap<SourcePart, readonly [first: number, last: number]>;

interface SourceMap {
  readonly mappings: string;
  readonly sources?: readonly string[];
  readonly sourcesContent?: readonly (string | null)[];
}

const INLINE_MAP = /\/\/# sourceMappingURL=data:application\/json[^,\n]*;base64,([\w+/=]+)/g;
/** What Jest up to 29, and Vitest, put before the code that the source map describes. */
const WRAPPER = /^(\(\{"Object\.<anonymous>":function\([^)]*\)\{|'use strict';async \([^)]*\)=>\{\{)/;

function lineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n|[\n\r\u2028\u2029]/g), (end) => end.index + end[0].length)];
}

/** `saved` gives the lines in which Vitest's main process has put each transformation of this module. */
function sourceMapOf(code: string, saved: () => string[]): SourceMap | undefined {
  const encoded = [...code.matchAll(INLINE_MAP)].at(-1)?.[1];
  if (encoded) return JSON.parse(Buffer.from(encoded, 'base64').toString()) as SourceMap;
  const candidates = saved().map((line) => JSON.parse(line) as { code: string; map: SourceMap });
  return candidates.find((each) => code.replace(WRAPPER, '').startsWith(each.code))?.map;
}

/** Empty unless the code is the source itself, or has a source map of exactly this source. */
export function spansOf(outline: Outline, source: string, code: string, savedMaps: () => string[]): Spans {
  const shift = code.indexOf(source);
  if (shift >= 0) return new Map(outline.map((part) => [part, [part.start + shift, part.end + shift - 1]]));
  const spans = new Map<SourcePart, [number, number]>();
  const map = sourceMapOf(code, savedMaps);
  if (map?.sources?.length !== 1 || (map.sourcesContent?.[0] ?? source) !== source) return spans;
  const owners = new Uint32Array(source.length);
  outline.forEach(({ start, end }, index) => owners.fill(index, start, end));
  const [sourceLines, codeLines] = [lineStarts(source), lineStarts(code)];
  codeLines[0] = WRAPPER.exec(code)?.[0].length ?? 0;
  decode(map.mappings).forEach((segments, line) => {
    for (const [column, , sourceLine = -1, sourceColumn = 0] of segments) {
      const part = outline[owners[(sourceLines[sourceLine] ?? NaN) + sourceColumn] ?? -1];
      const offset = (codeLines[line] ?? NaN) + column;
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
  return withParents(outline, ({ start, end }) => {
    for (let line = start; line <= end; line++) if (called.has(line)) return true;
    return false;
  });
}
