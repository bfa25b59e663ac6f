// What a file says of other files, found by text alone. A wrong find only makes a step run.

export interface Mentions {
  /**
   * Paths that start with `./` or `../`, up to the first space, variable or letter outside ASCII. A path that is built
   * piece by piece, as in `join(here, '..', 'money')`, is given as far as it is known.
   */
  readonly paths: readonly string[];
  /** What it imports, and the quoted words that have a slash: a scoped package, a Go module, a path from the root. */
  readonly names: readonly string[];
  /** The quoted words of a file that climbs out of its folder piece by piece. */
  readonly pieces: readonly string[];
  /** The prose that it names, as written. One with a `*` or without a name stands for all. */
  readonly prose: readonly string[];
}

const URL = /\b(?!file:)[a-z]{2,10}:\/\/[^\s"'`<>)]*/g;
// Apart, these take half the time of one pattern with three branches.
const PATH = /(\.\.?[/\\][\w@./\\-]*)/g;
const IMPORTED =
  /\b(?:from|import|import_module|require|resolve|mock|use|extends)\b[ \t(:"'`]+([\w@~#$][\w@./-]*)/g;
const FROM_IMPORT = /\bfrom +(\w[\w.]*) +import +(\([^)]*|.*)/g;
const QUOTED_NAME = /["'`]([\w@~#$][\w@.-]*\/[\w@./-]*)/g;
const QUOTED_WORD = /["'`](?:\.?\/)?([\w@.-]+)(?=["'`/])/g;
const MANIFEST_KEY = /"([\w@./-]+)"\s*:/g;

const CLIMBS = [/["']\.\.["']/, /\.parents?\b|\bpardir\b|dirname\((?:os\.)?(?:path\.)?dirname/];
/** The quoted pieces that follow, as in `, 'money', 'rates.json'` or `/ "money"`. */
const NEXT_PIECES = String.raw`((?:[\s)]*[,/]\s*(?:["'][\w@./-]+["']|[\w.]*pardir))*)`;
const DOTS = new RegExp(String.raw`(?:["']\.\.["']|\bpardir\b)${NEXT_PIECES}`, 'g');
const PARENTS = new RegExp(
  String.raw`((?:\.parent\b|\.parents\[\d\]|\.resolve\(\))+|(?:[\w.]{0,8}dirname\(){2,}[^,/\n]*\))${NEXT_PIECES}`,
  'g',
);
const OWN_PLACE = /__file__|__dirname|__filename|import\.meta|\bcwd\b|getcwd/;
/** Ways to find the root of the repository without a path. */
const FINDS_ROOT = /--show-toplevel|\bGITHUB_WORKSPACE\b|\bfindUp(?:Sync)?\b|[wW]orkspaceRoot\b/;

const PROSE_NAME = /\.(?:mdx?|markdown|rst|adoc)\b(?<=([\w*./-]{1,200}))/gi;
/** `/\.(md|mdx)$/` and `*.{md,txt}`. */
const PROSE_PATTERN = /\.[({][\w?:|,]{0,80}?\b(?:mdx?|markdown|rst|adoc)\b/i;
const LISTS_FOLDER = /\b(?:read_?dir|listdir|iterdir|scandir|walk|r?glob)(?:Sync)?\(/i;
const MAY_LIST_PROSE = /["'`](?:mdx?|markdown|rst|adoc|\.|[*/]*\*)["'`]/;

/** `matchAll` would copy the pattern for each file. */
function captures(text: string, pattern: RegExp): string[] {
  const words: string[] = [];
  for (let match; (match = pattern.exec(text));) words.push(match[1] ?? '');
  return words;
}

export function quotedWords(text: string): string[] {
  return captures(text, QUOTED_WORD);
}

function pathOf(climbs: number, pieces = ''): string {
  const rest = pieces.replace(/[\w.]*pardir/g, "'..'").match(/(?<=["'])[\w@./-]+(?=["'])/g) ?? [];
  return ['.', ...Array<string>(climbs).fill('..'), ...rest].join('/');
}

/** The first parent of a file is its own folder. A chain that starts from a folder climbs one further. */
function pathsInPieces(text: string): string[] {
  const byDots = Array.from(text.matchAll(DOTS), ([, pieces]) => pathOf(1, pieces));
  if (!OWN_PLACE.test(text)) return byDots;
  const byParents = [...text.matchAll(PARENTS)].flatMap(({ 1: chain = '', 2: pieces, index }) => {
    const steps = chain.match(/\.parent\b|dirname\(|(?<=\[)\d/g) ?? [];
    const parents = steps.reduce((sum, step) => sum + 1 + (Number(step) || 0), 0);
    const isFromFile = /__file(name)?__?|meta\.(url|filename)/.test(
      text.slice(Math.max(0, index - 24), index) + chain,
    );
    return parents > 0 ? pathOf(isFromFile ? parents - 1 : parents, pieces) : [];
  });
  return [...byDots, ...byParents];
}

/** `from libs import money` may import the package `libs.money`. */
function submodulesIn(text: string): string[] {
  return [...text.matchAll(FROM_IMPORT)].flatMap(([, parent, names = '']) =>
    (names.match(/\w+/g) ?? []).map((name) => `${parent}.${name}`),
  );
}

export function mentionsIn(source: string, file: string): Mentions {
  const text = source.includes('://') ? source.replace(URL, '') : source;
  const keys = file.endsWith('package.json') ? captures(text, MANIFEST_KEY) : [];
  const climbs = CLIMBS.some((pattern) => pattern.test(text));
  const toRoot = FINDS_ROOT.test(text) ? [pathOf(file.split('/').length - 1)] : [];
  const findsProse = PROSE_PATTERN.test(text) || (LISTS_FOLDER.test(text) && MAY_LIST_PROSE.test(text));
  return {
    paths: captures(text, PATH).concat(climbs ? pathsInPieces(text) : [], toRoot),
    names: keys.concat(
      captures(text, IMPORTED),
      captures(text, QUOTED_NAME),
      file.endsWith('.py') ? submodulesIn(text) : [],
    ),
    pieces: climbs ? quotedWords(text) : [],
    prose: captures(text, PROSE_NAME).concat(findsProse ? ['*.md'] : []),
  };
}
