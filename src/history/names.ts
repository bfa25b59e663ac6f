import { groupBy } from '../model/collections.js';
import { directoryOf, fileNameOf, joinPath, relativePath } from '../model/paths.js';
import type { FileTree } from '../model/repo.js';
import { tableAt, textAt, textsAt } from '../system/manifest/data.js';
import { readJsonc } from '../system/manifest/json.js';

type Named = readonly [name: string, path: string];

const NO_IMPORT = /^(tests?|conftest|setup|noxfile|docs?|examples?|scripts?)(\.|$)|^test_|_test$/;

/** The packages and modules that Python can import from a project. */
function pythonNames(project: string, files: readonly string[]): Named[] {
  return files.flatMap((file): Named[] => {
    if (!file.endsWith('.py')) return [];
    const path = relativePath(project, file).replace(/^src\//, '');
    const name = /^(\w+)\.py$|^(\w+(?:\/\w+)?)\/__init__\.py$/
      .exec(path)
      ?.slice(1)
      .find(Boolean)
      ?.replace('/', '.');
    return name && !NO_IMPORT.test(name) ? [[name, project]] : [];
  });
}

/** https://www.typescriptlang.org/tsconfig/#paths */
function aliasesIn(file: string, tree: FileTree): Named[] {
  const options = tableAt(readJsonc(tree, file)?.data, 'compilerOptions');
  const base = joinPath(directoryOf(file), textAt(options, 'baseUrl') ?? '.');
  const stem = (pattern: string): string => pattern.replace(/\/?\*.*/, '');
  return Object.entries(tableAt(options, 'paths')).flatMap(([alias, targets]) =>
    textsAt(targets).map((target): Named => [stem(alias), joinPath(base, stem(target))]),
  );
}

interface Sources {
  /** The name in each manifest, with its folder. */
  readonly manifests: readonly Named[];
  readonly filesOf: ReadonlyMap<string, readonly string[]>;
  readonly tree: FileTree;
}

/** Gives the folders that an import may mean. The longest known prefix of the name decides. */
export function importResolver({ manifests, filesOf, tree }: Sources): (name: string) => readonly string[] {
  const projects = [...filesOf].filter(([project]) => project !== '.');
  const named: Named[] = [
    ...manifests,
    ...manifests.map(([name, folder]): Named => [name.replaceAll('-', '_'), folder]),
    ...projects.flatMap(([project, files]) => pythonNames(project, files)),
    // With the root on its path, Python imports a project by its folders.
    ...projects
      .filter(([, files]) => files.some((file) => file.endsWith('.py')))
      .map(([project]): Named => [project.replaceAll('/', '.'), project]),
    ...projects.map(([project]): Named => [project.includes('/') ? project : `${project}/`, project]),
    ...tree.files
      .filter((file) => file.endsWith('.json') && /^[tj]sconfig/.test(fileNameOf(file)))
      .flatMap((file) => aliasesIn(file, tree)),
  ];
  const byName = groupBy(named, ([name]) => name);
  return (name) => {
    for (let end = name.length; end > 0; end--) {
      if (end < name.length && name[end] !== '/' && name[end] !== '.' && name[end - 1] !== '/') continue;
      const found = byName.get(name.slice(0, end));
      if (found) return found.map(([, path]) => path);
    }
    return [];
  };
}
