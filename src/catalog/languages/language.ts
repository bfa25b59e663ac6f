import type { FileTree } from '../../model/repo.js';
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
  /** A stricter `declaration`, for a file that is not named as a test: it matches no helper or mixin. */
  readonly suite?: RegExp;
  /** Captures the name of a method that an annotation makes a test, and that is reported under that name. */
  readonly annotatedTest?: RegExp;
  /** Code because of which tests may be reported under other names, or not at all. */
  readonly renamesTests?: RegExp;
  /** Its test files are compiled together, so one that does not compile keeps the others from running. */
  readonly compilesTestsTogether?: true;
  /** A second function of the same name silently replaces the first. */
  readonly allowsRedefinition?: true;
  /** It declares tests that no command can run, because nothing compiles or starts them. */
  isOrphan?(path: string, tree: FileTree): boolean;
  /** Captures the indentation and the name of a test that is reported under that name. */
  readonly namedTest?: RegExp;
  /** Its tests run under another file's name, or only on another platform. */
  isExempt?(path: string, source: string): boolean;
  /** Each runs only the marked tests, and silently leaves out the rest. */
  readonly focus?: readonly RegExp[];
  /** Source that does not match this has no focus, which spares the time to blank it. */
  readonly hintOfFocus?: RegExp;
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
