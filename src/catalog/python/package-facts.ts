import { isWithin, joinPath } from '../../model/paths.js';
import { textAt } from '../../system/manifest/data.js';
import { versionOfAction } from '../pinned-versions.js';
import { perDirectory, type Survey } from '../survey.js';
import { bundlesIn, type Bundle } from './dependencies/bundles.js';
import { namesOf, normalName } from './dependencies/requirements.js';
import { selectBundles } from './dependencies/selection.js';
import { nestedProjects, workspaceRoot } from './layout.js';
import { naming, recipesOf, type Recipe } from './recipes.js';
import { pyprojectOf, settingsOf, wordsAt } from './settings.js';
import { isSample, testFilesAmong, testRunnerOf, type Clues, type TestRunner } from './test-runner.js';

/** What the files of one directory say, whatever the machine has. */
export interface PackageFacts extends Clues {
  /** Its distribution's name. */
  readonly name: string;
  readonly nested: readonly string[];
  readonly runner: TestRunner | null;
  /** What it needs for its tests and its other tools. */
  readonly toInstall: readonly Bundle[];
  /** The versions of its checkers that CI asks for, such as `ruff==0.9.10`. */
  readonly pins: readonly string[];
}

export const CHECKERS = ['ruff', 'flake8', 'pylint', 'mypy', 'pyright', 'ty', 'mutmut'] as const;
const HELPERS = ['black', 'isort', 'coverage'];

/** A tool that a recipe runs is installed if it is declared or the recipe installs it; any other comes from outside. */
function toolsUsed(clues: Clues, runner: TestRunner | null, survey: Survey): Map<string, Recipe | undefined> {
  const { directory, recipes, declared } = clues;
  const tools = new Map<string, Recipe | undefined>();
  if (runner?.id === 'pytest') {
    tools.set('pytest', runner.recipe);
    const options = wordsAt(settingsOf('pytest', survey, directory), 'addopts').join(' ');
    const measuring = recipes.find(({ text }) => /\s--cov\b/.test(text));
    if (measuring || /--cov\b/.test(options) || declared.has('pytest-cov'))
      tools.set('pytest-cov', measuring);
  }
  for (const tool of [...CHECKERS, ...HELPERS]) {
    const using = recipes.filter(({ text }) => naming(tool).test(text));
    const installing = using.find(({ installs }) => namesOf(installs).includes(tool));
    const configured = CHECKERS.some((checker) => checker === tool && settingsOf(checker, survey, directory));
    const isUsed = using.length > 0 || configured || tool === 'coverage';
    if (installing || (isUsed && declared.has(tool))) tools.set(tool, installing ?? using[0]);
  }
  return tools;
}

/** A newer linter has newer rules. */
function pinsOf(tools: ReadonlyMap<string, Recipe | undefined>, survey: Survey): string[] {
  return CHECKERS.flatMap((tool) => {
    const version = versionOfAction(tool, survey);
    if (version) return `${tool}==${version}`;
    return tools.get(tool)?.installs.find((entry) => new RegExp(`^${tool}==[\\d.*]+$`).test(entry)) ?? [];
  });
}

function distributionName(survey: Survey, directory: string): string {
  const data = pyprojectOf(survey, directory);
  const inSetup = ['setup.cfg', 'setup.py'].map(
    (file) => /^\s*name\s*=\s*["']?([\w.-]+)/m.exec(survey.repo.read(joinPath(directory, file)) ?? '')?.[1],
  );
  return normalName(
    textAt(data, 'project', 'name') ?? textAt(data, 'tool', 'poetry', 'name') ?? inSetup.find(Boolean) ?? '',
  );
}

function readFacts(directory: string, survey: Survey): PackageFacts {
  const root = workspaceRoot(survey, directory);
  const shared = root === directory ? [] : bundlesIn(survey, root).filter(({ kind }) => kind === 'group');
  const nested = nestedProjects(survey, directory);
  const sources = survey
    .filesUnder(directory)
    .filter(
      (file) =>
        file.endsWith('.py') &&
        !isSample(directory, file) &&
        !nested.some((folder) => isWithin(folder, file)),
    );
  const bundles = [...bundlesIn(survey, directory), ...shared];
  const clues = {
    directory,
    sources,
    testFiles: testFilesAmong(sources, survey),
    recipes: recipesOf(survey, directory),
    declared: new Set(bundles.flatMap(({ requirements }) => namesOf(requirements))),
  };
  const runner = testRunnerOf(clues, survey);
  const tools = toolsUsed(clues, runner, survey);
  const toInstall = selectBundles({ directory, bundles, testRecipe: runner?.recipe, tools }, survey);
  return {
    ...clues,
    name: distributionName(survey, directory),
    nested,
    runner,
    toInstall,
    pins: pinsOf(tools, survey),
  };
}

/** Every member of a workspace asks about every other. */
export const packageFacts = perDirectory(readFacts);
