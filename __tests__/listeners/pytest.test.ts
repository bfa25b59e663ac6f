// Runs: pytest
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';
import { countsOf, expectShopResults, rowsOf, shop } from './runs.js';

const at = 'tests/test_cart.py:15';

function run(source: string, command = 'pytest') {
  return cliRecord(project({ 'test_it.py': `import os, subprocess, sys, pytest\n${source}` }), [
    '--command',
    command,
  ]);
}

describeWith(['pytest', 'make'], 'pytest', () => {
  test('with no config', async () => {
    const { record } = await expectShopResults(shop('pytest'), { at });
    expect(record.test_results.find(({ status }) => status === 'FAIL')).toMatchObject({
      test_name: 'TestTotal > test_rounds',
      expected_result: '4',
      actual_result: '3',
    });
  });

  test('through a target that calls another, which sets PYTHONPATH', async () => {
    const Makefile = 'test:\n\t$(MAKE) unit\n\nunit:\n\tPYTHONPATH=src pytest\n';
    const { record } = await expectShopResults(shop('pytest', { Makefile }), { at });
    expect(record.steps[0].command).toBe('make test');
  });

  test("keeps the project's own report and console", async () => {
    const root = shop('pytest', { 'pytest.ini': '[pytest]\naddopts = -v --junitxml=own.xml\n' });
    const { stdout } = await expectShopResults(root, { at });
    expect(stdout).toContain('tests/test_cart.py::test_adds PASSED');
    expect(readFileSync(join(root, 'own.xml'), 'utf8').match(/<testcase /g)).toHaveLength(4);
  });

  test.each([
    ['no tests', '', 'pytest'],
    ['all skipped', 'def test_a(): pytest.skip()', 'pytest'],
    ['a failure behind exit 0', 'def test_a(): assert 0', 'pytest || true'],
    ['os._exit(0) midway', 'def test_a(): pass\ndef test_b(): os._exit(0)', 'pytest'],
    ['pytest.exit with 0 midway', 'def test_a(): pass\ndef test_b(): pytest.exit("enough", 0)', 'pytest'],
  ])('%s is red', async (_, source, command) => {
    const { code, record } = await run(source, command);
    expect([code, record.steps[0].results_from]).toEqual([1, 'listener']);
  });

  test('a file that cannot be collected is one error, on its line', async () => {
    const { record } = await run('import not_installed\n');
    expect(record.test_results).toMatchObject([
      {
        status: 'ERROR',
        file: 'test_it.py',
        line: 2,
        error_message: expect.stringContaining('not_installed'),
      },
    ]);
  });

  test('tells set-up and teardown errors from failures, and knows xfail', async () => {
    const { record } = await run(`
@pytest.fixture
def leaky():
    yield
    raise OSError("leak")
def test_teardown(leaky): pass
def test_setup(unknown): pass
@pytest.mark.xfail
def test_known(): assert 0
@pytest.mark.xfail(strict=True)
def test_mended(): pass
`);
    expect(rowsOf(record)).toEqual([
      'ERROR test_setup',
      'ERROR test_teardown',
      'FAIL test_mended',
      'SKIP test_known',
    ]);
  });

  test('runners that a passing test starts are not part of the suite', async () => {
    const { code, record } = await run(`
def test_outer(tmp_path):
    inner = tmp_path / "test_inner.py"
    inner.write_text("import unittest\\nclass T(unittest.TestCase):\\n    def test_inner(self): self.fail()")
    assert pytest.main([str(inner)]) == 1
    assert subprocess.call([sys.executable, "-m", "pytest"], cwd=tmp_path) == 1
    assert subprocess.call([sys.executable, "-m", "unittest"], cwd=tmp_path) == 1
`);
    expect([code, countsOf(record)]).toEqual([0, [1, 0, 0, 0]]);
  });
});
