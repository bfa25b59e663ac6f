import { directoryOf, fileNameOf, isWithin, joinPath } from '../../model/paths.js';
import { textsAt } from '../../system/manifest/data.js';
import { readToml } from '../../system/manifest/toml.js';
import { ancestorsOf, BrokenManifest, fileIn, perDirectory, type Survey } from '../survey.js';
import { pyprojectOf } from './settings.js';

/** In order of rank. */
const MANIFEST_NAMES =
  'pyproject.toml setup.py setup.cfg Pipfile manage.py tox.ini pytest.ini noxfile.py'.split(' ');
const REQUIREMENTS = /^.*requirements.*\.txt$/;
export const MANIFESTS = new RegExp(
  `^(${MANIFEST_NAMES.join('|').replaceAll('.', '\\.')})$|${REQUIREMENTS.source}`,
);

export function manifestIn(survey: Survey, directory: string): string | null {
  const name = MANIFEST_NAMES.find((candidate) => survey.namesIn(directory).includes(candidate));
  return name ? joinPath(directory, name) : fileIn(survey, directory, REQUIREMENTS);
}

/** It says what it is or needs by itself, rather than adding a file to the project around it. */
function standsAlone(survey: Survey, directory: string): boolean {
  const names = survey.namesIn(directory);
  const text = (name: string): string =>
    (names.includes(name) && survey.repo.read(joinPath(directory, name))) || '';
  const hasOwnRequirements =
    names.includes('requirements.txt') && !/^(tests?|testing|requirements)$/.test(fileNameOf(directory));
  return (
    /^\s*\[(project|build-system|tool\.poetry)/m.test(text('pyproject.toml')) ||
    (/\bsetup\s*\(/.test(text('setup.py')) && /setuptools|distutils/.test(text('setup.py'))) ||
    names.includes('Pipfile') ||
    hasOwnRequirements
  );
}

/** False for a directory that belongs to a project above it, such as `tests` with its own requirements. */
export function isProjectRoot(survey: Survey, directory: string): boolean {
  if (standsAlone(survey, directory)) return true;
  const isInPackage = directory !== '.' && survey.namesIn(directory).includes('__init__.py');
  return (
    !isInPackage &&
    ancestorsOf(directory).every((folder) => folder === directory || !manifestIn(survey, folder))
  );
}

/** The outermost projects beneath a project. */
export function nestedProjects(survey: Survey, directory: string): string[] {
  const folders = new Set(
    survey
      .filesUnder(directory)
      .filter((file) => MANIFESTS.test(fileNameOf(file)))
      .map(directoryOf),
  );
  const nested = [...folders].filter((folder) => folder !== directory && isProjectRoot(survey, folder));
  return nested.filter((folder) => !nested.some((other) => other !== folder && isWithin(other, folder)));
}

export const workspaceMembers = perDirectory((directory, survey): readonly string[] => {
  const globs = (key: string): string[] =>
    textsAt(pyprojectOf(survey, directory), 'tool', 'uv', 'workspace', key);
  const members = globs('members');
  if (members.length === 0) return [];
  return survey.directoriesWith(
    'pyproject.toml',
    [...members, ...globs('exclude').map((glob) => `!${glob}`)],
    directory,
  );
});

/** The uv workspace that the directory is a member of, else the directory. */
export function workspaceRoot(survey: Survey, directory: string): string {
  return (
    ancestorsOf(directory).find((folder) => workspaceMembers(folder, survey).includes(directory)) ?? directory
  );
}

export function checkManifests({ repo }: Survey, directory: string): void {
  for (const name of ['pyproject.toml', 'Pipfile']) {
    const manifest = readToml(repo, joinPath(directory, name));
    if (manifest?.error) throw new BrokenManifest(manifest.path, manifest.error);
  }
}
