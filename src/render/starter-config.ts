import { stringify } from 'yaml';
import type { SetupStep } from '../catalog/ecosystem.js';
import { groupBy, uniqueBy } from '../model/collections.js';
import { assignmentText, commandText } from '../model/command.js';
import type { CommandProfile, Harness, Preparation } from '../model/harness.js';
import { relativePath } from '../model/paths.js';
import type { Step } from '../model/plan.js';
import { TIERS, type Tier } from '../model/tiers.js';

export interface ConfigSources {
  readonly base: string;
  /** The steps that the new workflow is to run. */
  readonly steps: readonly Step[];
  /** What detection finds today, and what it will find once the old CI is gone. */
  readonly detections: readonly (readonly Harness[])[];
  /** What will be known of a step's command once the old CI is gone. */
  readonly later: (step: Step) => CommandProfile;
  /** The installs of a step that only the old CI knows. */
  readonly ownInstalls: (step: Step) => readonly Preparation[];
  /** Write every command, and switch detection off. */
  readonly pin: boolean;
}

/** The working directory as an entry of `projects`. There, unlike at the top level, `false` outranks the `tiers` input. */
const OWN_PROJECT = '';

interface ProjectConfig {
  build?: string;
  tiers?: Partial<Record<Tier, object | string | false>>;
  checks?: Record<string, object>;
}

function textIn(directory: string, preparation: Preparation): string {
  const variables = Object.entries(preparation.env ?? {}).map(assignmentText);
  const text = [...variables, commandText(preparation.command)].join(' ');
  return preparation.directory === directory
    ? text
    : `(cd ${commandText([relativePath(directory, preparation.directory)])} && ${text})`;
}

function keysOf(items: readonly Preparation[]): string {
  return JSON.stringify(items.map((item) => textIn('.', item)).sort());
}

/** With only the variables that its command would not be given anyway. */
function declarationOf(step: Step, { later }: ConfigSources): { run: string; env?: object } {
  const { profile, directory, command } = step;
  const run = [...profile.prerequisites.map((first) => textIn(directory, first)), commandText(command)];
  const given = later(step).env;
  const env = Object.entries(profile.env).filter(([name]) => !(name in given));
  return { run: run.join(' && '), ...(env.length > 0 && { env: Object.fromEntries(env) }) };
}

/** Whether detection alone gives just these steps of the tier, with the old CI and without it. */
function isDetected(tier: Tier, { steps, detections }: ConfigSources): boolean {
  const wanted = steps
    .filter((step) => step.tier === tier)
    .map(({ directory, command, profile }) => ({ directory, command, env: profile.env }));
  return detections.every((found) => keysOf(found.filter((each) => each.tier === tier)) === keysOf(wanted));
}

/** A tier has one command in a project, so any further ones become checks. */
function declareTier(tier: Tier, sources: ConfigSources, at: (directory: string) => ProjectConfig): void {
  const byProject = groupBy(
    sources.steps.filter((step) => step.tier === tier),
    ({ project }) => project,
  );
  for (const [directory, steps] of byProject) {
    const config = at(directory);
    for (const [index, step] of steps.entries()) {
      const declaration = declarationOf(step, sources);
      const framework = step.profile.framework ?? tier;
      const name = config.checks?.[framework] ? `${framework}-${tier}-${index + 1}` : framework;
      if (index > 0) (config.checks ??= {})[name] = { tier, ...declaration };
      else (config.tiers ??= {})[tier] = declaration.env ? declaration : declaration.run;
    }
  }
  if (sources.pin) return;
  for (const { directory } of sources.detections.flat().filter((each) => each.tier === tier))
    if (!byProject.has(directory))
      (at(directory === sources.base ? OWN_PROJECT : directory).tiers ??= {})[tier] = false;
}

