import { hasRun } from '../../model/ci.js';
import { ciHeadline, ciRows } from '../ci.js';
import { code, folded, prose } from '../markdown.js';
import { clip } from '../shorten.js';
import { boundedTable, placeLink, type Page } from './page.js';

/** One line, with each check of the repository's CI folded beneath it. */
export function ciAccount(page: Page): string {
  const { ci = [], run } = page.record;
  const rows = ciRows(ci).map(({ entry, status, command, detail }) => [
    hasRun(entry) ? status : `**${status}**`,
    code(clip(command, page.detail.width)),
    placeLink(page, entry),
    prose(clip(detail, page.detail.width)),
  ]);
  const isSettled = run.mode !== 'plan' && !run.leg;
  return folded(
    ciHeadline(ci, isSettled ? 'ran here' : 'are in the plan'),
    boundedTable(page, ['Status', 'Command', 'Where', 'Detail'], rows),
  );
}
