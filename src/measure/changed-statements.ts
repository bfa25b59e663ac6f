import { statementStarts } from './statements.js';

export type LineRange = readonly [first: number, last: number];

/** The whole statements that these lines are part of. Stryker makes no mutant that reaches beyond a range. */
export function changedStatements(file: string, source: string, lines: readonly number[]): LineRange[] {
  const starts = statementStarts(file, source);
  const ends = new Map([...starts].map(([line, start]) => [start, line]));
  const ranges: [number, number][] = [];
  const firsts = new Set(lines.flatMap((line) => starts.get(line) ?? []));
  const texts = [...starts.keys()];
  for (const first of [...firsts].sort((a, b) => a - b)) {
    const last = ends.get(first) ?? first;
    const previous = ranges.at(-1);
    // Blank lines and comments do not part two ranges: a mutant of a whole new block spans them.
    if (previous && !texts.some((line) => line > previous[1] && line < first))
      previous[1] = Math.max(previous[1], last);
    else ranges.push([first, last]);
  }
  return ranges;
}
