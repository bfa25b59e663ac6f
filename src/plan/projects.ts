import picomatch from 'picomatch';
import { directoryOf, isWithin, joinPath, relativePath } from '../model/paths.js';
import { UsageProblem } from '../model/problem.js';
import type { FileTree } from '../model/repo.js';
import type { ProjectConfig, Settings } from '../model/settings.js';
import { nearestName } from '../model/spelling.js';

/** A project that the config names, with the entries that match it: the one that counts most comes last. */
export type DeclaredProjects = ReadonlyMap<string, readonly ProjectConfig[]>;

function normalised(pattern: string): string {
  return joinPath(pattern.replaceAll('\\', '/'));
}

/** The directories within `base` that a directory or glob, written relative to `base`, stands for. */
function matching(pattern: string, base: string, directories: readonly string[]): string[] {
  const written = normalised(pattern);
  if (directories.includes(joinPath(base, written))) return [joinPath(base, written)];
  const matches = picomatch(written, { nocase: true });
  return directories.filter((directory) => directory !== base && matches(relativePath(base, directory)));
}

function directoriesOf(tree: FileTree, base: string): string[] {
  const found = new Set([base]);
  for (const file of tree.files) {
    if (!isWithin(base, file)) continue;
    for (let directory = directoryOf(file); !found.has(directory); directory = directoryOf(directory)) {
      found.add(directory);
    }
  }
  return [...found].sort();
}

/** The config's `ignore`, relative to the repository. */
export function ignoreGlobs({ workspace, config }: Settings): string[] {
  return config.ignore.map((glob) => joinPath(workspace.base, normalised(glob)));
}

export function declaredProjects(settings: Settings, tree: FileTree): DeclaredProjects {
  const { workspace, config } = settings;
  const projects = new Map<string, ProjectConfig[]>();
  if (config.projects.length === 0) return projects;
  const directories = directoriesOf(tree, workspace.base);
  const isIgnored = picomatch(ignoreGlobs(settings), { dot: true });
  const isGlob = ({ pattern }: ProjectConfig): boolean => picomatch.scan(pattern).isGlob;
  for (const entry of config.projects.toSorted((a, b) => Number(isGlob(b)) - Number(isGlob(a)))) {
    const matches = matching(entry.pattern, workspace.base, directories);
    if (matches.length === 0) {
      const { file, line } = entry.source;
      const known = directories.map((directory) => relativePath(workspace.base, directory));
      throw new UsageProblem(
        `${file}:${line}: projects."${entry.pattern}" matches no directory.`,
        nearestName(entry.pattern, known),
        { file: file ?? undefined, line: line ?? undefined },
      );
    }
    for (const directory of matches.filter((match) => !(isGlob(entry) && isIgnored(match)))) {
      projects.set(directory, [...(projects.get(directory) ?? []), entry]);
    }
  }
  return projects;
}

/** The projects that the `projects` input names. */
export function selectProjects(
  patterns: readonly string[],
  base: string,
  known: readonly string[],
): Set<string> {
  return new Set(
    patterns.flatMap((pattern) => {
      const matches = matching(pattern, base, known);
      if (matches.length > 0) return matches;
      const names = known.map((directory) => relativePath(base, directory));
      throw new UsageProblem(`"${pattern}" in projects is not a known project.`, nearestName(pattern, names));
    }),
  );
}
