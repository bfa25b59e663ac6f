import { diffArrays, diffWordsWithSpace } from 'diff';
import { counterparts, sharedEnds, type DiffLine } from '../model/diff-lines.js';
import { memoise } from '../model/memo.js';
import { plainText } from '../model/plain-text.js';
import type { TestResult } from '../model/record/tests.js';

/** Unchanged lines on each side of a change. */
const CONTEXT_LINES = 3;
/** A longer line loses the middle of what it shares with its counterpart. */
const WIDE = 100;
const CONTEXT_CHARACTERS = 30;
/** Values that differ in more places have little in common, and the search would be slow. */
const MOST_EDITS = 300;
/** Pairs of lines; the summary shows fewer. */
const MOST_NARROWED = 24;

const CONTROLS = /(?![\n\t])\p{Cc}/gu;
const VISIBLE_FORMS: Readonly<Record<string, string>> = { ' ': '·', '\t': '\\t', '\r': '\\r' };

const GAP: DiffLine = { sign: '…', text: '' };

/** The heads of diffs that runners print with our signs: jest, vitest, testify, PHPUnit and minitest. */
const RUNNERS_DIFF =
  /^([ \t]*)(?:- (?:Expected|Snapshot)\b.*\n[ \t]*\+ Received\b.*\n[ \t]*|--- [Ee]xpected\n[ \t]*\+\+\+ [Aa]ctual)\n/m;

function signed(sign: DiffLine['sign'], lines: readonly string[]): DiffLine[] {
  return lines.map((text) => ({ sign, text }));
}

/** Only the runner knows what a matcher such as `expect.any` or `toMatchObject` ignores. */
function runnersDiff(message: string): { lines: DiffLine[]; rest: string } | null {
  const head = RUNNERS_DIFF.exec(message);
  if (!head) return null;
  const [{ length }, margin = ''] = head;
  const signWidth = head[0].includes('+++') ? 1 : 2;
  const body = message.slice(head.index + length).split('\n');
  const end = body.findIndex(
    (line) => line !== '' && !(line.startsWith(margin) && /^[-+ @]/.test(line.slice(margin.length))),
  );
  const lines = (end < 0 ? body : body.slice(0, end)).map((whole): DiffLine => {
    const line = whole.slice(margin.length);
    if (line.startsWith('@@')) return GAP;
    return { sign: line[0] === '-' || line[0] === '+' ? line[0] : ' ', text: line.slice(signWidth) };
  });
  const rest = [message.slice(0, head.index), ...(end < 0 ? [] : body.slice(end))].join('\n');
  return lines.some(isChange) ? { lines, rest } : null;
}

function lineDiff(expected: string, actual: string): DiffLine[] {
  const [before, after] = [expected.split('\n'), actual.split('\n')];
  const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (changes)
    return changes.flatMap(({ added, removed, value }) => signed(added ? '+' : removed ? '-' : ' ', value));
  const same = before.findIndex((line, index) => line !== after[index]);
  const start = same < 0 ? before.length : same;
  return [
    ...signed(' ', before.slice(0, start)),
    ...signed('-', before.slice(start)),
    ...signed('+', after.slice(start)),
  ];
}

function isChange({ sign }: DiffLine): boolean {
  return sign === '-' || sign === '+';
}

/** Two long lines, each without most of what they share. */
function narrowed(expected: string, actual: string): [string, string] {
  const { start, end } = sharedEnds(expected, actual);
  const [before, after] = [
    expected.slice(start, expected.length - end),
    actual.slice(start, actual.length - end),
  ];
  const middle = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  const cut = (text: string, head: number, tail: number): string =>
    text.length > head + tail + 1
      ? `${text.slice(0, head)}…${text.slice(text.length - tail)}`.replace(/\p{Surrogate}/gu, '')
      : text;
  const side = (other: 'added' | 'removed'): string =>
    [
      cut(expected.slice(0, start), 0, CONTEXT_CHARACTERS),
      ...middle
        .filter((part) => !part[other])
        .map(({ value, added, removed }) =>
          added || removed ? value : cut(value, CONTEXT_CHARACTERS, CONTEXT_CHARACTERS),
        ),
      cut(expected.slice(expected.length - end), CONTEXT_CHARACTERS, 0),
    ].join('');
  return [side('added'), side('removed')];
}

/** What is left of a line to the eye. */
function appearanceOf(text: string): string {
  return text
    .normalize()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function escaped(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).padStart(4, '0');
  return VISIBLE_FORMS[character] ?? `\\u{${code}}`;
}

/** Two lines that look the same, with the characters in which they differ written out. */
function revealed(expected: string, actual: string): [string, string] {
  const { start, end } = sharedEnds(expected, actual);
  const reveal = (text: string): string =>
    text.slice(0, start) +
    text.slice(start, text.length - end).replace(/[^!-~]/gu, escaped) +
    text.slice(text.length - end);
  return [reveal(expected), reveal(actual)];
}

/** Without colour codes and carriage returns, unless those are the whole difference. */
function printable(expected: string, actual: string): [string, string] {
  const plain: [string, string] = [plainText(expected), plainText(actual)];
  if (plain[0].trim() !== plain[1].trim()) return plain;
  return [expected.replace(CONTROLS, escaped), actual.replace(CONTROLS, escaped)];
}

function withNarrowLines(lines: readonly DiffLine[]): DiffLine[] {
  const shown = lines.map((line) => ({ ...line }));
  for (const [removed, added] of counterparts(shown).slice(0, MOST_NARROWED)) {
    if (Math.max(removed.text.length, added.text.length) > WIDE)
      [removed.text, added.text] = narrowed(removed.text, added.text);
    if (appearanceOf(removed.text) === appearanceOf(added.text))
      [removed.text, added.text] = revealed(removed.text, added.text);
  }
  return shown;
}

function aroundChanges(lines: readonly DiffLine[]): DiffLine[] {
  const isNear = (index: number): boolean =>
    lines.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some(isChange);
  const shown: DiffLine[] = [];
  let passed: DiffLine[] = [];
  const closeGap = (): void => {
    if (passed.length > 0) shown.push(...(passed.length === 1 ? passed : [GAP]));
    passed = [];
  };
  for (const [index, line] of lines.entries()) {
    if (isNear(index) && line.sign !== '…') {
      closeGap();
      shown.push(line);
    } else passed.push(line);
  }
  closeGap();
  while (shown.at(-1)?.sign === ' ' && !shown.at(-1)?.text.trim()) shown.pop();
  return shown;
}

interface Difference {
  /** `-` is expected and `+` is received, as in jest. */
  readonly lines: readonly DiffLine[];
  /** The message, without a diff of its own. */
  readonly rest: string;
}

function compare(test: TestResult): Difference | null {
  const { expected_result: expected, actual_result: actual } = test;
  const message = plainText(test.error_message ?? '');
  const compared = expected !== null && actual !== null && expected !== actual;
  const found =
    runnersDiff(message) ?? (compared && { lines: lineDiff(...printable(expected, actual)), rest: message });
  return found ? { ...found, lines: withNarrowLines(aroundChanges(found.lines)) } : null;
}

/**
 * How what a test received differs from what it expected. Null if it compared nothing, or the two read the same.
 * Remembered, since each outlet asks, and the summary once for each size that it tries.
 */
export const differenceOf = memoise(compare);
