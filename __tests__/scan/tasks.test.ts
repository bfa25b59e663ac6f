import { describe, expect, test } from '@jest/globals';
import { repoWith, type Texts } from '../support/in-memory.js';

const tasksOf = (files: Texts) =>
  Object.fromEntries(
    repoWith(files)
      .tasksIn('.')
      .map((task) => [task.name, task]),
  );
const lines = (...text: string[]) => text.join('\n');

test('package.json, composer and deno scripts', () => {
  const tasks = tasksOf({
    'package.json': '{\n"scripts": {\n"a": "jest", "odd": {}}}',
    'composer.json': JSON.stringify({
      scripts: { b: ['@putenv X=1', '@lint', '@php bin/phpunit'], c: 'App\\Hooks::run' },
    }),
    'deno.jsonc': '{"tasks": {"d": {"command": "deno test", "dependencies": ["e"]},}} // note',
  });
  expect(Object.keys(tasks)).toEqual(['a', 'b', 'c', 'd']);
  expect(tasks).toMatchObject({
    a: { script: ['jest'], line: 3 },
    b: { script: ['composer run-script lint', 'php bin/phpunit'], env: { X: '1' }, opaque: false },
    c: { script: [], opaque: true },
    d: { script: ['deno test'], needs: ['e'] },
  });
});

test.each([
  ['package.json', '{', /^package.json could not be read: /],
  ['Taskfile.yml', 'a: [', /^Taskfile.yml could not be read: /],
  ['Makefile', 'include gone.mk\n-include fine.mk', /^Makefile includes gone.mk,/],
  ['justfile', "import 'gone.just'\nimport? 'fine.just'", /^justfile imports gone.just,/],
])('what cannot be read of %s is a warning', (file, text, warning) => {
  const repo = repoWith({ [file]: text });
  expect(repo.tasksIn('.')).toEqual([]);
  expect(repo.warnings()).toEqual([expect.stringMatching(warning)]);
});

describe('make', () => {
  test.each([
    [
      'variables',
      'A ?= go\nA ?= no\nB = $(C)\nC := x\nC += y\nt:\n\t@$(A) ${B} $(UNSET)$$HOME',
      ['go x y $HOME'],
    ],
    ['continued lines', 't:\n\tgo test \\\n\t  ./...\n\n\t# note\n\t$(MAKE) b', ['go test ./...', 'make b']],
    ['ignored failures', 't: ; -pytest', ['pytest || true']],
    [
      'functions',
      'D = a b\nt:\n\t$(foreach d,$(D:%=./%),go test $(d) &&) $(if $(X),no,yes)',
      ['go test ./a && go test ./b && yes'],
    ],
    ['definitions', 'define run\nvet $(1)\ntest $(1)\nendef\nt:\n\t$(call run,x)', ['vet x', 'test x']],
    [
      'conditions',
      'ifdef X\nA = 1\nelse ifeq ($(shell uname),Linux)\nA = 2\nelse\nA = 3\nendif\nt:\nifneq ($(A),2)\n\tno\nendif\n\t$(A)',
      ['2'],
    ],
    [
      'computed values',
      'P = $(shell go list ./...)\nL = $(L) x\nt:\n\tgo test $(P) $(L)',
      ['go test ${COMPUTED} ${L} x'],
    ],
    ["a target's variables", 't: A = -race\nt: dir/in\n\tgo $(A) $@ $(<D)', ['go -race t dir']],
    ['one shell', '.ONESHELL:\nt:\n\tcd a\n\tpytest', ['cd a\npytest']],
  ])('%s', (_, Makefile, script) => {
    expect(tasksOf({ Makefile }).t?.script).toEqual(script);
  });

  test('includes, prerequisites and pattern rules', () => {
    const tasks = tasksOf({
      Makefile: lines(
        'export MODE = ci',
        'include mk/*.mk',
        'test: go.mod unit/a | build',
        'build:',
        'unit/%:',
        '\tgo test ./$*',
      ),
      'mk/common.mk': lines('include Makefile', '%: common-% ;', 'common-lint:', '\tgo vet'),
    });
    expect(tasks).toMatchObject({
      test: { needs: ['unit/a', 'build'], line: 3, env: { MODE: 'ci' }, internal: false },
      'unit/a': { script: ['go test ./a'], internal: true },
      lint: { needs: ['common-lint'], file: 'mk/common.mk', internal: false },
    });
  });
});

