// Runs: c8, stryker, biome, oxlint, prettier, ruff, ruff-format, mypy, coverage-py, go-vet, clippy, jacoco
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { workflowRunning } from '../support/in-memory.js';
import { describeWith } from '../support/needs.js';
import { commit, project } from '../support/project.js';
import { CART, placesOf, scripts, statusOf } from '../support/shop.js';

/** The figure in the "% Lines" column of an Istanbul table. */
const printedLines = (output: string) =>
  Number(/All files(?: +\| +[\d.]+){3} +\| +([\d.]+)/.exec(output)?.[1]);

describeWith(['toolbox/measure'], 'JavaScript', () => {
  const NODE_TEST = `require('node:test')('adds', () => require('assert').equal(require('../src/cart').total(1, 2), 3));`;
  const shop = (files: object) =>
    project({ 'src/cart.js': CART, 'test/cart.test.js': NODE_TEST, ...files }, { modules: 'measure' });

  test('vitest coverage', async () => {
    const root = shop({
      'package.json': scripts(
        { test: 'vitest run', coverage: 'vitest run --coverage' },
        'vitest',
        '@vitest/coverage-v8',
      ),
      'src/cart.js': CART.replace('exports.total =', 'export const total ='),
      'test/cart.test.js': `import { expect, test } from 'vitest'; import { total } from '../src/cart.js';
        test('adds', () => expect(total(1, 2)).toBe(3));`,
    });
    const { record, stderr } = await cliRecord(root);
    expect(record).toMatchObject({ verdict: 'green', execution_summary: { total_tests: 1 } });
    expect(record.coverage).toMatchObject({
      percent: printedLines(stderr),
      files: [{ file: 'src/cart.js', lines: { missed: '5-7' } }],
    });
  });

  test.each([
    ['only its table', 'c8 node test/cart.test.js', []],
    [
      'three formats at once',
      'c8 -r text -r lcov -r json -r cobertura node test/cart.test.js',
      [{ lines: { missed: '4-8' } }],
    ],
  ])('c8 with %s', async (_, coverage, files) => {
    const root = shop({ 'package.json': scripts({ test: 'node test/cart.test.js', coverage }, 'c8') });
    const { record, stderr } = await cliRecord(root);
    expect(record).toMatchObject({ verdict: 'green', coverage: { percent: printedLines(stderr), files } });
  });

  test.each([
    ['biome', 'biome lint src', '@biomejs/biome', 'src/cart.js:2 lint/suspicious/noDebugger'],
    ['oxlint', 'oxlint --deny-warnings src', 'oxlint', 'src/cart.js:2 eslint(no-debugger)'],
    ['Prettier', 'prettier --check src', 'prettier', 'src/cart.js:null'],
  ])('%s', async (_, lint, tool, place) => {
    const root = shop({ 'package.json': scripts({ lint }, tool), 'src/cart.js': '\ndebugger\n' });
    const { record } = await cliRecord(root, ['--tiers', 'lint'], {
      env: { CI: 'true', GITHUB_ACTIONS: 'true' },
    });
    expect([record.verdict, ...placesOf(record, 'diagnostic')]).toEqual(['red', place]);
  });

  const withStryker = (settings: object) => {
    const root = shop({
      'package.json': scripts(
        { coverage: 'c8 -r json node test/cart.test.js', mutation: 'stryker run' },
        'c8',
        '@stryker-mutator/core',
      ),
      'stryker.conf.json': {
        commandRunner: { command: 'node test/cart.test.js' },
        mutate: ['src/cart.js:1-5'],
        concurrency: 1,
        ...settings,
      },
    });
    commit(root);
    return root;
  };
  const SURVIVORS = Array(4).fill('src/cart.js:5 survived');

  test('Stryker with its default reporters', async () => {
    const { record, stderr } = await cliRecord(withStryker({}), ['--tiers', 'mutation']);
    expect(stderr).toMatch(/All files +\| +33\.33 \| +33\.33 \| +2 \| +0 \| +4 \|/);
    expect(record).toMatchObject({
      verdict: 'green',
      mutation: { killed: 2, survived: 4, no_coverage: 0, timeout: 0 },
    });
    expect(placesOf(record, 'mutant')).toEqual(SURVIVORS);
  });

  test("an audit reads Stryker's JSON, and is green under its breaking threshold", async () => {
    const { record } = await cliRecord(withStryker({ reporters: ['json'], thresholds: { break: 50 } }), [
      'audit',
    ]);
    expect(record).toMatchObject({ verdict: 'green', mutation: { killed: 2, survived: 4 } });
    expect(placesOf(record, 'mutant')).toEqual(SURVIVORS);
    expect(
      record.audit?.findings.filter(({ file }) => file).map(({ dimension, line }) => `${dimension} ${line}`),
    ).toEqual([...Array(4).fill('mutation 5'), 'functions 4']);
  });
});

