import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Selection } from '../../src/history/selection.js';
import { detectorIn, planIn } from '../../src/checkout/planning.js';
import { loadSettings } from '../../src/checkout/settings.js';
import { EQUIPPED_MACHINE } from '../../src/system/machine.js';
import { Redactor } from '../../src/system/redaction.js';
import { commit, git, project, writeFiles, type Files } from '../support/project.js';

async function fingerprints(root: string) {
  // Without a PATH no program is asked for its version.
  const host = { directory: root, env: { PATH: '' }, cancel: new AbortController().signal };
  const { settings, tree } = await loadSettings({}, host);
  const planned = planIn(tree, settings, detectorIn(tree, settings, EQUIPPED_MACHINE));
  const selection = await Selection.forPlan(planned, null, {
    host,
    settings,
    tree,
    root,
    redactor: Redactor.fromEnvironment({}, [], []),
  });
  const { steps } = (await selection.fingerprintSteps({ steps: planned.plan.steps })).replace;
  return new Map(steps.filter(({ tier }) => tier !== 'lint').map(({ id, fingerprint }) => [id, fingerprint]));
}

async function affectedBy(
  files: Files,
  change: Files | ((root: string) => void),
  prepare?: (root: string) => void,
) {
  const root = project(files);
  prepare?.(root);
  commit(root);
  const before = await fingerprints(root);
  if (typeof change === 'function') change(root);
  else writeFiles(root, change);
  return [...(await fingerprints(root))]
    .flatMap(([id, hash]) => (before.get(id) === hash ? [] : id.replace(/^unit:(p\/)?/, '')))
    .sort();
}

const npm = (name: string, more = {}) => ({
  [`p/${name}/package.json`]: { name: `@shop/${name}`, scripts: { test: 'node --test' }, ...more },
  [`p/${name}/index.js`]: '',
  [`p/${name}/a.test.js`]: '',
});
const ROOT = { 'package.json': { private: true, workspaces: ['p/*'] }, 'README.md': '# Shop' };
const THREE = { ...ROOT, ...npm('a'), ...npm('b'), ...npm('c') };
const EDIT = { 'p/a/index.js': '// edited' };

test.each<[string, Files]>([
  ['a dependency', npm('b', { dependencies: { '@shop/a': '*' } })],
  ['a peer', npm('b', { peerDependencies: { '@shop/a': '*' } })],
  [
    'a pnpm workspace',
    {
      ...npm('b', { devDependencies: { '@shop/a': 'workspace:*' } }),
      'package.json': {},
      'pnpm-workspace.yaml': 'packages: [p/*]',
    },
  ],
  [
    'a Yarn workspace',
    { ...npm('b', { optionalDependencies: { '@shop/a': 'workspace:^' } }), 'yarn.lock': '' },
  ],
  ['an undeclared import', { 'p/b/index.js': "import x from '@shop/a/deep';" }],
  ['a relative path', { 'p/b/index.js': "require('../a')" }],
  ['a path in pieces', { 'p/b/index.js': "read(join(__dirname, '..', 'a', 'index.js'))" }],
  ['a path in a script', npm('b', { scripts: { test: 'node --test', pretest: 'node ../a/index.js' } })],
  [
    'a tsconfig alias',
    {
      'tsconfig.json': { compilerOptions: { paths: { '~money/*': ['p/a/*'] } } },
      'p/b/index.js': "import '~money/index'; import x from '~money/index'",
    },
  ],
  [
    'a shared file that leads there',
    { 'tools/setup.js': "require('../p/a')", 'p/b/index.js': "require('../../tools/setup')" },
  ],
  ['a path from a variable', { 'p/b/index.js': "const up = join(__dirname, '..'); read(join(up, name));" }],
  ['a path from the parents of a file', { 'p/b/x.py': 'Path(__file__).resolve().parents[1] / "a"' }],
])('%s is an edge', async (_, files) => {
  expect(await affectedBy({ ...THREE, ...files }, EDIT)).toEqual(['a', 'b']);
});

