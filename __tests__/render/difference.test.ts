import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { diffText, excerptText, glanceOf } from '../../src/render/failure-text.js';
import { failure, finding, many } from './records.js';

const EXTENT = { lines: Infinity, width: 240 };

function shown(expected: string | null, actual: string | null, message = 'differs') {
  const { diff } = glanceOf({
    test: failure('a', { error_message: message, expected_result: expected, actual_result: actual }),
  });
  return diffText(diff, EXTENT);
}

test('equal lines far from a change are left out', () => {
  const lines = many(100, String);
  const changed = lines.map((line) => (line === '50' ? 'fifty' : line));

  expect(shown(lines.join('\n'), changed.join('\n')).slice(3)).toEqual([
    '…',
    '  47',
    '  48',
    '  49',
    '- 50',
    '+ fifty',
    '  51',
    '  52',
    '  53',
    '…',
  ]);
});

test('a long line keeps each of its changes', () => {
  const line = (a: string, b: string) =>
    [many(200, String), a, many(200, String), b, many(200, String)].join(' ');

  expect(shown(line('one', 'two'), line('ONE', 'TWO'))).toEqual([
    expect.stringMatching(/^- expected: ….* one .*….* two .*…$/),
    expect.stringMatching(/^\+ received: ….* ONE .*….* TWO .*…$/),
  ]);
});

test('values with nothing in common are both in view', () => {
  const text = shown(many(2000, (n) => `old ${n}`).join('\n'), many(2000, (n) => `new ${n}`).join('\n'));

  expect(text).toEqual(expect.arrayContaining(['- old 1', '+ new 1']));
  expect(text.length).toBeLessThan(30);
});

test('a space at the end of a line can be seen', () => {
  expect(shown('total', 'total ')).toEqual(['- expected: total', '+ received: total·']);
});

test('values that read the same leave the message whole', () => {
  const same = failure('a', {
    error_message: 'not.toBe\nExpected: not 1',
    expected_result: '1',
    actual_result: '1',
  });

  expect(glanceOf({ test: same })).toEqual({ message: 'not.toBe\nExpected: not 1', diff: [] });
});

test("PHPUnit's own diff is read", () => {
  const message =
    "Failed asserting that two strings are equal.\n--- Expected\n+++ Actual\n@@ @@\n-'a'\n+'b'\n";

  expect(shown(null, null, message).slice(-2)).toEqual(["- 'a'", "+ 'b'"]);
});

test('wherever one word of a text changes, the diff shows it in whole characters', () => {
  const words = fc
    .array(fc.constantFrom('a', ' ', '😀', '😁', '\n', 'long'.repeat(30)), { maxLength: 100 })
    .map((all) => all.join(''));
  fc.assert(
    fc.property(words, words, (start, end) => {
      const text = shown(`${start}<${end}`, `${start}CHANGED${end}`).join('\n');
      expect(text).toMatch(/^\+.*CHANGED/m);
      expect(Buffer.from(text).toString()).toBe(text);
    }),
  );
});

test('source is numbered, marked and moved to the margin', () => {
  const excerpt = { first_line: 9, lines: ['\t\tif (a) {', '\t\t\tfail();', ''] };

  expect(excerptText(finding('a', { line: 10, excerpt }), 80)).toEqual([
    '   9 | if (a) {',
    '> 10 |   fail();',
    '  11 |',
  ]);
});

test.each([
  ['a b', 'a\u00a0b', 'a·b', 'a\\u{00a0}b'],
  ['ab', 'a\u200bb', 'ab', 'a\\u{200b}b'],
  ['a', 'a\r', 'a', 'a\\r'],
  ['\ta', '  a', '\\ta', '··a'],
  ['caf\u00e9', 'cafe\u0301', 'caf\\u{00e9}', 'cafe\\u{0301}'],
])('the invisible difference of %j and %j is written out', (expected, actual, ...written) => {
  expect(shown(expected, actual)).toEqual([`- expected: ${written[0]}`, `+ received: ${written[1]}`]);
});

test("beside a diff, Jest's wording of a Chai error does not repeat the values", () => {
  const error_message =
    'assert.strictEqual(received, expected)\n\nExpected value to strictly be equal to:\n  3\nReceived:\n  4';
  const chai = failure('a', { error_message, expected_result: '3', actual_result: '4' });

  expect(glanceOf({ test: chai }).message).toBe('assert.strictEqual(received, expected)');
});
