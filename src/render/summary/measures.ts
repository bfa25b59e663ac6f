import { counted } from '../../model/plain-text.js';
import type { Coverage, CoverageFigure } from '../../model/record/coverage.js';
import type { RunRecord } from '../../model/record/record.js';
import type { Tier } from '../../model/tiers.js';
import { blocks, code, folded } from '../markdown.js';
import {
  bar,
  changedLinesText,
  coverageText,
  figureText,
  isKnockOn,
  isRed,
  joined,
  mutationText,
  projectName,
  shownCoverage,
} from '../wording.js';
import { boundedTable, findingList, placeLink, STATUS_ICONS, type Page } from './page.js';

const LEAST_COVERED = 10;

/** Folded unless it is why the run is red, so that a green run fits one screen. The table has its figures then. */
function measure(
  record: RunRecord,
  tier: Tier,
  content: { label: string; gist: string; body: string },
): string {
  const { label, gist, body } = content;
  const { run, steps } = record;
  const isOpen =
    run.mode === 'report' ||
    steps.some((step) => step.tier === tier && isRed(step.status) && !isKnockOn(step, steps));
  return isOpen
    ? blocks(`### ${label}`, body)
    : folded(steps.some((step) => step.tier === tier) ? gist : label, body);
}

function figureCells(figure: Omit<CoverageFigure, 'metric'>): string[] {
  const { percent, covered, total } = figure;
  return [`${code(bar(percent))} ${figureText(figure)}`, total === null ? '' : `${covered} of ${total}`];
}

export function projectBars(page: Page, { projects }: Coverage): string {
  const rows = projects.map((project) => {
    const { directory, metric, percent, target } = project;
    const mark = target && `${STATUS_ICONS[percent < target ? 'failed' : 'passed']} ${target}%`;
    return [code(projectName(directory)), ...figureCells(project), metric, mark || ''];
  });
  return boundedTable(page, ['Project', 'Coverage', 'Covered:', 'Metric', 'Target'], rows);
}

export function leastCovered(page: Page, { files }: Coverage): string {
  const rows = files
    .filter((file) => file.covered < file.total)
    .slice(0, LEAST_COVERED)
    .map((file) => [placeLink(page, { file: file.file, line: null }), ...figureCells(file)]);
  return boundedTable(page, ['Least covered files', 'Coverage', 'Covered:'], rows);
}

export function coverage(page: Page): string {
  const { record } = page;
  const measured = shownCoverage(record);
  if (!measured) return '';
  const changed = measured.changed_lines;
  const uncovered = record.findings.filter((finding) => finding.kind === 'coverage' && finding.file !== null);
  return measure(record, 'coverage', {
    label: joined([
      `Coverage <code>${bar(measured.percent)}</code> ${coverageText(measured)}`,
      changed && changedLinesText(changed),
    ]),
    gist: 'What is not covered',
    body: blocks(
      findingList(page, uncovered),
      measured.projects.length > 1 && projectBars(page, measured),
      leastCovered(page, measured),
    ),
  });
}

export function mutation(page: Page): string {
  const { record } = page;
  if (!record.mutation) return '';
  const survivors = record.findings.filter((finding) => finding.kind === 'mutant');
  return measure(record, 'mutation', {
    label: `Mutation ${mutationText(record.mutation)}`,
    gist: 'Surviving mutants',
    body:
      survivors.length > 0
        ? blocks(`${counted(survivors.length, 'mutant')} that no test caught:`, findingList(page, survivors))
        : '',
  });
}