/** A declared build takes the place of all detected ones, so either all are written or none. */
function declareBuilds(sources: ConfigSources, at: (directory: string) => ProjectConfig): void {
  const { steps, base, later, ownInstalls } = sources;
  const isKnown = (step: Step): boolean =>
    ownInstalls(step).length === 0 && keysOf(step.profile.build) === keysOf(later(step).build);
  if (steps.every(isKnown)) return;
  const needs = [
    ...steps.flatMap((step) => ownInstalls(step).map((preparation) => ({ step, preparation }))),
    ...steps.flatMap((step) => step.profile.build.map((preparation) => ({ step, preparation }))),
  ];
  // What a step of another project needs runs before them all.
  const homeOf = ({ directory }: Preparation): string =>
    needs.every(({ step, preparation }) => preparation.directory !== directory || step.project === directory)
      ? directory
      : base;
  const preparations = needs.map(({ preparation }) => preparation);
  for (const [home, own] of groupBy(preparations, homeOf))
    at(home).build = uniqueBy(own.map((preparation) => textIn(home, preparation))).join(' && ');
}

/** Of several projects' thresholds the lowest, as the config has one target. */
function coverageOf({ steps, later }: ConfigSources): object | null {
  const measuring = steps.filter(({ tier }) => tier === 'coverage');
  const thresholds = measuring.map(({ profile }) => profile.coverageThreshold ?? 0);
  const isKnown = measuring.every((step) => step.profile.coverageThreshold === later(step).coverageThreshold);
  return isKnown ? null : { coverage: { target: Math.min(...thresholds) } };
}

/** A tiergate.yml that keeps today's plan when the old CI is deleted. Null if detection keeps it by itself. */
export function starterConfig(sources: ConfigSources): object | null {
  const { base, steps, pin } = sources;
  const configs = new Map<string, ProjectConfig>();
  const at = (directory: string): ProjectConfig => {
    const config = configs.get(directory) ?? {};
    configs.set(directory, config);
    return config;
  };
  declareBuilds(sources, at);
  for (const tier of TIERS.filter((each) => steps.some((step) => step.tier === each)))
    if (pin || !isDetected(tier, sources)) declareTier(tier, sources, at);
  const coverage = coverageOf(sources);
  if (configs.size === 0 && !coverage) return null;
  const { build, tiers, checks } = configs.get(base) ?? {};
  configs.delete(base);
  const projects = [...configs].map(
    ([directory, config]) =>
      [directory === OWN_PROJECT ? '.' : relativePath(base, directory), config] as const,
  );
  return {
    version: 1,
    ...(pin && { detect: false }),
    ...(build && { build }),
    ...(tiers && { tiers }),
    ...(checks && { checks }),
    ...(projects.length > 0 && { projects: Object.fromEntries(projects) }),
    ...coverage,
  };
}

const ACTION = 'OWNER/tiergate@v1';

interface Workflow {
  /** The repository's default branch, if git knows it. Only a push to it leaves a baseline. */
  readonly branch?: string;
  readonly base: string;
  readonly setup: readonly SetupStep[];
  readonly tiers: readonly Tier[];
  /** Naming coverage declares it, which would set a target of 80 that the project never chose. */
  readonly hasNoTarget: boolean;
  readonly hasSeveralProjects: boolean;
}

/** The notes stand above the document, a comment each. */
export function starterText(document: object, notes: readonly string[]): string {
  const comments = notes.map((note) => `# ${note.replace(/\s+/g, ' ')}\n`);
  return comments.join('') + stringify(document, { lineWidth: 0, aliasDuplicateObjects: false, nullStr: '' });
}

export function starterWorkflow({
  base,
  branch,
  setup,
  tiers,
  hasNoTarget,
  hasSeveralProjects,
}: Workflow): object {
  const inputs = {
    ...(base !== '.' && { 'working-directory': base }),
    install: true,
    tiers: tiers.join(', '),
    ...(hasNoTarget && { 'coverage-target': 0 }),
    ...(hasSeveralProjects && { affected: true, concurrency: 'auto' }),
  };
  return {
    name: 'Tiergate',
    on: { push: { branches: branch ? [branch] : ['main', 'master'] }, pull_request: null, merge_group: null },
    permissions: { contents: 'read', checks: 'write', 'pull-requests': 'read' },
    jobs: { test: { 'runs-on': 'ubuntu-latest', steps: [...setup, { uses: ACTION, with: inputs }] } },
  };
}
