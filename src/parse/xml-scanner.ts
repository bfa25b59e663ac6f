import type { Attributes } from './format.js';

// Not htmlparser2, which steps through every character and needs twice the time for a large report.
// Like it, this survives control bytes and stray `<` and `&`, and never expands a DOCTYPE.

export interface XmlEvents {
  open(name: string, attributes: Attributes): void;
  text(piece: string): void;
  close(name: string): void;
}

const UNFINISHED = -1;

const ENTITY = /&(?:(lt|gt|amp|quot|apos)|#(\d+|[xX][\da-fA-F]+));/g;
const UNFINISHED_ENTITY = /&#?\w*$/;
const LONGEST_ENTITY = 32;
const NAMED: Readonly<Record<string, string>> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

const NAME = /[^\s/>]+/y;
/** A quotation that is not closed yet takes all the rest, so that no `>` within it ends the tag. */
const ATTRIBUTE = /[\s/]*([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?/y;
const TAG_END = /[\s/]*>/y;

/** Tried in turn. */
const SECTIONS = [
  { opening: '<![CDATA[', closing: ']]>', isText: true },
  { opening: '<!--', closing: '-->', isText: false },
  { opening: '<!', closing: '>', isText: false },
  { opening: '<?', closing: '?>', isText: false },
];

function character(code: number): string {
  const isValid = code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  return isValid ? String.fromCodePoint(code) : '\uFFFD';
}

function decoded(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(ENTITY, (_, name = '', code) => NAMED[name as string] ?? character(Number(`0${code}`)));
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

let lastName = 'testcase';

/** Most tags repeat the name of the one before. The same string is also quicker to compare than a fresh one. */
function nameAt(text: string, at: number): string | undefined {
  const next = text.startsWith(lastName, at) ? text[at + lastName.length] : '';
  if (next === ' ' || next === '>') return lastName;
  const name = matchAt(NAME, text, at)?.[0];
  lastName = name ?? lastName;
  return name;
}

/** The attributes of the last tag that had others than expected. Most tags repeat those of the one before. */
let expected: readonly { readonly name: string; readonly lead: string }[] = [];

/** Reads attributes for as long as they are the expected ones, at a fraction of the cost of `ATTRIBUTE`. */
function readExpected(text: string, start: number, attributes: Record<string, string>): number {
  let at = start;
  for (const { name, lead } of expected) {
    const end = text.startsWith(lead, at) ? text.indexOf('"', at + lead.length) : -1;
    if (end < 0) break;
    attributes[name] = decoded(text.slice(at + lead.length, end));
    at = end + 1;
  }
  return at;
}

// Each reader takes the offset of a `<`, and gives the offset after what it has read.

function readOpeningTag(text: string, start: number, events: XmlEvents): number {
  const name = nameAt(text, start + 1);
  if (name === undefined) {
    events.text('<');
    return start + 1;
  }
  const attributes: Record<string, string> = {};
  const known = readExpected(text, start + 1 + name.length, attributes);
  let at = known;
  for (let found; text[at] !== '>' && (found = matchAt(ATTRIBUTE, text, at)); at = ATTRIBUTE.lastIndex) {
    attributes[found[1] ?? ''] ??= decoded(found[2] ?? found[3] ?? found[4] ?? '');
  }
  const ending = text[at] === '>' ? '>' : matchAt(TAG_END, text, at)?.[0];
  if (ending === undefined) return UNFINISHED;
  if (at > known) expected = Object.keys(attributes).map((key) => ({ name: key, lead: ` ${key}="` }));
  events.open(name, attributes);
  if (ending.includes('/')) events.close(name);
  return at + ending.length;
}

function readClosingTag(text: string, start: number, events: XmlEvents): number {
  const end = text.indexOf('>', start);
  if (end < 0) return UNFINISHED;
  events.close(text.slice(start + 2, end).trim());
  return end + 1;
}

function readMarkup(text: string, start: number, events: XmlEvents): number {
  const next = text[start + 1];
  if (next === '/') return readClosingTag(text, start, events);
  const section =
    (next === '!' || next === '?') && SECTIONS.find(({ opening }) => text.startsWith(opening, start));
  if (!section) return readOpeningTag(text, start, events);
  const end = text.indexOf(section.closing, start + section.opening.length);
  if (end < 0) return UNFINISHED;
  if (section.isText) events.text(text.slice(start + section.opening.length, end));
  return end + section.closing.length;
}

/** Tells of all that is whole in the text. Gives the rest, which must go before the next piece. */
export function scanXml(text: string, events: XmlEvents): string {
  // No reader is given what cannot be whole: one look past the end would cost it its optimised code.
  const lastEnd = text.lastIndexOf('>');
  let at = 0;
  for (let start = text.indexOf('<'); start >= 0; start = text.indexOf('<', at)) {
    if (start > at) events.text(decoded(text.slice(at, start)));
    at = start < lastEnd ? readMarkup(text, start, events) : UNFINISHED;
    if (at === UNFINISHED) return text.slice(start);
  }
  const rest = UNFINISHED_ENTITY.exec(text.slice(Math.max(at, text.length - LONGEST_ENTITY)))?.[0] ?? '';
  events.text(decoded(text.slice(at, text.length - rest.length)));
  return rest;
}
