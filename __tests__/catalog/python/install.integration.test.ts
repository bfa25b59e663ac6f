// Runs: flake8
import { expect, test } from '@jest/globals';
import { cliRecord } from '../../support/bundle.js';
import { workflowRunning } from '../../support/in-memory.js';
import { describeWith } from '../../support/needs.js';
import { commit, git, project } from '../../support/project.js';

const INSTALL_TIMEOUT = 600_000;
const IGNORED = { '.gitignore': '__pycache__\n*.egg-info\nuv.lock\n' };
const CALCULATOR =
  'def add(a: int, b: int) -> int:\n    return a + b\n\n\ndef half(a: int) -> float:\n    return a / 2\n';

async function run(root: string, ...args: string[]) {
  const { record } = await cliRecord(root, args);
  return {
    record,
    statuses: record.steps.map(({ tier, framework, status }) => `${tier} ${framework} ${status}`),
  };
}

describeWith(['python'], 'pip', () => {
  test(
    'installs a package with its test extra, and one run gives tests and coverage',
    async () => {
      const root = project();
      commit(root, {
        ...IGNORED,
        'pyproject.toml': `[project]
name = "calculator"
version = "1"
optional-dependencies.test = ["pytest", "pytest-cov"]
[tool.coverage]
run.source = ["calculator"]
report.fail_under = 90`,
        'src/calculator/__init__.py': CALCULATOR,
        'tests/test_add.py': 'from calculator import add\n\ndef test_add():\n    assert add(1, 2) == 3\n',
      });
      expect((await run(root)).statuses).toEqual(['unit pytest blocked', 'coverage pytest blocked']);

      const { record, statuses } = await run(root, '--install');
      expect(statuses).toEqual(['unit pytest passed', 'coverage pytest failed']);
      expect(record.execution_summary.total_tests).toBe(1);
      expect(record.coverage).toMatchObject({ percent: 75, target: 90 });
      expect(git(root, 'status', '--short')).toBe('');

      commit(root, { 'tests/test_half.py': 'def test_half():\n    assert 1 == 2\n' });
      const failure = (await run(root)).record.test_results.find(({ status }) => status === 'FAIL');
      expect(failure?.reproduce).toBe('.venv/bin/python -m pytest tests/test_half.py::test_half');
    },
    INSTALL_TIMEOUT,
  );
});

describeWith(['uv'], 'uv', () => {
  test(
    'installs what a Django project and its checks need',
    async () => {
      const root = project();
      commit(root, {
        ...IGNORED,
        ...workflowRunning(
          'uv run mypy',
          'uv run ruff check .',
          'uv run flake8',
          'uv run coverage run --source shop manage.py test',
        ),
        'pyproject.toml': `[project]
name = "shop"
version = "1"
dependencies = ["django"]
[dependency-groups]
dev = ["coverage"]
checks = ["ruff", "flake8", "mypy"]
[tool.uv]
[tool.ruff]
[tool.mypy]
files = ["shop/prices.py"]`,
        'manage.py': `from django.conf import settings
from django.core.management import execute_from_command_line

settings.configure()
execute_from_command_line()
`,
        'shop/__init__.py': '',
        'shop/prices.py': CALCULATOR,
        'shop/tests.py': `from django.test import SimpleTestCase

from shop.prices import add


class Prices(SimpleTestCase):
    def test_add(self):
        self.assertEqual(add(1, 2), 3)
`,
      });
      const { record, statuses } = await run(root, '--install');
      expect(statuses).toEqual([
        'typecheck mypy passed',
        'unit django passed',
        'coverage coverage-py passed',
        'lint ruff passed',
        'lint flake8 passed',
      ]);
      expect([record.execution_summary.total_tests, record.coverage?.covered]).toEqual([1, 8]);
      expect(git(root, 'status', '--short')).toBe('');
    },
    INSTALL_TIMEOUT,
  );
});

describeWith(['python'], 'unittest', () => {
  test('finds the cases that plain discovery would miss', async () => {
    const tested = (outcome: string) =>
      `import unittest\nclass Case(unittest.TestCase):\n    def test_it(self):\n        self.assertTrue(${outcome})\n`;
    const { record } = await run(
      project({ 'test_top.py': tested('True'), 'checks/deep_test.py': tested('False') }),
    );
    expect(record.execution_summary).toMatchObject({ passed: 1, failed: 1 });
    expect(record.findings).toMatchObject([{ file: 'checks/deep_test.py', line: 4 }]);
  });
});
