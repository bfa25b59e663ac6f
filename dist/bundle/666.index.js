export const id = 666;
export const ids = [666,13];
export const modules = {

/***/ 4534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XW: () => (/* binding */ quoteWord),
/* harmony export */   jt: () => (/* binding */ commandText),
/* harmony export */   pP: () => (/* binding */ assignmentText)
/* harmony export */ });
function quoteWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
/** The command as one would type it into a POSIX shell. */
function commandText(command) {
    return typeof command === 'string' ? command : command.map(quoteWord).join(' ');
}
function assignmentText([name, value]) {
    return `${name}=${quoteWord(value)}`;
}


/***/ }),

/***/ 4421:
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

/***/ 1547:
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

/***/ 7271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S5: () => (/* binding */ durationText),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   fL: () => (/* binding */ percentText),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   pg: () => (/* binding */ shortList),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* eslint-disable no-control-regex -- these patterns are about control bytes */
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/;
// Not util.stripVTControlCharacters, which misses colours written with colons.
const ESCAPES_AND_CONTROLS = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
/** Without colour codes and control bytes, and with LF line ends. */
function plainText(text) {
    return CONTROL.test(text) ? text.replace(ESCAPES_AND_CONTROLS, '').replace(/\r\n?/g, '\n') : text;
}
function firstLine(text) {
    return text.trimStart().split('\n', 1)[0] ?? '';
}
/** `1 test`, `1,200 tests`. */
function counted(count, noun, plural = `${noun}s`) {
    return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}
/** `a, b, c and 4 more`. */
function shortList(items) {
    const shown = items.slice(0, 3).join(', ');
    return items.length > 3 ? `${shown} and ${items.length - 3} more` : shown;
}
/** `850 ms`, `3.1 s`, `2 min 5 s`. */
function durationText(ms) {
    if (ms < 999.5)
        return `${Math.round(ms)} ms`;
    if (ms < 59_950)
        return `${Number((ms / 1000).toFixed(1))} s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ''}`;
}
/** Rounded down, so that a figure under its target never reads as equal to it. */
function percentText(percent) {
    return `${Math.floor(percent * 100 + 1e-9) / 100}%`;
}


/***/ }),

/***/ 4860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ Problem),
/* harmony export */   Uu: () => (/* binding */ ERROR_CATEGORIES),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   ny: () => (/* binding */ UsageProblem)
/* harmony export */ });
const ERROR_CATEGORIES = [
    'DEPENDENCY_MISSING',
    'BUILD_FAILURE',
    'VALIDATION_ERROR',
    'RUNTIME_ERROR',
    'BLOCKED',
];
/** A fault in what the user gave us: shown as its cause and remedy, never as a stack trace. */
class Problem extends Error {
    blocker;
    constructor(blocker) {
        super(`${blocker.cause} ${blocker.remedy}`);
        this.blocker = blocker;
    }
}
/** A wrong input, flag or config file: the CLI exits with 2. */
class UsageProblem extends Problem {
    constructor(cause, remedy, place = {}) {
        super({ cause, remedy, category: 'VALIDATION_ERROR', ...place });
    }
}
/** Not `instanceof Error`, which fails for errors from another realm. */
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error
        ? String(error.message)
        : String(error);
}


/***/ }),

/***/ 4100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ openOutputDirectory),
/* harmony export */   dJ: () => (/* binding */ fileNameFor),
/* harmony export */   sl: () => (/* binding */ utcStamp),
/* harmony export */   yy: () => (/* binding */ temporaryFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4860);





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
/** Where the given folder cannot be written, a temporary one takes the record that says so. */
function openOutputDirectory(given, host, start) {
    if (given === null)
        return { path: temporaryFolder(host, utcStamp(start)) };
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(host.directory, given);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(path, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
        return { path };
    }
    catch (error) {
        const cause = `output-directory ${given} cannot be written (${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}).`;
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

/***/ 4924:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finishTeardowns: () => (/* binding */ finishTeardowns)
/* harmony export */ });
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4421);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4860);
/* harmony import */ var _system_process_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8377);
/* harmony import */ var _system_redaction_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2640);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7023);
/* harmony import */ var _executor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7803);






