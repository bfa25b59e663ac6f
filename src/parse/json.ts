import { UnreadableReport } from './format.js';
import { LIMITS, sizeText } from './limits.js';
import type { TextSink } from './lines.js';

/** The start of an object or a list of objects, as against a log line such as `[INFO] …` or `{ a: 1 }`. */
export const JSON_OPENING = /^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;

/** Undefined for what is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Where the bracket that `text` starts with is closed. */
function documentEnd(text: string): number {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  throw new UnreadableReport('is cut short: its JSON is never closed');
}

/** A redirected console holds other output around the report, and sometimes several reports. */
function* documentsAmidOutput(text: string): Generator<unknown> {
  let rest = text;
  for (let start = rest.search(JSON_OPENING); start >= 0; start = rest.search(JSON_OPENING)) {
    rest = rest.slice(start);
    const end = documentEnd(rest);
    const document = parseJson(rest.slice(0, end));
    if (document === undefined)
      throw new UnreadableReport(
        'is not valid JSON: look for a stray comma, a NaN or other output within it',
      );
    yield document;
    rest = rest.slice(end);
  }
}

/** Gathers the whole text, since `JSON.parse` is several times faster than any streaming parser. */
export function gatherJson(read: (document: unknown) => void): TextSink {
  let text = '';
  return {
    write(piece) {
      text += piece;
      if (text.length > LIMITS.piece) {
        throw new UnreadableReport(`is larger than ${sizeText(LIMITS.piece)}, the limit for a JSON report`);
      }
    },
    end() {
      const whole = parseJson(text);
      const documents = whole === undefined ? documentsAmidOutput(text) : [whole];
      text = '';
      for (const document of documents) read(document);
    },
  };
}
