import { joinPath } from '../../model/paths.js';
import type { Repo, Task } from '../../model/repo.js';
import { flagValue, operandsOf } from '../arguments.js';
import type { Launch, Program } from '../program.js';

const RUNNERS = [
  { runner: 'make', directory: ['-C', '--directory'], file: ['-f', '--file'] },
  { runner: 'just', directory: ['-d', '--working-directory'], file: ['-f', '--justfile'] },
  { runner: 'task', directory: ['-d', '--dir'], file: ['-t', '--taskfile'] },
] as const;

/** The command for a task of a runner that serves any ecosystem. */
export function commonTaskCommand({ runner, name, internal }: Task): readonly string[] | null {
  return !internal && RUNNERS.some((known) => known.runner === runner) ? [runner, name] : null;
}

/** Each recipe takes as many of the words after it as it has parameters. */
function recipeLaunches([task, ...rest]: readonly string[], directory: string, repo: Repo): Launch[] {
  if (task === undefined) return [];
  const recipe = repo.tasksIn(directory).find(({ runner, name }) => runner === 'just' && name === task);
  const args = rest.slice(0, recipe ? (recipe.parameters?.most ?? 0) : undefined);
  return [
    { runner: 'just', task, directory, args },
    ...recipeLaunches(rest.slice(args.length), directory, repo),
  ];
}

export const taskRunners: readonly Program[] = RUNNERS.map(({ runner, directory, file }) => ({
  programs: [runner],
  read(call, { repo }) {
    const names = operandsOf(call.args, [...directory, ...file]).filter((name) => !/=|^\d+$/.test(name));
    if (names.length === 0 || flagValue(call.args, ...file) !== null) return {};
    const where = joinPath(call.directory, flagValue(call.args, ...directory) ?? '.');
    if (runner !== 'just') return { launches: names.map((task) => ({ runner, task, directory: where })) };
    return { launches: recipeLaunches(call.args.slice(call.args.indexOf(names[0] ?? '')), where, repo) };
  },
}));
