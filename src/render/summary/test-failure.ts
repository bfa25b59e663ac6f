import { counted, firstLine } from '../../model/plain-text.js';
import type { TestResult } from '../../model/record/tests.js';
import { fullTextOf, valueLines } from '../failure-text.js';
import type { Cause, Failure } from '../inventory.js';
import { blocks, code, fence, folded, text } from '../markdown.js';
import { clip, firstLines } from '../shorten.js';
import { joined } from '../wording.js';
import { boundedList, placeLink, type Page } from './page.js';

/** What is in view of a message or a value; the fold has the rest. */
const IN_VIEW = { lines: 8, width: 240 };
const BASELINE_MARKS = { new: '**new**', 'already-failing': '_already failing_' };

function nameOf({ detail }: Page, { finding, test }: Failure): string {
  return text(clip(test?.test_name ?? finding.title, detail.width)) || 'A test with no name';
}

function gistOf({ detail }: Page, { finding, test }: Failure): string {
  return text(clip(firstLine(test?.error_message ?? finding.message), Math.min(IN_VIEW.width, detail.width)));
}

function whereOf(page: Page, { finding, test, step }: Failure): string {
  return joined([
    placeLink(page, finding),
    step?.leg && text(step.leg),
    test?.baseline && BASELINE_MARKS[test.baseline],
  ]);
}

function particulars({ detail }: Page, test: TestResult): string {
  const values = valueLines(test, IN_VIEW);
  const whole = fullTextOf(test);
  const saysMore = whole.includes('\n') || whole.length > IN_VIEW.width;
  return blocks(
    values.length > 0 && fence(values.join('\n'), 'diff'),
    saysMore && folded(test.stack_trace ? 'Stack' : 'Whole message', fence(firstLines(whole, detail))),
    test.reproduce && test.reproduce.length <= detail.width && `Reproduce: ${code(test.reproduce)}`,
  );
}

function quoted(markdown: string): string {
  return markdown.replace(/^/gm, '> ').replace(/^> $/gm, '>');
}

/** One line, for a failure whose details do not fit. */
export function briefTestFailure(page: Page, cause: Cause): string {
  const [first] = cause;
  const others = cause.length > 1 && `and ${counted(cause.length - 1, 'more test')}`;
  return joined([nameOf(page, first), whereOf(page, first), others, gistOf(page, first)]);
}

export function testFailure(page: Page, cause: Cause): string {
  const [first] = cause;
  const body = blocks(gistOf(page, first), first.test && particulars(page, first.test));
  if (cause.length === 1)
    return blocks(joined([`**${nameOf(page, first)}**`, whereOf(page, first)]), body && quoted(body));
  return blocks(
    `**${counted(cause.length, 'test')} with the same error**`,
    quoted(
      blocks(
        body,
        boundedList(page, cause, (failure) => joined([nameOf(page, failure), whereOf(page, failure)])),
      ),
    ),
  );
}

export function flakyTest(page: Page, test: TestResult): string {
  const { width } = page.detail;
  const gist =
    test.error_message && text(clip(firstLine(test.error_message), Math.min(IN_VIEW.width, width)));
  return joined([text(clip(test.test_name, width)), placeLink(page, test), gist]);
}
