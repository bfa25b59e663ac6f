export const id = 532;
export const ids = [532];
export const modules = {

/***/ 3990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   XN: () => (/* binding */ sumOf),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   pD: () => (/* binding */ uniqueBy)
/* harmony export */ });
/** The first item for each key, in their order. */
function uniqueBy(items, keyOf = (item) => item) {
    const byKey = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!byKey.has(key))
            byKey.set(key, item);
    }
    return [...byKey.values()];
}
/** Each value once, and no null. */
function distinct(items) {
    return [...new Set(items)].filter((item) => item !== null);
}
/** `Map.groupBy` needs Node 21. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The groups without their keys, in the order of their first members. */
function groupsOf(items, keyOf) {
    return [...groupBy(items, keyOf).values()];
}
function sumOf(items, amountOf) {
    return items.reduce((sum, item) => sum + (amountOf(item) ?? 0), 0);
}


/***/ }),

/***/ 531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Vl: () => (/* binding */ noTests),
/* harmony export */   W_: () => (/* binding */ sumCounts),
/* harmony export */   kX: () => (/* binding */ countTest)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3990);

const FIELD_OF = { PASS: 'passed', FAIL: 'failed', ERROR: 'errors', SKIP: 'skipped' };
function noTests() {
    return { total_tests: 0, passed: 0, failed: 0, errors: 0, skipped: 0, flaky: 0 };
}
/** A negative `times` takes it back. */
function countTest(counts, test, times = 1) {
    counts.total_tests += times;
    counts[FIELD_OF[test.status]] += times;
    if (test.flaky)
        counts.flaky += times;
}
/** Null if none of them was measured. */
function sumCounts(all) {
    const measured = all.filter((counts) => counts !== null);
    if (measured.length === 0)
        return null;
    const sum = noTests();
    for (const field of Object.keys(sum)) {
        sum[field] = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .XN)(measured, (counts) => counts[field]);
    }
    return sum;
}
function isFailure({ status }) {
    return status === 'FAIL' || status === 'ERROR';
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

/***/ 1942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ sentenceOf),
/* harmony export */   BE: () => (/* binding */ isBlocker),
/* harmony export */   KH: () => (/* binding */ isAbout),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
/** What it says and whom it is about, without the remedy. */
function causeOf({ leg, step, text }) {
    return `${leg ? `[${leg}] ` : ''}${step ? `${step}: ` : ''}${text}`;
}
function sentenceOf(remark) {
    return remark.remedy ? `${causeOf(remark)} ${remark.remedy}` : causeOf(remark);
}
function isBlocker({ category }) {
    return category !== undefined;
}
function isAbout(step, remark) {
    return remark.step === (step.planned_id ?? step.id) && (remark.leg ?? step.leg) === step.leg;
}


/***/ }),

/***/ 3874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   Qh: () => (/* binding */ INPUT_NAMES),
/* harmony export */   UP: () => (/* binding */ EXPORT_FORMATS)
/* harmony export */ });
const MODES = ['run', 'report', 'plan', 'merge', 'audit'];
/** The names that the action's inputs and the CLI's flags share. */
const INPUT_NAMES = [
    'mode',
    'working-directory',
    'config',
    'command',
    'tiers',
    'skip',
    'projects',
    'checks',
    'leg',
    'install',
    'concurrency',
    'retries',
    'fail-fast',
    'timeout',
    'coverage-target',
    'reports',
    'baseline',
    'base',
    'name',
    'output-directory',
];
const EXPORT_FORMATS = ['junit', 'ctrf'];


/***/ }),

/***/ 9366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ TEST_TIERS),
/* harmony export */   iB: () => (/* binding */ TIERS),
/* harmony export */   lG: () => (/* binding */ isTestTier)
/* harmony export */ });
/** In the order in which they are reported. */
const TIERS = ['typecheck', 'unit', 'integration', 'e2e', 'coverage', 'lint', 'mutation'];
const TEST_TIERS = ['unit', 'integration', 'e2e'];
function isTestTier(tier) {
    return TEST_TIERS.includes(tier);
}


/***/ }),

/***/ 7128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ annotationsOf),
/* harmony export */   c: () => (/* binding */ isInRepository)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3990);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7271);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9238);
/* harmony import */ var _shorten_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5427);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8538);





const TITLE_WIDTH = 255;
const VALUE_WIDTH = 1000;
const OUTPUT = { lines: 10, width: 200 };
const LEVELS = ['error', 'warning', 'notice'];
function isInRepository(file) {
    return !/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.test(file);
}
function messageOf({ finding, test, step }) {
    const message = (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(finding.message).trim() || (0,_shorten_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(finding.title);
    if (finding.kind === 'run' && step?.output_tail)
        return `${message}\n\n${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_3__/* .lastLines */ .w$)(step.output_tail, OUTPUT)}`;
    const { expected_result: expected = null, actual_result: actual = null } = test ?? {};
    if (expected === null || actual === null || (message.includes(expected) && message.includes(actual)))
        return message;
    return (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(`${message}\nExpected: ${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(expected, VALUE_WIDTH)}\nActual: ${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(actual, VALUE_WIDTH)}`);
}
function annotationOf(failure) {
    const { finding, test } = failure;
    const file = finding.file && isInRepository(finding.file) ? finding.file : null;
    const line = file && finding.line && finding.line > 0 ? finding.line : null;
    const endLine = line && Math.max(line, finding.end_line ?? line);
    return {
        level: finding.level,
        title: (0,_shorten_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_shorten_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(finding.title), TITLE_WIDTH),
        message: messageOf(failure),
        details: (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([test?.stack_trace, test?.reproduce && `Reproduce: ${test.reproduce}`], '\n\n')) ||
            null,
        file,
        line,
        endLine,
        column: line && endLine === line && finding.column && finding.column > 0 ? finding.column : null,
    };
}
/** One from each tier in turn, so that a hundred type errors leave room for a failing test. */
function inTurns(failures) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupsOf */ .c1)(failures, ({ finding, step }) => finding.kind === 'guard' ? 'guard' : (step?.tier ?? finding.kind))
        .flatMap((queue) => queue.map((failure, turn) => ({ failure, turn })))
        .sort((a, b) => a.turn - b.turn)
        .map(({ failure }) => failure);
}
function byUse(failures) {
    const changed = failures.filter(({ finding }) => finding.on_changed_line);
    const elsewhere = failures.filter(({ finding }) => !finding.on_changed_line);
    return [changed, elsewhere].flatMap((some) => {
        const roots = new Set((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupsOf */ .c1)(some, _inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .causeOf */ .rl).map(([first]) => first));
        return [...inTurns([...roots]), ...inTurns(some.filter((failure) => !roots.has(failure)))];
    });
}
/** Every finding once, the most useful first: by level, then those on changed lines, then one for each cause. */
function annotationsOf(record) {
    const failures = (0,_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .failuresOf */ .dJ)(record);
    const ordered = LEVELS.flatMap((level) => byUse(failures.filter(({ finding }) => finding.level === level)));
    const alike = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupsOf */ .c1)(ordered.map(annotationOf), (one) => [one.file, one.line, one.title, one.message].join('\n'));
    return alike.map(([first]) => first);
}


/***/ }),

/***/ 4540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ whyUnmeasured),
/* harmony export */   Sp: () => (/* binding */ bucketWork),
/* harmony export */   f: () => (/* binding */ NOT_AUDITED),
/* harmony export */   zk: () => (/* binding */ cleanDimensions)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7271);

// Phrases that the audit's report and its terminal text share.
const WORDS = {
    coverage: {
        name: 'coverage target',
        clean: 'Every project meets its coverage target.',
        work: 'raise coverage',
    },
    mutation: { name: 'mutation', clean: 'The tests noticed every mutant.', work: 'kill the mutants' },
    functions: { name: 'functions', clean: 'Every function ran.', work: 'call the functions' },
    branches: {
        name: 'branches',
        clean: 'Every branch of the code that ran was taken.',
        work: 'take the branches',
    },
    'skipped-tests': {
        name: 'skipped tests',
        clean: 'No test was skipped.',
        work: 'run or delete the skipped tests',
    },
};
const NOT_AUDITED = 'The audit did not run.';
function cleanDimensions({ dimensions }) {
    const clean = dimensions.filter(({ status }) => status === 'clean').map(({ name }) => WORDS[name].clean);
    const unmeasured = dimensions
        .filter(({ status }) => status === 'not-measured')
        .map(({ name }) => WORDS[name].name);
    return [
        ...(clean.length > 0 ? clean : ['None.']),
        ...(unmeasured.length > 0 ? [`Not measured, so not known to be clean: ${unmeasured.join(', ')}.`] : []),
    ];
}
function bucketWork({ dimensions, findings }) {
    return `${dimensions.map((name) => WORDS[name].work).join(', ')} (${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(findings.length, 'finding')})`;
}
function whyUnmeasured({ tiers }, tier) {
    const status = tiers.find(({ name }) => name === tier)?.status;
    if (status === 'unavailable')
        return `UNAVAILABLE: no ${tier} command is configured.`;
    if (status === 'not-selected')
        return 'Not measured: it was not selected.';
    return status === 'failed' || status === 'blocked'
        ? 'Not measured: it could not run to its end.'
        : 'Not measured: it gave no figures.';
}