const PATIENCE_MS = 2000;
async function endRecorded(trees) {
    const isOverdue = (waitedMs) => waitedMs >= PATIENCE_MS;
    await Promise.all(trees.map((tree) => (0,_system_process_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .endTree */ .Sb)(tree, { isOverdue, reach: 'proven' })));
}
function faultOf(result) {
    if (result.startError)
        return `could not start (${result.startError.replace(/\.$/, '')})`;
    if (result.timedOut)
        return 'timed out';
    return result.signal ? `was ended by ${result.signal}` : `exited with code ${result.exitCode}`;
}
async function finishEntry(entry, journal, { env, output }) {
    const redactor = (0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .redactorOf */ .y)(journal.file) ?? _system_redaction_js__WEBPACK_IMPORTED_MODULE_2__/* .Redactor */ .p.fromEnvironment(env, entry.secretNames, []);
    // The teardown may need what the set-up started, but must not race with the tests or with itself.
    await endRecorded(entry.trees.filter(({ phase }) => phase !== 'setup' || !entry.owed.teardown));
    const executor = new _executor_js__WEBPACK_IMPORTED_MODULE_4__/* .Executor */ .Q(entry, {
        env,
        redactor,
        mask: () => undefined,
        journal,
        logs: entry.folder,
        output,
    });
    const { teardown, verifyTeardown, keptFolder } = await executor.cleanUp(new AbortController().signal);
    await endRecorded(entry.trees);
    return Object.entries({ teardown, 'verify-teardown': verifyTeardown }).flatMap(([name, result]) => result && !(0,_model_execution_js__WEBPACK_IMPORTED_MODULE_5__/* .succeeded */ .gq)(result)
        ? [
            `The ${name} of ${entry.id} ${faultOf(result)}, so something may remain. Its folder is kept: ${keptFolder}.`,
        ]
        : []);
}
/** Does what a killed or cancelled run left undone. Gives a sentence for each teardown that failed. */
async function finishTeardowns(journalFile, finisher) {
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_3__/* .Journal */ .CQ(journalFile);
    const failures = [];
    for (const entry of journal.list().reverse()) {
        const unexpected = (error) => [
            `The teardown of ${entry.id} could not run: ${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`,
        ];
        failures.push(...(await finishEntry(entry, journal, finisher).catch(unexpected)));
    }
    return failures;
}


/***/ }),

/***/ 6134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bv: () => (/* binding */ variable),
/* harmony export */   d3: () => (/* binding */ withFirstOnPath),
/* harmony export */   or: () => (/* binding */ spellingIn),
/* harmony export */   sO: () => (/* binding */ withVariables),
/* harmony export */   zU: () => (/* binding */ pathFolders)
/* harmony export */ });
/** On Windows a name's case does not matter, and PATH is usually spelled `Path`. */
function spellingIn(env, name, platform = process.platform) {
    if (platform !== 'win32')
        return name;
    return Object.keys(env).find((other) => other.toUpperCase() === name.toUpperCase()) ?? name;
}
function variable(env, name, platform = process.platform) {
    return env[spellingIn(env, name, platform)];
}
/** A change to `undefined` removes the variable. */
function withVariables(env, changes, platform = process.platform) {
    const result = { ...env };
    for (const [name, value] of Object.entries(changes)) {
        const spelling = spellingIn(result, name, platform);
        if (value === undefined)
            delete result[spelling];
        else
            result[spelling] = value;
    }
    return result;
}
function delimiterOn(platform) {
    return platform === 'win32' ? ';' : ':';
}
function pathFolders(env, platform = process.platform) {
    const folders = (variable(env, 'PATH', platform) ?? '').split(delimiterOn(platform)).filter(Boolean);
    return platform === 'win32' ? folders.map((folder) => folder.replaceAll('"', '')) : folders;
}
function withFirstOnPath(env, folders, platform = process.platform) {
    if (folders.length === 0)
        return env;
    const path = [...folders, variable(env, 'PATH', platform)].filter(Boolean).join(delimiterOn(platform));
    return withVariables(env, { PATH: path }, platform);
}


/***/ }),

/***/ 3261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ findBash),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   yX: () => (/* binding */ whyNotFound)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6134);



