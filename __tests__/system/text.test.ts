import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { decodeText, readTextChunks } from '../../src/system/text.js';
import { scratchFolder } from '../support/project.js';

// Three bytes a character, so that some lie across the boundaries of the pieces.
const LONG = '語'.repeat(100_000);

test.each([
  ['UTF-8', Buffer.from(LONG), LONG],
  ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${LONG}`), LONG],
  ['UTF-16', Buffer.from(`\uFEFF${LONG}`, 'utf16le'), LONG],
  ['UTF-8 that ends within a character', Buffer.from('a語').subarray(0, -1), 'a\uFFFD'],
])('reads %s in pieces', async (_, bytes, expected) => {
  const file = join(scratchFolder(), 'text');
  writeFileSync(file, bytes);
  let text = '';
  for await (const piece of readTextChunks(file)) text += piece;
  expect(text).toBe(expected);
});

test.each([
  ['# gate\rversion: 1\r', '# gate\nversion: 1\n'],
  ['a\rb\r\nc\n', 'a\rb\nc\n'],
])('a lone CR ends a line only in a file without LF: %j', (text, expected) => {
  expect(decodeText(Buffer.from(text))).toBe(expected);
});
