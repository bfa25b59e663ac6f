export interface SourceLocation {
  readonly file: string | null;
  readonly line: number | null;
  readonly end_line?: number;
}

/** The line, counted from 1, of an offset in the text. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** Blanks the text, so that what follows it keeps its offsets and its lines. */
export function spaces(text: string): string {
  return text.includes('\n') ? text.split('\n').map(spaces).join('\n') : ' '.repeat(text.length);
}
