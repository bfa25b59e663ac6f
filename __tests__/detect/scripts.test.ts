import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { detectorFor, linesOf, manifest, withScripts, workflow } from './detected.js';

const NPX = 'npx --no-install';

describe('following a script to its tool', () => {
  test.each([
    'jest || true',
    'jest | tee log',
    'npm run inner',
    'yarn inner',
    'pnpm run "/^inn/"',
    'run-s "inn*"',
    'node --run inner',
    'concurrently "npm:inner"',
    'cross-env NODE_ENV=test npx jest',
    'node --experimental-vm-modules node_modules/jest/bin/jest.js',
    'dotenv -e .env.test -- jest',
    'bash -ec "jest --ci"',
    './scripts/test',
    'make check',
    'jest && exit 1',
  ])('%s is the jest harness, and runs as it is written', (script) => {
    const detection = withScripts(
      { test: script, inner: 'jest' },
      {
        'scripts/test': '#!/bin/sh\nRUNNER=jest\nrun() { $RUNNER "$@"; }\nrun',
        Makefile: 'check:\n\tjest\n',
      },
    );
    expect(linesOf(detection)).toEqual(['unit$ npm test']);
    expect(detection.harnesses[0]).toMatchObject({ framework: 'jest', understood: true });
  });

  test('the tool decides the tier, and the name only tells the test tiers apart', () => {
    const scripts = {
      test: 'playwright test',
      spec: 'mocha',
      'test:int': 'mocha db',
      'lint:types': 'tsc --noEmit',
      style: 'eslint .',
    };
    expect(linesOf(withScripts(scripts))).toEqual([
      'typecheck$ npm run lint:types',
      'unit$ npm run spec',
      'integration$ npm run test:int',
      'e2e$ npm test',
      'lint$ npm run style',
    ]);
  });

  test('a script that cannot be read is classed by its name, with a warning', () => {
    const detection = withScripts({ test: 'node run.js', 'test-release': 'node tag.js' });
    expect(linesOf(detection)).toEqual(['unit$ npm test']);
    expect(detection.harnesses[0]).toMatchObject({
      framework: null,
      understood: false,
      runnability: 'unknown',
    });
    expect(detection.warnings).toEqual([expect.stringContaining('`node run.js`')]);
  });

  test("npm's placeholder and a script that calls itself are no tests", () => {
    for (const script of ['echo "Error: no test specified" && exit 1', 'npm test']) {
      expect(withScripts({ test: script }).failure?.whatFailed).toBe('no_harness_detectable');
    }
  });

  test('no script text makes it throw', () => {
    const words =
      'jest npm run test cd .. && || ; ( ) " \' $( ` if then fi case < # \n -- nx turbo pnpm --filter [ * { / /(/ run-s c8 node = yarn'.split(
        ' ',
      );
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words, '""')), (script) => {
        const files = {
          'package.json': manifest({ test: script.join(' ') }, '', { workspaces: ['a'] }),
          'a/package.json': {},
        };
        expect(detectorFor(files).detect().projects).toEqual(['.', 'a']);
      }),
      { numRuns: 500 },
    );
  });
});

describe('a chain of tiers', () => {
  test('gives way to the narrower scripts, after its build', () => {
    const detection = withScripts({
      test: 'npm run build && npm run lint && npm run unit',
      build: 'tsc',
      lint: 'eslint .',
      unit: 'mocha',
    });
    expect(linesOf(detection)).toEqual(['unit$ npm run unit', 'lint$ npm run lint']);
    expect(detection.harnesses[0]?.prerequisites).toEqual([
      { directory: '.', command: ['npm', 'run', 'build'] },
    ]);
  });

  test('is split where every part is understood, with its variables and wrappers', () => {
    const detection = withScripts({ test: 'eslint . && TZ=UTC c8 mocha test/*.js' });
    const tests = `TZ=UTC ${NPX} c8 mocha test/*.js`;
    expect(linesOf(detection)).toEqual([`unit$ ${tests}`, `coverage$ ${tests}`, `lint$ ${NPX} eslint .`]);
  });

  test('names the part that is left out', () => {
    const detection = withScripts({ test: 'tape t.js', posttest: 'npm audit' });
    expect(linesOf(detection)).toEqual([`unit$ ${NPX} tape t.js`]);
    expect(detection.risks).toEqual([
      '`test` in package.json also runs `npm audit`. Tiergate does not run it.',
    ]);
  });

  test.each<Record<string, string>>([
    { test: 'eslint . && node prepare.js && jest' },
    { test: 'eslint . && jest && exit 1' },
    { test: 'eslint . && jest', posttest: 'node verify.js' },
    { test: 'eslint . && jest $FLAGS' },
    { test: 'eslint . && if [ -n "$WEB" ]; then karma start --single-run; else mocha; fi' },
  ])('runs whole where a split could lose something: %j', (scripts) => {
    expect(linesOf(withScripts(scripts))[0]).toBe('unit$ npm test');
  });

  test('a compile that the tests need is not taken for the type check', () => {
    expect(linesOf(withScripts({ pretest: 'npm run tsc', test: 'mocha', tsc: 'tsc' }))).toContain(
      'unit$ npm test',
    );
  });

  test('does not give way to a script that merely looks the same', () => {
    expect(linesOf(withScripts({ test: 'eslint . && tap', snap: 'tap' }))[0]).toBe(`unit$ ${NPX} tap`);
  });
});

