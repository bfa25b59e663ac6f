import { joinPath } from '../../model/paths.js';
import type { Survey } from '../survey.js';
import type { Environment } from './dependencies/environment.js';
import { namesOf } from './dependencies/requirements.js';
import { isForRunning } from './dependencies/selection.js';
import type { PackageFacts } from './package-facts.js';
import { settingsOf } from './settings.js';

const TOOLS = /^(pytest|coverage|ruff|flake8|pylint|mypy|pyright|ty$|types-|black|isort)/;
const MAX_FILES_READ = 5;

/** Code under `src/` cannot be imported until it is installed, unless the project puts that folder on the path. */
export function mustBeInstalled(
  { directory, sources, testFiles, recipes }: PackageFacts,
  survey: Survey,
): boolean {
  const { repo, machine } = survey;
  const folder = `${joinPath(directory, 'src')}/`;
  if (!sources.some((file) => file.startsWith(folder)) || testFiles.some((file) => file.startsWith(folder)))
    return false;
  const early = [...sources.filter((file) => /(conftest|tests?\/__init__)\.py$/.test(file)), ...testFiles];
  return !(
    settingsOf('pytest', survey, directory)?.values.pythonpath ||
    /(^|[:/])src\b/.test(machine.variable('PYTHONPATH') ?? '') ||
    recipes.some(({ text }) => text.includes('PYTHONPATH')) ||
    early
      .slice(0, MAX_FILES_READ)
      .some((file) => /sys\.path|^(from|import) src\b/m.test(repo.read(file) ?? ''))
  );
}

/** A copy from the index would pass the tests in place of the checkout. One from a folder says so (PEP 610). */
function hasCheckout({ installed, folder }: Environment, name: string, { machine }: Survey): boolean {
  const metadata = installed.get(name);
  if (metadata === undefined) return false;
  return (
    folder !== null ||
    !metadata.endsWith('.dist-info') ||
    machine.exists(joinPath(metadata, 'direct_url.json'))
  );
}

/** It has the test runner, the project, and most of what that needs to run; a few may be missing for good reasons. */
export function isReady(environment: Environment, facts: PackageFacts, survey: Survey): boolean {
  const { installed, kind, folder } = environment;
  const { machine } = survey;
  const hasProgram = (name: string): boolean =>
    kind === 'active' ? machine.which(name) !== null : machine.exists(joinPath(folder ?? '.', 'bin', name));
  if (facts.runner?.id === 'pytest' && !installed.has('pytest') && !hasProgram('pytest')) return false;
  if (installed.size === 0 && (kind === 'active' || hasProgram('pytest'))) return true;
  if (facts.name && mustBeInstalled(facts, survey) && !hasCheckout(environment, facts.name, survey))
    return false;
  const isExact = facts.runner?.recipe?.isComplete === true;
  const always = facts.toInstall
    .filter((bundle) => isForRunning(bundle) || (isExact && bundle.kind === 'list'))
    .flatMap(({ requirements }) => requirements.filter((each) => !each.includes(';')));
  const needed = namesOf(always).filter((name) => !TOOLS.test(name));
  return needed.length === 0 || needed.filter((name) => installed.has(name)).length > needed.length / 2;
}
