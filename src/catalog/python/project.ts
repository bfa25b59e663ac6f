import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';

import type { Project } from '../ecosystem.js';
import type { Survey } from '../survey.js';
import { bundlesIn } from './dependencies/bundles.js';
import { environmentsOf, programsFolder, pythonOn } from './dependencies/environment.js';
import { installCommands, type Manager, managerOf } from './dependencies/install.js';
import { namesOf, normalName } from './dependencies/requirements.js';

import { checkManifests, isProjectRoot, manifestIn, workspaceMembers, workspaceRoot } from './layout.js';
import { type PackageFacts, packageFacts } from './package-facts.js';
import { isReady, mustBeInstalled } from './readiness.js';
import { ISOLATING_RUNNERS, taskCommand } from './task-runners.js';

export interface PythonProject extends Omit<Project, 'name'>, PackageFacts {
  /** The words before a program that run it in the project's environment, such as `poetry run`. */
  readonly prefix: readonly string[];
  /** `python`, or `python3` where there is no other. */
  readonly python: string;
  /** Its dependencies are not installed, but tox, nox or hatch is there to run its tests in an environment of their own. */
  readonly isIsolated: boolean;
  /** Empty if the packages cannot be seen. */
  readonly installed: ReadonlyMap<string, string>;
}

const RUN: Partial<Record<Manager, readonly string[]>> = {
  // Without the flag uv would install, and update the lockfile, unasked.
  uv: ['uv', 'run', '--no-sync'],
  poetry: ['poetry', 'run'],
  pdm: ['pdm', 'run'],
  pipenv: ['pipenv', 'run'],
};
const DISTRIBUTIONS = new Map([
  ['py.test', 'pytest'],
  ['django-admin', 'django'],
  ['stubtest', 'mypy'],
]);

const OTHER_MANIFEST =
  /^(go\.mod|Cargo\.toml|package\.json|pom\.xml|Gemfile|composer\.json|mix\.exs|CMakeLists\.txt|.*\.(gradle|kts|slnx?))$/;

const factsBySurvey = new WeakMap<Survey, Map<string, PackageFacts>>();

/** Every member of a workspace asks about every other. */
function factsOf(survey: Survey, directory: string, root: string): PackageFacts {
  const known = factsBySurvey.get(survey) ?? new Map<string, PackageFacts>();
  factsBySurvey.set(survey, known);
  const shared = (): ReturnType<typeof bundlesIn> =>
    root === directory ? [] : bundlesIn(survey, root).filter(({ kind }) => kind === 'group');
  const facts = known.get(directory) ?? packageFacts(survey, directory, shared());
  known.set(directory, facts);
  return facts;
}

export function pythonProject(directory: string, survey: Survey): PythonProject | null {
  if (!isProjectRoot(survey, directory)) return null;
  checkManifests(survey, directory);
  const { machine } = survey;
  const root = workspaceRoot(survey, directory);
  const facts = factsOf(survey, directory, root);
  const manifest = manifestIn(survey, directory) ?? facts.testFiles[0];
  const members = workspaceMembers(survey, directory);
  // Many a project in another language lists a Python tool or two.
  const isTooling = !facts.runner && members.length === 0 && (facts.sources.length === 0 || !facts.name);
  if (!manifest || (isTooling && survey.namesIn(directory).some((name) => OTHER_MANIFEST.test(name))))
    return null;

  const manager = managerOf(survey, root);
  const environments = environmentsOf(machine, root, manager);
  const ready = environments.find((environment) => isReady(environment, facts, survey));
  const environment = ready ?? environments[0];
  const bundles = [root, ...workspaceMembers(survey, root)].flatMap(
    (member) => factsOf(survey, member, root).toInstall,
  );
  const habits = facts.recipes.flatMap(({ installs, text }) => [...installs, text]).join('\n');
  const needsNothing = ready !== undefined && facts.declared.size === 0 && !mustBeInstalled(facts, survey);
  const isManaged = !ready || (environment.kind !== 'active' && machine.which(manager) !== null);

  const wanted = new Set(bundles.flatMap(({ requirements }) => namesOf(requirements)));

  const isolates = ({ runner }: Task): boolean =>
    !ready && ISOLATING_RUNNERS.includes(runner) && machine.which(runner) !== null;
  // A lockfile is the surer way, and its package manager makes an environment too.
  const isIsolated =
    !RUN[manager] &&
    survey.repo
      .tasksIn(directory)
      .some(
        (task) => isolates(task) && taskCommand(task) && /pytest|unittest|\btest\b/.test(task.script.join()),
      );
  const prefix = (isManaged && !isIsolated && RUN[manager]) || [];
  const distributionOf = (program: string): string => DISTRIBUTIONS.get(program) ?? normalName(program);

  return {
    ...facts,
    manifest,
    packageManager: manager,

    dependsOn: [...facts.declared],
    members,
    install: needsNothing
      ? []
      : installCommands(manager, { directory: root, bundles, environment, habits }, survey),
    installRequired: !ready && !isIsolated,
    path: [programsFolder(machine, environment.folder ?? joinPath(root, '.venv'))],
    prefix,
    python: environment.folder === null && prefix.length === 0 ? pythonOn(machine) : 'python',
    isIsolated,
    installed: environment.installed,
    provides: (program) =>
      !isIsolated &&
      wanted.has(distributionOf(program)) &&
      (!ready || facts.declared.has(distributionOf(program))),
    hasProgram: (program) => environment.installed.has(distributionOf(program)),
    taskCommand,
    onlyEvidence: (task) =>
      isIsolated
        ? !isolates(task)
        : ISOLATING_RUNNERS.includes(task.runner) || (task.runner === 'pdm' && prefix.length === 0),
    execPrefix: (program) => (program === prefix[0] ? [] : prefix),
  };
}
