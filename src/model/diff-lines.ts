/** `…` stands for lines that are left out. */
export interface DiffLine {
  readonly sign: ' ' | '-' | '+' | '…';
  readonly text: string;
}

/** How many characters two texts share at their start, and after that at their end. */
export function sharedEnds(a: string, b: string): { start: number; end: number } {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) start++;
  // Never within a character of two units.
  if (/[\ud800-\udbff]/.test(a.charAt(start - 1))) start--;
  while (end < most - start && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  if (/[\udc00-\udfff]/.test(a.charAt(a.length - end))) end--;
  return { start, end };
}

/** Each removed line with the added line that takes its place. */
export function counterparts<Line extends DiffLine>(lines: readonly Line[]): [Line, Line][] {
  const pairs: [Line, Line][] = [];
  let waiting: Line[] = [];
  for (const line of lines) {
    if (line.sign === '-') waiting.push(line);
    else if (line.sign !== '+') waiting = [];
    else pairs.push(...waiting.splice(0, 1).map((removed): [Line, Line] => [removed, line]));
  }
  return pairs;
}
