import type { Preparation } from '../../../model/harness.js';
import { joinPath, relativePath } from '../../../model/paths.js';
import { textAt, valueAt } from '../../../system/manifest/data.js';
import { ancestorsOf, type Survey } from '../../survey.js';
import type { Recipe } from '../recipes.js';
import { hatchEnvironments, pyprojectOf } from '../settings.js';
import { bundlesIn, type Bundle } from './bundles.js';
import { programsFolder, pythonOn, type Environment } from './environment.js';
import { namesOf } from './requirements.js';

export type Manager = 'uv' | 'poetry' | 'pdm' | 'pipenv' | 'hatch' | 'pip';

interface Installation {
  /** The project's directory, or its workspace's. */
  readonly directory: string;
  readonly bundles: readonly Bundle[];
  readonly environment: Environment;
  readonly recipes: readonly Recipe[];
  /** The versions of checkers that CI asks for, such as `ruff==0.9.10`. */
  readonly pins: readonly string[];
}

/** A lockfile outranks a settings table. A build backend says nothing. */
export function managerOf(survey: Survey, directory: string): Manager {
  const has = (name: string): boolean => survey.namesIn(directory).includes(name);
  const tool = (...keys: string[]): boolean =>
    valueAt(pyprojectOf(survey, directory), 'tool', ...keys) !== undefined;
  const signs: readonly (readonly [Manager, boolean])[] = [
    ['uv', has('uv.lock')],
    ['poetry', has('poetry.lock')],
    ['pdm', has('pdm.lock')],
    ['pipenv', has('Pipfile')],
    ['poetry', tool('poetry')],
    ['pdm', tool('pdm', 'dev-dependencies') || tool('pdm', 'scripts')],
    ['hatch', Object.keys(hatchEnvironments(survey, directory)).length > 0],
    [
      'uv',
      tool('uv', 'workspace') || tool('uv', 'sources') || (tool('uv') && survey.machine.which('uv') !== null),
    ],
  ];
  return signs.find(([, holds]) => holds)?.[0] ?? 'pip';
}

function namesOfKind(bundles: readonly Bundle[], kind: Bundle['kind']): string[] {
  return [...new Set(bundles.filter((bundle) => bundle.kind === kind).map(({ name }) => name))];
}

function each(flag: string, values: readonly string[]): string[] {
  return values.flatMap((value) => [flag, value]);
}

function requirementsOf(bundles: readonly Bundle[], ...kinds: readonly Bundle['kind'][]): string[] {
  return [
    ...new Set(bundles.flatMap(({ kind, requirements }) => (kinds.includes(kind) ? requirements : []))),
  ];
}

function isPackaged(survey: Survey, directory: string): boolean {
  const data = pyprojectOf(survey, directory);
  const hasSourceFolder = survey
    .filesUnder(joinPath(directory, 'src'))
    .some((file) => file.endsWith('/__init__.py'));
  return (
    survey.namesIn(directory).includes('setup.py') ||
    'build-system' in data ||
    ('project' in data && hasSourceFolder)
  );
}

