import { counted } from '../../model/plain-text.js';
import type { Finding } from '../../model/record/findings.js';
import type { RunRecord } from '../../model/record/record.js';
import type { Status } from '../../model/record/steps.js';
import type { SourceLocation } from '../../model/source-text.js';
import { findingText } from '../failure-text.js';
import type { Inventory } from '../inventory.js';
import { placeUrl } from '../links.js';
import { blocks, bullets, code, folded, prose, table } from '../markdown.js';
import { clip, firstFew, type Extent } from '../shorten.js';
import { isRed, joined, placeText, STATUS_WORDS } from '../wording.js';

/** How much the page may show. `lines` bounds a stack or an output, and `width` any one line of text. */
export interface Detail extends Extent {
  /** Failures shown in full; the others get a line each. */
  readonly failures: number;
  /** Of any one list or table. */
  readonly rows: number;
  /** The commands, the detection and the environment. */
  readonly appendix: boolean;
  /** What the reader is told is missing. */
  readonly cut: string | null;
}

const STACKS = 'the ends of long stacks and messages';
const LATER = `${STACKS}, the details of later failures and the ends of long lists`;
const APPENDIX = `the commands, the environment, ${LATER}`;

/** From the whole page down, dropping what is of least use first. */
export const DETAILS: readonly Detail[] = [
  { failures: Infinity, rows: Infinity, lines: Infinity, width: Infinity, appendix: true, cut: null },
  { failures: Infinity, rows: Infinity, lines: 20, width: 1000, appendix: true, cut: STACKS },
  { failures: 100, rows: 4000, lines: 20, width: 500, appendix: true, cut: LATER },
  { failures: 50, rows: 1000, lines: 20, width: 300, appendix: true, cut: LATER },
  { failures: 20, rows: 300, lines: 15, width: 300, appendix: true, cut: LATER },
  { failures: 10, rows: 100, lines: 10, width: 200, appendix: false, cut: APPENDIX },
  { failures: 5, rows: 30, lines: 10, width: 200, appendix: false, cut: APPENDIX },
  { failures: 1, rows: 7, lines: 5, width: 120, appendix: false, cut: APPENDIX },
];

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
export function placeLink({ record }: Pick<Page, 'record'>, place: SourceLocation): string {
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
