import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/parse/format.ts
var UnreadableReport = class extends Error {
};

// src/parse/limits.ts
var MEBI = 1024 * 1024;
var LIMITS = {
  /** A streamed report. */
  report: 2048 * MEBI,
  /** What must be held whole: a JSON document, or one tag, comment or CDATA section. */
  piece: 256 * MEBI,
  /** How much of a file decides whether it is XML, JSON or lines. */
  head: 256 * 1024,
  /** Nested XML elements or subtests. */
  depth: 256,
  reportLine: 16 * MEBI,
  consoleLine: 64 * 1024,
  message: 32 * 1024,
  name: 2048
};
function sizeText(limit) {
  return `${limit / MEBI} MB`;
}
var CUT = "\n[\u2026]\n";
function capped(text) {
  if (text.length <= LIMITS.message) return text;
  const kept = Math.floor((LIMITS.message - CUT.length) / 2);
  return text.slice(0, kept) + CUT + text.slice(-kept);
}
function appended(text, piece) {
  const joined = text + piece;
  return joined.length <= 4 * LIMITS.message ? joined : joined.slice(0, LIMITS.message) + joined.slice(-LIMITS.message);
}
function copied(text) {
  return Buffer.from(text).toString();
}

export {
  UnreadableReport,
  LIMITS,
  sizeText,
  capped,
  appended,
  copied
};
