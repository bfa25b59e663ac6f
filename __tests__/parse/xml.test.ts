import { expect, test } from '@jest/globals';
import { streamXml } from '../../src/parse/xml.js';

function eventsIn(text: string, pieceLength = text.length): unknown[] {
  const events: unknown[] = [];
  const sink = streamXml(() => ({
    open: (name, attributes) => void events.push({ name, ...attributes }),
    close: (name, content) => void events.push(`${name}: ${content}`),
  }));
  for (let at = 0; at < text.length; at += pieceLength) sink.write(text.slice(at, at + pieceLength));
  sink.end();
  return events;
}

const DOCUMENT = `<?xml version="1.0"?><!DOCTYPE a [<!ENTITY own "x">]>
<x:a double="1 &amp;lt; >" single = '"&#10;&#x1F600;' bare=7 double="again"><!-- <b> --><b />
1 < 2 & &lt;&own;&#0;<![CDATA[ &lt;<c>]]]></z><c>text</c ></x:a>`;

test('reads the same wherever the pieces are cut', () => {
  for (let pieceLength = 1; pieceLength <= DOCUMENT.length; pieceLength++) {
    expect(eventsIn(DOCUMENT, pieceLength)).toEqual([
      { name: 'a', double: '1 &lt; >', single: '"\n😀', bare: '7' },
      { name: 'b' },
      'b: ',
      { name: 'c' },
      'c: text',
      'a: 1 < 2 & <&own;\uFFFD &lt;<c>]',
    ]);
  }
});

test('refuses a document wherever it is cut short', () => {
  for (let length = 1; length < DOCUMENT.length; length++) {
    expect(() => eventsIn(DOCUMENT.slice(0, length))).toThrow('is cut short');
  }
});

test.each([
  ['<a/><b name="x>', 'it ends inside <b>'],
  ['<a><b></a>', '<b> is never closed'],
])('refuses %s', (text, why) => {
  expect(() => eventsIn(text)).toThrow(why);
});
