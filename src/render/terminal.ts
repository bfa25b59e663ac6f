import { counted, durationText, plainText } from '../model/plain-text.js';
import type { Finding } from '../model/record/findings.js';
import type { RunRecord } from '../model/record/record.js';
import type { Status } from '../model/record/steps.js';
import { auditParagraphs } from './audit-terminal.js';
import { findingText } from './failure-text.js';
import { headlineOf } from './headline.js';
import { inventoryOf, type Inventory } from './inventory.js';
import { painter, type Paint, type Style } from './paint.js';
import { proofText } from './proof.js';
import { furtherReasons, furtherRisks, isHalted } from './remarks.js';
import { firstFew } from './shorten.js';
import { failureParagraphs } from './terminal/failures.js';
import { columns, indented, line, paragraph } from './terminal/layout.js';
import { tierRowsOf } from './tier-rows.js';
import { unaffectedSentences } from './unaffected.js';
import * as words from './wording.js';

const SHOWN = 15;

const MARKS: Readonly<Record<Status, readonly [Style, string]>> = {
  passed: ['green', '✓'],
  partial: ['yellow', '!'],
  failed: ['red', '✗'],
  blocked: ['red', '✗'],
  unavailable: ['dim', '-'],
  'not-selected': ['dim', '-'],
  unaffected: ['green', '='],
};

function sentences(list: readonly string[]): string[] {
  return firstFew(list, SHOWN, (sentence) => `- ${line(sentence, 1000)}`);
}

function overview(paint: Paint, record: RunRecord): string {
  if (record.run.mode === 'plan') {
    const legs = (record.matrix?.include ?? []).map(({ leg, name }) => [
      line(leg),
      name === leg ? '' : line(name),
    ]);
    return paragraph(paint('bold', 'Matrix jobs'), columns(legs));
  }
  if (record.run.mode === 'report') {
    const files = firstFew(record.reports, SHOWN, ({ file, format, error }) =>
      words.joined(
        [line(file), error === null ? paint('dim', format ?? '') : paint('red', 'unreadable')],
        '  ',
      ),
    );
    const counts = record.execution_summary;
    return words.joined(
      [
        paragraph(paint('bold', 'Files'), files),
        counts.total_tests !== null && `Tests: ${words.countsText(counts)}`,
      ],
      '\n\n',
    );
  }
  const all = tierRowsOf(record);
  // A row of several tiers would widen the first column for all.
  const idle = all
    .filter(({ status }) => MARKS[status][0] === 'dim')
    .map(({ tier, status, result }) =>
      paint('dim', `- ${words.STATUS_WORDS[status]}: ${tier}${result && ` (${result})`}`),
    );
  const rows = all
    .filter(({ status }) => MARKS[status][0] !== 'dim')
    .map(({ tier, status, result, tools, time }) => {
      const [style, mark] = MARKS[status];
      const state = paint(style, words.STATUS_WORDS[status]);
      return [
        `${paint(style, mark)} ${tier}`,
        state,
        line(result),
        paint('dim', line(tools)),
        paint('dim', time),
      ];
    });
  return indented([...columns(rows), ...idle].join('\n'));
}

function findings(paint: Paint, record: RunRecord, kind: Finding['kind']): string[] {
  const found = record.findings.filter(
    (finding) => finding.kind === kind && (kind === 'guard' || finding.file),
  );
  return firstFew(found, SHOWN, (finding) =>
    words.joined([paint('cyan', line(words.placeText(finding))), line(findingText(finding))], '  '),
  );
}

function measures(paint: Paint, record: RunRecord): string[] {
  const { mutation } = record;
  const coverage = words.shownCoverage(record);
  const titled = (title: string, entries: string[]): string =>
    paragraph(paint('bold', title), entries) || paint('bold', title);
  const bars = (coverage && coverage.projects.length > 1 ? coverage.projects : []).map((project) => [
    line(project.directory),
    words.bar(project.percent, 20),
    words.figureText(project),
  ]);
  const changed = coverage?.changed_lines && words.changedLinesText(coverage.changed_lines);
  return [
    coverage
      ? titled(words.joined([`Coverage: ${words.coverageText(coverage)}`, changed]), [
          ...columns(bars),
          ...findings(paint, record, 'coverage'),
        ])
      : '',
    mutation ? titled(`Mutation ${words.mutationText(mutation)}`, findings(paint, record, 'mutant')) : '',
  ];
}

function verdict(paint: Paint, record: RunRecord, inventory: Inventory): string {
  const [style, mark] = MARKS[record.verdict === 'green' ? 'passed' : 'failed'];
  const headline = paint('bold', paint(style, `${mark} ${headlineOf(record, inventory)}`));
  const time = paint('dim', `(${durationText(record.execution_summary.duration_ms)})`);
  const why = sentences(furtherReasons(record, inventory));
  return [`${headline} ${time}`, ...why.map(indented)].join('\n');
}

/** The closing text of a run. A terminal is read from the bottom, so the verdict comes last. */
export function renderTerminal(
  record: RunRecord,
  { colour, quiet }: { colour: boolean; quiet?: boolean },
): string {
  const paint = painter(colour);
  if (isHalted(record)) {
    const said = [...record.reasons, ...record.notes].map(plainText);
    return `${paint('red', '✗')} ${said.join('\n')}\n`;
  }
  const inventory = inventoryOf(record);
  const flaky = record.test_results.filter((test) => test.flaky);
  const causes = [
    ...failureParagraphs(paint, record, inventory),
    paragraph(paint('bold', 'Changes to the gate and the tests'), findings(paint, record, 'guard')),
  ];
  if (quiet) {
    const risks =
      record.risks.length > 0 &&
      paint('dim', `The full report names ${counted(record.risks.length, 'residual risk')}.`);
    return `${words.joined([...causes, words.joined([verdict(paint, record, inventory), risks], '\n')], '\n\n')}\n`;
  }
  const paragraphs = [
    ...causes,
    paragraph(
      paint('yellow', 'Flaky: both passed and failed'),
      firstFew(flaky, SHOWN, (test) => line(test.test_name)),
    ),
    ...(record.audit ? auditParagraphs(paint, record, record.audit) : measures(paint, record)),
    record.proof && `Proof: ${proofText(record.proof)}`,
    record.comparison && `Compared with the baseline: ${words.comparisonText(record.comparison, record)}`,
    paragraph(paint('bold', 'Unaffected, so not run'), sentences(unaffectedSentences(record))),
    paragraph(
      paint('yellow', 'Much slower than usual'),
      sentences((record.trends?.slower ?? []).map(words.slowerText)),
    ),
    paragraph(paint('yellow', 'Residual risks'), sentences(furtherRisks(record))),
    paragraph(paint('bold', 'Notes'), sentences(record.notes)),
    overview(paint, record),
    verdict(paint, record, inventory),
  ];
  return `${words.joined(paragraphs, '\n\n')}\n`;
}
