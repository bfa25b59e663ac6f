import { toolById } from '../catalog/catalog.js';
import type { Change } from '../model/change.js';
import { commandText } from '../model/command.js';
import { isWithin } from '../model/paths.js';
import { doWorkOf, type Plan, type Step } from '../model/plan.js';
import { isTestTier } from '../model/tiers.js';
import { directoryNow } from './moves.js';

/** A step of the base whose project still exists, and the steps that now do its work. */
export interface Succession {
  readonly before: Step;
  /** Where its project is now. */
  readonly project: string;
  readonly after: readonly Step[];
}

export function named({ tier, check }: Step, project: string): string {
  const name = check === null ? `The ${tier} tier` : `The check ${check}`;
  return project === '.' ? name : `${name} of ${project}`;
}

export function hasKnownRunner({ profile }: Step): boolean {
  return profile.tools.some((id) => toolById(id)?.countsTests);
}

/** Equal for a step that the change left alone. */
function signatureOf({ tier, project, command, profile }: Step): string {
  return JSON.stringify([tier, project, commandText(command), profile.tools]);
}

function successorsOf(
  { before, project }: Omit<Succession, 'after'>,
  steps: readonly Step[],
  isNew: (step: Step) => boolean,
): Step[] {
  const own = steps.filter((step) => step.project === project);
  const same = own.filter(
    (step) => step.check === before.check && (step.check !== null || step.tier === before.tier),
  );
  if (same.length > 0) return same;
  // A check may take the place of a detected step, or give it back.
  const heirs = steps.filter((step) => doWorkOf([step], before));
  if (heirs.length > 0) return heirs;
  // A check may be renamed while it is edited, or be split into several.
  const sharesWork = ({ tier, profile }: Step): boolean =>
    profile.work.some((key) => before.profile.work.includes(key)) ||
    (tier === before.tier && profile.tools.some((id) => before.profile.tools.includes(id)));
  if (before.check !== null) return own.filter((step) => isNew(step) && sharesWork(step));
  // A step that the change left alone did not cover this one before, so it does not now.
  const nearby = steps.filter(
    (step) => isNew(step) && (isWithin(step.project, project) || isWithin(project, step.project)),
  );
  const { framework } = before.profile;
  return nearby.filter((step) => {
    if (step.tier === before.tier && step.check === null) return true;
    if (framework === null || !step.profile.tools.includes(framework)) return false;
    // A renamed script may change its test tier, and a checker may become part of another script.
    return isTestTier(before.tier)
      ? isTestTier(step.tier)
      : before.tier === 'lint' || before.tier === 'typecheck';
  });
}

export function successions(base: Plan, head: Plan, change: Change): Succession[] {
  const known = new Set(base.steps.map(signatureOf));
  const isNew = (step: Step): boolean => !known.has(signatureOf(step));
  const stillThere = new Set(head.steps.map(({ project }) => project));
  // What waits only because of what a job lacks is still configured.
  const configured = (plan: Plan): Step[] => [
    ...plan.steps,
    ...plan.leftOut
      .filter(({ by, step }) => by === 'undeclared' && step.tier !== 'mutation' && !step.profile.waits)
      .map(({ step }) => step),
  ];
  const steps = configured(head);
  return configured(base).flatMap((before) => {
    const project = stillThere.has(before.project) ? before.project : directoryNow(before.project, change);
    return project === null
      ? []
      : [{ before, project, after: successorsOf({ before, project }, steps, isNew) }];
  });
}
