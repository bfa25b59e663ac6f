import { describe, expect, test } from '@jest/globals';
import { commandText } from '../../src/model/command.js';
import { whyWaiting } from '../../src/model/harness.js';
import type { Files } from '../support/project.js';
import { detected, linesOf, manifest, withScripts, workflow } from './detected.js';

const GO = { 'go.mod': 'module shop\n', 'cart/a_test.go': 'package cart\n', 'db/b_test.go': 'package db\n' };
const PYTHON = { 'requirements.txt': 'pytest\ncoverage\n', 'tests/test_a.py': 'def test_a(): pass\n' };
const JAVA = { 'src/test/java/CartTest.java': '' };

const onDemand = (run: string) => ({
  '.github/workflows/manual.yml': { on: 'workflow_dispatch', jobs: { manual: { steps: [{ run }] } } },
});

/** From the command of each step that waits to its reason. */
function waiting(files: Files) {
  const reasons = detected(files).harnesses.map((harness) => [
    commandText(harness.command),
    whyWaiting(harness),
  ]);
  return Object.fromEntries(reasons.filter(([, why]) => why)) as Record<string, string>;
}

describe("gating CI's command wins", () => {
  test.each<[string, Files, string[]]>([
    [
      'go test -race -timeout 2m ./cart/...',
      { ...GO, Makefile: 'test:\n\tgo test ./...\n' },
      ['go test -race -timeout=2m ./cart/...'],
    ],
    ['go test ./... && go test -race -short ./...', GO, ['go test ./...', 'go test -race -short ./...']],
    [
      'make test-race',
      { ...GO, Makefile: 'test:\n\tgo test ./...\ntest-%:\n\tgo test -$* ./...\n' },
      ['go test -race ./...'],
    ],
    [
      'make test FLAGS=-race',
      { ...GO, Makefile: 'test:\n\tgo test $(FLAGS) ./...\n' },
      ['make test FLAGS=-race'],
    ],
    ['pytest -v -W error --runslow tests', PYTHON, ['python -m pytest -W error --runslow tests']],
    [
      'pytest -m "not serial" && pytest -m serial',
      PYTHON,
      ["python -m pytest -m 'not serial'", 'python -m pytest -m serial'],
    ],
    [
      'mvn test -Dstrict=true -Pall',
      { ...JAVA, 'pom.xml': '<project/>' },
      ['mvn -B test -Dstrict=true -Pall'],
    ],
    ['gradle check -Pstrict', { ...JAVA, 'build.gradle': '' }, ['gradle check -Pstrict --continue']],
    [
      'npx jest --config ci.js',
      { 'package.json': manifest({ test: 'jest' }, 'jest') },
      ['npx --no-install jest --config ci.js'],
    ],
    [
      'npm test -- --runInBand',
      { 'package.json': manifest({ test: 'jest' }, 'jest') },
      ['npm test -- --runInBand'],
    ],
    [
      'npm run test:node',
      { 'package.json': manifest({ test: 'jest', 'test:node': 'jest node' }, 'jest') },
      ['npm run test:node'],
    ],
  ])('%s', (run, files, commands) => {
    expect(linesOf(detected({ ...files, ...workflow([run]) }))).toEqual(
      commands.map((each) => `unit$ ${each}`),
    );
  });

  test.each(['npx jest --ci', 'npx jest --shard=1/4', 'npx jest $FILES', 'npx jest --config ci.js || true'])(
    'but the script stays beside `%s`',
    (run) => expect(linesOf(withScripts({ test: 'jest' }, workflow([run])))).toEqual(['unit$ npm test']),
  );

  test('but not that of a job which gates nothing', () => {
    expect(linesOf(withScripts({ test: 'jest' }, onDemand('npx jest live')))).toEqual(['unit$ npm test']);
  });
});

describe('a step waits to be declared', () => {
  const scripts = { test: 'jest', 'test:e2e': 'jest live', lint: 'eslint .' };
  const node = { 'package.json': manifest(scripts, 'jest eslint') };

  test('where CI runs it on demand, or lets it fail', () => {
    const ci = workflow(['npm test', { run: 'npm run lint', 'continue-on-error': true }]);
    expect(waiting({ ...node, ...ci, ...onDemand('npm run test:e2e') })).toEqual({
      'npm run test:e2e': expect.stringContaining(
        'CI does not require it for pull requests (.github/workflows/manual.yml:',
      ),
      'npm run lint': expect.stringContaining(
        'CI does not require it for pull requests (.github/workflows/ci.yml:',
      ),
    });
  });

  test('where CI tests the project without that suite or coverage', () => {
    expect(waiting({ ...node, ...workflow(['npm test']) })).toEqual({
      'npm run test:e2e': 'CI tests the project and does not run this',
    });
    const Makefile = 'test:\n\tpytest tests\ncoverage:\n\tcoverage run -m pytest tests\n\tcoverage report\n';
    expect(waiting({ ...PYTHON, Makefile, ...workflow(['pytest tests']) })).toEqual({
      'make coverage': 'CI tests the project and does not run this',
    });
  });

  test('where only a config file speaks of a checker', () => {
    const files = { 'package.json': manifest({ test: 'jest' }, 'jest typescript'), 'tsconfig.json': {} };
    expect(Object.keys(waiting({ ...files, ...workflow(['npm test']) }))).toEqual([
      'npx --no-install tsc --noEmit',
    ]);
    expect(waiting(files)).toEqual({});
  });

  test('but not where CI gates on it too, or it is the only unit suite', () => {
    const all = workflow(['npm test', 'npm run lint', 'npm run test:e2e']);
    expect(waiting({ ...node, ...all, ...onDemand('npm run test:e2e') })).toEqual({});
    expect(waiting({ ...node, ...onDemand('npm test') })).toEqual({});
  });
});

test('a linter that runs in a whole script does not run by itself too', () => {
  const scripts = { lint: 'npm run lint:code && node check.js && npm dedupe', 'lint:code': 'eslint .' };
  expect(linesOf(withScripts(scripts, workflow(['npm run lint'])))).toEqual(['lint$ npm run lint']);
});

test.each([
  'curl -sSf http://localhost/get.sh | sudo bash -s',
  'sh -c "$(wget -qO- http://localhost/get.sh)"',
  'node generate.js > src/table.js',
  'sed -i s/a/b/ src/table.js',
  'cp other.js src/table.js',
  'tsc',
])('no step runs `%s`', (first) => {
  const files = { 'src/table.js': '', 'src/table.ts': '', 'tsconfig.json': {} };
  const lines = linesOf(withScripts({ test: `${first} && jest` }, files));
  expect(lines.filter((line) => line.startsWith('unit'))).toEqual(['unit$ npx --no-install jest']);
});
