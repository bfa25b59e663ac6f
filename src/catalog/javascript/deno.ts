import { joinPath } from '../../model/paths.js';
import { afterFlags, hasFlag } from '../arguments.js';
import { checker } from '../checker.js';
import type { Program } from '../program.js';
import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { inPackage, proposeBy } from './proposals.js';
import { readRunner, type RunnerFlags } from './runner.js';

const FLAGS: RunnerFlags = {
  valued: ['-c', '--config', '--filter', '--reporter', '--junit-path', '--import-map', '--cert'],
  incidental: /^--(coverage|reporter|junit-path|parallel|quiet|clean|cert)/,
};

export const denoTest: Tool<NodeProject> = {
  id: 'deno-test',
  name: 'deno test',
  tiers: ['unit', 'coverage'],
  countsTests: true,
  runtimeVersion: ['deno', '--version'],
  programs: ['deno'],
  read({ args, directory }) {
    if (args[0] !== 'test') return null;
    const reading = readRunner(args, FLAGS, 1);
    return {
      ...reading,
      measures: hasFlag(args, '--coverage'),
      reaches: (reading.selects?.length ? reading.selects : ['.']).map((path) => joinPath(directory, path)),
    };
  },
  propose: proposeBy({
    command: ['deno', 'test'],
    inTestFiles: /\bDeno\.test\b|@std\/testing/,
    coverage: { flag: '--coverage' },
  }),
  reproduce: ({ file, name, suite }) =>
    file === null ? null : ['deno', 'test', '-A', '--filter', suite[0] ?? name, file],
};

const CHECKS = [
  { verb: 'lint', tier: 'lint', fixes: (args: readonly string[]) => hasFlag(args, '--fix') },
  { verb: 'fmt', tier: 'lint', fixes: (args: readonly string[]) => !hasFlag(args, '--check') },
  { verb: 'check', tier: 'typecheck', fixes: () => false },
] as const;

export const denoCheckers = CHECKS.map(({ verb, tier, fixes }) =>
  checker<NodeProject>({
    ...inPackage(['deno', verb]),
    id: `deno-${verb}`,
    name: `deno ${verb}`,
    tier,
    programs: ['deno'],
    read: ({ args, directory }) =>
      args[0] === verb
        ? {
            role: tier,
            suite: args.slice(1),
            reaches: [directory],
            unfit: fixes(args) ? 'rewrites files' : undefined,
          }
        : null,
  }),
);

export const deno: Program<NodeProject> = {
  programs: ['deno'],
  read({ args: [verb = '', ...rest], directory }, { repo }) {
    if (verb === 'publish')
      return { role: 'other', unfit: hasFlag(rest, '--dry-run') ? undefined : 'publishes' };
    if (/^(install|cache)$/.test(verb)) return { role: 'install' };
    if (/^(coverage|info|--version)$/.test(verb)) return { role: 'idle' };
    const [task, ...args] = afterFlags(rest, ['-c', '--config', '--cwd']);
    if (verb !== 'task' || task === undefined) return {};
    const isOwn = repo.tasksIn(directory).some(({ runner, name }) => runner === 'deno' && name === task);
    return { launches: [{ runner: isOwn ? 'deno' : 'package.json', task, args }] };
  },
};
