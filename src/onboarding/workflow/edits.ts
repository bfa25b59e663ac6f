import { type Node, stringify, visit } from 'yaml';

// The workflow is edited as text, since printing its document again would not keep its formatting.

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((sum, edit) => sum.slice(0, edit.start) + edit.text + sum.slice(edit.end), text);
}

export function lineStart(text: string, offset: number): number {
  return text.lastIndexOf('\n', offset - 1) + 1;
}

/** Just past the line of the node's last value. Its own range takes in the comments that follow it. */
export function endOf(text: string, node: Node): number {
  let last = 0;
  visit(node, {
    Node(_, inner) {
      if (!('items' in inner) || inner.flow) last = Math.max(last, inner.range?.[1] ?? 0);
    },
  });
  const end = text.indexOf('\n', text.slice(0, last).trimEnd().length);
  return end < 0 ? text.length : end + 1;
}

/** The comments between two offsets, but for what only looks like one within a value. */
export function commentsIn(text: string, node: Node, { start, end }: Omit<Edit, 'text'>): string[] {
  const values: Edit[] = [];
  visit(node, {
    Scalar: (_, { range }) =>
      void (
        range && values.push({ start: range[0] - start, end: Math.min(range[1], end) - start, text: '\n' })
      ),
  });
  return applyEdits(text.slice(start, end), values).match(/#.*/g) ?? [];
}

/** New text is indented like the old, which the project's formatter may check. */
export function indentOf(text: string): number {
  return /^\w.*:\s*\n( +)[^\s#-]/m.exec(text)?.[1]?.length ?? 2;
}

/** A value as it would stand in this text, at this column. */
export function indentedYaml(text: string, value: unknown, column: number): string {
  return stringify(value, { lineWidth: 0, indent: indentOf(text) }).replace(/^(?=.)/gm, ' '.repeat(column));
}
