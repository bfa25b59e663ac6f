export const id = 3843;
export const ids = [3843];
export const modules = {

/***/ 13843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  streamXml: () => (/* binding */ streamXml)
});

// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/parse/format.ts
var format = __webpack_require__(55362);
// EXTERNAL MODULE: ./src/parse/limits.ts
var limits = __webpack_require__(44041);
;// CONCATENATED MODULE: ./src/parse/xml-scanner.ts
const UNFINISHED = -1;
const ENTITY = /&(?:(lt|gt|amp|quot|apos)|#(\d+|[xX][\da-fA-F]+));/g;
const UNFINISHED_ENTITY = /&#?\w*$/;
const LONGEST_ENTITY = 32;
const NAMED = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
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
function character(code) {
    const isValid = code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return isValid ? String.fromCodePoint(code) : '\uFFFD';
}
function decoded(text) {
    if (!text.includes('&'))
        return text;
    return text.replace(ENTITY, (_, name = '', code) => NAMED[name] ?? character(Number(`0${code}`)));
}
function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text);
}
let lastName = 'testcase';
/** Most tags repeat the name of the one before. The same string is also quicker to compare than a fresh one. */
function nameAt(text, at) {
    const next = text.startsWith(lastName, at) ? text[at + lastName.length] : '';
    if (next === ' ' || next === '>')
        return lastName;
    const name = matchAt(NAME, text, at)?.[0];
    lastName = name ?? lastName;
    return name;
}
/** The attributes of the last tag that had others than expected. Most tags repeat those of the one before. */
let expected = [];
/** Reads attributes for as long as they are the expected ones, at a fraction of the cost of `ATTRIBUTE`. */
function readExpected(text, start, attributes) {
    let at = start;
    for (const { name, lead } of expected) {
        const end = text.startsWith(lead, at) ? text.indexOf('"', at + lead.length) : -1;
        if (end < 0)
            break;
        attributes[name] = decoded(text.slice(at + lead.length, end));
        at = end + 1;
    }
    return at;
}
// Each reader takes the offset of a `<`, and gives the offset after what it has read.
function readOpeningTag(text, start, events) {
    const name = nameAt(text, start + 1);
    if (name === undefined) {
        events.text('<');
        return start + 1;
    }
    const attributes = {};
    const known = readExpected(text, start + 1 + name.length, attributes);
    let at = known;
    for (let found; text[at] !== '>' && (found = matchAt(ATTRIBUTE, text, at)); at = ATTRIBUTE.lastIndex) {
        attributes[found[1] ?? ''] ??= decoded(found[2] ?? found[3] ?? found[4] ?? '');
    }
    const ending = text[at] === '>' ? '>' : matchAt(TAG_END, text, at)?.[0];
    if (ending === undefined)
        return UNFINISHED;
    if (at > known)
        expected = Object.keys(attributes).map((key) => ({ name: key, lead: ` ${key}="` }));
    events.open(name, attributes);
    if (ending.includes('/'))
        events.close(name);
    return at + ending.length;
}
function readClosingTag(text, start, events) {
    const end = text.indexOf('>', start);
    if (end < 0)
        return UNFINISHED;
    events.close(text.slice(start + 2, end).trim());
    return end + 1;
}
function readMarkup(text, start, events) {
    const next = text[start + 1];
    if (next === '/')
        return readClosingTag(text, start, events);
    const section = (next === '!' || next === '?') && SECTIONS.find(({ opening }) => text.startsWith(opening, start));
    if (!section)
        return readOpeningTag(text, start, events);
    const end = text.indexOf(section.closing, start + section.opening.length);
    if (end < 0)
        return UNFINISHED;
    if (section.isText)
        events.text(text.slice(start + section.opening.length, end));
    return end + section.closing.length;
}
/** Tells of all that is whole in the text. Gives the rest, which must go before the next piece. */
function scanXml(text, events) {
    // No reader is given what cannot be whole: one look past the end would cost it its optimised code.
    const lastEnd = text.lastIndexOf('>');
    let at = 0;
    for (let start = text.indexOf('<'); start >= 0; start = text.indexOf('<', at)) {
        if (start > at)
            events.text(decoded(text.slice(at, start)));
        at = start < lastEnd ? readMarkup(text, start, events) : UNFINISHED;
        if (at === UNFINISHED)
            return text.slice(start);
    }
    const rest = UNFINISHED_ENTITY.exec(text.slice(Math.max(at, text.length - LONGEST_ENTITY)))?.[0] ?? '';
    events.text(decoded(text.slice(at, text.length - rest.length)));
    return rest;
}

