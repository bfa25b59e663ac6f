import { assignmentText, commandText } from '../model/command.js';
import {
  type Detection,
  type Evidence,
  type Harness,
  type Preparation,
  whyWaiting,
} from '../model/harness.js';
import { TIERS } from '../model/tiers.js';
import { type Paint, painter } from './paint.js';
import { oneLine } from './shorten.js';

function evidenceText({ file, line, what }: Evidence): string {
  return file === null ? what : `${file}${line === null ? '' : `:${line}`}: ${what}`;
}

function preparationText({ command, directory }: Preparation): string {
  return commandText(command) + (directory === '.' ? '' : ` (in ${directory})`);
}

function installsOf({ install, installRequired }: Harness): string[] {
  return installRequired ? install.map(preparationText) : [];
}

function missingOf({ blockers }: Harness): string[] {
  return blockers.map(({ cause, remedy }) => `${cause} ${remedy}`);
}

function factsOf(harness: Harness, above: Harness | undefined): (readonly [string, string])[] {
  const waits = whyWaiting(harness);
  const labelled = (label: string, texts: readonly string[]): (readonly [string, string])[] =>
    texts.map((text) => [label, text]);
  const unlessRepeated = (textsOf: (harness: Harness) => string[]): string[] => {
    const texts = textsOf(harness);
    return texts.length > 0 && above && textsOf(above).join() === texts.join() ? ['as above'] : texts;
  };
  const variables = Object.entries(harness.env).map(assignmentText);
  return [
    ...labelled('with', variables),
    ...labelled('because', harness.evidence.map(evidenceText)),
    ...labelled('install', unlessRepeated(installsOf)),
    ...labelled('build', harness.build.map(preparationText)),
    ...labelled('first', harness.prerequisites.map(preparationText)),
    ...labelled(
      'target',
      harness.tier === 'coverage' && harness.coverageThreshold
        ? [`${harness.coverageThreshold}% of lines`]
        : [],
    ),
    ...labelled('may use', harness.envHints.length > 0 ? [harness.envHints.join(', ')] : []),
    ...labelled('missing', unlessRepeated(missingOf)),
    ...labelled('waits', waits ? [`It runs only once it is declared, as ${waits}.`] : []),
  ];
}

function harnessLines(
  harness: Harness,
  above: Harness | undefined,
  { primary }: Detection,
  paint: Paint,
): string[] {
  const notes = [harness.framework, harness.id === primary && 'primary'].filter(Boolean).join(', ');
  const place = harness.directory === '.' ? '' : `${oneLine(harness.directory)} `;
  return [
    `  ${place}$ ${paint('cyan', oneLine(commandText(harness.command)))}${notes && paint('dim', `  (${notes})`)}`,
    ...factsOf(harness, above).map(
      ([label, text]) =>
        `      ${paint(label === 'missing' ? 'yellow' : 'dim', label.padEnd(8))}${oneLine(text)}`,
    ),
  ];
}

function tierLines(detection: Detection, paint: Paint): string[] {
  const inOrder = TIERS.flatMap((tier) => detection.harnesses.filter((harness) => harness.tier === tier));
  return TIERS.flatMap((tier) => {
    const lines = inOrder.flatMap((harness, index) =>
      harness.tier === tier ? harnessLines(harness, inOrder[index - 1], detection, paint) : [],
    );
    return lines.length > 0
      ? [paint('bold', tier), ...lines]
      : [`${paint('bold', tier)} ${paint('dim', 'UNAVAILABLE')}`];
  });
}

/** What `tiergate detect` prints: each tier's commands, with the evidence for them. */
export function explainDetection(detection: Detection, { colour }: { colour: boolean }): string {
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
    ...tierLines(detection, paint),
    ...list('Not run', detection.risks),
    ...list('Warnings', detection.warnings),
    ...(failure ? ['', paint('red', oneLine(failure.detail)) + remedy] : []),
    '',
  ].join('\n');
}
