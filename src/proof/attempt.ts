import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { languageOf } from '../catalog/languages/languages.js';
import { restoreHead } from '../checkout/restore.js';
import { allOf, PASS, red, risk, type Judgement } from '../gate/judgement.js';
import type { BranchedChange } from '../model/change.js';
import { distinct } from '../model/collections.js';
import { commandText } from '../model/command.js';
import type { ProvenTest } from '../model/record/proof.js';
import type { ChangedTests } from '../step/change/changed-tests.js';
import { testsPassed } from '../step/change/compare-runs.js';
import type { RunContext } from '../step/context.js';
import { buildsOf } from '../step/prepare/preparations.js';
import { headCommit } from '../system/git-sync.js';
import { buildOutputOf } from './build-output.js';
import { compareSides } from './comparison.js';
import { runSide, type SideRun } from './sides.js';
import { beginSwap, waitForTurn, type Swap } from './swap.js';
import type { Trial } from './trials.js';

export interface Work {
  readonly change: BranchedChange;
  readonly tests: ChangedTests;
  readonly source: readonly string[];
  readonly trials: readonly Trial[];
}

/** The changed tests, run once on each side. */
export interface Attempt {
  readonly tests: readonly ProvenTest[];
  readonly onBase: readonly SideRun[];
  readonly onHead: readonly SideRun[];
  /** What became of the checkout meanwhile. */
  readonly judgement: Judgement;
}

function judgeHead(commit: string, { source }: Work, root: string): Judgement {
  const now = headCommit(root)?.sha ?? commit;
  if (now === commit) return PASS;
  const restore = commandText(['git', 'checkout', commit.slice(0, 12), '--', ...source]);
  return red(
    'head-moved',
    `prove: HEAD moved to ${now.slice(0, 7)} while the base's source was in place, so a new commit may have undone your change. Your files are back in the checkout: check \`git status\`, and commit them again. If they differ, \`${restore}\` restores them.`,
  );
}

/** Null if other runs keep using the checkout. */
async function attempt(work: Work, outputs: readonly string[], context: RunContext): Promise<Attempt | null> {
  const { change, tests, source, trials } = work;
  const { root, host } = context;
  const together = trials
    .flatMap(({ files }) => files)
    .filter((file) => languageOf(file)?.compilesTestsTogether);
  if (!(await waitForTurn(root, host.cancel))) return null;
  let swap: Swap | null, kept: string | null;
  let onBase: SideRun[] = [];
  let isRebuilt: boolean;
  host.rememberProof?.(root);
  try {
    swap = beginSwap(root, change.mergeBase, { paths: distinct([...source, ...together]), outputs });
    swap?.put('base', source);
    if (swap) onBase = await runSide({ name: 'base', swap }, trials, context);
    isRebuilt = outputs.length === 0 || outputs.some((path) => existsSync(join(root, path)));
  } finally {
    kept = restoreHead(root);
  }
  if (!swap) return attempt(work, outputs, context);
  const judgement = allOf([
    kept ? risk('proof-kept', `prove: ${kept}`) : PASS,
    judgeHead(swap.commit, work, root),
  ]);
  // The head runs last, which also leaves its own build behind and not the base's.
  const onHead = await runSide({ name: 'head' }, trials, context);
  const compared = trials.flatMap((trial, index) => {
    const [base, head] = [onBase[index], onHead[index]];
    return base && head ? compareSides(trial, { base, head }, tests) : [];
  });
  // A test may fail only because the build output is missing, which is no evidence.
  const withoutFailures = (test: ProvenTest): ProvenTest =>
    test.on_base === 'FAIL' ? { ...test, on_base: 'ERROR' } : test;
  return { tests: isRebuilt ? compared : compared.map(withoutFailures), onBase, onHead, judgement };
}

/**
 * The quick way starts only the runners. Tests that all pass that way may have read the head's code from an old build
 * or an installed copy, and tests that fail on the head may need their script. The whole commands then decide.
 */
export async function tryBothSides(work: Work, context: RunContext): Promise<Attempt | null> {
  const outputs = buildOutputOf(work.source, context);
  const builds = work.trials.some(({ step }) => step.profile.builds || buildsOf(step, true).length > 0);
  const first = await attempt(work, [], context);
  if (!first || context.host.cancel.aborted || first.judgement.reasons.length > 0) return first;
  const statuses = new Set(first.tests.map(({ on_base: onBase }) => onBase));
  // A build that does not clear its output keeps the compiled form of an added file.
  const mayBeStale = statuses.has('PASS') && (builds || (!statuses.has('FAIL') && !statuses.has('ERROR')));
  const usedCalls = work.trials.some(({ call }) => call);
  const isInDoubt =
    (mayBeStale && outputs.length > 0) ||
    (usedCalls && (!first.onHead.every(testsPassed) || (statuses.size === 1 && statuses.has('PASS'))));
  if (!isInDoubt) return first;
  const trials = work.trials.map((trial) => ({ ...trial, call: undefined }));
  const second = await attempt({ ...work, trials }, outputs, context);
  if (!second) return first;
  const hasLostEvidence =
    statuses.has('FAIL') && !second.tests.some(({ on_base: onBase }) => onBase === 'FAIL');
  const judgement = allOf([first.judgement, second.judgement]);
  return { ...(hasLostEvidence && first.onHead.every(testsPassed) ? first : second), judgement };
}