function kindOnDisk(file) {
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile())
            return 'missing';
    }
    catch {
        return 'missing';
    }
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return 'executable';
    }
    catch {
        return 'not-executable';
    }
}
function isPath(name, platform) {
    return name.includes('/') || (platform === 'win32' && name.includes('\\'));
}
function candidatesFor(name, { env, directory, platform = process.platform }) {
    const folders = isPath(name, platform) ? ['.'] : (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFolders */ .zU)(env, platform);
    if (platform !== 'win32')
        return folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.resolve(directory, folder, name));
    const endings = ((0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(env, 'PATHEXT', platform) ?? '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';');
    const launchers = endings.filter(Boolean).map((ending) => name + ending);
    // Beside `npm.cmd` lies `npm`, a script for other systems: a name without an ending comes last.
    const names = node_path__WEBPACK_IMPORTED_MODULE_1__.win32.extname(name) ? [name, ...launchers] : launchers;
    return [names, [name]].flatMap((some) => folders.flatMap((folder) => some.map((one) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.resolve(directory, folder, one))));
}
/** The absolute path of a program, by the PATH of the command and not by ours. */
function findProgram(name, lookup) {
    const { kindOf = kindOnDisk } = lookup;
    return candidatesFor(name, lookup).find((file) => kindOf(file) === 'executable') ?? null;
}
/** A sentence on why `findProgram` found nothing. */
function whyNotFound(name, lookup) {
    const { kindOf = kindOnDisk, platform = process.platform } = lookup;
    if (candidatesFor(name, lookup).some((file) => kindOf(file) === 'not-executable')) {
        return `\`${name}\` is not executable: give it the permission with \`chmod +x\`.`;
    }
    if (/\s/.test(name))
        return `\`${name}\` was not found: in a list, each argument is an item of its own.`;
    return isPath(name, platform) ? `\`${name}\` does not exist.` : `\`${name}\` was not found on PATH.`;
}
function findBash(lookup) {
    const { env, platform = process.platform } = lookup;
    const firstOf = (names) => names.reduce((found, name) => found ?? findProgram(name, lookup), null);
    // Alpine has no bash, but its sh knows pipefail.
    if (platform !== 'win32')
        return firstOf(['bash', '/bin/bash', 'sh']);
    const git = findProgram('git', lookup);
    const programs = (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .variable */ .bv)(env, 'ProgramFiles', platform) ?? 'C:\\Program Files';
    // The bash of System32 and WindowsApps starts WSL, which is another machine.
    const onPath = (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFolders */ .zU)(env, platform).filter((folder) => !/\\(?:system32|windowsapps)\\?$/i.test(folder));
    const folders = [
        ...(git ? [node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(git, '..', '..', 'bin')] : []),
        node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(programs, 'Git', 'bin'),
        ...onPath,
    ];
    return firstOf(folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(folder, 'bash.exe')));
}


/***/ }),

/***/ 2640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/system/secrets/variables.ts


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
    return value.length < shortest || PLACEHOLDER.test(value) || ((0,external_node_path_.isAbsolute)(value) && (0,external_node_fs_.existsSync)(value));
}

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
function encodedForms(secret) {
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
function tellingLines(secret) {
    return secret
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter((line) => !isTrivial(line) && !/^-----(?:BEGIN|END) /.test(line));
}
/** Every spelling in which a secret is likely to be printed. */
function formsOf(secret) {
    const encoded = encodedForms(secret).filter((form) => form.length >= Math.min(secret.length + 1, SHORTEST_ENCODED) && form.length > 5);
    return [secret, ...tellingLines(secret), ...encoded];
}

// EXTERNAL MODULE: ./src/model/literal-pattern.ts
var literal_pattern = __webpack_require__(1547);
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
        result += text.slice(position, start) + MASK;
        position = end;
    }
    return result + text.slice(position, window.end);
}

;// CONCATENATED MODULE: ./src/system/redaction.ts






/** Even on request: masking `1` or `ok` everywhere would leave nothing readable. */
const SHORTEST_SECRET = 3;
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
        for (const whole of [secret, ...parts.filter((part) => !isTrivial(part))]) {
            this.shortened.add(whole);
            for (const form of formsOf(whole))
                this.known.add(form);
        }
    }
    addVariables(env) {
        for (const [name, value = ''] of Object.entries(env)) {
            if (this.secretNames.has(name.toUpperCase()) || (isSecretName(name) && !isTrivial(value.trim()))) {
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
                return giveUpTo(Math.min(this.known.unfinishedFrom(buffer), openPatternFrom(buffer)));
            },
            end: () => giveUpTo(buffer.length),
        };
    }
    find(text) {
        const spans = [...this.known.find(text), ...this.shortened.find(text), ...findByPattern(text)];
        return spans.length > 1 ? joinSpans(spans) : spans;
    }
}


/***/ })

};
