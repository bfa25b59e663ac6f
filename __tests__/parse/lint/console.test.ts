import { describe, expect, test } from '@jest/globals';
import type { DiagnosticObservation } from '../../../src/model/observation.js';
import { diagnosticReader } from '../../../src/parse/lint/console/reader.js';
import { printed, readConsole } from '../../support/printed.js';

const read = (text: string, tools: string[] = []) =>
  readConsole<DiagnosticObservation>((emit) => diagnosticReader(tools, emit), text);

const brief = ({ file = '-', line, level, category, rule = '-' }: DiagnosticObservation) =>
  `${file.replace(/^(file:\/\/)?\/home\/ci\/shop\//, '')}:${line ?? '-'} ${level} ${category} ${rule}`;

const BIOME = [
  'src/a.js:1 warning lint lint/correctness/noUnusedVariables',
  'src/a.js:2 error lint lint/suspicious/noDoubleEquals',
  'src/a.js:2 error lint lint/suspicious/noDebugger',
  'src/a.js:- error format -',
];
const OXLINT = [
  'src/a.js:1 warning lint eslint(no-unused-vars)',
  'src/a.js:2 warning lint eslint(no-debugger)',
];
const TSC = ['src/t.ts:1 error type TS2322', 'src/t.ts:2 error type TS2322'];
const PYFLAKES = ['src/m.py:1 error lint F401', 'src/m.py:4 error lint F821', 'src/m.py:5 error lint F821'];
const MYPY = ['src/m.py:3 error type return-value', 'src/m.py:5 error type name-defined'];
const clippy = (level: string) => [
  `src/lib.rs:1 ${level} lint clippy::ptr_arg`,
  `src/lib.rs:2 ${level} lint unused_variables`,
  `src/lib.rs:3 ${level} lint clippy::len_zero`,
  `src/lib.rs:3 ${level} lint clippy::needless_return`,
];

const RECORDED: Record<string, string[]> = {
  'eslint-10': [
    'src/a.js:1 error lint no-unused-vars',
    'src/a.js:2 warning lint eqeqeq',
    'src/a.js:2 error lint no-undef',
    'src/broken.js:1 error lint -',
  ],
  'biome-2': BIOME,
  'biome-2-on-github': BIOME,
  'oxlint-1': ['src/broken.js:1 error lint -', ...OXLINT],
  'oxlint-1-in-ci': OXLINT,
  'oxlint-1-on-github': OXLINT,
  'prettier-3': ['src/a.js:- error format -', 'src/broken.js:1 error format -'],
  stylelint: ['src/s.css:1 error lint color-no-invalid-hex'],
  'tsc-6': TSC,
  'tsc-6-pretty': TSC,
  'deno-check': TSC,
  'deno-lint': ['src/a.js:1 error lint no-unused-vars', 'src/a.js:2 error lint no-debugger'],
  'ruff-full': PYFLAKES,
  'ruff-concise': PYFLAKES,
  'ruff-grouped': PYFLAKES,
  'ruff-format': ['src/m.py:2 error format -'],
  'ruff-format-diff': ['src/m.py:2 error format -'],
  black: ['src/m.py:- error format -'],
  'black-diff': ['src/m.py:2 error format -'],
  flake8: PYFLAKES,
  pylint: ['src/m.py:4 error lint E0602', 'src/m.py:5 error lint E0602'],
  mypy: MYPY,
  'mypy-pretty': MYPY,
  pyright: [
    'src/m.py:3 error type reportReturnType',
    'src/m.py:4 notice type -',
    'src/m.py:5 error type reportUndefinedVariable',
  ],
  'go-vet': ['a.go:4 error lint -'],
  'gofmt-diff': ['a.go:2 error format -'],
  clippy: clippy('warning'),
  'clippy-deny': clippy('error'),
  rustfmt: ['rs/src/lib.rs:1 error format -'],
  shellcheck: [
    'bin/pack.sh:2 warning lint SC2034',
    'bin/pack.sh:3 warning lint SC2164',
    'bin/pack.sh:3 notice lint SC2086',
  ],
  rubocop: [
    'src/r.rb:1 warning lint Style/FrozenStringLiteralComment',
    'src/r.rb:2 warning lint Lint/UselessAssignment',
  ],
};

