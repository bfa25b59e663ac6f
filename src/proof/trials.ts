import { resolve } from 'node:path';
import { INLINE_TEST, isSource, roleOf } from '../catalog/languages/test-files.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Change } from '../model/change.js';
import { distinct } from '../model/collections.js';
import type { RunnerCall } from '../model/execution.js';
import { runsTests, type Step } from '../model/plan.js';
import { filesRunBy } from '../model/test-files.js';
import type { Part } from '../record/part.js';
import { mayRun, type ChangedFile, type ChangedTests } from '../step/change/changed-tests.js';
import { callThatRan } from '../step/change/runner-call.js';
import type { RunContext } from '../step/context.js';
import { gitBytes } from '../system/git-sync.js';

/** A step that ran changed test files, or may have. */
/** A new test may wait for ever for what the base lacks. The whole step's time says how long is too long. */
const LIMIT = { factor: 10, leastMs: 60_000 };

export interface Trial {
  readonly step: Step;
  /** As its runner knows them. */
  readonly files: readonly string[];
  /** Those that it may have run without reporting them. */
  readonly unreported: readonly ChangedFile[];
  /** The runner to start in place of the step's command. */
  readonly call?: RunnerCall;
}

export function trialsOf(
  steps: readonly Step[],
  { parts, ledger, root }: { parts: readonly Part[]; ledger: Ledger; root: string },
  tests: ChangedTests,
): Trial[] {
  const ran = steps.flatMap((step) => {
    const part = parts.find((each) => each.steps?.[0]?.id === step.id);
    const result = part?.steps?.[0];
    return result && runsTests(step) && step.servedBy === null
      ? [{ step, result, runners: part.runners }]
      : [];
  });
  const reported = new Set(ledger.reportedFiles().map(tests.runAs));
  const trials = ran.map(({ step, result, runners }): Trial => {
    const unreported = tests
      .files()
      .filter((file) => !result.all_files_heard && !reported.has(file) && mayRun(step, file.path));
    const files = filesRunBy(result).filter((file) => tests.runAs(file));
    const all = [...files, ...unreported.map(({ path }) => path)];
    // A script that builds has to build each side.
    const call = step.profile.builds
      ? undefined
      : callThatRan(
          all.map((file) => resolve(root, file)),
          runners,
        );
    const timeoutMs = Math.min(
      step.timeoutMs,
      Math.max(LIMIT.leastMs, (result.duration_ms ?? 0) * LIMIT.factor),
    );
    return { step: { ...step, timeoutMs }, unreported, files: all, call };
  });
  const tested = new Set(trials.flatMap(({ step, files }) => (step.tier === 'coverage' ? [] : files)));
  return trials.filter(({ step, files }) =>
    files.some((file) => step.tier !== 'coverage' || !tested.has(file)),
  );
}

/**
 * The paths to put back, on either side of a move. Of the files that git does not track, only new code counts, and
 * only outside a job: all others were generated.
 */
export function changedSource({ files, head }: Change, ledger: Ledger, { root, host }: RunContext): string[] {
  const tracked = new Set(gitBytes(root, ['ls-files', '-z'])?.toString().split('\0'));
  const formerlyTracked = new Set(files.map(({ oldPath }) => oldPath));
  const isGenerated = (path: string): boolean =>
    !tracked.has(path) &&
    head.has(path) &&
    (formerlyTracked.has(path) || host.change !== null || !isSource(path));
  const isSwapped = (path: string): boolean =>
    !isGenerated(path) && roleOf(path, head.read(path), ledger.stateOf(path) === 'ran') === 'source';
  return distinct(files.flatMap(({ oldPath, path }) => [oldPath, path])).filter(isSwapped);
}

export function addsInlineTests({ files }: Change, source: readonly string[]): boolean {
  return files.some(
    ({ path, hunks }) =>
      source.includes(path ?? '') && hunks.some(({ added }) => INLINE_TEST.test(added.join('\n'))),
  );
}
