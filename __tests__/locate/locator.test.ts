import { describe, expect, test } from '@jest/globals';
import { createLocator } from '../../src/locate/locator.js';
import type { TestObservation } from '../../src/model/observation.js';

/** A file given by name alone has 50 empty lines. */
function locatorOf(names: string[], texts: Record<string, string> = {}) {
  const contents = { ...Object.fromEntries(names.map((name) => [name, '\n'.repeat(50)])), ...texts };
  const files = Object.keys(contents).sort();
  const tree = {
    files,
    has: (path: string) => files.includes(path),
    read: (path: string) => contents[path] ?? null,
  };
  return createLocator(
    () => tree,
    '/ci/vendor/repo',
    (text) => text.replaceAll('repo', '***'),
  );
}

const failing = (details: Partial<TestObservation>): TestObservation => ({
  kind: 'test',
  name: 'a',
  suite: [],
  status: 'FAIL',
  ...details,
});

describe('resolve', () => {
  const locator = locatorOf(
    [
      'index.js',
      'web/src/app.js',
      'api/src/app.js',
      'api/src/só lo.js',
      'svc/cart/cart.go',
      'a/java/shop/Cart.java',
    ],
    { 'svc/go.mod': 'module example.test/shop/v2\n' },
  );

  test.each([
    ['/ci/vendor/repo/web/src/app.js', '.', 'web/src/app.js'],
    ['./src/app.js', 'api', 'api/src/app.js'],
    ['src/app.js', 'api/reports', 'api/src/app.js'],
    ['../web/src/app.js', 'api', 'web/src/app.js'],
    ['D:\\a\\shop\\web\\src\\app.js', '.', 'web/src/app.js'],
    ['file:///C:/shop/api/src/s%C3%B3%20lo.js', '.', 'api/src/só lo.js'],
    ['webpack://shop/./src/app.js', 'web', 'web/src/app.js'],
    ['/app/src/só lo.js', '.', 'api/src/só lo.js'],
    ['example.test/shop/v2/cart/cart.go', '.', 'svc/cart/cart.go'],
    ['shop/Cart.java', '.', 'a/java/shop/Cart.java'],
    ['src/app.js', '.', null],
    ['other/Cart.java', '.', null],
    ['/else/web/src/só lo.js', '.', null],
    ['/else/node_modules/x/index.js', '.', null],
    ['/ci/vendor/repo/dist/index.js', '.', null],
  ])('%s from %s', (path, directory, file) => {
    expect(locator.resolve(path, directory)).toBe(file);
  });

  test('sources settle a tie', () => {
    const written = { file: 'app.js', sources: ['/elsewhere/shop/api/src'] };
    const found = locator.coveredFile(
      { kind: 'file-coverage', format: 'cobertura', ...written },
      { directory: '.' },
    );
    expect(found.file).toBe('api/src/app.js');
  });
});

describe('a name that is also a secret', () => {
  const locator = locatorOf(['a.js', 'src/a.js', 'repo/b.js', 'src/b.js', 'test/repo_test.js']);

  test.each([
    ['/ci/vendor/***/a.js', 'a.js'],
    ['/ci/vendor/***/***/b.js', 'repo/b.js'],
    ['***/b.js', 'repo/b.js'],
    ['test/***_test.js', 'test/repo_test.js'],
    ['***/a.js', null],
  ])('is put back in %s', (path, file) => {
    expect(locator.resolve(path, '.')).toBe(file);
  });

  test('leaves a failure its line', () => {
    const stack = '    at check (/ci/vendor/***/test/***_test.js:7:3)';
    expect(locator.placeOf(failing({ stack }), '.')).toMatchObject({ file: 'test/repo_test.js', line: 7 });
  });
});

