import { isDeepStrictEqual } from 'node:util';
import { commandText } from '../model/command.js';
import { DEFAULT_COVERAGE_TARGET, DEFAULT_STEP_OPTIONS } from '../model/defaults.js';
import { whyWaiting, type Harness, type Inspect } from '../model/harness.js';
import { isWithin, joinPath } from '../model/paths.js';
import { doWorkOf, type Step } from '../model/plan.js';
import { UsageProblem } from '../model/problem.js';
import { WHOLE_STEP } from '../model/scope.js';
import type { CheckConfig, Settings, TierConfig } from '../model/settings.js';
import type { Tier } from '../model/tiers.js';
import type { DeclaredProjects } from './projects.js';

const MINUTES_ALLOWED: Readonly<Record<Tier, number>> = {
  typecheck: 5,
  unit: 5,
  integration: 10,
  e2e: 10,
  coverage: 10,
  lint: 5,
  mutation: 60,
};

export function defaultTimeoutMs(tier: Tier): number {
  return MINUTES_ALLOWED[tier] * 60_000;
}

interface Sources {
  readonly settings: Settings;
  readonly harnesses: readonly Harness[];
  readonly projects: DeclaredProjects;
  readonly inspect: Inspect;
}

/** A configured step, before the selection decides whether it runs. */
export interface Candidate {
  readonly step: Step;
  readonly config: TierConfig | undefined;
  /** Why it runs only once it is declared. */
  readonly waits: string | null;
}

type Origin = Pick<Step, 'tier' | 'check' | 'project' | 'directory' | 'command' | 'profile' | 'source'>;

function buildsFor(project: string, { settings, projects }: Sources): Step['build'] {
  const whole = settings.config.build;
  const own = projects.get(project)?.findLast((entry) => entry.build)?.build;
  return [
    ...(whole ? [{ directory: settings.workspace.base, command: whole }] : []),
    ...(own ? [{ directory: project, command: own }] : []),
  ];
}

function coverageTarget({ inputs, config }: Settings, own: number | null, declared: boolean): number | null {
  const target =
    inputs.coverageTarget ?? config.coverage.target ?? own ?? (declared ? DEFAULT_COVERAGE_TARGET : 0);
  return target === 0 ? null : target;
}

function stepOf(origin: Origin, config: TierConfig | undefined, sources: Sources): Step {
  const { settings } = sources;
  const { tier, check, project, profile } = origin;
  const declared = Boolean(config?.enabled || settings.inputs.tiers?.includes(tier));
  return {
    ...origin,
    id: `${tier}${check === null ? '' : `/${check}`}${project === settings.workspace.base ? '' : `:${project}`}`,
    declared,
    options: config?.options ?? DEFAULT_STEP_OPTIONS,
    timeoutMs: settings.inputs.timeoutMs ?? config?.timeoutMs ?? defaultTimeoutMs(tier),
    build: buildsFor(project, sources),
    scope: WHOLE_STEP,
    coverageTarget:
      tier === 'coverage' ? coverageTarget(settings, profile.coverageThreshold, declared) : null,
    servedBy: null,
  };
}

/** What the config and the inputs say of one tier, by project. */
function declarationsOf(tier: Tier, { settings, projects }: Sources): Map<string, TierConfig> {
  const { workspace, inputs, config } = settings;
  const declarations = new Map<string, TierConfig>();
  const whole = config.tiers[tier];
  if (tier === 'unit' && inputs.command) {
    const source = { file: null, line: null, what: 'given as the command input' };
    const { timeoutMs = null, options = DEFAULT_STEP_OPTIONS } = whole ?? {};
    const run = inputs.command;
    return declarations.set(workspace.base, {
      enabled: true,
      run,
      directory: null,
      timeoutMs,
      options,
      source,
    });
  }
  // An input outranks the file, so a nightly workflow can run a tier that the file switches off.
  if (whole && (whole.enabled || !inputs.tiers?.includes(tier))) declarations.set(workspace.base, whole);
  for (const [project, entries] of projects) {
    const own = entries.findLast((entry) => entry.tiers[tier])?.tiers[tier];
    if (own) declarations.set(project, own);
  }
  return declarations;
}

function scopeOf(project: string, { directory }: TierConfig): string {
  return joinPath(project, directory?.replaceAll('\\', '/') ?? '.');
}