/***/ }),

/***/ 9448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ failedCommandsOf)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8538);

function failedCommandsOf({ preparations, steps }) {
    const failedPreparations = preparations
        .filter((preparation) => !preparation.passed)
        .map(({ kind, directory, command, exit_code: exit, output_tail: output, log }) => ({
        label: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([kind, directory !== '.' && directory]),
        command,
        ending: exit === null ? 'did not finish' : `exit ${exit}`,
        output: output ?? '',
        log,
    }));
    const failedSteps = steps.map((step) => ({
        label: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .stepLabel */ .vO)(step),
        command: step.command,
        ending: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .endingText */ .pG)(step),
        output: step.output_tail ?? '',
        log: step.log,
    }));
    return [...failedPreparations, ...failedSteps].filter(({ output }) => output.trim() !== '');
}


/***/ }),

/***/ 2490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ fullTextOf),
/* harmony export */   NK: () => (/* binding */ findingText),
/* harmony export */   ue: () => (/* binding */ glanceOf)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _shorten_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5427);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8538);



const FOREIGN_FRAME = /^\s+at\b.*(?:[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\))/;
/** Below the project's last frame there is only the runner. */
function withoutRunnerFrames(stack) {
    const lines = stack.split('\n');
    const end = lines.findLastIndex((line) => !FOREIGN_FRAME.test(line)) + 1;
    if (end === lines.length || !/^\s+at /.test(lines[end - 1] ?? ''))
        return stack;
    return [...lines.slice(0, end), `    … ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(lines.length - end, 'frame')} of the runner`].join('\n');
}
/** The message and the stack, without saying twice what a stack repeats of its message. */
function fullTextOf(test) {
    const message = test.error_message?.trim() ?? '';
    const stack = test.stack_trace?.trimEnd() ?? '';
    if (message.includes(stack.trim()))
        return message;
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([!stack.includes(message) && message, withoutRunnerFrames(stack)], '\n\n');
}
/** What shows a failure at a glance: how its message begins, and the expected and actual value as lines of a diff. */
function glanceOf({ finding, test }, extent) {
    const marked = (sign, label, value = null) => {
        const lines = value === null ? [] : (0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLines */ .UV)(value, extent).split('\n');
        return lines.map((line, index) => `${sign} ${(index === 0 ? label : '').padEnd(10)}${line}`);
    };
    const values = [
        ...marked('+', 'expected:', test?.expected_result),
        ...marked('-', 'actual:', test?.actual_result),
    ];
    const message = (test?.error_message ?? finding.message).trim().replace(/\n\s*\n/g, '\n');
    return { message: (0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLines */ .UV)(values.length > 1 ? (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)(message) : message, extent), values };
}
/** A finding's title and message as one sentence, or the one that holds the other. */
function findingText({ title, message }) {
    if (message.includes(title))
        return message;
    return title.includes(message) ? title : (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([title.replace(/\.$/, ''), message], ': ');
}


/***/ }),

/***/ 8976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ headlineOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3990);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7271);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9238);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8538);




function diagnosticCounts({ groups }) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupsOf */ .c1)(groups, (group) => group.kind)
        .filter(([{ kind }]) => kind !== 'test')
        .map((same) => (0,_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .failuresText */ .B2)(same[0].kind, (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumOf */ .XN)(same, (group) => group.count)));
}
/** The red tiers that no count of failures stands for: `e2e and lint blocked`. */
function otherRedTiers({ steps }, { groups }) {
    const tallied = new Set(groups.map((group) => group.step?.tier));
    const others = steps.filter((step) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isRed */ .iI)(step.status) && !tallied.has(step.tier) && !step.counts?.failed && !(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnockOn */ .Oz)(step, steps));
    const endingOf = (step) => (step.timed_out ? 'timed out' : step.status);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupsOf */ .c1)(others, endingOf).map((same) => {
        const tiers = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)(same.map((step) => step.tier)).join(', ');
        return `${tiers.replace(/, (\w+)$/, ' and $1')} ${endingOf(same[0])}`;
    });
}
function whatBroke(record, inventory) {
    if (record.run.cancelled)
        return 'the run was cancelled';
    const { failed, errors } = record.execution_summary;
    const parts = [
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(failed, 'test failed', 'tests failed'),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(errors, 'test error', 'test errors'),
        ...diagnosticCounts(inventory),
        ...otherRedTiers(record, inventory),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(record.reports.filter(({ error }) => error !== null).length, 'file unreadable', 'files unreadable'),
        record.findings.some(({ kind, level }) => kind === 'guard' && level === 'error') &&
            'the change weakens the gate',
    ];
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(parts, ', ') || (record.completion.error === null ? '' : 'the run could not be completed');
}
function whatPassed(record) {
    if (record.matrix)
        return `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(record.matrix.include.length, 'leg')} planned, nothing run yet`;
    if (record.run.mode === 'audit')
        return 'the audit ran';
    const { passed, skipped, flaky } = record.execution_summary;
    const tiers = record.tiers.filter((tier) => tier.status === 'passed' || tier.status === 'partial');
    const parts = [
        passed
            ? (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(passed, 'test passed', 'tests passed')
            : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(tiers.length, 'tier passed', 'tiers passed'),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(flaky, 'flaky'),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(skipped, 'skipped'),
        record.coverage && `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .figureText */ .OP)(record.coverage)} covered`,
    ];
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(parts, ', ');
}
/** The verdict in one line, made of our own words and figures alone: `Red: 2 tests failed, lint blocked`. */
function headlineOf(record, inventory) {
    return record.verdict === 'green'
        ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(['Green', whatPassed(record)], ': ')
        : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(['Red', whatBroke(record, inventory)], ': ');
}


/***/ }),

/***/ 9238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ failuresText),
/* harmony export */   dJ: () => (/* binding */ failuresOf),
/* harmony export */   o8: () => (/* binding */ inventoryOf),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3990);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7271);


/** Two failures may share a message by chance. */
const LEAST_FOR_ONE_CAUSE = 3;
const STACK_FRAME = /^\s+at .*$/gm;
/** In the order in which to mend them. */
const NOUNS = { type: 'type error', test: 'test failure', lint: 'lint problem', format: 'format problem' };
function failuresText(kind, count) {
    return (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, NOUNS[kind]);
}
/** Each finding with its test and its step. */
function failuresOf(record) {
    const steps = new Map(record.steps.map((step) => [step.id, step]));
    const tests = new Map(record.test_results.map((test) => [test.tc_id, test]));
    return record.findings.map((finding) => ({
        finding,
        test: tests.get(finding.tc_id ?? ''),
        step: steps.get(finding.step ?? ''),
    }));
}
/** The whole message, since first lines such as `expect(received).toBe(expected)` say nothing of the cause. */
function causeOf({ finding, test }) {
    if (!test)
        return `${finding.rule}\n${finding.message}`;
    const message = test.error_message?.replace(STACK_FRAME, '').trim();
    return message ? `${message}\n${test.expected_result}\n${test.actual_result}` : finding.id;
}
function causesOf(failures) {
    const shared = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c1)(failures, causeOf).filter((cause) => cause.length >= LEAST_FOR_ONE_CAUSE);
    const grouped = new Set(shared.flat());
    const single = failures.filter((failure) => !grouped.has(failure)).map((failure) => [failure]);
    return [...shared.sort((a, b) => b.length - a.length), ...single];
}
function kindOf({ finding }) {
    return finding.kind === 'test' ? 'test' : (finding.category ?? 'lint');
}
function inventoryOf(record) {
    const all = failuresOf(record).filter(({ finding }) => finding.kind === 'test' || finding.kind === 'diagnostic');
    const stepsWithErrors = new Set(all.filter(({ finding }) => finding.level === 'error').map(({ step }) => step));
    // Warnings are what is to be mended if their step failed without an error, as under `--max-warnings 0`.
    const fails = ({ finding, step }) => {
        if (finding.kind === 'test' || !step)
            return finding.level === 'error';
        return step.status === 'failed' && (finding.level === 'error' || !stepsWithErrors.has(step));
    };
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c1)(all.filter(fails), (one) => `${kindOf(one)} ${one.step?.tier} ${one.step?.project}`);
    const rank = ([first]) => Object.keys(NOUNS).indexOf(kindOf(first));
    groups.sort((a, b) => rank(a) - rank(b));
    return {
        groups: groups.map((failures) => ({
            kind: kindOf(failures[0]),
            step: failures[0].step,
            count: failures.length,
            causes: causesOf(failures),
        })),
        warnings: all.filter((one) => one.finding.kind === 'diagnostic' && !fails(one)).map((one) => one.finding),
    };
}


/***/ }),

/***/ 5114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ painter)
/* harmony export */ });
const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
function painter(colour) {
    return (style, text) => (colour && text ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);
}


/***/ }),

/***/ 5353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderReport)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/render/audit-wording.ts
var audit_wording = __webpack_require__(4540);
// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(5427);
;// CONCATENATED MODULE: ./src/render/markdown.ts


