/** Where a secret stands in a text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

// eslint-disable-next-line no-control-regex -- colour codes begin with a control byte
export const COLOUR_CODES = /\x1b\[[0-?]{0,64}[@-~]/g;
const MASK = '***';

/** In order, with those that overlap joined, so that no part of either shows. */
export function joinSpans(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (!last || span.start >= last.end) joined.push(span);
    else if (span.end > last.end) joined[joined.length - 1] = { start: last.start, end: span.end };
  }
  return joined;
}

/** The part of the text within `window`, with its secrets masked. */
export function masked(text: string, secrets: readonly Span[], window: Span): string {
  let result = '';
  let position = window.start;
  for (const { start, end } of secrets) {
    if (end <= position || start >= window.end) continue;
    // The codes inside it stay, or a colour that ends there would run on.
    const codes = text.slice(Math.max(position, start), end).match(COLOUR_CODES) ?? [];
    result += text.slice(position, start) + MASK + codes.join('');
    position = end;
  }
  return result + text.slice(position, window.end);
}
