import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  type Node,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';

// The workflow is edited as text, since printing its document again would not keep its formatting.

const BLANK_LINE = /\n[ \t]*\r?\n$/;

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Keys with text, with further keys, or with a list. */
export interface Lines {
  readonly [key: string]: string | Lines | Lines[];
}

/** Edits that several jobs share through an anchor are made once. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  return [...new Map(edits.map((edit) => [edit.start, edit])).values()]
    .sort((a, b) => b.start - a.start)
    .reduce((sum, edit) => sum.slice(0, edit.start) + edit.text + sum.slice(edit.end), text);
}

export function startOf(node: Node): number {
  return node.range?.[0] ?? 0;
}

/** Where its last value ends, which is before any comment that follows. */
function endOf(node: Node): number {
  const last: unknown = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  const inner = isPair(last) ? (last.value ?? last.key) : last;
  return isNode(inner) ? endOf(inner) : (node.range?.[1] ?? 0);
}

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf('\n', offset - 1) + 1;
}

/** The start of the comments that stand directly above a line, and are indented no further. */
function aboveComments(text: string, start: number, column: number): number {
  const previous = lineStart(text, start - 1);
  const indent = /^( *)#/.exec(text.slice(previous, start))?.[1];
  return indent !== undefined && indent.length <= column ? aboveComments(text, previous, column) : start;
}

function itemLines(item: Lines, indent: number, gap = 2): string[] {
  return blockLines(item, indent).map((line, number) => (number === 0 ? '-' : '').padEnd(gap) + line);
}

function blockLines(lines: Lines, indent: number): string[] {
  return Object.entries(lines).flatMap(([key, value]) => {
    if (typeof value === 'string') return `${key}: ${value}`;
    const inner = Array.isArray(value)
      ? value.flatMap((item) => itemLines(item, indent))
      : blockLines(value, indent);
    return [`${key}:`, ...inner.map((line) => ' '.repeat(indent) + line)];
  });
}

/** Between braces, text with a brace or a comma needs quotes, unless it is a list. */
function flowEntries(lines: Lines): string {
  const valueOf = (value: Lines[string]): string => {
    if (typeof value === 'string') return /^[^[].*[{,]/.test(value) ? `'${value}'` : value;
    return Array.isArray(value) ? `[${value.map(valueOf).join(', ')}]` : `{ ${flowEntries(value)} }`;
  };
  return Object.entries(lines)
    .map(([key, value]) => `${key}: ${valueOf(value)}`)
    .join(', ');
}

/** Makes the edits of one file, in its own style. */
export class Editor {
  private readonly lineEnd: string;

  /** `indent` is how much further each level is indented. */
  constructor(
    private readonly text: string,
    private readonly indent: number,
  ) {
    this.lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  }

  columnOf(node: Node): number {
    return startOf(node) - lineStart(this.text, startOf(node));
  }

  /** Adds keys to a map, before the key `next` if it has that, or else first. */
  addKeys(map: YAMLMap, lines: Lines, next?: string): Edit {
    const keys = map.items.flatMap(({ key }) => (isScalar(key) ? key : []));
    const key = keys.find(({ value }) => value === next) ?? keys[0];
    if (!key) return this.insert(startOf(map) + 1, ` ${flowEntries(lines)} `);
    if (map.flow) return this.insert(startOf(key), `${flowEntries(lines)}, `);
    const column = this.columnOf(key);
    const added = blockLines(lines, this.indent).map((line) => ' '.repeat(column) + line);
    return this.insertAbove(startOf(key), column, added, key !== keys[0]);
  }

  /** Adds keys at the end of a map. A blank line comes first if one sets its last entry apart. */
  appendKeys(map: YAMLMap, lines: Lines): Edit {
    const { key, value } = map.items.at(-1) ?? {};
    if (!isNode(key) || !isNode(value)) return this.addKeys(map, lines);
    const end = endOf(value);
    if (map.flow) return this.insert(end, `, ${flowEntries(lines)}`);
    const column = this.columnOf(key);
    const above = this.text.slice(0, aboveComments(this.text, lineStart(this.text, startOf(key)), column));
    const added = blockLines(lines, this.indent).map((line) => ' '.repeat(column) + line);
    const block = [...(BLANK_LINE.test(above) ? [''] : []), ...added].join(this.lineEnd);
    const next = this.text.indexOf('\n', end - 1) + 1;
    return next > 0
      ? this.insert(next, block + this.lineEnd)
      : this.insert(this.text.length, this.lineEnd + block);
  }

  /** Adds an item to a list, before `next`. */
  addItem(list: YAMLSeq, next: Node, lines: Lines): Edit {
    const index = list.items.indexOf(next);
    if (list.flow) {
      const anchor = next.anchor ? this.text.lastIndexOf(`&${next.anchor}`, startOf(next)) : startOf(next);
      return this.insert(anchor, `{ ${flowEntries(lines)} }, `);
    }
    const token = list.srcToken?.type === 'block-seq' ? list.srcToken.items[index] : undefined;
    const dash = token?.start.find(({ type }) => type === 'seq-item-ind')?.offset ?? startOf(next);
    const column = dash - lineStart(this.text, dash);
    const gap = /^- +(?=\w)/.exec(this.text.slice(dash, dash + 9))?.[0].length ?? 2;
    const added = itemLines(lines, this.indent, gap).map((line) => ' '.repeat(column) + line);
    return this.insertAbove(dash, column, added, index > 0);
  }

  /** Replaces the text of a value, and keeps its quotes. */
  replace(scalar: Scalar, value: string, parent: Node): Edit {
    const [start, end] = scalar.range ?? [0, 0];
    const old = this.text.slice(start, end);
    const needsQuotes = (isMap(parent) && parent.flow) || /: | #/.test(value);
    const quote = /^["']/.exec(old)?.[0] ?? (needsQuotes ? "'" : '');
    const text = quote === '"' ? JSON.stringify(value) : quote ? `'${value.replaceAll("'", "''")}'` : value;
    return { start, end: start + old.trimEnd().length, text };
  }

  private insert(offset: number, text: string): Edit {
    return { start: offset, end: offset, text };
  }

  /** If a blank line sets the next entry apart from the one before, so does one from the new entry. */
  private insertAbove(offset: number, column: number, lines: readonly string[], follows: boolean): Edit {
    const start = aboveComments(this.text, lineStart(this.text, offset), column);
    const isApart = follows && BLANK_LINE.test(this.text.slice(0, start));
    return this.insert(
      start,
      [...lines, ...(isApart ? [''] : [])].map((line) => line + this.lineEnd).join(''),
    );
  }
}
