import { assignmentText, commandText } from '../model/command.js';
import type { Evidence, Preparation } from '../model/harness.js';
import type { Planned, Step } from '../model/plan.js';
import { TIERS } from '../model/tiers.js';
import { ciHeadline, ciRows } from './ci.js';
import { painter, type Paint } from './paint.js';
import { oneLine } from './shorten.js';
import { columns, line } from './terminal/layout.js';
import { whyFilesRunLines } from './unaffected.js';

function evidenceText({ file, line, what }: Evidence): string {
  return file === null ? what : `${file}${line === null ? '' : `:${line}`}: ${what}`;
}

function preparationText({ command, directory }: Preparation): string {
  return commandText(command) + (directory === '.' ? '' : ` (in ${directory})`);
}

function installsOf({ profile }: Step): string[] {
  return profile.installRequired ? profile.install.map(preparationText) : [];
}

function missingOf({ profile }: Step): string[] {
  return profile.blockers.map(({ cause, remedy }) => `${cause} ${remedy}`);
}

function factsOf(step: Step, above: Step | undefined): Record<string, readonly string[]> {
  const { profile, options, coverageTarget } = step;
  const unlessRepeated = (textsOf: (step: Step) => string[]): string[] => {
    const texts = textsOf(step);
    return texts.length > 0 && above && textsOf(above).join() === texts.join() ? ['as above'] : texts;
  };
  return {
    // The config's values may be secret.
    with: [...Object.entries(profile.env).map(assignmentText), ...Object.keys(options.env)],
    because: step.source.map(evidenceText),
    runs: step.whyItRuns ? [step.whyItRuns] : [],
    files: whyFilesRunLines(step.whyFilesRun),
    install: unlessRepeated(installsOf),
    build: (step.build.length > 0 ? step.build : profile.build).map(preparationText),
    first: profile.prerequisites.map(preparationText),
    target: coverageTarget === null ? [] : [`${coverageTarget}%`],
    shares: step.servedBy === null ? [] : [`the run of ${step.servedBy}`],
    missing: unlessRepeated(missingOf),
  };
}

function stepLines(step: Step, facts: Record<string, readonly string[]>, paint: Paint): string[] {
  const notes = [step.check, step.profile.framework].filter(Boolean).join(', ');
  const place = step.directory === '.' ? '' : `${oneLine(step.directory)} `;
  return [
    `  ${place}$ ${paint('cyan', oneLine(commandText(step.command)))}${notes && paint('dim', `  (${notes})`)}`,
    ...Object.entries(facts).flatMap(([label, texts]) =>
      texts.map(
        (text) =>
          `      ${paint(label === 'missing' || label === 'not run' ? 'yellow' : 'dim', label.padEnd(8))}${oneLine(text)}`,
      ),
    ),
  ];
}

function tierLines({ plan: { steps, leftOut } }: Planned, paint: Paint): string[] {
  return TIERS.flatMap((tier) => {
    const lines = [
      ...steps.flatMap((step, index) =>
        step.tier === tier ? stepLines(step, factsOf(step, steps[index - 1]), paint) : [],
      ),
      ...leftOut.flatMap(({ step, why }) =>
        step.tier === tier
          ? stepLines(step, { because: step.source.map(evidenceText), 'not run': [why] }, paint)
          : [],
      ),
    ];
    return lines.length > 0
      ? [paint('bold', tier), ...lines]
      : [`${paint('bold', tier)} ${paint('dim', 'UNAVAILABLE')}`];
  });
}

function ciTable({ ci }: Planned, paint: Paint): string[] {
  const rows = ciRows(ci).map(({ entry, status, command, detail }) => [
    paint(entry.status === 'covered' ? 'green' : 'yellow', status),
    paint('dim', line(`${entry.file.replace('.github/workflows/', '')}:${entry.line}`)),
    line(command, 60),
    line(detail),
  ]);
  return rows.length > 0
    ? ['', paint('bold', ciHeadline(ci)), ...columns(rows).map((row) => `  ${row}`)]
    : [];
}

/** What `tiergate detect` prints: each tier's commands with the evidence for them, and the comparison with CI. */
export function explainDetection(planned: Planned, { colour }: { colour: boolean }): string {
  const { detection } = planned;
  const paint = painter(colour);
  const { failure } = detection;
  const list = (title: string, sentences: readonly string[]): string[] =>
    sentences.length === 0
      ? []
      : ['', paint('bold', title), ...sentences.map((sentence) => `  - ${oneLine(sentence)}`)];
  const remedy =
    failure?.whatFailed === 'no_harness_detectable'
      ? ' Give one with `command`, or under `tiers` in tiergate.yml.'
      : '';
  return [
    ...tierLines(planned, paint),
    ...ciTable(planned, paint),
    ...list('Not run', detection.risks),
    ...list('Warnings', detection.warnings),
    ...(failure ? ['', paint('red', oneLine(failure.detail)) + remedy] : []),
    '',
  ].join('\n');
}
