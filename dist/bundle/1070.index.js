export const id = 1070;
export const ids = [1070];
export const modules = {

/***/ 14421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mv: () => (/* binding */ LONGEST_TIMER_MS),
/* harmony export */   _5: () => (/* binding */ cleanUpTimeoutMs),
/* harmony export */   gq: () => (/* binding */ succeeded)
/* harmony export */ });
function succeeded(result) {
    return result.exitCode === 0 && !result.timedOut && !result.cancelled;
}
/** A step's timeout that suits its tests may be too short to clean up after them. */
function cleanUpTimeoutMs(stepTimeoutMs) {
    return Math.max(stepTimeoutMs, 30_000);
}
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;


/***/ }),

/***/ 81547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ literalPattern),
/* harmony export */   O: () => (/* binding */ delimitedPattern)
/* harmony export */ });
/** A regular expression, in any of the usual dialects, that matches just this text. */
function literalPattern(text) {
    return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
/** The same, for a pattern that is written between slashes. */
function delimitedPattern(text) {
    return literalPattern(text).replaceAll('/', '\\/');
}


/***/ }),

/***/ 54100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ openOutputDirectory),
/* harmony export */   c3: () => (/* binding */ spareFolder),
/* harmony export */   dJ: () => (/* binding */ fileNameFor),
/* harmony export */   sl: () => (/* binding */ utcStamp),
/* harmony export */   yy: () => (/* binding */ temporaryFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84860);
/* harmony import */ var _system_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41790);






/** `20261225T051400Z`. */
function utcStamp(time) {
    return time.toISOString().replace(/[-:]|\.\d+/g, '');
}
/** A new folder outside the checkout, whose name begins with `prefix`. */
function temporaryFolder({ env }, prefix) {
    const parent = env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(parent, { recursive: true });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(parent, `tiergate-${prefix}-`));
}
/** A new folder on a disk that has room, if there is one. `/dev/shm` is Linux's folder in memory. */
function spareFolder({ env }, start) {
    const parents = [env.RUNNER_TEMP, (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), '/dev/shm', (0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)()];
    const parent = parents.find((folder) => folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) && !(0,_system_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .hasNoSpace */ .u)(folder));
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(parent ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), `tiergate-${utcStamp(start)}-`));
}
/** Where the given folder cannot be written, a temporary one takes the record that says so. */
function openOutputDirectory(given, host, start) {
    if (given === null) {
        const isFull = (0,_system_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .hasNoSpace */ .u)(host.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)());
        return { path: isFull ? spareFolder(host, start) : temporaryFolder(host, utcStamp(start)) };
    }
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(host.directory, given);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(path, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
        return { path };
    }
    catch (error) {
        const why = (0,_system_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .isDiskFull */ .b)(error) ? 'its disk is full' : (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_4__.messageOf)(error);
        const cause = `output-directory ${given} cannot be written (${why}).`;
        return {
            ...openOutputDirectory(null, host, start),
            problem: new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageProblem */ .ny(cause, 'Name another folder.'),
        };
    }
}
const LONGEST = 100;
/** An id as a name that every file system and the artifact store accept, and that other ids do not share. */
function fileNameFor(id) {
    const readable = id.replaceAll('/', '--').replaceAll(':', '-');
    const safe = readable.replace(/[^\w.@-]+|^\.|\.$/g, '_').slice(0, LONGEST);
    return safe === readable ? safe : `${safe}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(id).digest('hex').slice(0, 8)}`;
}


/***/ }),

/***/ 41790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ isDiskFull),
/* harmony export */   u: () => (/* binding */ hasNoSpace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

const LEAST_FREE_BYTES = 1024 * 1024;
function isDiskFull(error) {
    return ['ENOSPC', 'EDQUOT'].includes(error?.code ?? '');
}
function hasNoSpace(folder) {
    try {
        const { blocks, bavail, bsize } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(folder);
        // A virtual file system reports no size.
        return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 80588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ readSmallFile),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98912);


/** No manifest or source file is larger; big lockfiles come near. */
const MAX_FILE_BYTES = 8 * 1024 * 1024;
/** Null for anything but a readable, regular file of a manifest's size: reading a pipe would never end. */
function readSmallFile(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
        return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)) : null;
    }
    catch {
        return null;
    }
}
/** Nothing, for a directory that cannot be read. */
function namesIn(directory) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory);
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 79890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hW: () => (/* binding */ removeIfPossible),
/* harmony export */   mo: () => (/* binding */ copyFolder),
/* harmony export */   nM: () => (/* binding */ removeFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
// On Windows, `cpSync` and `rmSync` of Node 22 and 24 crash, or do nothing, where a path goes beyond ASCII:
// https://github.com/nodejs/node/issues/61878, https://github.com/nodejs/node/issues/61067


function copyFolder(source, target) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(target, { recursive: true });
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(source, { withFileTypes: true })) {
        const copy = entry.isDirectory() ? copyFolder : node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync;
        copy((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(source, entry.name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(target, entry.name));
    }
}
/** It need not exist. */
function removeFile(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(path);
    }
    catch (error) {
        if (error.code !== 'ENOENT')
            throw error;
    }
}
/**
 * Removes a temporary file or folder, and follows no link. What Windows holds open, or a container wrote as root,
 * stays: that is no reason to fail a run.
 */
