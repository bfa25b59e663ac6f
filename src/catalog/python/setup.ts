import { joinPath } from '../../model/paths.js';
import { textAt } from '../../system/manifest/data.js';
import type { Project, SetupStep } from '../ecosystem.js';
import { actionInputs, newestOf, toolVersion } from '../pinned-versions.js';
import { fileAtOrAbove, type Survey } from '../survey.js';
import { pyprojectOf } from './settings.js';

/** A pin, else what CI has tested, else the range that the project supports. */
function pythonVersion(directory: string, survey: Survey): Record<string, string> {
  const file = fileAtOrAbove(survey, directory, /^\.python-version$/);
  if (file) return { 'python-version-file': file };
  const tested = ['actions/setup-python', 'astral-sh/setup-uv'].flatMap((action) =>
    actionInputs(survey, action, 'python-version'),
  );
  // Hosted runners cannot get a Python before 3.8.
  const version =
    toolVersion('python', directory, survey) ??
    newestOf(tested.filter((each) => /^3\.([89]|\d\d)/.test(each)));
  if (version) return { 'python-version': version };
  const data = pyprojectOf(survey, directory);
  return (textAt(data, 'project', 'requires-python') ??
    textAt(data, 'tool', 'poetry', 'dependencies', 'python'))
    ? { 'python-version-file': joinPath(directory, 'pyproject.toml') }
    : { 'python-version': '3.x' };
}

/** `install: true` fetches uv, Poetry and the other managers by itself. */
export function setup({ directory }: Project, _: readonly string[], survey: Survey): SetupStep[] {
  const version = pythonVersion(directory, survey);
  // CI may have tested a version that is not released yet.
  const early = 'python-version' in version &&
    version['python-version'] !== '3.x' && { 'allow-prereleases': true };
  return [{ uses: 'actions/setup-python@v7', with: { ...version, ...early } }];
}
