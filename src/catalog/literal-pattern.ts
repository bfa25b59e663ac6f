/** A regular expression, in any of the usual dialects, that matches just this text. */
export function literalPattern(text: string): string {
  return text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');
}
