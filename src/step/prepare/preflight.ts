import type { Step } from '../../model/plan.js';
import type { Blocker } from '../../model/problem.js';
import { variable, type Environment } from '../../system/environment.js';
import { findProgram, whyNotFound } from '../../system/process/program.js';
import { launchSiteOf, type LaunchSite } from '../child-environment.js';
import type { RunContext } from '../context.js';
import { probeVersion } from './versions.js';

/** Tried in turn. `version --client` comes before `version`, which would ask a cluster. */
const VERSION_ARGUMENTS = [['--version'], ['-version'], ['version', '--client'], ['version']];

interface Preflight {
  /** By step id; only for steps that have any. */
  readonly blockers: ReadonlyMap<string, Blocker[]>;
  /** By program. */
  readonly versions: Record<string, string>;
}

type Probe = (argv: readonly string[], place: LaunchSite) => Promise<string | null>;

/** Notes the answers in `versions`. It asks once in each directory, by which a version manager may choose. */
function createProbe(context: RunContext, versions: Record<string, string>): Probe {
  const asked = new Map<string, Promise<string | null>>();
  return async ([program = '', ...args], place) => {
    const file = findProgram(program, place);
    if (file === null) return null;
    const key = JSON.stringify([file, args, place.directory]);
    const answer = asked.get(key) ?? probeVersion({ command: [file, ...args], ...place }, context);
    asked.set(key, answer);
    const version = await answer;
    if (version !== null) versions[program] ??= version;
    return version;
  };
}

async function toolBlocker(
  [tool, range]: [string, string],
  place: LaunchSite,
  probe: Probe,
): Promise<Blocker | null> {
  const anyVersion = ['', '*'].includes(range.trim());
  const wanted = anyVersion ? tool : `${tool} ${range}`;
  const remedy = `Install ${wanted} before Tiergate runs, or change \`requires.tools\`.`;
  const blocked = (cause: string): Blocker => ({ cause, remedy, category: 'DEPENDENCY_MISSING' });
  if (!findProgram(tool, place)) return blocked(`The required tool ${whyNotFound(tool, place)}`);
  let version: string | null = null;
  for (const args of VERSION_ARGUMENTS.slice(0, anyVersion ? 1 : undefined)) {
    version ??= await probe([tool, ...args], place);
  }
  if (anyVersion) return null;
  if (version === null) {
    return {
      ...blocked(`${wanted} is required, but \`${tool} --version\` fails or prints no version.`),
      remedy: 'Repair it, or accept any version with "*" under `requires.tools`.',
    };
  }
  const { default: satisfies } = await import('semver/functions/satisfies.js');
  return satisfies(version, range)
    ? null
    : blocked(`${wanted} is required, but version ${version} is installed.`);
}

function variableBlockers(names: readonly string[], env: Environment): Blocker[] {
  // A secret that a workflow does not have, as on a fork, arrives as an empty string.
  return names
    .filter((name) => !variable(env, name)?.trim())
    .map((name) => ({
      cause: `The required variable ${name} is ${variable(env, name) === undefined ? 'not set' : 'empty'}.`,
      remedy: `Set ${name} in the environment, in a workflow under \`env:\`.`,
      category: 'BLOCKED',
    }));
}

/** Finds all that the steps require and lack, and the versions of the tools that they require. */
export async function preflight(steps: readonly Step[], context: RunContext): Promise<Preflight> {
  const blockers = new Map<string, Blocker[]>();
  const versions: Record<string, string> = {};
  const probe = createProbe(context, versions);
  for (const step of steps) {
    const { tools, env } = step.options.requires;
    const place = launchSiteOf(step, context);
    const ofTools = await Promise.all(Object.entries(tools).map((tool) => toolBlocker(tool, place, probe)));
    const found = [...ofTools.filter((blocker) => blocker !== null), ...variableBlockers(env, place.env)];
    if (found.length > 0) blockers.set(step.id, found);
  }
  return { blockers, versions };
}