function removeIfPossible(path) {
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isDirectory())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(path);
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path))
            removeIfPossible((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path);
    }
    catch {
        // Nothing reads it again.
    }
}


/***/ }),

/***/ 38515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

// EXTERNAL MODULE: ./src/system/secrets/variables.ts
var variables = __webpack_require__(2228);
;// CONCATENATED MODULE: ./src/system/secrets/forms.ts

const SHORTEST_ENCODED = 8;
const XML_ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '"': '&quot;',
};
/** Inside longer base64, such as `user:secret`, a secret reads differently at each of three offsets. */
function base64Forms(bytes) {
    const embedded = [0, 1, 2].map((skipped) => bytes.toString('base64', skipped, bytes.length - ((bytes.length - skipped) % 3)));
    const standard = [bytes.toString('base64'), ...embedded];
    return [...standard, ...standard.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'))];
}
function hex(character, digits) {
    return character.charCodeAt(0).toString(16).padStart(digits, '0');
}
/** Escapes that do more than add a backslash. */
function escapedForms(secret, json) {
    const bytes = Buffer.from(secret).toString('latin1');
    const unprintable = /[^\t\n\r -~]/g;
    const onOneLine = (text) => JSON.stringify(text).slice(1, -1);
    return [
        json.replace(/[\x80-\uffff]/g, (unit) => `\\u${hex(unit, 4)}`),
        // Go's JSON, then that of .NET.
        json.replace(/[&<>]/g, (unit) => `\\u${hex(unit, 4)}`),
        secret.replace(/["&'+<>`\x80-\uffff]/g, (unit) => `\\u${hex(unit, 4).toUpperCase()}`),
        // Python's bytes, then Ruby's.
        onOneLine(bytes.replace(unprintable, (byte) => `\\x${hex(byte, 2)}`)),
        onOneLine(bytes.replace(unprintable, (byte) => `\\x${hex(byte, 2).toUpperCase()}`)),
        // A shell's trace.
        secret.replaceAll("'", String.raw `'\''`),
    ];
}
function encodedForms(secret) {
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
function tellingLines(secret) {
    return secret
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter((line) => !(0,variables/* isTrivial */.C)(line) && !/^-----(?:BEGIN|END) /.test(line));
}
/** Every spelling in which a secret is likely to be printed. */
function formsOf(secret) {
    const encoded = encodedForms(secret).filter((form) => form.length >= Math.min(secret.length + 1, SHORTEST_ENCODED) && form.length > 5);
    return [secret, ...tellingLines(secret), ...encoded];
}

// EXTERNAL MODULE: ./src/model/literal-pattern.ts
var literal_pattern = __webpack_require__(81547);
;// CONCATENATED MODULE: ./src/system/secrets/known-values.ts

const HEAD_LENGTH = 8;
/** From here on a search for each value, which skips ahead, beats one pass that tries them all. */
const LONG_TEXT = 2048;
/** Exact strings to find in text. */
class KnownValues {
    values = new Set();
    heads = null;
    add(value) {
        this.values.add(value);
        this.heads = null;
    }
    find(text) {
        const spans = [];
        if (this.values.size === 0 || (text.length < LONG_TEXT && !this.anyHead().test(text)))
            return spans;
        for (const value of this.values) {
            for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
                spans.push({ start, end: start + value.length });
            }
        }
        return spans;
    }
    /** Where the text ends in what may become a value; its length if it does not. */
    unfinishedFrom(text) {
        let earliest = text.length;
        for (const value of this.values) {
            const first = value.charAt(0);
            let start = text.indexOf(first, text.length - value.length + 1);
            while (start >= 0 && !value.startsWith(text.slice(start)))
                start = text.indexOf(first, start + 1);
            if (start >= 0)
                earliest = Math.min(earliest, start);
        }
        return earliest;
    }
    anyHead() {
        const headOf = (value) => (0,literal_pattern/* literalPattern */.K)(value.slice(0, HEAD_LENGTH));
        return (this.heads ??= new RegExp([...this.values].map(headOf).join('|')));
    }
}

;// CONCATENATED MODULE: ./src/system/secrets/patterns.ts
const LONGEST_VALUE = 8192;
const LONGEST_MATCH = LONGEST_VALUE + 512;
/** How far before a keyword's end a pattern may look. */
const LOOK_BEHIND = 128;
/** What parts a header's name from its value in HTTP, JSON (also escaped) and printed objects. */
const IS = String.raw `\\?["']?\]? ?(?::(?!:)|=>|=)[ \t]{0,8}\[? ?\\?["']?`;
const SCHEME = '(?:bearer|basic|token|negotiate|ntlm|api-?key|bot|dpop|sharedkey)';
const SCHEME_WITH_FIELDS = '(?:digest|oauth|aws4-hmac-sha256|sharedaccesssignature|signature)';
const TOKEN = String.raw `[\w.~+/=:%!@#*|-]{1,${LONGEST_VALUE}}`;
const IN_QUERY = String.raw `[^\s&#"'<>\\)\]\x1b]`;
const PASSWORD = '(?:password|passwd|pwd)';
const CONNECTION_KEY = '(?:account|access|api|subscription|secret)key|clientsecret|sharedaccesssignature';
const isNotProse = (value, after) => value.length > 2 && !(/^[a-z]{1,15}$/.test(value) && /^ [a-z]/.test(after));
const looksGenerated = (value) => value.length >= 6 && /\d/.test(value);
function pattern(source, accepts) {
    return { regex: new RegExp(source, 'gi'), accepts };
}
const URL_USERS = [
    pattern(String.raw `://[^\s/:"'<>]{0,256}:([^\s/"'<>]{1,1024})(?=@)`),
    pattern(String.raw `://([\w-]{20,1024})(?=(?::x-oauth-basic|:)?@)`),
];
const HEADERS = [
    pattern(`authorization${IS}${SCHEME} {1,8}(${TOKEN})`, isNotProse),
    pattern(String.raw `authorization${IS}${SCHEME_WITH_FIELDS} (\w{1,32}=[^\r\n]{1,${LONGEST_VALUE}})`),
    pattern(String.raw `authorization${IS}(?:[\w-]{1,32} )?(${TOKEN})`, (value) => value.length >= 12 && looksGenerated(value)),
    pattern(`(?:api-key|(?:auth|access|private|security)-token)${IS}(${TOKEN})`, looksGenerated),
    pattern(String.raw `cookie${IS}([\w.%-]{1,256}=(?:[^\r\n"'\\\x1b]|(?<==)"[^\s"]{0,1024}"){1,${LONGEST_VALUE}})`),
];
const PARAMETERS = [
    pattern(String.raw `${PASSWORD}=(?<=[?&][\w.-]{1,40}=)(${IN_QUERY}{1,1024})`),
    pattern(String.raw `(?:key|token|secret|sig|signature|credential)=(?<=(?:[?&#]|&amp;)[\w.-]{1,40}=)(${IN_QUERY}{6,${LONGEST_VALUE}})`, (value) => value.length >= 12 || looksGenerated(value)),
    pattern(String.raw `(?:${PASSWORD}|${CONNECTION_KEY})=(?<=; ?\w{1,32}=)("[^"\r\n]{1,256}"|'[^'\r\n]{1,256}'|\{[^}\r\n]{1,256}\}|[^\s;"'\x1b]{1,1024})`),
    pattern(String.raw `(?:password|${CONNECTION_KEY})=([^\r\n;"'\x1b]{1,256})(?=;\w[\w ]{0,32}=)`),
    pattern(String.raw `password=(?<=\b(?:host|port|user|dbname)=[^\s,]{1,80} password=)('[^'\r\n]{1,256}'|[^\s"'\x1b]{1,256})`),
    pattern(String.raw `(?:password|${CONNECTION_KEY})=([^\s;&,"'()[\]{}\x1b]{1,1024})`, looksGenerated),
];
/** Two cheap searches for each family save trying its patterns on most text. */
const FAMILIES = [
    { signs: ['@'], keyword: /:\/\/[^\s/@]{0,1300}(?:@|$)/, patterns: URL_USERS },
    {
        signs: [':', '='],
        keyword: /(?:authorization|cookie|api-key|-token)\\?["']?\]? ?[:=]/i,
        patterns: HEADERS,
    },
    {
        signs: ['='],
        keyword: /=(?<=(?:password|passwd|pwd|key|token|secret|sig|signature|credential)=)/i,
        patterns: PARAMETERS,
    },
];
const ANY_SIGN = new RegExp(`[${FAMILIES.flatMap(({ signs }) => signs).join('')}]`);
function findByPattern(text) {
    const spans = [];
    if (!ANY_SIGN.test(text))
        return spans;
    for (const { signs, keyword, patterns } of FAMILIES) {
        if (!signs.some((sign) => text.includes(sign)) || !keyword.test(text))
            continue;
        for (const { regex, accepts } of patterns) {
            for (const { 0: whole, 1: value = '', index } of text.matchAll(regex)) {
                const end = index + whole.length;
                if (accepts?.(value, text.slice(end, end + 2)) ?? true)
                    spans.push({ start: end - value.length, end });
            }
        }
    }
    return spans;
}
/** Where the text's unfinished last line has a keyword whose secret may be yet to come; else its length. */
function openPatternFrom(text) {
    const recent = text.slice(-LONGEST_MATCH);
    const line = recent.slice(Math.max(recent.lastIndexOf('\n'), recent.lastIndexOf('\r')) + 1);
    const keywords = FAMILIES.map(({ keyword }) => line.search(keyword)).filter((index) => index >= 0);
    return text.length - line.length + Math.min(line.length, ...keywords);
}

;// CONCATENATED MODULE: ./src/system/secrets/shortened-values.ts
const SHORTEST_PART = 8;
const ELLIPSIS = /(?<!\.)\.\.\.(?!\.)|…/g;
/** The ends of secrets beside an ellipsis: runners and parsers shorten long values before we see them. */
class ShortenedValues {
    /** By each run of `SHORTEST_PART` characters: the secrets that hold it, and where. */
    places = new Map();
    add(secret) {
        for (let offset = 0; offset + SHORTEST_PART <= secret.length; offset++) {
            const run = secret.slice(offset, offset + SHORTEST_PART);
            const places = this.places.get(run) ?? [];
            if (!places.some((place) => place.secret === secret))
                this.places.set(run, [...places, { secret, offset }]);
        }
    }
    find(text) {
        if (this.places.size === 0 || !(text.includes('...') || text.includes('…')))
            return [];
        return [...text.matchAll(ELLIPSIS)].flatMap(({ 0: dots, index }) => {
            const after = index + dots.length;
            // As in `'abc'... 9 more characters`, and in `[…]` on a line of its own.
            const end = index - (/(?:['"]|\n?\[)$/.exec(text.slice(index - 2, index))?.[0].length ?? 0);
            const start = after + (/^\]\n?/.exec(text.slice(after, after + 2))?.[0].length ?? 0);
            return [...this.headsEndingAt(text, end), ...this.tailsStartingAt(text, start)];
        });
    }
    headsEndingAt(text, end) {
        return (this.places.get(text.slice(end - SHORTEST_PART, end)) ?? [])
            .map(({ secret, offset }) => secret.slice(0, offset + SHORTEST_PART))
            .filter((head) => text.endsWith(head, end))
            .map((head) => ({ start: end - head.length, end }));
    }
    tailsStartingAt(text, start) {
        return (this.places.get(text.slice(start, start + SHORTEST_PART)) ?? [])
            .map(({ secret, offset }) => secret.slice(offset))
            .filter((tail) => text.startsWith(tail, start))
            .map((tail) => ({ start, end: start + tail.length }));
    }
}

;// CONCATENATED MODULE: ./src/system/secrets/span.ts
// eslint-disable-next-line no-control-regex -- colour codes begin with a control byte
const COLOUR_CODES = /\x1b\[[0-?]{0,64}[@-~]/g;
const MASK = '***';
/** In order, with those that overlap joined, so that no part of either shows. */
function joinSpans(spans) {
    const joined = [];
    for (const span of spans.sort((a, b) => a.start - b.start)) {
        const last = joined.at(-1);
        if (!last || span.start >= last.end)
            joined.push(span);
        else if (span.end > last.end)
            joined[joined.length - 1] = { start: last.start, end: span.end };
    }
    return joined;
}
/** The part of the text within `window`, with its secrets masked. */
function masked(text, secrets, window) {
    let result = '';
    let position = window.start;
    for (const { start, end } of secrets) {
        if (end <= position || start >= window.end)
            continue;
        // The codes inside it stay, or a colour that ends there would run on.
        const codes = text.slice(Math.max(position, start), end).match(COLOUR_CODES) ?? [];
        result += text.slice(position, start) + MASK + codes.join('');
        position = end;
    }
    return result + text.slice(position, window.end);
}

;// CONCATENATED MODULE: ./src/system/secrets/view.ts
/** Without its backslashes a value reads the same in the quotes of any language, however often it was quoted. */
const CODES_AND_BACKSLASHES = /\x1b\[[0-?]{0,64}[@-~]|\\(?:(?:u001b|x1b|033|e)\[[\d;]{0,64}m)?/gi;
const UNFINISHED_CODE = /(?:\x1b|\\[ux0e][013b]{0,4})(?:\[[0-?]*)?$/i;
const LONGEST_CODE = 72;
/** Without a colour code at the end whose rest is yet to come. */
function withoutUnfinishedCode(text) {
    return text.slice(0, text.length - (UNFINISHED_CODE.exec(text.slice(-LONGEST_CODE))?.[0].length ?? 0));
}
/** A text without what may stand inside a secret, and the way back to the original. */
class View {
    original;
    noise;
    text;
    offsets;
    constructor(original, noise) {
        this.original = original;
        this.noise = noise;
        this.text = original.replace(noise, '');
    }
    /** What `find` finds here and could not find in the original. */
    spans(find) {
        if (this.text.length === this.original.length)
            return [];
        return find(this.text).map(({ start, end }) => ({
            start: this.offsetOf(start),
            end: this.offsetOf(end - 1) + 1,
        }));
    }
    /** Where a character of the view stands in the original. Infinity for the view's end. */
    offsetOf(index) {
        if (index >= this.text.length)
            return Infinity;
        if (this.text.length === this.original.length)
            return index;
        return (this.offsets ??= this.findOffsets())[index] ?? Infinity;
    }
    findOffsets() {
        const offsets = new Uint32Array(this.text.length);
        let [inView, inOriginal] = [0, 0];
        for (const { 0: noise, index } of this.original.matchAll(this.noise)) {
            while (inOriginal < index)
                offsets[inView++] = inOriginal++;
            inOriginal += noise.length;
        }
        while (inView < offsets.length)
            offsets[inView++] = inOriginal++;
        return offsets;
    }
}

;// CONCATENATED MODULE: ./src/system/redaction.ts







/** Even on request: masking `1` or `ok` everywhere would leave nothing readable. */
const SHORTEST_SECRET = 3;
function hasEscapes(text) {
    return text.includes('\x1b') || text.includes('\\');
}
/** The value, and how it reads in a text whose backslashes are taken out. */
function withUnescaped(value) {
    const bare = value.replaceAll('\\', '');
    return bare === value || bare.length < SHORTEST_SECRET ? [value] : [value, bare];
}
class Redactor {
    secretNames;
    known = new KnownValues();
    shortened = new ShortenedValues();
    constructor(secretNames) {
        this.secretNames = secretNames;
    }
    /** `names` are variables that are secret whatever they are called; `values` are secrets themselves. */
    static fromEnvironment(env, names, values) {
        const redactor = new Redactor(new Set(names.map((name) => name.toUpperCase())));
        redactor.addVariables(env);
        for (const value of values)
            redactor.add(value);
        return redactor;
    }
    add(value) {
        const secret = value.trim();
        if (secret.length < SHORTEST_SECRET)
            return;
        // The password of a connection string is also printed alone.
        const parts = findByPattern(secret).map(({ start, end }) => secret.slice(start, end));
        for (const whole of [secret, ...parts.filter((part) => !(0,variables/* isTrivial */.C)(part))]) {
            for (const form of withUnescaped(whole))
                this.shortened.add(form);
            for (const form of formsOf(whole).flatMap(withUnescaped))
                this.known.add(form);
        }
    }
    addVariables(env) {
        for (const [name, value = ''] of Object.entries(env)) {
            if (this.secretNames.has(name.toUpperCase()) || ((0,variables/* isSecretName */.e)(name) && !(0,variables/* isTrivial */.C)(value.trim()))) {
                this.add(value);
            }
        }
    }
    text(text) {
        const secrets = this.find(text);
        return secrets.length === 0 ? text : masked(text, secrets, { start: 0, end: text.length });
    }
    /** Holds back only what may turn out to be the start of a secret. */
    stream() {
        let buffer = '';
        // The buffer starts with a little that was already given, in which a keyword may have begun.
        let given = 0;
        const giveUpTo = (limit) => {
            const secrets = this.find(buffer);
            const cutSecret = secrets.find(({ start, end }) => start < limit && limit < end);
            const end = Math.max(given, cutSecret?.start ?? limit);
            const text = end > given ? masked(buffer, secrets, { start: given, end }) : '';
            given = Math.min(end, LOOK_BEHIND);
            buffer = buffer.slice(end - given);
            return text;
        };
        return {
            write: (text) => {
                buffer += text;
                return giveUpTo(this.undecidedFrom(buffer));
            },
            end: () => giveUpTo(buffer.length),
        };
    }
    undecidedFrom(text) {
        const from = Math.min(this.known.unfinishedFrom(text), openPatternFrom(text));
        if (!hasEscapes(text))
            return from;
        const finished = withoutUnfinishedCode(text);
        const uncoloured = new View(finished, COLOUR_CODES);
        // What looks like the start of a code may also be a part of the secret.
        const bare = [...new Set([text, finished])].map((each) => new View(each, CODES_AND_BACKSLASHES));
        return Math.min(from, uncoloured.offsetOf(openPatternFrom(uncoloured.text)), ...bare.map((view) => view.offsetOf(this.known.unfinishedFrom(view.text))));
    }
    findValues(text) {
        return [...this.known.find(text), ...this.shortened.find(text)];
    }
    find(text) {
        const disguised = hasEscapes(text)
            ? [
                ...new View(text, CODES_AND_BACKSLASHES).spans((bare) => this.findValues(bare)),
                ...new View(text, COLOUR_CODES).spans(findByPattern),
            ]
            : [];
        const spans = [...this.findValues(text), ...findByPattern(text), ...disguised];
        return spans.length > 1 ? joinSpans(spans) : spans;
    }
}


/***/ }),

/***/ 2228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isTrivial),
/* harmony export */   e: () => (/* binding */ isSecretName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const SECRET_ENDING = /(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/;
const SECRET_INSIDE = /(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/;
/** Names that tell where a secret is or how it is used, and keys that unlock nothing. */
const HARMLESS_ENDING = /(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/;
const PLACEHOLDER = /^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;
function isSecretName(name) {
    const words = name.toUpperCase().replace(/[-.]/g, '_');
    return (SECRET_ENDING.test(words) || SECRET_INSIDE.test(words)) && !HARMLESS_ENDING.test(words);
}
/** Hiding it everywhere would mangle ordinary text and protect nothing. */
function isTrivial(value) {
    const shortest = /\d/.test(value) && /[a-z]/i.test(value) ? 6 : 8;
    return value.length < shortest || PLACEHOLDER.test(value) || ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(value) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(value));
}


/***/ }),

/***/ 98912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   cj: () => (/* binding */ readTextChunks),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7004);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(483);



// Enough for an XML declaration. Further on, a `<meta charset>` that a failure quotes would decide.
const SNIFFING = { defaultEncoding: 'utf-8', maxBytes: 64 };
function encodingOf(head) {
    return (0,encoding_sniffer__WEBPACK_IMPORTED_MODULE_2__/* .getEncoding */ ._1)(head, SNIFFING);
}
/** A whole file's text, with LF line ends and no byte-order mark. */
function decodeText(bytes) {
    const text = (0,encoding_sniffer__WEBPACK_IMPORTED_MODULE_3__/* .decodeBuffer */ .tA)(bytes, SNIFFING);
    // Beside LF a lone CR ends no line, as git counts them. In a file without LF, one comment would swallow the rest.
    return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
}
/** A file's text in pieces, with its line ends as they are. Reading it throws what went wrong. */
function readTextChunks(path) {
    return (0,node_stream__WEBPACK_IMPORTED_MODULE_1__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path), new encoding_sniffer__WEBPACK_IMPORTED_MODULE_3__/* .DecodeStream */ .HI(SNIFFING), () => undefined);
}


/***/ })

};
