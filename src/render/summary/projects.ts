import { groupsOf } from '../../model/collections.js';
import { sumCounts } from '../../model/counts.js';
import { counted } from '../../model/plain-text.js';
import type { Status, StepResult } from '../../model/record/steps.js';
import { TIERS } from '../../model/tiers.js';
import { blocks, bullets, code, folded, section, text } from '../markdown.js';
import { firstFew } from '../shorten.js';
import { ifAny, isRed, joined, projectName, stepLabel, STATUS_WORDS } from '../wording.js';
import { boundedTable, STATUS_ICONS, type Page } from './page.js';

const WORST_FIRST: readonly Status[] = ['failed', 'blocked', 'partial', 'passed', 'not-selected'];

function gridCell(steps: readonly StepResult[]): string {
  const status = WORST_FIRST.find((candidate) => steps.some((step) => step.status === candidate));
  if (!status) return '';
  const counts = sumCounts(steps.map((step) => step.counts));
  const figure =
    counts &&
    (isRed(status) ? ifAny(counts.failed + counts.errors, 'failed') : ifAny(counts.passed, 'passed'));
  return `${STATUS_ICONS[status]} ${figure || STATUS_WORDS[status]}`;
}

/** Projects by tiers, for a repository with several; in a merged record, a row is one matrix job's share. */
export function projectGrid(page: Page): string {
  const { steps } = page.record;
  const hasRed = (some: readonly StepResult[]): number => Number(some.some((step) => isRed(step.status)));
  const rows = groupsOf(steps, (step) => `${step.project}\n${step.leg}`).sort(
    (a, b) => hasRed(b) - hasRed(a),
  );
  if (rows.length < 2) return '';
  const tiers = TIERS.filter((tier) => steps.some((step) => step.tier === tier));
  const cells = rows.map((own) => {
    const [{ project, leg }] = own;
    const name = joined([code(projectName(project)), leg !== project && leg && text(leg)]);
    return [name, ...tiers.map((tier) => gridCell(own.filter((step) => step.tier === tier)))];
  });
  const grid = (some: string[][]): string => boundedTable(page, ['Project', ...tiers], some);
  const noun = steps.some((step) => step.leg) ? 'job' : 'project';
  const label = counted(rows.length, noun);
  const red = rows.filter(hasRed).length;
  if (red === 0) return folded(label, grid(cells));
  return section(
    label,
    grid(cells.slice(0, red)),
    folded(counted(rows.length - red, `green ${noun}`), grid(cells.slice(red))),
  );
}

function isFault(outcome: string): boolean {
  return ['failed', 'missing', 'unfinished'].includes(outcome);
}

/** The steps that set something up, tear it down or keep evidence. */
export function suites(page: Page): string {
  const { record, detail } = page;
  const own = record.steps.flatMap((step) => (step.lifecycle ? { step, ...step.lifecycle } : []));
  const phase = (outcome: string): string => {
    const words = outcome.replace('-', ' ');
    return isFault(outcome) ? `**${words}**` : words;
  };
  const rows = own.map(({ step, run_id: id, setup, test, evidence, teardown }) => [
    `${STATUS_ICONS[step.status]} ${text(stepLabel(step))}`,
    ...[setup, test, evidence, teardown].map(phase),
    code(id),
  ]);
  const left = own.flatMap(({ step, kept_folder: folder }) =>
    folder === null ? [] : `${text(stepLabel(step))} keeps its folder for the clean-up: ${code(folder)}`,
  );
  const evidence = own.flatMap((suite) => suite.evidence_files);
  const body = blocks(
    boundedTable(page, ['Suite', 'Set-up', 'Test', 'Evidence', 'Teardown', 'Run id'], rows),
    bullets(firstFew(left, detail.rows, String)),
    folded(counted(evidence.length, 'evidence file'), bullets(firstFew(evidence, detail.rows, code))),
  );
  const isOpen = own.some(({ setup, evidence, teardown }) => [setup, evidence, teardown].some(isFault));
  return (isOpen ? section : folded)('Set-up, evidence and teardown', body);
}
