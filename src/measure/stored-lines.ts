// The compact text in which a record keeps each file's lines or blocks.
import type { CoverageBlock } from '../model/observation.js';
import type { CoverageFile } from '../model/record/coverage.js';
import { linesOfText, rangesText } from './line-ranges.js';

type Stored = NonNullable<CoverageFile['lines']>;

export function storeLines(lines: ReadonlyMap<number, boolean>): Stored {
  const text = (wanted: boolean): string =>
    rangesText([...lines.keys()].filter((line) => lines.get(line) === wanted));
  return { covered: text(true), missed: text(false) };
}

export function restoreLines({ covered, missed }: Stored): Map<number, boolean> {
  return new Map([
    ...linesOfText(missed).map((line) => [line, false] as const),
    ...linesOfText(covered).map((line) => [line, true] as const),
  ]);
}

export function storeBlocks(blocks: readonly CoverageBlock[]): Stored {
  const text = (wanted: boolean): string =>
    blocks
      .filter(({ covered }) => covered === wanted)
      .map(({ span, statements }) => `${span}=${statements}`)
      .join(' ');
  return { covered: text(true), missed: text(false) };
}

export function restoreBlocks(stored: Stored): CoverageBlock[] {
  const blocks = (text: string, covered: boolean): CoverageBlock[] =>
    [...text.matchAll(/(\S+)=(\d+)/g)].map(([, span = '', count]) => ({
      span,
      statements: Number(count),
      covered,
    }));
  return [...blocks(stored.covered, true), ...blocks(stored.missed, false)];
}
