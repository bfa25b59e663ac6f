import { groupsOf } from '../model/collections.js';
import type { PageData, PageTest, TestDetail } from '../model/page-data.js';
import { counted, durationText } from '../model/plain-text.js';
import { commandBlock, diffBlock, sourceBlock, textBlock } from './code.js';
import { disclosure, element, fold, pagedList, statusMark, type Child } from './dom.js';
import { gallery } from './screenshots.js';

export interface RowContext {
  readonly data: PageData;
  /** The test whose details are in view. */
  readonly opened: PageTest | undefined;
  readonly onToggle: (test: PageTest, isOpen: boolean) => void;
}

/** One test, or the failures that share a cause. */
type Entry = readonly [PageTest, ...PageTest[]];

function particulars(detail: TestDetail, data: PageData): Child[] {
  const { message, diff = [], further, source, stack, output, reproduce, url } = detail;
  const screenshots = (detail.screenshots ?? []).flatMap((index) => data.screenshots[index] ?? []);
  return [
    message && element('pre', 'message', message),
    diff.length > 0 && diffBlock(diff),
    further && element('pre', 'message', further),
    source && sourceBlock(source),
    screenshots.length > 0 && gallery(screenshots),
    reproduce && commandBlock(reproduce),
    stack && fold('Stack', () => [textBlock(stack)]),
    output && fold('Output of the test', () => [textBlock(output)]),
    url && element('a', { href: url }, 'Open the source'),
  ];
}

function gistOf([, , , , , detail]: PageTest): Child {
  return detail && element('span', 'gist', detail.gist ?? detail.message);
}

/** Only the reader's own click goes into the address. The `toggle` event also fires for a row that starts open. */
function linked(row: HTMLElement, test: PageTest, { opened, onToggle }: RowContext): HTMLElement {
  if (!(row instanceof HTMLDetailsElement)) return row;
  row.firstElementChild?.addEventListener('click', () => onToggle(test, !row.open));
  row.classList.toggle('opened', test === opened);
  return row;
}

function testRow(test: PageTest, context: RowContext): HTMLElement {
  const [name, outcome, ms, step, place, detail] = test;
  const { label = '', project = '' } = context.data.steps[step] ?? {};
  const origin = place.startsWith(project) ? label.replace(` · ${project}`, '') : label;
  const head = [
    statusMark(outcome),
    element('span', 'name', name, detail?.note && element('span', 'tag', detail.note)),
    element('span', 'aside', [place, origin].filter(Boolean).join(' · ')),
    element('span', 'figure', ms !== null && durationText(ms)),
    gistOf(test),
  ];
  const body = detail ? (): Child[] => particulars(detail, context.data) : null;
  return linked(disclosure(head, body, test === context.opened), test, context);
}

/** The first test stands for the cause, and the others are folded below it. */
function causeRow(tests: Entry, context: RowContext): HTMLElement {
  const [first, ...others] = tests;
  const [name, , , , place, detail] = first;
  const position = others.findIndex((test) => test === context.opened);
  const head = [
    statusMark('failed'),
    element('strong', 'name', `${counted(tests.length, 'test')} with the same error`),
    gistOf(first),
  ];
  const list = (): Child[] => [pagedList(others, (test) => testRow(test, context), position + 1)];
  const body = (): Child[] => [
    element('p', '', name, ' ', element('span', 'muted', place)),
    ...(detail ? particulars(detail, context.data) : []),
    fold(`The other ${counted(others.length, 'test')}`, list, position >= 0),
  ];
  return linked(disclosure(head, body, first === context.opened || position >= 0), first, context);
}

export function testList(tests: readonly PageTest[], isGrouped: boolean, context: RowContext): HTMLElement {
  const entries: readonly Entry[] = groupsOf(tests, (test) => (isGrouped ? (test[5]?.cause ?? test) : test));
  const position = entries.findIndex((entry) => entry.some((test) => test === context.opened));
  const row = (entry: Entry): HTMLElement =>
    entry.length > 1 ? causeRow(entry, context) : testRow(entry[0], context);
  return pagedList(entries, row, position + 1);
}
