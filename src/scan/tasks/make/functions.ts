import { posix } from 'node:path';
import { hasPlaceholder, placeholder } from '../../placeholder.js';

// https://www.gnu.org/software/make/manual/html_node/Functions.html

export function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** What `%` stands for if the word fits the pattern, else null. */
export function stemOf(pattern: string, word: string): string | null {
  const [prefix = '', suffix] = pattern.split('%');
  if (suffix === undefined) return pattern === word ? '' : null;
  const fits = word.length >= pattern.length - 1 && word.startsWith(prefix) && word.endsWith(suffix);
  return fits ? word.slice(prefix.length, word.length - suffix.length) : null;
}

function mapWords(text: string, change: (word: string) => string): string {
  return wordsOf(text).map(change).filter(Boolean).join(' ');
}

function fitsAny(patterns: string, word: string): boolean {
  return wordsOf(patterns).some((pattern) => stemOf(pattern, word) !== null);
}

export function substitutePattern(pattern: string, replacement: string, text: string): string {
  return mapWords(text, (word) => {
    const stem = stemOf(pattern.trim(), word);
    return stem === null ? word : replacement.trim().replace('%', () => stem);
  });
}

/** The few commands whose output is as good as known. */
function shellOutput(command: string): string {
  if (/^(pwd|git rev-parse --show-toplevel)$/.test(command.trim())) return '.';
  return /^\s*(?:which|command -v)\s+([\w./-]+)/.exec(command)?.[1] ?? placeholder();
}

const nothing = (): string => '';
const plainPaths = (text = ''): string =>
  mapWords(text, (word) => posix.normalize(word).replace(/(.)\/$/, '$1'));

/** The functions that depend on nothing but their expanded arguments. */
export const TEXT_FUNCTIONS = new Map<string, (...args: string[]) => string>(
  Object.entries({
    subst: (from = '', to = '', text = '') => text.split(from).join(to),
    patsubst: (pattern = '', replacement = '', text = '') => substitutePattern(pattern, replacement, text),
    strip: (text = '') => wordsOf(text).join(' '),
    findstring: (part = '', text = '') => (text.includes(part) ? part : ''),
    filter: (patterns = '', text = '') =>
      mapWords(text, (word) => (hasPlaceholder(word) || fitsAny(patterns, word) ? word : '')),
    'filter-out': (patterns = '', text = '') =>
      mapWords(text, (word) => (!hasPlaceholder(word) && fitsAny(patterns, word) ? '' : word)),
    sort: (text = '') => [...new Set(wordsOf(text))].sort().join(' '),
    word: (position = '', text = '') => wordsOf(text)[Number(position) - 1] ?? '',
    firstword: (text = '') => wordsOf(text)[0] ?? '',
    lastword: (text = '') => wordsOf(text).at(-1) ?? '',
    dir: (text = '') => mapWords(text, (word) => `${posix.dirname(word)}/`),
    notdir: (text = '') => mapWords(text, (word) => posix.basename(word)),
    addprefix: (prefix = '', text = '') => mapWords(text, (word) => prefix.trim() + word),
    addsuffix: (suffix = '', text = '') => mapWords(text, (word) => word + suffix.trim()),
    abspath: plainPaths,
    realpath: plainPaths,
    if: (condition = '', then = '', otherwise = '') => (condition.trim() ? then : otherwise),
    or: (...values: string[]) => values.find((value) => value.trim()) ?? '',
    and: (...values: string[]) => (values.every((value) => value.trim()) ? (values.at(-1) ?? '') : ''),
    shell: (...parts: string[]) => shellOutput(parts.join(',')),
    info: nothing,
    warning: nothing,
    error: nothing,
    eval: nothing,
  }),
);
