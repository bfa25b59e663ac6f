import type { Ecosystem } from '../ecosystem.js';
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
import { setup } from './setup.js';
import { unittest } from './unittest.js';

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
    if (/^(tox|nox)$/.test(program)) return `Run \`pipx install ${program}\` in an earlier step.`;
    return `Add ${program} to the project's development dependencies, or run \`pip install ${program}\` in an earlier step.`;
  },
  setup,
};
