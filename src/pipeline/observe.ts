import { allOf, type Judgement } from '../gate/judgement.js';
import { judgeDroppedTests, judgeUnrunFiles } from '../gate/unrun.js';
import { droppedTestsOf } from '../ledger/dropped-tests.js';
import { UsageProblem } from '../model/problem.js';
import { readJob } from '../observe/job.js';
import type { Results } from '../record/part.js';
import type { ModeContext, ModeRun } from './context.js';
import { selectionAmendment } from './observed-tests.js';

/** `mode: observe`, in the post step: the job has run its own steps. */
export async function* performObserve(context: ModeContext): ModeRun {
  const { observed } = context.host;
  if (!observed) {
    const remedy = 'Use it in a workflow. `tiergate migrate` adds the lines.';
    throw new UsageProblem('Mode observe reports on the steps of a GitHub Actions job.', remedy);
  }
  const { parts, ...facts } = await readJob(observed, selectionAmendment(observed.folder, context), context);
  yield* parts;
  return facts;
}

/** Names the test files and tests that neither this job nor, as far as can be told, another one ran. */
export function judgeUnobservedTests(results: Results, run: ModeContext): Judgement {
  return allOf([
    judgeUnrunFiles(results.unrun_files ?? []),
    judgeDroppedTests(droppedTestsOf(results, run.settings)),
  ]);
}
