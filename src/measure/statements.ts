// Most reports list only the first line of a statement, and some list comments too. The source settles both.
import { codeText } from './code-text.js';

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

export function statementStarts(file: string, source: string): StatementStarts {
  const known = codeText(file, source);
  const lines = (known?.code ?? source).split('\n').map((line) => line.trim());
  return (
    (known && startsIn(lines, known.hasBlocks)) ??
    new Map(lines.flatMap((text, index) => (text === '' ? [] : [[index + 1, index + 1]])))
  );
}
