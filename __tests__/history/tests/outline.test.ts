import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { withoutVersions } from '../../../src/history/tests/file-kinds.js';
import { OutlineCache } from '../../../src/history/tests/outline-cache.js';
import { outlineJavaScript } from '../../../src/history/tests/outline-javascript.js';
import { outlinePython } from '../../../src/history/tests/outline-python.js';
import { decodeRecord, encodeRecord } from '../../../src/history/tests/record-file.js';
import type { Input } from '../../../src/model/test-selection.js';

/** The keys of the parts that an edit changes. The module's own is ''. */
function changedParts(path: string, source: string, before: string, after: string) {
  const outline = path.endsWith('.py') ? outlinePython : outlineJavaScript;
  expect(source).toContain(before);
  const [old, now] = [source, source.replace(before, after)].map((text) => outline(path, text));
  return old
    .filter(({ key, words }) => now.find((part) => part.key === key)?.words.join() !== words.join())
    .map(({ key }) => key);
}

const SCRIPT = `import type { A } from './a';
interface Rate { value: number }
export const RATE = 2; // Per cent.
export class Shop {
  gross(n: number = 1) {
    const round = (x) => x | 0;
    return round(n * RATE);
  }
}
export const view = () => <b>net</b>;
`;

test.each([
  ['a type', 'value: number', 'value: string', []],
  ['a comment', 'Per cent', 'In per cent', []],
  ['a constant', 'RATE = 2', 'RATE = 3', ['']],
  ['a default value', '= 1)', '= 5)', ['']],
  ['a method', 'n * RATE', 'n + RATE', ['.0']],
  ['a nested function', 'x | 0', 'x | 1', ['.0.0']],
  ['markup', 'net', 'gross', ['.1']],
  ['the JSX pragma', 'Per cent.', '@jsx h', ['']],
  ['an import that Vite resolves at once', '<b>net</b>', "import('./gone')", ['', '.1']],
])('in TypeScript, an edit of %s', (_, before, after, parts) => {
  expect(changedParts('a.tsx', SCRIPT, before, after)).toEqual(parts);
});

test('a stored outline is used for the same text, and for no other', () => {
  const first = new OutlineCache(() => SCRIPT);
  const hash = first.hashOf('a.tsx', '.0');
  const stored = first.toStore(new Set(['a.tsx']))['a.tsx'];
  function restored(text: string) {
    const cache = new OutlineCache(() => text);
    cache.restore({ 'a.tsx': stored.replace(hash, 'stored') });
    return cache;
  }
  expect(restored(SCRIPT).hashOf('a.tsx', '.0')).toBe('stored');
  expect(
    restored(SCRIPT)
      .of('a.tsx')
      .map(({ parent }) => parent?.key),
  ).toEqual([undefined, '', '.0', '']);
  expect(restored(SCRIPT.replaceAll('\n', '\r\n')).hashOf('a.tsx', '.0')).toBe(hash);
});

const MODULE = `class Shop:
    @route(
        "/a",  # The path.
    )
    def gross(self, n=1):
        """Adds tax."""
        text = """
def inside():
"""
        def inner():
            return 1
        return n * 2
    RATE = 2

def short(): return 3

def title(level):
    return f"{"#" * level} Shop"
`;

test.each([
  ['a comment', 'The path', 'Its path', []],
  ['a decorator', '"/a"', '"/b"', ['']],
  ['a docstring', 'Adds tax', 'Adds VAT', ['']],
  ['a string of several lines', 'inside', 'within', ['.0']],
  ['a nested function', 'return 1', 'return 0', ['.0.0']],
  ['the kind of a function', 'return n * 2', 'yield n', ['', '.0']],
  ['a constant after a method', 'RATE = 2', 'RATE = 3', ['']],
  ['an f-string with its own quotes in it', '} Shop', '} Cart', ['.1']],
  ['a function of one line', 'return 3', 'return 4', ['']],
])('in Python, an edit of %s', (_, before, after, parts) => {
  expect(changedParts('a.py', MODULE, before, after)).toEqual(parts);
  expect(changedParts('a.py', MODULE.replaceAll('\n', '\r\n'), before, after)).toEqual(parts);
});

test.each([
  ['package.json', '{ "version": "1.0", "dependencies": { "a": "1.0" }, "type": "module" }', 'module'],
  [
    'pyproject.toml',
    '[project]\nversion = "1.0"\ndependencies = ["a>=1.0"]\n[tool.pytest]\nx = "module"',
    'module',
  ],
  ['package.json', '{ "dependencies": { "a": "workspace:^1.0" } }', 'workspace:'],
  ['pnpm-workspace.yaml', "catalog:\n  a: ^1.0.3\n  'b': '1.0.0'\nnodeLinker: hoisted\n", 'hoisted'],
  [
    'pyproject.toml',
    '[tool.poetry]\nversion = "1.0"\n[tool.poetry.group.test.dependencies]\nmodule = "^1.0"\n',
    'module',
  ],
  ['requirements-dev.txt', 'a==1.0\nmodule==1.0', 'module'],
  ['yarn.lock', 'a@1.0:\n  version "1.0"\nb:\n  resolved "git+https://example.com/b#module"', 'module'],
])('%s counts without its versions', (path, text, word) => {
  expect(withoutVersions(path, text.replaceAll('1.0', '2.1'))).toBe(withoutVersions(path, text));
  expect(withoutVersions(path, text.replace(word, 'other'))).not.toBe(withoutVersions(path, text));
});

test('a record that is too large with its outlines is kept without them', () => {
  const record = { tree: { 'a.js': '1' }, manifests: {}, failed: [], suites: {} };
  const outlines = { 'a.js': createHash('shake128', { outputLength: 6_000_000 }).digest('base64') };
  expect(decodeRecord(encodeRecord({ ...record, outlines }))).toEqual(record);
});

test('the record of 10,000 test files fits the history, and a cut one is no record', () => {
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  const hash = () => `${random(2 ** 24).toString(16)}${random(2 ** 24).toString(16)}`;
  const paths = Array.from({ length: 20_000 }, (_, index) => `src/part${index % 200}/module${index}.ts`);
  const modules = paths.map((path) =>
    ['', '.0', '.1', '.2'].map((part): Input => ({ kind: 'module', path, part, hash: hash() })),
  );
  const origin = { commit: 'a'.repeat(40), uncommitted: false };
  // Each loads 50 modules that all do and 50 of its own, and calls some of their functions.
  const inputsOf = () =>
    Array.from({ length: 100 }, (_, index) =>
      modules[index < 50 ? index : 50 + random(19_950)].slice(0, 1 + random(4)),
    ).flat();
  const files = Object.fromEntries(
    paths.slice(0, 10_000).map((path) => [`${path}.test.ts`, { origin, inputs: inputsOf() }]),
  );
  const tree = Object.fromEntries([...paths, ...Object.keys(files)].map((path) => [path, hash()]));
  const data =
    encodeRecord({ tree, manifests: {}, failed: [], suites: { jest: { shared: { inputs: [] }, files } } }) ??
    '';

  const [name, { inputs }] = Object.entries(files)[7777];
  expect(new Set(decodeRecord(data)?.suites.jest.files[name].inputs)).toEqual(new Set(inputs));
  expect(decodeRecord(data.slice(0, -100))).toBeNull();
});
