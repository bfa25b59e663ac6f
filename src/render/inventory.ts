import { groupsOf } from '../model/collections.js';
import { counted } from '../model/plain-text.js';
import type { Finding } from '../model/record/findings.js';
import type { RunRecord } from '../model/record/record.js';
import type { StepResult } from '../model/record/steps.js';
import type { TestResult } from '../model/record/tests.js';
import { causesIn } from './stacks.js';

/** Two failures may share a message by chance. */
const LEAST_FOR_ONE_CAUSE = 3;
const STACK_FRAME = /^\s+at .*$/gm;

/** In the order in which to mend them. */
const NOUNS = { type: 'type error', test: 'test failure', lint: 'lint problem', format: 'format problem' };
type FailureKind = keyof typeof NOUNS;

export interface Failure {
  readonly finding: Finding;
  readonly test: TestResult | undefined;
  readonly step: StepResult | undefined;
  readonly inChangedFile: boolean;
}

/** One failure, or several with the same message. */
export type Cause = readonly [Failure, ...Failure[]];

export interface FailureGroup {
  readonly kind: FailureKind;
  /** The first of the steps, all of one tier and project, that it comes from. */
  readonly step: StepResult | undefined;
  readonly count: number;
  readonly causes: readonly Cause[];
}

export interface Inventory {
  /** Those with a failure in a changed file first, then in the order in which to mend them. */
  readonly groups: readonly FailureGroup[];
  /** The steps that the failures come from; undefined stands for the given reports. */
  readonly failedSteps: readonly (StepResult | undefined)[];
  /** Diagnostics that fail nothing. */
  readonly warnings: readonly Finding[];
}

/** What tells a group from the others, without a count that the headline has given. */
export function groupTitle({ kind, step, count }: FailureGroup, { groups }: Inventory): string {
  const isOnlyOne = groups.filter((group) => group.kind === kind).length === 1;
  const what = isOnlyOne
    ? NOUNS[kind].replace(/^./, (letter) => letter.toUpperCase()) + (count > 1 ? 's' : '')
    : failuresText(kind, count);
  return kind === 'test' && step ? `${what} · ${step.tier}` : what;
}

export function failuresText(kind: FailureKind, count: number): string {
  return counted(count, NOUNS[kind]);
}

/** Each finding with its test and its step. */
export function failuresOf(record: RunRecord): Failure[] {
  const steps = new Map(record.steps.map((step) => [step.id, step]));
  const tests = new Map(record.test_results.map((test) => [test.tc_id, test]));
  return record.findings.map((finding) => ({
    finding,
    test: tests.get(finding.tc_id ?? ''),
    step: steps.get(finding.step ?? ''),
    inChangedFile: Object.hasOwn(record.change?.lines ?? {}, finding.file ?? ''),
  }));
}

/** The whole message, since first lines such as `expect(received).toBe(expected)` say nothing of the cause. */
export function causeOf({ finding, test }: Failure): string {
  if (!test) return `${finding.rule}\n${finding.message}`;
  const message = test.error_message?.replace(STACK_FRAME, '').trim();
  const causes = causesIn(test.stack_trace ?? '');
  return message ? [message, test.expected_result, test.actual_result, ...causes].join('\n') : finding.id;
}

/** What the change touched comes first, and what was failing before it last. */
function byNearness(a: Failure, b: Failure): number {
  const isOld = ({ test }: Failure): number => Number(test?.baseline === 'already-failing');
  return Number(b.inChangedFile) - Number(a.inChangedFile) || isOld(a) - isOld(b);
}

function causesOf(failures: readonly Failure[]): Cause[] {
  const shared = groupsOf(failures, causeOf).filter((cause) => cause.length >= LEAST_FOR_ONE_CAUSE);
  const grouped = new Set(shared.flat());
  const single = failures.filter((failure) => !grouped.has(failure)).map((failure): Cause => [failure]);
  return [...shared.sort((a, b) => b.length - a.length), ...single].sort(([a], [b]) => byNearness(a, b));
}

function kindOf({ finding }: Failure): FailureKind {
  return finding.kind === 'test' ? 'test' : (finding.category ?? 'lint');
}

export function inventoryOf(record: RunRecord): Inventory {
  const all = failuresOf(record).filter(
    ({ finding }) => finding.kind === 'test' || finding.kind === 'diagnostic',
  );
  const stepsWithErrors = new Set(
    all.filter(({ finding }) => finding.level === 'error').map(({ step }) => step),
  );
  // Warnings are what is to be mended if their step failed without an error, as under `--max-warnings 0`.
  const fails = ({ finding, step }: Failure): boolean => {
    if (finding.kind === 'test' || !step) return finding.level === 'error';
    return step.status === 'failed' && (finding.level === 'error' || !stepsWithErrors.has(step));
  };
  const groups = groupsOf(
    all.filter(fails).sort(byNearness),
    (one) => `${kindOf(one)} ${one.step?.tier} ${one.step?.project}`,
  );
  const rank = ([first]: Cause): number => Object.keys(NOUNS).indexOf(kindOf(first));
  groups.sort((a, b) => byNearness(a[0], b[0]) || rank(a) - rank(b));
  return {
    groups: groups.map((failures) => ({
      kind: kindOf(failures[0]),
      step: failures[0].step,
      count: failures.length,
      causes: causesOf(failures),
    })),
    failedSteps: [...new Set(groups.flat().map(({ step }) => step))],
    warnings: all.filter((one) => one.finding.kind === 'diagnostic' && !fails(one)).map((one) => one.finding),
  };
}
