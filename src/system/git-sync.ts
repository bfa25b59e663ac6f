import { spawnSync } from 'node:child_process';

/** Names come back unescaped, and no program that the repository's settings name is started. */
export const GIT_SETTINGS = ['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false'];

/** A git hook sets these, and they would point git at another repository than the one we ask about. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;

export function gitEnvironment(): Record<string, string> {
  const env: Record<string, string> = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
  for (const [name, value] of Object.entries(process.env)) {
    if (value !== undefined && !REPOSITORY_VARIABLES.test(name)) env[name] = value;
  }
  return env;
}

interface GitOptions {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** What git printed, or null if it is missing or exits with anything but 0. */
export function gitBytes(root: string, args: readonly string[], options: GitOptions = {}): Buffer | null {
  const { status, stdout } = spawnSync('git', [...GIT_SETTINGS, ...args], {
    cwd: root,
    env: { ...gitEnvironment(), ...options.env },
    input: options.input ?? '',
    maxBuffer: Infinity,
    windowsHide: true,
  });
  return status === 0 ? stdout : null;
}