/** Only since Python 3.13 does an environment hide itself from git, and so from the tools that follow git. */
function newEnvironment(directory: string, { repo, machine }: Survey): string[][] {
  const python = pythonOn(machine);
  const ignores = ancestorsOf(directory).map((folder) => repo.read(joinPath(folder, '.gitignore')));
  const hide = [python, '-c', 'open(".venv/.gitignore", "w").write("*")'];
  const isSeenByGit = machine.exists('.git') && !ignores.some((text) => /^[/*]*\.venv/m.test(text ?? ''));
  return [[python, '-m', 'venv', '.venv'], ...(isSeenByGit ? [hide] : [])];
}

function withPip({ directory, bundles, environment, pins }: Installation, survey: Survey): string[][] {
  const { machine } = survey;
  const folder =
    environment.kind === 'project' && environment.folder
      ? relativePath(directory, environment.folder)
      : '.venv';
  const python =
    environment.kind === 'active' && environment.folder
      ? 'python'
      : joinPath(programsFolder(machine, folder), 'python');
  const extras = namesOfKind(bundles, 'extra');
  const packaged = isPackaged(survey, directory);
  const files = each('-r', namesOfKind(bundles, 'file'));
  const rest = packaged
    ? ['-e', extras.length > 0 ? `.[${extras.join(',')}]` : '.', ...requirementsOf(bundles, 'group', 'list')]
    : requirementsOf(bundles, 'main', 'extra', 'group', 'list');
  // Files go apart from the rest, because one with hashes allows nothing beside it.
  // The pins come last, and replace the versions that the rest has brought.
  const installs = [files, rest, pins.filter((pin) => !rest.includes(pin))]
    .filter((args) => args.length > 0)
    .map((args) => [python, '-m', 'pip', 'install', ...args]);
  if (installs.length === 0) return [];
  if (environment.folder === null) return [...newEnvironment(directory, survey), ...installs];
  return environment.installed.has('pip') ? installs : [[python, '-m', 'ensurepip'], ...installs];
}

function withManager(
  manager: Manager,
  { directory, bundles, recipes }: Installation,
  survey: Survey,
): string[] {
  const isLocked = survey
    .namesIn(directory)
    .includes(manager === 'pipenv' ? 'Pipfile.lock' : `${manager}.lock`);
  const data = pyprojectOf(survey, directory);
  const extras = namesOfKind(bundles, 'extra');
  const groups = namesOfKind(bundles, 'group').filter((name) => name !== 'dev');
  if (manager === 'uv') {
    const scope = valueAt(data, 'tool', 'uv', 'workspace') ? ['--all-packages'] : [];
    const development =
      valueAt(data, 'tool', 'uv', 'default-groups') && groups.length < namesOfKind(bundles, 'group').length
        ? ['dev']
        : [];
    return [
      'uv',
      'sync',
      ...(isLocked ? ['--frozen'] : []),
      ...scope,
      ...each('--extra', extras),
      ...each('--group', [...development, ...groups]),
    ];
  }
  if (manager === 'pdm') return ['pdm', isLocked ? 'sync' : 'install', ...each('-G', [...extras, ...groups])];
  if (manager === 'pipenv') {
    const how =
      isLocked && !recipes.some(({ text }) => text.includes('--skip-lock'))
        ? ['sync']
        : ['install', '--skip-lock'];
    return ['pipenv', ...how, '--dev', '--python', pythonOn(survey.machine)];
  }
  const name = (textAt(data, 'tool', 'poetry', 'name') ?? textAt(data, 'project', 'name') ?? '')
    .toLowerCase()
    .replace(/\W/g, '_');
  const sources = [`${name}/__init__.py`, `${name}.py`].flatMap((path) => [path, `src/${path}`]);
  const hasPackage =
    valueAt(data, 'tool', 'poetry', 'packages') ??
    sources.some((path) => survey.repo.has(joinPath(directory, path)));
  return [
    'poetry',
    'install',
    '--no-interaction',
    ...(hasPackage ? [] : ['--no-root']),
    ...each('--extras', extras),
    ...each('--with', groups),
  ];
}

/** With these, a package manager makes its environment in the project, where it is found again. */
const IN_PROJECT: Partial<Record<Manager, Record<string, string>>> = {
  poetry: { POETRY_VIRTUALENVS_IN_PROJECT: 'true' },
  pipenv: { PIPENV_VENV_IN_PROJECT: '1' },
};

function namesBrought({ directory, bundles }: Installation, survey: Survey): string[] {
  return (['extra', 'group'] as const).flatMap((kind) => {
    const names = namesOfKind(bundles, kind);
    const hasAll = namesOfKind(bundlesIn(survey, directory), kind).every((name) => names.includes(name));
    return hasAll ? [...names, `--all-${kind}s`] : names;
  });
}

/** Always into a virtual environment. Hatch's environments are plain lists, which pip can install. */
export function installCommands(manager: Manager, installation: Installation, survey: Survey): Preparation[] {
  const { directory, bundles, pins } = installation;
  const brings = namesBrought(installation, survey);
  if (manager === 'pip' || manager === 'hatch')
    return withPip(installation, survey).map((command) => ({ directory, command, brings }));
  const locked = namesOf(requirementsOf(bundles, 'main', 'extra', 'group'));
  const loose = requirementsOf(bundles, 'list').filter(
    (requirement) => !namesOf([requirement]).some((name) => locked.includes(name)),
  );
  loose.push(...pins.filter((pin) => !loose.includes(pin)));
  const pip = manager === 'uv' ? ['uv', 'pip'] : [manager, 'run', 'python', '-m', 'pip'];
  const commands = [
    withManager(manager, installation, survey),
    ...(loose.length > 0 && manager !== 'pdm' ? [[...pip, 'install', ...loose]] : []),
  ];
  return commands.map((command) => ({ directory, command, brings, env: IN_PROJECT[manager] ?? {} }));
}
