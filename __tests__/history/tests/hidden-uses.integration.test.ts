// Ways to depend on a file without importing it or calling its functions.
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeWith } from '../../support/needs.js';
import { writeFiles } from '../../support/project.js';
import { JEST, js, pathWith, py, pytestSuite, recorded, sitePackages, VITEST } from './suite.js';

const VITESTS = ['measure', 'newest-runners', 'oldest-runners'];

test('a link that gets another target runs everything', async () => {
  const { root, after } = await recorded({
    ...JEST,
    'two.js': 'module.exports = 2;',
    'three.js': 'module.exports = 3;',
    ...js('mail'),
  });
  symlinkSync('two.js', join(root, 'rate.js'));
  await after(js('tax', "expect(require('./rate')).toBe(2);"));
  rmSync(join(root, 'rate.js'));
  symlinkSync('three.js', join(root, 'rate.js'));
  expect(await after({})).toBe('red mail tax');
});

test('a folder that a test links to counts as read', async () => {
  const body = `const fs = require('fs');
  const link = fs.mkdtempSync(process.env.RAN) + '/app';
  fs.symlinkSync(__dirname + '/app', link);
  expect(fs.readFileSync(link + '/ma' + 'in.js', 'utf8')).toBe('1');`;
  const { after } = await recorded({ ...JEST, 'app/main.js': '1', ...js('link', body), ...js('mail') });
  expect(await after({ 'app/main.js': '2' })).toBe('red link');
});

test('a file that links to a folder which git ignores runs on any change', async () => {
  const body =
    "const fs = require('fs'); fs.symlinkSync(__dirname + '/dist', fs.mkdtempSync(process.env.RAN) + '/dist');";
  const { after } = await recorded({ ...JEST, 'dist/main.js': '', ...js('link', body), ...js('mail') });
  expect(await after({ 'unused.js': '' })).toBe('green link');
});

test('the size of a source file counts for a test that asks for it', async () => {
  const { after } = await recorded({
    ...JEST,
    'shop.js': '',
    ...js('load', "require('./shop');"),
    ...js('size', "expect(require('fs').statSync('shop.js').size).toBe(0);"),
  });
  expect(await after({ 'shop.js': '// Longer.' })).toBe('red load size');
});

test("what a config reads counts for every file, even a manifest's version or a folder of sources", async () => {
  const manifest = (version: string) => ({ 'package.json': { ...JEST['package.json'], version } });
  const { after } = await recorded({
    ...manifest('1.0.0'),
    'jest.config.js': `const fs = require('fs');
const { version } = JSON.parse(fs.readFileSync('package.json'));
module.exports = { globals: { VERSION: version, PAGES: fs.readdirSync('pages').length } };`,
    'pages/home.js': '',
    ...js('pages', 'expect(PAGES).toBe(1);'),
    ...js('version', 'expect(VERSION).toMatch(/^1/);'),
  });
  expect(await after({ 'unused.js': '' })).toBe('green');
  expect(await after(manifest('1.1.0'))).toBe('green pages version');
  expect(await after({ 'pages/about.js': '' })).toBe('red pages version');
});

test('a new version of the project counts for code that takes it from npm', async () => {
  const manifest = (version: string) => ({ 'package.json': { ...JEST['package.json'], version } });
  const { after } = await recorded({
    ...manifest('1.0.0'),
    'about.js': 'exports.version = () => process.env.npm_package_version;',
    ...js('about', "expect(require('./about').version()).toBe('1.0.0');"),
    ...js('banner', "expect(require('./about').version()).toMatch(/^\\d/);"),
  });
  expect(await after(manifest('2.0.0'))).toBe('red about banner');
});

test('a source file that git tracks in a node_modules folder runs everything', async () => {
  const { after } = await recorded({
    ...JEST,
    'src/node_modules/rates/index.js': 'module.exports = 2;',
    'src/shop.js': "module.exports = require('rates');",
    ...js('mail'),
    ...js('tax', "expect(require('./src/shop')).toBe(2);"),
  });
  expect(await after({ 'src/node_modules/rates/index.js': 'module.exports = 3;' })).toBe('red mail tax');
});

describeWith(['node24'], "Jest's own ES modules", () => {
  test.each(['node', 'node24'])('count for every file under %s, with all that they import', async (node) => {
    const jest = { testEnvironment: './environment.mjs', globalTeardown: './teardown.mjs' };
    const { after } = await recorded(
      {
        'package.json': { ...JEST['package.json'], jest },
        'environment.mjs': `import { TestEnvironment } from 'jest-environment-node';
import { rate } from './shop.mjs';
export default class extends TestEnvironment {
  async setup() { this.global.RATE = rate; }
}`,
        'shop.mjs': "export * from './rates.mjs';",
        'rates.mjs': 'export const rate = 2;',
        'teardown.mjs': "export { default } from './clean.mjs';",
        'clean.mjs': 'export default () => {};',
        ...js('tax', 'expect(RATE).toBe(2);'),
      },
      { modules: true },
      { PATH: pathWith(node) },
    );
    expect(await after({ 'unused.mjs': '' })).toBe('green');
    expect(await after({ 'clean.mjs': 'export default () => 1;' })).toBe('green tax');
    expect(await after({ 'rates.mjs': 'export const rate = 3;' })).toBe('red tax');
  });
});

