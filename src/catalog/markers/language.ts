import { spaces } from '../../model/source-text.js';

/** How tests are focused and skipped in one language. Patterns see code whose comments and strings are blank. */
export interface MarkerLanguage {
  readonly testFiles: RegExp;
  /** Any file of the language, where it has a focus: a runner may be told to run files of any name. */
  readonly sources?: RegExp;
  /** Tests may also stand in any file of this kind, beside the code. */
  readonly inlineTests?: RegExp;
  /** Gives the source with each comment, and the inside of each string, turned to spaces. */
  blank(source: string): string;
  /** Each runs only the marked tests, and silently leaves out the rest. */
  readonly focus: readonly RegExp[];
  readonly skip: readonly RegExp[];
}

/** A string keeps a quote at each end, so that a pattern can ask for one. */
export function blankString(literal: string): string {
  return literal.length < 2 || literal.endsWith('\n') ? spaces(literal) : `"${spaces(literal.slice(1, -1))}"`;
}

export const SLASH_COMMENTS = [/\/\/.*/, /\/\*[^]*?\*\//];
export const HASH_COMMENT = /#.*/;
export const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\[^])*"/;
export const SINGLE_QUOTED = /'(?:[^'\\\n]|\\[^])*'/;
export const TRIPLE_QUOTED = [/"""[^]*?"""/, /'''[^]*?'''/];
export const CHARACTER = /'(?:[^'\\\n]|\\.)'/;

/** Whichever comment or string begins first hides the others. */
export function blanker(comments: readonly RegExp[], strings: readonly RegExp[]): MarkerLanguage['blank'] {
  const any = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join('|');
  const token = new RegExp(`(?<comment>${any(comments)})|${any(strings)}`, 'gm');
  return (source) =>
    source.replace(token, (text, comment: string | undefined) =>
      comment ? spaces(text) : blankString(text),
    );
}
