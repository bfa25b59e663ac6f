import type { DiffLine } from '../model/diff-lines.js';
import { counted, firstLine, plainText } from '../model/plain-text.js';
import type { Finding } from '../model/record/findings.js';
import type { TestResult } from '../model/record/tests.js';
import { differenceOf } from './difference.js';
import type { Failure } from './inventory.js';
import { clip, firstFew, lastLines, oneLine, type Extent } from './shorten.js';
import { causesIn, ownFramesFirst } from './stacks.js';
import { joined } from './wording.js';

/** From here on a message only prints the values again, in the words of jest, node, pytest, Rust, testify and others. */
const VALUES_BEGIN =
  /\n\s*(?:(?:expected|received|actual|left|got|but was)[\w ]{0,12}:|Expected value to [\w ]+:|[-+] (?:actual|expected)\b|\S.* !== |Full diff:|Use -v )/i;
const JUNIT_VALUES = / ?(?:==> )?expected: ?<[^]*/;
const TESTIFY_TRACE = /^\S+\.go:\d+: *\n\s*Error Trace:.*\n(?:.*\n)*?\s*Error: +\t/;
const TESTIFY_NOTE = /^\s*Messages: +\t(.*)/m;
/** Of a message beside a diff. A longer one is mostly the values again. */
const WORDS = { lines: 4, width: 160 };
const GIST = { words: 100, value: 50 };
const MOST_FURTHER = 5;
const DIFF_LINES = 24;
const DIFF_HEAD = ['- expected', '+ received'];

/** The message and the stack, without saying twice what a stack repeats of its message. */
export function fullTextOf(test: TestResult): string {
  const message = test.error_message?.trim() ?? '';
  const stack = test.stack_trace?.trimEnd() ?? '';
  const first = message.includes(stack.trim())
    ? message
    : joined([!stack.includes(message) && message, ownFramesFirst(stack)], '\n\n');
  return joined([first, ...(test.later_errors ?? []).filter((error) => !first.includes(error))], '\n\n');
}

/** A line for each cause of the error and for each later assertion that failed, unless `shown` has it already. */
export function furtherErrors(test: TestResult | undefined, shown: string, width: number): string[] {
  const isNew = (text: string): boolean => !shown.includes(text);
  const causes = causesIn(test?.stack_trace ?? '').filter(isNew);
  const later = test?.later_errors?.filter(isNew) ?? [];
  const line = (label: string) => (text: string) => clip(`${label}: ${oneLine(text)}`, width);
  return [
    ...firstFew(causes, MOST_FURTHER, line('Caused by')),
    ...firstFew(later, MOST_FURTHER, line('Also failed')),
  ];
}

/** The end of what a failed test printed, under a heading. */
export function outputText(test: TestResult | undefined, extent: Extent): string {
  return test?.output ? `Output of the test:\n${lastLines(test.output, extent).replace(/^/gm, '  ')}` : '';
}

export interface Glance {
  /** Without the values, where the diff shows them. */
  readonly message: string;
  readonly diff: readonly DiffLine[];
}

/** What shows the cause of a failure. */
export function glanceOf({ finding, test }: Pick<Failure, 'test'> & { finding?: Finding }): Glance {
  const difference = test && differenceOf(test);
  const whole = plainText(difference?.rest ?? test?.error_message ?? finding?.message ?? '');
  const text = whole
    .replace(TESTIFY_TRACE, '')
    .trim()
    .replace(/\n\s*\n/g, '\n');
  if (!difference) return { message: text, diff: [] };
  const [words = ''] = text.replace(JUNIT_VALUES, '').split(VALUES_BEGIN, 1);
  const lines = words.split('\n').map((line) => clip(line.trimEnd(), WORDS.width));
  const start = lines.length > WORDS.lines ? lines.slice(0, 1) : lines;
  return { message: joined([...start, TESTIFY_NOTE.exec(text)?.[1]], '\n'), diff: difference.lines };
}

/** A failure in one line. A message such as `expect(received).toBe(expected)` says little without the values. */
export function gistOf({ message, diff }: Glance): string {
  const [expected = '', received = ''] = ['-', '+'].map((sign) =>
    clip(
      diff
        .find((line) => line.sign === sign)
        ?.text.trim()
        .replace(/,$/, '') ?? '',
      GIST.value,
    ),
  );
  const words = firstLine(message);
  if (words.includes(expected) && words.includes(received)) return clip(words, GIST.words + GIST.value);
  const values = joined([expected && `expected ${expected}`, received && `received ${received}`], ', ');
  return joined([clip(words, GIST.words).replace(/[:.]$/, ''), values], ': ');
}

/** One value against another says what each is; a longer diff has a key. */
export function diffText(diff: readonly DiffLine[], { lines, width }: Extent): string[] {
  const [first, second] = diff;
  if (!first) return [];
  if (diff.length === 2 && first.sign === '-' && second?.sign === '+')
    return [first, second].map(({ text }, index) => clip(`${DIFF_HEAD[index]}: ${text}`, width));
  const shown = fairShare(diff, Math.min(lines, DIFF_LINES));
  return [...DIFF_HEAD, '', ...shown.map(({ sign, text }) => clip(`${sign} ${text}`.trimEnd(), width))];
}

/** A long run of removed lines must leave room for the lines that replace them. */
function fairShare(diff: readonly DiffLine[], most: number): readonly DiffLine[] {
  if (diff.length <= most) return diff;
  const longestRun = Math.ceil(most / 3);
  const gap = (count: number): DiffLine => ({ sign: '…', text: counted(count, 'more line') });
  const shown: DiffLine[] = [];
  let start = 0;
  while (start < diff.length && shown.length < most) {
    let end = start + 1;
    while (diff[end] && diff[end]?.sign === diff[start]?.sign) end++;
    shown.push(...diff.slice(start, Math.min(end, start + longestRun)));
    if (end - start > longestRun) shown.push(gap(end - start - longestRun));
    start = end;
  }
  return start < diff.length ? [...shown, gap(diff.length - start)] : shown;
}

/** Numbered lines of source, with a mark on the one that failed. */
export function excerptText({ excerpt, line: failed }: Finding, width: number): string[] {
  if (!excerpt) return [];
  const { first_line: first } = excerpt;
  const lines = excerpt.lines.map((line) => plainText(line).replace(/\t/g, '  '));
  const digits = String(first + lines.length - 1).length;
  const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line, index) => {
    const number = first + index;
    return clip(
      `${number === failed ? '>' : ' '} ${String(number).padStart(digits)} | ${line.slice(margin)}`.trimEnd(),
      width,
    );
  });
}

/** A finding's title and message as one sentence, or the one that holds the other. */
export function findingText({ title, message }: Finding): string {
  if (message.includes(title)) return message;
  return title.includes(message) ? title : joined([title.replace(/\.$/, ''), message], ': ');
}