describeWith(
  VITESTS.map((name) => `toolbox/${name}`),
  'Vitest',
  () => {
    test.each(VITESTS)('of %s counts a source file that is a snapshot', async (modules) => {
      const { after } = await recorded(
        {
          ...VITEST,
          'expected.js': 'run();',
          'shop.js': 'export const gross = (n) => n * 2;',
          ...js('print', "await expect('run();').toMatchFileSnapshot('./expec' + 'ted.js');"),
          ...js('mail', 'new Error().stack;', "import './shop.js';"),
          ...js('tax', 'gross(1);', "import { gross } from './shop.js';"),
        },
        { modules },
      );
      expect(await after({ 'shop.js': 'export const gross = (n) => n + n;' })).toBe('green tax');
      expect(await after({ 'expected.js': 'walk();' })).toBe('red print');
    });

    test.each(VITESTS)('of %s runs the importer of a virtual module on any change', async (modules) => {
      const { after } = await recorded(
        {
          ...VITEST,
          'vitest.config.mjs': `import { createRequire } from 'node:module';
export default { plugins: [createRequire(process.cwd() + '/lib/')('pages')] };`,
          'lib/node_modules/pages/index.js': `const { readdirSync } = require('node:fs');
const ids = { '~pages': '\\0pages', '~routes': '/@plugin/routes', '~helper': '\\0plugin-vue:export-helper' };
const load = (id) => Object.values(ids).includes(id) ? 'export default ' + readdirSync('pages').length : null;
module.exports = { name: 'pages', resolveId: (name) => ids[name], load };`,
          'pages/home.js': '',
          ...js('pages', 'expect(count).toBe(1);', "import count from '~pages';"),
          ...js('routes', 'expect(count).toBe(1);', "import count from '~routes';"),
          ...js('helper', '', "import '~helper';"),
        },
        { modules },
      );
      expect(await after({ 'pages/about.js': '' })).toBe('red pages routes');
    });

    test('counts a config that a plugin reads as text', async () => {
      const { after } = await recorded(
        {
          ...VITEST,
          'vitest.config.mjs': `import { createRequire } from 'node:module';
export default { define: { THEME: createRequire(process.cwd() + '/lib/')('theme') } };`,
          'lib/node_modules/theme/index.js':
            "module.exports = require('fs').readFileSync('theme.config.js', 'utf8');",
          'theme.config.js': '1',
          ...js('theme', 'expect(THEME).toBe(1);'),
        },
        { modules: 'measure' },
      );
      expect(await after({ 'theme.config.js': '2' })).toBe('red theme');
    });

    test("sees TypeScript drop an import, with its effects, when a function's last use of it goes", async () => {
      const shop = (value: string) => `import { RATE } from './rates';\nexport const gross = () => ${value};`;
      const { after } = await recorded(
        {
          ...VITEST,
          'rates.ts': 'export const RATE = (globalThis.RATE = 2);',
          'shop.ts': shop('RATE'),
          ...js('effect', 'expect(globalThis.RATE).toBe(2);', "import './shop';"),
          ...js('tax', 'expect(gross()).toBe(2);', "import { gross } from './shop';"),
        },
        { modules: 'measure' },
      );
      expect(await after({ 'shop.ts': shop('RATE + 0') })).toBe('green tax');
      expect(await after({ 'shop.ts': shop('2') })).toBe('red effect tax');
    });
  },
);

