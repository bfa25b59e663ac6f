import { isTrivial } from './variables.js';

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

function encodedForms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const json = JSON.stringify(secret).slice(1, -1);
  return [
    json,
    JSON.stringify(json).slice(1, -1),
    json.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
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
