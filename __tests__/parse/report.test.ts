import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/parse/limits.js';
import { splitLines } from '../../src/parse/lines.js';
import { readTextChunks } from '../../src/system/text.js';
import { project } from '../support/project.js';
import { reading } from '../support/reports.js';

const JUNIT = '<testsuite name="menu"><testcase name="café"/></testsuite>';
const CTRF = '{"results": {"summary": {}, "tests": [{"name": "café }", "status": "passed"}]}}';

describe('refusals', () => {
  test.each([
    [' \n', 'is empty'],
    ['All tests passed', 'is not a report of any known format'],
    ['<html></html>', 'is XML of no known format: its root is <html>'],
    ['{"name": "shop"}', 'is JSON of no known format'],
    ['{"results": nope}', 'is not valid JSON: look for a stray comma, a NaN or other output within it'],
    [`${CTRF}\n${CTRF.slice(0, 30)}`, 'is cut short: its JSON is never closed'],
    ['<?xml version="1.0"?>', 'is cut short: it ends before its first element'],
    ['<testsuite><testcase><b></testcase></testsuite>', 'is not well-formed XML: <b> is never closed'],
    ['<testsuite>'.repeat(300), 'nests its elements more than 256 deep'],
  ])('%#: %s', async (text, refusal) => {
    expect((await reading(text)).refusal).toBe(refusal);
  });

  test('keep the tests before the cut, and not the one that it falls in', async () => {
    const { rows, refusal } = await reading('<testsuite><testcase name="a"/><testcase name="b"><fail');
    expect(rows).toEqual(['PASS a']);
    expect(refusal).toBe('is cut short: it ends inside <testcase>');
  });

  test('come before an endless JSON document is held', async () => {
    const piece = ' '.repeat(2 ** 20);
    function* endless() {
      yield '{"a":';
      for (;;) yield piece;
    }
    expect((await reading(endless())).refusal).toBe('is larger than 256 MB, the limit for a JSON report');
  });
});

describe('files as people have them', () => {
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${JUNIT}`)],
    ['UTF-16 without a mark', Buffer.from(`<?xml version="1.0" encoding="UTF-16"?>${JUNIT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${JUNIT}`, 'utf16le').swap16()],
    ['declared Latin-1', Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${JUNIT}`, 'latin1')],
    ['UTF-8 that claims UTF-16', Buffer.from(`<?xml version="1.0" encoding="utf-16"?>${JUNIT}`)],
    ['a banner first', Buffer.from(`\n> shop@1.0.0 test\n\n${JUNIT}\nDone in 2s`)],
    ['namespace prefixes', Buffer.from(JUNIT.replace(/<(\/?)/g, '<$1j:'))],
  ])('%s', async (_, bytes) => {
    const { rows, refusal } = await reading(readTextChunks(join(project({ report: bytes }), 'report')));
    expect([rows, refusal]).toEqual([['PASS menu > café'], undefined]);
  });

  test('entities of a DOCTYPE are not expanded', async () => {
    const doctype = '<!DOCTYPE testsuite [\n<!ENTITY a "text">\n<!ENTITY b SYSTEM "other.xml">\n]>';
    const { rows } = await reading(`${doctype}<testsuite><testcase name="&a;&b;&amp;"/></testsuite>`);
    expect(rows).toEqual(['PASS &a;&b;&']);
  });

  test('joined documents are all read', async () => {
    expect((await reading(JUNIT + JUNIT)).rows).toHaveLength(2);
    const amidLogs = `[INFO] start\n{ a: 1 }\n{"log": 1}\n${CTRF}\n${CTRF}Coverage written`;
    expect(await reading(amidLogs)).toMatchObject({ format: 'ctrf', rows: ['PASS café }', 'PASS café }'] });
  });

  test('a long message keeps both ends', async () => {
    const failure = `<failure>first ${'x'.repeat(10 * LIMITS.message)} last</failure>`;
    const { tests } = await reading(`<testsuite><testcase name="a">${failure}</testcase></testsuite>`);
    expect(tests[0].message).toMatch(/^first x+\n\[…\]\nx+ last$/);
  });
});

test('lines come without ends, colours or excess', () => {
  const lines: string[] = [];
  const sink = splitLines({ line: (text) => lines.push(text), end: () => lines.push('end') }, 12);
  ['a\r', '\n\x1b[3', '1mb\x1b[0m\rc\n\n', '0123456789', 'abcdef\nlast'].forEach((piece) =>
    sink.write(piece),
  );
  sink.end();
  expect(lines).toEqual(['a', 'b', 'c', '', '0123456789ab', 'last', 'end']);
});
