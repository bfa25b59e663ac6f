import { distinct } from '../model/collections.js';
import type { Inspect } from '../model/harness.js';
import { joinPath, relativePath } from '../model/paths.js';
import { leftOutStep, type LeftOutCause, type LeftOutStep, type Plan, type Step } from '../model/plan.js';
import { UsageProblem } from '../model/problem.js';
import type { FileTree } from '../model/repo.js';
import type { Settings } from '../model/settings.js';
import { nearestName } from '../model/spelling.js';
import type { SurveyedDetection } from '../model/test-files.js';
import { TIERS } from '../model/tiers.js';
import { narrowToRequest } from './narrowing/cli-request.js';
import { narrowToMembers } from './narrowing/members.js';
import { declaredProjects, selectProjects } from './projects.js';
import { shareRuns } from './shared-runs.js';
import { checkSteps, configuredSteps, type Candidate } from './steps.js';

interface PlanRequest {
  readonly settings: Settings;
  readonly tree: FileTree;
  readonly detection: SurveyedDetection;
  readonly inspect: Inspect;
}

function withUniqueIds(candidates: readonly Candidate[]): Candidate[] {
  const uses = new Map<string, number>();
  return candidates.map((candidate) => {
    const { step } = candidate;
    const use = (uses.get(step.id) ?? 0) + 1;
    uses.set(step.id, use);
    return use === 1 ? candidate : { ...candidate, step: { ...step, id: `${step.id}#${use}` } };
  });
}

function whyLeftOut(
  { step, config, waits }: Candidate,
  { inputs }: Settings,
  projects: ReadonlySet<string> | null,
): LeftOutStep | null {
  const leftOut = (by: LeftOutStep['by'], why: LeftOutCause): LeftOutStep => leftOutStep(step, by, why);
  if (config?.enabled === false)
    return leftOut('config', (it) => `${config.source.file} switches ${it} off.`);
  if (inputs.skip.includes(step.tier)) return leftOut('selection', (it) => `the skip input names ${it}.`);
  if (inputs.tiers && !inputs.tiers.includes(step.tier))
    return leftOut('selection', (it) => `the tiers input does not name ${it}.`);
  if (projects && !projects.has(step.project))
    return leftOut('selection', (it) => `the projects input does not name ${it}.`);
  if (inputs.checks && !inputs.checks.includes(step.check ?? ''))
    return leftOut('selection', (it) => `the checks input does not name ${it}.`);
  if (step.declared || waits === null) return null;
  const why = step.tier === 'mutation' ? `${waits}, so it runs only if you turn it on` : waits;
  return leftOut(
    'undeclared',
    (it) => `${why}. To run ${it}, add \`tiers: { ${step.tier}: true }\` to tiergate.yml.`,
  );
}

function refuseUnrunChecks(
  asked: readonly string[],
  steps: readonly Step[],
  checks: readonly Candidate[],
): void {
  const name = asked.find((each) => !steps.some(({ check }) => check === each));
  if (name === undefined) return;
  const known = distinct(checks.map(({ step }) => step.check));
  if (known.includes(name))
    throw new UsageProblem(
      `The checks input names ${name}, but the input tiers, skip or projects leaves it out.`,
      'Remove one of the two.',
    );
  const remedy = known.length > 0 ? nearestName(name, known) : 'Declare it under checks in tiergate.yml.';
  throw new UsageProblem(`"${name}" in checks is not a known check.`, remedy);
}

/** The `reports` input names what the unit command writes, relative to the working directory. */
function withInputReports(steps: readonly Step[], { inputs, workspace }: Settings): readonly Step[] {
  if (inputs.reports.length === 0) return steps;
  const [unit, another] = steps.filter((step) => step.tier === 'unit');
  if (!unit || another) {
    throw new UsageProblem(
      `The reports input belongs to one unit step, and this run has ${another ? 'several' : 'none'}.`,
      'Move the globs under that tier in tiergate.yml. For files that an earlier step wrote, use mode: report.',
    );
  }
  const toBase = relativePath(unit.directory, workspace.base);
  const globs = inputs.reports.map((glob) =>
    toBase === '.' || /^(\/|\w:)/.test(glob) ? glob : joinPath(toBase, glob),
  );
  const options = { ...unit.options, reports: [...unit.options.reports, ...globs] };
  return steps.map((step) => (step === unit ? { ...unit, options } : step));
}

export function planRun({ settings, tree, detection, inspect }: PlanRequest): Plan {
  const { inputs, config, workspace } = settings;
  const declared = declaredProjects(settings, tree);
  const sources = { settings, harnesses: detection.harnesses, projects: declared, inspect };
  const checks = checkSteps(sources);
  const tiers = TIERS.map((tier) => configuredSteps(tier, checks, sources));
  const candidates = withUniqueIds(tiers.flatMap((tier) => tier.candidates));
  const projects = [
    ...new Set([...candidates.map(({ step }) => step.project), ...detection.projects, ...declared.keys()]),
  ];
  const { base } = workspace;
  const selected =
    inputs.projects &&
    selectProjects(inputs.projects, base, distinct([...projects, ...(detection.members ?? [])]));
  const runnable = candidates.flatMap((each) => (whyLeftOut(each, settings, null) ? [] : each.step));
  // An audit's figures are of whole projects.
  const narrowed =
    selected && inputs.mode !== 'audit'
      ? narrowToMembers({ selected, steps: runnable, detection, inspect, base })
      : null;
  const reasons = candidates.map((each) =>
    whyLeftOut(each, settings, narrowed?.has(each.step) ? null : selected),
  );
  const steps = candidates.flatMap(({ step }, index) =>
    reasons[index] ? [] : (narrowed?.get(step) ?? step),
  );
  refuseUnrunChecks(inputs.checks ?? [], steps, checks);
  const chosen = narrowToRequest(
    { steps: withInputReports(steps, settings), leftOut: reasons.filter((reason) => reason !== null) },
    settings,
    inspect,
  );
  return {
    steps: shareRuns(chosen.steps),
    leftOut: chosen.leftOut,
    switchedOff: TIERS.filter((tier) => config.tiers[tier]?.enabled === false),
    projects,
    dependencies: detection.dependencies,
    risks: tiers.flatMap((tier) => tier.risks),
  };
}