// Whatever a test, a tool or a file supplied reaches the page through `text`, `prose`, `code` or `fence`.
/** GitHub acts on these after it has parsed the Markdown, so only a code span keeps them as text. */
const LIVE_WORD = /@[\w-]|#\d|\bGH-\d|:\/\/|www\.|:[\w+-]+:(?![\w:])|\$/i;
/** As little as is safe, so that `test_sum[1]` reads the same in the file as on the page. */
const MARKUP = /[\\`*~<]|(?<=\])\(|\[(?=\^)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const BLOCK_START = /^(?:[#>+=[-]|\d+[.)](?= |$))/;
const ENTITIES = { '<': '&lt;', '&': '&amp;' };
function backticksAround(content, least) {
    const runs = content.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}
function code(value) {
    const content = (0,shorten/* oneLine */.TN)(value);
    const ticks = backticksAround(content, 1);
    const pad = ticks.length > 1 ? ' ' : '';
    return content && ticks + pad + content + pad + ticks;
}
function escapeMarkup(words) {
    return words.replace(MARKUP, (mark) => ENTITIES[mark] ?? `\\${mark}`);
}
function escapeWords(line) {
    if (!LIVE_WORD.test(line))
        return escapeMarkup(line);
    return line.replace(/\S+/g, (word) => {
        if (!LIVE_WORD.test(word))
            return escapeMarkup(word);
        return /[.,]$/.test(word) ? code(word.slice(0, -1)) + word.slice(-1) : code(word);
    });
}
function escapeBlockStart(line) {
    return line.replace(BLOCK_START, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
}
/** Shown letter for letter, on one line. */
function markdown_text(value) {
    return escapeBlockStart(escapeWords((0,shorten/* oneLine */.TN)(value)));
}
/** A sentence of ours, in which backticks mark code. */
function prose(sentence) {
    const parts = (0,shorten/* oneLine */.TN)(sentence).split(/(?<!`)`(?! +`)([^`]+)`(?!`)/);
    const pieces = parts.map((part, index) => (index % 2 ? code(part) : escapeWords(part)));
    // Two code spans that touch would read as one longer run of backticks.
    return escapeBlockStart(pieces.reduce((line, piece) => line + (line.endsWith('`') && piece.startsWith('`') ? ' ' : '') + piece));
}
function fence(value, language = 'text') {
    const content = (0,plain_text/* plainText */.wh)(value);
    const ticks = backticksAround(content, 3);
    return `${ticks}${language}\n${content}\n${ticks}`;
}
function blocks(...parts) {
    return parts.flat().filter(Boolean).join('\n\n');
}
/** Nothing, if there is no body. */
function section(title, ...body) {
    const content = blocks(...body);
    return content && `### ${title}\n\n${content}`;
}
/** `label` is HTML, and must be our own words. */
function folded(label, ...body) {
    const content = blocks(...body);
    return content && `<details><summary>${label}</summary>\n\n${content}\n\n</details>`;
}
function bullets(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
/** A heading that ends in `:` marks a column of figures. A column that is empty throughout is left out. */
function table(headings, rows) {
    if (rows.length === 0)
        return '';
    const used = [...headings.keys()].filter((column) => rows.some((row) => row[column]));
    const line = (cells) => `| ${used.map((column) => cells[column]?.replaceAll('|', '\\|')).join(' | ')} |`;
    const rule = headings.map((heading) => (heading.endsWith(':') ? '--:' : ':--'));
    return [headings.map((heading) => heading.replace(/:$/, '')), rule, ...rows].map(line).join('\n');
}

// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(8538);
// EXTERNAL MODULE: ./src/render/annotations.ts
var annotations = __webpack_require__(7128);
// EXTERNAL MODULE: ./src/render/failure-text.ts
var failure_text = __webpack_require__(2490);
;// CONCATENATED MODULE: ./src/render/summary/page.ts






const STATUS_ICONS = {
    passed: '✅',
    partial: '⚠️',
    failed: '❌',
    blocked: '⛔',
    unavailable: '➖',
    'not-selected': '⏭️',
};
/** How many rows of a list are in view; the rest are folded. */
const OPEN_ROWS = 8;
function statusCell(status) {
    const word = wording/* STATUS_WORDS */.ly[status].replace(' ', '&nbsp;');
    return `${STATUS_ICONS[status]}&nbsp;${(0,wording/* isRed */.iI)(status) ? `**${word}**` : word}`;
}
function urlPath(file) {
    // Buffer mends a lone surrogate, on which encodeURIComponent would throw.
    const segments = Buffer.from(file).toString().split('/').map(encodeURIComponent);
    return segments.join('/').replaceAll('(', '%28').replaceAll(')', '%29');
}
/** A link to the line where the commit is known; nothing for no place. */
function placeLink({ record }, place) {
    const { file, line, end_line: end } = place;
    const label = code((0,wording/* placeText */.Z9)(place));
    if (!record.run.commit || !file || !(0,annotations/* isInRepository */.c)(file))
        return label;
    const source = /\.(md|markdown|rst|adoc)$/i.test(file) ? '?plain=1' : '';
    const anchor = line === null ? '' : `${source}#L${line}${end !== undefined && end > line ? `-L${end}` : ''}`;
    return `[${label}](${record.run.commit.blob_url}/${urlPath(file)}${anchor})`;
}
function boundedList({ detail }, items, show) {
    const lines = (0,shorten/* firstFew */.Dt)(items, detail.rows, show);
    if (lines.length <= OPEN_ROWS + 1)
        return bullets(lines);
    const more = (0,plain_text/* counted */.hS)(items.length - OPEN_ROWS, 'more', 'more');
    return blocks(bullets(lines.slice(0, OPEN_ROWS)), folded(more, bullets(lines.slice(OPEN_ROWS))));
}
function sentenceList(page, sentences) {
    return boundedList(page, sentences, (sentence) => prose((0,shorten/* clip */.$Q)(sentence, page.detail.width)));
}
function findingList(page, findings) {
    return boundedList(page, findings, (finding) => (0,wording/* joined */.oR)([placeLink(page, finding), prose((0,shorten/* clip */.$Q)((0,failure_text/* findingText */.NK)(finding), page.detail.width))], ' '));
}
function boundedTable({ detail }, headings, rows) {
    const rest = rows.length - detail.rows;
    return blocks(table(headings, rows.slice(0, detail.rows)), rest > 0 && `… and ${(0,plain_text/* counted */.hS)(rest, 'more row')}`);
}

;// CONCATENATED MODULE: ./src/render/summary/measures.ts




const LEAST_COVERED = 10;
/** Folded unless it is why the run is red, so that a green run fits one screen. */
function measure(record, tier, content) {
    const { label, body } = content;
    const { run, steps } = record;
    const isOpen = run.mode === 'report' ||
        steps.some((step) => step.tier === tier && (0,wording/* isRed */.iI)(step.status) && !(0,wording/* isKnockOn */.Oz)(step, steps));
    return isOpen ? blocks(`### ${label}`, body) : folded(label, body);
}
function figureCells(figure) {
    const { percent, covered, total } = figure;
    return [`${code((0,wording/* bar */.M0)(percent))} ${(0,wording/* figureText */.OP)(figure)}`, total === null ? '' : `${covered} of ${total}`];
}
function projectBars(page, { projects }) {
    const rows = projects.map((project) => {
        const { directory, metric, percent, target } = project;
        const mark = target && `${STATUS_ICONS[percent < target ? 'failed' : 'passed']} ${target}%`;
        return [code((0,wording/* projectName */.j1)(directory)), ...figureCells(project), metric, mark || ''];
    });
    return boundedTable(page, ['Project', 'Coverage', 'Covered:', 'Metric', 'Target'], rows);
}
function leastCovered(page, { files }) {
    const rows = files
        .filter((file) => file.covered < file.total)
        .slice(0, LEAST_COVERED)
        .map((file) => [placeLink(page, { file: file.file, line: null }), ...figureCells(file)]);
    return boundedTable(page, ['Least covered files', 'Coverage', 'Covered:'], rows);
}
function coverage(page) {
    const { record } = page;
    if (!record.coverage)
        return '';
    const changed = record.coverage.changed_lines;
    const uncovered = record.findings.filter((finding) => finding.kind === 'coverage' && finding.file !== null);
    return measure(record, 'coverage', {
        label: (0,wording/* joined */.oR)([
            `Coverage <code>${(0,wording/* bar */.M0)(record.coverage.percent)}</code> ${(0,wording/* coverageText */._)(record.coverage)}`,
            changed && (0,wording/* changedLinesText */.vp)(changed),
        ]),
        body: blocks(findingList(page, uncovered), record.coverage.projects.length > 1 && projectBars(page, record.coverage), leastCovered(page, record.coverage)),
    });
}
function mutation(page) {
    const { record } = page;
    if (!record.mutation)
        return '';
    const survivors = record.findings.filter((finding) => finding.kind === 'mutant');
    return measure(record, 'mutation', {
        label: `Mutation ${(0,wording/* mutationText */.VY)(record.mutation)}`,
        body: survivors.length > 0
            ? blocks(`${(0,plain_text/* counted */.hS)(survivors.length, 'mutant')} that no test caught:`, findingList(page, survivors))
            : '',
    });
}

;// CONCATENATED MODULE: ./src/render/audit-report.ts







/** The five sections of an audit, which are always there and in this order. */
function auditSections(page) {
    const { record } = page;
    const { audit, coverage, mutation } = record;
    return blocks(section('Coverage', coverage
        ? [`Tests ran ${(0,wording/* coverageText */._)(coverage)}.`, projectBars(page, coverage), leastCovered(page, coverage)]
        : (0,audit_wording/* whyUnmeasured */.A6)(record, 'coverage')), section('Mutation', mutation ? `Mutation ${(0,wording/* mutationText */.VY)(mutation)}.` : (0,audit_wording/* whyUnmeasured */.A6)(record, 'mutation')), section('Findings by severity', audit ? findings(page, audit) || 'None.' : audit_wording/* NOT_AUDITED */.f), section('Clean dimensions', audit ? bullets((0,audit_wording/* cleanDimensions */.zk)(audit)) : audit_wording/* NOT_AUDITED */.f), section('Recommended buckets', audit ? buckets(page, audit) || 'None.' : audit_wording/* NOT_AUDITED */.f));
}
function place(page, file = null, line = null) {
    return file === null ? 'suite' : placeLink(page, { file, line });
}
function findings(page, audit) {
    const cell = (value) => markdown_text((0,shorten/* clip */.$Q)(value, page.detail.width));
    const row = ({ id, file, line, title, evidence, fix }) => [
        code(id),
        place(page, file, line),
        `**${cell(title)}**<br>${cell(evidence)}`,
        fix,
    ];
    return blocks([...new Set(audit.findings.map(({ severity }) => severity))].flatMap((severity) => {
        const rows = audit.findings.filter((finding) => finding.severity === severity).map(row);
        return [
            `#### ${severity}: ${(0,plain_text/* counted */.hS)(rows.length, 'finding')}`,
            boundedTable(page, ['Id', 'Where', 'Finding', 'Fix'], rows),
        ];
    }));
}
function buckets(page, audit) {
    const rows = audit.buckets.map((bucket, index) => [
        `${index + 1}`,
        place(page, bucket.file),
        bucket.severity,
        (0,audit_wording/* bucketWork */.Sp)(bucket),
    ]);
    return boundedTable(page, ['Order:', 'Where', 'Severity', 'Work'], rows);
}

// EXTERNAL MODULE: ./src/render/inventory.ts
var render_inventory = __webpack_require__(9238);
;// CONCATENATED MODULE: ./src/render/summary/appendix.ts





const RESULT_SOURCES = {
    listener: 'the runner itself',
    report: 'a report file',
    console: 'the console output',
};
/** A table cell holds one line, so the lines of a script are set one under the other. */
function commandCell({ detail }, command) {
    return (0,shorten/* clip */.$Q)(command, detail.width).trim().split('\n').map(code).join('<br>');
}
function commands(page) {
    const { preparations, steps } = page.record;
    const preparationRows = preparations.map((one) => [
        `${STATUS_ICONS[one.passed ? 'passed' : 'failed']} ${one.kind}`,
        commandCell(page, one.command),
        code(one.directory),
        one.exit_code === null ? 'did not finish' : `exit ${one.exit_code}`,
        (0,plain_text/* durationText */.S5)(one.duration_ms),
        code(one.log),
    ]);
    const stepRows = steps.map((step) => [
        `${STATUS_ICONS[step.status]} ${markdown_text((0,wording/* joined */.oR)([(0,wording/* stepLabel */.vO)(step), step.leg]))}`,
        commandCell(page, step.command),
        code(step.directory),
        step.served_by === null ? (0,wording/* endingText */.pG)(step) : `served by ${code(step.served_by)}`,
        step.duration_ms === null ? '' : (0,plain_text/* durationText */.S5)(step.duration_ms),
        code(step.log ?? ''),
    ]);
    const headings = ['Step', 'Command', 'Directory', 'Ending', 'Time:', 'Log'];
    return folded('Commands', boundedTable(page, headings, [...preparationRows, ...stepRows]));
}
function originOf(page, step) {
    const sentence = (words) => prose((0,shorten/* clip */.$Q)(words, page.detail.width));
    const facts = [
        ...step.evidence.map((evidence) => (0,wording/* joined */.oR)([placeLink(page, evidence), sentence(evidence.what)], ' ')),
        ...(step.results_from ? [`Results come from ${RESULT_SOURCES[step.results_from]}.`] : []),
        ...step.reasons.map(sentence),
    ];
    const heading = (0,wording/* joined */.oR)([
        `**${markdown_text((0,wording/* stepLabel */.vO)(step))}**`,
        step.framework && markdown_text(step.framework),
        step.declared ? 'declared' : 'detected',
    ]);
    return [heading, ...facts.map((fact) => `  - ${fact}`)].join('\n');
}
function selectionText({ tiers, skip, projects }) {
    return (0,wording/* joined */.oR)([
        tiers ? `the tiers ${tiers.join(', ')}` : 'all configured tiers',
        skip.length > 0 && `without ${skip.join(', ')}`,
        projects && `in ${projects.map(code).join(', ')}`,
    ], ', ');
}
function environment({ record: { run, environment, execution_summary: summary } }) {
    const tools = Object.entries(environment.dependencies).map(([name, version]) => code(`${name} ${version}`));
    const facts = {
        Time: `${run.started_at} to ${run.finished_at} (UTC), ${(0,plain_text/* durationText */.S5)(summary.duration_ms)}`,
        Host: markdown_text(`${environment.host} (${environment.os}, ${environment.arch})`),
        Runtime: environment.runtime_version && code(environment.runtime_version),
        Tools: tools.join(', '),
        Selection: run.mode !== 'report' && selectionText(run.selection),
        'Working directory': code(run.working_directory),
        Config: run.config_file && code(run.config_file),
        Commit: run.commit && code(run.commit.sha),
        Tiergate: `${markdown_text(run.tiergate_version)}, mode ${run.mode}`,
    };
    return folded('Environment', bullets(Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${value}` : []))));
}
function appendix(page) {
    const { record, detail } = page;
    if (!detail.appendix)
        return '';
    const origins = (0,shorten/* firstFew */.Dt)([...record.steps, ...record.left_out], detail.rows, (step) => originOf(page, step));
    return blocks(commands(page), folded('What was detected, and why', bullets(origins)), environment(page));
}

;// CONCATENATED MODULE: ./src/render/summary/change.ts




function guard(page) {
    const found = page.record.findings.filter((finding) => finding.kind === 'guard');
    return blocks(section('This change weakens the gate', findingList(page, found.filter(({ level }) => level === 'error'))), section('Changes to the tests, for review', findingList(page, found.filter(({ level }) => level !== 'error'))));
}
function namedTests({ detail }, label, { count, names }) {
    const shown = names.slice(0, detail.rows).map((name) => markdown_text((0,shorten/* clip */.$Q)(name, detail.width)));
    const rest = count > shown.length ? [`… and ${(0,wording/* ifAny */.GK)(count - shown.length, 'more')}`] : [];
    return count > 0 ? blocks(`**${label}**`, bullets([...shown, ...rest])) : '';
}
function changedTests(page) {
    const { comparison } = page.record;
    if (!comparison)
        return '';
    return folded('Tests that differ from the baseline', namedTests(page, 'Removed', comparison.removed), namedTests(page, 'Newly skipped', comparison.newly_skipped), namedTests(page, 'Added', comparison.added));
}

;// CONCATENATED MODULE: ./src/render/summary/detail.ts
const STACKS = 'the ends of long stacks and messages';
const LATER = `${STACKS}, the details of later failures and the ends of long lists`;
const APPENDIX = `the commands, the environment, ${LATER}`;
/** From the whole page down, dropping what is of least use first. */
const DETAILS = [
    { failures: Infinity, rows: Infinity, lines: Infinity, width: Infinity, appendix: true, cut: null },
    { failures: Infinity, rows: Infinity, lines: 20, width: 1000, appendix: true, cut: STACKS },
    { failures: 100, rows: 4000, lines: 20, width: 500, appendix: true, cut: LATER },
    { failures: 50, rows: 1000, lines: 20, width: 300, appendix: true, cut: LATER },
    { failures: 20, rows: 300, lines: 15, width: 300, appendix: true, cut: LATER },
    { failures: 10, rows: 100, lines: 10, width: 200, appendix: false, cut: APPENDIX },
    { failures: 5, rows: 30, lines: 10, width: 200, appendix: false, cut: APPENDIX },
    { failures: 1, rows: 7, lines: 5, width: 120, appendix: false, cut: APPENDIX },
];

// EXTERNAL MODULE: ./src/render/failed-commands.ts
var failed_commands = __webpack_require__(9448);
;// CONCATENATED MODULE: ./src/render/summary/test-failure.ts






/** What is in view of a message or a value; the fold has the rest. */
const IN_VIEW = { lines: 6, width: 240 };
const BASELINE_MARKS = { new: '**new**', 'already-failing': '_already failing_' };
function nameOf({ detail }, { finding, test }) {
    return markdown_text((0,shorten/* clip */.$Q)(test?.test_name ?? finding.title, detail.width)) || 'A test with no name';
}
function gistOf({ detail }, { finding, test }) {
    return markdown_text((0,shorten/* clip */.$Q)((0,plain_text/* firstLine */.TM)(test?.error_message ?? finding.message), Math.min(IN_VIEW.width, detail.width)));
}
function whereOf(page, { finding, test, step }) {
    return (0,wording/* joined */.oR)([
        placeLink(page, finding),
        step?.leg && markdown_text(step.leg),
        test?.baseline && BASELINE_MARKS[test.baseline],
    ]);
}
function particulars({ detail }, failure) {
    const { test } = failure;
    const { message, values } = (0,failure_text/* glanceOf */.ue)(failure, { ...IN_VIEW, width: Math.min(IN_VIEW.width, detail.width) });
    const whole = test ? (0,failure_text/* fullTextOf */.Gh)(test) : '';
    // The margin keeps a message that starts with a sign from being coloured.
    const diff = (0,wording/* joined */.oR)([message.replace(/^(?=.)/gm, '  '), ...values], '\n');
    return blocks(values.length > 0 ? fence(diff, 'diff') : message && fence(message), whole !== message &&
        whole &&
        folded(test?.stack_trace ? 'Stack' : 'Whole message', fence((0,shorten/* firstLines */.UV)(whole, detail))), test?.reproduce && test.reproduce.length <= detail.width && `Reproduce: ${code(test.reproduce)}`);
}
/** One line, for a failure whose details do not fit. */
function briefTestFailure(page, cause) {
    const [first] = cause;
    const others = cause.length > 1 && `and ${(0,plain_text/* counted */.hS)(cause.length - 1, 'more test')}`;
    return (0,wording/* joined */.oR)([nameOf(page, first), whereOf(page, first), others, gistOf(page, first)]);
}
function testFailure(page, cause) {
    const [first] = cause;
    const heading = (words) => `${STATUS_ICONS.failed} **${words}**`;
    if (cause.length === 1) {
        return blocks((0,wording/* joined */.oR)([heading(nameOf(page, first)), whereOf(page, first)]), particulars(page, first));
    }
    const members = (0,shorten/* firstFew */.Dt)(cause, page.detail.rows, (one) => (0,wording/* joined */.oR)([nameOf(page, one), whereOf(page, one)]));
    return blocks(`${heading(`${(0,plain_text/* counted */.hS)(cause.length, 'test')} with the same error`)}, such as ${members[0]}`, particulars(page, first), folded(`The other ${(0,plain_text/* counted */.hS)(cause.length - 1, 'test')}`, bullets(members.slice(1))));
}
function flakyTest(page, test) {
    const { width } = page.detail;
    const gist = test.error_message && markdown_text((0,shorten/* clip */.$Q)((0,plain_text/* firstLine */.TM)(test.error_message), Math.min(IN_VIEW.width, width)));
    return (0,wording/* joined */.oR)([markdown_text((0,shorten/* clip */.$Q)(test.test_name, width)), placeLink(page, test), gist]);
}

;// CONCATENATED MODULE: ./src/render/summary/failures.ts









/** Of each group, so that the next group stays near. */
const OPEN_TESTS = 5;
const OPEN_PLACES = 3;
function diagnosticText({ detail }, { message, rule }) {
    return (0,wording/* joined */.oR)([prose((0,shorten/* clip */.$Q)((0,plain_text/* firstLine */.TM)(message), detail.width)), rule && code((0,shorten/* clip */.$Q)(rule, detail.width))], ' ');
}
function diagnosticLine(page, finding) {
    return (0,wording/* joined */.oR)([placeLink(page, finding), diagnosticText(page, finding)], ' ');
}
function diagnostics(page, cause) {
    const [{ finding }] = cause;
    if (cause.length === 1)
        return diagnosticLine(page, finding);
    const places = (0,shorten/* firstFew */.Dt)(cause, page.detail.rows, (one) => placeLink(page, one.finding)).filter(Boolean);
    const rest = folded((0,plain_text/* counted */.hS)(cause.length - OPEN_PLACES, 'more place'), places.slice(OPEN_PLACES).join(', '));
    const first = `**${(0,plain_text/* counted */.hS)(cause.length, 'time')}:** ${diagnosticText(page, finding)}`;
    return (0,wording/* joined */.oR)([(0,wording/* joined */.oR)([first, places.slice(0, OPEN_PLACES).join(', ')]), rest.replace(/^(?=.)/gm, '  ')], '\n');
}
function tests(page, causes) {
    const { failures, rows } = page.detail;
    const whole = causes.slice(0, failures).map((cause) => testFailure(page, cause));
    const brief = (0,shorten/* firstFew */.Dt)(causes.slice(failures), rows, (cause) => briefTestFailure(page, cause));
    const open = Math.min(OPEN_TESTS, failures);
    const later = (0,collections/* sumOf */.XN)(causes.slice(open), (cause) => cause.length);
    return blocks(whole.slice(0, open), folded((0,plain_text/* counted */.hS)(later, 'more failure'), whole.slice(open), bullets(brief)));
}
function group(page, { kind, step, count, causes }) {
    const project = step && step.project !== '.' && code(step.project);
    return section((0,wording/* joined */.oR)([(0,render_inventory/* failuresText */.B2)(kind, count), kind === 'test' && step?.tier, project]), kind === 'test' ? tests(page, causes) : boundedList(page, causes, (cause) => diagnostics(page, cause)));
}
/** The inventory. Its groups share the room equally. */
function failures(page) {
    const { detail, inventory } = page;
    const share = (room) => Math.ceil(room / inventory.groups.length);
    const shared = {
        ...page,
        detail: { ...detail, failures: share(detail.failures), rows: share(detail.rows) },
    };
    return blocks((0,shorten/* firstFew */.Dt)(inventory.groups, detail.rows, (one) => group(shared, one)));
}
function failedCommands({ record, detail }) {
    const shown = (0,shorten/* firstFew */.Dt)((0,failed_commands/* failedCommandsOf */.D)(record), detail.failures, ({ label, command, ending, output, log }) => section(`Last output of ${markdown_text(label)}`, (0,wording/* joined */.oR)([code((0,shorten/* clip */.$Q)(command, detail.width)), ending, log && `the whole log is ${code(log)}`]), fence((0,shorten/* lastLines */.w$)(output, detail))));
    return blocks(shown);
}
function flakyTests(page) {
    const flaky = page.record.test_results.filter((test) => test.flaky);
    return section(`${(0,plain_text/* counted */.hS)(flaky.length, 'flaky test')}: failed, then passed`, boundedList(page, flaky, (test) => flakyTest(page, test)));
}
function warnings(page) {
    const found = page.inventory.warnings;
    const lines = (0,shorten/* firstFew */.Dt)(found, page.detail.rows, (finding) => diagnosticLine(page, finding));
    return folded(`${(0,plain_text/* counted */.hS)(found.length, 'warning')} from linters and compilers`, bullets(lines));
}

// EXTERNAL MODULE: ./src/render/tier-rows.ts
var tier_rows = __webpack_require__(9032);
;// CONCATENATED MODULE: ./src/render/summary/overview.ts






/** A longer table would push the failures off the first screen. */
const OPEN_FILES = 7;
function tiers({ record, detail }) {
    const rows = (0,tier_rows/* tierRowsOf */.Z)(record).map(({ tier, status, result, tools, time }) => [
        (0,wording/* isRed */.iI)(status) ? `**${tier}**` : tier,
        statusCell(status),
        markdown_text((0,shorten/* clip */.$Q)(result, detail.width)),
        markdown_text((0,shorten/* clip */.$Q)(tools, detail.width)),
        time.replaceAll(' ', '\u00a0'),
    ]);
    return table(['Tier', 'Status', 'Result', 'Tools', 'Time:'], rows);
}
function files(page) {
    const { reports } = page.record;
    const unreadFirst = reports.toSorted((a, b) => Number(a.error === null) - Number(b.error === null));
    const rows = unreadFirst.map(({ file, format, error }) => [
        code(file),
        error === null ? markdown_text(format ?? '') : `${STATUS_ICONS.failed} ${prose((0,shorten/* clip */.$Q)(error, page.detail.width))}`,
    ]);
    const list = boundedTable(page, ['File', 'Read as'], rows);
    return reports.length > OPEN_FILES ? folded((0,plain_text/* counted */.hS)(reports.length, 'file'), list) : list;
}
function legs(page) {
    const rows = (page.record.matrix?.include ?? []).map((leg) => [
        code(leg.leg),
        markdown_text(leg.name),
        code(leg.directory),
    ]);
    return boundedTable(page, ['Leg', 'Name', 'Directory'], rows);
}
/** The table under the verdict: what this mode worked on. */
function overview(page) {
    const { run, execution_summary: counts } = page.record;
    if (run.mode === 'plan')
        return legs(page);
    if (run.mode !== 'report')
        return tiers(page);
    return blocks(counts.total_tests !== null && `**Tests:** ${(0,wording/* countsText */.WN)(counts)}`, files(page));
}
function mergedFiles(page) {
    const { run, reports } = page.record;
    const rows = reports.map(({ file, error }) => [code(file), error === null ? 'read' : prose(error)]);
    return run.mode === 'merge' ? folded('Merged records', boundedTable(page, ['File', 'Outcome'], rows)) : '';
}

// EXTERNAL MODULE: ./src/model/counts.ts
var model_counts = __webpack_require__(531);
// EXTERNAL MODULE: ./src/model/tiers.ts
var model_tiers = __webpack_require__(9366);
;// CONCATENATED MODULE: ./src/render/summary/projects.ts








const WORST_FIRST = ['failed', 'blocked', 'partial', 'passed', 'not-selected'];
function gridCell(steps) {
    const status = WORST_FIRST.find((candidate) => steps.some((step) => step.status === candidate));
    if (!status)
        return '';
    const counts = (0,model_counts/* sumCounts */.W_)(steps.map((step) => step.counts));
    const figure = counts &&
        ((0,wording/* isRed */.iI)(status) ? (0,wording/* ifAny */.GK)(counts.failed + counts.errors, 'failed') : (0,wording/* ifAny */.GK)(counts.passed, 'passed'));
    return `${STATUS_ICONS[status]} ${figure || wording/* STATUS_WORDS */.ly[status]}`;
}
/** Projects by tiers, for a repository with several; in a merged record, a row is one leg's share. */
function projectGrid(page) {
    const { steps, verdict } = page.record;
    const hasRed = (some) => Number(some.some((step) => (0,wording/* isRed */.iI)(step.status)));
    const rows = (0,collections/* groupsOf */.c1)(steps, (step) => `${step.project}\n${step.leg}`).sort((a, b) => hasRed(b) - hasRed(a));
    if (rows.length < 2)
        return '';
    const tiers = model_tiers/* TIERS */.iB.filter((tier) => steps.some((step) => step.tier === tier));
    const cells = rows.map((own) => {
        const [{ project, leg }] = own;
        const name = (0,wording/* joined */.oR)([code((0,wording/* projectName */.j1)(project)), leg !== project && leg && markdown_text(leg)]);
        return [name, ...tiers.map((tier) => gridCell(own.filter((step) => step.tier === tier)))];
    });
    const grid = boundedTable(page, ['Project', ...tiers], cells);
    const label = (0,plain_text/* counted */.hS)(rows.length, steps.some((step) => step.leg) ? 'leg' : 'project');
    return verdict === 'red' ? section(label, grid) : folded(label, grid);
}
/** The steps that set something up, tear it down or keep evidence. */
function suites(page) {
    const { record, detail } = page;
    const own = record.steps.flatMap((step) => (step.lifecycle ? { step, ...step.lifecycle } : []));
    const phase = (outcome) => {
        const words = outcome.replace('-', ' ');
        return ['failed', 'missing', 'unfinished'].includes(outcome) ? `**${words}**` : words;
    };
    const rows = own.map(({ step, run_id: id, setup, test, evidence, teardown }) => [
        `${STATUS_ICONS[step.status]} ${markdown_text((0,wording/* stepLabel */.vO)(step))}`,
        ...[setup, test, evidence, teardown].map(phase),
        code(id),
    ]);
    const left = own.flatMap(({ step, kept_folder: folder }) => folder === null ? [] : `${markdown_text((0,wording/* stepLabel */.vO)(step))} keeps its folder for the clean-up: ${code(folder)}`);
    const evidence = own.flatMap((suite) => suite.evidence_files);
    const body = blocks(boundedTable(page, ['Suite', 'Set-up', 'Test', 'Evidence', 'Teardown', 'Run id'], rows), bullets((0,shorten/* firstFew */.Dt)(left, detail.rows, String)), folded((0,plain_text/* counted */.hS)(evidence.length, 'evidence file'), bullets((0,shorten/* firstFew */.Dt)(evidence, detail.rows, code))));
    const isOpen = own.some(({ step }) => step.status !== 'passed');
    return (isOpen ? section : folded)('Set-up, evidence and teardown', body);
}

// EXTERNAL MODULE: ./src/model/remarks.ts
var remarks = __webpack_require__(1942);
// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(8976);
;// CONCATENATED MODULE: ./src/render/summary/verdict.ts








const NAME_WIDTH = 120;
const PLACES_A_REASON = 2;
function title({ record, inventory }) {
    return `## ${STATUS_ICONS[record.verdict === 'green' ? 'passed' : 'failed']} ${(0,headline/* headlineOf */.g)(record, inventory)}`;
}
/** A step's reason leads straight to its first failures. */
function reasonLine(page, reason) {
    const causes = page.inventory.groups
        .flatMap(({ step, causes }) => (step && (0,remarks/* isAbout */.KH)(step, reason) ? causes : []))
        .filter(([{ finding }]) => finding.file !== null);
    const places = (0,collections/* distinct */.dM)(causes.slice(0, PLACES_A_REASON).map(([{ finding }]) => placeLink(page, finding)));
    const more = causes.length > PLACES_A_REASON ? ' and more below' : '';
    return (0,wording/* joined */.oR)([
        prose((0,shorten/* clip */.$Q)((0,remarks/* sentenceOf */.$N)(reason), page.detail.width)),
        places.length > 0 && `See ${places.join(', ')}${more}`,
    ], ' ');
}
function verdict(page) {
    return blocks(title(page), boundedList(page, page.record.remarks.reasons, (reason) => reasonLine(page, reason)));
}
/** Under the table: how the change fares, and which run this is. */
function byline({ record }) {
    const changedLines = record.coverage?.changed_lines;
    const name = markdown_text((0,shorten/* clip */.$Q)(record.run.name, NAME_WIDTH));
    return blocks(changedLines && `**Coverage of this change:** ${(0,wording/* changedLinesText */.vp)(changedLines)}`, record.comparison && `**Against the baseline:** ${(0,wording/* comparisonText */.VF)(record.comparison)}`, `<sub>Tiergate / ${name} · ${(0,plain_text/* durationText */.S5)(record.execution_summary.duration_ms)}</sub>`);
}

;// CONCATENATED MODULE: ./src/render/report.ts














/** Spares rendering thousands of failures in full only to learn that they do not fit. */
const LEAST_FAILURE_BYTES = 60;
const SECTIONS = [
    verdict,
    ({ detail }) => cutNotice(detail.cut),
    overview,
    byline,
    failures,
    failedCommands,
    guard,
    flakyTests,
    projectGrid,
    suites,
    (page) => (page.record.run.mode === 'audit' ? auditSections(page) : blocks(coverage(page), mutation(page))),
    (page) => section('Residual risks', sentenceList(page, page.record.risks)),
    (page) => section('Notes', sentenceList(page, page.record.notes)),
    warnings,
    changedTests,
    mergedFiles,
    appendix,
];
function cutNotice(cut) {
    if (cut === null)
        return '';
    return `> Cut to fit the size limit: ${cut}. The whole is \`test-report.md\`, in the folder that the \`output-directory\` output names.`;
}
/** The job summary, in Markdown, with as much detail as fits in `maxBytes`. Uncut, it is `test-report.md`. */
function renderReport(record, { maxBytes = Infinity } = {}) {
    const inventory = (0,render_inventory/* inventoryOf */.o8)(record);
    const causes = (0,collections/* sumOf */.XN)(inventory.groups, (group) => group.causes.length);
    const mayFit = (detail) => Math.min(detail.failures, causes) * LEAST_FAILURE_BYTES <= maxBytes;
    for (const detail of DETAILS.filter(mayFit)) {
        const markdown = `${blocks(SECTIONS.map((render) => render({ record, inventory, detail })))}\n`;
        if (Buffer.byteLength(markdown) <= maxBytes)
            return markdown;
    }
    return (0,shorten/* clipBytes */.Wp)(`${blocks(title({ record, inventory }), cutNotice('all but the verdict'))}\n`, maxBytes);
}


/***/ }),

/***/ 5427:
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


/***/ }),

/***/ 8706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/model/remarks.ts
var remarks = __webpack_require__(1942);
// EXTERNAL MODULE: ./src/render/audit-wording.ts
var audit_wording = __webpack_require__(4540);
// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(5427);
;// CONCATENATED MODULE: ./src/render/terminal/layout.ts


/** Foreign text as one line, without the control codes by which it could repaint the terminal. */
function line(text, width = 300) {
    return (0,shorten/* clip */.$Q)((0,shorten/* oneLine */.TN)(text), width);
}
function indented(text) {
    return text.replace(/^(?=.)/gm, '  ');
}
/** Nothing, if there are no entries. */
function paragraph(title, entries) {
    return entries.length > 0 ? `${title}\n${indented(entries.join('\n'))}` : '';
}
/** Cells may be painted. A column that is empty throughout takes no room. */
function columns(rows) {
    const widthOf = (cell = '') => (0,plain_text/* plainText */.wh)(cell).length;
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
    const padded = (cell, column) => widths[column] ? cell + ' '.repeat(widths[column] - widthOf(cell) + 2) : '';
    return rows.map((row) => row.map(padded).join('').trimEnd());
}

// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(8538);
;// CONCATENATED MODULE: ./src/render/audit-terminal.ts




const SHOWN = 20;
function auditParagraphs(paint, record, audit) {
    const { coverage, mutation } = record;
    const titled = (title, entries) => paragraph(paint('bold', title), entries.length > 0 ? entries : ['None.']);
    const findings = (0,shorten/* firstFew */.Dt)(audit.findings, SHOWN, ({ severity, file, line: number, title, evidence }) => {
        const place = paint('cyan', line(file ? `${file}:${number}` : 'suite'));
        return `${severity.padEnd('Medium'.length)}  ${place}  ${line(`${title}. ${evidence}`)}`;
    });
    const buckets = (0,shorten/* firstFew */.Dt)(audit.buckets, SHOWN, (bucket) => `${paint('cyan', line(bucket.file ?? 'suite'))}  ${(0,audit_wording/* bucketWork */.Sp)(bucket)}`);
    return [
        titled('Coverage', [coverage ? (0,wording/* coverageText */._)(coverage) : (0,audit_wording/* whyUnmeasured */.A6)(record, 'coverage')]),
        titled('Mutation', [mutation ? (0,wording/* mutationText */.VY)(mutation) : (0,audit_wording/* whyUnmeasured */.A6)(record, 'mutation')]),
        titled('Findings by severity', findings),
        titled('Clean dimensions', (0,audit_wording/* cleanDimensions */.zk)(audit)),
        titled('Recommended buckets', buckets),
    ];
}

// EXTERNAL MODULE: ./src/render/failure-text.ts
var failure_text = __webpack_require__(2490);
// EXTERNAL MODULE: ./src/render/headline.ts
var render_headline = __webpack_require__(8976);
// EXTERNAL MODULE: ./src/render/inventory.ts
var render_inventory = __webpack_require__(9238);
// EXTERNAL MODULE: ./src/render/paint.ts
var render_paint = __webpack_require__(5114);
// EXTERNAL MODULE: ./src/render/failed-commands.ts
var failed_commands = __webpack_require__(9448);
;// CONCATENATED MODULE: ./src/render/terminal/failures.ts







const failures_SHOWN = { groups: 10, tests: 10, diagnostics: 20, members: 3, commands: 5 };
const MESSAGE = { lines: 4, width: 200 };
const OUTPUT = { lines: 15, width: 200 };
function nameAndPlace(paint, { finding, test }) {
    const name = paint('bold', line(test?.test_name ?? finding.title));
    return (0,wording/* joined */.oR)([name, paint('cyan', line((0,wording/* placeText */.Z9)(finding))), test?.baseline && `(${test.baseline.replace('-', ' ')})`], '  ');
}
function testFailure(paint, cause) {
    const [first] = cause;
    const { test } = first;
    const { message, values } = (0,failure_text/* glanceOf */.ue)(first, MESSAGE);
    const body = [
        message,
        ...values.map((value) => paint(value.startsWith('+') ? 'green' : 'red', value)),
        ...(cause.length > 1 ? (0,shorten/* firstFew */.Dt)(cause, failures_SHOWN.members, (one) => nameAndPlace(paint, one)) : []),
        test?.reproduce && paint('dim', `$ ${line(test.reproduce, Infinity)}`),
    ];
    const title = cause.length > 1
        ? paint('bold', `${(0,plain_text/* counted */.hS)(cause.length, 'test')} with the same error`)
        : nameAndPlace(paint, first);
    return (0,wording/* joined */.oR)([`${paint('red', '✗')} ${title}`, indented((0,wording/* joined */.oR)(body, '\n'))], '\n');
}
function diagnostic(paint, cause) {
    const [{ finding }] = cause;
    const others = cause.length > 1 && `(and ${(0,plain_text/* counted */.hS)(cause.length - 1, 'more place')})`;
    const parts = [
        paint('cyan', line((0,wording/* placeText */.Z9)(finding))),
        line((0,plain_text/* firstLine */.TM)(finding.message)),
        paint('dim', line(finding.rule ?? '')),
        others,
    ];
    return (0,wording/* joined */.oR)(parts, '  ');
}
function group(paint, { kind, step, count, causes }) {
    const title = (0,wording/* joined */.oR)([
        (0,render_inventory/* failuresText */.B2)(kind, count),
        kind === 'test' && step?.tier,
        step?.project !== '.' && step?.project,
    ]);
    const entries = kind === 'test'
        ? (0,shorten/* firstFew */.Dt)(causes, failures_SHOWN.tests, (cause) => testFailure(paint, cause))
        : (0,shorten/* firstFew */.Dt)(causes, failures_SHOWN.diagnostics, (cause) => diagnostic(paint, cause));
    return paragraph(paint('bold', line(title)), entries);
}
function failureParagraphs(paint, record, inventory) {
    return [
        ...(0,shorten/* firstFew */.Dt)(inventory.groups, failures_SHOWN.groups, (one) => group(paint, one)),
        ...(0,shorten/* firstFew */.Dt)((0,failed_commands/* failedCommandsOf */.D)(record), failures_SHOWN.commands, ({ label, command, ending, output }) => paragraph(paint('bold', `Last output of ${line(label)}`), [
            paint('dim', `$ ${line(command)}  (${ending})`),
            (0,shorten/* lastLines */.w$)(output, OUTPUT),
        ])),
    ];
}

// EXTERNAL MODULE: ./src/render/tier-rows.ts
var tier_rows = __webpack_require__(9032);
;// CONCATENATED MODULE: ./src/render/terminal.ts













const terminal_SHOWN = 15;
const MARKS = {
    passed: ['green', '✓'],
    partial: ['yellow', '!'],
    failed: ['red', '✗'],
    blocked: ['red', '✗'],
    unavailable: ['dim', '-'],
    'not-selected': ['dim', '-'],
};
function sentences(list) {
    return (0,shorten/* firstFew */.Dt)(list, terminal_SHOWN, (sentence) => `- ${line(sentence, 1000)}`);
}
function overview(paint, record) {
    if (record.run.mode === 'plan') {
        const legs = (record.matrix?.include ?? []).map(({ leg, name }) => [
            line(leg),
            name === leg ? '' : line(name),
        ]);
        return paragraph(paint('bold', 'Legs'), columns(legs));
    }
    if (record.run.mode === 'report') {
        const files = (0,shorten/* firstFew */.Dt)(record.reports, terminal_SHOWN, ({ file, format, error }) => wording/* joined */.oR([line(file), error === null ? paint('dim', format ?? '') : paint('red', 'unreadable')], '  '));
        const counts = record.execution_summary;
        return wording/* joined */.oR([
            paragraph(paint('bold', 'Files'), files),
            counts.total_tests !== null && `Tests: ${wording/* countsText */.WN(counts)}`,
        ], '\n\n');
    }
    const rows = (0,tier_rows/* tierRowsOf */.Z)(record).map(({ tier, status, result, tools, time }) => {
        const [style, mark] = MARKS[status];
        const state = paint(style, wording/* STATUS_WORDS */.ly[status]);
        return [
            `${paint(style, mark)} ${tier}`,
            state,
            line(result),
            paint('dim', line(tools)),
            paint('dim', time),
        ];
    });
    return indented(columns(rows).join('\n'));
}
function findings(paint, record, kind) {
    const found = record.findings.filter((finding) => finding.kind === kind && (kind === 'guard' || finding.file));
    return (0,shorten/* firstFew */.Dt)(found, terminal_SHOWN, (finding) => wording/* joined */.oR([paint('cyan', line(wording/* placeText */.Z9(finding))), line((0,failure_text/* findingText */.NK)(finding))], '  '));
}
function measures(paint, record) {
    const { coverage, mutation } = record;
    const titled = (title, entries) => paragraph(paint('bold', title), entries) || paint('bold', title);
    const bars = (coverage && coverage.projects.length > 1 ? coverage.projects : []).map((project) => [
        line(project.directory),
        wording/* bar */.M0(project.percent, 20),
        wording/* figureText */.OP(project),
    ]);
    const changed = coverage?.changed_lines && wording/* changedLinesText */.vp(coverage.changed_lines);
    return [
        coverage
            ? titled(wording/* joined */.oR([`Coverage: ${wording/* coverageText */._(coverage)}`, changed]), [
                ...columns(bars),
                ...findings(paint, record, 'coverage'),
            ])
            : '',
        mutation ? titled(`Mutation ${wording/* mutationText */.VY(mutation)}`, findings(paint, record, 'mutant')) : '',
    ];
}
/** One cause, such as a failed install, can be the reason of many steps. */
function saidOnce(reasons) {
    return (0,collections/* groupsOf */.c1)(reasons, (reason) => (0,remarks/* sentenceOf */.$N)({ ...reason, step: reason.step && '*' })).map((same) => (0,remarks/* sentenceOf */.$N)({ ...same[0], step: same.flatMap(({ step }) => step ?? []).join(', ') }));
}
function verdict(paint, record, inventory) {
    const [style, mark] = MARKS[record.verdict === 'green' ? 'passed' : 'failed'];
    const headline = paint('bold', paint(style, `${mark} ${(0,render_headline/* headlineOf */.g)(record, inventory)}`));
    const time = paint('dim', `(${(0,plain_text/* durationText */.S5)(record.execution_summary.duration_ms)})`);
    const why = sentences(saidOnce(record.remarks.reasons));
    return [`${headline} ${time}`, ...why.map(indented)].join('\n');
}
/** The closing text of a run. A terminal is read from the bottom, so the verdict comes last. */
function renderTerminal(record, { colour }) {
    const paint = (0,render_paint/* painter */.C)(colour);
    const inventory = (0,render_inventory/* inventoryOf */.o8)(record);
    const flaky = record.test_results.filter((test) => test.flaky);
    const paragraphs = [
        ...failureParagraphs(paint, record, inventory),
        paragraph(paint('bold', 'Changes to the gate and the tests'), findings(paint, record, 'guard')),
        paragraph(paint('yellow', 'Flaky: failed, then passed'), (0,shorten/* firstFew */.Dt)(flaky, terminal_SHOWN, (test) => line(test.test_name))),
        ...(record.audit ? auditParagraphs(paint, record, record.audit) : measures(paint, record)),
        record.comparison && `Against the baseline: ${wording/* comparisonText */.VF(record.comparison)}`,
        paragraph(paint('yellow', 'Residual risks'), sentences(record.risks)),
        paragraph(paint('bold', 'Notes'), sentences(record.notes)),
        overview(paint, record),
        verdict(paint, record, inventory),
    ];
    return `${wording/* joined */.oR(paragraphs, '\n\n')}\n`;
}


/***/ }),