describeWith(['ruff', 'mypy', 'coverage'], 'Python', () => {
  /** Puts first the Python that `coverage` belongs to, which also has pytest-cov. */
  function withItsPython() {
    const { PATH = '' } = process.env;
    const program =
      PATH.split(delimiter)
        .map((folder) => join(folder, 'coverage'))
        .find(existsSync) ?? '';
    return { env: { PATH: dirname(realpathSync(program)) + delimiter + PATH } };
  }

  test('Ruff, mypy and pytest-cov', async () => {
    const root = project({
      'pyproject.toml': `[project]\nname = "shop"\nversion = "1"
[dependency-groups]\ndev = ["pytest", "pytest-cov", "ruff", "mypy"]
[tool.ruff.lint]\nselect = ["F"]\n[tool.mypy]\nfiles = ["shop"]
[tool.pytest.ini_options]\naddopts = "--cov=shop"\npythonpath = ["."]\n`,
      'shop/__init__.py': '',
      'shop/cart.py':
        'import os\n\ndef total(a: int) -> str:\n    return a\n\ndef refund() -> int:\n    return 0\n',
      'tests/test_cart.py': 'from shop.cart import total\n\ndef test_total():\n    assert total(1) == 1\n',
    });
    const { record, stderr } = await cliRecord(root, [], withItsPython());
    expect(placesOf(record, 'diagnostic')).toEqual(['shop/cart.py:1 F401', 'shop/cart.py:4 return-value']);
    expect(['typecheck', 'unit', 'coverage', 'lint'].map((tier) => statusOf(record, tier))).toEqual([
      'failed',
      'passed',
      'passed',
      'failed',
    ]);
    expect(stderr.match(/^TOTAL .*/gm)).toEqual([expect.stringMatching(/ 5 +1 +80%/)]);
    expect(record.coverage).toMatchObject({ covered: 4, total: 5, files: [{ file: 'shop/cart.py' }] });
  });

  test("CI's ruff format check runs beside ruff check, and changes nothing", async () => {
    const source = 'total  =  1\n';
    const root = project({
      ...workflowRunning('ruff check .', 'ruff format --check .'),
      'pyproject.toml': '[project]\nname = "shop"\nversion = "1"',
      'cart.py': source,
    });
    const { record } = await cliRecord(root, ['--tiers', 'lint'], withItsPython());
    expect(record.steps.map(({ command, status }) => `${command}: ${status}`)).toEqual([
      'ruff check .: passed',
      'ruff format --check .: failed',
    ]);
    expect(record.findings).toMatchObject([{ file: 'cart.py', category: 'format' }]);
    expect(readFileSync(join(root, 'cart.py'), 'utf8')).toBe(source);
  });
});

describeWith(['go'], 'Go', () => {
  const passing = (name: string) =>
    `package ${name}\n\nimport "testing"\n\nfunc TestSign(t *testing.T) { Sign(1) }\n`;

  test('go vet, and go test -cover over packages of different sizes', async () => {
    const root = project({
      'go.mod': 'module example.com/shop\n\ngo 1.20\n',
      Makefile: 'test:\n\tgo test ./...\ncover:\n\tgo test -cover ./...\nlint:\n\tgo vet ./...\n',
      'cart/cart.go':
        'package cart\n\nfunc Sign(a int) int {\n\tif a < 0 {\n\t\ta = a\n\t\treturn -1\n\t}\n\treturn 1\n}\n',
      'cart/cart_test.go': passing('cart'),
      'tax/tax.go': 'package tax\n\nfunc Sign(a int) int { return a }\n',
      'tax/tax_test.go': passing('tax'),
    });
    const { record, stderr } = await cliRecord(root);
    expect(placesOf(record, 'diagnostic')).toEqual(['cart/cart.go:5']);
    expect(stderr).toMatch(/cart\s.*coverage: 50\.0%/);
    expect(record.coverage).toMatchObject({
      metric: 'statements',
      covered: 3,
      total: 5,
      files: [
        { file: 'cart/cart.go', percent: 50 },
        { file: 'tax/tax.go', percent: 100 },
      ],
    });
    const audit = (await cliRecord(root, ['audit'])).record.audit;
    expect(audit?.findings).toMatchObject([{ dimension: 'coverage' }, { file: 'cart/cart.go', line: 5 }]);
  });
});

describeWith(['cargo', 'cargo-clippy'], 'Rust', () => {
  test('Clippy, in a member of a workspace', async () => {
    const root = project({
      'Cargo.toml': '[workspace]\nmembers = ["cart"]\nresolver = "2"\n',
      Makefile: 'lint:\n\tcargo clippy --all-targets -- -D warnings\n',
      'cart/Cargo.toml': '[package]\nname = "cart"\nversion = "0.1.0"\nedition = "2021"\n',
      'cart/src/lib.rs': 'pub fn is_bare(items: &[u8]) -> bool {\n    items.len() == 0\n}\n',
    });
    const { record } = await cliRecord(root, ['--tiers', 'lint']);
    expect([record.verdict, ...placesOf(record, 'diagnostic')]).toEqual([
      'red',
      'cart/src/lib.rs:2 clippy::len_zero',
    ]);
  });
});

describeWith(['mvn'], 'Java', () => {
  test('JaCoCo', async () => {
    const root = project({}, { fixture: 'jacoco' });
    const { record } = await cliRecord(root);
    const [, row] = readFileSync(join(root, 'target/site/jacoco/jacoco.csv'), 'utf8').split('\n');
    const [missed, covered] = row.split(',').slice(7, 9).map(Number);
    expect(record).toMatchObject({ verdict: 'green', execution_summary: { total_tests: 1 } });
    expect(record.coverage).toMatchObject({
      covered,
      total: covered + missed,
      files: [{ file: 'src/main/java/shop/Cart.java', lines: { missed: '6' } }],
    });
  });
});
