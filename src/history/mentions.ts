// What a file says of other files, found by text alone. A wrong find only makes a step run.

export interface Mentions {
  /** Paths that start with `./` or `../`. */
  readonly paths: readonly string[];
  /** What it imports, and the quoted words that have a slash: a scoped package, a Go module, a path from the root. */
  readonly names: readonly string[];
  /** The quoted words of a file that climbs out of its folder piece by piece, as in `join(here, '..', 'money')`. */
  readonly pieces: readonly string[];
  /** The prose that it names, as written. One with a `*` or without a name stands for all. */
  readonly prose: readonly string[];
}

const PATH_OR_NAME =
  /(\.\.?[/\\][\w@./\\-]*)|\b(?:from|import|import_module|require|resolve|mock|use|extends)\b[ \t(:"'`]+([\w@~#$][\w@./-]*)|["'`]([\w@~#$][\w@.-]*\/[\w@./-]*)/g;
const CLIMBS = /["']\.\.["']|\.parents?\b|\bpardir\b|dirname\((?:os\.)?(?:path\.)?dirname/;
const QUOTED_WORD = /["'`](?:\.?\/)?([\w@.-]+)(?=["'`/])/g;
const MANIFEST_KEY = /"([\w@./-]+)"\s*:/g;
const PROSE_NAME = /\.(?:md|markdown|rst|adoc)\b(?<=([\w*./-]{1,200}))/gi;

function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, word = '']) => word);
}

export function quotedWords(text: string): string[] {
  return captures(text, QUOTED_WORD);
}

export function mentionsIn(text: string, file: string): Mentions {
  const paths: string[] = [];
  const names = file.endsWith('package.json') ? captures(text, MANIFEST_KEY) : [];
  for (const [, path, imported, quoted] of text.matchAll(PATH_OR_NAME)) {
    if (path) paths.push(path.replace(/\\+/g, '/'));
    else names.push(imported ?? quoted ?? '');
  }
  return {
    paths,
    names,
    pieces: CLIMBS.test(text) ? quotedWords(text) : [],
    prose: captures(text, PROSE_NAME),
  };
}
