import { delimiter, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project, type Files } from '../support/project.js';
import { countsOf, rowsOf } from './runs.js';

const PASSES = "it('passes', () => {});";

async function run(command: string, files: Files, config = '') {
  const root = project(
    { ...files, 'tiergate.yml': `tiers: { unit: { run: ${JSON.stringify(command)}, ${config} } }` },
    { modules: true },
  );
  const env = { PATH: `${join(root, 'node_modules', '.bin')}${delimiter}${process.env.PATH}` };
  return (await cliRecord(root, ['--tiers', 'unit'], { env })).record;
}

async function codesOf(...args: Parameters<typeof run>) {
  return (await run(...args)).remarks!.reasons.map(({ code }) => code);
}

describe('each runner answers for itself', () => {
  const FILES = {
    'package.json': {},
    'a.test.js': `${PASSES} require('./lib.js')(1);`,
    'lib.js': 'module.exports = (x) => {\n  if (x) return 1;\n  return 2;\n};\n',
    'broken.js': 'throw new Error("broken");',
    'teardown.js': 'module.exports = () => { throw new Error("left over"); };',
  };

  test.each([
    ['jest -c broken.js || true; mocha a.test.js', 'runner-exit'],
    ['vitest run -c broken.js || true; mocha a.test.js', 'runner-exit'],
    ['mocha -r ./broken.js a.test.js || true; mocha a.test.js', 'runner-exit'],
    // Node 20 exits within its run, which is an error of its own.
    [
      'node --test missing.js || true; mocha a.test.js',
      process.version.startsWith('v20') ? 'tests-failed' : expect.stringMatching(/^runner-/),
    ],
    ['jest --globalTeardown ./teardown.js || true', 'runner-exit'],
    ['jest --passWithNoTests api/; mocha a.test.js', 'runner-empty'],
    ['mocha --dry-run a.test.js', 'no-tests'],
    ['c8 --check-coverage --lines 100 mocha a.test.js || true', 'threshold-missed'],
  ])('%s', async (command, code) => {
    expect(await codesOf(command, FILES)).toEqual([code]);
  });

  test('a call that only asks for the version is no run', async () => {
    expect(await codesOf('jest --version; mocha a.test.js', FILES)).toEqual([]);
  });

  test('allow-empty excuses an empty run, and so does a package without test files', async () => {
    const empty = 'mocha -g nothing a.test.js; mocha a.test.js';
    const bare = '(cd bare && jest --passWithNoTests); mocha a.test.js';
    expect(await codesOf(empty, FILES, 'allow-empty: true')).toEqual([]);
    expect(await codesOf(bare, { ...FILES, 'bare/package.json': {} })).toEqual([]);
  });
});

describeWith(['coverage', 'pytest', 'python3'], 'Python', () => {
  const FILES = {
    'a/conftest.py': 'import missing\n',
    'b/test_b.py': 'def test_b(): pass\n',
    'bad.ini': '[pytest',
  };

  test('a threshold that another program checks is red behind || true', async () => {
    const command = 'coverage run -m pytest b; coverage report --fail-under=100 || true';
    const files = { 'b/test_b.py': 'def test_b(): pass\ndef unused():\n    pass\n' };
    expect(await codesOf(command, files)).toEqual(['threshold-missed']);
  });

  test.each([
    ['pytest a', 'runner-exit'],
    ['pytest -c bad.ini b', 'runner-exit'],
    ['pytest -k nothing b', 'runner-empty'],
    ['python3 -m unittest discover -s missing', 'runner-exit'],
  ])('%s', async (first, code) => {
    expect(await codesOf(`${first} || true; pytest b`, FILES)).toEqual([code]);
  });

  test.each([
    ['pytest', 'None'],
    ['python3 -m unittest', 'None'],
    ['PYTHONPATH=src pytest', '"src"'],
  ])('under %s, tests see their own PYTHONPATH', async (command, expected) => {
    const source = `import os, unittest
AT_IMPORT = os.environ.get("PYTHONPATH")
class Path(unittest.TestCase):
    def test_path(self): self.assertEqual([AT_IMPORT, os.environ.get("PYTHONPATH")], [${expected}] * 2)
`;
    const record = await run(command, { 'test_path.py': source });
    expect([countsOf(record), record.steps[0].results_from]).toEqual([[1, 0, 0, 0], 'listener']);
  });

  test.each([
    'pytest test_a.py::Cart::test_adds test_a.py::Cart::test_sum_0',
    'python3 -m unittest -k adds -k sum',
  ])(
    'the test that `%s` leaves out is named, and a mixin, a fixture or a nested function is not',
    async (command) => {
      const source = `import pytest, unittest
class Mixin:
    def test_mixed(self): pass
class Cart(unittest.TestCase):
    @pytest.fixture
    def test_data(self): pass
    def test_adds(self):
        def test_inner(): pass
    def test_sum(self): pass
    def test_slow(self): pass
Cart.test_sum_0 = Cart.test_sum
del Cart.test_sum
`;
      const record = await run(command, { 'test_a.py': source });
      expect(record.steps[0].dropped_tests).toEqual({ 'test_a.py': ['test_slow'] });
    },
  );

  test('a retry also runs the tests that the failure made skip', async () => {
    const root = project({
      'tiergate.yml': 'retries: 1\ntiers: { unit: pytest }',
      'test_flow.py': `import os, pytest
done = []
def test_login():
    first = not os.path.exists("seen")
    open("seen", "w").close()
    assert not first
    done.append(1)
def test_checkout():
    if not done: pytest.skip("not logged in")
    assert False
`,
    });
    const { record } = await cliRecord(root, ['--tiers', 'unit']);
    expect([rowsOf(record), countsOf(record)]).toEqual([
      ['FAIL test_checkout', 'PASS test_login'],
      [1, 1, 0, 0],
    ]);
  });
});

