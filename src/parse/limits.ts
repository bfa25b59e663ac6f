const MEBI = 1024 * 1024;

/** In characters, but for `depth`. All lie far above real use. */
export const LIMITS = {
  /** A streamed report. */
  report: 2048 * MEBI,
  /** What must be held whole: a JSON document, or one tag, comment or CDATA section. */
  piece: 256 * MEBI,
  /** How much of a file decides whether it is XML, JSON or lines. */
  head: 256 * 1024,
  /** Nested XML elements or subtests. */
  depth: 256,
  reportLine: 16 * MEBI,
  consoleLine: 64 * 1024,
  message: 32 * 1024,
  name: 2048,
} as const;

export function sizeText(limit: number): string {
  return `${limit / MEBI} MB`;
}

const CUT = '\n[…]\n';

/** Keeps both ends, since some languages put the cause of a failure first and others last. */
export function capped(text: string): string {
  if (text.length <= LIMITS.message) return text;
  const kept = Math.floor((LIMITS.message - CUT.length) / 2);
  return text.slice(0, kept) + CUT + text.slice(-kept);
}

/** Joins pieces in bounded memory, dropping only what `capped` would. */
export function appended(text: string, piece: string): string {
  const joined = text + piece;
  return joined.length <= 4 * LIMITS.message
    ? joined
    : joined.slice(0, LIMITS.message) + joined.slice(-LIMITS.message);
}

/** A slice of a string keeps the whole of it in memory; a copy does not. */
export function copied(text: string): string {
  return Buffer.from(text).toString();
}
