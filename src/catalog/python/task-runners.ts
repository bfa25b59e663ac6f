import { joinPath } from '../../model/paths.js';
import type { Task, TaskRunner } from '../../model/repo.js';
import { afterFlags, flagValue, flagValues, hasFlag, operandsOf } from '../arguments.js';
import type { Call, Launch, Program, Reading } from '../program.js';
import type { Survey } from '../survey.js';

/** They install each task's dependencies into an environment of their own. */
export const ISOLATING_RUNNERS: readonly TaskRunner[] = ['tox', 'nox', 'hatch'];

/** `prefix` runs a program in the project's environment. */
export function taskCommand(
  { runner, name, internal }: Task,
  prefix: readonly string[],
): readonly string[] | null {
  if (runner === 'poe') return internal ? null : [...prefix, 'poe', name];
  if (runner === 'tox') return ['tox', '-e', name];
  // A session may list many Pythons, and in CI a missing one is an error.
  if (runner === 'nox') return ['nox', '--force-python', 'python3', '-s', name];
  if (runner === 'pdm') return ['pdm', 'run', name];
  return runner === 'hatch' ? ['hatch', 'run', name.replace(/^default:/, '')] : null;
}

function taskNames({ repo }: Survey, { directory }: Call, runner: TaskRunner): string[] {
  return repo.tasksIn(directory).flatMap((task) => (task.runner === runner ? task.name : []));
}

function isolated(runner: TaskRunner, tasks: readonly string[]): Reading {
  return { launches: tasks.map((task) => ({ runner, task })), supplies: true, handsOn: true };
}

const tox: Program = {
  programs: ['tox'],
  read(call, survey) {
    if (
      hasFlag(call.args, '--notest', '--version', '-l', '-a') ||
      ['list', 'config'].includes(call.args[0] ?? '')
    )
      return { role: 'idle' };
    const known = taskNames(survey, call, 'tox');
    const asked = flagValues(
      call.args.flatMap((word) => word.replace(/^-e(?=\w)/, '-e ').split(' ')),
      '-e',
    ).flatMap((list) => list.split(','));
    // Any other name, and a bare `tox`, runs the base environment, perhaps on several Pythons.
    const base = known.includes('py') ? 'py' : (known[0] ?? 'py');
    const tasks = survey.repo.tasksIn(call.directory).filter(({ runner }) => runner === 'tox');
    const scriptOf = (wanted: string): string | undefined =>
      tasks.find(({ name }) => name === wanted)?.script.join();
    // A bare `tox` also runs the other work of its `envlist`, such as `lint`, unless a variable chooses.
    const others = tasks.flatMap(({ name, isDefault }) =>
      isDefault &&
      !('TOXENV' in call.env) &&
      !/^(py(py|thon)?(\d|-|$)|\d)/.test(name) &&
      scriptOf(name) !== scriptOf(base)
        ? name
        : [],
    );
    const names = (asked.length > 0 ? asked : [base, ...(call.args.length === 0 ? others : [])]).map(
      (name) => (known.includes(name) ? name : base),
    );
    return isolated('tox', [...new Set(names)]);
  },
};

const nox: Program = {
  programs: ['nox'],
  read(call, survey) {
    if (hasFlag(call.args, '--install-only', '--list', '-l')) return { role: 'idle' };
    const known = taskNames(survey, call, 'nox');
    const asked = call.args
      .map((word) => word.replace(/^--sessions?=|(-(pypy)?[\d$].*|\(.*)$/g, ''))
      .filter((name) => known.includes(name));
    return hasFlag(call.args, '-s', '-e', '--session', '--sessions')
      ? isolated('nox', asked)
      : isolated(
          'nox',
          known.filter((name) => /^tests?$/.test(name)),
        );
  },
};

const hatch: Program = {
  programs: ['hatch'],
  read(call, survey) {
    const [action, ...args] = afterFlags(call.args, ['-e', '--env']);
    const supplied = (...launches: Launch[]): Reading => ({ launches, supplies: true });
    if (action === 'test') {
      const paths = operandsOf(args, ['-py', '--python', '-i', '--include', '-x', '--exclude', '-m', '-k']);
      return { ...supplied({ words: ['pytest', ...paths] }), measures: hasFlag(args, '--cover', '-c') };
    }
    if (action === 'fmt')
      return hasFlag(args, '--check')
        ? supplied({ words: ['ruff', 'check'] })
        : { role: 'other', unfit: 'rewrites files' };
    if (action !== 'run')
      return action === 'publish' ? { role: 'other', unfit: 'publishes' } : { role: 'other' };
    const [target = '', ...rest] = args.filter((word, index) => index > 1 || !word.startsWith('+'));
    const [, environment = flagValue(call.args, '-e', '--env') ?? 'default', name = ''] =
      /^(?:([\w-]+)[^:]*:)?(.*)$/.exec(target) ?? [];
    const task = `${environment}:${name}`;
    return supplied(
      taskNames(survey, call, 'hatch').includes(task)
        ? { runner: 'hatch', task, args: rest }
        : { words: [name, ...rest] },
    );
  },
};

const pdm: Program = {
  programs: ['pdm'],
  read(call, survey) {
    const [action = '', ...args] = afterFlags(call.args);
    const words = action === 'run' ? afterFlags(args, ['-p', '--venv']) : [action, ...args];
    const [task = '', ...rest] = words;
    if (!taskNames(survey, call, 'pdm').includes(task))
      return action === 'run' ? { launches: [{ words }] } : null;
    const hook = (when: string): Launch => ({ runner: 'pdm', task: `${when}_${task}`, optional: true });
    return { launches: [hook('pre'), { runner: 'pdm', task, args: rest }, hook('post')] };
  },
};

const poe: Program = {
  programs: ['poe', 'poethepoet'],
  read({ args, directory }) {
    const [task, ...rest] = afterFlags(args, ['-C', '--directory', '--root', '-e', '--executor']);
    if (task === undefined) return { role: 'idle' };
    const where = flagValue(args.slice(0, -rest.length - 1), '-C', '--directory', '--root') ?? '.';
    return { launches: [{ runner: 'poe', task, args: rest, directory: joinPath(directory, where) }] };
  },
};

export const pythonTaskRunners: readonly Program[] = [tox, nox, hatch, pdm, poe];
