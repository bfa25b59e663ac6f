import { sumOf } from '../model/collections.js';
import type { RunRecord } from '../model/record/record.js';
import { auditSections } from './audit-report.js';
import { inventoryOf } from './inventory.js';
import { blocks, folded, section } from './markdown.js';

import { clipBytes } from './shorten.js';
import { appendix, risks, trends, unaffected } from './summary/appendix.js';
import { changedTests, guard } from './summary/change.js';
import { failedCommands, failures, flakyTests, warnings } from './summary/failures.js';
import { jobSteps } from './summary/job-steps.js';
import { coverage, mutation } from './summary/measures.js';
import { byline, changeLines, mergedFiles, overview, title, verdict } from './summary/overview.js';
import { DETAILS, sentenceList, type Detail, type Page } from './summary/page.js';
import { projectGrid, suites } from './summary/projects.js';

/** Spares rendering thousands of failures in full only to learn that they do not fit. */
const LEAST_FAILURE_BYTES = 60;

interface Options {
  readonly maxBytes?: number;
  /** The address of the uploaded `report.html`. */
  readonly pageUrl?: string;
}

const SECTIONS: readonly ((page: Page & Options) => string)[] = [
  verdict,
  ({ pageUrl }) => (pageUrl ? `[Open the full report](${pageUrl})` : ''),
  failures,
  failedCommands,
  guard,
  ({ detail }) => cutNotice(detail.cut),
  overview,
  ({ record }) => blocks(changeLines(record)),
  jobSteps,
  flakyTests,
  projectGrid,
  unaffected,
  suites,
  (page) => (page.record.run.mode === 'audit' ? auditSections(page) : blocks(coverage(page), mutation(page))),
  risks,
  (page) =>
    (page.record.verdict === 'green' ? folded : section)('Notes', sentenceList(page, page.record.notes)),
  warnings,
  changedTests,
  trends,
  mergedFiles,
  appendix,
  byline,
];

function cutNotice(cut: string | null): string {
  if (cut === null) return '';
  return `> Cut to fit the size limit: ${cut}. The full report is \`test-report.md\`, in the folder given by the \`output-directory\` output.`;
}

/** The job summary, in Markdown, with as much detail as fits in `maxBytes`. Uncut, it is `test-report.md`. */
export function renderReport(record: RunRecord, { maxBytes = Infinity, pageUrl }: Options = {}): string {
  const inventory = inventoryOf(record);
  const causes = sumOf(inventory.groups, (group) => group.causes.length);
  const mayFit = (detail: Detail): boolean =>
    Math.min(detail.failures, causes) * LEAST_FAILURE_BYTES <= maxBytes;
  for (const detail of DETAILS.filter(mayFit)) {
    const markdown = `${blocks(SECTIONS.map((render) => render({ record, inventory, detail, pageUrl })))}\n`;
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  return clipBytes(`${blocks(title({ record, inventory }), cutNotice('all but the verdict'))}\n`, maxBytes);
}
