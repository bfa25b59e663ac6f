import type { Pass } from '../model/history.js';
import { originText } from '../model/plain-text.js';
import type { LeftOutStep, Plan, Step } from '../model/plan.js';
import { dependenciesOf } from '../plan/order.js';
import { serverOf } from '../plan/shared-runs.js';

export type Passes = ReadonlyMap<string, NonNullable<LeftOutStep['pass']>>;

/** Why no fingerprint can stand in for a step. */
export function whyAlwaysRuns({ tier, profile, scope }: Step): string | null {
  if (tier === 'mutation') return 'Mutation always runs.';
  if (scope.kind !== 'all') return 'It runs only a part of a step.';
  return profile.usesGit
    ? "It reads git's history, so Tiergate cannot tell whether its inputs have changed."
    : null;
}

/** Whether a step that runs cannot do without another. */
function needs(running: Step, other: Step, steps: readonly Step[], upstream: ReadonlySet<string>): boolean {
  if (running.project !== other.project) return other.profile.builds && upstream.has(other.project);
  const measures = (coverage: Step, test: Step): boolean =>
    coverage.tier === 'coverage' && (test.tier === 'coverage' || serverOf(coverage, steps) === test);
  // An unknown check may prepare the next one.
  const mayPrepare = running.check !== null && other.check !== null && !other.profile.understood;
  return (
    measures(running, other) ||
    measures(other, running) ||
    other.profile.builds ||
    (mayPrepare && steps.indexOf(other) < steps.indexOf(running))
  );
}

/** Of the steps that have passed before, those that need not run. */
export function unaffectedAmong(plan: Pick<Plan, 'steps' | 'dependencies'>, passes: Passes): Passes {
  const hasPassed = (step: Step, pass?: Pass): boolean =>
    pass !== undefined &&
    whyAlwaysRuns(step) === null &&
    (step.tier !== 'coverage' || pass.coverage !== null);
  const skipped = new Set(plan.steps.filter((step) => hasPassed(step, passes.get(step.id))));
  const running = new Set(plan.steps.filter((step) => !skipped.has(step)));
  for (const step of running) {
    if (skipped.size === 0) break;
    const upstream = dependenciesOf(step.project, plan);
    for (const other of skipped) {
      if (!needs(step, other, plan.steps, upstream)) continue;
      skipped.delete(other);
      running.add(other);
    }
  }
  const ids = new Set([...skipped].map(({ id }) => id));
  return new Map([...passes].filter(([id]) => ids.has(id)));
}

/** Moves those steps among the ones that are left out. */
export function withoutUnaffected(plan: Plan, skipped: Passes): Plan {
  const left = [...plan.steps, ...plan.leftOut.map(({ step }) => step)].flatMap((step): LeftOutStep[] => {
    const pass = skipped.get(step.id);
    if (!pass) return [];
    const reason = `It passed ${originText(pass.origin)}, and nothing that it depends on has changed.`;
    return [{ step, by: 'unaffected', why: reason, reason, pass }];
  });
  return {
    ...plan,
    steps: plan.steps.filter(({ id }) => !skipped.has(id)),
    leftOut: [...plan.leftOut.filter(({ step }) => !skipped.has(step.id)), ...left],
  };
}
