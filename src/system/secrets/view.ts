/* eslint-disable no-control-regex -- colour codes begin with a control byte */
import type { Span } from './span.js';

/** Without its backslashes a value reads the same in the quotes of any language, however often it was quoted. */
export const CODES_AND_BACKSLASHES = /\x1b\[[0-?]{0,64}[@-~]|\\(?:(?:u001b|x1b|033|e)\[[\d;]{0,64}m)?/gi;
const UNFINISHED_CODE = /(?:\x1b|\\[ux0e][013b]{0,4})(?:\[[0-?]*)?$/i;
const LONGEST_CODE = 72;

/** Without a colour code at the end whose rest is yet to come. */
export function withoutUnfinishedCode(text: string): string {
  return text.slice(0, text.length - (UNFINISHED_CODE.exec(text.slice(-LONGEST_CODE))?.[0].length ?? 0));
}

/** A text without what may stand inside a secret, and the way back to the original. */
export class View {
  readonly text: string;
  private offsets: Uint32Array | undefined;

  constructor(
    private readonly original: string,
    private readonly noise: RegExp,
  ) {
    this.text = original.replace(noise, '');
  }

  /** What `find` finds here and could not find in the original. */
  spans(find: (text: string) => Span[]): Span[] {
    if (this.text.length === this.original.length) return [];
    return find(this.text).map(({ start, end }) => ({
      start: this.offsetOf(start),
      end: this.offsetOf(end - 1) + 1,
    }));
  }

  /** Where a character of the view stands in the original. Infinity for the view's end. */
  offsetOf(index: number): number {
    if (index >= this.text.length) return Infinity;
    if (this.text.length === this.original.length) return index;
    return (this.offsets ??= this.findOffsets())[index] ?? Infinity;
  }

  private findOffsets(): Uint32Array {
    const offsets = new Uint32Array(this.text.length);
    let [inView, inOriginal] = [0, 0];
    for (const { 0: noise, index } of this.original.matchAll(this.noise)) {
      while (inOriginal < index) offsets[inView++] = inOriginal++;
      inOriginal += noise.length;
    }
    while (inView < offsets.length) offsets[inView++] = inOriginal++;
    return offsets;
  }
}
