import type { CiJob, FileTree, Repo, Task } from '../model/repo.js';
import { circleciJobs } from './ci/circleci.js';
import { githubJobs } from './ci/github.js';
import { gitlabJobs } from './ci/gitlab.js';
import { travisJobs } from './ci/travis.js';
import type { Source } from './source.js';
import { hatchTasks } from './tasks/hatch.js';
import { justTasks } from './tasks/just.js';
import { makeTasks } from './tasks/make.js';
import { mixTasks } from './tasks/mix.js';
import { noxTasks } from './tasks/nox.js';
import { composerTasks, denoTasks, packageJsonTasks } from './tasks/package-json.js';
import { pdmTasks } from './tasks/pdm.js';
import { poeTasks } from './tasks/poe.js';
import { rakeTasks } from './tasks/rake.js';
import { taskfileTasks } from './tasks/taskfile.js';
import { toxTasks } from './tasks/tox.js';

const TASK_READERS = [
  packageJsonTasks,
  composerTasks,
  denoTasks,
  makeTasks,
  justTasks,
  taskfileTasks,
  toxTasks,
  noxTasks,
  hatchTasks,
  pdmTasks,
  poeTasks,
  rakeTasks,
  mixTasks,
];
const CI_READERS = [githubJobs, gitlabJobs, circleciJobs];
const MAY_TEST =
  /\b(test|pytest|tox|nox|jest|vitest|mocha|rspec|rake|phpunit|mvnw?|gradlew?|make|ctest)|\/workflows\//;

/** A `.travis.yml` is a leftover where another service tests each pull request. */
function ciJobsOf(source: Source): CiJob[] {
  const jobs = CI_READERS.flatMap((read) => read(source));
  const isTested = jobs.some(
    ({ gates, steps }) => gates && steps.some(({ run, uses }) => MAY_TEST.test(run ?? uses ?? '')),
  );
  return isTested ? jobs : [...jobs, ...travisJobs(source)];
}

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
    ciJobs: () => (jobs ??= ciJobsOf(source)),
    warnings: () => [...warnings],
  };
  // Reading through the repo shares its parsed manifests with detection.
  const source: Source = { tree: repo, warn: (sentence) => warnings.add(sentence) };
  return repo;
}
