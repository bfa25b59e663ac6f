// Most reports list only the first line of a statement, and some list comments too. The source settles both.
import { languageOf } from '../catalog/languages/languages.js';

/** For each line that holds code: the line on which its statement begins. */
export type StatementStarts = ReadonlyMap<number, number>;

interface Bracket {
  /** It holds statements, and not the rest of one. */
  readonly isBlock: boolean;
  /** Where the statement that opened it begins. */
  readonly start: number;
}

const GOES_ON = /(?:[\\=.,&]|=>|\?\?|\|\||(?<!\+)\+|\s[-*/%?|])$/;
const CONTINUES = /^(?:\??\.(?!\.)|[?:]\s|\?[?:]|&&|\|[|>]|->|[-+*/]\s)/;
const BEFORE_VALUE = /(?:[=(,[:?|&\]]|\b(?:return|default|const|let))\s*$/;
const LABEL = /^(?:case|default)\b/;

function opensBlock(before: string): boolean {
  return (
    !BEFORE_VALUE.test(before.slice(-40)) || LABEL.test(before) || /\)\s*:.*\]\s*$/.test(before.slice(-200))
  );
}

/** Null where the brackets do not pair, which shows that the text was misread. */
function startsIn(lines: readonly string[], hasBlocks: boolean): StatementStarts | null {
  const starts = new Map<number, number>();
  const open: Bracket[] = [];
  let start = 0;
  let previous = '';
  for (const [index, text] of lines.entries()) {
    if (text === '') continue;
    const isJoined = hasBlocks
      ? GOES_ON.test(previous.slice(-2)) || CONTINUES.test(text)
      : previous.endsWith('\\');
    if ((open.at(-1)?.isBlock ?? true) && (!isJoined || text.startsWith('}'))) start = index + 1;
    starts.set(index + 1, start || index + 1);
    for (const { 0: bracket, index: column } of text.matchAll(/[()[\]{}]/g)) {
      if ('([{'.includes(bracket)) {
        const isBlock = bracket === '{' && hasBlocks && opensBlock(text.slice(0, column) || previous);
        open.push({ isBlock, start });
        continue;
      }
      const closed = open.pop();
      if (!closed) return null;
      start = closed.start;
    }
    previous = text;
  }
  return open.length === 0 ? starts : null;
}

/** A string keeps its place on each of its lines, and its line ends are escaped like those of a long statement. */
function placeholder(literal: string): string {
  return literal.replace(/[^\n]+/g, '"').replaceAll('\n', '\\\n');
}

export function statementStarts(file: string, source: string): StatementStarts {
  const syntax = languageOf(file)?.syntax;
  const lines = (syntax?.mask(source, placeholder, file) ?? source).split('\n').map((line) => line.trim());
  return (
    (syntax && startsIn(lines, !syntax.hasNoBlocks)) ??
    new Map(lines.flatMap((text, index) => (text === '' ? [] : [[index + 1, index + 1]])))
  );
}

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
