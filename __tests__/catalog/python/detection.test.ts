import { describe, expect, test } from '@jest/globals';
import { toolById } from '../../../src/catalog/catalog.js';
import { planned } from '../../detect/detected.js';
import { detectWith, type Equipment, type Texts, workflowRunning } from '../../support/in-memory.js';

const PYTEST_FILE = { 'tests/test_a.py': 'def test_a(): pass' };
const CASE = 'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass';
const PACKAGE = '[build-system]\n[project]\nname = "app"\n';
const SITE = '/usr/lib/python3.12/site-packages';

/** A machine whose Python has pip and these distributions. */
const having = (...names: string[]): Equipment => ({
  programs: ['python', 'make', ...names],
  present: ['pip', ...names].map((name) => `${SITE}/${name.replace('-', '_')}-9.0.dist-info/METADATA`),
});
const detect = (files: Texts, equipment = having('pytest')) => detectWith(files, equipment);

describe('the runner', () => {
  test.each<[string, Texts, string[]]>([
    ['functions and no manifest', PYTEST_FILE, ['python -m pytest']],
    [
      'cases in a package',
      { 'tests/__init__.py': '', 'tests/test_a.py': CASE },
      ['python -m unittest discover'],
    ],
    [
      'cases that plain discovery misses',
      { 'tests/test_a.py': CASE, 'app/__init__.py': '', 'app/parser_tests.py': CASE },
      ["python -m unittest discover -p '*_tests.py'", 'python -m unittest discover -s tests'],
    ],
    [
      'cases, with pytest configured',
      { 'setup.cfg': '[tool:pytest]', 'test_a.py': CASE },
      ['python -m pytest'],
    ],
    [
      'cases, with unittest in CI',
      { 'requirements.txt': 'pytest', 'test_a.py': CASE, ...workflowRunning('python -m unittest -v') },
      ['python -m unittest -v'],
    ],
    ['a Django project', { 'manage.py': 'import django', 'shop/tests.py': CASE }, ['python manage.py test']],
    [
      'one in a folder',
      { 'requirements.txt': 'django', 'site_root/manage.py': 'import django', 'site_root/a/tests.py': CASE },
      ['python site_root/manage.py test site_root'],
    ],
    [
      'one with pytest-django',
      { 'requirements.txt': 'pytest\npytest-django', 'manage.py': 'import django', 'test_a.py': CASE },
      ['python -m pytest'],
    ],
  ])('for %s', (_, files, commands) => {
    expect(detect(files).commands('unit')).toEqual(commands);
  });

  test('measures by name the package that tox measures where it is installed', () => {
    const tox = '[testenv]\ncommands = pytest --cov {envsitepackagesdir}/app --cov tests';
    const { commands } = detect({ ...PYTEST_FILE, 'tox.ini': tox }, having('pytest', 'pytest-cov'));
    expect(commands('coverage')).toEqual([expect.stringContaining('pytest --cov app --cov tests ')]);
  });

  test('of a Django library has the settings from tox, not the manage.py of its example', () => {
    const tox =
      '[testenv]\nsetenv = DJANGO_SETTINGS_MODULE = conf.ci\ncommands = python -m django test {posargs:tests}';
    expect(
      detect(
        { 'tox.ini': tox, 'example/manage.py': 'import django', 'tests/test_a.py': CASE },
        having('django'),
      ).harnesses,
    ).toMatchObject([
      { command: ['python', '-m', 'django', 'test', 'tests'], env: { DJANGO_SETTINGS_MODULE: 'conf.ci' } },
    ]);
  });

  test('keeps what CI selects, and CI can tell the tiers apart', () => {
    const ci = workflowRunning('pytest -v -m "not network" --db=x tests/unit', 'pytest tests/integration');
    const { commands, risks } = detect({
      ...ci,
      'pytest.ini': '',
      'tests/unit/test_a.py': '',
      'tests/integration/test_b.py': '',
      'tests/test_c.py': '',
    });
    expect(commands('unit')).toEqual(["python -m pytest -m 'not network' --db=x tests/unit"]);
    expect(commands('integration')).toEqual(['python -m pytest tests/integration']);
    expect(risks).toEqual([
      'A step leaves out the tests that `-m "not network"` deselects.',
      'No step runs the test file tests/test_c.py.',
    ]);
  });

  test('names a marker that the settings deselect, unless the call overrides it', () => {
    const files = { ...PYTEST_FILE, 'pytest.ini': "[pytest]\naddopts = -q -m 'not stress'" };
    expect(detect(files).risks).toEqual(['A step leaves out the tests that `-m "not stress"` deselects.']);
    expect(detect({ ...files, ...workflowRunning('pytest -m "not slow"') }).risks).toEqual([
      'A step leaves out the tests that `-m "not slow"` deselects.',
    ]);
  });

  test.each([
    ['pytest', []],
    ['pytest -m "not e2e"', ['python -m pytest -m e2e']],
  ])('`%s` beside a run of one marker leaves %j to the e2e tier', (run, commands) => {
    const ci = workflowRunning(run, 'pytest -m e2e');
    expect(detect({ ...PYTEST_FILE, ...ci }).commands('e2e')).toEqual(commands);
  });

  test('is not a task that runs a small part of the suite', () => {
    const files = {
      ...PYTEST_FILE,
      'tests/test_b.py': '',
      'tests/test_c.py': '',
      'pytest.ini': '',
      Makefile: 'quick:\n\tpytest tests/test_a.py',
    };
    expect(detect(files).commands('unit')).toEqual(['python -m pytest']);
  });

  test('keeps out of examples and of other projects, which run by themselves', () => {
    const files = {
      ...PYTEST_FILE,
      'pyproject.toml': PACKAGE,
      'examples/test_x.py': '',
      'sdk/pyproject.toml': '[project]\nname = "sdk"',
      'sdk/test_b.py': 'def test_b(): pass',
    };
    expect(detect(files).commands('unit')).toEqual([
      'python -m pytest --ignore=examples --ignore=sdk',
      'sdk$ python -m pytest',
    ]);
  });

  test("is not looked for in another language's tooling", () => {
    const { harnesses } = detect({ 'go.mod': 'module a', 'a_test.go': '', 'requirements.txt': 'codespell' });
    expect(harnesses.map(({ packageManager }) => packageManager)).toEqual(['go']);
  });
});

