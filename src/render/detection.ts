import { commandText } from '../model/command.js';
import type { Detection, Evidence, Harness, Preparation } from '../model/harness.js';
import { plainText } from '../model/plain-text.js';
import { type Tier, TIERS } from '../model/tiers.js';
import { type Paint, painter } from './paint.js';

function oneLine(text: string): string {
  return plainText(text).replaceAll('\n', ' ');
}

function evidenceText({ file, line, what }: Evidence): string {
  return file === null ? what : `${file}${line === null ? '' : `:${line}`}: ${what}`;
}

function preparationText({ command, directory }: Preparation): string {
  return commandText(command) + (directory === '.' ? '' : ` (in ${directory})`);
}

function factsOf(harness: Harness): (readonly [string, string])[] {
  const waits = harness.tier === 'mutation' || (harness.lacks !== null && harness.tier !== 'unit');
  const labelled = (label: string, texts: readonly string[]): (readonly [string, string])[] =>
    texts.map((text) => [label, text]);
  return [
    ...labelled('because', harness.evidence.map(evidenceText)),
    ...labelled('install', harness.installRequired ? harness.install.map(preparationText) : []),
    ...labelled('build', harness.build.map(preparationText)),
    ...labelled('first', harness.prerequisites.map(preparationText)),
    ...labelled(
      'target',
      harness.tier === 'coverage' && harness.coverageThreshold
        ? [`${harness.coverageThreshold}% of lines`]
        : [],
    ),
    ...labelled('may use', harness.envHints.length > 0 ? [harness.envHints.join(', ')] : []),
    ...labelled(
      'missing',
      harness.blockers.map(({ cause, remedy }) => `${cause} ${remedy}`),
    ),
    ...labelled(
      'waits',
      waits
        ? [`It runs only once it is declared${harness.lacks ? `, as it needs ${harness.lacks}` : ''}.`]
        : [],
    ),
  ];
}

function harnessLines(harness: Harness, { primary }: Detection, paint: Paint): string[] {
  const notes = [harness.framework, harness.id === primary && 'primary'].filter(Boolean).join(', ');
  const place = harness.directory === '.' ? '' : `${harness.directory} `;
  return [
    `  ${oneLine(place)}$ ${paint('cyan', oneLine(commandText(harness.command)))}${notes && paint('dim', `  (${notes})`)}`,
    ...factsOf(harness).map(
      ([label, text]) =>
        `      ${paint(label === 'missing' ? 'yellow' : 'dim', label.padEnd(8))}${oneLine(text)}`,
    ),
  ];
}

function tierLines(tier: Tier, detection: Detection, paint: Paint): string[] {
  const harnesses = detection.harnesses.filter((harness) => harness.tier === tier);
  if (harnesses.length === 0) return [`${paint('bold', tier)} ${paint('dim', 'UNAVAILABLE')}`];
  return [paint('bold', tier), ...harnesses.flatMap((harness) => harnessLines(harness, detection, paint))];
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
    ...TIERS.flatMap((tier) => tierLines(tier, detection, paint)),
    ...list('Not run', detection.risks),
    ...list('Warnings', detection.warnings),
    ...(failure ? ['', paint('red', oneLine(failure.detail)) + remedy] : []),
    '',
  ].join('\n');
}
