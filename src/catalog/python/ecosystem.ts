import { joinPath } from '../../model/paths.js';
import type { Ecosystem, SetupStep } from '../ecosystem.js';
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
import { mutmut } from './mutmut.js';
import { pythonPrograms } from './programs.js';
import { type PythonProject, pythonProject } from './project.js';
import { pytest } from './pytest.js';
import { pythonTool } from './python-tool.js';
import { unittest } from './unittest.js';

const MANAGER_SETUP: Readonly<Record<string, SetupStep>> = {
  uv: { uses: 'astral-sh/setup-uv@v7' },
  poetry: { run: 'pipx install poetry' },
  pdm: { run: 'pipx install pdm' },
  pipenv: { run: 'pipx install pipenv' },
};

export const python: Ecosystem<PythonProject> = {
  id: 'python',
  name: 'Python',
  packageManagers: ['pip', 'uv', 'poetry', 'pdm', 'hatch', 'pipenv'],
  manifests: MANIFESTS,
  needsNoManifest: true,
  testFiles: /(^|\/)(test_[^/]*|[^/]*_test)\.py$/,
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
    if (program === 'uv') return 'Add astral-sh/setup-uv before Tiergate, or run `pipx install uv`.';
    if (/^(poetry|pdm|pipenv|hatch|tox|nox)$/.test(program))
      return `Run \`pipx install ${program}\` in an earlier step.`;
    return `Add ${program} to the project's development dependencies, or run \`pip install ${program}\` in an earlier step.`;
  },
  setup({ directory, packageManager }, _, { repo }) {
    const pinned = joinPath(directory, '.python-version');
    const manager = MANAGER_SETUP[packageManager ?? ''];
    return [
      {
        uses: 'actions/setup-python@v6',
        with: repo.has(pinned) ? { 'python-version-file': pinned } : { 'python-version': '3.x' },
      },
      ...(manager ? [manager] : []),
    ];
  },
};