test.each([
  ['größe', "require('../größe/index.js')"],
  ['a shop', "require('../a shop/index.js')"],
  ['shop-eu', 'require(`../shop-${region}`)'],
])('a path to %s is an edge', async (name, text) => {
  const files = { ...ROOT, ...npm(name, { name: 'other' }), ...npm('b'), ...npm('c'), 'p/b/index.js': text };
  expect(await affectedBy(files, { [`p/${name}/index.js`]: '// edited' })).toEqual([name, 'b'].sort());
});

test.each([
  ['paths.js', "exports.ROOT = join(__dirname, '..', '..');"],
  ['paths.js', "exports.ROOT = resolve(__dirname, '../..');"],
  ['paths.js', 'exports.ROOT = dirname(dirname(__dirname));'],
  ['paths.js', "exports.ROOT = run('git rev-parse --show-toplevel');"],
  ['tests/paths.py', 'ROOT = Path(__file__).parents[3]'],
  ['paths.py', 'HERE = Path(__file__).parent\nROOT = HERE.parent'],
  ['paths.py', 'ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))'],
])('a project that reaches outside itself in %s depends on everything: %s', async (file, text) => {
  expect(await affectedBy({ ...THREE, [`p/b/${file}`]: text }, EDIT)).toEqual(['a', 'b']);
});

test.each([
  ['tests/paths.js', "exports.ROOT = join(__dirname, '..');"],
  ['tests/paths.py', 'ROOT = Path(__file__).parent.parent'],
  ['index.js', '// See https://example.com/p/a/../a/README.md'],
])('%s stays inside its project: %s', async (file, text) => {
  const change = { ...EDIT, 'README.md': 'More.' };
  expect(await affectedBy({ ...THREE, [`p/b/${file}`]: text }, change)).toEqual(['a']);
});

test('what a root config imports counts for every project', async () => {
  const files = { ...THREE, 'vitest.config.mjs': "import env from '@shop/a';" };
  expect(await affectedBy(files, EDIT)).toEqual(['a', 'b', 'c']);
  expect(await affectedBy(files, { 'p/b/index.js': '// edited' })).toEqual(['b']);
});

const python = (name: string, test = '') => ({
  [`libs/${name}/pyproject.toml`]: `[project]\nname = "shop-${name}"\n[tool.pytest.ini_options]\n`,
  [`libs/${name}/tests/test_it.py`]: `${test}\ndef test_it(): pass\n`,
});

test.each(['from libs.money.rates import VAT', 'from libs import money'])('%s is an edge', async (text) => {
  const files = { ...python('money'), ...python('cart', text), ...python('mail') };
  expect(await affectedBy(files, { 'libs/money/rates.py': '' })).toEqual(['libs/cart', 'libs/money']);
});

test('a lockfile belongs to its own ecosystem', async () => {
  const files = { ...ROOT, ...npm('a'), ...python('money'), 'package-lock.json': '{}', 'uv.lock': '' };
  expect(await affectedBy(files, { 'package-lock.json': '{ }' })).toEqual(['a']);
  expect(await affectedBy(files, { 'uv.lock': 'version = 1' })).toEqual(['libs/money']);
});

test.each([
  '/\\.(md|mdx)$/.test(name)',
  "glob('**/*.{txt,md}')",
  "readdirSync(root).filter((f) => ext(f) === 'md')",
])('prose counts for a project that finds it by %s', async (text) => {
  expect(await affectedBy({ ...THREE, 'p/b/a.test.js': text }, { 'README.md': 'More.' })).toEqual(['b']);
});

test('a file in UTF-16 has edges too', async () => {
  const save = (root) => writeFileSync(join(root, 'p/b/run.ps1'), '\ufeffnode ..\\a\\index.js', 'utf16le');
  expect(await affectedBy(THREE, EDIT, save)).toEqual(['a', 'b']);
});

test('a link is an edge', async () => {
  expect(
    await affectedBy(THREE, EDIT, (root) => symlinkSync('../a/index.js', join(root, 'p/b/a.js'))),
  ).toEqual(['a', 'b']);
});