describe('installing', () => {
  const PIP = '.venv/bin/python -m pip install';
  const VENV = 'python -m venv .venv';
  const GROUPS =
    '[dependency-groups]\nbase = ["six"]\ntest = ["pytest", { include-group = "base" }]\ndocs = ["sphinx"]';
  const EXTRAS = '[project.optional-dependencies]\ntests = ["pytest"]\nspeed = ["lxml"]\ndocs = ["sphinx"]';

  test.each<[string, Texts, string[]]>([
    ['an extra', { 'pyproject.toml': PACKAGE + EXTRAS }, [VENV, `${PIP} -e '.[tests]'`]],
    [
      "CI's extras",
      {
        'pyproject.toml': PACKAGE + EXTRAS,
        ...workflowRunning('pip install -U pip ".[speed,tests]"', 'pytest'),
      },
      [VENV, `${PIP} -e '.[tests,speed]'`],
    ],
    [
      "a linter's plugins",
      {
        'pyproject.toml': PACKAGE,
        'tox.ini':
          '[testenv]\ndeps = pytest\ncommands = pytest\n[testenv:style]\ndeps =\n  flake8\n  Flake8-pyproject\n  sphinx\ncommands = flake8',
      },
      [VENV, `${PIP} -e . pytest flake8 Flake8-pyproject`],
    ],
    ['a group', { 'pyproject.toml': PACKAGE + GROUPS }, [VENV, `${PIP} -e . pytest six`]],
    [
      'setup.py',
      { 'setup.py': 'setup(extras_require={"test": ["pytest[x]"], "doc": []})' },
      [VENV, `${PIP} -e '.[test]'`],
    ],
    [
      'files',
      { 'requirements.txt': 'six', 'requirements/dev.txt': 'pytest', 'docs/requirements.txt': 'sphinx' },
      [VENV, `${PIP} -r requirements.txt -r requirements/dev.txt`],
    ],
    [
      "tox's deps",
      {
        'setup.py': '',
        'requirements-dev.txt': 'sphinx',
        'tox.ini': '[testenv]\ndeps = pytest<9\ncommands = pytest',
      },
      [VENV, `${PIP} -e . 'pytest<9'`],
    ],
    [
      'hatch',
      { 'pyproject.toml': PACKAGE, 'hatch.toml': '[envs.default]\ndependencies = ["pytest"]' },
      [VENV, `${PIP} -e . pytest`],
    ],
    ['uv', { 'pyproject.toml': PACKAGE + GROUPS, 'uv.lock': '' }, ['uv sync --frozen --group test']],
    ['pdm', { 'pyproject.toml': PACKAGE + GROUPS, 'pdm.lock': '' }, ['pdm sync -G test']],
    [
      'Poetry',
      { 'pyproject.toml': '[tool.poetry.group.test.dependencies]\npytest = "*"' },
      ['poetry install --no-interaction --no-root --with test'],
    ],
    [
      'Pipenv',
      { Pipfile: '[dev-packages]\npytest = "*"', 'Pipfile.lock': '' },
      ['pipenv sync --dev --python python'],
    ],
  ])('with %s', (_, files, installs) => {
    const detection = detect({ ...PYTEST_FILE, ...files }, having());
    expect([detection.installs, detection.first('unit')?.installRequired]).toEqual([installs, true]);
  });

  test('happens once for a uv workspace, whose members each run', () => {
    const member = (name: string, needs = '') => ({
      [`libs/${name}/pyproject.toml`]: `[project]\nname = "${name}"\ndependencies = [${needs}]`,
      [`libs/${name}/test_a.py`]: '',
    });
    const root = {
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["libs/*"]\n[dependency-groups]\ndev = ["pytest"]',
      'uv.lock': '',
    };
    const { commands, installs } = detect(
      { ...root, ...member('api', '"core"'), ...member('core') },
      having('uv'),
    );
    expect(commands('unit')).toEqual(
      ['core', 'api'].map((name) => `libs/${name}$ uv run --no-sync python -m pytest`),
    );
    expect(installs).toEqual(['uv sync --frozen --all-packages']);
  });

  test.each<[string, Texts, Equipment, boolean]>([
    ['nothing is declared', {}, having('pytest'), false],
    ['a dependency is missing', { 'requirements.txt': 'flask' }, having('pytest'), true],
    [
      'it is for another system',
      { 'requirements.txt': 'pywin32; sys_platform == "win32"' },
      having('pytest'),
      false,
    ],
    [
      'the packages cannot be seen',
      { 'requirements.txt': 'flask' },
      { programs: ['python', 'pytest'] },
      false,
    ],
    [
      'the virtual environment is empty',
      { 'pytest.ini': '' },
      { ...having('pytest'), present: ['.venv/pyvenv.cfg'] },
      true,
    ],
    [
      'only a release of the project is there',
      { 'pyproject.toml': PACKAGE, 'src/app/__init__.py': '' },
      having('pytest', 'app'),
      true,
    ],
    [
      'pytest puts src on the path',
      { 'pyproject.toml': `${PACKAGE}[tool.pytest]\npythonpath = ["src"]`, 'src/app/__init__.py': '' },
      having('pytest'),
      false,
    ],
  ])('where %s', (_, files, equipment, required) => {
    expect(detect({ ...PYTEST_FILE, ...files }, equipment).first('unit')?.installRequired).toBe(required);
  });

  test('is left to tox where tox is there and the dependencies are not', () => {
    const files = {
      ...PYTEST_FILE,
      'tox.ini': '[tox]\nenvlist = py312\n[testenv]\ndeps = pytest\n  six\ncommands = coverage run -m pytest',
    };
    const { first } = detect(files, having('tox', 'coverage', 'pytest'));
    expect(first('unit')).toMatchObject({
      command: ['tox', '-e', 'py'],
      framework: 'pytest',
      runnability: 'runnable',
    });
    expect(first('coverage')?.lacks).toContain('only tox');
    expect(detect(files, having('tox', 'pytest', 'six')).commands('unit')).toEqual(['python -m pytest']);
  });

  test('cannot start from a manifest that does not parse', () => {
    expect(detect({ ...PYTEST_FILE, 'pyproject.toml': '[project' }).failure).toMatchObject({
      whatFailed: 'parse_error',
      offendingPath: 'pyproject.toml',
    });
  });
});

