import { durationText } from '../../model/plain-text.js';
import type { RunRecord } from '../../model/record/record.js';
import type { StepResult } from '../../model/record/steps.js';
import { blocks, bullets, code, folded, prose, section, text } from '../markdown.js';
import { furtherRisks, isHalted, splitRisk } from '../remarks.js';
import { clip, firstFew } from '../shorten.js';
import { unaffectedSentences } from '../unaffected.js';
import { endingText, joined, slowerText, stepLabel } from '../wording.js';
import { boundedList, boundedTable, placeLink, sentenceList, STATUS_ICONS, type Page } from './page.js';

const RESULT_SOURCES = {
  listener: 'the runner itself',
  report: 'a report file',
  console: 'the console output',
};

function titled(title: string, body: string): string {
  return body && blocks(`**${title}**`, body);
}

/** A table cell holds one line, so the lines of a script are set one under the other. */
function commandCell({ detail }: Page, command: string): string {
  return clip(command, detail.width).trim().split('\n').map(code).join('<br>');
}

function commands(page: Page): string {
  const { preparations, steps, run } = page.record;
  // In a workflow the output is in the job's log, and `logs/` is gone when the job ends.
  const logColumn = (cell: string): string[] => (run.job ? [] : [cell]);
  const preparationRows = preparations.map((one) => [
    `${STATUS_ICONS[one.passed ? 'passed' : 'failed']} ${one.kind}`,
    commandCell(page, one.command),
    code(one.directory),
    one.exit_code === null ? 'did not finish' : `exit ${one.exit_code}`,
    durationText(one.duration_ms),
    ...logColumn(code(one.log)),
  ]);
  const stepRows = steps.map((step) => [
    `${STATUS_ICONS[step.status]} ${text(joined([stepLabel(step), step.leg]))}`,
    commandCell(page, step.command),
    code(step.directory),
    step.served_by === null ? endingText(step) : `shares the run of ${code(step.served_by)}`,
    step.duration_ms === null ? '' : durationText(step.duration_ms),
    ...logColumn(code(step.log ?? '')),
  ]);
  const headings = ['Step', 'Command', 'Directory', 'Outcome', 'Time:', ...logColumn('Log')];
  return titled('Commands', boundedTable(page, headings, [...preparationRows, ...stepRows]));
}

function originOf(page: Page, step: StepResult): string {
  const sentence = (words: string): string => prose(clip(words, page.detail.width));
  const facts = [
    ...step.evidence.map((evidence) => joined([placeLink(page, evidence), sentence(evidence.what)], ' ')),
    ...(step.results_from ? [`Results come from ${RESULT_SOURCES[step.results_from]}.`] : []),
    ...step.reasons.map(sentence),
  ];
  const heading = joined([
    `**${text(stepLabel(step))}**`,
    step.framework && text(step.framework),
    step.declared ? 'declared' : 'detected',
  ]);
  return [heading, ...facts.map((fact) => `  - ${fact}`)].join('\n');
}

function selectionText({ tiers, skip, projects }: RunRecord['run']['selection']): string {
  return joined(
    [
      tiers ? `the tiers ${tiers.join(', ')}` : 'all configured tiers',
      skip.length > 0 && `without ${skip.join(', ')}`,
      projects && `in ${projects.map(code).join(', ')}`,
    ],
    ', ',
  );
}

function environment({ record: { run, environment, execution_summary: summary } }: Page): string {
  const tools = Object.entries(environment.dependencies).map(([name, version]) => code(`${name} ${version}`));
  const facts = {
    Time: `${run.started_at} to ${run.finished_at} (UTC), ${durationText(summary.duration_ms)}`,
    Host: text(`${environment.host} (${environment.os}, ${environment.arch})`),
    Runtime: environment.runtime_version && code(environment.runtime_version),
    Tools: tools.join(', '),
    Selection: run.mode !== 'report' && selectionText(run.selection),
    'Working directory': code(run.working_directory),
    Config: run.config_file && code(run.config_file),
    Commit: run.commit && code(run.commit.sha),
    Tiergate: `${text(run.tiergate_version)}, mode ${run.mode}`,
  };
  return titled(
    'Environment',
    bullets(Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${value}` : []))),
  );
}

export function appendix(page: Page): string {
  const { record, detail } = page;
  if (!detail.appendix || isHalted(record)) return '';
  const origins = firstFew([...record.steps, ...record.left_out], detail.rows, (step) =>
    originOf(page, step),
  );
  return folded(
    'Commands, detection and environment',
    commands(page),
    titled('What was detected, and why', bullets(origins)),
    environment(page),
  );
}

export function risks(page: Page): string {
  const list = boundedList(page, furtherRisks(page.record), (risk) => {
    const { start, rest } = splitRisk(risk);
    const more = folded('The rest', prose(clip(rest, page.detail.width)));
    return joined([prose(start), more.replace(/^(?=.)/gm, '  ')], '\n');
  });
  return section('Residual risks', list);
}

export function unaffected(page: Page): string {
  return section('Unaffected, so not run', sentenceList(page, unaffectedSentences(page.record)));
}

export function trends(page: Page): string {
  const { flakiest = [], slowest = [], slower = [] } = page.record.trends ?? {};
  const nameOf = ({ test_name: name }: { test_name: string }): string => code(clip(name, page.detail.width));
  const flaky = flakiest.map((test) => [nameOf(test), ...[test.flaky, test.failures, test.runs].map(String)]);
  const slow = slowest.map((test) => [nameOf(test), durationText(test.duration_ms)]);
  return blocks(
    section('Much slower than usual', sentenceList(page, slower.map(slowerText))),
    folded(
      'Flakiest tests of recent runs',
      boundedTable(page, ['Test', 'Flaky:', 'Failed:', 'Runs:'], flaky),
    ),
    page.record.verdict === 'green' && folded('Slowest tests', boundedTable(page, ['Test', 'Time:'], slow)),
  );
}
