import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathWithin } from './native-path.js';

/** Names come back unescaped, and no program that the repository's settings name is started. */
export const GIT_SETTINGS = ['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false'];

/** A git hook sets these, and they would point git at another repository than the one we ask about. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;

export function enclosingCheckout(directory: string): string | null {
  if (existsSync(join(directory, '.git'))) return directory;
  const parent = dirname(directory);
  return parent === directory ? null : enclosingCheckout(parent);
}

/**
 * In a container job another user owns the job's own checkout, and git refuses to find it: actions/runner#2033.
 * Naming it works with every git, whereas those before 2.38 ignore `-c safe.directory`.
 */
function jobCheckout(directory: string): Record<string, string> {
  const { GITHUB_ACTIONS: inJob, GITHUB_WORKSPACE: workspace = '' } = process.env;
  if (inJob !== 'true' || !existsSync(workspace) || !existsSync(directory)) return {};
  const checkout = enclosingCheckout(realpathSync(directory));
  if (checkout === null || pathWithin(realpathSync(workspace), checkout) === null) return {};
  return { GIT_DIR: join(checkout, '.git'), GIT_WORK_TREE: checkout };
}

export function gitEnvironment(directory: string): Record<string, string> {
  const env: Record<string, string> = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
  for (const [name, value] of Object.entries(process.env)) {
    if (value !== undefined && !REPOSITORY_VARIABLES.test(name)) env[name] = value;
  }
  return { ...env, ...jobCheckout(directory) };
}

interface GitOptions {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** What git printed, or null if it is missing or exits with anything but 0. */
export function gitBytes(root: string, args: readonly string[], options: GitOptions = {}): Buffer | null {
  const { status, stdout } = spawnSync('git', [...GIT_SETTINGS, ...args], {
    cwd: root,
    env: { ...gitEnvironment(root), ...options.env },
    input: options.input ?? '',
    maxBuffer: Infinity,
    windowsHide: true,
  });
  return status === 0 ? stdout : null;
}

export interface Commit {
  readonly sha: string;
  readonly parents: readonly string[];
  /** Git has its first parent, which a shallow clone may not. */
  readonly hasFirstParent: boolean;
}

/** Read from the commit object, since a shallow clone hides the parents from everything else. */
export function headCommit(root: string): Commit | null {
  const printed = String(gitBytes(root, ['cat-file', '--batch'], { input: 'HEAD\nHEAD^\n' }));
  const [header = ''] = printed.split('\n\n', 1);
  const sha = /^(\w+) commit /.exec(header)?.[1];
  const parents = header.match(/(?<=^parent )\w+$/gm) ?? [];
  return sha ? { sha, parents, hasFirstParent: !printed.endsWith('HEAD^ missing\n') } : null;
}
