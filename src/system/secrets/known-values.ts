import { literalPattern } from '../../model/literal-pattern.js';
import type { Span } from './span.js';

const HEAD_LENGTH = 8;
/** From here on a search for each value, which skips ahead, beats one pass that tries them all. */
const LONG_TEXT = 2048;

/** Exact strings to find in text. */
export class KnownValues {
  private readonly values = new Set<string>();
  private heads: RegExp | null = null;

  add(value: string): void {
    this.values.add(value);
    this.heads = null;
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    if (this.values.size === 0 || (text.length < LONG_TEXT && !this.anyHead().test(text))) return spans;
    for (const value of this.values) {
      for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
        spans.push({ start, end: start + value.length });
      }
    }
    return spans;
  }

  /** Where the text ends in what may become a value; its length if it does not. */
  unfinishedFrom(text: string): number {
    let earliest = text.length;
    for (const value of this.values) {
      const first = value.charAt(0);
      let start = text.indexOf(first, text.length - value.length + 1);
      while (start >= 0 && !value.startsWith(text.slice(start))) start = text.indexOf(first, start + 1);
      if (start >= 0) earliest = Math.min(earliest, start);
    }
    return earliest;
  }

  private anyHead(): RegExp {
    const headOf = (value: string): string => literalPattern(value.slice(0, HEAD_LENGTH));
    return (this.heads ??= new RegExp([...this.values].map(headOf).join('|')));
  }
}
