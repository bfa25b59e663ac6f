import { expect, test } from '@jest/globals';
import { detected, linesOf } from '../../detect/detected.js';

const project = (dependencies: string) => ({
  'tests/test_a.py': 'def test_a(): pass\n',
  'pyproject.toml': `[project]
name = "shop"
dependencies = ["pytest", "mypy", "ruff", ${dependencies}]
[tool.poe.tasks]
test = "pytest tests"
_types = { cmd = '''
  mypy  # strictly
  src''' }
typecheck = ["_types"]
lint.sequence = [{ shell = "ruff check ." }]
fix = "ruff check --fix ."
`,
});

test('Poe tasks are followed through sequences and references', () => {
  expect(linesOf(detected(project('"poethepoet"')))).toEqual([
    'typecheck$ poe typecheck',
    'unit$ poe test',
    'lint$ poe lint',
  ]);
});

test('their commands run without Poe where the project does not depend on it', () => {
  expect(linesOf(detected(project('')))).toEqual([
    'typecheck$ mypy src',
    'unit$ python -m pytest tests',
    'lint$ ruff check .',
  ]);
});
