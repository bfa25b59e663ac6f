import { counted, firstLine } from '../../model/plain-text.js';
import type { TestResult } from '../../model/record/tests.js';
import { diffText, excerptText, fullTextOf, furtherErrors, glanceOf } from '../failure-text.js';
import type { Cause, Failure } from '../inventory.js';
import { blocks, bullets, code, fence, folded, text } from '../markdown.js';
import { clip, firstFew, firstLines, lastLines } from '../shorten.js';
import { historyText, joined } from '../wording.js';
import { placeLink, STATUS_ICONS, type Page } from './page.js';

/** What is in view of a message; the fold has the rest. */
const IN_VIEW = { lines: 6, width: 240 };
const BASELINE_MARKS = { new: '**new**', 'already-failing': '_already failing on the base_' };

function nameOf({ detail }: Page, { finding, test }: Failure): string {
  return code(clip(test?.test_name ?? finding.title, detail.width)) || 'A test with no name';
}

function gistOf({ detail }: Page, { finding, test }: Failure): string {
  return text(clip(firstLine(test?.error_message ?? finding.message), Math.min(IN_VIEW.width, detail.width)));
}

function whereOf(page: Page, { finding, test, step }: Failure): string {
  return joined([
    placeLink(page, finding),
    finding.raised_at?.[0] && `raised at ${placeLink(page, finding.raised_at[0])}`,
    step?.leg && text(step.leg),
    test?.baseline && BASELINE_MARKS[test.baseline],
    test && historyText(test),
  ]);
}

function particulars({ detail }: Page, failure: Failure): string {
  const { finding, test } = failure;
  const width = Math.min(IN_VIEW.width, detail.width);
  const glance = glanceOf(failure);
  const message = firstLines(glance.message, { ...IN_VIEW, width });
  const diff = diffText(glance.diff, { lines: detail.lines, width }).join('\n');
  const source = excerptText(finding, width).join('\n');
  const whole = test ? fullTextOf(test) : '';
  // The margin keeps a line that starts with a sign from being coloured.
  const margin = (lines: string): string => (diff ? lines.replace(/^(?=.)/gm, '  ') : lines);
  const further = furtherErrors(test, message, width).join('\n');
  const shown = joined([margin(message), diff, margin(further), margin(source)], '\n\n');
  const reproduce =
    test?.reproduce && test.reproduce.length <= detail.width && `Reproduce: ${code(test.reproduce)}`;
  const more = whole !== message && whole && fence(firstLines(whole, detail));
  const label = `${test?.stack_trace ? 'Stack' : 'Whole message'}${reproduce ? ', and how to reproduce it' : ''}`;
  return blocks(
    shown && fence(shown, diff ? 'diff' : 'text'),
    more ? folded(label, reproduce, more) : reproduce,
    test?.output && folded('Output of the test', fence(lastLines(test.output, detail))),
  );
}

/** One line, for a failure whose details do not fit. */
export function briefTestFailure(page: Page, cause: Cause): string {
  const [first] = cause;
  const others = cause.length > 1 && `and ${counted(cause.length - 1, 'more test')}`;
  return joined([nameOf(page, first), whereOf(page, first), others, gistOf(page, first)]);
}

export function testFailure(page: Page, cause: Cause): string {
  const [first] = cause;
  const heading = (words: string): string => `${STATUS_ICONS.failed} **${words}**`;
  if (cause.length === 1) {
    return blocks(joined([heading(nameOf(page, first)), whereOf(page, first)]), particulars(page, first));
  }
  const members = firstFew(cause, page.detail.rows, (one) => joined([nameOf(page, one), whereOf(page, one)]));
  return blocks(
    `${heading(`${counted(cause.length, 'test')} with the same error`)}, such as ${members[0]}`,
    particulars(page, first),
    folded(`The other ${counted(cause.length - 1, 'test')}`, bullets(members.slice(1))),
  );
}

export function flakyTest(page: Page, test: TestResult): string {
  const { width } = page.detail;
  const gist =
    test.error_message && text(clip(firstLine(test.error_message), Math.min(IN_VIEW.width, width)));
  return joined([code(clip(test.test_name, width)), placeLink(page, test), gist]);
}