describeWith(['pytest-functions'], 'pytest', () => {
  const shop = (gross: string, rest = '') =>
    `import inspect, types\ndef gross(n: int):\n    return ${gross}\n${rest}\n`;
  const MAIL = py('mail', 'pass', 'import shop');
  const TAX = py('tax', 'assert shop.gross(1) == 2', 'import shop');

  test('counts a function that is rebuilt from its code for all who load it', async () => {
    const rest = 'gross = types.FunctionType(gross.__code__.replace(), globals())';
    const { after } = await pytestSuite({ 'shop.py': shop('n * 2', rest), ...MAIL, ...TAX, ...py('other') });
    expect(await after({ 'shop.py': shop('n * 3', rest) })).toBe('red mail tax');
  });

  test("counts a function's source for a later file that gets it from Python's cache", async () => {
    const shows = (name: string, text: string) =>
      py(name, `assert "${text}" in inspect.getsource(shop.gross)`, 'import inspect, shop');
    const { after } = await pytestSuite({ 'shop.py': shop('n * 2'), ...shows('a', 'n'), ...shows('b', '2') });
    expect(await after({ 'shop.py': shop('n * 3') })).toBe('red a b');
  });

  test('does not count the body of a function whose signature is inspected', async () => {
    const rest = 'inspect.signature(gross), inspect.iscoroutinefunction(gross)';
    const files = { 'shop.py': shop('n * 2', rest), ...MAIL, ...TAX };
    const { after } = await pytestSuite(files);
    expect(await after({ 'shop.py': shop('n + n', rest) })).toBe('green tax');
  });

  test("counts a package's version, and a module that a library has imported by name", async () => {
    const metadata = (version: string) => ({
      'shop-1.dist-info/METADATA': `Name: shop\nVersion: ${version}\n`,
    });
    const { site, settings } = sitePackages({
      ...metadata('1.0'),
      'plugins.py': 'import importlib\ndef load(name):\n    return importlib.import_module(name)\n',
    });
    const loads = (name: string, check: string) =>
      py(name, `assert plugins.load("setar"[::-1]).RATE ${check}`, 'import plugins');
    const { after } = await pytestSuite({
      ...settings,
      'rates.py': 'RATE = 2',
      ...py('a', 'assert metadata.version("shop") < "2"', 'from importlib import metadata'),
      ...loads('b', '> 0'),
      ...loads('c', '== 2'),
    });
    writeFiles(site, metadata('1.1'));
    expect(await after({ 'unused.py': '' })).toBe('green a');
    expect(await after({ 'rates.py': 'RATE = 30' })).toBe('red b c');
  });

  test('counts a submodule that a file reaches through its package, and another file has imported', async () => {
    const { after } = await pytestSuite({
      'store/__init__.py': '',
      'store/rates/__init__.py': '',
      'store/rates/eu.py': 'RATE = 2',
      ...py('a', 'pass', 'import store.rates.eu'),
      ...py('b', 'assert store.rates.eu.RATE == 2', 'import store'),
      ...py('c', 'pass', 'import store'),
    });
    expect(await after({ 'store/rates/eu.py': 'RATE = 30' })).toBe('red a b');
  });

  test('counts a new __init__.py in any folder above a file', async () => {
    const { after } = await pytestSuite({
      'tests/unit/__init__.py': '',
      'tests/unit/rates.py': 'RATE = 2',
      'tests/unit/test_tax.py': 'from unit import rates\ndef test_tax():\n    assert rates.RATE\n',
    });
    expect(await after({ 'tests/__init__.py': '' })).toBe('red');
  });

  test('sees an edit to a letter of a module that is not in UTF-8', async () => {
    const saved = (letter: string) => Buffer.from(`# coding: latin-1\nCITY = "S${letter}te"\n`, 'latin1');
    const { root, after } = await pytestSuite(py('mail'));
    writeFileSync(join(root, 'cities.py'), saved('è'));
    await after({
      ...py('a', 'pass', 'import cities'),
      ...py('b', 'assert "è" in cities.CITY', 'import cities'),
    });
    writeFileSync(join(root, 'cities.py'), saved('é'));
    expect(await after({})).toBe('red a b');
  });

  test('counts a class that a file finds among the subclasses of another', async () => {
    const card = (fee: number) => ({
      'card.py': `import payment\nclass Card(payment.Payment):\n    FEE = ${fee}\n`,
    });
    const { after } = await pytestSuite({
      'payment.py': 'class Payment:\n    pass\n',
      ...card(1),
      ...py('card', 'pass', 'import card'),
      ...py(
        'fees',
        'assert all(each.FEE < 9 for each in Payment.__subclasses__())',
        'from payment import Payment',
      ),
    });
    expect(await after(card(10))).toBe('red card fees');
  });

  test('runs a file on any change if an earlier one has left a pool of processes', async () => {
    const { settings } = sitePackages({
      'pool.py': 'import concurrent.futures\nsubmit = concurrent.futures.ProcessPoolExecutor(1).submit\n',
    });
    const { after } = await pytestSuite({
      ...settings,
      'shop.py': shop('n * 2'),
      ...py('a'),
      ...py('b', 'assert pool.submit(shop.gross, 1).result()', 'import pool, shop'),
      ...py('c', 'assert pool.submit(shop.gross, 1).result() == 2', 'import pool, shop'),
    });
    expect(await after({ 'shop.py': shop('n * 30') })).toBe('red b c');
  });

  test('counts a source file that is read as data, by a link or by native code', async () => {
    const native = (path: string) => `assert os.read(ctypes.CDLL(None).open(${path}, 0), 1) == b"1"`;
    const linked =
      'os.symlink(os.path.abspath("app"), tmp_path / "a"); assert next((tmp_path / "a").iterdir()).read_text() == "1"';
    const { after } = await pytestSuite({
      'kit/__init__.py': '',
      'kit/template.py': '1',
      'app/main.py': '1',
      'named.py': '1',
      'tests/fixtures/computed.py': '1',
      ...py('data', 'assert pkgutil.get_data("kit", "templ" + "ate.py") == b"1"', 'import pkgutil'),
      ...py('link', linked, '', 'tmp_path'),
      ...py('named', native('b"named.py"'), 'import ctypes'),
      ...py('computed', native('b"tests/fixtures/comp" + b"uted.py"'), 'import ctypes'),
    });
    for (const [path, ran] of [
      ['kit/template.py', 'data'],
      ['app/main.py', 'link'],
      ['named.py', 'named'],
      ['tests/fixtures/computed.py', 'computed data link named'],
    ]) {
      expect([path, await after({ [path]: '2' })]).toEqual([path, `red ${ran}`]);
      await after({ [path]: '1' });
    }
  });
});
