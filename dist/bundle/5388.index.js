export const id = 5388;
export const ids = [5388];
export const modules = {

/***/ 15388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JobLog: () => (/* binding */ JobLog)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32152);
/* harmony import */ var _render_paint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15114);
/* harmony import */ var _render_shorten_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95427);




/** Installed by the set-up actions of the languages. They read the log even while commands are stopped. */
const PROBLEM_MATCHERS = `tsc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);
/** Foreign text for a log line that starts with words of ours: the runner obeys `##[` anywhere in a line. */
function inert(text) {
    return (0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(text).replaceAll('##[', '## [');
}
/**
 * The step's log. Whatever a child wrote goes to stdout between `stop-commands` and a token that
 * it cannot know, so that it can issue no workflow command.
 */
class JobLog {
    colour = !process.env.NO_COLOR;
    stopToken = null;
    isAtLineStart = true;
    hasRemovedMatchers = false;
    drained;
    constructor() {
        // A reader that has gone must not keep the record from being written.
        process.stdout.on('error', () => undefined);
    }
    begin(title) {
        this.removeMatchers();
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .startGroup */ .Oh)(inert(title));
    }
    output(text) {
        if (text === '')
            return this.drained;
        this.stopCommands();
        this.isAtLineStart = text.endsWith('\n');
        if (process.stdout.write(text) || !process.stdout.writable)
            return undefined;
        return (this.drained ??= this.nextDrain());
    }
    end(outcome, passed) {
        this.resumeCommands();
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .endGroup */ .N4)();
        const mark = (0,_render_paint_js__WEBPACK_IMPORTED_MODULE_2__/* .painter */ .C)(this.colour)(passed ? 'green' : 'red', passed ? '✓' : '✗');
        process.stdout.write(`${mark} ${inert(outcome)}\n`);
    }
    mask(secret) {
        this.resumeCommands();
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setSecret */ .Pq)(secret);
    }
    /** Text that holds foreign words, outside any group. */
    print(text) {
        void this.output(text);
        this.resumeCommands();
    }
    /** For the rest of the job, as the runner has no way to suspend them. They would double our annotations. */
    removeMatchers() {
        if (this.hasRemovedMatchers)
            return;
        this.hasRemovedMatchers = true;
        this.resumeCommands();
        process.stdout.write(PROBLEM_MATCHERS.map((owner) => `::remove-matcher owner=${owner}::\n`).join(''));
    }
    stopCommands() {
        if (this.stopToken !== null)
            return;
        this.stopToken = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        process.stdout.write(`::stop-commands::${this.stopToken}\n`);
    }
    resumeCommands() {
        if (this.stopToken === null)
            return;
        process.stdout.write(`${this.isAtLineStart ? '' : '\n'}::${this.stopToken}::\n`);
        this.stopToken = null;
    }
    nextDrain() {
        return new Promise((resolve) => {
            const done = () => {
                process.stdout.off('drain', done).off('close', done);
                this.drained = undefined;
                resolve();
            };
            process.stdout.on('drain', done).on('close', done);
        });
    }
}


/***/ }),

/***/ 7271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ originText),
/* harmony export */   S5: () => (/* binding */ durationText),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   fL: () => (/* binding */ percentText),
/* harmony export */   hS: () => (/* binding */ counted),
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
/** Completes "It passed …". */
function originText({ commit, uncommitted }) {
    if (commit === null)
        return 'in an earlier run';
    return `on ${commit.slice(0, 7)}${uncommitted ? ' with uncommitted changes' : ''}`;
}


/***/ }),

/***/ 15114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ painter)
/* harmony export */ });
const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
function painter(colour) {
    return (style, text) => (colour && text ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);
}


/***/ }),

/***/ 95427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   UV: () => (/* binding */ firstLines),
/* harmony export */   Wp: () => (/* binding */ clipBytes),
/* harmony export */   w$: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7271);

const ELLIPSIS = '…';
/** At most `width` UTF-16 units, never ending in half a character. */
function clip(text, width) {
    if (text.length <= width)
        return text;
    return text.slice(0, width - 1).replace(/[\ud800-\udbff]$/, '') + ELLIPSIS;
}
function clipBytes(text, maxBytes) {
    if (Buffer.byteLength(text) <= maxBytes)
        return text;
    const room = new Uint8Array(Math.max(0, maxBytes - Buffer.byteLength(ELLIPSIS)));
    return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ELLIPSIS;
}
function oneLine(text) {
    return (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(text)
        .replace(/[^\S ]\s*/g, ' ')
        .trim();
}
function linesOf(text) {
    return (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(text).replace(/^\n+/, '').trimEnd().split('\n');
}
function firstLines(text, { lines, width }) {
    const all = linesOf(text);
    const kept = all.slice(0, lines).map((line) => clip(line, width));
    if (all.length > lines)
        kept.push(`${ELLIPSIS} ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(all.length - lines, 'more line')}`);
    return kept.join('\n');
}
function lastLines(text, { lines, width }) {
    const all = linesOf(text);
    const kept = all.slice(-lines).map((line) => clip(line, width));
    if (all.length > lines)
        kept.unshift(`${ELLIPSIS} ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(all.length - lines, 'earlier line')}`);
    return kept.join('\n');
}
/** The first `limit` items, each as a line, and then a line that counts the rest. */
function firstFew(items, limit, show) {
    const shown = items.slice(0, limit).map((item) => show(item));
    if (items.length > limit)
        shown.push(`${ELLIPSIS} and ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(items.length - limit, 'more', 'more')}`);
    return shown;
}


/***/ })

};
