import type { Span } from './span.js';

const SHORTEST_PART = 8;
const ELLIPSIS = /(?<!\.)\.\.\.(?!\.)|…/g;

/** The ends of secrets beside an ellipsis: runners and parsers shorten long values before we see them. */
export class ShortenedValues {
  /** By each run of `SHORTEST_PART` characters: the secrets that hold it, and where. */
  private readonly places = new Map<string, { secret: string; offset: number }[]>();

  add(secret: string): void {
    for (let offset = 0; offset + SHORTEST_PART <= secret.length; offset++) {
      const run = secret.slice(offset, offset + SHORTEST_PART);
      const places = this.places.get(run) ?? [];
      if (!places.some((place) => place.secret === secret))
        this.places.set(run, [...places, { secret, offset }]);
    }
  }

  find(text: string): Span[] {
    if (this.places.size === 0 || !(text.includes('...') || text.includes('…'))) return [];
    return [...text.matchAll(ELLIPSIS)].flatMap(({ 0: dots, index }) => {
      const after = index + dots.length;
      // As in `'abc'... 9 more characters`, and in `[…]` on a line of its own.
      const end = index - (/(?:['"]|\n?\[)$/.exec(text.slice(index - 2, index))?.[0].length ?? 0);
      const start = after + (/^\]\n?/.exec(text.slice(after, after + 2))?.[0].length ?? 0);
      return [...this.headsEndingAt(text, end), ...this.tailsStartingAt(text, start)];
    });
  }

  private headsEndingAt(text: string, end: number): Span[] {
    return (this.places.get(text.slice(end - SHORTEST_PART, end)) ?? [])
      .map(({ secret, offset }) => secret.slice(0, offset + SHORTEST_PART))
      .filter((head) => text.endsWith(head, end))
      .map((head) => ({ start: end - head.length, end }));
  }

  private tailsStartingAt(text: string, start: number): Span[] {
    return (this.places.get(text.slice(start, start + SHORTEST_PART)) ?? [])
      .map(({ secret, offset }) => secret.slice(offset))
      .filter((tail) => text.startsWith(tail, start))
      .map((tail) => ({ start, end: start + tail.length }));
  }
}
