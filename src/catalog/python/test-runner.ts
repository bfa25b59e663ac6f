import type { Evidence } from '../../model/harness.js';
import { fileNameOf, joinPath, relativePath } from '../../model/paths.js';
import { fileEvidence } from '../usages.js';
import type { Survey } from '../survey.js';
import { naming, type Recipe } from './recipes.js';
import { settingsOf } from './settings.js';

export interface TestRunner {
  readonly id: 'pytest' | 'django' | 'unittest';
  readonly evidence: Evidence;
  /** The task or CI job that runs it. */
  readonly recipe?: Recipe;
}

export interface Clues {
  readonly directory: string;
  /** Its own Python files. */
  readonly sources: readonly string[];
  readonly testFiles: readonly string[];
  readonly recipes: readonly Recipe[];
  readonly declared: ReadonlySet<string>;
}

const COMMANDS = [
  ['pytest', naming('py\\.?test|hatch test')],
  ['django', naming('(manage\\.py|django|django-admin) test')],
  ['unittest', /-m\s*unittest\b/],
] as const;
const SAMPLES =
  /(^|\/)(\w*examples?|samples?|demos?|docs?|\w*fixtures?|testdata|templates?|vendor|\.[^/]+|[^/]*\{\{[^/]*)\//;
const PYTEST_STYLE = /^(import pytest|from pytest\b|(async )?def test|class Test\w*(\(\))?:)/m;
const MAX_FILES_READ = 50;

export function isSample(directory: string, file: string): boolean {
  return SAMPLES.test(relativePath(directory, file));
}

/** A name such as tests.py may be the product's own, so only its content tells. */
export function testFilesAmong(sources: readonly string[], { repo }: Survey): string[] {
  return sources.filter((file) => {
    const name = fileNameOf(file);
    if (/^test_|_test\.py$/.test(name)) return true;
    return (
      /^test|tests\.py$/.test(name) &&
      /\bdef test/.test(repo.read(file) ?? '') &&
      /TestCase|pytest/.test(repo.read(file) ?? '')
    );
  });
}

/** The manage.py of an application, not that of an example or a test project. */
export function manageScript({
  directory,
  sources,
}: Pick<Clues, 'directory' | 'sources'>): string | undefined {
  return sources
    .filter((file) => /^((?!tests?\/)[^/]+\/)?manage\.py$/.test(relativePath(directory, file)))
    .sort((a, b) => a.length - b.length)[0];
}

/** What the project's commands say outranks its configuration, that its dependencies, and those its test files. */
export function testRunnerOf(clues: Clues, survey: Survey): TestRunner | null {
  const { directory, testFiles, recipes, declared } = clues;
  const { repo } = survey;
  const configured = settingsOf('pytest', survey, directory);
  const hasTestFolder = clues.sources.some((file) =>
    /^test(s|ing)?\/(?!__init__)/.test(relativePath(directory, file)),
  );
  if (testFiles.length === 0 && !(hasTestFolder && (configured ?? recipes[0]))) return null;
  for (const recipe of recipes) {
    const [id] = COMMANDS.find(([, command]) => command.test(recipe.text)) ?? [];
    if (id) return { id, evidence: { ...recipe.evidence, what: `runs ${id}` }, recipe };
  }
  const holding = (pattern: RegExp): string | undefined =>
    testFiles.slice(0, MAX_FILES_READ).find((file) => pattern.test(repo.read(file) ?? ''));
  const conftest = ['conftest.py', 'tests/conftest.py']
    .map((path) => joinPath(directory, path))
    .find((file) => repo.has(file));
  const manage = manageScript(clues);
  const isDjango =
    manage !== undefined && !declared.has('pytest-django') && /django/i.test(repo.read(manage) ?? '');
  const signs: readonly (readonly [TestRunner['id'], () => Evidence | null | undefined])[] = [
    ['pytest', () => configured?.evidence ?? fileEvidence(conftest, 'sets pytest up')],
    ['django', () => fileEvidence(isDjango ? manage : null, 'manages a Django project')],
    [
      'pytest',
      () =>
        fileEvidence(
          declared.has('pytest') ? testFiles[0] : null,
          'contains tests, and pytest is a dependency',
        ),
    ],
    ['pytest', () => fileEvidence(holding(PYTEST_STYLE), 'contains tests written for pytest')],
    ['django', () => fileEvidence(holding(/^from django\.test\b/m), 'holds Django tests')],
    ['unittest', () => fileEvidence(holding(/unittest|TestCase/), 'holds unittest cases')],
  ];
  for (const [id, find] of signs) {
    const evidence = find();
    if (evidence) return { id, evidence };
  }
  return null;
}
