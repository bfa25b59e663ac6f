import picomatch from 'picomatch';
import type { Survey } from '../catalog/survey.js';
import { lazy, memoise } from '../model/memo.js';
import { directoryOf, fileNameOf, joinPath } from '../model/paths.js';
import type { Machine, Repo } from '../model/repo.js';

interface Folder {
  readonly names: string[];
  readonly paths: string[];
  readonly children: string[];
}

export interface IndexedSurvey extends Survey {
  /** The directory and all beneath it, parents first. */
  directoriesUnder(directory: string): readonly string[];
}

function indexFolders(files: readonly string[]): ReadonlyMap<string, Folder> {
  const folders = new Map<string, Folder>();
  function folderAt(directory: string): Folder {
    const known = folders.get(directory);
    if (known) return known;
    const folder: Folder = { names: [], paths: [], children: [] };
    folders.set(directory, folder);
    if (directory !== '.') folderAt(directoryOf(directory)).children.push(directory);
    return folder;
  }
  for (const file of files) {
    const folder = folderAt(directoryOf(file));
    folder.names.push(fileNameOf(file));
    folder.paths.push(file);
  }
  return folders;
}

/** The files are listed and indexed when they are first needed. */
export function surveyOf(repo: Repo, machine: Machine): IndexedSurvey {
  const folders = lazy(() => indexFolders(repo.files));
  const namesIn = (directory: string): readonly string[] => folders().get(directory)?.names ?? [];

  function directoriesUnder(directory: string): string[] {
    const found = [directory];
    for (const each of found) for (const child of folders().get(each)?.children ?? []) found.push(child);
    return found;
  }

  function directoriesWith(name: string, globs: readonly string[], from: string): string[] {
    const anchor = (glob: string): string => joinPath(from, glob.replace(/^!/, ''));
    const isExcluded = picomatch(globs.filter((glob) => glob.startsWith('!')).map(anchor), { dot: true });
    const matches = globs
      .filter((glob) => !glob.startsWith('!'))
      .map(anchor)
      .flatMap((glob) => {
        const { isGlob, base } = picomatch.scan(glob);
        if (!isGlob) return [glob];
        const isMatch = picomatch(glob);
        return directoriesUnder(base || '.').filter((directory) => isMatch(directory));
      });
    return [...new Set(matches)].filter((match) => namesIn(match).includes(name) && !isExcluded(match));
  }

  return {
    repo,
    // Every project of a workspace asks the same of the machine.
    machine: {
      ...machine,
      which: memoise((program) => machine.which(program)),
      exists: memoise((path) => machine.exists(path)),
    },
    namesIn,
    directoriesUnder,
    directoriesWith,
    filesUnder: (directory) =>
      directoriesUnder(directory).flatMap((each) => folders().get(each)?.paths ?? []),
  };
}
