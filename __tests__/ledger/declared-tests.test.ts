import { describe, expect, test } from '@jest/globals';
import { languageOf } from '../../src/catalog/languages/languages.js';
import { StepFiles } from '../../src/ledger/step-files.js';
import { cliRecord } from '../support/bundle.js';
import { repoWith } from '../support/in-memory.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';

describe('files that nothing compiles or starts', () => {
  const TEST = '#[test]\nfn works() {}\n';
  const orphans = (files: Record<string, string>) => {
    const tree = repoWith({ 'Cargo.toml': '[package]\n', 'src/lib.rs': '', ...files });
    return tree.files.filter((file) => languageOf(file)?.isOrphan?.(file, tree));
  };

  test.each([
    [
      { 'tests/api/main.rs': 'mod cart;', 'tests/api/cart.rs': TEST, 'tests/api/refund.rs': TEST },
      ['tests/api/refund.rs'],
    ],
    [{ 'tests/x.rs': TEST, 'tests/more/y.rs': TEST }, ['tests/more/y.rs']],
    [
      {
        'Cargo.toml': '[package]\nautotests = false\n[[test]]\nname = "y"\n',
        'tests/x.rs': TEST,
        'tests/y.rs': TEST,
      },
      ['tests/x.rs'],
    ],
    [{ 'src/lib.rs': '// mod cart;', 'src/cart/mod.rs': TEST }, ['src/cart/mod.rs']],
    [{ 'src/lib.rs': 'mod shop {\n  pub mod cart;\n}', 'src/shop/cart.rs': TEST }, []],
    [{ 'src/lib.rs': '#[path = "old_cart.rs"]\nmod cart;', 'src/old_cart.rs': TEST }, []],
    [{ 'tests/ui.rs': 'fn ui() { t.compile_fail("tests/ui/*.rs"); }', 'tests/ui/bad.rs': TEST }, []],
    [{ 'tax/tax_test.go': 'var _ = Describe("tax", func() {})' }, ['tax/tax_test.go']],
    [
      {
        'tax/tax_test.go': 'var _ = Describe("tax", func() {})',
        'tax/suite_test.go': 'func TestTax(t *testing.T) {}',
      },
      [],
    ],
  ])('%j', (files, expected) => expect(orphans(files)).toEqual(expected));
});

describe('tests that a file declares and its runner does not report', () => {
  function dropped(file: string, source: string, ...reported: string[]) {
    const files = new StepFiles(repoWith({ [file]: source }));
    for (const name of reported) files.add({ kind: 'test', name, suite: [], status: 'PASS', file }, file);
    return files.summarise().dropped_tests?.[file] ?? [];
  }
  const JAVA =
    'class CartTest {\n @Test\n void opens() {}\n static class Refunds {\n @Test public void refunds() {}\n }\n}';
  const CSHARP =
    'class CartTests {\n [Fact]\n public void Opens() {}\n [Theory]\n [InlineData(1)]\n public async Task Pays(int n) {}\n}';

  test.each([
    ['CartTest.java', JAVA, ['opens()'], ['refunds']],
    ['CartTest.java', JAVA, ['opens', 'refunds'], []],
    ['CartTest.java', JAVA, ['The cart is open'], []],
    ['CartTest.java', `@DisplayNameGeneration(X.class) ${JAVA}`, ['opens'], []],
    ['CartTest.kt', '@Test fun `it opens`() {}\n@Test fun `it pays`() {}', ['it opens()'], ['it pays']],
    ['CartTests.cs', CSHARP, ['Opens'], ['Pays']],
    ['CartTests.cs', CSHARP, ['Opens', 'Pays(n: 1)'], []],
    [
      'test_a.py',
      'def test_a(): pass\ndef test_a(): pass\n',
      ['test_a'],
      ['test_a (replaced by a later test of that name)'],
    ],
    [
      'test_a.py',
      'class TestA:\n  def test_a(self): pass\nclass TestB:\n  def test_a(self): pass\n',
      ['test_a'],
      [],
    ],
    ['test_a.py', 'if X:\n  def test_a(): pass\nelse:\n  def test_a(): pass\n', ['test_a'], []],
  ])('%s %#', (file, source, reported, expected) =>
    expect(dropped(file, source, ...reported)).toEqual(expected),
  );
});

test('a suite in a folder that Mocha does not enter is named, and a helper there is not', async () => {
  const files = {
    'package.json': { scripts: { test: 'mocha' } },
    'test/cart.js': "it('adds', () => {});",
    'test/api/users.js': "describe('users', () => { it('lists them', () => {}); });",
    'test/api/shared.js': "module.exports = () => {\nit('answers', () => {});\n};",
  };
  expect((await cliRecord(project(files, { modules: true }))).record.unrun_files).toEqual([
    'test/api/users.js',
  ]);
});

describeWith(['pytest'], 'pytest', () => {
  test('tests.py is named, and a mixin, a fixture and a feature file are not', async () => {
    const root = project({
      'pytest.ini': '[pytest]\n',
      'tests/test_cart.py': 'def test_opens(): pass\n',
      'tests/mixins.py': 'class Pays:\n    def test_pays(self): pass\n',
      'tests/fixtures_db.py': 'import pytest\n@pytest.fixture\ndef test_db(): pass\n',
      'tests/features/cart.feature': 'Feature: Cart\n',
      'banner/tests.py':
        'import unittest\nclass BannerTest(unittest.TestCase):\n    def test_title(self): pass\n',
    });
    expect((await cliRecord(root, ['--command', 'pytest'])).record.unrun_files).toEqual(['banner/tests.py']);
  });
});
