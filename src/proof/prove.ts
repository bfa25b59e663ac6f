import { isProjectSetting } from '../catalog/languages/test-files.js';
import { allOf, blocked, PASS, red, risk, type Judgement } from '../gate/judgement.js';
import { notApplicable, proofOf } from '../gate/proof.js';
import { plannedLedger } from '../ledger/planned-ledger.js';
import { distinct } from '../model/collections.js';
import type { Planned } from '../model/plan.js';
import type { Blocker } from '../model/problem.js';
import type { Proof } from '../model/record/proof.js';
import type { Part } from '../record/part.js';
import { ChangedTests } from '../step/change/changed-tests.js';
import { testsPassed } from '../step/change/compare-runs.js';
import { keepingReports } from '../step/change/kept-reports.js';
import { baseRef, type RunContext } from '../step/context.js';
import { watchTrackedFiles } from '../step/tracked-files.js';
import { shownPath } from '../system/native-path.js';
import { tryBothSides, type Work } from './attempt.js';
import type { SideRun } from './sides.js';
import { obstacleTo } from './swap.js';
import { addsInlineTests, changedSource, trialsOf } from './trials.js';

type Level = Proof['level'];

/** There is something to prove, and it cannot be tried. */
function hindered(level: Level, reason: string, blocker: Blocker): Part {
  const cause = `prove: ${blocker.cause}`;
  const judgement =
    level === 'fail' ? blocked({ ...blocker, cause }) : risk('not-proved', `${cause} ${blocker.remedy}`);
  return { ...judgement, proof: notApplicable(level, reason) };
}

/** In a workflow, `logs/` is gone when the job ends. */
function whereIs(log: string, { host, outputDirectory }: RunContext): string {
  return host.job ? "the job's log" : shownPath(outputDirectory, log);
}

function judgeTeardown({ lifecycleFault }: SideRun, context: RunContext): Judgement {
  if (!lifecycleFault) return PASS;
  return red(
    'teardown',
    `prove: A teardown failed, so something may remain. See ${whereIs(lifecycleFault.log, context)}.`,
  );
}

async function judgeAttempt(level: Level, work: Work, context: RunContext): Promise<Part> {
  const { root, host, outputDirectory } = context;
  const changedFiles = watchTrackedFiles(root);
  const attempt = await tryBothSides(work, context);
  if (host.cancel.aborted)
    return {
      ...red('cancelled', 'prove: The run was cancelled.'),
      proof: notApplicable(level, 'the run was cancelled'),
    };
  if (!attempt)
    return hindered(level, 'another run was using the checkout', {
      cause: 'Another run of Tiergate is still using this checkout.',
      remedy: 'Wait for it to end, and run again.',
      category: 'BLOCKED',
    });

  const { tests: tried, onBase, onHead } = attempt;
  const keptFiles = distinct(work.change.files.map(({ oldPath, path }) => path ?? oldPath)).filter(
    isProjectSetting,
  );
  const proof = proofOf(level, tried, keptFiles);
  const left = changedFiles();
  const runs = [...onBase, ...onHead];
  const logOf = ({ process }: SideRun): string => shownPath(outputDirectory, process.log);
  const aftermath = allOf([
    attempt.judgement,
    left.length > 0
      ? risk('files-changed', `prove: These tracked files changed during its runs: ${left.join(', ')}.`)
      : PASS,
    ...onHead.map(({ failedBuild }) =>
      failedBuild
        ? risk(
            'not-rebuilt',
            `prove: The build that your CI runs failed here, so neither side was rebuilt. See ${whereIs(failedBuild.log, context)}.`,
          )
        : PASS,
    ),
    ...runs.map((run) => judgeTeardown(run, context)),
  ]);
  const broken = onHead.find((run) => !testsPassed(run));
  const outcome: Part =
    broken && proof.status !== 'proven'
      ? hindered(level, 'the new tests do not pass on their own', {
          cause: 'The changed test files, or the build before them, failed when run again with the change.',
          remedy: `Fix the failure that ${whereIs(broken.process.log, context)} shows.`,
          category: 'BLOCKED',
        })
      : {
          proof:
            tried.length > 0 ? proof : notApplicable(level, 'no step ran a test of the changed test files'),
        };
  return { ...outcome, ...allOf([{ ...PASS, ...outcome }, aftermath]), files: runs.map(logOf) };
}

/** Runs the changed test files with the base's source. No step may be running. */
export async function prove(planned: Planned, parts: readonly Part[], context: RunContext): Promise<Part> {
  const { change, root, settings } = context;
  const level = settings.config.prove === 'fail' ? 'fail' : 'warn';
  const nothing = (reason: string): Part => ({ proof: notApplicable(level, reason) });
  if (baseRef(context) === null) return nothing('there is no base to compare with');
  if (parts.some(({ reasons }) => reasons?.length)) return nothing('the run is red');
  if (!change)
    return hindered(level, 'Tiergate could not fetch the base commit', {
      cause: 'Tiergate could not fetch the base commit.',
      remedy: 'Give the checkout its history with fetch-depth: 0.',
      category: 'BLOCKED',
    });
  const { plan } = planned;
  const results = parts.flatMap(({ steps = [] }) => steps);
  const ledger = plannedLedger(planned, { steps: results, left_out: [] }, context.tree);
  const source = changedSource(change, ledger, context);
  if (source.length === 0) return nothing('no source changed');
  const tests = new ChangedTests(change);
  const trials = trialsOf(plan.steps, { parts, ledger, root }, tests);
  if (trials.length === 0) {
    if (tests.files().length > 0) return nothing('no step ran the changed test files');
    return nothing(
      addsInlineTests(change, source) ? 'the new tests live in the source file' : 'no test changed',
    );
  }
  const obstacle = obstacleTo(root, source);
  if (obstacle) return hindered(level, 'the source could not be replaced safely', obstacle);
  const directories = new Set(trials.map(({ step }) => step.directory));
  const neighbours = plan.steps.filter(({ directory }) => directories.has(directory));
  return keepingReports(neighbours, context, () =>
    judgeAttempt(level, { change, tests, source, trials }, context),
  );
}
