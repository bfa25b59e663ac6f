import { describe, expect, test } from '@jest/globals';
import type { Files } from '../support/project.js';
import { detected, linesOf, manifest, workflow } from './detected.js';

function workspace(root: Record<string, string>, files: Files = {}): Files {
  return {
    'package.json': manifest(root, 'jest turbo nx', { workspaces: ['packages/*', 'examples/*'] }),
    'packages/app/package.json': manifest({ test: 'jest' }, 'core', { name: 'app' }),
    'packages/app/a.test.js': '',
    'packages/core/package.json': manifest({ test: 'jest' }, '', { name: 'core' }),
    'packages/core/a.test.js': '',
    'examples/demo/package.json': manifest({ test: 'jest' }),
    'examples/demo/a.test.js': '',
    ...files,
  };
}
const EACH_PACKAGE = ['unit packages/core$ npm test', 'unit packages/app$ npm test'];

describe('a workspace', () => {
  test.each([
    '',
    'npm test --workspaces',
    'pnpm -r test',
    'yarn workspaces foreach -A run test',
    'lerna run test',
  ])('with the root script "%s" runs each package once, leaves first', (script) => {
    const detection = detected(workspace(script ? { test: script } : {}));
    expect(linesOf(detection)).toEqual(EACH_PACKAGE);
    expect(detection.risks).toEqual([]);
    expect(detection.harnesses.map(({ install }) => install)).toEqual(
      Array(2).fill([{ directory: '.', command: ['npm', 'install'] }]),
    );
  });

  test.each(['jest', 'turbo run test', 'nx run-many -t test'])(
    'runs only the root script %s, which covers them',
    (script) => {
      const detection = detected(workspace({ test: script }));
      expect(linesOf(detection)).toEqual(['unit$ npm test']);
      expect(detection.harnesses[0]?.framework).toBe('jest');
      expect(detection.risks).toEqual([]);
    },
  );

  test.each([
    ["module.exports = { projects: ['<rootDir>/packages/core'] }"],
    ["module.exports = { testPathIgnorePatterns: ['/packages/app/'] }"],
  ])("still runs a package that the root's config leaves out: %s", (config) => {
    expect(linesOf(detected(workspace({ test: 'jest' }, { 'jest.config.js': config })))).toEqual([
      'unit$ npm test',
      'unit packages/app$ npm test',
    ]);
  });

  test('runs a package that the filter of an orchestrator leaves out', () => {
    expect(linesOf(detected(workspace({ test: 'turbo run test --filter=core' })))).toEqual([
      'unit$ npm test',
      'unit packages/app$ npm test',
    ]);
  });

  test('keeps a root script that builds before it visits the packages', () => {
    expect(linesOf(detected(workspace({ test: 'tsc -b && npm test --workspaces' })))).toEqual([
      'unit$ npm test',
    ]);
  });

  test('never selects files by git history', () => {
    expect(linesOf(detected(workspace({ test: 'nx affected -t test' })))).toEqual([
      'unit$ npx --no-install nx run-many -t test',
    ]);
  });

  test('names a package whose test script has no file to run', () => {
    const detection = detected(workspace({}, { 'packages/empty/package.json': manifest({ test: 'jest' }) }));
    expect(linesOf(detection)).toEqual(EACH_PACKAGE);
    expect(detection.risks).toEqual([expect.stringContaining('packages/empty')]);
  });

  test('honours ignore, and a working directory within it', () => {
    expect(linesOf(detected(workspace({}), { ignore: ['packages/app/**'] }))).toEqual([EACH_PACKAGE[0]]);
    const inside = detected(workspace({}, { 'pnpm-lock.yaml': '' }), { base: 'packages/app' });
    expect(linesOf(inside)).toEqual(['unit packages/app$ pnpm test']);
    expect(inside.harnesses[0]?.install[0]?.directory).toBe('.');
  });
});

describe('decoys', () => {
  const root = { 'package.json': manifest({ test: 'mocha' }) };

  test.each([
    'examples/a',
    'test/fixtures/a',
    'tests/app',
    'docs',
    'bench',
    'testdata',
    '{{name}}',
    '.github/actions/a',
  ])('%s does not run, and its broken manifest does no harm', (folder) => {
    expect(linesOf(detected({ ...root, [`${folder}/package.json`]: manifest({ test: 'jest' }) }))).toEqual([
      'unit$ npm test',
    ]);
    expect(detected({ ...root, [`${folder}/package.json`]: '{ broken' }).failure).toBeNull();
  });

  test('a folder is judged from the working directory', () => {
    const files = { 'examples/a/package.json': manifest({ test: 'jest' }) };
    expect(linesOf(detected(files, { base: 'examples/a' }))).toEqual(['unit examples/a$ npm test']);
  });

  test('an example that CI tests is a project', () => {
    const files = {
      ...root,
      'examples/a/package.json': manifest({ test: 'node --test' }),
      ...workflow(['cd examples/a && npm test']),
    };
    expect(linesOf(detected(files))).toContain('unit examples/a$ npm test');
  });

  test("a real project's broken manifest is a parse error, and the rest is still given", () => {
    const detection = detected({ ...root, 'api/package.json': '{ broken' });
    expect(detection.failure).toMatchObject({ whatFailed: 'parse_error', offendingPath: 'api/package.json' });
    expect(linesOf(detection)).toEqual(['unit$ npm test']);
  });
});

describe('several languages', () => {
  const files = {
    'go.mod': 'module example.test/shop\n',
    'a_test.go': 'package shop',
    'web/package.json': manifest({ test: 'vitest run' }),
  };

  test('each has its suite, and the one at the root is primary', () => {
    const { harnesses, primary } = detected(files);
    expect(harnesses.map(({ framework }) => framework)).toEqual(['go-test', 'vitest']);
    expect(primary).toBe(harnesses[0]?.id);
  });

  test('a task that runs both does not repeat either', () => {
    const { harnesses } = detected({ ...files, Makefile: 'test:\n\tgo test ./...\n\tcd web && npm test\n' });
    const runs = harnesses.flatMap(({ tools }) => tools);
    expect(runs.sort()).toEqual(['go-test', 'vitest']);
  });

  test('a Makefile alone is a project', () => {
    expect(linesOf(detected({ Makefile: 'test:\n\t./run-checks\n' }))).toEqual(['unit$ make test']);
  });
});

describe('test files that no step runs', () => {
  test('are a risk: outside the selection, or in a project with no harness', () => {
    const { risks } = detected({
      'package.json': manifest({ test: 'mocha test/unit' }),
      'test/unit/a.test.js': '',
      'test/db/b.test.js': '',
      'test/fixtures/c.test.js': '',
      'web/package.json': {},
      'web/d.spec.ts': '',
    });
    expect(risks).toEqual([
      'No step runs the test file test/db/b.test.js.',
      'No step runs the test file web/d.spec.ts.',
    ]);
  });

  test('are those in another language, though a runner searches their folder', () => {
    const { risks } = detected({ 'package.json': manifest({ test: 'jest' }, 'jest'), 'cli/a_test.go': '' });
    expect(risks).toEqual(['No step runs the test file cli/a_test.go.']);
  });

  test("are not those of a nested package that jest's testRegex takes in", () => {
    const { risks } = detected({
      'package.json': manifest({ test: 'jest' }, 'jest', {
        jest: { testRegex: '/assets/test/.*_test\\.js$' },
      }),
      'assets/package.json': {},
      'assets/test/a_test.js': '',
      'web/package.json': {},
      'web/b.test.js': '',
    });
    expect(risks).toEqual(['No step runs the test file web/b.test.js.']);
  });
});
