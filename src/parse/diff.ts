import type { FileChange } from '../model/change.js';

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const ESCAPES: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  t: '\t',
  n: '\n',
  v: '\v',
  f: '\f',
  r: '\r',
};

/** Git quotes a path as C would, and ends one that holds a space with a tab. */
function unquoted(written: string): string {
  if (!written.startsWith('"')) return written.replace(/\t$/, '');
  const inner = written.slice(1, written.lastIndexOf('"'));
  return inner.replace(/\\(?:([0-7]{3})|(.))/g, (_, octal: string | undefined, letter: string) =>
    octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[letter] ?? letter),
  );
}

function readHunks(lines: readonly string[]): FileChange['hunks'] {
  const hunks: { oldLine: number; newLine: number; removed: string[]; added: string[] }[] = [];
  for (const line of lines) {
    const header = HUNK_HEADER.exec(line);
    if (header)
      hunks.push({ oldLine: Number(header[1]), newLine: Number(header[3]), removed: [], added: [] });
    else if (line.startsWith('-')) hunks.at(-1)?.removed.push(line.slice(1));
    else if (line.startsWith('+')) hunks.at(-1)?.added.push(line.slice(1));
  }
  return hunks;
}

function readFileChange(section: string): FileChange {
  const [title = '', ...lines] = section.split('\n');
  const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
  const headers = firstHunk < 0 ? lines : lines.slice(0, firstHunk);
  const header = (name: string): string | undefined =>
    headers.find((line) => line.startsWith(name))?.slice(name.length);
  // Unless it was renamed, the title is the same path twice.
  const samePath = title.slice(0, (title.length - 1) / 2);
  return {
    oldPath: header('new file mode') ? null : unquoted(header('rename from ') ?? samePath),
    path: header('deleted file mode') ? null : unquoted(header('rename to ') ?? samePath),
    hunks: readHunks(lines),
  };
}

/** Reads what `git diff --unified=0 --no-prefix` prints with `core.quotePath` off. */
export function parseDiff(text: string): FileChange[] {
  return `\n${text}`.split('\ndiff --git ').slice(1).map(readFileChange);
}
