import { counted } from '../../model/plain-text.js';
import { blocks, code, folded, prose, table, text } from '../markdown.js';
import { isHalted } from '../remarks.js';
import { clip } from '../shorten.js';
import { tierRowsOf } from '../tier-rows.js';
import { countsText, isRed } from '../wording.js';
import { boundedTable, STATUS_ICONS, statusCell, type Page } from './page.js';

/** A longer table would push the failures off the first screen. */
const OPEN_FILES = 7;

function tiers({ record, detail }: Page): string {
  const rows = tierRowsOf(record).map(({ tier, status, result, tools, time }) => [
    isRed(status) ? `**${tier}**` : tier,
    statusCell(status),
    text(clip(result, detail.width)),
    text(clip(tools, detail.width)),
    time.replaceAll(' ', '\u00a0'),
  ]);
  return table(['Tier', 'Status', 'Result', 'Tools', 'Time:'], rows);
}

function files(page: Page): string {
  const { reports } = page.record;
  const unreadFirst = reports.toSorted((a, b) => Number(a.error === null) - Number(b.error === null));
  const rows = unreadFirst.map(({ file, format, error }) => [
    code(file),
    error === null ? text(format ?? '') : `${STATUS_ICONS.failed} ${prose(clip(error, page.detail.width))}`,
  ]);
  const list = boundedTable(page, ['File', 'Read as'], rows);
  return reports.length > OPEN_FILES ? folded(counted(reports.length, 'file'), list) : list;
}

function legs(page: Page): string {
  const rows = (page.record.matrix?.include ?? []).map((leg) => [
    code(leg.leg),
    text(leg.name),
    code(leg.directory),
  ]);
  return boundedTable(page, ['Leg', 'Name', 'Directory'], rows);
}

/** The table under the verdict: what this mode worked on. */
export function overview(page: Page): string {
  const { run, execution_summary: counts } = page.record;
  if (isHalted(page.record)) return '';
  if (run.mode === 'plan') return legs(page);
  if (run.mode !== 'report') return tiers(page);
  return blocks(counts.total_tests !== null && `**Tests:** ${countsText(counts)}`, files(page));
}

export function mergedFiles(page: Page): string {
  const { run, reports } = page.record;
  const rows = reports.map(({ file, error }) => [code(file), error === null ? 'read' : prose(error)]);
  return run.mode === 'merge' ? folded('Merged records', boundedTable(page, ['File', 'Outcome'], rows)) : '';
}