test('just', () => {
  const justfile = lines(
    'tool := if env("X", "") != "" {',
    '  "cross"',
    '} else { "cargo" }',
    'export LOG := env("LOG", "warn")',
    'alias t := test',
    'test scope="--all" *args: (build "x") && report',
    '    @{{tool}} test {{ scope }}{{args}}',
    '    -cleanup',
    '[windows]',
    'only-windows:',
    "[working-directory: 'web']",
    'build target:',
    '    #!/usr/bin/env python3',
    '    print(1)',
  );
  const tasks = tasksOf({ justfile });
  expect(Object.keys(tasks)).toEqual(['t', 'test', 'build']);
  expect(tasks).toMatchObject({
    t: { needs: ['test'] },
    test: {
      line: 6,
      needs: ['build'],
      script: ['cargo test --all', 'cleanup || true', 'just report'],
      env: { LOG: 'warn' },
    },
    build: { opaque: true, internal: true, directory: 'web', script: [] },
  });
});

test('Task', () => {
  const tasks = tasksOf({
    'Taskfile.yml': `
includes: { web: { taskfile: ./web, dir: web } }
vars: { PKG: ./..., REV: { sh: git describe } }
tasks:
  test:
    aliases: [t]
    deps: [gen, { task: 'web:build' }]
    cmds: ['go test {{.PKG}} {{.REV}} {{.CLI_ARGS}}', { task: gen }, { cmd: dir, platforms: [windows] }]
  gen: go generate`,
    'web/Taskfile.yaml': 'tasks: { build: { internal: true, cmds: [vite build, { task: ":gen" }] } }',
  });
  expect(tasks).toMatchObject({
    test: { line: 5, needs: ['gen', 'web:build'], script: ['go test ./... ${REV}', 'task gen'] },
    t: { needs: ['test'], script: [] },
    'web:build': { directory: 'web', script: ['vite build', 'task gen'], internal: true },
  });
});

describe('tox', () => {
  const environments = `
[testenv]
deps =
    -rdev.txt
    dj4: django<5
    !dj4: django
extras = tests
setenv = MODE = {env:MODE:ci}
commands = {envpython} -m pytest \\
    {posargs:{toxinidir}/tests}
[testenv:{lint,style}]
deps = {[testenv]deps}
commands = - ruff check`;
  const list = 'envlist = py{311,312}-dj4, lint';

  test.each([
    ['tox.ini', `[tox]\n${list}${environments}`],
    ['setup.cfg', `[tox:tox]\n${list}${environments}`],
    ['pyproject.toml', `[tool.tox]\nlegacy_tox_ini = '''\n[tox]\n${list}${environments}'''`],
  ])('in %s', (file, text) => {
    const tasks = tasksOf({ [file]: text });
    expect(Object.keys(tasks)).toEqual(['py', 'py311-dj4', 'py312-dj4', 'lint', 'style']);
    expect(tasks).toMatchObject({
      py: {
        script: ['python -m pytest ./tests'],
        env: { MODE: 'ci' },
        installs: ['-r dev.txt', 'django', '.[tests]'],
      },
      'py311-dj4': { installs: ['-r dev.txt', 'django<5', '.[tests]'] },
      style: { script: ['ruff check || true'], installs: ['-r dev.txt', 'django', '.[tests]'] },
    });
  });

  test('in TOML', () => {
    const text = `[env_run_base]
dependency_groups = ["tests"]
set_env = { A = "1" }
commands = [["pytest", "-m", "not slow", { replace = "posargs", default = ["tests"], extend = true }]]
[env.type]
commands = [["mypy"]]`;
    expect(tasksOf({ 'tox.toml': text, 'tox.ini': '[flake8]' })).toMatchObject({
      py: { script: ['pytest -m "not slow" tests'], installs: ['--group tests'], env: { A: '1' } },
      type: { script: ['mypy'], line: 5 },
    });
  });
});

