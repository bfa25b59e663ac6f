// An upgrade may install another copy of a package and leave the old one to other dependents. So the places where
// Node looks for it count too: https://nodejs.org/api/modules.html#loading-from-node_modules-folders
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ancestorsOf } from '../../catalog/survey.js';
import { lazy, memoise } from '../../model/memo.js';
import { directoryOf, joinPath } from '../../model/paths.js';
import { tableAt } from '../../system/manifest/data.js';
import type { Snapshot } from './snapshot.js';

const DEPENDENCIES = ['dependencies', 'optionalDependencies', 'peerDependencies'];

/** Of an installed package, from the path of its manifest. */
export const packageNameOf = (path: string): string | undefined =>
  /.*node_modules\/(.+)\/package\.json$/.exec(path.replaceAll('\\', '/'))?.[1];

/** The manifests that Node tries for a package, up to the first that exists. */
function candidates(folder: string, name: string): string[] {
  const manifest = join(folder, 'node_modules', name, 'package.json');
  const isSearched = basename(folder) !== 'node_modules' && !basename(folder).startsWith('@');
  if ((isSearched && existsSync(manifest)) || dirname(folder) === folder) return [manifest];
  return [...(isSearched ? [manifest] : []), ...candidates(dirname(folder), name)];
}

export class Resolution {
  constructor(private readonly snapshot: Snapshot) {}

  /** The project's own manifests. */
  readonly manifests = lazy(() => this.snapshot.files().filter((file) => /(^|\/)package\.json$/.test(file)));

  private readonly dependenciesOf = memoise(
    (manifest: string): { name: string; places: () => string[] }[] => {
      const fields = packageNameOf(manifest) ? DEPENDENCIES : [...DEPENDENCIES, 'devDependencies'];
      const data = tableAt(this.snapshot.jsonOf(manifest));
      const folder = dirname(resolve(this.snapshot.root, manifest));
      return fields
        .flatMap((field) => Object.keys(tableAt(data[field])))
        .map((name) => ({ name, places: lazy(() => candidates(folder, name)) }));
    },
  );

  private readonly manifestsAbove = memoise((module: string) =>
    ancestorsOf(directoryOf(module))
      .map((folder) => joinPath(folder, 'package.json'))
      .filter((manifest) => this.snapshot.isListed(manifest)),
  );

  /** Where these modules and packages found the packages. With no modules given, any project may have asked. */
  placesOf(packages: readonly string[], modules: readonly string[] | null): string[] {
    const names = new Set(packages.flatMap((path) => packageNameOf(path) ?? []));
    if (names.size === 0) return [];
    const importers = new Set([...(modules?.flatMap(this.manifestsAbove) ?? this.manifests()), ...packages]);
    return [...importers]
      .flatMap(this.dependenciesOf)
      .flatMap(({ name, places }) => (names.has(name) ? places() : []));
  }
}
