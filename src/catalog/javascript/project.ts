import { memoise } from '../../model/memo.js';
import { directoryOf, joinPath } from '../../model/paths.js';
import { tableAt, textAt, textTableAt, type Table } from '../../system/manifest/data.js';
import { readJson, readJsonc } from '../../system/manifest/json.js';
import type { Project } from '../ecosystem.js';
import { isNamedAsTest } from '../languages/test-files.js';
import { ancestorsOf, BrokenManifest, fileIn, type Survey } from '../survey.js';
import { execPrefix, installCommand, managerAt, scriptCommand, type Manager } from './package-manager.js';
import { DENO_MANIFEST, dependenciesOf, membersAt, packageAt, workspaceRootOf } from './workspace.js';

export interface NodeProject extends Project {
  readonly packageManager: Manager;
  /** Its workspace's root, or its own directory. */
  readonly root: string;
  readonly data: Table;
  readonly scripts: Readonly<Record<string, string>>;
  /** Itself, or through its workspace's root. */
  declares(name: string): boolean;
  /** In a `node_modules` that Node would search from here. */
  hasPackage(name: string): boolean;
  provides(program: string): boolean;
  execPrefix(program: string): readonly string[];
  /** Those that lie in no package beneath it. */
  testFiles(): readonly string[];
}

/** Programs that are named otherwise than their package. */
const PACKAGES_OF: Readonly<Record<string, readonly string[]>> = {
  tsc: ['typescript'],
  biome: ['@biomejs/biome'],
  playwright: ['@playwright/test'],
  stryker: ['@stryker-mutator/core'],
  ng: ['@angular/cli'],
  craco: ['@craco/craco'],
  _mocha: ['mocha'],
  'run-s': ['npm-run-all', 'npm-run-all2'],
  'run-p': ['npm-run-all', 'npm-run-all2'],
  'npm-run-all': ['npm-run-all2'],
  'vue-cli-service': ['@vue/cli-service'],
};
const ON_PATH = /^(node|npm|npx|pnpm|yarn|bun|bunx|deno|sh|bash|make|rm|mkdir|cp|mv|touch|chmod|ln|git)$|\//;
/** Node looks for packages above the repository too. */
const ABOVE_REPOSITORY = ['..', '../..', '../../..'];

function manifestIn(directory: string, survey: Survey): string | null {
  const node = fileIn(survey, directory, /^package\.json$/);
  const deno = fileIn(survey, directory, DENO_MANIFEST);
  const broken = [node && readJson(survey.repo, node), deno && readJsonc(survey.repo, deno)].find(
    (each) => each && each.error,
  );
  if (broken) throw new BrokenManifest(broken.path, broken.error ?? '');
  return node ?? deno;
}

function ownTestFiles(directory: string, survey: Survey): string[] {
  const isPackage = (folder: string): boolean =>
    survey.namesIn(folder).includes('package.json') || folder === directory;
  const isOwn = memoise((folder: string) => ancestorsOf(folder).find(isPackage) === directory);
  return survey
    .filesUnder(directory)
    .filter((file) => isNamedAsTest(file, 'javascript') && isOwn(directoryOf(file)));
}

export function nodeProject(directory: string, survey: Survey): NodeProject | null {
  const manifest = manifestIn(directory, survey);
  if (manifest === null) return null;
  const { machine } = survey;
  const data = packageAt(directory, survey);
  const root = workspaceRootOf(directory, survey);
  const manager = managerAt(root, survey);
  const members = [...membersAt(directory, survey).keys()];
  const own = dependenciesOf(data);
  const declared = new Set([...own, ...dependenciesOf(packageAt(root, survey))]);
  const needsPackages =
    declared.size > 0 || members.some((member) => dependenciesOf(packageAt(member, survey)).length > 0);
  const folders = [...ancestorsOf(directory), ...ABOVE_REPOSITORY].map((above) =>
    joinPath(above, 'node_modules'),
  );
  const isThere = (name: string): boolean => folders.some((folder) => machine.exists(`${folder}/${name}`));
  const isPlugAndPlay = manager === 'yarn' && machine.exists(joinPath(root, '.pnp.cjs'));
  const hasModules = [directory, root].some((each) => machine.exists(joinPath(each, 'node_modules')));
  const isInstalled = isPlugAndPlay || hasModules || (declared.size > 0 && [...declared].every(isThere));
  const scripts = textTableAt(data, 'scripts');
  const provides = (program: string): boolean =>
    [program, ...(PACKAGES_OF[program] ?? [])].some((name) => declared.has(name));
  let testFiles: readonly string[] | undefined;

  return {
    directory,
    manifest,
    root,
    data,
    scripts,
    members,
    packageManager: manager,
    name: textAt(data, 'name') ?? undefined,
    dependsOn: [...own, ...Object.keys(tableAt(data, 'peerDependencies'))],
    install: needsPackages ? [{ directory: root, command: installCommand(manager, root, survey) }] : [],
    installRequired: needsPackages && !isInstalled,
    path:
      manager === 'deno' ? [] : ancestorsOf(directory).map((above) => joinPath(above, 'node_modules/.bin')),
    declares: (name) => declared.has(name),
    hasPackage: isThere,
    provides,
    hasProgram: (program) => isPlugAndPlay || isThere(`.bin/${program}`),
    taskCommand({ runner, name }) {
      if (runner === 'deno') return scriptCommand('deno', name);
      return runner === 'package.json' ? scriptCommand(manager, name) : null;
    },
    execPrefix(program) {
      if (ON_PATH.test(program) || manager === 'deno') return [];
      // `yarn run` would take a script of the same name, and Yarn gives a member none of the root's programs.
      const isShadowed = manager !== 'pnpm' && (program in scripts || root !== directory) && !isPlugAndPlay;
      return execPrefix(isShadowed ? 'npm' : manager);
    },
    testFiles: () => (testFiles ??= ownTestFiles(directory, survey)),
  };
}
