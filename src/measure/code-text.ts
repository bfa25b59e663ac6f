import jsTokens from 'js-tokens';
import { spaces } from '../model/source-text.js';

interface Syntax {
  readonly files: RegExp;
  readonly comments: readonly string[];
  readonly strings: readonly string[];
  /** `{` only ever opens a value, such as a dictionary. */
  readonly hasNoBlocks?: true;
}

const SLASHES = [String.raw`//.*`, String.raw`/\*[^]*?\*/`];
const HASH = '#.*';
const triple = (quote: string): string => String.raw`${quote}{3}(?:\\[^]|[^\\])*?${quote}{3}`;
const onOneLine = (quote: string): string => String.raw`${quote}(?:\\[^]|[^\\\n${quote}])*${quote}`;
const overLines = (quote: string): string => String.raw`${quote}(?:\\[^]|[^\\${quote}])*${quote}`;
/** A lone `'` is a lifetime or a symbol. */
const CHARACTER = String.raw`'(?:\\.[^'\n]{0,9}|[^'\\\n])'`;
const HEREDOC = String.raw`<<[<~-] ?['"]?(?<end>\w+)[^]*?\n[ \t]*\k<end>\b`;
const QUOTES = [triple('"'), triple("'"), onOneLine('"'), onOneLine("'")];

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
const SYNTAXES: readonly Syntax[] = [
  { files: /\.pyi?$/, comments: [HASH], strings: QUOTES, hasNoBlocks: true },
  { files: /\.go$/, comments: SLASHES, strings: ['`[^`]*`', onOneLine('"'), CHARACTER] },
  {
    files: /\.rs$/,
    comments: SLASHES,
    strings: [String.raw`\bb?r(?<hashes>#*)"[^]*?"\k<hashes>`, overLines('"'), CHARACTER],
  },
  {
    files: /\.(?:java|kts?|scala|cs|swift|[ch](?:pp|xx)?|cc|hh|mm?)$/,
    comments: SLASHES,
    strings: ['"""[^]*?"""', '@"(?:""|[^"])*"', onOneLine('"'), CHARACTER],
  },
  { files: /\.(?:dart|groovy)$/, comments: SLASHES, strings: QUOTES },
  {
    files: /\.php$/,
    comments: [...SLASHES, String.raw`#(?!\[).*`],
    strings: [HEREDOC, overLines('"'), overLines("'")],
  },
  {
    files: /\.(?:rb|exs?)$/,
    comments: [HASH, String.raw`^=begin\b[^]*?^=end\b`],
    strings: [HEREDOC, ...QUOTES],
  },
];

/** A string keeps its place on each of its lines, and its line ends are escaped like those of a long statement. */
function placeholder(text: string): string {
  return text.replace(/[^\n]+/g, '"').replaceAll('\n', '\\\n');
}

function ofJavaScript(source: string, jsx: boolean): string {
  let code = '';
  for (const { type, value } of jsx ? jsTokens(source, { jsx }) : jsTokens(source)) {
    if (type.endsWith('Comment')) code += spaces(value);
    else if (type === 'JSXText') code += value.replace(/\S+/g, '"');
    else code += /String|Template|RegularExpression/.test(type) ? placeholder(value) : value;
  }
  return code;
}

export function isSource(file: string): boolean {
  return [JAVASCRIPT, ...SYNTAXES.map(({ files }) => files)].some((files) => files.test(file));
}

/** The source on its own lines, without comments and the text of strings. Null for an unknown language. */
export function codeText(file: string, source: string): { code: string; hasBlocks: boolean } | null {
  if (JAVASCRIPT.test(file)) return { code: ofJavaScript(source, !/ts$/.test(file)), hasBlocks: true };
  const syntax = SYNTAXES.find(({ files }) => files.test(file));
  if (!syntax) return null;
  const pattern = new RegExp(`(${syntax.comments.join('|')})|${syntax.strings.join('|')}`, 'gm');
  const code = source.replace(pattern, (text, comment?: string) =>
    comment ? spaces(text) : placeholder(text),
  );
  return { code, hasBlocks: !syntax.hasNoBlocks };
}
