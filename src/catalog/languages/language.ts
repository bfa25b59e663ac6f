import { spaces } from '../../model/source-text.js';

/** How the comments and strings of a language are told from its code. */
export interface Syntax {
  /** Gives the source with comments turned to spaces, and with each string replaced. */
  mask(source: string, replaceString: (literal: string) => string, path: string): string;
  /** `{` only ever opens a value, such as a dictionary. */
  readonly hasNoBlocks?: true;
}

/** One row of the language table. Patterns on code see it with comments and strings blanked. */
export interface Language {
  readonly files: RegExp;
  /** The ids of the ecosystems whose runners run its tests. */
  readonly ecosystems: readonly string[];
  /** The paths that those runners take for test files. */
  readonly testFiles: RegExp;
  /** Absent for a language that only tests are written in. */
  readonly syntax?: Syntax;
  /** Tests may also stand in any of its files, beside the code. */
  readonly hasInlineTests?: true;
  /** Tells a file with tests from a helper. Absent where runners do not say which file a test is in. */
  readonly declaration?: RegExp;
  /** Captures the indentation and the name of a test that is reported under that name. */
  readonly namedTest?: RegExp;
  /** Its tests run under another file's name, or only on another platform. */
  isExempt?(path: string, source: string): boolean;
  /** Each runs only the marked tests, and silently leaves out the rest. */
  readonly focus?: readonly RegExp[];
  readonly skip?: readonly RegExp[];
  /** Blanks the code that looks like a focus or a skip, but is not one. */
  withoutLookalikes?(code: string): string;
}

export const SLASH_COMMENTS = [/\/\/.*/, /\/\*[^]*?\*\//];
export const HASH_COMMENT = /#.*/;
export const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\[^])*"/;
export const SINGLE_QUOTED = /'(?:[^'\\\n]|\\[^])*'/;
export const LONG_DOUBLE_QUOTED = /"(?:[^"\\]|\\[^])*"/;
export const QUOTES = [/"""(?:\\[^]|[^\\])*?"""/, /'''(?:\\[^]|[^\\])*?'''/, DOUBLE_QUOTED, SINGLE_QUOTED];
/** A lone `'` is a lifetime or a symbol. */
export const CHARACTER = /'(?:\\.[^'\n]{0,9}|[^'\\\n])'/;

/** Whichever comment or string begins first hides the others. */
export function syntaxOf(comments: readonly RegExp[], strings: readonly RegExp[]): Syntax {
  const any = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join('|');
  const token = new RegExp(`(?<comment>${any(comments)})|${any(strings)}`, 'gm');
  return {
    mask: (source, replaceString) =>
      source.replace(token, (text, comment?: string) => (comment ? spaces(text) : replaceString(text))),
  };
}
