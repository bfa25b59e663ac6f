import { shortCommand } from '../model/ci.js';
import { groupBy, sumOf } from '../model/collections.js';
import { directoryOf } from '../model/paths.js';
import { counted } from '../model/plain-text.js';
import type { StepResult } from '../model/record/steps.js';
import { filesRunBy } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { allOf, PASS, risk, type Judgement } from './judgement.js';

// The rules for what exists and did not run. They apply once all steps, shards and legs are in.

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
    `No step ran ${subject} ${filesText(files)}. If that is meant, list ${them} under ignore in tiergate.yml.`,
  );
}

/** A test that one step drops, another may run. A red step's missing tests may be due to its failure. */
export function judgeDroppedTests(
  steps: readonly StepResult[],
  isIgnored: (file: string) => boolean,
): Judgement {
  const runs = steps.map((step) => ({
    files: new Set(filesRunBy(step)),
    dropped: new Map(Object.entries(step.dropped_tests ?? {}).map(([file, names]) => [file, new Set(names)])),
    isRed: step.reasons.length > 0,
  }));
  const named = runs.filter(({ isRed }) => !isRed).flatMap(({ dropped }) => [...dropped]);
  const unrun = named.flatMap(([file, names]) => {
    const others = runs.filter(({ files }) => files.has(file));
    return [...(isIgnored(file) ? [] : names)]
      .filter((name) => others.every(({ dropped }) => dropped.get(file)?.has(name)))
      .map((name) => `\`${name}\` (${file})`);
  });
  const names = [...new Set(unrun)];
  if (names.length === 0) return PASS;
  const list =
    names.length > MOST_TESTS
      ? `, such as ${names.slice(0, MOST_TESTS).join(', ')}. \`dropped_tests\` in results.json names each.`
      : `: ${names.join(', ')}.`;
  return risk('dropped-tests', `A filter or a focus dropped ${counted(names.length, 'test')}${list}`);
}

/** Without names, every test that another command of the project ran is taken to be one that this step dropped. */
function droppedForGood(step: StepResult, steps: readonly StepResult[]): number {
  const { unnamed_dropped_tests: dropped = 0, framework } = step;
  if (dropped === 0 || step.reasons.length > 0) return 0;
  const others = steps.filter(
    ({ project, command, served_by }) => project === step.project && command !== step.command && !served_by,
  );
  const mayRunAll = (other: StepResult): boolean =>
    isTestTier(other.tier) && (other.framework ?? framework) === framework;
  return dropped - sumOf(others, (other) => other.counts?.total_tests ?? (mayRunAll(other) ? dropped : 0));
}

export function judgeUnnamedDroppedTests(steps: readonly StepResult[]): Judgement {
  const texts = steps.flatMap((step) => {
    const count = droppedForGood(step, steps);
    if (count <= 0) return [];
    return `A filter dropped at least ${counted(count, 'test')} of \`${shortCommand(step.command ?? '')}\`. The runner does not name them.`;
  });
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