describe('the other tiers', () => {
  const declaring = (names: string, settings: string) => ({
    ...PYTEST_FILE,
    'app/__init__.py': '',
    'requirements-dev.txt': `pytest ${names}`.replaceAll(' ', '\n'),
    'pyproject.toml': settings,
  });
  const tiersOf = (files: Texts) => detect(files).harnesses.map(({ tier }) => tier);

  test('need a config and a declaration, not just one of them', () => {
    const settings = '[tool.ruff]\nfix = true\n[tool.mypy]\n[tool.mutmut]\n[tool.coverage.run]';
    expect(tiersOf(declaring('ruff mypy mutmut coverage', ''))).toEqual(['unit']);
    expect(tiersOf(declaring('', settings))).toEqual(['unit']);
    const { commands } = detect(declaring('ruff mypy mutmut', settings));
    expect(['typecheck', 'lint', 'mutation'].flatMap(commands)).toEqual([
      'mypy app',
      'ruff check . --no-fix',
      'mutmut run',
    ]);
  });

  test('that CI runs and no step does are named', () => {
    const ci = workflowRunning(
      'ruff check .',
      'ruff format .',
      'yapf --diff .',
      'pre-commit autoupdate',
      'pre-commit run -a',
      'cd examples && codespell',
    );
    const files = { ...declaring('ruff', ''), ...ci };
    expect(detect(files).commands('lint')).toEqual(['ruff check .']);
    const unrun = planned(files).ci.filter(({ status }) => status === 'not-run');
    expect(unrun.map(({ command }) => command)).toEqual(
      expect.arrayContaining(['yapf --diff .', 'pre-commit run -a']),
    );
  });

  test('flake8 runs as in CI, but not over the virtual environment', () => {
    const ci = workflowRunning('pip install flake8', 'flake8 . --exit-zero', 'flake8 . --select=E9');
    const { commands, installs } = detect({ ...declaring('', ''), ...ci });
    expect(commands('lint')).toEqual(['flake8 . --select=E9 --extend-exclude=.venv']);
    expect(installs.at(-1)).toMatch(/install flake8$/);
  });

  test('a type checker that only pre-commit installs waits to be declared', () => {
    const hooks = { '.pre-commit-config.yaml': 'repos: [{ repo: mirror, hooks: [{ id: mypy }] }]' };
    expect(
      detect({ ...declaring('', ''), ...hooks }, having('pytest', 'mypy')).first('typecheck')?.lacks,
    ).toContain('pre-commit');
  });

  test.each<[string, Texts, RegExp]>([
    [
      'pytest-cov',
      declaring('pytest-cov', '[tool.coverage.report]\nfail_under = 85'),
      /python -m pytest --cov --cov-report=term --cov-report=json:"\$TIERGATE_SCRATCH/,
    ],
    [
      'coverage',
      {
        ...declaring('coverage', '[tool.coverage.run]\nparallel = true'),
        ...workflowRunning('coverage run --source app -m pytest', 'coverage report --fail-under 85'),
      },
      /coverage run --source app -m pytest && coverage combine && coverage json --fail-under=85 -o "\$TIERGATE_SCRATCH/,
    ],
  ])('one run with %s serves unit and coverage', (_, files, command) => {
    const { first } = detect(files);
    expect(first('coverage')).toMatchObject({
      command: expect.stringMatching(command),
      coverageThreshold: 85,
      suiteKey: first('unit')?.suiteKey,
    });
  });

  test("a threshold for the sum of CI's matrix is not held against one run", () => {
    const sum = {
      '.github/workflows/sum.yml':
        'jobs: { sum: { steps: [{ uses: actions/download-artifact@v4 }, { run: coverage report }] } }',
    };
    const coverage = detect({
      ...declaring('coverage', '[tool.coverage.report]\nfail_under = 100'),
      ...sum,
    }).first('coverage');
    expect(coverage).toMatchObject({
      command: expect.stringContaining('--fail-under=0'),
      coverageThreshold: null,
    });
  });
});

test.each([
  ['pytest', 'uv', 'tests/test_a.py::A::test_b[1]', 'uv run python -m pytest tests/test_a.py::A::test_b[1]'],
  ['unittest', 'pip', undefined, 'python -m unittest tests.test_a.A.test_b'],
  ['django', 'pip', undefined, 'python manage.py test tests.test_a.A.test_b'],
])('%s reproduces one test', (id, manager, selector, command) => {
  const failed = { name: 'test_b', suite: ['A'], file: 'tests/test_a.py', selector };
  expect(toolById(id)?.reproduce?.(failed, manager, 'python manage.py test')?.join(' ')).toBe(command);
});