test('nox', () => {
  const noxfile = `import nox
PATHS = ["src", 'tests']  # a comment (
def prepare(session):
    session.install("-r", "dev.txt", "-e.")
@nox.session(
    python=["3.11"], name="unit",
)
def tests(session: nox.Session) -> None:
    """Calls session.nothing()."""
    prepare(session)
    session.run(
        "pytest", f"--basetemp={tmp}", *(session.posargs or PATHS), env={"A": "1"},
    )
    session.notify("other")
@nox.session
def other(session):
    subprocess.run(["x"])
`;
  const tasks = tasksOf({ 'noxfile.py': noxfile });
  expect(Object.keys(tasks)).toEqual(['unit', 'other']);
  expect(tasks).toMatchObject({
    unit: {
      line: 8,
      script: ['pytest --basetemp=${COMPUTED} src tests', 'nox -s other'],
      installs: ['-r dev.txt', '-e .'],
      env: { A: '1' },
      opaque: false,
    },
    other: { opaque: true },
  });
});

test('hatch and pdm', () => {
  const pyproject = `[tool.hatch.envs.default]
dependencies = ["pytest"]
scripts = { test = "pytest {args:tests}", cov = ["- coverage erase", "test --cov"] }
[tool.hatch.envs.more]
extra-dependencies = ["six"]
[tool.hatch.envs.lint]
detached = true
[tool.pdm.scripts]
_.env = { A = "1" }
unit = { cmd = ["pytest", "{args:tests}"] }
all = { composite = ["unit -v", "mypy"] }
code = { call = "tasks:main" }`;
  const tasks = tasksOf({ 'pyproject.toml': pyproject });
  expect(tasks['lint:test']).toBeUndefined();
  expect(tasks).toMatchObject({
    'default:cov': { script: ['coverage erase || true', 'pytest tests --cov'] },
    'more:test': { installs: ['pytest', 'six'] },
    unit: { script: ['pytest tests'], env: { A: '1' } },
    all: { script: ['pdm run unit -v', 'mypy'] },
    code: { opaque: true },
  });
});

test('Rake', () => {
  const Rakefile = `RSpec::Core::RakeTask.new
RuboCop::RakeTask.new(:style) { |t| t.options = %w[--parallel] }
namespace :test do
  Rake::TestTask.new(:unit => :prepare) do |t|
    t.test_files = FileList['test/unit/*_test.rb']
  end
  task :prepare do
    ENV['MODE'] = 'test'
    sh "bin/setup #{name}"
    Rake::Task['db'].invoke
  end
end
task default: %i[spec
                 style]
task :default => ['test:unit']`;
  expect(
    tasksOf({ Rakefile, 'lib/tasks/db.rake': 'task :db, [:name] => :environment do\n  Db.create\nend' }),
  ).toMatchObject({
    spec: { script: ['rspec'], opaque: false },
    style: { script: ['rubocop --parallel'] },
    'test:unit': {
      line: 4,
      needs: ['test:prepare'],
      script: ['ruby -Itest -rminitest/autorun test/unit/*_test.rb'],
    },
    'test:prepare': { script: ['bin/setup ${COMPUTED}', 'rake db'], env: { MODE: 'test' }, opaque: false },
    default: { needs: ['spec', 'style', 'test:unit'] },
    db: { needs: ['environment'], opaque: true },
  });
});
