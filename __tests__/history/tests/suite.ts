import { execFileSync } from 'node:child_process';
import { readFileSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@jest/globals';
import { commit, scratchFolder, writeFiles, type Files } from '../../support/project.js';
import { workspace } from '../workspace.js';

const COMMON = {
  '.gitignore': 'coverage\ndist\n__pycache__\n.pytest_cache\n.turbo\n',
  'tiergate.yml': 'affected: tests\n',
};

/** A test file of one test, which notes that it ran. Jest and Vitest both give it `require` and the globals. */
export const js = (name: string, body = '', top = '') => ({
  [`${name}.test.js`]: `${top}
test('${name}', async () => {
  require('fs').appendFileSync(process.env.RAN, '${name} ');
  ${body}
});
`,
});

export const py = (name: string, body = 'pass', top = '', fixture = '') => ({
  [`tests/test_${name}.py`]: `import os
${top}

def test_${name}(${fixture}):
    with open(os.environ["RAN"], "a") as ran:
        ran.write("${name} ")
    ${body}
`,
});

export const JEST = { 'package.json': { scripts: { test: 'jest' }, devDependencies: { jest: '30' } } };
export const VITEST = {
  'package.json': { scripts: { test: 'vitest run --globals' }, devDependencies: { vitest: '4' } },
};

/** A repository whose first run has been recorded. `after` commits a change, and gives the verdict and what ran. */
export async function recorded(
  files: Files,
  options: { modules?: true | string } = { modules: true },
  env = {},
) {
  const place = workspace(files, COMMON, options);
  const first = await place.run([], env);
  expect(first.record.reasons).toEqual([]);
  async function after(change: Record<string, Files[string] | null>) {
    const entries = Object.entries(change);
    for (const [path, content] of entries) if (content === null) rmSync(join(place.root, path));
    commit(place.root, Object.fromEntries(entries.filter(([, content]) => content !== null)) as Files);
    const { record, ran } = await place.run([], env);
    return [record.verdict, ...ran].join(' ');
  }
  return { ...place, first, after };
}

/** With this program's own folder first, so that it is the `pytest` that runs. */
export function pathWith(program: string) {
  const file = execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();
  return `${dirname(realpathSync(file))}:${process.env.PATH}`;
}

/** The files of an installed package, `rates`. */
export const ratesPackage = (version: string, file = 'index.js', text = '', manifest = {}) => ({
  'lib/node_modules/rates/package.json': { version, ...manifest },
  [`lib/node_modules/rates/${file}`]: text,
});

/** Installs Python modules outside the repository. `settings` lets pytest import them. */
export function sitePackages(files: Files) {
  const site = join(scratchFolder(), 'site-packages');
  writeFiles(site, files);
  return { site, settings: { 'pytest.ini': `[pytest]\npythonpath = . ${site}\n` } };
}

export const pytestSuite = (files: object, program = 'pytest-functions', flags = '') =>
  recorded(
    {
      'tiergate.yml': `affected: tests\ntiers: { unit: pytest ${flags} }\n`,
      'pytest.ini': '[pytest]\npythonpath = .\n',
      ...files,
    },
    {},
    { PATH: pathWith(program) },
  );

export const shop = (gross = 'n * 2', rest = '', keyword = 'exports.') => `${keyword}gross = (n) => ${gross};
${keyword}greet = function (name) {
  return \`Dear \${name}\`;
};
${rest}`;

/** With this repository's Jest, or with the Vitest of a toolbox. */
export async function carriesCoverage(modules: true | string) {
  const isJest = modules === true;
  const load = isJest ? "require('./src/shop.js')" : "(await import('./src/shop.js'))";
  const scripts = { test: isJest ? 'jest --coverage' : 'vitest run --globals --coverage' };
  const { root, run, first, after } = await recorded(
    {
      'tiergate.yml': 'affected: tests\ntiers: { coverage: true }\n',
      'package.json': {
        scripts,
        devDependencies: isJest ? { jest: '30' } : { vitest: '4', '@vitest/coverage-v8': '4' },
      },
      'jest.config.js': 'module.exports = { coverageThreshold: { global: { lines: 100 } } };',
      'vitest.config.mjs': 'export default { test: { coverage: { thresholds: { lines: 100 } } } };',
      'src/shop.js': shop('n * 2', '', isJest ? 'exports.' : 'export const '),
      ...js('mail', `${load}.greet('A');`),
      ...js('tax', `${load}.gross(1);`),
    },
    { modules },
  );
  commit(root, js('tax', `${load}.gross(2);`));
  const { ran, record } = await run();
  expect([record.verdict, ran, record.coverage]).toEqual(['green', ['tax'], first.record.coverage]);
  expect(await after(js('mail'))).toBe('red mail');
}

/** Commits a change, and gives the tests in the order in which they ran. */
export async function orderAfter(
  { root, run, env }: Awaited<ReturnType<typeof recorded>>,
  change: Files,
  more = {},
) {
  commit(root, change);
  await run([], more);
  return readFileSync(env.RAN, 'utf8').trim();
}
