import { durationText } from '../../model/plain-text.js';
import { explanationOf, headlineOf } from '../headline.js';
import { blocks, prose, text } from '../markdown.js';
import { clip } from '../shorten.js';
import { changedLinesText, comparisonText, joined } from '../wording.js';
import { sentenceList, STATUS_ICONS, type Page } from './page.js';

const NAME_WIDTH = 120;

export function title({ record, inventory }: Pick<Page, 'record' | 'inventory'>): string {
  return `## ${STATUS_ICONS[record.verdict === 'green' ? 'passed' : 'failed']} ${headlineOf(record, inventory)}`;
}

export function verdict(page: Page): string {
  const { record, detail } = page;
  const { reasons, remedy } = explanationOf(record);
  const changedLines = record.coverage?.changed_lines;
  const facts = joined([
    joined(['Tiergate', text(clip(record.run.name, NAME_WIDTH))], ' / '),
    durationText(record.execution_summary.duration_ms),
    changedLines && `coverage: ${changedLinesText(changedLines)}`,
  ]);
  return blocks(
    title(page),
    sentenceList(page, reasons),
    remedy !== null && `**What to do:** ${prose(clip(remedy, detail.width))}`,
    facts,
    record.comparison && `**Against the baseline:** ${comparisonText(record.comparison)}`,
  );
}
