import { expect, test } from '@jest/globals';
import { describeWith } from '../../support/needs.js';
import { commit, writeFiles } from '../../support/project.js';
import { carriesCoverage, js, pathWith, ratesPackage, recorded, VITEST } from './suite.js';

const shop = (gross: string, type = 'number') =>
  `export function gross(n: ${type}) {\n  return ${gross};\n}\nexport function greet(name: string) {\n  return name;\n}\n`;

describeWith(['toolbox/newest-runners', 'toolbox/oldest-runners', 'toolbox/measure'], 'Vitest', () => {
  test.each([
    ['measure', '--pool threads'],
    ['newest-runners', ''],
    ['oldest-runners', ''],
  ])('of %s runs the files that call a changed function %s', async (modules, flags) => {
    const { after } = await recorded(
      {
        'package.json': { ...VITEST['package.json'], scripts: { test: `vitest run --globals ${flags}` } },
        'shop.ts': shop('n * 2'),
        ...js('mail', "greet('A');", "import { greet } from './shop';"),
        ...js('tax', 'expect(gross(1)).toBe(2);', "import { gross } from './shop';"),
      },
      { modules },
    );
    expect(await after({ 'unused.ts': '' })).toBe('green');
    expect(await after({ 'shop.ts': shop('n * 3', '1 | 2') })).toBe('red tax');
  });

  test.each(['measure', 'newest-runners', 'oldest-runners'])(
    'of %s tells the line of a failure that has no stack',
    async (modules) => {
      const { root, run } = await recorded({ ...VITEST, ...js('tax') }, { modules });
      const failing = "const title = ['no', 'stack'].join();\n\ntest(title, () => Promise.reject('no'));\n";
      commit(root, { 'odd.test.js': failing });
      const { record } = await run();
      expect(record.test_results.filter(({ status }) => status === 'FAIL')).toMatchObject([
        { file: 'odd.test.js', line: 3 },
      ]);
    },
  );

  test.each(['measure', 'newest-runners', 'oldest-runners'])(
    'of %s charges a component or a JSON file to the files that import it, and what a plugin reads to all',
    async (modules) => {
      const { after } = await recorded(
        {
          ...VITEST,
          'vitest.config.mjs': `import { readFileSync } from 'node:fs';
const compile = (text) => 'export default ' + JSON.stringify(readFileSync('head' + 'er.vue') + text);
const transform = (text, id) => (id.endsWith('.vue') ? compile(text) : null);
export default { plugins: [{ name: 'components', transform }] };`,
          'cart.vue': '<p>',
          'header.vue': '<h1>',
          'unused.vue': '',
          'rates.json': { de: 19 },
          ...js('cart', "expect(cart).toBe('<h1><p>');", "import cart from './cart.vue';"),
          ...js('header', '', "import './header.vue';"),
          ...js('tax', 'expect(rates.de).toBe(19);', "import rates from './rates.json';"),
        },
        { modules },
        // With its cache, Vitest 5 itself would not compile the cart again for a new header.
        { VITEST_FS_MODULE_CACHE: 'false' },
      );
      expect(await after({ 'unused.vue': '<p>' })).toBe('green');
      expect(await after({ 'rates.json': { de: 19, fr: 20 } })).toBe('green tax');
      expect(await after({ 'cart.vue': '<b>' })).toBe('red cart');
      expect(await after({ 'cart.vue': '<p>', 'new.vue': '' })).toBe('green cart header tax');
      expect(await after({ 'header.vue': '<h2>' })).toBe('red cart header tax');
    },
  );

  test.each(['measure', 'newest-runners'])(
    'of %s judges its threshold with the coverage of skipped files',
    (modules) => carriesCoverage(modules),
  );
});

describeWith(['node24', 'toolbox/measure'], "Vitest's workers", () => {
  test.each(['forks', 'threads'])(
    'share bytecode as %s, and still record what each file uses',
    async (pool) => {
      const installed = (version: string) =>
        ratesPackage(version, 'index.js', 'export const rate = 2;', { type: 'module', main: 'index.js' });
      const lockfile = (version: string) => ({ 'package-lock.json': { packages: { rates: { version } } } });
      const top = "import { gross, greet } from './shop';";
      const usesRate = (name: string) =>
        js(name, 'gross(rate);', `${top}\nimport { rate } from './lib/rates';`);
      const countsCached = `const folder = require('module').getCompileCacheDir();
  if (folder && require('fs').readdirSync(folder).length > 0) require('fs').appendFileSync(process.env.RAN, 'cached ');`;
      const { root, first, after } = await recorded(
        {
          '.gitignore': 'lib/node_modules\n',
          'package.json': {
            ...VITEST['package.json'],
            scripts: { test: `vitest run --globals --maxWorkers 1 --pool ${pool}` },
          },
          'shop.ts': shop('n * 2'),
          'lib/rates.js': "export * from 'prices';",
          // Vite resolves this one, so only the workers see the other.
          'lib/node_modules/prices/package.json': { type: 'module', main: 'index.js' },
          'lib/node_modules/prices/index.js': "export * from 'rates';",
          ...installed('1.0.0'),
          ...lockfile('1.0.0'),
          ...Object.assign({}, ...['a', 'b', 'c'].map(usesRate)),
          ...Object.assign(
            {},
            ...['d', 'e', 'f'].map((name) => js(name, `greet('A'); ${countsCached}`, top)),
          ),
        },
        { modules: 'measure' },
        { PATH: pathWith('node24') },
      );
      expect(first.ran).toContain('cached');
      expect(await after({ 'shop.ts': shop('n * 3') })).toBe('green a b c');
      writeFiles(root, installed('2.0.0'));
      expect(await after(lockfile('2.0.0'))).toBe('green a b c');
    },
  );
});
