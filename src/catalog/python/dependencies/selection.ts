import { joinPath } from '../../../model/paths.js';
import type { Survey } from '../../survey.js';
import type { Recipe } from '../recipes.js';
import type { Bundle } from './bundles.js';
import { extrasOf, nameOf, namesOf, normalName, readRequirements } from './requirements.js';

interface Needs {
  readonly directory: string;
  readonly bundles: readonly Bundle[];
  /** How the project itself sets up its tests, if it says. */
  readonly testRecipe: Recipe | undefined;
  /** The tools that it uses, each with the recipe that does. */
  readonly tools: ReadonlyMap<string, Recipe | undefined>;
}

const FOR_RUNNING = /^requirements(\/(base|common|main|default))?\.txt$/;
const FOR_TESTS = /^(tests?|testing|hatch-test)$/;
const FOR_DEVELOPING = /^(dev|devel|develop|development|local|default)$/;
/** They fail on an import that is not installed, so they need all that their own CI job installs. */
const RESOLVES_IMPORTS = /^(mypy|pyright|ty|pylint)$/;
/** They set CI up or report from it, and the tests need none of them. */
const SCAFFOLDING =
  /^(pip|wheel|build|twine|uv|poetry|pdm|hatch|pipenv|pipx|virtualenv|nox|tox(-.*)?|codecov|coveralls)$/;

/** `requirements/test.txt`, `test-requirements.txt` and `tests/requirements.txt` are all `test` or `tests`. */
function purposeOf({ name }: Bundle): string {
  return name.replace(/\.(txt|pip)$/, '').replace(/[-_./]?requirements[-_./]?/, '');
}

export function isForRunning(bundle: Bundle): boolean {
  return bundle.kind === 'main' || (bundle.kind === 'file' && FOR_RUNNING.test(bundle.name));
}

/** Without its stubs and plugins, a checker finds other faults, and may not even read its settings. */
function isCompanion(name: string, tool: string): boolean {
  return /^types-|-stubs$/.test(name) || name.split('-').includes(tool);
}

/** The bundles that a recipe's installs name. */
function installedBy(recipe: Recipe | undefined, { directory, bundles }: Needs, { repo }: Survey): Bundle[] {
  const named = (kind: Bundle['kind'], names: readonly string[]): Bundle[] =>
    bundles.filter(
      (bundle) =>
        bundle.kind === kind &&
        (names.includes('*') || names.map(normalName).includes(normalName(bundle.name))),
    );
  return (recipe?.installs ?? []).flatMap((entry): Bundle[] => {
    const [, option, value = ''] = /^(-r|--group|--extra) (.*)/.exec(entry) ?? [];
    if (option === '-r') {
      const file = joinPath(directory, value);
      return repo.has(file)
        ? [{ kind: 'file', name: joinPath(value), requirements: readRequirements(repo, file) }]
        : [];
    }
    if (option) return named(option === '--group' ? 'group' : 'extra', [value]);
    if (/^(-e )?\.\/?\[/.test(entry)) return named('extra', extrasOf(entry));
    const name = nameOf(entry);
    return name && !SCAFFOLDING.test(name) && !/[$@]/.test(entry)
      ? [{ kind: 'list', name, requirements: [entry] }]
      : [];
  });
}

/**
 * What to install: what the project needs to run, what it installs for its tests (else the bundle named for
 * them), and for each tool that is still missing the bundle that holds it.
 */
export function selectBundles(needs: Needs, survey: Survey): Bundle[] {
  const { bundles, tools } = needs;
  const forTests = installedBy(needs.testRecipe, needs, survey);
  const byPurpose = [FOR_TESTS, FOR_DEVELOPING].map((purpose) =>
    bundles.filter((bundle) => purpose.test(purposeOf(bundle))),
  );
  const isEnough = needs.testRecipe?.isComplete || forTests.some(({ kind }) => kind !== 'list');
  const chosen = [
    ...bundles.filter(isForRunning),
    ...forTests,
    ...(isEnough ? [] : (byPurpose.find((some) => some.length > 0) ?? [])),
  ];
  for (const [tool, recipe] of tools) {
    const holdsTool = ({ requirements }: Bundle): boolean => namesOf(requirements).includes(tool);
    const used = installedBy(recipe, needs, survey);
    if (RESOLVES_IMPORTS.test(tool)) {
      const isNew = ({ kind, name }: Bundle): boolean =>
        kind !== 'list' || !chosen.some(({ requirements }) => namesOf(requirements).includes(name));
      chosen.push(...used.filter(isNew));
    }
    if (chosen.some(holdsTool)) continue;
    const smallest = bundles.filter(holdsTool).sort((a, b) => a.requirements.length - b.requirements.length);
    chosen.push(
      used.find(holdsTool) ?? smallest[0] ?? { kind: 'list', name: tool, requirements: [tool] },
      ...used.filter(({ name }) => isCompanion(name, tool)),
    );
  }
  return [
    ...new Map(
      chosen.map((bundle) => [`${bundle.kind} ${bundle.name} ${bundle.requirements.join()}`, bundle]),
    ).values(),
  ];
}
