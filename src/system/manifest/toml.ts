import { parse, TomlError } from 'smol-toml';
import type { Key } from './data.js';
import { manifestReader } from './manifest.js';

const HEADER_OR_KEY = /^\s*(?:\[\[?([^\]=,]+)\]\]?\s*(?:#.*)?$|((?:"[^"]*"|'[^']*'|[\w.\- ])+)=)/;

function keysOf(dotted: string): string[] {
  return (dotted.match(/"[^"]*"|'[^']*'|[\w-]+/g) ?? []).map((key) => key.replace(/^["']|["']$/g, ''));
}

/** The first line whose full key shares the longest start with the wanted one. */
function lineOfKey(text: string, wanted: readonly Key[]): number {
  const names = wanted.filter((key) => typeof key === 'string');
  let table: string[] = [];
  let best = { shared: 0, line: 1 };
  for (const [index, line] of text.split('\n').entries()) {
    const [, header, key] = HEADER_OR_KEY.exec(line) ?? [];
    if (header) table = keysOf(header);
    else if (!key) continue;
    const keys = [...table, ...keysOf(key ?? '')];
    const differs = names.findIndex((name, position) => keys[position] !== name);
    if (differs < 0) return index + 1;
    if (differs > best.shared) best = { shared: differs, line: index + 1 };
  }
  return best.line;
}

export const readToml = manifestReader((text) => {
  try {
    return { data: parse(text, { integersAsBigInt: 'asNeeded' }), lineOf: (keys) => lineOfKey(text, keys) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new Error(`${error.message.split('\n')[0]} at line ${error.line}`, { cause: error });
  }
});