/** The innermost declaration that covers a directory. A command speaks for its whole project. */
function governing(directory: string, declarations: ReadonlyMap<string, TierConfig>): TierConfig | undefined {
  return [...declarations]
    .filter(([project, config]) => isWithin(config.run ? project : scopeOf(project, config), directory))
    .sort(([a], [b]) => a.split('/').length - b.split('/').length || Number(b === '.') - Number(a === '.'))
    .at(-1)?.[1];
}

function refuseEmpty(tier: Tier, { source }: TierConfig): never {
  throw new UsageProblem(
    `${source.file}:${source.line}: ${tier} is declared with no command, and none was detected.`,
    'Give it one with "run:".',
    { file: source.file ?? undefined, line: source.line ?? undefined },
  );
}

function declaredStep(
  { tier, check, project, command }: Pick<Origin, 'tier' | 'check' | 'project' | 'command'>,
  config: TierConfig,
  sources: Sources,
): Candidate {
  const directory = scopeOf(project, config);
  const profile = sources.inspect(command, directory, tier);
  const origin = { tier, check, project, directory, command, profile, source: [config.source] };
  return { step: { ...stepOf(origin, config, sources), isUsersCommand: true }, config, waits: null };
}

/** The named checks. Of two with one name in one project, the more specific entry counts. */
export function checkSteps(sources: Sources): Candidate[] {
  const { workspace, config } = sources.settings;
  const byProject = new Map<string, readonly CheckConfig[]>([[workspace.base, config.checks]]);
  for (const [project, entries] of sources.projects)
    byProject.set(project, [...(byProject.get(project) ?? []), ...entries.flatMap(({ checks }) => checks)]);
  return [...byProject].flatMap(([project, checks]) =>
    [...new Map(checks.map((check) => [check.name, check])).values()].map((check) =>
      declaredStep({ tier: check.tier, check: check.name, project, command: check.run }, check, sources),
    ),
  );
}

/** Named checks take the place of a detected step only if they do all that it does, with the same variables. */
function isDoneBy(checks: readonly Step[], detected: Step): boolean {
  const alike = checks.filter(({ options }) => isDeepStrictEqual(options.env, detected.options.env));
  const done = new Set(alike.flatMap(({ profile }) => profile.besides ?? []));
  const isVerbatim = alike.some(({ command }) => commandText(command) === commandText(detected.command));
  return (
    doWorkOf(alike, detected) &&
    (isVerbatim || (detected.profile.besides ?? []).every((key) => done.has(key)))
  );
}

/** The steps of one tier, and a risk for each detected suite that a declared command may not cover. */
export function configuredSteps(
  tier: Tier,
  checks: readonly Candidate[],
  sources: Sources,
): { candidates: Candidate[]; risks: string[] } {
  const declarations = declarationsOf(tier, sources);
  const declared = [...declarations].flatMap(([project, config]) =>
    config.run ? declaredStep({ tier, check: null, project, command: config.run }, config, sources) : [],
  );
  const detected: Candidate[] = [];
  const risks: string[] = [];
  for (const harness of sources.harnesses.filter((found) => found.tier === tier)) {
    const { directory, command } = harness;
    const config = governing(directory, declarations);
    const replacement = declared.find((candidate) => candidate.config === config)?.step;
    if (!replacement) {
      const source = [...harness.evidence, ...(config ? [config.source] : [])];
      const origin = { tier, check: null, project: directory, directory, command, profile: harness, source };
      detected.push({ step: stepOf(origin, config, sources), config, waits: whyWaiting(harness) });
    } else if (directory !== replacement.directory) {
      risks.push(
        `The declared ${tier} command replaces \`${commandText(command)}\` in ${directory}, which it may not cover.`,
      );
    }
  }
  const candidates = [...detected, ...declared, ...checks.filter(({ step }) => step.tier === tier)];
  for (const config of declarations.values()) {
    if (
      config.enabled &&
      !candidates.some((candidate) => candidate.config === config || candidate.step.check !== null)
    )
      refuseEmpty(tier, config);
  }
  const named = checks.map(({ step }) => step);
  return {
    candidates: candidates.filter(
      (candidate) => !(detected.includes(candidate) && isDoneBy(named, candidate.step)),
    ),
    risks,
  };
}
