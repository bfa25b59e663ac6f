import { toolById } from '../../catalog/catalog.js';
import { supportsScope } from '../../catalog/listeners.js';
import type { FailedStep } from '../../model/cli-request.js';
import { commandText } from '../../model/command.js';
import type { Inspect } from '../../model/harness.js';
import { relativePath } from '../../model/paths.js';
import { leftOutStep, type Plan, type Step } from '../../model/plan.js';
import { UsageProblem } from '../../model/problem.js';
import type { Settings } from '../../model/settings.js';
import { isTestTier } from '../../model/tiers.js';
import { serverOf } from '../shared-runs.js';
import { withArguments, withArgumentsChanged } from './arguments.js';

type Chosen = Pick<Plan, 'steps' | 'leftOut'>;

/** Windows takes a command line of 8,191 characters. */
const LONGEST_COMMAND = 6000;
const MOST_NAMES = 10;

function namesOf(ids: readonly string[]): string {
  return ids.slice(0, MOST_NAMES).join(', ') + (ids.length > MOST_NAMES ? ', …' : '');
}

function keeping(kept: readonly Step[], { steps, leftOut }: Chosen, why: string): Chosen {
  const others = steps.filter((step) => !kept.some(({ id }) => id === step.id));
  return { steps: kept, leftOut: [...leftOut, ...others.map((step) => leftOutStep(step, 'selection', why))] };
}

/** The whole step, where its runner cannot be kept to the tests. */
function narrowedToTests(step: Step, { failed }: FailedStep, inspect: Inspect): Step {
  if (!failed || !isTestTier(step.tier)) return step;
  const { runner, tests, cutOff } = failed;
  const scope = { kind: 'tests', count: tests.length } as const;
  const selectors = tests.flatMap(({ selector }) => selector ?? []);
  if (supportsScope(step, runner, 'tests') && selectors.length === tests.length) {
    // The listeners keep a rerun from replacing the reports of the whole suite.
    const options = { ...step.options, reports: [] };
    return { ...step, options, scope: { ...scope, selectors: [...selectors, ...cutOff] } };
  }
  const command = withArgumentsChanged(
    step,
    ({ tool, args }) => (tool === runner ? toolById(runner)?.onlyTests?.(tests, args) : null),
    inspect,
  );
  return command && commandText(command).length < LONGEST_COMMAND ? { ...step, command, scope } : step;
}

function whatFailed(chosen: Chosen, failedSteps: readonly FailedStep[], inspect: Inspect): Chosen {
  const failureOf = ({ id }: Step): FailedStep | undefined => failedSteps.find(({ step }) => step === id);
  // A project's coverage target is for the sum of its steps.
  const isMeasuredAgain = (step: Step): boolean =>
    step.tier === 'coverage' &&
    chosen.steps.some(
      (other) => other.tier === 'coverage' && other.project === step.project && failureOf(other),
    );
  const steps = chosen.steps.flatMap((step) => {
    const failure = failureOf(step);
    if (failure) return step.scope.kind !== 'all' ? step : narrowedToTests(step, failure, inspect);
    return isMeasuredAgain(step) ? step : [];
  });
  if (steps.length === 0 && failedSteps.length > 0) {
    throw new UsageProblem(
      `Nothing to rerun among the selected steps. What failed last is ${namesOf(failedSteps.map(({ step }) => step))}.`,
      "Repeat that run's flags beside --failed, or run tiergate without --failed.",
    );
  }
  return keeping(steps, chosen, '`--failed` runs only the failures of the last run.');
}

/** The words that select this step, as far as any do. */
function selectionOf(step: Step, steps: readonly Step[], { workspace }: Settings): string {
  if (step.check) return `--checks ${step.check}`;
  const isAlone = steps.every((other) => other === step || other.tier !== step.tier);
  return isAlone ? step.tier : `${step.tier} --projects ${relativePath(workspace.base, step.project)}`;
}

function withArgumentsGiven(
  chosen: Chosen,
  args: readonly string[],
  settings: Settings,
  inspect: Inspect,
): Chosen {
  const repeatsTests = (step: Step): boolean =>
    step.tier === 'coverage' && !settings.inputs.tiers && serverOf(step, chosen.steps) !== undefined;
  const steps = chosen.steps.filter((step) => !repeatsTests(step));
  const step = steps.find(({ tier }) => isTestTier(tier)) ?? steps[0];
  if (!step) return chosen;
  const given = commandText(args);
  if (steps.length > 1) {
    throw new UsageProblem(
      `The arguments after -- go to one step, and ${steps.length} are selected: ${namesOf(steps.map(({ id }) => id))}.`,
      `Which one? For example: tiergate ${selectionOf(step, steps, settings)} -- ${given}`,
    );
  }
  const command = withArguments(step, args, inspect);
  if (!command) {
    throw new UsageProblem(
      `\`${commandText(step.command)}\` does not pass the arguments after -- to ${step.profile.framework ?? 'its runner'} alone.`,
      'Give the whole command of the runner with --command.',
    );
  }
  const scope = { kind: 'arguments', args, within: step.scope } as const;
  return keeping([{ ...step, command, scope }], chosen, 'the arguments after -- go to one step.');
}

/** Applies `--failed` and `-- ARGS` to the selected steps. */
export function narrowToRequest(all: Chosen, settings: Settings, inspect: Inspect): Chosen {
  const { failedSteps = null, args = [] } = settings.request ?? {};
  const chosen = failedSteps ? whatFailed(all, failedSteps, inspect) : all;
  return args.length > 0 ? withArgumentsGiven(chosen, args, settings, inspect) : chosen;
}
