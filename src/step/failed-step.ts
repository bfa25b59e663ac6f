import { failuresIn } from '../gate/tests.js';
import type { FailedTest, FailedStep } from '../model/cli-request.js';
import { relativePath } from '../model/paths.js';
import type { Step } from '../model/plan.js';
import type { Remark } from '../model/record/remarks.js';
import type { RunContext } from './context.js';
import type { TestSheet } from './results/test-sheet.js';
import { runnersOf, startsChecker } from '../catalog/step-tools.js';

/** What `--failed` is to run of a red step: its failed tests if they are all that is wrong, and else all of it. */
export function failedStepOf(
  step: Step,
  { sheet, reasons }: { sheet: TestSheet; reasons: readonly Remark[] },
  { redactor }: RunContext,
): FailedStep {
  const { failures, counts } = sheet;
  const [runner, another] = new Set([
    ...failures.flatMap((failure) => failure.runner ?? []),
    ...runnersOf(step).map(({ id }) => id),
  ]);
  const tests = failures.map(({ test: { name, suite, container, selector }, testFile }): FailedTest => {
    return { name, suite, container, selector, file: testFile && relativePath(step.directory, testFile) };
  });
  const cutOff = sheet.cutOff.flatMap(({ test }) => test.rerunWith ?? []);
  const words = [...tests.flatMap((test) => Object.values(test).flat() as unknown[]), ...cutOff].join(' ');
  const isExplained =
    reasons.every(({ code }) => code === 'tests-failed') &&
    failures.length === failuresIn(counts) &&
    !failures.some(({ test }) => test.outsideTest) &&
    !startsChecker(step);
  // No secret is written to disk.
  return runner && !another && isExplained && redactor.text(words) === words
    ? { step: step.id, failed: { runner, tests, cutOff } }
    : { step: step.id };
}
