import { posix } from 'node:path';
import { fileNameOf, joinPath } from '../../../model/paths.js';
import type { Machine } from '../../../model/repo.js';
import { normalName } from './requirements.js';

/** A place where Python packages are installed. */
export interface Environment {
  /** `project`: a folder of the checkout. `manager`: Poetry's or Pipenv's own. `active`: that of `python` on PATH. */
  readonly kind: 'project' | 'manager' | 'active';
  /** The virtual environment, if it is one. */
  readonly folder: string | null;
  /** Its distributions, each with the path of its metadata. Empty if they cannot be seen. */
  readonly installed: ReadonlyMap<string, string>;
}

const MANAGERS_FOLDERS: Readonly<Record<string, readonly string[]>> = {
  poetry: [
    '.cache/pypoetry/virtualenvs',
    'Library/Caches/pypoetry/virtualenvs',
    'AppData/Local/pypoetry/Cache/virtualenvs',
  ],
  pipenv: ['.local/share/virtualenvs', '.virtualenvs'],
};

function foldersIn(machine: Machine, parent: string): string[] {
  return machine.list(parent).map((name) => joinPath(parent, name));
}

function installedUnder(machine: Machine, prefixes: readonly string[]): Map<string, string> {
  const libraries = prefixes.flatMap((prefix) => [
    joinPath(prefix, 'Lib'),
    ...['lib', 'lib64', 'local/lib']
      .flatMap((lib) => foldersIn(machine, joinPath(prefix, lib)))
      .filter((path) => /\/(python|pypy)[\d.t]*$/.test(path)),
  ]);
  return new Map(
    libraries
      .flatMap((library) =>
        ['site-packages', 'dist-packages'].flatMap((site) => foldersIn(machine, joinPath(library, site))),
      )
      .filter((path) => /\.(dist-info|egg-info|egg-link)$/.test(path))
      .map((path) => [normalName(fileNameOf(path).replace(/-\d.*|\.[\w-]+$/, '')), path]),
  );
}

function homeOf(machine: Machine): string {
  return (machine.variable('HOME') ?? machine.variable('USERPROFILE') ?? '~').replaceAll('\\', '/');
}

export function pythonOn(machine: Machine): string {
  return !machine.which('python') && machine.which('python3') ? 'python3' : 'python';
}

export function programsFolder(machine: Machine, environment: string): string {
  return joinPath(environment, machine.platform === 'win32' ? 'Scripts' : 'bin');
}

function activeEnvironment(machine: Machine): Environment {
  const programs = posix.dirname(
    machine.which(pythonOn(machine))?.replaceAll('\\', '/') ?? '/nowhere/bin/python',
  );
  const prefix = posix.dirname(programs);
  if (machine.exists(joinPath(prefix, 'pyvenv.cfg')))
    return { kind: 'active', folder: prefix, installed: installedUnder(machine, [prefix]) };
  // A version manager's shim may lead to any of its Pythons.
  const managed = ['versions', 'installs/python'].flatMap((folder) =>
    foldersIn(machine, joinPath(prefix, folder)),
  );
  const own = installedUnder(machine, [programs, prefix, ...managed]);
  const users = own.size > 0 ? installedUnder(machine, [joinPath(homeOf(machine), '.local')]) : [];
  return { kind: 'active', folder: null, installed: new Map([...own, ...users]) };
}

/** Where the packages of a project may be, the likeliest first. */
export function environmentsOf(
  machine: Machine,
  directory: string,
  manager: string,
): [Environment, ...Environment[]] {
  const virtual = (kind: Environment['kind'], folder: string): Environment => ({
    kind,
    folder,
    installed: installedUnder(machine, [folder]),
  });
  const own = ['.venv', 'venv', 'env']
    .map((name) => joinPath(directory, name))
    .find((folder) => machine.exists(joinPath(folder, 'pyvenv.cfg')));
  if (own) return [virtual('project', own)];
  const parents = machine.which(manager) ? (MANAGERS_FOLDERS[manager] ?? []) : [];
  const managed = parents.flatMap((parent) => foldersIn(machine, joinPath(homeOf(machine), parent)));
  return [activeEnvironment(machine), ...managed.map((folder) => virtual('manager', folder))];
}