describe('frames', () => {
  test.each([
    ['app/(shop)/my cart.test.ts', '    at Object.<anonymous> (/x/app/(shop)/my cart.test.ts:7:3)'],
    ['a.test.mjs', '    at async file:///x/a.test.mjs?t=1:7:3'],
    ['a.test.ts', ' ❯ total a.test.ts:7:3'],
    ['a.spec.ts', '  a.spec.ts:3:5 › opens\n    at /x/a.spec.ts:7:3'],
    ['test_a.py', 'File "/x/test_a.py", line 3, in test\nFile "/x/test_a.py", line 7, in check'],
    [
      'src/shop/ATest.java',
      '\tat org.junit.Assert.fail(Assert.java:9)\n\tat app//shop.ATest$In.lambda$a$0(ATest.java:7)',
    ],
    ['src/shop/ATest.kt', '\tat shop.ATest.adds two items(ATest.kt:7)'],
    ['src/lib.rs', "thread 'a' panicked at src/lib.rs:7:5:"],
    ['test/a_test.rb', 'ATest#test_a [/x/test/a_test.rb:7]:'],
    ['my tests/ATest.php', '/x/vendor/a/ATest.php:3\n/x/my tests/ATest.php:7'],
    ['ATest.php', '#0 /x/ATest.php(7): run()'],
    ['My Shop/ATests.cs', '   bei Shop.ATests.A() in C:\\x\\My Shop\\ATests.cs:Zeile 7'],
    ['test/a_test.exs', 'test/a_test.exs:3\nstacktrace:\n  test/a_test.exs:7: (test)'],
    ['test/a_test.dart', 'package:test_api  expect\ntest\\a_test.dart 7:9  main'],
    ['a_test.cpp', 'C:\\x\\a_test.cpp(7): error: sum'],
    ['a_test.c', 'File: /x/a_test.c\nLine: 7'],
    ['t/a.t', 'Failed test at t/a.t line 7.'],
  ])('%s in %j', (file, stack) => {
    expect(locatorOf([file]).placeOf(failing({ stack }), '.')).toMatchObject({ file, line: 7 });
  });
});

describe('placeOf', () => {
  const locator = locatorOf(['src/a.js', 'test/check.js', 'test/a.test.js']);
  const placeOf = (details: Partial<TestObservation>) => {
    const { file, line } = locator.placeOf(failing(details), '.');
    return `${file}:${line}`;
  };
  const file = 'test/a.test.js';
  const stack = 'at f (src/a.js:2:1)\nat g (test/check.js:3:1)\nat h (test/a.test.js:4:1)';

  test('the stated line, then a frame, then the declaration', () => {
    expect(placeOf({ file, failedLine: 9, declaredLine: 1, stack })).toBe(`${file}:9`);
    expect(placeOf({ file, declaredLine: 1, stack })).toBe(`${file}:4`);
    expect(placeOf({ file, declaredLine: 2 })).toBe(`${file}:2`);
  });

  test('a test file is preferred even when the report names none', () => {
    expect(placeOf({ stack })).toBe(`${file}:4`);
  });

  test('no line is better than a wrong one', () => {
    expect(placeOf({ file })).toBe(`${file}:null`);
    expect(placeOf({ file, failedLine: 51, stack: `at ${file}:400:1` })).toBe(`${file}:null`);
    expect(placeOf({ stack: 'at /ci/vendor/repo/node_modules/x/src/a.js:2:1' })).toBe('null:null');
    expect(placeOf({ stack: 'at f (http://localhost:3000/src/a.js:2:1)' })).toBe('null:null');
  });

  test('a test that names nothing does not list the repository', () => {
    const lazy = createLocator(() => {
      throw new Error('listed');
    }, '/repo');
    expect(lazy.placeOf(failing({ status: 'PASS', container: 'cart adds' }), '.').file).toBeNull();
  });
});

describe('class and module names', () => {
  const locator = locatorOf(
    [
      'a/test/shop/CartTest.java',
      'a/test/shop/TwinTest.java',
      'b/test/shop/TwinTest.java',
      'tests/test_tax.py',
      'src/Login.tsx',
    ],
    {
      'test/FlatTest.kt': 'package shop.flat\n\n\n',
      'Unit/OrderTests.cs': 'namespace Shop.Orders;\n',
      'test/stock_test.exs': 'defmodule Shop.StockTest do\n',
      'test/user_test.rb': 'class UserTest < Minitest::Test\n',
    },
  );

  test.each([
    ['shop.CartTest$WhenEmpty', 'a/test/shop/CartTest.java'],
    ['shop.CartTest.adds', 'a/test/shop/CartTest.java'],
    ['tests.test_tax.TestRates', 'tests/test_tax.py'],
    ['shop.flat.FlatTest', 'test/FlatTest.kt'],
    ['Shop.Orders.OrderTests', 'Unit/OrderTests.cs'],
    ['Elixir.Shop.StockTest', 'test/stock_test.exs'],
    ['UserTest', 'test/user_test.rb'],
    ['shop.TwinTest', null],
    ['other.CartTest', null],
    ['Login', null],
  ])('%s', (container, file) => {
    expect(locator.placeOf(failing({ container }), '.')).toEqual({ file, line: null, testFile: file });
  });

  test('a JVM frame finds a file outside the folders of its package', () => {
    const stack = '\tat shop.flat.FlatTest.a(FlatTest.kt:3)';
    expect(locator.placeOf(failing({ stack }), '.')).toMatchObject({ file: 'test/FlatTest.kt', line: 3 });
  });
});
