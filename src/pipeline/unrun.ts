import picomatch from 'picomatch';
import { ancestorsOf } from '../catalog/survey.js';
import { allOf } from '../gate/judgement.js';
import {
  judgeDroppedTests,
  judgeFocus,
  judgeUnmeasuredTarget,
  judgeUnnamedDroppedTests,
  judgeUnrunFiles,
} from '../gate/unrun.js';
import { markersIn } from '../guard/markers.js';
import { isWithin } from '../model/paths.js';
import type { Planned } from '../model/plan.js';
import type { RunRecord } from '../model/record/record.js';
import { filesRunBy, vouchingSteps } from '../model/test-files.js';
import { isTestTier } from '../model/tiers.js';
import { ignoreGlobs } from '../plan/projects.js';
import { fold } from '../record/fold.js';
import type { Results } from '../record/part.js';
import type { RunContext } from '../step/context.js';

/** The rules that need every step's share. A leg leaves them to the merge. */
function judgeWhole(results: Results, { settings }: RunContext, target: number | null): Results {
  const matches = picomatch(ignoreGlobs(settings), { dot: true });
  const isIgnored = (file: string): boolean => ancestorsOf(file).some((path) => matches(path));
  const vouching = vouchingSteps(results);
  // A step that was left out may be the one that runs them.
  const unstarted = results.left_out.filter(({ status }) => status !== 'unaffected');
  const mayRunLater = (file: string): boolean =>
    unstarted.some(
      ({ tier, directory, framework }) =>
        isTestTier(tier) &&
        isWithin(directory, file) &&
        (framework === null ||
          results.steps.some((step) => step.framework === framework && step.dropped_tests?.[file])),
    );
  return fold([
    results,
    allOf([
      judgeUnrunFiles(results.unrun_files ?? []),
      judgeDroppedTests(vouching, (file) => isIgnored(file) || mayRunLater(file)),
      judgeUnnamedDroppedTests([...vouching, ...unstarted]),
      judgeUnmeasuredTarget(target, [...results.steps, ...results.left_out]),
    ]),
  ]);
}

/** Names what exists and did not run, in place of detection's guess at it. */
export async function withUnrun(
  results: Results,
  planned: Omit<Planned, 'ci'>,
  context: RunContext,
): Promise<Results> {
  const { tree, settings, host } = context;
  // A merge needs none of the catalog.
  const { findUnrunFiles } = await import('./unrun-files.js');
  const guesses = new Set(planned.detection.testFiles.map(({ risk }) => risk));
  const steps = vouchingSteps(results);
  const focused = [...new Set(steps.flatMap(filesRunBy))].flatMap((file) =>
    markersIn(file, tree.read(file), 'focus', true).map(({ line }) => `${file}:${line}`),
  );
  const own = fold([
    {
      ...results,
      risks: results.risks.filter(({ text }) => !guesses.has(text)),
      unrun_files: host.cancel.aborted ? undefined : findUnrunFiles(planned, steps, tree),
    },
    judgeFocus(focused),
  ]);
  const target = settings.inputs.coverageTarget ?? settings.config.coverage.target;
  const isShare = settings.inputs.leg !== null || settings.inputs.mode === 'plan';
  return isShare ? own : judgeWhole(own, context, target);
}

/** A file did not run if every leg that could see it says so. */
export function withUnrunOfLegs(
  results: Results,
  legs: readonly Pick<RunRecord, 'run' | 'unrun_files'>[],
  context: RunContext,
): Results {
  const lists = legs.flatMap(({ run, unrun_files: files }) =>
    files ? { base: run.working_directory, files: new Set(files) } : [],
  );
  const unrun = new Set(
    lists
      .flatMap(({ files }) => [...files])
      .filter((file) => lists.every(({ base, files }) => files.has(file) || !isWithin(base, file))),
  );
  // Records of given reports, and those of earlier releases, tell of their files only by their tests.
  if (unrun.size > 0 && lists.length < legs.length)
    for (const { file } of results.tests ?? []) unrun.delete(file ?? '');
  const target = results.coverage ? null : context.settings.config.coverage.target;
  return judgeWhole({ ...results, unrun_files: [...unrun].sort() }, context, target);
}
