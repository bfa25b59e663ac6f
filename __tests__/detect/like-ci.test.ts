import { expect, test } from '@jest/globals';
import { commandText } from '../../src/model/command.js';
import type { Files } from '../support/project.js';
import { detected, planned, manifest, workflow } from './detected.js';

const jobs = (all: Record<string, (string | object)[]>) => ({
  '.github/workflows/ci.yml': {
    on: 'pull_request',
    jobs: Object.fromEntries(
      Object.entries(all).map(([id, steps]) => [
        id,
        { steps: steps.map((step) => (typeof step === 'string' ? { run: step } : step)) },
      ]),
    ),
  },
});
const python = (more = '') => ({
  'pyproject.toml': `[project]\nname = "shop"\n[project.optional-dependencies]\ndev = ["pytest", "mypy", "ruff"]\nweb = ["idna"]\n[build-system]\n${more}`,
  'shop.py': '',
  'test_shop.py': 'def test_a(): pass',
});
const ruff = (inputs = {}) => ({ uses: 'astral-sh/ruff-action@v3', with: inputs });
const withScripts = (scripts: Record<string, string>, files: Files) => ({
  'package.json': manifest(scripts),
  ...files,
});
const TESTS = ["pip install -e '.[dev]'", 'pytest'];

const lintOf = (files: Files) =>
  detected(files).harnesses.flatMap(({ tier, command }) => (tier === 'lint' ? commandText(command) : []));
const installOf = (files: Files) =>
  detected(files, { machine: { list: () => [], exists: () => false } })
    .harnesses[0].install.map(({ command }) => commandText(command))
    .join('\n');

test.each<[Files, string[]]>([
  [{ ...python(), ...workflow([ruff({ args: 'format --check' })]) }, ['ruff format --check .']],
  [
    { ...python(), ...workflow([ruff(), ruff({ args: 'format --check' })]) },
    ['ruff check .', 'ruff format --check .'],
  ],
  [
    { ...python('[tool.ruff]\nfix = true'), ...workflow(['ruff check shop.py']) },
    ['ruff check shop.py --no-fix'],
  ],
  [
    { ...python(), justfile: 'tool *words:\n  {{words}}\nlint:\n  just tool black . --check\n' },
    ['just lint'],
  ],
])('a linter gets the arguments that CI or a recipe gives it (%#)', (files, commands) => {
  expect(lintOf(files)).toEqual(commands);
});

test.each<[string, Files, RegExp]>([
  [
    "the version of CI's action",
    jobs({ test: TESTS, lint: [ruff({ version: '0.9.10' })] }),
    /ruff==0\.9\.10$/,
  ],
  [
    "the type checker's extras",
    jobs({ test: TESTS, types: ["pip install '.[dev,web]'", 'mypy .'] }),
    /dev,web/,
  ],
  [
    "the extras of tox's fullest environment",
    {
      'tox.ini':
        '[tox]\nenvlist = py-{full,bare}\n[testenv]\ndeps = pytest\nextras =\n  full: web\ncommands = pytest',
    },
    /\[web/,
  ],
])('the install has %s', (_, files, pattern) => {
  expect(installOf({ ...python(), ...files })).toMatch(pattern);
});

test('a bare tox also runs an environment whose name only begins like a Python', () => {
  const tox =
    '[tox]\nenvlist = py312, pydocs\n[testenv]\ncommands = pytest\n[testenv:pydocs]\ncommands = pydocs';
  const { ci } = planned({ ...python(), 'tox.ini': tox, ...workflow(['tox']) });
  expect(ci).toMatchObject([{ status: 'not-run', detail: 'No step runs `pydocs`.' }]);
});

test('a second suite waits if only its own CI job has its runtime', () => {
  const files = withScripts(
    { test: 'node --test', 'test:deno': 'deno test' },
    { 'a.test.js': '', ...jobs({ node: ['npm test'], deno: ['npm run test:deno'] }) },
  );
  const { harnesses } = detected(files, {
    machine: { exists: () => false, which: (name) => (name === 'deno' ? null : `/bin/${name}`) },
  });
  expect(harnesses.map(({ waits }) => waits)).toEqual([undefined, expect.stringContaining('deno')]);
});

test.each<[string, Files]>([
  [
    'a leftover .travis.yml',
    withScripts({ test: 'node --test' }, { '.travis.yml': 'script: nsp check', ...workflow(['npm test']) }),
  ],
  [
    'go get',
    { 'go.mod': 'module m', 'a_test.go': 'func TestA(', ...workflow(['go get -t ./...\ngo test ./...']) },
  ],
  [
    'go mod tidy',
    {
      'go.mod': 'module m',
      'a_test.go': 'func TestA(',
      ...workflow(['go mod tidy\ngo test -race -run . ./...']),
    },
  ],
  ['a condition', withScripts({ test: 'node --test' }, workflow(['if grep -q a b; then npm test; fi']))],
  [
    'a copy by xargs',
    withScripts(
      { test: 'echo lite | xargs cp a.js && node --test' },
      { 'a.js': '', ...workflow(['npm test']) },
    ),
  ],
  [
    'an upload',
    withScripts(
      { test: 'node --test' },
      workflow([
        'npm test',
        'bash <(curl -s https://codecov.io/bash)',
        { uses: 'github/codeql-action/upload-sarif@v3' },
      ]),
    ),
  ],
  [
    'the default POM',
    {
      'pom.xml': '<project/>',
      'src/test/java/ATest.java': '@Test',
      ...workflow(['mvn -B test --file pom.xml']),
    },
  ],
])('%s is no difference from CI', (_, files) => {
  expect(planned(files).ci.flatMap(({ status }) => (status === 'set-up' ? [] : status))).toEqual(['covered']);
});

test('a reusable workflow that gives another job its matrix is no check', () => {
  const all = {
    versions: { uses: 'acme/ci/.github/workflows/list.yml@v1', with: { least: 20 } },
    other: { uses: 'acme/ci/.github/workflows/test-matrix.yml@v1' },
    test: {
      strategy: { matrix: '${{ fromJSON(needs.versions.outputs.all) }}' },
      steps: [{ run: 'npm test' }],
    },
  };
  const files = withScripts(
    { test: 'node --test' },
    { '.github/workflows/ci.yml': { on: 'pull_request', jobs: all } },
  );
  expect(planned(files).ci.map(({ status }) => status)).toEqual(['set-up', 'not-run', 'covered']);
});
