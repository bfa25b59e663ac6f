import { joinPath } from '../../model/paths.js';
import type { Project } from '../ecosystem.js';
import type { Survey } from '../survey.js';
import { environmentsOf, programsFolder, pythonOn } from './dependencies/environment.js';
import { installCommands, managerOf } from './dependencies/install.js';
import { namesOf, normalName } from './dependencies/requirements.js';
import { type Launching, launchingOf } from './launching.js';
import { checkManifests, isProjectRoot, manifestIn, workspaceMembers, workspaceRoot } from './layout.js';
import { type PackageFacts, packageFacts } from './package-facts.js';
import { isReady, mustBeInstalled } from './readiness.js';
import { taskCommand } from './task-runners.js';

export interface PythonProject extends Omit<Project, 'name' | 'onlyEvidence'>, PackageFacts, Launching {
  /** `python`, or `python3` where there is no other. */
  readonly python: string;
  /** As in its environment: empty if the packages cannot be seen. */
  readonly installed: ReadonlyMap<string, string>;
}

const DISTRIBUTIONS = new Map([
  ['py.test', 'pytest'],
  ['django-admin', 'django'],
  ['poe', 'poethepoet'],
  ['stubtest', 'mypy'],
]);

const OTHER_MANIFEST =
  /^(go\.mod|Cargo\.toml|package\.json|pom\.xml|Gemfile|composer\.json|mix\.exs|CMakeLists\.txt|.*\.(gradle|kts|slnx?))$/;

function distributionOf(program: string): string {
  return DISTRIBUTIONS.get(program) ?? normalName(program);
}

/** Many a project in another language lists a Python tool or two. */
function isOnlyTooling({ directory, runner, sources, name }: PackageFacts, survey: Survey): boolean {
  const hasSubstance =
    runner !== null || (name !== '' && sources.length > 0) || workspaceMembers(directory, survey).length > 0;
  return !hasSubstance && survey.namesIn(directory).some((file) => OTHER_MANIFEST.test(file));
}

export function pythonProject(directory: string, survey: Survey): PythonProject | null {
  if (!isProjectRoot(survey, directory)) return null;
  checkManifests(survey, directory);
  const facts = packageFacts(directory, survey);
  const manifest = manifestIn(survey, directory) ?? facts.testFiles[0];
  if (!manifest || isOnlyTooling(facts, survey)) return null;

  const { machine } = survey;
  const root = workspaceRoot(survey, directory);
  const manager = managerOf(survey, root);
  const environments = environmentsOf(machine, root, manager);
  const ready = environments.find((environment) => isReady(environment, facts, survey));
  const environment = ready ?? environments[0];
  const launching = launchingOf({ directory, manager, ready }, survey);
  const bundles = [root, ...workspaceMembers(root, survey)].flatMap(
    (member) => packageFacts(member, survey).toInstall,
  );
  const needsNothing = ready && facts.declared.size === 0 && !mustBeInstalled(facts, survey);
  // A tool that only CI installs is not missed once the rest is there: it comes from outside the project.
  const provided = bundles
    .flatMap(({ requirements }) => namesOf(requirements))
    .filter((name) => !launching.isIsolated && (!ready || facts.declared.has(name)));

  return {
    ...facts,
    ...launching,
    manifest,
    packageManager: manager,
    dependsOn: [...facts.declared],
    members: workspaceMembers(directory, survey),
    install: needsNothing
      ? []
      : installCommands(
          manager,
          { directory: root, bundles, environment, recipes: facts.recipes, pins: facts.pins },
          survey,
        ),
    installRequired: !ready && !launching.isIsolated,
    path: [programsFolder(machine, environment.folder ?? joinPath(root, '.venv'))],
    python: environment.folder === null && launching.prefix.length === 0 ? pythonOn(machine) : 'python',
    installed: environment.installed,
    provides: (program) => provided.includes(distributionOf(program)),
    hasProgram: (program) => environment.installed.has(distributionOf(program)),
    taskCommand: (task) => taskCommand(task, launching.prefix),
    // Poe is often installed apart from the project, and its tasks' commands serve as well without it.
    onlyEvidence: (task) =>
      (task.runner === 'poe' && !facts.declared.has('poethepoet')) || launching.onlyEvidence(task),
    execPrefix: (program) => (program === launching.prefix[0] ? [] : launching.prefix),
  };
}
