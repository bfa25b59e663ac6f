import { durationText } from '../../model/plain-text.js';
import { headlineOf } from '../headline.js';
import { blocks, prose, text } from '../markdown.js';
import { proofText } from '../proof.js';
import { furtherReasons } from '../remarks.js';
import { clip } from '../shorten.js';
import { changedLinesText, comparisonText } from '../wording.js';
import { sentenceList, STATUS_ICONS, type Page } from './page.js';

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

/** Under the table: how the change fares. */
export function change({ record }: Page): string {
  const changedLines = record.coverage?.changed_lines;
  return blocks(
    changedLines && `**Coverage of this change:** ${changedLinesText(changedLines)}`,
    record.proof && `**Proof:** ${proofText(record.proof)}`,
    record.comparison && `**Against the baseline:** ${comparisonText(record.comparison)}`,
  );
}

export function byline({ record }: Page): string {
  const name = text(clip(record.run.name, NAME_WIDTH));
  return `<sub>Tiergate / ${name} · ${durationText(record.execution_summary.duration_ms)}</sub>`;
}
