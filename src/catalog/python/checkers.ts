import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import { hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import { type Checker, checker, literalArgs } from '../checker.js';
import { firstEvidence } from '../usages.js';
import { hookFor } from './pre-commit.js';
import { readFormatter } from './programs.js';
import type { PythonProject } from './project.js';
import { type Configurable, isSwitchedOn, settingsOf, wordsAt } from './settings.js';

type Facts = Checker<PythonProject>;

/** The folders of its packages, else its modules. */
function sourceRoots({ directory, sources, testFiles }: PythonProject): string[] {
  const paths = sources
    .filter((file) => !testFiles.includes(file))
    .map((file) => relativePath(directory, file));
  if (paths.some((path) => path.startsWith('src/'))) return ['src'];
  const packages = paths.filter((path) => /^(?!tests?\/)[^/]+\/__init__\.py$/.test(path)).map(directoryOf);
  return packages.length > 0 ? packages : ['.'];
}

function started(program: string): Pick<Facts, 'programs' | 'start' | 'argsOf'> {
  return {
    programs: [program],
    start: ({ prefix }) => [...prefix, program],
    argsOf: (seen) => (hasFlag(seen.call.args, '--exit-zero') ? null : literalArgs(seen)),
  };
}

/** A tool that its settings or a pre-commit hook show to be in use. */
function configurable(id: Configurable, tier: Facts['tier']): Facts {
  return {
    ...started(id),
    id,
    tier,
    configuration: ({ directory, declared }, survey) =>
      firstEvidence(
        declared.has(id) && settingsOf(id, survey, directory)?.evidence,
        hookFor(id, survey, directory)?.evidence,
      )[0] ?? null,
    // Without the packages that pre-commit puts around it, a type checker would find other faults.
    lacks({ project }, survey) {
      if (tier !== 'typecheck' || !project || !hookFor(id, survey, project.directory)?.isIsolated)
        return null;
      if (project.declared.has(id) || project.recipes.some(({ text }) => text.includes(id))) return null;
      const remedy = `Add ${id} to the project's development dependencies.`;
      return { what: `the environment that pre-commit builds for ${id}`, remedy, unseen: true };
    },
  };
}

const FIXING = /^--(fix|fix-only|unsafe-fixes|exit-non-zero-on-fix)$/;

export const ruff = checker<PythonProject>({
  ...configurable('ruff', 'lint'),
  name: 'Ruff',
  actions: ['astral-sh/ruff-action', 'chartboost/ruff-action'],
  // https://github.com/astral-sh/ruff-action#usage
  commandOfAction: ({ args, src }) => `ruff ${args || 'check'} ${src || '.'}`,
  defaults: () => ['check', '.'],
  amend: (args, { directory }, survey) =>
    isSwitchedOn(settingsOf('ruff', survey, directory), 'fix') && !hasFlag(args, '--no-fix')
      ? [...args, '--no-fix']
      : args,
  read({ args, directory }, survey) {
    if (hasFlag(args, '--version') || args[0] === 'clean') return { role: 'idle' };
    if (hasFlag(args, '--watch', '-w')) return { role: 'lint', unfit: 'watches' };
    if (args[0] === 'format') return null;
    const fixes =
      hasFlag(args, '--fix', '--fix-only') || isSwitchedOn(settingsOf('ruff', survey, directory), 'fix');
    if (!fixes || hasFlag(args, '--no-fix', '--diff')) return { role: 'lint' };
    return { role: 'lint', unfit: 'rewrites files', instead: [...withoutFlags(args, FIXING), '--no-fix'] };
  },
});

export const flake8 = checker<PythonProject>({
  ...configurable('flake8', 'lint'),
  name: 'Flake8',
  actions: ['py-actions/flake8'],
  commandOfAction: ({ args = '', path = '', ...inputs }) => {
    const flags = ['exclude', 'ignore', 'max-line-length'].flatMap((name) =>
      inputs[name] ? `--${name}=${inputs[name]}` : [],
    );
    return ['flake8', ...flags, args, path].join(' ');
  },
  defaults: () => [],
  // Alone among these tools, it would check the packages in a virtual environment too.
  amend(args, { directory, path = [] }, survey) {
    const settings = settingsOf('flake8', survey, directory);
    const environments = path
      .map(directoryOf)
      .filter((folder) => directoryOf(folder) === directory)
      .map((folder) => relativePath(directory, folder));
    const excluded = [...wordsAt(settings, 'extend-exclude'), ...wordsAt(settings, 'extend_exclude')];
    const walksAll = operandsOf(args).every((operand) => joinPath(operand) === '.');
    return walksAll && environments.length > 0
      ? [...args, `--extend-exclude=${[...excluded, ...environments].join(',')}`]
      : args;
  },
});

export const pylint = checker<PythonProject>({
  ...configurable('pylint', 'lint'),
  name: 'Pylint',
  defaults: sourceRoots,
});

export const mypy = checker<PythonProject>({
  ...configurable('mypy', 'typecheck'),
  name: 'mypy',
  defaults: (project, survey) =>
    ['files', 'packages', 'modules'].some((key) => settingsOf('mypy', survey, project.directory)?.values[key])
      ? []
      : sourceRoots(project),
});

export const pyright = checker<PythonProject>({
  ...configurable('pyright', 'typecheck'),
  name: 'Pyright',
  actions: ['jakebailey/pyright-action'],
  commandOfAction: ({ 'extra-args': args }) => (args ? `pyright ${args}` : null),
  defaults: () => [],
});

export const ty = checker<PythonProject>({
  ...configurable('ty', 'typecheck'),
  name: 'ty',
  defaults: (project) => ['check', ...sourceRoots(project)],
});

export const basedpyright = checker<PythonProject>({
  ...started('basedpyright'),
  id: 'basedpyright',
  tier: 'typecheck',
});

// A formatter has no defaults: it is a lint step only where the project runs it as a check.

export const black = checker<PythonProject>({
  ...started('black'),
  id: 'black',
  name: 'Black',
  tier: 'lint',
  read: readFormatter,
});

export const isort = checker<PythonProject>({
  ...started('isort'),
  id: 'isort',
  tier: 'lint',
  read: readFormatter,
});

export const ruffFormat = checker<PythonProject>({
  ...started('ruff'),
  id: 'ruff-format',
  name: 'ruff format',
  tier: 'lint',
  read: (call) => (call.args[0] === 'format' ? { ...readFormatter(call), alongWith: ['ruff'] } : null),
});
