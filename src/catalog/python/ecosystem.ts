import { joinPath } from '../../model/paths.js';
import { textAt } from '../../system/manifest/data.js';
import type { Ecosystem, Project, SetupStep } from '../ecosystem.js';
import { actionInputs, newestOf, toolVersion } from '../pinned-versions.js';
import { fileAtOrAbove, type Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import { firstEvidence } from '../usages.js';
import {
  basedpyright,
  black,
  flake8,
  isort,
  mypy,
  pylint,
  pyright,
  ruff,
  ruffFormat,
  ty,
} from './checkers.js';
import { coveragePy } from './coverage-py.js';
import { django } from './django.js';
import { MANIFESTS } from './layout.js';
import { pythonPrograms } from './programs.js';
import { pythonProject, type PythonProject } from './project.js';
import { pytest } from './pytest.js';
import { pythonTool } from './python-tool.js';
import { pyprojectOf, settingsOf } from './settings.js';
import { unittest } from './unittest.js';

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

export const mutmut: Tool<PythonProject> = {
  id: 'mutmut',
  name: 'mutmut',
  tiers: ['mutation'],
  programs: ['mutmut'],
  read({ args: [action] }) {
    if (action === 'apply') return { role: 'other', unfit: 'rewrites files' };
    if (action === 'browse') return { role: 'other', unfit: 'opens a window' };
    return { role: action === 'run' ? 'mutation' : 'idle' };
  },
  propose({ directory, declared, prefix }, survey, usages) {
    const seen = usages.find(({ reading }) => reading?.role === 'mutation');
    const evidence = firstEvidence(
      seen?.evidence,
      declared.has('mutmut') && settingsOf('mutmut', survey, directory)?.evidence,
    );
    return evidence.length > 0 ? [{ tier: 'mutation', command: [...prefix, 'mutmut', 'run'], evidence }] : [];
  },
};

export const python: Ecosystem<PythonProject> = {
  id: 'python',
  name: 'Python',
  packageManagers: ['pip', 'uv', 'poetry', 'pdm', 'hatch', 'pipenv'],
  manifests: MANIFESTS,
  needsNoManifest: true,
  tools: [
    pytest,
    django,
    unittest,
    coveragePy,
    ruff,
    ruffFormat,
    flake8,
    pylint,
    black,
    isort,
    mypy,
    pyright,
    basedpyright,
    ty,
    mutmut,
  ].map(pythonTool),
  programs: pythonPrograms,
  project: pythonProject,
  remedyFor(program) {
    if (/^python[\d.]*$/.test(program)) return 'Add actions/setup-python before Tiergate, or install Python.';
    if (/^(tox|nox)$/.test(program)) return `Run \`pipx install ${program}\` in an earlier step.`;
    return `Add ${program} to the project's development dependencies, or run \`pip install ${program}\` in an earlier step.`;
  },
  setup,
};
