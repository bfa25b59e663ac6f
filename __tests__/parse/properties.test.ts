import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isFailure } from '../../src/model/counts.js';
import { createLocator } from '../../src/locate/locator.js';
import { LIMITS } from '../../src/parse/limits.js';
import { decodeText } from '../../src/system/text.js';
import { FIXTURES } from '../support/project.js';
import { jsonLines, reading } from '../support/reports.js';

const SEEDED = { seed: 20_261_225, numRuns: 300 };
const FOLDER = join(FIXTURES, 'reports');
const NAMES = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(xml|trx|jsonl?|tap)$/.test(path) && !/tree|expect/.test(path))
  .sort();
const bytesOf = (name: string) => readFileSync(join(FOLDER, name));
const textOf = (name: string) => decodeText(bytesOf(name));
const locator = createLocator(() => ({ files: ['a.js'], has: () => false, read: () => null }), '/repo');

function* chunked(text: string, sizes: number[]) {
  for (let at = 0, turn = 0; at < text.length; turn++)
    yield text.slice(at, (at += sizes[turn % sizes.length]));
}

test('any chunking, with either line end, gives the same result', async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });
  const property = fc.asyncProperty(
    fc.constantFrom(...NAMES),
    sizes,
    fc.boolean(),
    async (name, sizes, crlf) => {
      const text = textOf(name);
      // The head is read in one piece, so the report is put behind it.
      const first = text.slice(0, text.search(text.startsWith('<') ? />/ : /\n|$/) + 1);
      const head = `${first}${' '.repeat(LIMITS.head)}${first.endsWith('\n') ? '\n' : ''}`;
      const body = text.slice(first.length);
      const chunks = chunked(crlf ? body.replaceAll('\n', '\r\n') : body, sizes);
      expect(await reading([head, ...chunks])).toEqual(await reading(head + body));
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 120 });
});

test('a cut XML or JSON document is refused', async () => {
  const documents = fc.constantFrom(...NAMES.filter((name) => /\.(xml|trx|json)$/.test(name)));
  const property = fc.asyncProperty(documents, fc.nat(), fc.boolean(), async (name, cut, nearEnd) => {
    const text = textOf(name).trimEnd();
    const length = nearEnd ? text.length - 1 - (cut % 30) : cut % text.length;
    expect((await reading(text.slice(0, length))).refusal).toBeDefined();
  });
  await fc.assert(property, SEEDED);
});

test.each([
  ['TAP', 'TAP version 14\n# Subtest: a\n    ok 1 - b\n    1..1\nok 1 - a\nok 2 - c\n1..2'],
  [
    'listener',
    jsonLines(
      { tiergate: 'start', runner: 'jest' },
      { tiergate: 'test', status: 'PASS' },
      { tiergate: 'end' },
    ),
  ],
  [
    'Go',
    jsonLines(
      { Action: 'run', Package: 'p', Test: 'TestA' },
      { Action: 'pass', Package: 'p', Test: 'TestA' },
      { Action: 'pass', Package: 'p' },
    ),
  ],
  [
    'Dart',
    jsonLines(
      { type: 'start', protocolVersion: '0.1.1' },
      { type: 'testStart', test: { id: 1 } },
      { type: 'testDone', testID: 1, result: 'success' },
      { type: 'done', success: true },
    ),
  ],
])('a passing %s stream is green only when whole', async (_, stream) => {
  const text = stream.trimEnd();
  for (let length = 0; length <= text.length; length++) {
    const { refusal, tests } = await reading(text.slice(0, length));
    expect([length, !refusal && !tests.some(isFailure)]).toEqual([length, length === text.length]);
  }
});

test('mangled bytes give results or a refusal, and never a crash', async () => {
  const edit = fc.record({ at: fc.nat(), drop: fc.nat(40), insert: fc.uint8Array({ maxLength: 4 }) });
  const property = fc.asyncProperty(
    fc.constantFrom(...NAMES),
    fc.array(edit, { minLength: 1 }),
    async (name, edits) => {
      const bytes = edits.reduce((whole, { at, drop, insert }) => {
        const start = at % (whole.length + 1);
        return Buffer.concat([whole.subarray(0, start), insert, whole.subarray(start + drop)]);
      }, bytesOf(name));
      const { format, refusal, tests } = await reading(decodeText(bytes));
      expect(format ?? refusal).toEqual(expect.any(String));
      for (const each of tests) expect([null, 'a.js']).toContain(locator.placeOf(each, '.').file);
    },
  );
  await fc.assert(property, SEEDED);
});

test('a value of any type in any field of a JSON report is no crash', async () => {
  const reports = fc.constantFrom(...NAMES.filter((name) => name.endsWith('.json')));
  const property = fc.asyncProperty(
    reports,
    fc.integer({ min: 2, max: 30 }),
    fc.jsonValue(),
    async (name, every, value) => {
      let field = 0;
      const mangled = JSON.parse(textOf(name).replace('{ not: json }', ''), (_, own) =>
        ++field % every === 0 ? value : own,
      );
      const { format, refusal } = await reading(JSON.stringify(mangled));
      expect(format ?? refusal).toEqual(expect.any(String));
    },
  );
  await fc.assert(property, SEEDED);
});

// A pattern that is quadratic would need many minutes for one of these lines, and so fail by the timeout.
test.each([' ', '\n', 'a', '1', 'a.', 'a/', 'a.go:1', '(', '# ', 'expected: <', '{"', '\x1b[', '_test '])(
  'a million characters of %j pass through every field',
  async (unit) => {
    const long = `x${unit.repeat(1_000_000 / unit.length)}x`;
    const xml = long.replace(/[<"]/g, (character) => `&#${character.charCodeAt(0)};`);
    const line = long.replaceAll('\n', ' ');
    const reports = [
      `<testsuite name="${xml}"><testcase name="${xml}" classname="${xml}" file="${xml}" time="${xml}"><failure>${xml}</failure></testcase></testsuite>`,
      `1..2\nnot ok 1 ${line}\n  ---\n  error: ${long}\n  ...\nnot ok 2\n${long}\n`,
      jsonLines(
        { Action: 'run', Test: long.slice(0, 5000) },
        { Action: 'output', Output: long },
        { Action: 'build-fail', ImportPath: long },
        line,
      ),
    ];
    for (const report of reports) {
      const failed = (await reading(report)).tests.filter(isFailure);
      expect(failed).not.toEqual([]);
      for (const each of failed) {
        expect(each.message?.length ?? 0).toBeLessThanOrEqual(LIMITS.message);
        expect(locator.placeOf(each, '.').line).toBeNull();
      }
    }
  },
);
