import { describe, expect, test } from '@jest/globals';
import ts from 'typescript';
import { annotationsOf } from '../../src/render/annotations.js';
import { causesIn, ownFramesFirst } from '../../src/render/stacks.js';
import { cliRecord } from '../support/bundle.js';
import { commit, project } from '../support/project.js';
import { createLocator } from '../../src/locate/locator.js';

describe('compiled tests', () => {
  const source = `import test from 'node:test';

interface Cart {
  total: number;
}

test('totals', () => {
  const cart: Cart = { total: 2 };
  throw new Error(\`total \${cart.total}\`);
});`;

  test.each([
    ['a map beside it', { sourceMap: true }, 'src/cart.test.ts:9'],
    ['an inline map', { inlineSourceMap: true }, 'src/cart.test.ts:9'],
    ['no map', {}, 'out/cart.test.js:4'],
  ])('a failure in a file with %s', async (_what, options, place) => {
    const compilerOptions = { ...options, module: ts.ModuleKind.ESNext, sourceRoot: '../src' };
    const { outputText, sourceMapText = '' } = ts.transpileModule(source, {
      fileName: 'cart.test.ts',
      compilerOptions,
    });
    const root = project({
      'package.json': { type: 'module', scripts: { test: 'node --test out/cart.test.js' } },
      'src/cart.test.ts': source,
      'out/cart.test.js': outputText,
      'out/cart.test.js.map': sourceMapText,
    });
    const [{ file, line, stack_trace: stack }] = (await cliRecord(root, ['unit'])).record.test_results;
    expect(`${file}:${line}`).toBe(place);
    expect(stack).toContain(place);
  });
});

test('a changed line that raised the error of several tests is annotated once', async () => {
  const tests = ['a', 'b'].map((name) => `test('${name}', () => total({}));`).join('\n');
  const root = project();
  commit(root, {
    'package.json': { scripts: { test: 'node --test' } },
    'price.js': 'exports.total = (order) => {\n  return 0;\n};\n',
    'price.test.js': `const test = require('node:test'), { total } = require('./price.js');\n${tests}\n`,
  });
  commit(root, { 'price.js': 'exports.total = (order) => {\n  return order.tax.rate;\n};\n' });
  const { record } = await cliRecord(root, ['unit', '--base', 'HEAD~1']);
  expect(annotationsOf(record).map(({ file, line, title }) => `${file}:${line} ${title}`)).toEqual([
    'price.js:2 Raised here: the error of a and 1 more test',
    'price.test.js:2 a',
    'price.test.js:3 b',
  ]);
});

test.each([
  ['waits', [], 1],
  ['adds', ['vat'], 6],
  ['adds', [], null],
  ['rounds 2.5', [], 8],
  ['absent', [], null],
])('a failure of "%s" in %j with no stack is placed at its declaration', (name, suite, line) => {
  const text = `test("waits", async () => {}, 50);
describe('tax', () => {
  it('adds', () => {});
});
describe('vat', () => {
  it('adds', () => {});
});
test.each([2.5])('rounds %d', () => {});`;
  const tree = { files: ['a.test.js'], has: (path: string) => path === 'a.test.js', read: () => text };
  const failed = { kind: 'test', status: 'FAIL', name, suite, file: 'a.test.js' } as const;
  expect(createLocator(() => tree, '/repo').placeOf(failed, '.').line).toBe(line);
});

test("a stack begins with the repository's frames", () => {
  const stack = 'Error: no\n    at parse (/r/node_modules/yaml/index.js:1:1)\n    at load (/r/load.js:2:1)';
  expect(ownFramesFirst(stack)).toBe(
    'Error: no\n    at load (/r/load.js:2:1)\n    … 1 frame of dependencies and the runner',
  );
});

test.each([
  [
    'Java',
    'IllegalStateException: b\n\tat A.b(A.java:1)\nCaused by: java.io.IOException: a\n\t... 3 more',
    'java.io.IOException: a',
  ],
  [
    'pytest',
    "E   KeyError: 'a'\n\na.py:2: KeyError\n\nThe above exception was the direct cause of the following exception:\n\nE   ValueError",
    "KeyError: 'a'",
  ],
  [
    'Python',
    '  File "a.py", line 2\nKeyError: \'a\'\n\nDuring handling of the above exception, another exception occurred:\n\nValueError',
    "KeyError: 'a'",
  ],
])('the cause in a stack of %s is found', (_language, stack, cause) => {
  expect(causesIn(stack)).toEqual([cause]);
});
