import { plainText } from '../../model/plain-text.js';
import { clip, oneLine } from '../shorten.js';

/** Foreign text as one line, without the control codes by which it could repaint the terminal. */
export function line(text: string, width = 300): string {
  return clip(oneLine(text), width);
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

/** Nothing, if there are no entries. */
export function paragraph(title: string, entries: readonly string[]): string {
  return entries.length > 0 ? `${title}\n${indented(entries.join('\n'))}` : '';
}

/** Cells may be painted. A column that is empty throughout takes no room. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (cell = ''): number => plainText(cell).length;
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const padded = (cell: string, column: number): string =>
    widths[column] ? cell + ' '.repeat(widths[column] - widthOf(cell) + 2) : '';
  return rows.map((row) => row.map(padded).join('').trimEnd());
}