describe('scripts that are passed over', () => {
  test.each([
    [{ test: 'jest --watch', 'test:ci': 'jest --ci' }, 'unit$ npm run test:ci'],
    [{ test: 'jest --watchAll', 'test:api': 'jest api' }, `unit$ ${NPX} jest`],
    [{ test: 'vitest watch' }, `unit$ ${NPX} vitest run`],
    [{ test: 'jest -u' }, `unit$ ${NPX} jest`],
    [{ test: 'jest && npm publish' }, `unit$ ${NPX} jest`],
    [{ test: 'cypress open' }, `e2e$ ${NPX} cypress run`],
    [{ lint: 'eslint --fix src' }, `lint$ ${NPX} eslint src`],
  ])('%j becomes %s', (scripts, line) => {
    expect(linesOf(withScripts(scripts))[0]).toBe(line);
  });

  test('a formatter that writes configures nothing', () => {
    expect(linesOf(withScripts({ lint: 'prettier --write .' }))).toEqual([]);
  });
});

describe('several scripts for one tier', () => {
  test('parts make up the tier where no script is for all of it', () => {
    const detection = withScripts({
      'test:client': 'jest client',
      'test:server': 'mocha server',
      'test:watch': 'mocha -w x',
    });
    expect(detection.harnesses.map(({ id }) => id)).toEqual(['unit:test:client', 'unit:test:server']);
  });

  test('a variant of the same suite does not run again, even if CI calls it', () => {
    const detection = withScripts(
      { test: 'jest', 'test:ci': 'jest --ci', 'test:a': 'jest a' },
      workflow(['npm run test:ci']),
    );
    expect(linesOf(detection)).toEqual(['unit$ npm test']);
    expect(detection.risks).toEqual([]);
  });

  test('another suite runs if CI runs it, and is named if not', () => {
    const scripts = { test: 'mocha', 'test:web': 'vitest run' };
    expect(linesOf(withScripts(scripts, workflow(['npm run test:web'])))).toEqual([
      'unit$ npm test',
      'unit$ npm run test:web',
    ]);
    expect(withScripts(scripts).risks).toEqual([
      '`test:web` in package.json also runs `vitest run`. Tiergate does not run it.',
    ]);
  });

  test('plain test gives way where it would repeat the integration suite', () => {
    const scripts = { test: 'jest', 'test:unit': 'jest unit', 'test:integration': 'jest integration' };
    expect(linesOf(withScripts(scripts))).toEqual([
      'unit$ npm run test:unit',
      'integration$ npm run test:integration',
    ]);
  });

  test('coverage has the key of the unit suite only if it runs the same tests', () => {
    const keys = (coverage: string) =>
      new Set(withScripts({ test: 'jest', coverage }).harnesses.map(({ suiteKey }) => suiteKey)).size;
    expect(
      ['jest --coverage', 'npm test -- --coverage', 'c8 npm test', 'jest --coverage src'].map(keys),
    ).toEqual([1, 1, 1, 2]);
  });
});

describe("a task that suits only its author's machine", () => {
  const withTask = (recipe: string) => ({
    Makefile: `test:\n\t${recipe}\n`,
    'requirements.txt': 'pytest',
    'tests/test_a.py': 'def test_a(): pass',
  });
  const unitOf = (recipe: string, exists = (path: string) => !path.endsWith('/activate')) =>
    linesOf(detectorFor(withTask(recipe), { machine: { exists } }).detect()).join();

  test.each(['docker run -it --rm shop pytest', '. venv/bin/activate; pytest'])('%s gives way', (recipe) => {
    expect(unitOf(recipe)).toMatch(/^unit\$ (python -m )?pytest$/);
  });

  test('runs where it can', () => {
    expect(unitOf('docker run --rm shop pytest')).toBe('unit$ make test');
    expect(unitOf('. venv/bin/activate; pytest', () => true)).toBe('unit$ make test');
  });
});

test.each(['pnpm -w exec vitest run web', 'pnpm -C .. exec vitest run web'])(
  'in a member, %s works at the root',
  (run) => {
    const detection = detectorFor({
      'package.json': manifest({ test: 'vitest run' }, 'vitest'),
      'pnpm-workspace.yaml': 'packages: [web]',
      'web/package.json': manifest({}),
      'web/a.test.js': '',
      ...workflow([{ run, 'working-directory': 'web' }]),
    }).detect();
    expect(linesOf(detection).map((line) => line.split('$')[0])).toEqual(['unit']);
  },
);
