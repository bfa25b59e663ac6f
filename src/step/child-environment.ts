import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Step } from '../model/plan.js';
import {
  spellingIn,
  variable,
  withFirstOnPath,
  withVariables,
  type Environment,
} from '../system/environment.js';
import type { RunContext } from './context.js';

/** The runner's tokens, services and command files. RUNNER_TRACKING_ID stays: by it the runner ends orphans. */
const WITHHELD =
  /^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i;
const WRITTEN_BY_SCRIPTS = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];

/** What a command adds to the host's environment. It comes from the repository, so it may be written down. */
export interface Additions {
  readonly variables: Readonly<Record<string, string>>;
  /** Absolute: folders to put first on PATH. */
  readonly path: readonly string[];
  /** The names of variables that it requires, and so gets even if they are otherwise withheld. */
  readonly kept?: readonly string[];
}

export function additionsOf({ profile, options, toolPath = [] }: Step, root: string): Additions {
  return {
    variables: { ...profile.env, ...options.env },
    path: [...profile.path.map((folder) => resolve(root, folder)), ...toolPath],
    kept: options.requires.env,
  };
}

export function childEnvironment(
  host: Environment,
  additions: Additions,
  platform = process.platform,
): Environment {
  const kept = (additions.kept ?? []).map((name) => spellingIn(host, name, platform));
  const inherited = Object.fromEntries(
    Object.entries(host).filter(([name]) => !WITHHELD.test(name) || kept.includes(name)),
  );
  const variables = { CI: variable(host, 'CI', platform) ?? 'true', ...additions.variables };
  return withFirstOnPath(withVariables(inherited, variables, platform), additions.path, platform);
}

export interface LaunchSite {
  readonly env: Environment;
  /** Absolute. */
  readonly directory: string;
}

/** For asking about a tool as the step would find it. */
export function launchSiteOf(step: Step, { host, root }: RunContext): LaunchSite {
  return {
    env: childEnvironment(host.env, additionsOf(step, root)),
    directory: resolve(root, step.directory),
  };
}

/** Throw-away files in place of the host's command files, so that `echo x >> $GITHUB_OUTPUT` does not fail. */
export function standInCommandFiles(
  host: Environment,
  folder: string,
  kept: readonly string[] = [],
): Record<string, string> {
  const standIns = WRITTEN_BY_SCRIPTS.filter((name) => host[name] && !kept.includes(name)).map(
    (name) => [name, join(folder, name)] as const,
  );
  if (standIns.length > 0) mkdirSync(folder, { recursive: true });
  for (const [, file] of standIns) writeFileSync(file, '');
  return Object.fromEntries(standIns);
}
