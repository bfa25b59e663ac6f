import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { uniqueBy } from '../model/collections.js';
import type { FailedTest, FailedStep } from '../model/cli-request.js';
import { messageOf, UsageProblem } from '../model/problem.js';
import type { StepResult } from '../model/record/steps.js';
import type { Settings } from '../model/settings.js';
import type { Part, Results } from '../record/part.js';
import { selectionOf } from '../record/record.js';
import type { RunContext } from '../step/context.js';
import { cachePathOf, removeStaleBeside } from '../system/user-cache.js';

// What is failing in one checkout, for `--failed`. It is one small file in the user's cache folder.

function fileOf({ host: { env }, root, settings }: RunContext): string {
  return `${cachePathOf('failed', resolve(root, settings.workspace.base), env)}.json`;
}

/** Null if no earlier run is known. */
export async function readFailures(context: RunContext): Promise<FailedStep[] | null> {
  try {
    const text = readFileSync(fileOf(context), 'utf8');
    // zod is slow to load.
    return text === '[]'
      ? []
      : (await import('../model/failed-steps-schema.js')).failedStepsSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

function write(file: string, reruns: readonly FailedStep[]): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(reruns));
  renameSync(`${file}.${process.pid}`, file);
  removeStaleBeside(file);
}

/** What the record says of `--failed`. */
export function rerunPart(before: readonly FailedStep[] | null, { inputs }: Settings): Part {
  if (before === null) {
    throw new UsageProblem(
      'Nothing to rerun: no earlier run is known for this checkout.',
      'Run tiergate without --failed first.',
    );
  }
  return { run: { selection: { ...selectionOf(inputs), failed: true } } };
}

/** A part of a step says nothing of the failures outside that part. */
function afterPart(
  id: string,
  [before, now]: (FailedStep | undefined)[],
  { tests }: Results,
): FailedStep | undefined {
  if (!before?.failed) return before ?? now;
  if (now && !now.failed) return now;
  const nameOf = ({ suite, name }: FailedTest): string => [...suite, name].join(' > ');
  const passed = new Set<string>();
  for (const { step, status, test_name: name } of tests ?? [])
    if (step === id && status === 'PASS') passed.add(name);
  const left = before.failed.tests.filter((test) => !passed.has(nameOf(test)));
  const failing = uniqueBy([...left, ...(now?.failed?.tests ?? [])], (test) => JSON.stringify(test));
  return failing.length > 0 ? { step: id, failed: { ...before.failed, tests: failing } } : undefined;
}

function afterRun(before: readonly FailedStep[], results: Results, isWholePlan: boolean): FailedStep[] {
  const { steps, left_out: leftOut, reasons, failedSteps = [] } = results;
  const stillFailing = ({ id, narrowed }: StepResult): FailedStep | undefined => {
    const earlier = before.find(({ step }) => step === id);
    const own = reasons.filter(({ step }) => step === id);
    if (own.some(({ code }) => code === 'shared-run-failed')) return earlier;
    const now = own.length > 0 ? (failedSteps.find(({ step }) => step === id) ?? { step: id }) : undefined;
    if (narrowed === undefined || narrowed === 'failed') return now;
    // Without a failed test, it is the arguments that were wrong.
    const isOfArguments = narrowed === 'arguments' && !own.some(({ code }) => code === 'tests-failed');
    return afterPart(id, [earlier, isOfArguments ? undefined : now], results);
  };
  const isUntried = ({ step }: FailedStep): boolean =>
    !steps.some(({ id }) => id === step) && (!isWholePlan || leftOut.some(({ id }) => id === step));
  return [...steps.flatMap((step) => stillFailing(step) ?? []), ...before.filter(isUntried)];
}

/** A step that did not run keeps what it had. Gives a note if the file cannot be written. */
export function saveFailures(before: readonly FailedStep[], results: Results, context: RunContext): Part {
  const { host, settings } = context;
  if (host.cancel.aborted || results.steps.length === 0) return {};
  try {
    write(fileOf(context), afterRun(before, results, settings.inputs.command === null));
    return {};
  } catch (error) {
    const text = `Tiergate could not save this run for --failed: ${messageOf(error)}.`;
    return results.reasons.length > 0 ? { notes: [{ code: 'not-remembered', text }] } : {};
  }
}
