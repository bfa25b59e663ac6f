export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export function rangesOf(lines: Iterable<number>): LineRange[] {
  const ranges: { first: number; last: number }[] = [];
  for (const line of [...lines].sort((a, b) => a - b)) {
    const open = ranges.at(-1);
    if (open && line <= open.last + 1) open.last = line;
    else ranges.push({ first: line, last: line });
  }
  return ranges;
}

export function linesIn({ first, last }: LineRange): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** `1-4,9`. */
export function rangesText(lines: Iterable<number>): string {
  return rangesOf(lines)
    .map(({ first, last }) => (first === last ? `${first}` : `${first}-${last}`))
    .join(',');
}

export function linesOfText(text: string): number[] {
  return [...text.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) =>
    linesIn({ first: Number(first), last: Number(last) }),
  );
}
