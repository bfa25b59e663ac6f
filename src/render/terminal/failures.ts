import { uniqueBy } from '../../model/collections.js';
import { counted, firstLine } from '../../model/plain-text.js';
import type { RunRecord } from '../../model/record/record.js';
import { failedCommandsOf } from '../failed-commands.js';
import { diffText, excerptText, furtherErrors, glanceOf, outputText } from '../failure-text.js';
import { groupTitle, type Cause, type Failure, type FailureGroup, type Inventory } from '../inventory.js';
import type { Paint, Style } from '../paint.js';
import { firstFew, firstLines, lastLines } from '../shorten.js';
import { historyText, joined, placeText } from '../wording.js';
import { indented, line, paragraph } from './layout.js';

const SHOWN = { groups: 10, tests: 10, diagnostics: 20, members: 3, commands: 5 };
const MESSAGE = { lines: 4, width: 200 };
const DIFF = { lines: 16, width: 200 };
const DIFF_STYLES: Readonly<Record<string, Style>> = { '-': 'green', '+': 'red', '…': 'dim' };
const PRINTED = { lines: 5, width: 200 };
const OUTPUT = { lines: 15, width: 200 };

function nameAndPlace(paint: Paint, { finding, test }: Failure): string {
  const name = paint('bold', line(test?.test_name ?? finding.title));
  return joined(
    [
      name,
      paint('cyan', line(placeText(finding))),
      test?.baseline && `(${test.baseline.replace('-', ' ')})`,
      test && paint('yellow', historyText(test)),
    ],
    '  ',
  );
}

function testFailure(paint: Paint, cause: Cause, showsSource: boolean): string {
  const [first] = cause;
  const { finding, test } = first;
  const { message, diff } = glanceOf(first);
  const body = [
    firstLines(message, MESSAGE),
    ...diffText(diff, DIFF).map((text) => {
      const style = DIFF_STYLES[text.charAt(0)];
      return style ? paint(style, text) : text;
    }),
    ...furtherErrors(test, firstLines(message, MESSAGE), MESSAGE.width),
    ...(showsSource ? excerptText(finding, MESSAGE.width) : []).map((text) =>
      text.startsWith('>') ? text : paint('dim', text),
    ),
    finding.raised_at?.[0] && `Raised at ${paint('cyan', line(placeText(finding.raised_at[0])))}`,
    outputText(test, PRINTED),
    ...(cause.length > 1 ? firstFew(cause, SHOWN.members, (one) => nameAndPlace(paint, one)) : []),
    test?.reproduce && paint('dim', `$ ${line(test.reproduce, Infinity)}`),
  ];
  const title =
    cause.length > 1
      ? paint('bold', `${counted(cause.length, 'test')} with the same error`)
      : nameAndPlace(paint, first);
  return joined([`${paint('red', '✗')} ${title}`, indented(joined(body, '\n'))], '\n');
}

function diagnostic(paint: Paint, cause: Cause): string {
  const [{ finding }] = cause;
  const others = cause.length > 1 && `(and ${counted(cause.length - 1, 'more place')})`;
  const parts = [
    paint('cyan', line(placeText(finding))),
    line(firstLine(finding.message)),
    paint('dim', line(finding.rule ?? '')),
    others,
  ];
  return joined(parts, '  ');
}

function group(paint: Paint, own: FailureGroup, inventory: Inventory): string {
  const { kind, step, causes } = own;
  const title = joined([groupTitle(own, inventory), step?.project !== '.' && step?.project]);
  const firstAtEachPlace = uniqueBy(causes, ([{ finding }]) => placeText(finding));
  const entries =
    kind === 'test'
      ? firstFew(causes, SHOWN.tests, (cause) => testFailure(paint, cause, firstAtEachPlace.includes(cause)))
      : firstFew(causes, SHOWN.diagnostics, (cause) => diagnostic(paint, cause));
  return paragraph(paint('bold', line(title)), entries);
}

export function failureParagraphs(paint: Paint, record: RunRecord, inventory: Inventory): string[] {
  return [
    ...firstFew(inventory.groups, SHOWN.groups, (one) => group(paint, one, inventory)),
    ...firstFew(failedCommandsOf(record), SHOWN.commands, ({ label, command, ending, output }) =>
      paragraph(paint('bold', `Last output of ${line(label)}`), [
        paint('dim', `$ ${line(command)}  (${ending})`),
        lastLines(output, OUTPUT),
      ]),
    ),
  ];
}
