import { createDetector } from '../../src/detect/detector.js';
import { commandText } from '../../src/model/command.js';
import type { Machine } from '../../src/model/repo.js';
import { repoOf } from '../../src/scan/repo.js';

export type Texts = Record<string, string>;

export function repoWith(files: Texts) {
  return repoOf({
    files: Object.keys(files).sort(),
    has: (path) => Object.hasOwn(files, path),
    read: (path) => files[path] ?? null,
  });
}

export interface Equipment {
  /** Those in /usr/bin. */
  programs?: string[];
  /** Files that git does not list: absolute, or relative to the repository. */
  present?: string[];
}

function machineWith(files: Texts, { programs = [], present = [] }: Equipment): Machine {
  const paths = [...Object.keys(files), ...present];
  const list = (directory: string) => {
    const prefix = directory === '.' ? '' : `${directory}/`;
    const below = paths.filter((path) => path.startsWith(prefix));
    return [...new Set(below.map((path) => path.slice(prefix.length).split('/')[0] ?? ''))];
  };
  return {
    platform: 'linux',
    which: (program) => (programs.includes(program) ? `/usr/bin/${program}` : null),
    exists: (path) => paths.includes(path) || list(path).length > 0,
    list,
    read: (path) => files[path] ?? null,
    variable: (name) => (name === 'HOME' ? '/home/me' : undefined),
  };
}

/** Detects in a repository and on a machine that exist only as these lists. */
export function detectWith(files: Texts, equipment: Equipment) {
  const options = { repo: repoWith(files), machine: machineWith(files, equipment), base: '.', ignore: [] };
  const detection = createDetector(options).detect();
  const inTier = (tier: string) => detection.harnesses.filter((harness) => harness.tier === tier);
  const located = ({ directory, command }: { directory: string; command: string | readonly string[] }) =>
    (directory === '.' ? '' : `${directory}$ `) + commandText(command);
  return {
    ...detection,
    first: (tier: string) => inTier(tier)[0],
    commands: (tier: string) => inTier(tier).map(located),
    installs: (inTier('unit')[0]?.install ?? []).map(located),
  };
}

/** A workflow with one job of these `run` steps. */
export function workflowRunning(...commands: string[]): Texts {
  const job = { 'runs-on': 'ubuntu-latest', steps: commands.map((run) => ({ run })) };
  return { '.github/workflows/ci.yml': JSON.stringify({ on: 'push', jobs: { test: job } }, null, 1) };
}
