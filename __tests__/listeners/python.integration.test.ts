// Runs: unittest, django
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';
import { countsOf, expectShopResults, rowsOf, runShards, shop, toolchain } from './runs.js';

const at = 'tests/test_cart.py:15';
const inUnittest = 'tests/test_cart.py:13';

const FAILS_ONCE = `import os, lib
def test_steady():
    open("steady.log", "a").write("ran\\n")
    assert lib.one() == 1
def test_shaky():
    is_first = not os.path.exists("tried")
    open("tried", "w").close()
    assert not is_first
`;

for (const link of ['pytest-oldest', 'pytest-newest']) {
  describeWith([link], link, () => {
    test('pytest', () => expectShopResults(shop('pytest'), { at, ...toolchain(link) }));
    test('Django', () => expectShopResults(shop('django'), { at: 'shop/tests.py:16', ...toolchain(link) }));
  });
}

describeWith(['python'], 'unittest', () => {
  test('with no config', () => expectShopResults(shop('unittest'), { at: inUnittest }));

  test("leaves the project's own sitecustomize working", async () => {
    const root = shop('unittest', { 'site/sitecustomize.py': 'print("customised")' });
    const { stdout } = await expectShopResults(root, {
      at: inUnittest,
      env: { PYTHONPATH: join(root, 'site') },
    });
    expect(stdout).toContain('customised');
  });

  test('falls back to the console where the listener cannot load', async () => {
    await expectShopResults(shop('unittest'), {
      at: inUnittest,
      from: 'console',
      inputs: { command: 'python -E -m unittest' },
    });
  });

  test('knows subtests, failed class fixtures and failed imports', async () => {
    const root = project({
      'test_broken.py': '\nimport not_installed\n',
      'test_it.py': `import unittest
class Parts(unittest.TestCase):
    def test_each(self):
        for n in (0, 1):
            with self.subTest(n=n):
                self.assertEqual(n, 0)
class Unready(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        raise OSError("no database")
    def test_never(self): pass
`,
    });
    const { record } = await cliRecord(root, ['--command', 'python -m unittest']);
    expect(record.test_results.map((row) => `${row.status} ${row.file}:${row.line}`)).toEqual([
      'ERROR test_broken.py:2',
      'FAIL test_it.py:6',
      'ERROR test_it.py:10',
    ]);
  });

  test('an exit with 0 midway is red', async () => {
    const source =
      'import os, unittest\nclass T(unittest.TestCase):\n  def test_a(self): pass\n  def test_b(self): os._exit(0)';
    const { code, record } = await cliRecord(project({ 'test_it.py': source }), [
      '--command',
      'python -m unittest',
    ]);
    expect([code, countsOf(record)]).toEqual([1, [1, 0, 1, 0]]);
  });
});

describeWith(['tox', 'nox', 'uv'], 'pytest in an environment of its own', () => {
  test('tox, whose settings replace PYTHONPATH', async () => {
    const ini =
      '[tox]\nenvlist = py\nskipsdist = true\n[testenv]\ndeps = pytest\nsetenv = PYTHONPATH=src\ncommands = pytest\n';
    await expectShopResults(shop('pytest', { 'tox.ini': ini }), { at, inputs: { command: 'tox' } });
  });

  test('nox', async () => {
    const noxfile =
      'import nox\n@nox.session(python=False)\ndef tests(session):\n    session.run("pytest")\n';
    await expectShopResults(shop('pytest', { 'noxfile.py': noxfile }), { at, inputs: { command: 'nox' } });
  });

  test('uv', async () => {
    const manifest =
      '[project]\nname = "shop"\nversion = "1"\n[dependency-groups]\ndev = ["pytest"]\n[tool.uv]\npackage = false\n';
    const { record } = await expectShopResults(shop('pytest', { 'pyproject.toml': manifest }), {
      at,
      inputs: { install: 'true' },
    });
    expect(record.steps[0].command).toMatch(/^uv run /);
  });
});