/***/ 9032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ tierRowsOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3990);
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(531);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7271);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9366);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8538);





function diagnosticsText(record, steps) {
    const ids = new Set(steps.map((step) => step.id));
    const found = record.findings.filter((finding) => finding.kind === 'diagnostic' && ids.has(finding.step));
    const errors = found.filter((finding) => finding.level === 'error').length;
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(errors, 'error', 'errors'), (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(found.length - errors, 'warning', 'warnings')], ', ');
}
function measuredText(record, tier, steps) {
    if (tier === 'coverage')
        return record.coverage ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .coverageText */ ._)(record.coverage) : '';
    if (tier === 'mutation')
        return record.mutation ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .mutationText */ .VY)(record.mutation) : '';
    if (!(0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestTier */ .lG)(tier))
        return diagnosticsText(record, steps);
    const counts = (0,_model_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .sumCounts */ .W_)(steps.map((step) => step.counts));
    const unmeasured = steps.filter((step) => !step.counts && !(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isRed */ .iI)(step.status)).length;
    if (!counts)
        return unmeasured ? 'counts unmeasured' : '';
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .countsText */ .WN)(counts), unmeasured > 0 && `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(unmeasured, 'step')} unmeasured`]);
}
function scopeText(steps) {
    const projects = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(steps.map((step) => step.project));
    if (projects.length < 2)
        return '';
    const red = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(steps.filter((step) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isRed */ .iI)(step.status)).map((step) => step.project));
    const [first] = red;
    if (first === undefined)
        return (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(projects.length, 'project');
    return `red in ${red.length === 1 ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .projectName */ .j1)(first) : `${red.length} of ${projects.length} projects`}`;
}
function resultText(record, tier, steps) {
    if (steps.length === 0)
        return '';
    const red = steps.filter((step) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isRed */ .iI)(step.status));
    const measured = measuredText(record, tier, steps);
    if (red.length > 0 && red.every((step) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnockOn */ .Oz)(step, record.steps))) {
        return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([measured, 'its tests are red']);
    }
    const telling = measured ? red.filter((step) => step.timed_out) : red.length > 0 ? red : steps;
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([measured, (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(telling.map(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .endingText */ .pG)).join(', '), scopeText(steps)]);
}
function tierRowsOf(record) {
    return record.tiers.map(({ name: tier, status }) => {
        const selected = record.steps.filter((step) => step.tier === tier);
        const configured = selected.length > 0 ? selected : record.left_out.filter((step) => step.tier === tier);
        const time = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(selected, (step) => (step.served_by === null ? step.duration_ms : null));
        return {
            tier,
            status,
            result: status === 'unavailable' ? 'not configured' : resultText(record, tier, selected),
            tools: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(configured.map((step) => step.framework)).join(', '),
            time: time > 0 ? (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .durationText */ .S5)(time) : '',
        };
    });
}


