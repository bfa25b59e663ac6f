import { isWithin } from '../model/paths.js';
import { leftOutStep, type LeftOutStep, type Plan, type Planned, type Step } from '../model/plan.js';
import { Problem, UsageProblem } from '../model/problem.js';
import type { Settings } from '../model/settings.js';
import type { Tier } from '../model/tiers.js';

const AUDITED: readonly Tier[] = ['coverage', 'mutation'];

/** Asking for a tier declares it: coverage gets its default target, and mutation runs although only detected. */
export function auditSettings(settings: Settings, byChange: boolean): Settings {
  const { inputs, config } = settings;
  const tiers = AUDITED.filter(
    (tier) => inputs.tiers?.includes(tier) ?? config.tiers[tier]?.enabled !== false,
  );
  const foreign = inputs.tiers?.find((tier) => !AUDITED.includes(tier));
  if (foreign)
    throw new UsageProblem(
      `The tiers input names ${foreign}, which an audit does not run.`,
      'Name only coverage and mutation.',
    );
  return { ...settings, inputs: { ...inputs, tiers, projects: byChange ? null : inputs.projects } };
}

/** For each file, the innermost of the directories that holds it. */
function holders(directories: readonly string[], files: readonly string[]): Set<string> {
  const innermostFirst = directories.toSorted(
    (a, b) => Number(a === '.') - Number(b === '.') || b.length - a.length,
  );
  return new Set(
    files.flatMap((file) => innermostFirst.find((directory) => isWithin(directory, file)) ?? []),
  );
}

function unchangedSteps(steps: readonly Step[], changed: readonly string[]): LeftOutStep[] {
  return AUDITED.flatMap((tier) => {
    const ofTier = steps.filter((step) => step.tier === tier);
    const touched = holders(
      ofTier.map(({ project }) => project),
      changed,
    );
    return ofTier
      .filter(({ project }) => !touched.has(project))
      .map((step) => leftOutStep(step, 'selection', 'its project has not changed.'));
  });
}

/** A mutation tool that was only detected, and that this job lacks, is no reason to give up the rest. */
function unavailableMutation({ plan, detection }: Planned, { config }: Settings): LeftOutStep[] {
  if (config.tiers.mutation?.enabled) return [];
  return plan.steps.flatMap((step) => {
    const lacks = detection.harnesses.find((harness) => harness === step.profile)?.lacks;
    return step.tier === 'mutation' && lacks ? leftOutStep(step, 'selection', `it needs ${lacks}.`) : [];
  });
}

function noCoverage({ config, inputs }: Settings): Problem {
  const setting = config.file?.endsWith('skills.config.json')
    ? `commands.coverage in ${config.file}`
    : `tiers.coverage in ${config.file ?? 'tiergate.yml'}`;
  const isDeselected = inputs.skip.includes('coverage') || inputs.tiers?.includes('coverage') === false;
  if (isDeselected)
    return new UsageProblem('An audit needs coverage, which is left out.', 'Correct tiers or skip.');
  return new Problem({
    cause: `An audit needs coverage, and no coverage command is configured${inputs.projects ? ' for the selected projects' : ''}.`,
    remedy: `Set ${setting} to a command that measures it.`,
    category: 'BLOCKED',
  });
}

/** Projects that have unit tests and no coverage; of those that changed, if the audit goes by change. */
function withoutCoverage(plan: Plan, changed: readonly string[] | null): string[] {
  const all = [...plan.steps, ...plan.leftOut.map(({ step }) => step)];
  const tested = all.filter(({ tier }) => tier === 'unit').map(({ project }) => project);
  return [...(changed ? holders(tested, changed) : new Set(tested))].filter(
    (project) => !all.some((step) => isCoverage(step) && isWithin(step.project, project)),
  );
}

function isCoverage({ tier }: Step): boolean {
  return tier === 'coverage';
}

/** `changed` holds the files that differ from the base, if only their projects are to be audited. */
export function narrowToAudit(
  planned: Planned,
  settings: Settings,
  changed: readonly string[] | null,
): Planned {
  const { plan } = planned;
  const unchanged = changed ? unchangedSteps(plan.steps, changed) : [];
  const dropped = new Map(
    [...unavailableMutation(planned, settings), ...unchanged].map((left) => [left.step, left]),
  );
  const steps = plan.steps.filter((step) => !dropped.has(step));
  const unmeasured = withoutCoverage(plan, changed);
  // A change that touches no tested project leaves nothing to audit, which is no fault.
  const isNothingToAudit = plan.steps.some(isCoverage) && unmeasured.length === 0;
  if (!steps.some(isCoverage) && !isNothingToAudit) throw noCoverage(settings);

  const risks = [...plan.risks];
  if (steps.length === 0) risks.push('No project with coverage has changed, so nothing was audited.');
  if (unmeasured.length > 0)
    risks.push(`Not audited, as no coverage is configured: ${unmeasured.join(', ')}.`);
  const others = plan.leftOut.map((left) =>
    AUDITED.includes(left.step.tier)
      ? left
      : leftOutStep(left.step, 'selection', 'an audit runs only coverage and mutation.'),
  );
  return { ...planned, plan: { ...plan, steps, leftOut: [...dropped.values(), ...others], risks } };
}
