import type { LineRange } from '../measure/line-ranges.js';
import type { Excerpt } from '../model/record/findings.js';
import type { FileTree } from '../model/repo.js';
import { clip } from '../render/shorten.js';
import type { Redactor } from '../system/redaction.js';

const WIDTH = 240;

/** Null where the file cannot be shown, or does not reach the range. */
export type ExcerptReader = (file: string, range: LineRange) => Excerpt | null;

/** Reads only the repository's own files, since a report may name any, such as an ignored `.env`. */
export function excerptReader(tree: FileTree, redactor: Redactor): ExcerptReader {
  const own = new Set(tree.files);
  const read = new Map<string, string[]>();

  function linesOf(file: string): string[] {
    const text = (own.has(file) && tree.read(file)?.trimEnd()) || '';
    // Redacted whole, since a part of a secret is not recognised. One of several lines would shift the numbers.
    const lines = redactor.text(text).split('\n');
    return text && lines.length === text.split('\n').length ? lines : [];
  }

  return (file, { first, last }) => {
    const all = read.get(file) ?? linesOf(file);
    read.set(file, all);
    const start = Math.max(1, first);
    const lines = all.slice(start - 1, last).map((line) => clip(line, WIDTH));
    return lines.length > 0 ? { first_line: start, lines } : null;
  };
}
