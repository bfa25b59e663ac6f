import { counted } from '../../model/plain-text.js';
import type { Finding } from '../../model/record/findings.js';
import type { RunRecord } from '../../model/record/record.js';
import type { Status } from '../../model/record/steps.js';
import { findingText } from '../failure-text.js';
import type { Inventory } from '../inventory.js';
import { placeUrl } from '../links.js';
import { blocks, bullets, code, folded, prose, table } from '../markdown.js';
import { clip, firstFew } from '../shorten.js';
import { isRed, joined, placeText, STATUS_WORDS, type Place } from '../wording.js';
import type { Detail } from './detail.js';

/** What each section of the summary is drawn from. */
export interface Page {
  readonly record: RunRecord;
  readonly inventory: Inventory;
  readonly detail: Detail;
}

export const STATUS_ICONS: Readonly<Record<Status, string>> = {
  passed: '✅',
  partial: '⚠️',
  failed: '❌',
  blocked: '⛔',
  unavailable: '➖',
  'not-selected': '⏭️',
  unaffected: '☑️',
};

/** How many rows of a list are in view; the rest are folded. */
const OPEN_ROWS = 8;

export function statusCell(status: Status): string {
  const word = STATUS_WORDS[status].replace(' ', '&nbsp;');
  return `${STATUS_ICONS[status]}&nbsp;${isRed(status) ? `**${word}**` : word}`;
}

/** A link to the line where the commit is known; nothing for no place. */
export function placeLink({ record }: Pick<Page, 'record'>, place: Place): string {
  const label = code(placeText(place));
  const url = placeUrl(record, place);
  return url === null ? label : `[${label}](${url})`;
}

export function boundedList<T>({ detail }: Page, items: readonly T[], show: (item: T) => string): string {
  const lines = firstFew(items, detail.rows, show);
  if (lines.length <= OPEN_ROWS + 1) return bullets(lines);
  const more = counted(items.length - OPEN_ROWS, 'more', 'more');
  return blocks(bullets(lines.slice(0, OPEN_ROWS)), folded(more, bullets(lines.slice(OPEN_ROWS))));
}

export function sentenceList(page: Page, sentences: readonly string[]): string {
  return boundedList(page, sentences, (sentence) => prose(clip(sentence, page.detail.width)));
}

export function findingList(page: Page, findings: readonly Finding[]): string {
  return boundedList(page, findings, (finding) =>
    joined([placeLink(page, finding), prose(clip(findingText(finding), page.detail.width))], ' '),
  );
}

export function boundedTable(
  { detail }: Page,
  headings: readonly string[],
  rows: readonly string[][],
): string {
  const rest = rows.length - detail.rows;
  return blocks(
    table(headings, rows.slice(0, detail.rows)),
    rest > 0 && `… and ${counted(rest, 'more row')}`,
  );
}
