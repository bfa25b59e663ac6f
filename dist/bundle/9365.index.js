export const id = 9365;
export const ids = [9365];
export const modules = {

/***/ 89365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotateInLog: () => (/* binding */ annotateInLog),
/* harmony export */   remark: () => (/* binding */ remark)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32152);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _render_shorten_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95427);



/** The runner keeps this many of each level from a step, and drops the rest without a word. */
const SLOTS = 10;
const MESSAGE_WIDTH = 4096;
const COMMANDS = { error: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3, warning: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, notice: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm };
/** An annotation about the run itself. */
function remark(level, message) {
    return {
        level,
        title: 'Tiergate',
        message,
        details: null,
        file: null,
        line: null,
        endLine: null,
        column: null,
    };
}
function withinSlots(annotations) {
    const first = (level, slots) => annotations.filter((annotation) => annotation.level === level).slice(0, slots);
    const serious = [...first('error', SLOTS), ...first('warning', SLOTS)];
    if (serious.length + first('notice', SLOTS).length === annotations.length)
        return [...annotations];
    const shown = [...serious, ...first('notice', SLOTS - 1)];
    const rest = (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(annotations.length - shown.length, 'more finding has', 'more findings have');
    return [
        ...shown,
        remark('notice', `${rest} no annotation, since GitHub limits their number. See the job summary.`),
    ];
}
/** By workflow commands, which need no permission. The most useful must come first. */
function annotateInLog(annotations) {
    for (const { level, title, message, file, line, endLine, column } of withinSlots(annotations)) {
        COMMANDS[level]((0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, MESSAGE_WIDTH), {
            title,
            file: file ?? undefined,
            startLine: line ?? undefined,
            endLine: endLine === line ? undefined : (endLine ?? undefined),
            startColumn: column ?? undefined,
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
