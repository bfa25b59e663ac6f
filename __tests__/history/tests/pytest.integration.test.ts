import { expect, test } from '@jest/globals';
import { describeWith } from '../../support/needs.js';
import { scratchFolder } from '../../support/project.js';
import { orderAfter, pathWith, py, pytestSuite, sitePackages } from './suite.js';

const shop = (gross = 'n * 2', rest = '') =>
  `def gross(n):\n    return ${gross}\n\n\ndef greet(name):\n    return name\n${rest}\n`;
const MAIL = py('mail', 'assert shop.greet("A")', 'import shop');
const TAX = py('tax', 'assert shop.gross(1) == 2', 'import shop');

const suite = (files: object, program?: string, flags?: string) =>
  pytestSuite({ 'shop.py': shop(), ...files }, program, flags);

describeWith(['pytest-functions'], 'pytest on Python 3.12 or later', () => {
  test('runs only the files that use a change, and does not import the others', async () => {
    const { after } = await suite({
      ...MAIL,
      ...TAX,
      ...py('other', 'pass', 'open(os.environ["RAN"], "a").write("imported ")'),
    });
    expect(await after({ 'unused.py': '' })).toBe('green');
    expect(await after({ 'shop.py': shop('n + n') })).toBe('green tax');
    expect(await after({ 'shop.py': shop('n + + ') })).toBe('red imported');
  });

  test.each([
    ['a cache of the standard library', '@functools.cache\ndef rate():\n    return gross(1)'],
    [
      'a cache in a dictionary',
      'SEEN = {}\ndef rate():\n    if not SEEN:\n        SEEN[0] = gross(1)\n    return SEEN[0]',
    ],
    [
      'a lazy attribute',
      'class Rates:\n    @functools.cached_property\n    def own(self):\n        return gross(1)\nRATES = Rates()\ndef rate():\n    return RATES.own',
    ],
    ['a call at import', 'RATE = gross(1)\ndef rate():\n    return RATE'],
  ])('sees through %s', async (_, code) => {
    const rest = `import functools\n${code}`;
    const { after } = await suite({
      'shop.py': shop('n * 2', rest),
      ...py('a', 'assert shop.rate()', 'import shop'),
      ...py('b', 'assert shop.rate() == 2', 'import shop'),
    });
    expect(await after({ 'shop.py': shop('n * 3', rest) })).toBe('red a b');
  });

  test('charges a lazy import and a session fixture to every file that may use them', async () => {
    const { after } = await suite({
      'rates.py': 'RATE = 2\n',
      'lazy.py': 'def rate():\n    from rates import RATE\n    return RATE\n',
      'tests/conftest.py':
        'import pytest, shop\n\n@pytest.fixture(scope="session")\ndef price():\n    return shop.gross(1)\n',
      ...py('a', 'assert lazy.rate() and price', 'import lazy', 'price'),
      ...py('b', 'assert lazy.rate() == 2', 'import lazy'),
      ...py('c', 'assert price == 2', '', 'price'),
    });
    expect(await after({ 'rates.py': 'RATE = 1 + 1\n' })).toBe('green a b');
    expect(await after({ 'shop.py': shop('n * 3') })).toBe('red a c');
  });

  test.each([
    ['through another fixture', 'total'],
    ['by name while it runs', 'request.getfixturevalue("price")'],
    ['through a fixture that asks by name', 'late'],
  ])('a session fixture counts for a later file that asks for it %s', async (_, value) => {
    const { after } = await suite({
      'tests/conftest.py': `import pytest, shop
@pytest.fixture(scope="session")
def price():
    return shop.gross(1)
@pytest.fixture(scope="session")
def total(price):
    return price
@pytest.fixture(scope="session")
def late(request):
    return request.getfixturevalue("price")
`,
      ...py('a', 'pass', '', 'price, total, late'),
      ...py('b', `assert ${value} == 2`, '', /^\w+/.exec(value)?.[0]),
      ...py('c'),
    });
    expect(await after({ 'shop.py': shop('n * 3') })).toBe('red a b');
  });

  test('a session fixture that starts a process counts for its users, and one that leaves state for all', async () => {
    const { after } = await suite({
      'tests/conftest.py': `import os, pytest, shop
@pytest.fixture(scope="session")
def server():
    yield
    os.system("true")
@pytest.fixture(scope="session")
def configured():
    shop.RATE = shop.gross(1)
`,
      ...py('a', 'pass', '', 'server'),
      ...py('b', 'pass', '', 'configured'),
      ...py('c', 'assert shop.RATE == 2', 'import shop'),
    });
    expect(await after({ 'unused.py': '' })).toBe('green a');
    expect(await after({ 'shop.py': shop('n * 3') })).toBe('red a b c');
  });

  test('the value of a session fixture is state that one file can leave for another', async () => {
    const { after } = await suite({
      'tests/conftest.py': `import pytest
@pytest.fixture(scope="session")
def store():
    return {"prices": []}
@pytest.fixture
def last(store):
    return store["prices"][-1]
`,
      ...py('a', 'store["prices"].append(shop.gross(1))', 'import shop', 'store'),
      ...py('b', 'assert last == 2', '', 'last'),
      ...py('c'),
    });
    expect(await after(py('b', 'assert 2 == last', '', 'last'))).toBe('green a b');
    expect(await after({ 'shop.py': shop('n * 3') })).toBe('red a b');
  });

  test('does not keep the value of a fixture alive after its teardown', async () => {
    const { first } = await suite({
      'tests/conftest.py': `import pytest
@pytest.fixture(scope="session", params=[1, 2])
def size(request):
    return request.param
@pytest.fixture(scope="session")
def model(size):
    return {size}
`,
      ...py(
        'a',
        'gc.collect(); assert not any(each() for each in SEEN); SEEN.append(weakref.ref(model))',
        'import gc, weakref\nSEEN = []',
        'model',
      ),
    });
    expect(first.ran).toEqual(['a', 'a']);
  });

  test('runs a file that leaves state behind with those that may need it', async () => {
    const { after } = await suite({
      'shop.py': shop('n * 2', 'USERS = []'),
      ...py('a'),
      ...py('b', 'shop.USERS.append(1)', 'import shop'),
      ...py('c', 'assert shop.USERS', 'import shop'),
    });
    expect(await after(py('c', 'assert shop.USERS == [1]', 'import shop'))).toBe('green b c');
  });

  test.each([
    ['a file', 'open(PATH, "w").write(str(shop.gross(1)))', 'open(PATH).read() == "2"'],
    [
      'a database',
      'sqlite3.connect(PATH).execute(f"create table t as select {shop.gross(1)}")',
      'sqlite3.connect(PATH).execute("select * from t").fetchone() == (2,)',
    ],
  ])('%s that one test file writes for another is such state', async (_, write, check) => {
    const top = `import sqlite3\nPATH = os.path.join(${JSON.stringify(scratchFolder())}, str(os.getpid()))`;
    const { after } = await suite({
      ...py('a', write, `${top}\nimport shop`),
      ...py('b', `assert ${check}`, top),
      ...py('c', 'open(PATH, "w").close(); open(PATH).close()', top),
    });
    expect(await after(py('b', `assert (${check})`, top))).toBe('green a b');
    expect(await after({ 'shop.py': shop('n * 3') })).toBe('red a b');
  });

  test('an edited test file runs with those that leave state before it, and a new one with all', async () => {
    const leaves = (name: string) => py(name, `shop.${name.toUpperCase()} = 1`, 'import shop');
    const { after } = await suite({
      ...leaves('a'),
      ...py('b'),
      ...leaves('c'),
      ...py('d', 'pass', 'import shop\nshop.D = 1'),
    });
    expect(await after(py('b', 'assert shop.A and shop.D', 'import shop'))).toBe('green a b d');
    expect(await after(py('b', 'assert shop.D and shop.A', 'import shop'))).toBe('green a b d');
    expect(await after(py('e', 'assert shop.C', 'import shop'))).toBe('green a c d e');
  });

  test.each([
    ['its name', 'shop.USERS == [2]'],
    ['another name', 'shop.EVERYONE == [2]'],
    ['a string', 'getattr(shop, "USERS") == [2]'],
    ['a function', 'shop.users() == [2]'],
    ['an object that holds it', 'shop.STORE.people == [2]'],
  ])(
    'a file that reads such state by %s depends on what went into it, and no other does',
    async (_, check) => {
      const rest = `USERS = EVERYONE = []
def users():
    return USERS
class Store:
    pass
STORE = Store()
STORE.people = USERS`;
      const { after } = await suite({
        'shop.py': shop('n * 2', rest),
        ...py('a', 'shop.USERS.append(shop.gross(1))', 'import shop'),
        ...py('b', `assert ${check}`, 'import shop'),
        ...py('c', 'assert shop.greet("A")', 'import shop'),
      });
      expect(await after({ 'shop.py': shop('n * 3', rest) })).toBe('red a b');
    },
  );

  test('counts a docstring and a new function for every file that loads the module', async () => {
    const documented = (text: string) => `def gross(n):\n    """${text}"""\n    return n\n`;
    const { after } = await suite({
      'shop.py': documented('Gross.'),
      ...py('a', 'assert shop.gross(1)', 'import shop'),
      ...py('doc', 'assert shop.gross.__doc__ == "Gross."', 'import shop'),
      ...py('names', 'assert "net" not in dir(shop)', 'import shop'),
    });
    expect(await after({ 'shop.py': documented('Net.') })).toBe('red a doc names');
    expect(await after({ 'shop.py': `${documented('Gross.')}def net():\n    pass\n` })).toBe(
      'red a doc names',
    );
  });

  test('records reads, listings, stat, native reads and processes', async () => {
    const { after } = await suite({
      'data/de.txt': '19',
      'data/native.txt': '1',
      'cases/one.txt': '',
      ...py('read', 'assert open("data/d" + "e.txt").read() and open("data/nat" + "ive.txt").read()'),
      ...py('list', 'assert os.listdir("cases")'),
      ...py('stat', 'os.path.exists("lo" + "ck.txt")'),
      ...py('native', 'assert ctypes.CDLL(None).open(b"data/native.txt", 0) > 0', 'import ctypes'),
      ...py('start', 'os.system("true")'),
    });
    expect(await after({ 'data/de.txt': '20' })).toBe('green read start');
    expect(await after({ 'cases/two.txt': '', 'lock.txt': '' })).toBe('green list start stat');
    expect(await after({ 'data/native.txt': '2' })).toBe('green native read start');
  });

  test('a template that a library has cached counts for every later file', async () => {
    const library =
      'import functools\n@functools.cache\ndef load(name):\n    return open(name + ".html").read()\n';
    const renders = (name: string) => py(name, 'assert templates.load("base") == "<p>"', 'import templates');
    const { after } = await suite({
      ...sitePackages({ 'templates.py': library }).settings,
      'base.html': '<p>',
      ...py('a'),
      ...renders('b'),
      ...py('c'),
      ...renders('d'),
    });
    expect(await after({ 'base.html': '<b>' })).toBe('red b c d');
  });

  test("a data file's name counts only for the files that run the code which names it", async () => {
    const rest = 'def page():\n    return ctypes.CDLL(None).open(b"page.html", 0)\nimport ctypes';
    const { after } = await suite({
      'shop.py': shop('n * 2', rest),
      'page.html': '',
      ...TAX,
      ...py('native', 'assert shop.page() > 0', 'import shop'),
      ...py('read', 'open("pa" + "ge.html").close()'),
    });
    expect(await after({ 'page.html': '<p>' })).toBe('green native read');
  });

  test('skips a file that imports a module which it writes itself', async () => {
    const body =
      '(tmp_path / "made.py").write_text(""); runpy.run_path(str(tmp_path / "made.py")); shutil.rmtree(tmp_path)';
    const { after } = await suite({ ...TAX, ...py('made', body, 'import runpy, shutil', 'tmp_path') });
    expect(await after({ 'shop.py': shop('n + n') })).toBe('green tax');
  });

  test('runs a changed test file first', async () => {
    const place = await suite({ ...MAIL, ...TAX });
    const change = { 'schema.sql': '', ...py('tax', 'assert shop.gross(2) == 4', 'import shop') };
    expect(await orderAfter(place, change, { PATH: pathWith('pytest-functions') })).toBe('tax mail');
  });

  test('runs everything for a new module that wins an import', async () => {
    const { after } = await suite({
      ...MAIL,
      ...py('colours', 'assert colorsys.rgb_to_hsv', 'import colorsys'),
    });
    expect(await after({ 'colorsys.py': '' })).toBe('red colours mail');
  });
});

