/** A regular expression, in any of the usual dialects, that matches just this text. */
export function literalPattern(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

/** The same, for a pattern that is written between slashes. */
export function delimitedPattern(text: string): string {
  return literalPattern(text).replaceAll('/', '\\/');
}
