import { distinct } from '../../model/collections.js';
import { durationText } from '../../model/plain-text.js';
import type { Remark } from '../../model/record/remarks.js';
import { isAbout, sentenceOf } from '../../model/remarks.js';
import { headlineOf } from '../headline.js';
import { blocks, prose, text } from '../markdown.js';
import { clip } from '../shorten.js';
import { changedLinesText, comparisonText, joined } from '../wording.js';
import { boundedList, placeLink, STATUS_ICONS, type Page } from './page.js';

const NAME_WIDTH = 120;
const PLACES_A_REASON = 2;

export function title({ record, inventory }: Pick<Page, 'record' | 'inventory'>): string {
  return `## ${STATUS_ICONS[record.verdict === 'green' ? 'passed' : 'failed']} ${headlineOf(record, inventory)}`;
}

/** A step's reason leads straight to its first failures. */
function reasonLine(page: Page, reason: Remark): string {
  const causes = page.inventory.groups
    .flatMap(({ step, causes }) => (step && isAbout(step, reason) ? causes : []))
    .filter(([{ finding }]) => finding.file !== null);
  const places = distinct(causes.slice(0, PLACES_A_REASON).map(([{ finding }]) => placeLink(page, finding)));
  const more = causes.length > PLACES_A_REASON ? ' and more below' : '';
  return joined(
    [
      prose(clip(sentenceOf(reason), page.detail.width)),
      places.length > 0 && `See ${places.join(', ')}${more}`,
    ],
    ' ',
  );
}

export function verdict(page: Page): string {
  return blocks(
    title(page),
    boundedList(page, page.record.remarks.reasons, (reason) => reasonLine(page, reason)),
  );
}

/** Under the table: how the change fares, and which run this is. */
export function byline({ record }: Page): string {
  const changedLines = record.coverage?.changed_lines;
  const name = text(clip(record.run.name, NAME_WIDTH));
  return blocks(
    changedLines && `**Coverage of this change:** ${changedLinesText(changedLines)}`,
    record.comparison && `**Against the baseline:** ${comparisonText(record.comparison)}`,
    `<sub>Tiergate / ${name} · ${durationText(record.execution_summary.duration_ms)}</sub>`,
  );
}
