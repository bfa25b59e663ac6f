import type { Comparison } from '../../model/record/comparison.js';
import { blocks, bullets, code, folded, section } from '../markdown.js';
import { clip } from '../shorten.js';
import { ifAny } from '../wording.js';
import { findingList, type Page } from './page.js';

export function guard(page: Page): string {
  const found = page.record.findings.filter((finding) => finding.kind === 'guard');
  return blocks(
    section(
      'This change weakens the gate',
      findingList(
        page,
        found.filter(({ level }) => level === 'error'),
      ),
    ),
    section(
      'Changes to the tests, for review',
      findingList(
        page,
        found.filter(({ level }) => level !== 'error'),
      ),
    ),
  );
}

function namedTests({ detail }: Page, label: string, { count, names }: Comparison['added']): string {
  const shown = names.slice(0, detail.rows).map((name) => code(clip(name, detail.width)));
  const rest = count > shown.length ? [`… and ${ifAny(count - shown.length, 'more')}`] : [];
  return count > 0 ? blocks(`**${label}**`, bullets([...shown, ...rest])) : '';
}

export function changedTests(page: Page): string {
  const { comparison } = page.record;
  if (!comparison) return '';
  return folded(
    'Tests that differ from the baseline',
    namedTests(page, 'Removed', comparison.removed),
    namedTests(page, 'Newly skipped', comparison.newly_skipped),
    namedTests(page, 'Added', comparison.added),
  );
}
