import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { describeWith } from '../../support/needs.js';
import { writeFiles } from '../../support/project.js';
import { testFile } from '../workspace.js';
import { JEST, js, pathWith, ratesPackage, recorded } from './suite.js';

describeWith(['toolbox/newest-runners'], 'under Turborepo', () => {
  test('each package skips its own files, and the cache stores no such run', async () => {
    const member = (name: string) => ({
      [`packages/${name}/package.json`]: { name, version: '1.0.0', scripts: { test: 'node --test' } },
      [`packages/${name}/a.test.js`]: testFile(name),
      [`packages/${name}/b.test.js`]: testFile(`${name}-b`),
    });
    const scripts = { test: 'turbo run test' };
    const { root, after } = await recorded(
      {
        'package.json': {
          name: 'root',
          packageManager: 'npm@10.9.0',
          workspaces: ['packages/*'],
          scripts,
          devDependencies: { turbo: '2' },
        },
        'package-lock.json': { lockfileVersion: 3, packages: {} },
        'turbo.json': { tasks: { test: { passThroughEnv: ['RAN'] } } },
        ...member('cart'),
        ...member('mail'),
      },
      { modules: 'newest-runners' },
      { TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' },
    );
    const stored = () => readdirSync(join(root, '.turbo', 'cache'));
    const before = stored();

    expect(await after({ 'packages/mail/a.test.js': testFile('mail', '// Edited.') })).toBe('green mail');
    expect([before.length > 0, stored()]).toEqual([true, before]);
  });
});

test('a new version of a package runs only the files that load it', async () => {
  const lockfile = (version: string) => ({ 'package-lock.json': { packages: { rates: { version } } } });
  const { root, after } = await recorded(
    {
      '.gitignore': 'lib/node_modules\n',
      'package.json': { scripts: { test: 'node --test' } },
      'lib/tax.test.js': testFile('tax', "require('rates');"),
      'lib/mail.test.js': testFile('mail'),
      ...ratesPackage('1.0.0'),
      ...lockfile('1.0.0'),
    },
    {},
  );
  writeFiles(root, ratesPackage('2.0.0'));
  expect(await after(lockfile('2.0.0'))).toBe('green tax');
});

test("Tiergate's own check of a skipped file's package does not count for the other files", async () => {
  const { root, after } = await recorded({
    ...JEST,
    '.gitignore': 'lib/node_modules\n',
    'lib/rates.js': "require('rates');",
    ...ratesPackage('1.0.0'),
    ...js('mail'),
    ...js('tax', "require('./lib/rates');"),
  });
  expect(await after(js('mail', '// Edited.'))).toBe('green mail');
  writeFiles(root, ratesPackage('2.0.0'));
  expect(await after({ 'unused.js': '' })).toBe('green tax');
});

test.each([
  ['a project', 'lib/app/node_modules/rates', 'red tax'],
  ['a package', 'lib/node_modules/prices/node_modules/rates', 'red cart'],
])('an upgrade for %s counts although the old copy stays installed', async (_, folder, outcome) => {
  const rates = (path: string, version: number) => ({
    [`${path}/package.json`]: { version: `${version}.0.0` },
    [`${path}/index.js`]: `module.exports = ${version};`,
  });
  const lockfile = (path: string) => ({ 'package-lock.json': { packages: { [path]: {} } } });
  const { root, after } = await recorded(
    {
      '.gitignore': 'node_modules\n',
      'tiergate.yml': 'affected: tests\ntiers: { unit: node --test }\n',
      'lib/app/package.json': { dependencies: { rates: '*' } },
      'lib/app/tax.test.js': testFile('tax', "assert.equal(require('rates'), 1);"),
      'lib/cart.test.js': testFile('cart', "assert.equal(require('prices'), 1);"),
      'lib/node_modules/prices/package.json': { dependencies: { rates: '*' } },
      'lib/node_modules/prices/index.js': "module.exports = require('rates');",
      ...rates('lib/node_modules/rates', 1),
      ...lockfile('rates'),
    },
    {},
  );
  writeFiles(root, rates(folder, 2));
  expect(await after(lockfile(folder))).toBe(outcome);
});

describeWith(['node24'], 'node --test', () => {
  test('runs every file on any change if it has a global set-up', async () => {
    const { after } = await recorded(
      {
        'tiergate.yml': 'affected: tests\ntiers: { unit: node --test --test-global-setup=./prepare.mjs }\n',
        'prepare.mjs':
          "import rate from './rate.mjs';\nexport const globalSetup = () => (process.env.RATE = rate);",
        'rate.mjs': 'export default 2;',
        'tax.test.js': testFile('tax', 'assert.equal(process.env.RATE, 2);'),
      },
      {},
      { PATH: pathWith('node24') },
    );
    expect(await after({ 'rate.mjs': 'export default 3;' })).toBe('red tax');
  });
});

describe('under ts-jest', () => {
  const TS_JEST = {
    'package.json': {
      scripts: { test: 'jest --no-cache --runInBand' },
      jest: { preset: 'ts-jest' },
      devDependencies: { jest: '30' },
    },
    'tsconfig.json': { compilerOptions: { types: [], lib: ['es2020'], skipLibCheck: true } },
  };
  const typed = (name: string, body = '', top = '') => {
    const declarations = 'declare const test: any, require: any, process: any;\nexport {};';
    return { [`${name}.test.ts`]: Object.values(js(name, body, `${top}\n${declarations}`))[0] };
  };

  test('a file runs when a type that it imports changes', async () => {
    const { after } = await recorded({
      ...TS_JEST,
      'rate.ts': 'export type Rate = number;',
      ...typed('tax', 'const rate: Rate = 2;', "import type { Rate } from './rate';"),
      ...typed('mail'),
    });
    expect(await after({ 'rate.ts': 'export type Rate = string;' })).toBe('red');
  });

  test('a package of types, which the checker reads only once, counts for every file', async () => {
    const installed = (version: string) =>
      ratesPackage(version, 'index.d.ts', 'export type Rate = number;', { types: 'index.d.ts' });
    const usesRate = (name: string) =>
      typed(name, 'const rate: Rate = 2;', "import type { Rate } from './lib/rate';");
    const { root, after } = await recorded({
      ...TS_JEST,
      '.gitignore': 'lib/node_modules\n',
      'unused.js': '',
      'lib/rate.ts': "export type { Rate } from 'rates';",
      ...installed('1.0.0'),
      ...usesRate('cart'),
      ...usesRate('tax'),
    });
    expect(await after({ 'unused.js': '1;' })).toBe('green');
    writeFiles(root, installed('2.0.0'));
    expect(await after({ 'unused.js': '2;' })).toBe('green cart tax');
  });
});

describeWith(['toolbox/oldest-runners'], 'the oldest Jest', () => {
  test('has no recorder, so it runs every file', async () => {
    const shop = (gross: string) => `exports.gross = (n) => ${gross};\nexports.greet = (name) => name;\n`;
    const { after } = await recorded(
      {
        'package.json': { scripts: { test: 'jest --env node' }, devDependencies: { jest: '26' } },
        'shop.js': shop('n * 2'),
        ...js('mail', "require('./shop').greet('A');"),
        ...js('tax', "expect(require('./shop').gross(1)).toBe(2);"),
      },
      { modules: 'oldest-runners' },
    );
    expect(await after({ 'shop.js': shop('n * 3') })).toBe('red mail tax');
  });
});
