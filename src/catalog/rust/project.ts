import { isWithin, joinPath } from '../../model/paths.js';
import { type Table, tableAt, textAt, textsAt } from '../../system/manifest/data.js';
import { readToml } from '../../system/manifest/toml.js';
import type { Project } from '../ecosystem.js';
import { BrokenManifest, type Survey } from '../survey.js';

/** A package, a workspace, or both. */
export interface Crate extends Project {
  readonly members: readonly string[];
  /** The directories of the packages that a command without `--workspace` covers. */
  readonly defaultMembers: readonly string[];
}

const DEPENDENCY_TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];

export function cargoManifest(survey: Survey, directory: string): Table {
  return readToml(survey.repo, joinPath(directory, 'Cargo.toml'))?.data ?? {};
}

function dependenciesOf(data: Table): [string, unknown][] {
  return [data, tableAt(data, 'workspace')].flatMap((owner) =>
    DEPENDENCY_TABLES.flatMap((table) => Object.entries(tableAt(owner, table))),
  );
}

function listed(survey: Survey, directory: string, key: string): readonly string[] {
  const globs = textsAt(cargoManifest(survey, directory), 'workspace', key).map((glob) => joinPath(glob));
  const below = survey.directoriesWith('Cargo.toml', globs, directory);
  return globs.includes('.') ? [directory, ...below] : below;
}

/** Those that the workspace lists, and the path dependencies beneath it that they lead to. */
function membersOf(survey: Survey, root: string): string[] {
  const excluded = textsAt(cargoManifest(survey, root), 'workspace', 'exclude').map(
    (path) => `${joinPath(root, path)}/`,
  );
  const isExcluded = (directory: string): boolean =>
    excluded.some((path) => `${directory}/`.startsWith(path));
  const members = new Set([root, ...listed(survey, root, 'members').filter((member) => !isExcluded(member))]);
  for (const member of members) {
    for (const [, dependency] of dependenciesOf(cargoManifest(survey, member))) {
      const directory = joinPath(member, textAt(dependency, 'path') ?? '.');
      const isMember = isWithin(root, directory) && !isExcluded(directory);
      if (isMember && survey.repo.has(joinPath(directory, 'Cargo.toml'))) members.add(directory);
    }
  }
  return [...members].filter((member) => member !== root);
}

export function crateAt(directory: string, survey: Survey): Crate | null {
  const manifest = readToml(survey.repo, joinPath(directory, 'Cargo.toml'));
  if (manifest?.error) throw new BrokenManifest(manifest.path, manifest.error);
  if (!manifest?.data.package && !manifest?.data.workspace) return null;
  const { data } = manifest;
  const members = data.workspace ? membersOf(survey, directory) : [];
  const defaults = [listed(survey, directory, 'default-members'), data.package ? [directory] : members];
  return {
    directory,
    manifest: manifest.path,
    packageManager: 'cargo',
    name: textAt(data, 'package', 'name') ?? directory,
    dependsOn: dependenciesOf(data).map(([name]) => name),
    members,
    defaultMembers: defaults.find((some) => some.length > 0) ?? [],
    absorbsMembers: true,
    install: [],
    installRequired: false,
    execPrefix: () => [],
  };
}
