import { joinPath } from '../../model/paths.js';
import { listAt, valueAt } from '../../system/manifest/data.js';
import { readJsonc } from '../../system/manifest/json.js';
import { flagValues, hasFlag, operandsOf } from '../arguments.js';
import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { scriptLaunches, selectMembers, selectsByHistory } from './scripts.js';

const VALUED = '--filter -F --concurrency --cache-dir --output-logs --log-order --env-mode --ui'.split(' ');

export const turbo: Tool<NodeProject> = {
  id: 'turbo',
  name: 'Turborepo',
  tiers: ['typecheck', 'unit', 'lint'],
  programs: ['turbo'],
  cacheHit: /\bcache hit\b/,
  // On GitHub a task's lines have no prefix, and are a group instead.
  cachedTask: /^(?:::group::)?[^\s:]+:(\S+?)(?:: cache hit|$)/,
  read(call, survey, project) {
    const dashes = call.args.includes('--') ? call.args.indexOf('--') : call.args.length;
    const [own, args] = [call.args.slice(0, dashes), call.args.slice(dashes + 1)];
    const tasks = operandsOf(own, VALUED).filter((word) => word !== 'run');
    if (tasks[0] === 'watch') return { role: 'other', unfit: 'watches' };
    const filters = flagValues(own, '--filter', '-F');
    const byHistory = selectsByHistory(filters) || hasFlag(own, '--affected');
    const members = selectMembers(project, byHistory ? [] : filters, survey);
    const launches = tasks.flatMap((task) =>
      task.startsWith('//#') || !project?.members?.length
        ? scriptLaunches(task.replace('//#', ''), { directory: call.directory, args })
        : members.flatMap((directory) => scriptLaunches(task, { directory, args, optional: true })),
    );
    const parts = tasks.map((task) => [
      'run',
      task,
      ...(byHistory ? [] : filters.map((filter) => `--filter=${filter}`)),
    ]);
    return {
      launches,
      parts,
      orchestrates: true,
      unfit: byHistory ? 'selects files by git history' : undefined,
    };
  },
  /** The members' own scripts serve, unless their tests wait for other tasks. */
  propose(project, { repo }) {
    const config =
      project.members?.length && project.declares('turbo')
        ? readJsonc(repo, joinPath(project.directory, 'turbo.json'))
        : null;
    const key = valueAt(config?.data, 'tasks') ? 'tasks' : 'pipeline';
    if (!config || listAt(config.data, key, 'test', 'dependsOn').length === 0) return [];
    const evidence = [
      { file: config.path, line: config.lineOf(key, 'test'), what: 'test depends on other tasks' },
    ];
    return [
      {
        tier: 'unit',
        command: [...project.execPrefix('turbo'), 'turbo', 'run', 'test', '--continue'],
        evidence,
      },
    ];
  },
  onlyMembers: ({ directories }, args) =>
    hasFlag(args, '--filter', '-F', '--')
      ? null
      : [...args, ...directories.map((directory) => `--filter=./${directory}`)],
};
