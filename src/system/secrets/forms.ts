import { isTrivial } from './known-values.js';

const SHORTEST_ENCODED = 8;
const XML_ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** Inside longer base64, such as `user:secret`, a secret reads differently at each of three offsets. */
function base64Forms(bytes: Buffer): string[] {
  const embedded = [0, 1, 2].map((skipped) =>
    bytes.toString('base64', skipped, bytes.length - ((bytes.length - skipped) % 3)),
  );
  const standard = [bytes.toString('base64'), ...embedded];
  return [...standard, ...standard.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'))];
}

function hex(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0');
}

/** Escapes that do more than add a backslash. */
function escapedForms(secret: string, json: string): string[] {
  const bytes = Buffer.from(secret).toString('latin1');
  const unprintable = /[^\t\n\r -~]/g;
  const onOneLine = (text: string): string => JSON.stringify(text).slice(1, -1);
  return [
    json.replace(/[\x80-\uffff]/g, (unit) => `\\u${hex(unit, 4)}`),
    // Go's JSON, then that of .NET.
    json.replace(/[&<>]/g, (unit) => `\\u${hex(unit, 4)}`),
    secret.replace(/["&'+<>`\x80-\uffff]/g, (unit) => `\\u${hex(unit, 4).toUpperCase()}`),
    // Python's bytes, then Ruby's.
    onOneLine(bytes.replace(unprintable, (byte) => `\\x${hex(byte, 2)}`)),
    onOneLine(bytes.replace(unprintable, (byte) => `\\x${hex(byte, 2).toUpperCase()}`)),
    // A shell's trace.
    secret.replaceAll("'", String.raw`'\''`),
  ];
}

function encodedForms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const json = JSON.stringify(secret).slice(1, -1);
  return [
    json,
    ...escapedForms(secret, json),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ '': secret }).toString().slice(1),
    secret.replace(/[&<>"]/g, (character) => XML_ENTITIES[character] ?? character),
    // As it reads in a file that is redacted byte by byte.
    bytes.toString('latin1'),
    ...base64Forms(bytes),
  ];
}

/** The lines of a key or a JSON document also turn up alone: indented, prefixed or in a diff. */
function tellingLines(secret: string): string[] {
  return secret
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => !isTrivial(line) && !/^-----(?:BEGIN|END) /.test(line));
}

/** Every spelling in which a secret is likely to be printed. */
export function formsOf(secret: string): string[] {
  const encoded = encodedForms(secret).filter(
    (form) => form.length >= Math.min(secret.length + 1, SHORTEST_ENCODED) && form.length > 5,
  );
  return [secret, ...tellingLines(secret), ...encoded];
}
