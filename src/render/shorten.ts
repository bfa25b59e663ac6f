import { counted, plainText } from '../model/plain-text.js';

const ELLIPSIS = '…';

/** At most `width` UTF-16 units, never ending in half a character. */
export function clip(text: string, width: number): string {
  if (text.length <= width) return text;
  return text.slice(0, width - 1).replace(/[\ud800-\udbff]$/, '') + ELLIPSIS;
}

export function clipBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(Math.max(0, maxBytes - Buffer.byteLength(ELLIPSIS)));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ELLIPSIS;
}

export function oneLine(text: string): string {
  return plainText(text)
    .replace(/[^\S ]\s*/g, ' ')
    .trim();
}

export interface Extent {
  readonly lines: number;
  readonly width: number;
}

function linesOf(text: string): string[] {
  return plainText(text).replace(/^\n+/, '').trimEnd().split('\n');
}

export function firstLines(text: string, { lines, width }: Extent): string {
  const all = linesOf(text);
  const kept = all.slice(0, lines).map((line) => clip(line, width));
  if (all.length > lines) kept.push(`${ELLIPSIS} ${counted(all.length - lines, 'more line')}`);
  return kept.join('\n');
}

export function lastLines(text: string, { lines, width }: Extent): string {
  const all = linesOf(text);
  const kept = all.slice(-lines).map((line) => clip(line, width));
  if (all.length > lines) kept.unshift(`${ELLIPSIS} ${counted(all.length - lines, 'earlier line')}`);
  return kept.join('\n');
}

/** The first `limit` items, each as a line, and then a line that counts the rest. */
export function firstFew<T>(items: readonly T[], limit: number, show: (item: T) => string): string[] {
  const shown = items.slice(0, limit).map((item) => show(item));
  if (items.length > limit) shown.push(`${ELLIPSIS} and ${counted(items.length - limit, 'more', 'more')}`);
  return shown;
}
