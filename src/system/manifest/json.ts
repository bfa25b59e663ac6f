import stripJsonComments from 'strip-json-comments';
import { lineAt } from '../../model/source-text.js';
import type { Key } from './data.js';
import { manifestReader, type ParsedText } from './manifest.js';

/** A string, with the colon that makes it a key; or a bracket. */
const TOKEN = /("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g;

function lineOfKey(json: string, keys: readonly Key[]): number {
  let depth = 0;
  let found = 0;
  let offset = 0;
  for (const { 0: token, 1: name, 2: colon, index } of json.matchAll(TOKEN)) {
    if (name === undefined) depth += '[{'.includes(token) ? 1 : -1;
    if (found === keys.length || (colon && depth <= found)) break;
    if (name && colon && depth === found + 1 && JSON.parse(name) === keys[found]) {
      found++;
      offset = index;
    }
  }
  return lineAt(json, offset);
}

function parseJson(json: string): ParsedText {
  return { data: JSON.parse(json), lineOf: (keys) => lineOfKey(json, keys) };
}

export const readJson = manifestReader(parseJson);

/** JSON with comments and trailing commas. */
export const readJsonc = manifestReader((text) =>
  parseJson(stripJsonComments(text, { trailingCommas: true })),
);
