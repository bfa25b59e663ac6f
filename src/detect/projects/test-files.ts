import { ECOSYSTEMS } from '../../catalog/catalog.js';
import { groupBy } from '../../model/collections.js';
import { memoise } from '../../model/memo.js';
import { directoryOf, relativePath } from '../../model/paths.js';
import type { Context } from '../context.js';
import { decoyKind } from './decoys.js';
import type { Site } from './sites.js';

/** Each project's own test files, in one pass over the tree. Those of no project are under null. */
export type TestFiles = ReadonlyMap<Site | null, readonly string[]>;

export function findTestFiles({ survey, sites, base, isIgnored }: Context): TestFiles {
  const isForeign = memoise(
    (directory: string) => decoyKind(relativePath(base, directory), { testFolders: false }) === 'foreign',
  );
  const files = survey.filesUnder(base);
  const owners = new Map<string, Site | null>();
  for (const ecosystem of ECOSYSTEMS) {
    const { testFiles } = ecosystem;
    for (const file of files) {
      if (!testFiles.test(file) || isForeign(directoryOf(file)) || isIgnored(file)) continue;
      owners.set(file, owners.get(file) ?? sites.nearest(directoryOf(file), ecosystem));
    }
  }
  return groupBy(owners.keys(), (file) => owners.get(file) ?? null);
}
