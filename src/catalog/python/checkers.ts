import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import { hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { callsIn, firstEvidence, isLiteral } from '../sightings.js';
import type { Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import { hookFor } from './pre-commit.js';
import type { PythonProject } from './project.js';
import { type Configurable, isSwitchedOn, type Settings, settingsOf, wordsAt } from './settings.js';

interface Checker extends Pick<Tool, 'name' | 'tested' | 'actions'> {
  readonly id: Configurable;
  readonly tier: 'lint' | 'typecheck';
  /** The arguments with which it checks a project that has no command of its own. */
  readonly usualArgs: (project: PythonProject, settings: Settings | null) => readonly string[];
  /** Corrects the arguments, so that the run changes nothing and keeps to the project's files. */
  readonly guarded?: (
    args: readonly string[],
    project: PythonProject,
    settings: Settings | null,
  ) => readonly string[];
  readonly read?: (call: Call, survey: Survey) => Reading | null;
}

/** The folders of its packages, else its modules. */
function sourceRoots({ directory, sources, testFiles }: PythonProject): string[] {
  const paths = sources
    .filter((file) => !testFiles.includes(file))
    .map((file) => relativePath(directory, file));
  if (paths.some((path) => path.startsWith('src/'))) return ['src'];
  const packages = paths.filter((path) => /^(?!tests?\/)[^/]+\/__init__\.py$/.test(path)).map(directoryOf);
  return packages.length > 0 ? packages : ['.'];
}

function checker({
  tier,
  usualArgs,
  guarded = (args) => args,
  read,
  ...facts
}: Checker): Tool<PythonProject> {
  const { id } = facts;
  return {
    ...facts,
    tiers: [tier],
    programs: [id],
    read: read ?? (({ args }) => ({ role: hasFlag(args, '--version') ? 'idle' : tier })),
    propose(project, survey, sightings) {
      const { directory, declared, prefix, sources } = project;
      const settings = settingsOf(id, survey, directory);
      const uses = sightings.filter(({ call, reading }) => !call || reading?.role === tier);
      const evidence = firstEvidence(
        uses[0]?.evidence,
        declared.has(id) && settings?.evidence,
        hookFor(id, survey, directory)?.evidence,
      );
      if (evidence.length === 0 || (sources.length === 0 && !settings)) return [];
      const seen = callsIn(project, uses).find(
        ({ call }) => call.args.every(isLiteral) && !hasFlag(call.args, '--exit-zero'),
      );
      const args = guarded(seen?.call.args ?? usualArgs(project, settings), project, settings);
      return [{ tier, command: [...prefix, id, ...args], evidence }];
    },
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

export const ruff = checker({
  id: 'ruff',
  name: 'Ruff',
  tier: 'lint',
  tested: 'run',
  actions: ['astral-sh/ruff-action', 'chartboost/ruff-action'],
  usualArgs: () => ['check', '.'],
  guarded: (args, _, settings) =>
    isSwitchedOn(settings, 'fix') && !hasFlag(args, '--no-fix') ? [...args, '--no-fix'] : args,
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

export const flake8 = checker({
  id: 'flake8',
  name: 'Flake8',
  tier: 'lint',
  tested: 'run',
  actions: ['py-actions/flake8'],
  usualArgs: () => [],
  // Alone among these tools, it would check the packages in a virtual environment too.
  guarded(args, { directory, path = [] }, settings) {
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

export const pylint = checker({
  id: 'pylint',
  name: 'Pylint',
  tier: 'lint',
  tested: 'output',
  usualArgs: sourceRoots,
});

export const mypy = checker({
  id: 'mypy',
  name: 'mypy',
  tier: 'typecheck',
  tested: 'run',
  usualArgs: (project, settings) =>
    ['files', 'packages', 'modules'].some((key) => settings?.values[key]) ? [] : sourceRoots(project),
});

export const pyright = checker({
  id: 'pyright',
  name: 'Pyright',
  tier: 'typecheck',
  tested: 'output',
  actions: ['jakebailey/pyright-action'],
  usualArgs: () => [],
});

export const ty = checker({
  id: 'ty',
  name: 'ty',
  tier: 'typecheck',
  tested: 'output',
  usualArgs: (project) => ['check', ...sourceRoots(project)],
});
