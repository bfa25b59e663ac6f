import { shortCommand } from '../model/ci.js';
import { groupBy } from '../model/collections.js';
import { directoryOf } from '../model/paths.js';
import { counted } from '../model/plain-text.js';
import type { StepResult } from '../model/record/steps.js';
import type { DroppedTests } from '../model/test-files.js';
import { allOf, PASS, risk, type Judgement } from './judgement.js';

// The rules for what exists and did not run. They apply once all steps, shards and matrix jobs are in.

const MOST_NAMES = 20;
const MOST_TESTS = 5;

/** Of too many files, those that share a folder are named by it. */
function filesText(files: readonly string[]): string {
  if (files.length <= MOST_NAMES) return files.join(', ');
  const folders = [...groupBy(files, directoryOf)].map(([folder, own]) =>
    own.length > 1 ? `${folder}/ (${own.length} files)` : own[0],
  );
  return folders.join(', ');
}

export function judgeUnrunFiles(files: readonly string[]): Judgement {
  if (files.length === 0) return PASS;
  const [subject, them] =
    files.length === 1 ? ['the test file', 'it'] : [`${counted(files.length, 'test file')}:`, 'them'];
  return risk(
    'unrun-files',
    `No step ran ${subject} ${filesText(files)}. If that is intended, list ${them} under ignore in tiergate.yml.`,
  );
}

export function judgeDroppedTests({ named, counted: unnamed }: DroppedTests): Judgement {
  const names = named.map(({ file, name }) => `\`${name}\` (${file})`);
  const list =
    names.length > MOST_TESTS
      ? `, such as ${names.slice(0, MOST_TESTS).join(', ')}. \`dropped_tests\` in results.json lists them all.`
      : `: ${names.join(', ')}.`;
  const texts = [
    ...(names.length > 0
      ? [`A filter, a focus or a rule of the runner dropped ${counted(names.length, 'test')}${list}`]
      : []),
    ...unnamed.map(
      ({ command, count }) =>
        `A filter dropped at least ${counted(count, 'test')} of \`${shortCommand(command)}\`. The runner does not name them.`,
    ),
  ];
  return allOf([...new Set(texts)].map((text) => risk('dropped-tests', text)));
}

/** `places` are `file:line`. */
export function judgeFocus(places: readonly string[]): Judgement {
  if (places.length === 0) return PASS;
  return risk('focus', `A focus such as .only keeps other tests from running: ${places.join(', ')}.`);
}

export function judgeUnmeasuredTarget(target: number | null, steps: readonly StepResult[]): Judgement {
  if (!target || steps.some(({ tier }) => tier === 'coverage')) return PASS;
  return risk(
    'target-unmeasured',
    `The coverage target of ${target}% was not checked: no step measures coverage. Give tiers.coverage a command in tiergate.yml.`,
  );
}
