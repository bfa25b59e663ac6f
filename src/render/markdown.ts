import { plainText } from '../model/plain-text.js';
import { oneLine } from './shorten.js';

// Whatever a test, a tool or a file supplied reaches the page through `text`, `prose`, `code` or `fence`.

/** GitHub acts on these after it has parsed the Markdown, so only a code span keeps them as text. */
const LIVE_WORD = /@[\w-]|#\d|\bGH-\d|:\/\/|www\.|:[\w+-]+:(?![\w:])|\$/i;
/** As little as is safe, so that `test_sum[1]` reads the same in the file as on the page. */
const MARKUP = /[\\`*~<]|(?<=\])\(|\[(?=\^)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const BLOCK_START = /^(?:[#>+=[-]|\d+[.)](?= |$))/;
const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '&': '&amp;' };

function backticksAround(content: string, least: number): string {
  const runs = content.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

export function code(value: string): string {
  const content = oneLine(value);
  const ticks = backticksAround(content, 1);
  const pad = ticks.length > 1 ? ' ' : '';
  return content && ticks + pad + content + pad + ticks;
}

function escapeMarkup(words: string): string {
  return words.replace(MARKUP, (mark) => ENTITIES[mark] ?? `\\${mark}`);
}

function escapeWords(line: string): string {
  if (!LIVE_WORD.test(line)) return escapeMarkup(line);
  return line.replace(/\S+/g, (word) => {
    if (!LIVE_WORD.test(word)) return escapeMarkup(word);
    return /[.,]$/.test(word) ? code(word.slice(0, -1)) + word.slice(-1) : code(word);
  });
}

function escapeBlockStart(line: string): string {
  return line.replace(BLOCK_START, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
}

/** Shown letter for letter, on one line. */
export function text(value: string): string {
  return escapeBlockStart(escapeWords(oneLine(value)));
}

/** A sentence of ours, in which backticks mark code. */
export function prose(sentence: string): string {
  const parts = oneLine(sentence).split(/(?<!`)`(?! +`)([^`]+)`(?!`)/);
  const pieces = parts.map((part, index) => (index % 2 ? code(part) : escapeWords(part)));
  // Two code spans that touch would read as one longer run of backticks.
  return escapeBlockStart(
    pieces.reduce((line, piece) => line + (line.endsWith('`') && piece.startsWith('`') ? ' ' : '') + piece),
  );
}

export function fence(value: string, language = 'text'): string {
  const content = plainText(value);
  const ticks = backticksAround(content, 3);
  return `${ticks}${language}\n${content}\n${ticks}`;
}

/** A piece of the page; an empty one is left out. */
type Block = string | false | null | undefined;

export function blocks(...parts: readonly (Block | readonly Block[])[]): string {
  return parts.flat().filter(Boolean).join('\n\n');
}

/** Nothing, if there is no body. */
export function section(title: string, ...body: readonly (Block | readonly Block[])[]): string {
  const content = blocks(...body);
  return content && `### ${title}\n\n${content}`;
}

/** `label` is HTML, and must be our own words. */
export function folded(label: string, ...body: readonly (Block | readonly Block[])[]): string {
  const content = blocks(...body);
  return content && `<details><summary>${label}</summary>\n\n${content}\n\n</details>`;
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** A heading that ends in `:` marks a column of figures. A column that is empty throughout is left out. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return '';
  const used = [...headings.keys()].filter((column) => rows.some((row) => row[column]));
  const line = (cells: readonly string[]): string =>
    `| ${used.map((column) => cells[column]?.replaceAll('|', '\\|')).join(' | ')} |`;
  const rule = headings.map((heading) => (heading.endsWith(':') ? '--:' : ':--'));
  return [headings.map((heading) => heading.replace(/:$/, '')), rule, ...rows].map(line).join('\n');
}
