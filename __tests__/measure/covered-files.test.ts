import { describe, expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { commit, project, type Files } from '../support/project.js';

const lcov = (file: string, hits: number) => `SF:${file}\nDA:1,${hits}\nend_of_record\n`;

async function reported(sources: Files, reports: Record<string, string>) {
  const { record } = await cliRecord(project({ ...sources, ...reports }), [
    'report',
    ...Object.keys(reports),
  ]);
  const files = Object.fromEntries(record.coverage!.files.map(({ file, covered }) => [file, covered]));
  return { files, risks: record.risks.filter((risk) => risk.includes('cannot tell')) };
}

describe('files of one name', () => {
  const SOURCES = { 'src/index.js': 'a', 'libs/cart/src/index.js': 'a', 'libs/bill/src/index.js': 'a' };

  test.each(['coverage/libs/%/lcov.info', 'coverage/%.lcov', 'libs/%/out/lcov.info'])(
    'are told apart by the report %s',
    async (report) => {
      const reports = {
        [report.replace('%', 'cart')]: lcov('src/index.js', 1),
        [report.replace('%', 'bill')]: lcov('src/index.js', 0),
        'coverage/lcov.info': lcov('src/index.js', 0),
      };
      expect(await reported(SOURCES, reports)).toEqual({
        files: { 'src/index.js': 0, 'libs/cart/src/index.js': 1, 'libs/bill/src/index.js': 0 },
        risks: [],
      });
    },
  );

  test('stay apart, and are named, where nothing tells', async () => {
    const reports = { 'one/lcov.info': lcov('index.js', 1), 'two/lcov.info': lcov('index.js', 0) };
    const { files, risks } = await reported(SOURCES, reports);
    expect([Object.values(files), risks]).toEqual([[0, 1], [expect.stringContaining('index.js')]]);
  });

  test('in several source folders of one report are told apart by their lines, or stay apart', async () => {
    const entry = (line: number, hits: number) =>
      `<class filename="util.py"><lines><line number="${line}" hits="${hits}"/></lines></class>`;
    const reports = {
      'coverage.xml': `<coverage line-rate="0"><sources><source>a</source><source>b</source></sources>${entry(1, 1)}${entry(2, 0)}</coverage>`,
    };
    expect(await reported({ 'a/util.py': 'x', 'b/util.py': '\nx' }, reports)).toEqual({
      files: { 'a/util.py': 1, 'b/util.py': 0 },
      risks: [],
    });
    expect(await reported({ 'a/util.py': 'x\nx', 'b/util.py': 'x\nx' }, reports)).toEqual({
      files: { 'util.py': 1, 'util.py (entry 2)': 0 },
      risks: [expect.stringContaining('util.py')],
    });
  });

  test("are told apart by JaCoCo's groups, also without a checkout", async () => {
    const group = (name: string, ran: number) =>
      `<group name="${name}"><package name="app"><sourcefile name="A.java"><line nr="1" mi="1" ci="${ran}"/></sourcefile></package></group>`;
    const reports = {
      'jacoco.xml': `<report name="all">${group('orders', 1)}${group('shop-bill', 0)}</report>`,
    };
    const sources = {
      'orders/src/main/java/app/A.java': 'a',
      'bill/src/main/java/app/A.java': 'a',
      'bill/pom.xml':
        '<project><parent><artifactId>shop</artifactId></parent><artifactId>shop-bill</artifactId></project>',
    };
    expect((await reported(sources, reports)).files).toEqual({
      'orders/src/main/java/app/A.java': 1,
      'bill/src/main/java/app/A.java': 0,
    });
    expect((await reported({}, reports)).files).toEqual({
      'app/A.java (orders)': 1,
      'app/A.java (shop-bill)': 0,
    });
  });

  test('are told apart when one command runs jest in two packages', async () => {
    const library = (name: string, body: string) => ({
      [`${name}/package.json`]: {},
      [`${name}/index.js`]: 'exports.f = () => {\n  return 1;\n};\n',
      [`${name}/index.test.js`]: `it('a', () => { ${body} });`,
    });
    const run = (name: string) =>
      `(cd ${name} && ../node_modules/.bin/jest --coverage --coverageReporters=lcovonly)`;
    const root = project(
      {
        ...library('cart', "require('.').f()"),
        ...library('bill', "require('.')"),
        'index.js': '',
        'tiergate.yml': `detect: false\ntiers:\n  coverage: ${run('cart')} && ${run('bill')}`,
      },
      { modules: true },
    );
    const { record } = await cliRecord(root, ['--tiers', 'coverage']);
    expect(record.coverage?.files).toMatchObject([
      { file: 'bill/index.js', covered: 1 },
      { file: 'cart/index.js', covered: 2 },
    ]);
  });
});

describe('other names of a file', () => {
  test.each([
    ['https://raw.example/acme/shop/0123abcd/src/My%20Shop/Cart.cs', 'src/My Shop/Cart.cs'],
    [
      'https://git.example/_apis/git/repositories/shop/items?version=01&path=/src/My Shop/Cart.cs',
      'src/My Shop/Cart.cs',
    ],
    ['/elsewhere/.tox/py/lib/python3.12/site-packages/shop/cart.py', 'src/shop/cart.py'],
    ['node_modules/@acme/cart/lib/cart.js', 'cart/lib/cart.js'],
  ])('%s is %s', async (written, file) => {
    const sources = { [file]: 'a', 'node_modules/@acme/cart/lib/cart.js': 'a' };
    const { files } = await reported(sources, { 'lcov.info': lcov(written, 1) + lcov(file, 0) });
    expect(files).toEqual({ [file]: 1 });
  });

  test('an installed copy that differs is not its source', async () => {
    const copy = '.venv/lib/site-packages/shop/cart.py';
    const sources = { '.gitignore': '.venv', 'shop/cart.py': 'new', [copy]: 'old' };
    expect(await reported(sources, { 'lcov.info': lcov(copy, 1) })).toEqual({
      files: { [copy]: 1 },
      risks: [expect.stringContaining(copy)],
    });
  });
});

describe('changed lines', () => {
  const LIBRARY = 'exports.f = (n) => {\n  return Math.max(\n    0,\n    n,\n  );\n};\n';

  function changed(command: string, change: Files, more: Files = {}) {
    const root = project({}, { modules: true });
    commit(root, {
      'package.json': { scripts: { test: command }, devDependencies: { jest: '30' } },
      'tiergate.yml': 'coverage: { target: 0, changed-lines: 90 }',
      '.gitignore': 'coverage',
      'lib.js': LIBRARY,
      'a.test.js': "it('a', () => { require('./lib'); });",
      ...more,
    });
    commit(root, change);
    return (...flags: string[]) => cliRecord(root, ['--base', 'HEAD~1', ...flags]);
  }

  test('the rest of a statement counts, and a comment in it does not', async () => {
    const change = { 'lib.js': LIBRARY.replace('    n,', '    // why\n\n    n - 1,') };
    const { code, record } = await changed('jest --coverage', change)();
    expect([code, record.coverage?.changed_lines]).toEqual([1, { covered: 0, total: 1, percent: 0 }]);
    expect(record.findings).toMatchObject([{ file: 'lib.js', line: 6, end_line: 6 }]);
  });

  test("V8's comment lines do not count, and a file that no test loads is uncovered", async () => {
    const change = { 'lib.js': LIBRARY.replace('  return', '  /* why */\n  return'), 'new.js': 'run();' };
    const { code, record } = await changed('jest --coverage --coverageProvider=v8', change)();
    expect([code, record.coverage?.changed_lines?.total]).toEqual([1, 1]);
    expect(record.reasons).toEqual([expect.stringContaining('No test loads new.js')]);
  });

  test.each(['jest', 'jest --coverage --coverageReporters=json-summary'])(
    'a target that %s cannot measure is red, unless the job leaves coverage out',
    async (command) => {
      const run = changed(command, { 'lib.js': `${LIBRARY}exports.g = 1;\n` });
      expect((await run()).record.reasons).toEqual([expect.stringContaining('was not measured')]);
      expect((await run('--tiers', 'unit')).record.reasons).toEqual([]);
    },
  );

  test('a changed file that only has counts is red beside files that have lines', async () => {
    const files = {
      'tiergate.yml':
        'tiers: { coverage: cp lcov.txt lcov.info }\ncoverage: { target: 0, changed-lines: 90 }',
      'lcov.txt': `${lcov('other.js', 1)}SF:lib.js\nLF:2\nLH:1\nend_of_record\n`,
    };
    const { record } = await changed('jest', { 'lib.js': 'exports.a = 1;' }, files)();
    expect(record.reasons).toEqual([expect.stringContaining('was not measured in lib.js')]);
  });
});