describeWith(['pytest-newest'], 'pytest with its plugins', () => {
  const newest = () => toolchain('pytest-newest');
  const run = (root: string, command: string) => cliRecord(root, ['--command', command], newest());
  const failingOnce = () =>
    project({
      'test_it.py': FAILS_ONCE,
      'lib.py': 'def one():\n    return 1\n',
      'tiergate.yml': 'version: 1\nretries: 1\n',
    });

  test('falls back to the console where plugins are not loaded', () => {
    const env = { ...newest().env, PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' };
    return expectShopResults(shop('pytest'), { at, from: 'console', env });
  });

  test('counts unittest cases once', () =>
    expectShopResults(shop('unittest'), { at: inUnittest, inputs: { command: 'pytest' }, ...newest() }));

  test('Django in parallel', () => {
    const inputs = { command: 'python manage.py test --parallel 2' };
    return expectShopResults(shop('django'), { at: 'shop/tests.py:16', inputs, ...newest() });
  });

  test('xdist, with reruns, subtests and a worker that crashes', async () => {
    const source = `import os, pytest
tries = []
@pytest.mark.flaky(reruns=1)
def test_shaky():
    tries.append(1)
    assert len(tries) == 2
def test_parts(subtests):
    with subtests.test("good"): pass
    with subtests.test("bad"): assert 1 == 2
def test_crash(): os._exit(1)
`;
    const { record } = await run(project({ 'test_it.py': source }), 'pytest -n 2');
    expect(rowsOf(record)).toEqual(['ERROR test_crash', 'FAIL test_parts [bad]', 'PASS test_shaky']);
    expect(record.execution_summary.flaky).toBe(1);
    expect(record.test_results.find(({ status }) => status === 'FAIL')).toMatchObject({
      line: 9,
      expected_result: '2',
    });
  });

  test('a retry runs the failed test alone, and leaves coverage and the report as they were', async () => {
    const root = failingOnce();
    const { code, record } = await run(
      root,
      'pytest --cov=lib --cov-fail-under=100 --cov-report=xml --junitxml=own.xml',
    );
    expect([code, countsOf(record), record.execution_summary.flaky]).toEqual([0, [2, 0, 0, 0], 1]);
    expect(readFileSync(join(root, 'steady.log'), 'utf8')).toBe('ran\n');
    expect(readFileSync(join(root, 'coverage.xml'), 'utf8')).toContain('lines-covered="2"');
    expect(readFileSync(join(root, 'own.xml'), 'utf8')).toContain('test_steady');
  });

  test('a retry leaves the data of `coverage run` as it was', async () => {
    const { code, record } = await run(
      failingOnce(),
      'coverage run -m pytest && coverage report --fail-under=100',
    );
    expect([code, record.execution_summary.flaky]).toEqual([0, 1]);
  });

  test.each([
    'pytest --cov',
    'coverage run -m pytest; coverage report',
    'coverage run -m unittest; coverage report',
    'echo [run] > all.rc; COVERAGE_PROCESS_START=all.rc python -m unittest; coverage combine; coverage report',
  ])('%s does not measure the listener', async (command) => {
    const { stderr } = await run(shop('unittest'), `set +e; ${command}`);
    expect(stderr).toMatch(/^tests\/test_cart\.py +\d+/m);
    expect(stderr).not.toMatch(/tiergate_listener|sitecustomize/);
  });

  test('a run that stops at its first failure is not retried', async () => {
    const { code, record } = await run(failingOnce(), 'pytest -x');
    expect([code, record.execution_summary.flaky]).toEqual([1, 0]);
  });

  test.each([
    ['by file', 'pytest', 2],
    ['by test, under xdist', 'pytest -n 1', 3],
    ['some of them empty', 'pytest', 4],
  ])('shards run every test once: %s', async (_, command, shards) => {
    const root = project({
      'test_a.py': 'def test_one(): pass\ndef test_two(): pass\n',
      'test_b.py': 'def test_three(): pass\n',
      'test_c.py': 'import pytest\npytest.skip(allow_module_level=True)\n',
      'tiergate.yml': { version: 1, tiers: { unit: { run: command, shards } } },
    });
    const records = await runShards(root, newest());
    expect(records.flatMap(rowsOf).sort()).toEqual([
      'PASS test_one',
      'PASS test_three',
      'PASS test_two',
      'SKIP test_c.py',
    ]);
    expect(records.map(({ verdict }) => verdict)).toEqual(Array(shards).fill('green'));
    expect(records[1].execution_summary.passed).toBe(1);
  });
});

describeWith(['pytest'], 'pytest', () => {
  test('places an inherited test where it failed, and a doctest on its example', async () => {
    const root = project({
      'base.py': 'class Checks:\n    def test_shared(self):\n        assert 0\n',
      'lib.py': '"""\n>>> 1\n1\n>>> 2\n3\n"""\n',
      'test_it.py': 'from base import Checks\nclass TestIt(Checks): pass\n',
    });
    const { record } = await cliRecord(root, ['--command', 'pytest --doctest-modules']);
    expect(record.test_results.map((row) => `${row.file}:${row.line}`)).toEqual(['lib.py:4', 'base.py:3']);
  });

  test('across languages, a script starts a part of the suite and a test does not', async () => {
    const root = project({
      'run.sh': '#!/bin/sh\nset -e\npytest test_outer.py\nnode --test outer.cjs\n',
      'test_outer.py': 'import os\ndef test_outer(): assert os.system("node --test inner.cjs")',
      'outer.cjs': `require('node:test')('outer', () => {
        require('node:assert').equal(require('node:child_process').spawnSync('pytest', ['test_inner.py']).status, 1);
      });`,
      'test_inner.py': 'def test_inner(): assert 0',
      'inner.cjs': "require('node:test')('inner', () => { throw new Error('inner'); });",
    });
    const { code, record } = await cliRecord(root, ['--command', './run.sh']);
    expect([code, rowsOf(record)]).toEqual([0, ['PASS outer', 'PASS test_outer']]);
  });
});