describeWith(['pytest-oldest', 'pytest-newest'], 'pytest on an earlier Python', () => {
  test('runs the files that load a changed module, also through a cache', async () => {
    const lazy =
      'import functools, importlib\n@functools.lru_cache()\ndef rate():\n    return importlib.import_module("ra" + "tes").RATE\n';
    const files = {
      'tests/rates.py': 'RATE = 2\n',
      'tests/lazy.py': lazy,
      ...py('a', 'assert lazy.rate()', 'import lazy'),
      ...py('b', 'assert lazy.rate() == 2', 'import lazy'),
      ...py('other'),
    };
    const { after } = await suite({ ...files, 'pytest.ini': '[pytest]\n' }, 'pytest-oldest');
    expect(await after(py('b', 'assert 2 == lazy.rate()', 'import lazy'))).toBe('green b');
    expect(await after({ 'tests/rates.py': 'RATE = 30\n' })).toMatch(/^red a b/);
  });

  test('runs the files whose snapshots syrupy would take for unused, and only once', async () => {
    const snapshot = (name: string) => ({
      ...py(name, 'assert 1 == snapshot', '', 'snapshot'),
      [`tests/__snapshots__/test_${name}.ambr`]: `# serializer version: 1\n# name: test_${name}\n  1\n# ---\n`,
    });
    const { after } = await suite({ ...snapshot('a'), ...snapshot('b'), ...py('c') }, 'pytest-newest');
    expect(await after(py('a', 'assert snapshot == 1', '', 'snapshot'))).toBe('green a b');
  });

  test('records and skips in the workers of xdist', async () => {
    const { after } = await suite({ ...TAX, ...py('other') }, 'pytest-newest', '-n 2');
    expect(await after({ 'shop.py': shop('n + n + 0') })).toBe('green tax');
    expect(await after({ 'unused.py': '' })).toBe('green');
  });
});
