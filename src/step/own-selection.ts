import { judgeLifecycle } from '../gate/lifecycle.js';
import { succeeded } from '../model/execution.js';
import { plainText } from '../model/plain-text.js';
import { runsTests, type Step } from '../model/plan.js';
import type { Execution } from './step.js';

/** As jest, vitest, Playwright, Nx, Turborepo, pnpm and Lerna say it. */
const NOTHING_SELECTED =
  /No tests found related to files changed|No test files found, exiting with code 0|No affected test files found|No tasks were (run|executed)|No projects (with .* were run|matched the filters)|No packages found with|\bin 0 packages\b/;

/** A command with its own `--affected` or `--changedSince` found that the change concerns none of its tests. */
export function selectedNothing(step: Step, { command, collector, lifecycle }: Execution): boolean {
  if (step.profile.usesGit !== 'selects' || !runsTests(step) || !command || !succeeded(command.process))
    return false;
  return (
    !collector.tests.counts?.total_tests &&
    !command.runners?.some(({ exitCode }) => exitCode !== 0) &&
    NOTHING_SELECTED.test(plainText(command.process.tail)) &&
    judgeLifecycle(step, lifecycle).reasons.length === 0
  );
}
