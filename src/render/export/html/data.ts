import { groupBy } from '../../../model/collections.js';
import type { PageData, PageProject, PageStep } from '../../../model/page-data.js';
import { durationText } from '../../../model/plain-text.js';
import type { Coverage } from '../../../model/record/coverage.js';
import type { RunRecord } from '../../../model/record/record.js';
import { headlineOf } from '../../headline.js';
import type { Inventory } from '../../inventory.js';
import { urlPath } from '../../links.js';
import { proofText } from '../../proof.js';
import { furtherReasons, furtherRisks, hasTierTable, splitRisk } from '../../remarks.js';
import { tierRowsOf } from '../../tier-rows.js';
import * as words from '../../wording.js';
import { auditLists, findingLists } from './findings.js';
import type { PageParts } from './html.js';

const COVERAGE_REASONS = ['coverage-under-target', 'changed-lines-under-target'];

interface Sources extends Pick<PageParts, 'screenshots' | 'uncovered' | 'logEnds'> {
  readonly record: RunRecord;
  readonly inventory: Inventory;
  /** How many tests have a row. */
  readonly named: number;
}

/** The preparations, and then the steps. */
function stepsOf({ preparations, steps, run }: RunRecord, logEnds: Sources['logEnds']): PageStep[] {
  const common = (
    ran: (typeof preparations | typeof steps)[number],
  ): Pick<PageStep, 'command' | 'span' | 'ms' | 'output' | 'logUrl'> => ({
    command: ran.command,
    span:
      ran.started_at && ran.finished_at
        ? { start: Date.parse(ran.started_at), end: Date.parse(ran.finished_at) }
        : null,
    ms: ran.duration_ms,
    output: ran.output_tail ?? logEnds.get(ran.log ?? '') ?? null,
    // A merged record's logs stay with its jobs, and a workflow uploads the page without them.
    logUrl: ran.log && run.mode !== 'merge' && !run.job ? urlPath(ran.log) : null,
  });
  return [
    ...preparations.map((one): PageStep => ({
      ...common(one),
      label: words.joined([one.kind, one.directory !== '.' && one.directory]),
      tier: null,
      project: words.projectName(one.directory),
      status: one.passed ? 'passed' : 'failed',
      ending: one.exit_code === null ? 'did not finish' : `exit ${one.exit_code}`,
    })),
    ...steps.map((step) => ({
      ...common(step),
      label: words.joined([words.stepLabel(step), step.leg]),
      tier: step.tier,
      project: words.projectName(step.project),
      // The step that ran the command shows its output.
      ...(step.served_by !== null && { output: null }),
      status: step.status,
      ending: step.served_by === null ? words.endingText(step) : `shares the run of ${step.served_by}`,
    })),
  ];
}

function projectsOf({ projects, files }: Coverage, uncovered: Sources['uncovered']): PageProject[] {
  const byProject = groupBy(files, ({ project }) => project);
  return projects.map((project) => ({
    name: words.projectName(project.directory),
    percent: project.percent,
    text: words.figureText(project) + (project.target ? ` (target ${project.target}%)` : ''),
    target: project.target || null,
    files: (byProject.get(project.directory) ?? []).map((file) => ({
      name: file.file,
      percent: file.percent,
      text: `${file.covered} of ${file.total}`,
      missed: file.lines?.missed ?? '',
      source: uncovered.get(file.file) ?? { excerpts: [], marked: [] },
    })),
  }));
}

export function pageData({ record, inventory, named, screenshots, uncovered, logEnds }: Sources): PageData {
  const coverage = words.shownCoverage(record);
  const { run, comparison, audit, execution_summary: summary } = record;
  const changed = coverage?.changed_lines;
  return {
    verdict: record.verdict,
    headline: headlineOf(record, inventory),
    byline: words.joined([
      `Tiergate / ${run.name}`,
      run.commit?.sha.slice(0, 7),
      `${run.started_at.slice(0, 16).replace('T', ' ')} UTC`,
      durationText(summary.duration_ms),
    ]),
    reasons: furtherReasons(record, inventory),
    risks: furtherRisks(record).map(splitRisk),
    notes: [
      ...(record.proof ? [`Proof: ${proofText(record.proof)}`] : []),
      ...(comparison ? [`Compared with the baseline: ${words.comparisonText(comparison, record)}`] : []),
      ...record.notes,
    ],
    tiers: (hasTierTable(record) ? tierRowsOf(record) : []).map((row) => ({
      ...row,
      word: words.STATUS_WORDS[row.status],
    })),
    unnamedTests: Math.max(0, (summary.total_tests ?? 0) - named),
    steps: stepsOf(record, logEnds),
    findings: findingLists(record, inventory),
    coverage: coverage && {
      text: words.joined([words.coverageText(coverage), changed && words.changedLinesText(changed)]),
      isCause: record.remarks.reasons.some(({ code }) => COVERAGE_REASONS.includes(code)),
      projects: projectsOf(coverage, uncovered),
    },
    screenshots,

    audit: audit ? auditLists(audit) : [],
  };
}