test('edges are followed all the way down', async () => {
  const files = {
    ...THREE,
    ...npm('b', { dependencies: { '@shop/a': '*' } }),
    'p/c/index.js': "require('../b')",
  };
  expect(await affectedBy(files, EDIT)).toEqual(['a', 'b', 'c']);
});

test.each<[string, Files | ((root: string) => void), string[]]>([
  ['a new file', { 'p/c/new.json': '{}' }, ['c']],
  ['a deleted file', (root) => rmSync(join(root, 'p/c/index.js')), ['c']],
  ['a moved file', (root) => git(root, 'mv', 'p/c/index.js', 'p/b/moved.js'), ['b', 'c']],
  [
    'a file that git is told not to look at',
    (root) => (git(root, 'update-index', '--assume-unchanged', 'p/a/index.js'), writeFiles(root, EDIT)),
    ['a'],
  ],
  ['a commit of nothing', (root) => commit(root), []],
  ['a lockfile', { 'package-lock.json': '{}' }, ['a', 'b', 'c']],
  ['prose that nothing names', { 'README.md': 'More.', 'docs/guide.md': '' }, []],
  ["a runner's output", { 'p/a/coverage/lcov.info': '' }, []],
])('%s', async (_, change, expected) => {
  expect(await affectedBy(THREE, change)).toEqual(expected);
});

test('prose counts for the project that names it', async () => {
  const files = { ...THREE, 'p/b/a.test.js': "read('../../README.md')" };
  expect(await affectedBy(files, { 'README.md': 'More.' })).toEqual(['b']);
});

test('integration depends on every project', async () => {
  const files = {
    ...THREE,
    ...npm('c', { scripts: { test: 'node --test a.test.js', 'test:integration': 'node --test it' } }),
    'p/c/it/a.test.js': '',
  };
  expect(await affectedBy(files, EDIT)).toEqual(['a', 'integration:p/c']);
});

test('Go modules', async () => {
  const module = (name: string, more = '') => ({
    [`p/${name}/go.mod`]: `module example.com/${name}\n\ngo 1.22\n${more}`,
    [`p/${name}/a_test.go`]: `package ${name}\n`,
  });
  const files = {
    ...module('a'),
    ...module('b', 'require example.com/a v0.0.0\n'),
    ...module('c'),
    'go.work': 'go 1.22\nuse ./p/a\nuse ./p/b\nuse ./p/c\n',
  };
  expect(await affectedBy(files, { 'p/a/a.go': 'package a' })).toEqual(['a', 'b']);
});

test('a uv workspace, and a sibling that imports without saying so', async () => {
  const member = (name: string, needs = '') => ({
    [`p/${name}/pyproject.toml`]: `[project]\nname = "shop-${name}"\ndependencies = [${needs}]\n[tool.pytest.ini_options]\n`,
    [`p/${name}/src/lib_${name}/__init__.py`]: '',
    [`p/${name}/tests/test_it.py`]: 'def test_it(): pass\n',
  });
  const files = {
    'pyproject.toml': '[tool.uv.workspace]\nmembers = ["p/*"]\n',
    'uv.lock': '',
    ...{ ...member('a'), ...member('b', '"shop_a>=1"'), ...member('c'), ...member('d') },
    'p/c/tests/test_it.py': 'from lib_a import x\ndef test_it(): pass\n',
  };
  expect(await affectedBy(files, { 'p/a/src/lib_a/__init__.py': 'x = 1' })).toEqual(['a', 'b', 'c']);
});

test('a Cargo workspace is one step', async () => {
  const crate = (name: string) => ({
    [`p/${name}/Cargo.toml`]: `[package]\nname = "${name}"\n`,
    [`p/${name}/src/lib.rs`]: '#[test] fn t() {}',
  });
  const files = { 'Cargo.toml': '[workspace]\nmembers = ["p/*"]\n', ...crate('a'), ...crate('b') };
  expect(await affectedBy(files, { 'p/b/src/lib.rs': '' })).toEqual(['unit']);
});
