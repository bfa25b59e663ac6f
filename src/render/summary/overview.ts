import { counted, durationText } from '../../model/plain-text.js';
import type { RunRecord } from '../../model/record/record.js';
import { failedCommandsOf } from '../failed-commands.js';
import { headlineOf } from '../headline.js';
import { blocks, code, folded, prose, section, table, text } from '../markdown.js';
import { proofText } from '../proof.js';
import { furtherReasons, isHalted } from '../remarks.js';
import { clip } from '../shorten.js';
import { tierRowsOf } from '../tier-rows.js';
import { changedLinesText, comparisonText, countsText, isRed, shownCoverage } from '../wording.js';
import { boundedTable, sentenceList, STATUS_ICONS, statusCell, type Page } from './page.js';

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
  return boundedTable(page, ['`leg`', 'Name', 'Directory'], rows);
}

/** What this mode worked on. It needs a title only where failures stand between it and the verdict. */
export function overview(page: Page): string {
  const { record, inventory } = page;
  const { run, execution_summary: counts } = record;
  if (isHalted(record)) return '';
  const isApart =
    inventory.groups.length + failedCommandsOf(record).length > 0 ||
    record.findings.some(({ kind }) => kind === 'guard');
  const titled = (title: string, body: string): string => (isApart ? section(title, body) : body);
  if (run.mode === 'plan') return titled('Matrix jobs', legs(page));
  if (run.mode !== 'report') return titled('Tiers', tiers(page));
  return titled(
    'Reports',
    blocks(counts.total_tests !== null && `**Tests:** ${countsText(counts)}`, files(page)),
  );
}

export function mergedFiles(page: Page): string {
  const { run, reports } = page.record;
  const rows = reports.map(({ file, error }) => [code(file), error === null ? 'read' : prose(error)]);
  return run.mode === 'merge' ? folded('Merged records', boundedTable(page, ['File', 'Outcome'], rows)) : '';
}

const NAME_WIDTH = 120;

export function title({ record, inventory }: Pick<Page, 'record' | 'inventory'>): string {
  return `## ${STATUS_ICONS[record.verdict === 'green' ? 'passed' : 'failed']} ${headlineOf(record, inventory)}`;
}

export function verdict(page: Page): string {
  const reasons = furtherReasons(page.record, page.inventory);
  const [only = ''] = reasons;
  return blocks(
    title(page),
    reasons.length === 1 ? prose(clip(only, page.detail.width)) : sentenceList(page, reasons),
  );
}

/** What the change altered. */
export function changeLines(record: RunRecord): string[] {
  const changedLines = shownCoverage(record)?.changed_lines;
  const lines = [
    changedLines?.total ? `**Coverage of this change:** ${changedLinesText(changedLines)}` : null,
    record.proof && `**Proof:** ${proofText(record.proof)}`,
    record.comparison && `**Compared with the baseline:** ${comparisonText(record.comparison, record)}`,
  ];
  return lines.flatMap((line) => line ?? []);
}

export function byline({ record }: Page): string {
  const name = text(clip(record.run.name, NAME_WIDTH));
  return `<sub>Tiergate / ${name} · ${durationText(record.execution_summary.duration_ms)}</sub>`;
}
