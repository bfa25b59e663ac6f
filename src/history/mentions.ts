// What a file says of other files, found by text alone. A wrong find only makes a step run.

export interface Mentions {
  /** Paths that start with `./` or `../`, up to the first space, variable or letter outside ASCII. */
  readonly paths: readonly string[];
  /** What it imports, and the quoted words that have a slash: a scoped package, a Go module, a path from the root. */
  readonly names: readonly string[];
  /** The quoted words of a file that climbs out of its folder piece by piece, as in `join(here, '..', 'money')`. */
  readonly pieces: readonly string[];
  /** The prose that it names, as written. One with a `*` or without a name stands for all. */
  readonly prose: readonly string[];
}

// Apart, these take half the time of one pattern with three branches.
const PATH = /(\.\.?[/\\][\w@./\\-]*)/g;
const IMPORTED =
  /\b(?:from|import|import_module|require|resolve|mock|use|extends)\b[ \t(:"'`]+([\w@~#$][\w@./-]*)/g;
const QUOTED_NAME = /["'`]([\w@~#$][\w@.-]*\/[\w@./-]*)/g;
const CLIMBS = [/["']\.\.["']/, /\.parents?\b|\bpardir\b|dirname\((?:os\.)?(?:path\.)?dirname/];
const QUOTED_WORD = /["'`](?:\.?\/)?([\w@.-]+)(?=["'`/])/g;
const MANIFEST_KEY = /"([\w@./-]+)"\s*:/g;
const PROSE_NAME = /\.(?:md|markdown|rst|adoc)\b(?<=([\w*./-]{1,200}))/gi;

/** `matchAll` would copy the pattern for each file. */
function captures(text: string, pattern: RegExp): string[] {
  const words: string[] = [];
  for (let match; (match = pattern.exec(text));) words.push(match[1] ?? '');
  return words;
}

export function quotedWords(text: string): string[] {
  return captures(text, QUOTED_WORD);
}

export function mentionsIn(text: string, file: string): Mentions {
  const keys = file.endsWith('package.json') ? captures(text, MANIFEST_KEY) : [];
  return {
    paths: captures(text, PATH),
    names: keys.concat(captures(text, IMPORTED), captures(text, QUOTED_NAME)),
    pieces: CLIMBS.some((pattern) => pattern.test(text)) ? quotedWords(text) : [],
    prose: captures(text, PROSE_NAME),
  };
}
