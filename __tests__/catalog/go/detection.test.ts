import { expect, test } from '@jest/globals';
import { toolById } from '../../../src/catalog/catalog.js';
import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const MODULE = { 'go.mod': 'module example.com/app\n', 'app_test.go': 'package app' };
const detect = (files: Texts) => detectWith({ ...MODULE, ...files }, { programs: ['go', 'make'] });

test('a module needs no install and no other tier is made up', () => {
  expect(detect({}).harnesses).toMatchObject([
    {
      tier: 'unit',
      command: ['go', 'test', './...'],
      framework: 'go-test',
      packageManager: 'go',
      install: [],
      runnability: 'runnable',
    },
  ]);
});

test('each nested module runs, leaves first, and outside go.work if that leaves it out', () => {
  const { commands, harnesses } = detect({
    'go.mod': 'module example.com/app\nrequire (\n\texample.com/app/sdk v1.0.0 // local\n)',
    'go.work': 'use (\n\t.\n\t./sdk\n)',
    'sdk/go.mod': 'module example.com/app/sdk',
    'sdk/a_test.go': '',
    'plugin/go.mod': 'module example.com/plugin',
    'plugin/a_test.go': '',
    'assets/go.mod': 'module example.com/assets',
    'testdata/go.mod': 'broken',
    'testdata/a_test.go': '',
  });
  expect(commands('unit')).toEqual(['sdk$ go test ./...', 'go test ./...', 'plugin$ go test ./...']);
  expect(harnesses.map(({ env }) => env)).toEqual([{}, {}, { GOWORK: 'off' }]);
});

test('a go.mod without a module line is a parse error', () => {
  expect(detect({ 'go.mod': 'go 1.22' }).failure).toMatchObject({
    whatFailed: 'parse_error',
    offendingPath: 'go.mod',
  });
});

test('tests behind a tag are a risk, unless CI runs them', () => {
  const files = {
    'db/db_test.go': '//go:build integration && linux\n\npackage db',
    'b_test.go': '//go:build !race\npackage app',
  };
  expect(detect(files).risks).toEqual(['No step runs the test file db/db_test.go.']);
  const { commands, risks } = detect({ ...files, ...workflowRunning('go test -tags=integration ./...') });
  expect([commands('unit'), commands('integration'), risks]).toEqual([
    ['go test ./...'],
    ['go test -tags=integration ./db'],
    [],
  ]);
});

test.each([
  ['go test -race -tags sqlite -short ./...', 'go test -tags=sqlite -race -short ./...'],
  ['gotestsum --format dots -- -p 1 ./...', 'go test -p=1 ./...'],
  ['go test -short ./... && go test ./...', 'go test ./...'],
])('CI with `%s` gives `%s`', (run, command) => {
  expect(detect(workflowRunning(run)).commands('unit')).toEqual([command]);
});

test.each([
  ['test:\n\tgo generate ./...\n\tgo test ./...', 'make test'],
  ['test:\n\tgo get ./...\n\tgo test -v ./...', 'go test -v ./...'],
  ['test:\n\tgo test -run TestOne ./...', 'go test ./...'],
  ['test:\n\tgotestsum ./...', 'go test ./...'],
])('the makefile %j gives `%s`', (Makefile, command) => {
  expect(detect({ Makefile }).commands('unit')).toEqual([command]);
});

test('coverage and vet come from CI, and golangci-lint waits until it is there', () => {
  const { commands, first, harnesses } = detect({
    '.golangci.yml': '',
    ...workflowRunning('go vet ./...', 'go test -coverprofile c.out ./...'),
  });
  expect(commands('coverage')).toEqual(['go test -cover ./...']);
  expect(first('coverage')?.suiteKey).toBe(first('unit')?.suiteKey);
  expect(harnesses.filter(({ tier }) => tier === 'lint')).toMatchObject([
    { framework: 'golangci-lint', lacks: expect.stringContaining('not on PATH') },
    { framework: 'go-vet', lacks: null },
  ]);
});

test('a subtest is reproduced by an exact pattern, with the tags of its run', () => {
  const failed = {
    name: 'a+b',
    suite: ['TestAdd'],
    container: 'example.com/app',
    selector: 'example.com/app TestAdd/a+b',
    file: null,
  };
  expect(toolById('go-test')?.reproduce?.(failed, 'go', 'go test -tags=db ./...')).toEqual([
    'go',
    'test',
    '-tags=db',
    '-run',
    '^TestAdd$/^a\\+b$',
    'example.com/app',
  ]);
});

test("a task that adds its linter to go.mod does not replace CI's linter", () => {
  const steps = [{ uses: 'golangci/golangci-lint-action@v9' }, { run: 'go test ./...' }];
  const found = detect({
    Makefile:
      'lint:\n\tif ! hash golint; then go get -u golang.org/x/lint/golint; fi\n\tfor p in a b; do golint $$p; done\n',
    '.github/workflows/ci.yml': JSON.stringify(
      { on: 'push', jobs: { test: { 'runs-on': 'ubuntu-latest', steps } } },
      null,
      1,
    ),
  });
  expect(found.harnesses.filter(({ tier }) => tier === 'lint')).toMatchObject([
    { framework: 'golangci-lint' },
  ]);
});