/***/ }),

/***/ 8538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GK: () => (/* binding */ ifAny),
/* harmony export */   M0: () => (/* binding */ bar),
/* harmony export */   OP: () => (/* binding */ figureText),
/* harmony export */   Oz: () => (/* binding */ isKnockOn),
/* harmony export */   VF: () => (/* binding */ comparisonText),
/* harmony export */   VY: () => (/* binding */ mutationText),
/* harmony export */   WN: () => (/* binding */ countsText),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   _: () => (/* binding */ coverageText),
/* harmony export */   iI: () => (/* binding */ isRed),
/* harmony export */   j1: () => (/* binding */ projectName),
/* harmony export */   ly: () => (/* binding */ STATUS_WORDS),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   pG: () => (/* binding */ endingText),
/* harmony export */   vO: () => (/* binding */ stepLabel),
/* harmony export */   vp: () => (/* binding */ changedLinesText)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7271);

// Phrases that the summary, the terminal and the check run share. All are plain text.
const STATUS_WORDS = {
    passed: 'passed',
    partial: 'partial',
    failed: 'failed',
    blocked: 'blocked',
    unavailable: 'UNAVAILABLE',
    'not-selected': 'not selected',
};
function isRed(status) {
    return status === 'failed' || status === 'blocked';
}
/** It is red only because the step whose run it shares is. */
function isKnockOn(step, steps) {
    return steps.some(({ id, status }) => id === step.served_by && isRed(status));
}
function projectName(directory) {
    return directory === '.' ? '(root)' : directory;
}
function joined(parts, separator = ' · ') {
    return parts.filter(Boolean).join(separator);
}
/** `3 failed`, or nothing for none. */
function ifAny(count, noun, plural = noun) {
    return count ? (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, noun, plural) : '';
}
function countsText(counts) {
    const parts = [
        ifAny(counts.failed, 'failed'),
        ifAny(counts.errors, 'error', 'errors'),
        ifAny(counts.passed, 'passed') + (counts.flaky ? ` (${ifAny(counts.flaky, 'flaky')})` : ''),
        ifAny(counts.skipped, 'skipped'),
    ];
    return joined(parts, ', ') || 'no tests';
}
function placeText({ file, line, end_line: end }) {
    if (file === null || line === null)
        return file ?? '';
    return end !== undefined && end > line ? `${file}:${line}-${end}` : `${file}:${line}`;
}
/** Where a step ran, as far as that tells it from the others of its tier. */
function stepScope(step) {
    const shard = step.shard && `shard ${step.shard.index}/${step.shard.total}`;
    return joined([step.check, step.project !== '.' && step.project, shard], ', ');
}
function stepLabel(step) {
    return joined([step.tier, stepScope(step)]);
}
function endingText(step) {
    if (step.timed_out)
        return 'timed out';
    if (step.signal)
        return `ended by ${step.signal}`;
    return step.exit_code === null ? 'did not run' : `exit ${step.exit_code}`;
}
function figureText({ percent, at_least: atLeast }) {
    return `${atLeast ? 'at least ' : ''}${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percentText */ .fL)(percent)}`;
}
function coverageText(coverage) {
    return `${figureText(coverage)} of ${coverage.metric}${coverage.target ? ` (target ${coverage.target}%)` : ''}`;
}
function changedLinesText({ covered, total, percent, }) {
    if (percent === null)
        return 'no coverable line changed';
    return `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percentText */ .fL)(percent)} of changed lines (${covered} of ${total})`;
}
function mutationText(mutation) {
    const counts = [
        (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(mutation.killed, 'killed', 'killed'),
        (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(mutation.survived, 'survived', 'survived'),
        ifAny(mutation.no_coverage, 'uncovered'),
        ifAny(mutation.timeout, 'timed out'),
    ];
    return joined([mutation.score !== null && `score ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .percentText */ .fL)(mutation.score)}`, joined(counts, ', ')], ': ');
}
function comparisonText(comparison) {
    const { coverage_change: coverage, duration_change_ms: time } = comparison;
    const points = Number(coverage?.toFixed(2));
    const parts = [
        ifAny(comparison.new_failures, 'new failure', 'new failures'),
        ifAny(comparison.already_failing, 'already failing'),
        ifAny(comparison.added.count, 'test added', 'tests added'),
        ifAny(comparison.removed.count, 'test removed', 'tests removed'),
        ifAny(comparison.newly_skipped.count, 'newly skipped'),
    ];
    return joined([
        joined(parts) || 'no change in the tests',
        coverage !== null &&
            (points ? `coverage ${points > 0 ? '+' : ''}${points} points` : 'coverage unchanged'),
        time ? `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .durationText */ .S5)(Math.abs(time))} ${time > 0 ? 'slower' : 'faster'}` : '',
    ]);
}
/** Rounded down, so that only 100% fills it. */
function bar(percent, cells = 10) {
    const filled = Math.min(cells, Math.max(0, Math.floor((percent * cells) / 100)));
    return '█'.repeat(filled) + '░'.repeat(cells - filled);
}


/***/ })

};
