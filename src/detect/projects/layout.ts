import { ECOSYSTEMS } from '../../catalog/catalog.js';
import { isNamedAsTest } from '../../catalog/languages/test-files.js';
import type { BrokenManifest } from '../../catalog/survey.js';
import { groupBy } from '../../model/collections.js';
import { memoise } from '../../model/memo.js';
import { directoryOf, isWithin, relativePath } from '../../model/paths.js';
import type { Context } from '../context.js';
import { runsTests } from '../script/invocation.js';
import { decoyKind } from './decoys.js';
import { isCommon, type Site } from './sites.js';

/** Each project's own test files, in one pass over the tree. Those of no project are under null. */
export type TestFiles = ReadonlyMap<Site | null, readonly string[]>;

export function findTestFiles({ survey, sites, base, isIgnored }: Context): TestFiles {
  const isForeign = memoise(
    (directory: string) => decoyKind(relativePath(base, directory), { testFolders: false }) === 'foreign',
  );
  const files = survey
    .filesUnder(base)
    .filter((file) => isNamedAsTest(file) && !isForeign(directoryOf(file)) && !isIgnored(file));
  const owners = new Map<string, Site | null>();
  for (const ecosystem of ECOSYSTEMS) {
    for (const file of files.filter((each) => isNamedAsTest(each, ecosystem.id)))
      owners.set(file, owners.get(file) ?? sites.nearest(directoryOf(file), ecosystem));
  }
  return groupBy(owners.keys(), (file) => owners.get(file) ?? null);
}

export interface Layout {
  /** The real projects, leaf packages before their consumers. */
  readonly projects: readonly Site[];
  /** The real projects that each of them declares as dependencies. */
  readonly dependencies: ReadonlyMap<Site, readonly Site[]>;
  readonly decoys: readonly Site[];
  /** The decoys whose tests are nobody's concern. */
  readonly disregarded: ReadonlySet<Site>;
  /** The workspace root of each member. */
  readonly rootOf: ReadonlyMap<Site, Site>;
  readonly testFiles: TestFiles;
  /** Those of real projects. */
  readonly broken: readonly BrokenManifest[];
}

function dependenciesAmong(projects: readonly Site[]): Layout['dependencies'] {
  const byName = new Map(projects.map((site) => [`${site.ecosystem.id} ${site.project.name}`, site]));
  return new Map(
    projects.map((site) => [
      site,
      (site.project.dependsOn ?? []).flatMap((name) => byName.get(`${site.ecosystem.id} ${name}`) ?? []),
    ]),
  );
}

function leavesFirst(dependencies: Layout['dependencies']): Site[] {
  const seen = new Set<Site>();
  const ordered: Site[] = [];
  function place(site: Site): void {
    if (seen.has(site)) return;
    seen.add(site);
    dependencies.get(site)?.forEach(place);
    ordered.push(site);
  }
  [...dependencies.keys()].forEach(place);
  return ordered;
}

function workspaceRoots(all: readonly Site[], { sites }: Context): Map<Site, Site> {
  return new Map(
    all.flatMap((root) =>
      (root.project.members ?? [])
        .flatMap((directory) => sites.at(directory))
        .filter((member) => member !== root && member.ecosystem === root.ecosystem)
        .map((member) => [member, root] as const),
    ),
  );
}

/** Where CI itself starts tests, as against reaching them through a script that visits every member. */
function testedByCi({ ci, siteOf }: Context): Set<Site | null> {
  const tests = ci().flatMap(({ invocations }) =>
    invocations.filter((invocation) => invocation.tool && runsTests(invocation)),
  );
  return new Set(
    tests
      .filter(({ trail, call, chain }) => trail.length === 0 || call.directory === chain[0]?.call.directory)
      .map(siteOf),
  );
}

export function findLayout(context: Context): Layout {
  const { base, sites, survey, isIgnored } = context;
  const directories = survey.directoriesUnder(base).filter((each) => each === base || !isIgnored(each));
  const kindOf = (directory: string, testFolders = true): ReturnType<typeof decoyKind> =>
    decoyKind(relativePath(base, directory), { testFolders });
  const all = directories
    .flatMap((directory) => sites.at(directory))
    .filter(({ directory, ecosystem }) => directory === base || !isCommon(ecosystem));
  const rootOf = workspaceRoots(all, context);
  const testFiles = findTestFiles(context);
  const tested = testedByCi(context);

  function isReal(site: Site): boolean {
    const kind = kindOf(site.directory, !site.ecosystem.projectsInTestFolders);
    if (kind === null || kind === 'foreign') return kind === null;
    // One with an install of its own would block a job that has installed only the real project.
    const isReady = rootOf.has(site) || site.project.install.length === 0;
    return (tested.has(site) && isReady) || (kind === 'auxiliary' && rootOf.has(site) && testFiles.has(site));
  }
  const isAbsorbed = (site: Site): boolean => {
    const root = rootOf.get(site);
    return root?.project.absorbsMembers === true && isWithin(base, root.directory);
  };

  const standalone = all.filter((site) => !isAbsorbed(site));
  const decoys = standalone.filter((site) => !isReal(site));
  const dependencies = dependenciesAmong(standalone.filter(isReal));
  return {
    projects: leavesFirst(dependencies),
    dependencies,
    decoys,
    disregarded: new Set(
      decoys.filter((site) => !tested.has(site) && kindOf(site.directory) !== 'auxiliary'),
    ),
    rootOf,
    testFiles,
    broken: directories.flatMap((each) => sites.brokenAt(each).filter(() => kindOf(each) === null)),
  };
}
