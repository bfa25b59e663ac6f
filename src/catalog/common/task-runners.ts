import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { flagValue, operandsOf } from '../arguments.js';
import type { Program } from '../program.js';

const RUNNERS = [
  { runner: 'make', directory: ['-C', '--directory'], file: ['-f', '--file'] },
  { runner: 'just', directory: ['-d', '--working-directory'], file: ['-f', '--justfile'] },
  { runner: 'task', directory: ['-d', '--dir'], file: ['-t', '--taskfile'] },
] as const;

/** The command for a task of a runner that serves any ecosystem. */
export function commonTaskCommand({ runner, name, internal }: Task): readonly string[] | null {
  return !internal && RUNNERS.some((known) => known.runner === runner) ? [runner, name] : null;
}

export const taskRunners: readonly Program[] = RUNNERS.map(({ runner, directory, file }) => ({
  programs: [runner],
  read(call) {
    const names = operandsOf(call.args, [...directory, ...file]).filter((name) => !/=|^\d+$/.test(name));
    if (names.length === 0 || flagValue(call.args, ...file) !== null) return {};
    const where = joinPath(call.directory, flagValue(call.args, ...directory) ?? '.');
    // What follows a recipe of just may be its arguments.
    const isOptional = (index: number): boolean => runner === 'just' && index > 0;
    return {
      launches: names.map((task, index) => ({ runner, task, directory: where, optional: isOptional(index) })),
    };
  },
}));