;// CONCATENATED MODULE: ./src/parse/xml.ts




const UNFINISHED_TAG = /^<([^\s/>!?][^\s/>]*)[\s/]/;
function localName(name) {
    return name.slice(name.indexOf(':') + 1);
}
/** Pairs the tags, and gives each element its text. */
class Elements {
    handlerFor;
    opened = [];
    handler;
    unclosed;
    constructor(handlerFor) {
        this.handlerFor = handlerFor;
    }
    open(name, attributes) {
        const local = localName(name);
        if (this.opened.length === 0)
            this.handler = this.handlerFor(local, attributes);
        if (this.opened.push({ name, local, text: '' }) > limits/* LIMITS */.b1.depth) {
            throw new format/* UnreadableReport */.s(`nests its elements more than ${limits/* LIMITS */.b1.depth} deep`);
        }
        this.handler?.open(local, attributes);
    }
    text(piece) {
        const element = this.opened.at(-1);
        if (element)
            element.text = (0,limits/* appended */.YP)(element.text, element.text ? piece : piece.trimStart());
    }
    /** Also closes what was left open within it. A tag that closes nothing is passed over. */
    close(name) {
        const depth = this.opened.findLastIndex((element) => element.name === name);
        if (depth < 0)
            return;
        for (let element; this.opened.length > depth && (element = this.opened.pop());) {
            if (element.name !== name)
                this.unclosed ??= element.name.slice(0, 40);
            this.handler?.close(element.local, element.text && (0,plain_text/* plainText */.wh)((0,limits/* capped */.uo)(element.text)).trimEnd());
        }
        if (depth === 0 && this.unclosed === undefined)
            this.handler?.end?.();
    }
    end(rest) {
        const inside = UNFINISHED_TAG.exec(rest)?.[1] ?? this.opened.at(-1)?.name;
        if (inside)
            this.handler?.cutShort?.();
        if (inside)
            throw new format/* UnreadableReport */.s(`is cut short: it ends inside <${inside.slice(0, 40)}>`);
        if (!this.handler)
            throw new format/* UnreadableReport */.s('is cut short: it ends before its first element');
        if (this.unclosed !== undefined) {
            throw new format/* UnreadableReport */.s(`is not well-formed XML: <${this.unclosed}> is never closed`);
        }
    }
}
/** Streams XML to the handler that `handlerFor` gives for each root element; joined files have several. */
function streamXml(handlerFor) {
    const elements = new Elements(handlerFor);
    let rest = '';
    let scanAt = 0;
    return {
        write(text) {
            rest += text;
            if (rest.length < scanAt)
                return;
            rest = scanXml(rest, elements);
            if (rest.length > limits/* LIMITS */.b1.piece) {
                throw new format/* UnreadableReport */.s(`has a tag or CDATA section of more than ${(0,limits/* sizeText */.lP)(limits/* LIMITS */.b1.piece)}`);
            }
            // A long section is looked at again only when it has doubled, so that the time stays linear.
            scanAt = Math.min(2 * rest.length, limits/* LIMITS */.b1.piece + 1);
        },
        end: () => elements.end(scanXml(rest, elements)),
    };
}


/***/ })

};