describeWith(['go'], 'go test', () => {
  const MODULE = { 'go.mod': 'module shop\n\ngo 1.21\n', 'bare/bare.go': 'package bare\n' };
  const FILES = { ...MODULE, 'a_test.go': 'package shop\nimport "testing"\nfunc TestA(t *testing.T) {}\n' };

  test.each([
    ['go test -run Nothing .; go test .', ['runner-empty']],
    ['go test -mod=wrong . || true; go test .', ['runner-exit']],
    ['go test -list . .', ['no-tests']],
    ["go test -run '^$' .; go test ./bare; go test .", []],
  ])('%s', async (command, codes) => {
    expect(await codesOf(command, FILES)).toEqual(codes);
  });

  test('a retry runs the whole test, and counts the subtests that the failure had cut off', async () => {
    const root = project({
      ...MODULE,
      'tiergate.yml': 'retries: 1\ntiers: { unit: go test . }',
      'a_test.go': `package shop
import ("os"; "testing")
func TestOrder(t *testing.T) {
	id := ""
	t.Run("create", func(t *testing.T) { id = "1" })
	if t.Run("pay", func(t *testing.T) { if os.Mkdir("seen", 0o755) == nil || id == "" { t.Fatal("reset") } }) {
		t.Run("refund", func(t *testing.T) { t.Fatal("wrong") })
	}
}
`,
    });
    const { record } = await cliRecord(root, ['--tiers', 'unit']);
    expect(rowsOf(record)).toEqual([
      'FAIL shop > TestOrder/refund',
      'PASS shop > TestOrder/create',
      'PASS shop > TestOrder/pay',
    ]);
  });
});

describeWith(['rspec'], 'RSpec', () => {
  const FILES = { 'spec/a_spec.rb': "RSpec.describe('a') { it('quick') {}; it('slow', :slow) {} }" };

  test.each([
    ['rspec --no-such-flag || true; rspec', ['runner-exit']],
    ['rspec -e nothing; rspec', ['runner-empty']],
    ['rspec --dry-run', ['no-tests']],
  ])('%s', async (command, codes) => {
    expect(await codesOf(command, FILES)).toEqual(codes);
  });

  test('a tag that drops an example is named', async () => {
    expect((await run('rspec --tag ~slow', FILES)).risks.join()).toContain(
      '1 test: `a > slow` (spec/a_spec.rb)',
    );
  });
});

describeWith(['cargo'], 'cargo', () => {
  test('a call that dies is red', async () => {
    const files = {
      'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\n',
      'src/lib.rs': '#[test] fn a() {}',
    };
    expect(await codesOf('cargo test -p missing || true; cargo test --lib', files)).toEqual(['runner-exit']);
  });
});

describeWith(['ruby'], 'minitest', () => {
  test('a test that -n drops is named', async () => {
    const source =
      "require 'minitest/autorun'\nclass A < Minitest::Test\n  def test_a; end\n  def test_b; end\nend\n";
    const record = await run('ruby a_test.rb -n test_a', { 'a_test.rb': source });
    expect(record.steps[0].dropped_tests).toEqual({ 'a_test.rb': ['test_b'] });
  });
});

describeWith(['phpunit'], 'PHPUnit', () => {
  test('an empty run is red, and a test that --filter drops is named', async () => {
    const method = (name: string) => `  public function ${name}() { $this->assertTrue(true); }\n`;
    const source = `<?php\nclass ATest extends PHPUnit\\Framework\\TestCase {\n${method('testA')}${method('testB')}}`;
    const files = { 'tests/ATest.php': source };
    expect(await codesOf('phpunit --filter none tests; phpunit tests', files)).toEqual(['runner-empty']);
    expect((await run('phpunit --filter testA tests', files)).risks.join()).toContain(
      '`testB` (tests/ATest.php)',
    );
  });

  test('a run that dies on its config is red', async () => {
    const source =
      '<?php class ATest extends PHPUnit\\Framework\\TestCase { function testA() { $this->assertTrue(true); } }';
    const command = 'phpunit -c missing.xml || true; phpunit --version; phpunit tests';
    expect(await codesOf(command, { 'tests/ATest.php': source })).toEqual(['runner-died']);
    expect(await codesOf('phpunit --version; phpunit tests', { 'tests/ATest.php': source })).toEqual([]);
  });
});
