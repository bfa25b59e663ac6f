import type { CiJob, FileTree, Repo, Task } from '../model/repo.js';
import type { Source } from './source.js';
import { packageJsonTasks } from './tasks/package-json.js';

const TASK_READERS: readonly ((source: Source, directory: string) => Task[])[] = [packageJsonTasks];
const CI_READERS: readonly ((source: Source) => CiJob[])[] = [];

/** Adds tasks and CI jobs to a tree. Each is read when it is first asked for. */
export function repoOf(tree: FileTree): Repo {
  const warnings = new Set<string>();
  const tasks = new Map<string, readonly Task[]>();
  let jobs: readonly CiJob[] | undefined;

  const repo: Repo = {
    get files() {
      return tree.files;
    },
    has: (path) => tree.has(path),
    read: (path) => tree.read(path),
    tasksIn(directory) {
      const found = tasks.get(directory) ?? TASK_READERS.flatMap((read) => read(source, directory));
      tasks.set(directory, found);
      return found;
    },
    ciJobs: () => (jobs ??= CI_READERS.flatMap((read) => read(source))),
    warnings: () => [...warnings],
  };
  // Reading through the repo shares its parsed manifests with detection.
  const source: Source = { tree: repo, warn: (sentence) => warnings.add(sentence) };
  return repo;
}
