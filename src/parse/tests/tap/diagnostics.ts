import type { TestObservation } from '../../../model/observation.js';
import { parseJson } from '../../json.js';
import { tableAt } from '../../../system/manifest/data.js';
import { messageBeforeFrames } from '../failure.js';
import { lineOf, shown } from '../fields.js';

const ENTRY = /^( *)([A-Za-z_]\w*) *:(?: +(.*))?$/;
const BLOCK_MARK = /^[|>][-+\d]{0,2}$/;

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function unquoted(value: string): string {
  const [, quote, inner = ''] = /^(["'])([^]*)\1$/.exec(value) ?? [];
  if (quote === "'") return inner.replaceAll("''", "'");
  return quote ? inner.replace(/\\([n"\\])/g, (_, next: string) => (next === 'n' ? '\n' : next)) : value;
}

/**
 * The top-level entries of a YAML block, each as text.
 * Not by a YAML parser: tape, Vitest and others write values unescaped, so that many blocks are not valid.
 */
export function entriesOf(block: string): ReadonlyMap<string, string> {
  // Deno writes the block as JSON.
  if (block.trimStart().startsWith('{')) {
    return new Map(
      Object.entries(tableAt(parseJson(block))).map(([key, value]) => [key, shown(value) ?? '']),
    );
  }
  const lines = block.split('\n');
  const margin = indentOf(lines.find((line) => line.trim()) ?? '');
  const entries: { key: string; first: string; rest: string[] }[] = [];
  for (const line of lines) {
    const [, indent, key, first = ''] = ENTRY.exec(line) ?? [];
    if (key && indent?.length === margin) entries.push({ key, first: first.trim(), rest: [] });
    else entries.at(-1)?.rest.push(line);
  }
  return new Map(
    entries.map(({ key, first, rest }) => {
      const inner = indentOf(rest.find((line) => line.trim()) ?? '');
      const body = rest
        .map((line) => line.slice(Math.min(inner, indentOf(line))))
        .join('\n')
        .trimEnd();
      return [key, !first || BLOCK_MARK.test(first) ? body : unquoted(`${first}\n${body}`.trimEnd())];
    }),
  );
}

/** `at` is a frame, or a table with a file and a line. */
function failingPlace(at: string): string {
  const table = entriesOf(at);
  const file = table.get('file') ?? table.get('fileName');
  return `at ${file ? `${file}:${table.get('line') ?? table.get('lineNumber') ?? ''}` : at}`;
}

/** node-tap gives only a diff of the two values. Its lines with the other side's sign are left out. */
function sideOf(diff: string | undefined, otherSign: string): string | undefined {
  const [, hunk, ...further] = diff?.split(/^@@ .* @@$\n/m) ?? [];
  if (further.length > 0) return undefined;
  const lines = hunk?.split('\n').filter((line) => !line.startsWith(otherSign));
  return lines?.map((line) => line.slice(1)).join('\n');
}

/** What the YAML block of a failed test point says, under the names that its producers use. */
export function describeDiagnostics(entries: ReadonlyMap<string, string>): Partial<TestObservation> {
  const error = entries.get('error');
  const at = entries.get('at');
  const stack = entries.get('stack') ?? '';
  const [, file, line] = /^(.+):(\d+):\d+$/.exec(entries.get('location') ?? '') ?? [];
  const diff = entries.get('diff');
  const operator = entries.get('operator');
  const message = entries.get('message') ?? entriesOf(error ?? '').get('message') ?? error ?? diff;
  const summary = message && messageBeforeFrames(message);
  const framesInMessage = summary === message?.trim() ? undefined : message;
  return {
    message: summary ?? (stack.split('\n', 1)[0] || operator),
    stack: [framesInMessage, at && failingPlace(at), stack].filter(Boolean).join('\n'),
    expected: entries.get('expected') ?? entries.get('wanted') ?? entries.get('expect') ?? sideOf(diff, '+'),
    actual: entries.get('actual') ?? entries.get('found') ?? entries.get('got') ?? sideOf(diff, '-'),
    file,
    declaredLine: lineOf(line),
  };
}