describe('what real tools printed', () => {
  test.each(Object.entries(RECORDED))('%s, from a command that is not understood', (name, expected) => {
    expect(read(printed(name)).map(brief).sort()).toEqual(expected.toSorted());
  });

  test.each(Object.entries(RECORDED))('%s, beside other known tools', (name, expected) => {
    const tools = [
      'eslint',
      'prettier',
      'tsc',
      'ruff',
      'mypy',
      'go-vet',
      'golangci-lint',
      'gofmt',
      'phpstan',
    ];
    expect(read(printed(name).replaceAll('\n', '\r\n'), tools).map(brief).sort()).toEqual(
      expected.toSorted(),
    );
  });

  test('several tools in one log', () => {
    const names = ['tsc-6', 'eslint-10', 'prettier-3', 'ruff-full', 'mypy', 'clippy', 'rubocop'];
    expect(read(names.map(printed).join('')).map(brief).sort()).toEqual(
      names.flatMap((name) => RECORDED[name]).sort(),
    );
  });

  test('golangci-lint names its linter last', () => {
    expect(read(printed('golangci-lint'), ['golangci-lint']).map(brief)).toEqual([
      'a.go:5 error lint errcheck',
      'a.go:4 error lint govet',
    ]);
  });

  test('a bare file name counts only from a formatter that lists files', () => {
    expect(read(printed('gofmt-list'), ['gofmt']).map(brief)).toEqual(['a.go:- error format -']);
    expect(read(printed('gofmt-list'))).toEqual([]);
  });

  test.each([
    ['eslint-10', 0, "'unused' is assigned a value but never used"],
    ['biome-2', 0, 'This variable unused is unused.'],
    ['mypy-pretty', 0, 'Incompatible return value type (got "int", expected "str")'],
    ['pyright', 0, 'Type "int" is not assignable to return type "str"\n"int" is not assignable to "str"'],
    ['ruff-full', 0, '`os` imported but unused'],
    ['tsc-6', 1, expect.stringMatching(/^Type '\(a.*\n {2}Types of parameters(.*\n){3}.*'number'\.$/)],
  ])('the message of %s is whole', (name, index, message) => {
    expect(read(printed(name))[index].message).toEqual(message);
  });
});

test("PHPStan's table", () => {
  const table = [
    ' ------ ------------------------------------------',
    '  Line   Shop/Cart.php (in context of class Order)',
    ' ------ ------------------------------------------',
    '  11     Method total() should return int but',
    '         returns string.',
    '         🪪  return.type',
    '         💡 Learn more',
    '  :20    Undefined variable: $x',
    ' ------ ------------------------------------------',
    '',
    '  12 files were read',
  ];
  expect(read(table.join('\n'))).toMatchObject([
    {
      file: 'Shop/Cart.php',
      line: 11,
      rule: 'return.type',
      message: 'Method total() should return int but returns string.',
    },
    { file: 'Shop/Cart.php', line: 20, category: 'type' },
  ]);
});

test.each([
  ['run.sh:3:7: warning: Quote this. [SC2086]', 'run.sh:3 warning lint SC2086'],
  ['docs/my notes.md:12 MD013/line-length Line length', 'docs/my notes.md:12 error lint -'],
  ['C:\\shop\\a.c:3:1: fatal error: no such header', 'C:\\shop\\a.c:3 error lint -'],
  ['app/(shop)/[id].tsx(3,1): error TS2304: No name.', 'app/(shop)/[id].tsx:3 error type TS2304'],
  ["error TS18003: No inputs were found in config file 'tsconfig.json'.", '-:- error type TS18003'],
  ['vet: ./a.go:3:2: undefined: x', './a.go:3 error type -'],
  ['  Cart.cs(4,9): warning CS0168: Unused. [/s/Shop.csproj]', 'Cart.cs:4 warning lint CS0168'],
  ['[ERROR] /s/Cart.java:[12,5] cannot find symbol', '/s/Cart.java:12 error lint -'],
  [
    '[WARN] /s/Cart.java:12:5: Missing Javadoc. [JavadocMethod]',
    '/s/Cart.java:12 warning lint JavadocMethod',
  ],
  [
    'error[E0308]: mismatched types\n --> src/a.rs:2:5\n  |\nnote: here\n --> src/b.rs:1:1',
    'src/a.rs:2 error type E0308',
  ],
  ['F401 [*] `os` unused\n --> a.ipynb:cell 2:1:8', 'a.ipynb:- error lint F401'],
  [
    './app/page.js\n3:1  Warning: No img.  @next/next/no-img',
    './app/page.js:3 warning lint @next/next/no-img',
  ],
  ['a.js: line 2, col 1, Warning - No. (semi)', 'a.js:2 warning lint semi'],
  ['  error - lib/a.dart:1:2 - Undefined. - undefined_name', 'lib/a.dart:1 error lint undefined_name'],
])('%j', (text, expected) => {
  expect(read(text).map(brief)).toEqual([expected]);
});

test.each([
  '12:30:45 build started',
  '    at load (/shop/node_modules/eslint/cli.js:12:3)',
  '/shop/eslint.config.js:3',
  'make: *** [Makefile:3: lint] Error 1',
  'Listening on http://localhost:3000 now',
  '/usr/lib/python3/x.py:12: DeprecationWarning: old',
  'src/a.c:3:1: note: declared here',
  '[warn] Code style issues found in 2 files. Run Prettier with --write to fix.',
  'warning: `shop` (lib) generated 4 warnings',
])('%j is no diagnostic', (text) => {
  expect(read(text)).toEqual([]);
});

test('a note of mypy joins its error', () => {
  const text = 'a.py:1: error: No stubs  [import-untyped]\na.py:1: note: Hint: install them\nFound 1 error';
  expect(read(text)).toMatchObject([{ rule: 'import-untyped', message: 'No stubs\nHint: install them' }]);
});

test("the interleaved tasks of a monorepo are read apart, each in its package's directory", () => {
  const log = [
    'packages/a check$ tsc',
    'web:lint: cache miss, executing 1a2b',
    'web:lint: /shop/web/x.js',
    'packages/a check: src/i.ts(1,1): error TS1: Bad.',
    '[types] lib/j.ts(2,1): error TS2: Bad.',
    'web:lint:   4:1  error  No  semi',
  ];
  expect(read(log.join('\n')).map(brief)).toEqual([
    'packages/a/src/i.ts:1 error type TS1',
    '/shop/web/x.js:4 error lint semi',
    'lib/j.ts:2 error type TS2',
  ]);
});
