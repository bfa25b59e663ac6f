import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeWith } from '../support/needs.js';
import { commit, git, project, writeFiles } from '../support/project.js';
import { FLOOR, ROUND, changed, prove, runChange } from './changes.js';

const PROVE_AND_BURN = ['--prove', 'fail', '--burn-in', '2'];

/** The new test `up` fails on the base and `down` passes. The old test runs once, and `down` on both sides and twice before. */
async function expectProven(root: string, [up, down]: string[]) {
  const { record, proof, onBase, written } = await runChange(root, PROVE_AND_BURN);
  expect([record.reasons, proof?.status, onBase]).toEqual([[], 'proven', { [up]: 'FAIL', [down]: 'PASS' }]);
  expect([record.execution_summary.total_tests, written('old'), written('down')]).toEqual([3, 'x', 'xxxx']);
  expect(git(root, 'status', '--porcelain', '--', ':!node_modules')).toBe('');
  return record;
}

function javascript(script: string, header = '') {
  const start = `${header}const assert = require('assert'), { round } = require('../price.js');
const count = (name) => require('fs').appendFileSync(process.env.OUT + '/' + name, 'x');\n`;
  return changed(
    {
      'package.json': { scripts: { test: script }, devDependencies: { [script.split(' ')[0]]: '*' } },
      '.gitignore': 'coverage\n',
      'price.js': FLOOR,
      'test/old.test.js': `${start}it('old', () => count('old'));`,
    },
    {
      'price.js': ROUND,
      'test/new.test.js': `${start}it('up', () => assert.equal(round(1.6), 2));\nit('down', () => count('down'));`,
    },
    true,
  );
}

test('jest, whose coverage stays that of the whole run', async () => {
  const root = javascript('jest --bail --coverage');
  await expectProven(root, ['up', 'down']);
  expect(readFileSync(join(root, 'coverage/lcov.info'), 'utf8')).toContain('SF:price.js');
});

test('vitest', async () => {
  await expectProven(javascript('vitest run', "import { it } from 'vitest';\n"), ['up', 'down']);
});

test('mocha', async () => {
  await expectProven(javascript('mocha'), ['up', 'down']);
});

describeWith(['uv', 'pytest-newest', 'pytest-oldest'], 'pytest with an editable install', () => {
  const start = `import os\nfrom shop import whole\n\ndef count(name):\n    with open(os.environ["OUT"] + "/" + name, "a") as file:\n        file.write("x")\n\n`;

  test.each(['pytest-newest', 'pytest-oldest'])('%s, where both versions have one size', async (program) => {
    const root = changed(
      {
        'pyproject.toml': `[project]\nname = "shop"\nversion = "1"\n[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n`,
        'tiergate.yml': 'detect: false\ntiers: { unit: .venv/bin/python -m pytest -x }\n',
        '.gitignore': '__pycache__\n',
        'src/shop/__init__.py': 'def whole(n):\n    return int(n + 0.0)\n',
        'tests/test_old.py': `${start}count("old")\n\ndef test_old():\n    pass\n`,
      },
      {
        'src/shop/__init__.py': 'def whole(n):\n    return int(n + 0.5)\n',
        'tests/test_new.py': `${start}def test_up():\n    assert whole(1.6) == 2\n\ndef test_down():\n    count("down")\n`,
      },
    );
    const shell = (line: string) => execFileSync('bash', ['-ec', line], { cwd: root, stdio: 'pipe' });
    shell(`tools=$(dirname "$(realpath "$(command -v ${program})")")
      uv venv --python "$tools/python" && uv pip install --offline --python .venv -e .
      cp -rsf "$tools"/../lib/*/site-packages/* .venv/lib/*/site-packages`);
    await expectProven(root, ['test_up', 'test_down']);
  });
});

describeWith(['go'], 'go test', () => {
  const BASE = {
    'go.mod': 'module shop\n\ngo 1.20\n',
    'price/price.go': 'package price\n\nfunc Round(n float64) int { return int(n) }\n',
    'other/other_test.go': 'package other\n',
    'price/old_test.go': `package price\n\nimport ("os"; "testing")\n
func count(name string) {
  file, _ := os.OpenFile(os.Getenv("OUT")+"/"+name, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
  file.WriteString("x")
}\n\nfunc TestOld(t *testing.T) { count("old") }\n`,
    'tiergate.yml': 'tiers: { lint: false, typecheck: false }\n',
  };
  const tests = (call: string) => `package price\n\nimport "testing"\n
func TestUp(t *testing.T) { if ${call}(1.6) != 2 { t.Fail() } }\n\nfunc TestDown(t *testing.T) { count("down") }\n`;
  const rounding = (name: string) => `package price\n\nfunc ${name}(n float64) int { return int(n + 0.5) }\n`;

  test('never answers from its cache', async () => {
    const root = changed(BASE, { 'price/price.go': rounding('Round'), 'price/new_test.go': tests('Round') });
    await expectProven(root, ['shop/price > TestUp', 'shop/price > TestDown']);
  });

  test('a compile error is weak', async () => {
    const root = changed(BASE, { 'price/near.go': rounding('Near'), 'price/new_test.go': tests('Near') });
    expect((await prove(root)).proof?.status).toBe('weak');
  });
});

describeWith(['cargo'], 'cargo test', () => {
  const COUNT = `fn count(name: &str) {
    let path = std::path::Path::new(&std::env::var("OUT").unwrap()).join(name);
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap_or_default() + "x").unwrap();
}\n`;
  const BASE = {
    'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n',
    '.gitignore': 'target\nCargo.lock\n',
    'tiergate.yml': 'tiers: { lint: false, typecheck: false }\n',
    'src/lib.rs': 'pub fn round(n: f64) -> f64 { n.floor() }\n',
    'tests/old.rs': `${COUNT}#[test]\nfn old() { count("old") }\n`,
  };
  const FIXED = 'pub fn round(n: f64) -> f64 { n.round() }\n';
  const TESTS = `${COUNT}#[test]\nfn up() { assert_eq!(shop::round(1.6), 2.0) }\n#[test]\nfn down() { count("down") }\n`;

  test('an integration test', async () => {
    await expectProven(changed(BASE, { 'src/lib.rs': FIXED, 'tests/new.rs': TESTS }), [
      'new > up',
      'new > down',
    ]);
  });

  test('a module of a test program, which panics in the source', async () => {
    const root = project(BASE);
    writeFiles(root, { 'src/lib.rs': 'pub fn round(_: f64) -> f64 { todo!() }\n' });
    commit(root);
    commit(root, { 'src/lib.rs': FIXED, 'tests/all/main.rs': 'mod price;\n', 'tests/all/price.rs': TESTS });
    expect((await prove(root)).onBase).toEqual({ 'all > price::up': 'FAIL', 'all > price::down': 'PASS' });
  });

  test('tests in the source file cannot be parted from it', async () => {
    const { proof } = await prove(
      changed(BASE, { 'src/lib.rs': `${FIXED}#[test]\nfn up() { assert_eq!(round(1.6), 2.0) }\n` }),
    );
    expect(proof).toMatchObject({
      status: 'not-applicable',
      reason: 'the new tests live in the source file',
    });
  });
});
