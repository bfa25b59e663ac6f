export const id = 130;
export const ids = [130,4860];
export const modules = {

/***/ 67107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ bestOfEach),
/* harmony export */   OE: () => (/* binding */ distinctChecks),
/* harmony export */   gb: () => (/* binding */ hasRun),
/* harmony export */   k: () => (/* binding */ isTiergate),
/* harmony export */   sw: () => (/* binding */ shortCommand)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53990);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);


function isTiergate(uses) {
    return uses !== null && /tiergate/i.test(uses) && !uses.includes('.github/');
}
function hasRun({ status }) {
    return status === 'covered' || status === 'differs';
}
/** The entries that check. A command that several jobs share stands once, as the job that is least covered has it. */
function distinctChecks(entries) {
    const checks = entries.filter(({ status }) => status !== 'set-up');
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupsOf */ .c1)(checks, ({ directory, command }) => `${directory} ${command}`).map((same) => same.find((entry) => !hasRun(entry)) ?? same.find(({ lacking }) => lacking) ?? same[0]);
}
/** Joins the accounts of several legs: a check has run if any of them ran it. */
function bestOfEach(accounts) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupsOf */ .c1)(accounts.flat(), ({ file, line, command, directory }) => JSON.stringify([file, line, command, directory])).map((same) => same.find(({ status }) => status === 'covered') ?? same.find(hasRun) ?? same[0]);
}
/** A script's first command stands for it. */
function shortCommand(command) {
    const lines = command
        .replace(/\s*\\\n\s*/g, ' ')
        .split('\n')
        .filter((line) => !/^\s*(#|set [-+]|$)/.test(line));
    return `${(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)(lines[0] ?? command).trim()}${lines.length > 1 ? ' …' : ''}`;
}


/***/ }),

/***/ 53990:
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

/***/ 90531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Vl: () => (/* binding */ noTests),
/* harmony export */   W_: () => (/* binding */ sumCounts),
/* harmony export */   kX: () => (/* binding */ countTest)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53990);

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

/***/ 4674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ counterparts),
/* harmony export */   i: () => (/* binding */ sharedEnds)
/* harmony export */ });
/** How many characters two texts share at their start, and after that at their end. */
function sharedEnds(a, b) {
    const most = Math.min(a.length, b.length);
    let [start, end] = [0, 0];
    while (start < most && a[start] === b[start])
        start++;
    // Never within a character of two units.
    if (/[\ud800-\udbff]/.test(a.charAt(start - 1)))
        start--;
    while (end < most - start && a[a.length - 1 - end] === b[b.length - 1 - end])
        end++;
    if (/[\udc00-\udfff]/.test(a.charAt(a.length - end)))
        end--;
    return { start, end };
}
/** Each removed line with the added line that takes its place. */
function counterparts(lines) {
    const pairs = [];
    let waiting = [];
    for (const line of lines) {
        if (line.sign === '-')
            waiting.push(line);
        else if (line.sign !== '+')
            waiting = [];
        else
            pairs.push(...waiting.splice(0, 1).map((removed) => [removed, line]));
    }
    return pairs;
}


/***/ }),

/***/ 32861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   ZU: () => (/* binding */ memoiseRecent),
/* harmony export */   y3: () => (/* binding */ memoise)
/* harmony export */ });
function memoise(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}
function lazy(compute) {
    const get = memoise(compute);
    return () => get(undefined);
}
/** It starts afresh when full, since a report may hold a million different names. */
function memoiseRecent(answer, capacity = 20_000) {
    const answers = new Map();
    return (key) => {
        const known = answers.get(key);
        if (known !== undefined)
            return known;
        if (answers.size >= capacity)
            answers.clear();
        const value = answer(key);
        // A copy, as the key may be a slice that holds a whole chunk of the report.
        answers.set(Buffer.from(key).toString(), value);
        return value;
    };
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

/***/ 84860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Problem: () => (/* binding */ Problem),
/* harmony export */   RS: () => (/* binding */ fullDisk),
/* harmony export */   Uu: () => (/* binding */ ERROR_CATEGORIES),
/* harmony export */   messageOf: () => (/* binding */ messageOf),
/* harmony export */   ny: () => (/* binding */ UsageProblem)
/* harmony export */ });
const ERROR_CATEGORIES = [
    'DEPENDENCY_MISSING',
    'BUILD_FAILURE',
    'VALIDATION_ERROR',
    'RUNTIME_ERROR',
    'BLOCKED',
];
/** `detail` ends the sentence "The disk is full: …". */
function fullDisk(detail) {
    return {
        cause: `The disk is full: ${detail}.`,
        remedy: 'Free some space, or use a larger disk.',
        category: 'RUNTIME_ERROR',
    };
}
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

/***/ 81942:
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

/***/ 63874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   Qh: () => (/* binding */ INPUT_NAMES),
/* harmony export */   UP: () => (/* binding */ EXPORT_FORMATS),
/* harmony export */   Zk: () => (/* binding */ PROVE_LEVELS),
/* harmony export */   sM: () => (/* binding */ MUTATION_SCOPES)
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
    'history',
    'affected',
    'timeout',
    'coverage-target',
    'reports',
    'baseline',
    'prove',
    'burn-in',
    'base',
    'name',
    'output-directory',
];
const MUTATION_SCOPES = ['all', 'changed'];
const PROVE_LEVELS = ['off', 'warn', 'fail'];
const EXPORT_FORMATS = ['junit', 'ctrf', 'html'];


/***/ }),

/***/ 69366:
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

/***/ 34540:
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

/***/ 82520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ ciRows),
/* harmony export */   T: () => (/* binding */ ciHeadline)
/* harmony export */ });
/* harmony import */ var _model_ci_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67107);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);


/** `9 of your CI's 11 checks ran here`. Empty for a repository without any. */
function ciHeadline(ci, verb = 'ran here') {
    const checks = (0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctChecks */ .OE)(ci);
    return checks.length > 0
        ? `${checks.filter(_model_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRun */ .gb).length} of your CI's ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(checks.length, 'check')} ${verb}`
        : '';
}
/** One for each check. Those that do not run come first. */
function ciRows(ci) {
    return (0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctChecks */ .OE)(ci)
        .sort((a, b) => Number((0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRun */ .gb)(a)) - Number((0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRun */ .gb)(b)))
        .map((entry) => {
        const by = entry.steps.length > 3 ? (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(entry.steps.length, 'step') : entry.steps.join(', ');
        const detail = [(0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRun */ .gb)(entry) && `As ${by}.`, entry.detail].filter(Boolean).join(' ');
        return { entry, status: entry.status.replace('-', ' '), command: (0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommand */ .sw)(entry.command), detail };
    });
}


/***/ }),

/***/ 49448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ failedCommandsOf)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68538);

function failedCommandsOf({ preparations, steps }) {
    const failedPreparations = preparations
        .filter((preparation) => !preparation.passed)
        .map(({ kind, directory, command, exit_code: exit, output_tail: output, log }) => ({
        label: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([kind, directory !== '.' && directory]),
        directory,
        command,
        ending: exit === null ? 'did not finish' : `exit ${exit}`,
        output: output ?? '',
        log,
    }));
    const failedSteps = steps.map((step) => ({
        label: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .stepLabel */ .vO)(step),
        directory: step.directory,
        command: step.command,
        ending: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .endingText */ .pG)(step),
        output: step.output_tail ?? '',
        log: step.log,
    }));
    return [...failedPreparations, ...failedSteps].filter(({ output }) => output.trim() !== '');
}


/***/ }),

/***/ 27720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  NI: () => (/* binding */ diffText),
  tE: () => (/* binding */ excerptText),
  NK: () => (/* binding */ findingText),
  Gh: () => (/* binding */ fullTextOf),
  ue: () => (/* binding */ glanceOf)
});

// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ../node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(82436);
// EXTERNAL MODULE: ../node_modules/diff/libesm/diff/word.js + 1 modules
var word = __webpack_require__(13197);
// EXTERNAL MODULE: ./src/model/diff-lines.ts
var diff_lines = __webpack_require__(4674);
// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(32861);
;// CONCATENATED MODULE: ./src/render/difference.ts




/** Unchanged lines on each side of a change. */
const CONTEXT_LINES = 3;
/** A longer line loses the middle of what it shares with its counterpart. */
const WIDE = 100;
const CONTEXT_CHARACTERS = 30;
/** Values that differ in more places have little in common, and the search would be slow. */
const MOST_EDITS = 300;
/** Pairs of lines; the summary shows fewer. */
const MOST_NARROWED = 24;
const GAP = { sign: '…', text: '' };
/** The heads of diffs that runners print with our signs: jest, vitest, testify, PHPUnit and minitest. */
const RUNNERS_DIFF = /^([ \t]*)(?:- (?:Expected|Snapshot)\b.*\n[ \t]*\+ Received\b.*\n[ \t]*|--- [Ee]xpected\n[ \t]*\+\+\+ [Aa]ctual)\n/m;
function signed(sign, lines) {
    return lines.map((text) => ({ sign, text }));
}
/** Only the runner knows what a matcher such as `expect.any` or `toMatchObject` ignores. */
function runnersDiff(message) {
    const head = RUNNERS_DIFF.exec(message);
    if (!head)
        return null;
    const [{ length }, margin = ''] = head;
    const signWidth = head[0].includes('+++') ? 1 : 2;
    const body = message.slice(head.index + length).split('\n');
    const end = body.findIndex((line) => line !== '' && !(line.startsWith(margin) && /^[-+ @]/.test(line.slice(margin.length))));
    const lines = (end < 0 ? body : body.slice(0, end)).map((whole) => {
        const line = whole.slice(margin.length);
        if (line.startsWith('@@'))
            return GAP;
        return { sign: line[0] === '-' || line[0] === '+' ? line[0] : ' ', text: line.slice(signWidth) };
    });
    const rest = [message.slice(0, head.index), ...(end < 0 ? [] : body.slice(end))].join('\n');
    return lines.some(isChange) ? { lines, rest } : null;
}
function lineDiff(expected, actual) {
    const [before, after] = [expected.split('\n'), actual.split('\n')];
    const changes = (0,array/* diffArrays */.E)(before, after, { maxEditLength: MOST_EDITS });
    if (changes)
        return changes.flatMap(({ added, removed, value }) => signed(added ? '+' : removed ? '-' : ' ', value));
    const same = before.findIndex((line, index) => line !== after[index]);
    const start = same < 0 ? before.length : same;
    return [
        ...signed(' ', before.slice(0, start)),
        ...signed('-', before.slice(start)),
        ...signed('+', after.slice(start)),
    ];
}
function isChange({ sign }) {
    return sign === '-' || sign === '+';
}
/** Two long lines, each without most of what they share. */
function narrowed(expected, actual) {
    const { start, end } = (0,diff_lines/* sharedEnds */.i)(expected, actual);
    const [before, after] = [
        expected.slice(start, expected.length - end),
        actual.slice(start, actual.length - end),
    ];
    const middle = (0,word/* diffWordsWithSpace */.pR)(before, after, { maxEditLength: MOST_EDITS }) ?? [
        { value: before, added: false, removed: true },
        { value: after, added: true, removed: false },
    ];
    const cut = (text, head, tail) => text.length > head + tail + 1
        ? `${text.slice(0, head)}…${text.slice(text.length - tail)}`.replace(/\p{Surrogate}/gu, '')
        : text;
    const side = (other) => [
        cut(expected.slice(0, start), 0, CONTEXT_CHARACTERS),
        ...middle
            .filter((part) => !part[other])
            .map(({ value, added, removed }) => added || removed ? value : cut(value, CONTEXT_CHARACTERS, CONTEXT_CHARACTERS)),
        cut(expected.slice(expected.length - end), CONTEXT_CHARACTERS, 0),
    ].join('');
    return [side('added'), side('removed')];
}
function withNarrowLines(lines) {
    const shown = lines.map((line) => ({ ...line }));
    for (const [removed, added] of (0,diff_lines/* counterparts */.B)(shown).slice(0, MOST_NARROWED)) {
        if (Math.max(removed.text.length, added.text.length) > WIDE)
            [removed.text, added.text] = narrowed(removed.text, added.text);
        if (removed.text.trimEnd() !== added.text.trimEnd())
            continue;
        // They would look the same.
        for (const line of [removed, added])
            line.text = line.text.trimEnd().padEnd(line.text.length, '·');
    }
    return shown;
}
function aroundChanges(lines) {
    const isNear = (index) => lines.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some(isChange);
    const shown = [];
    let passed = [];
    const closeGap = () => {
        if (passed.length > 0)
            shown.push(...(passed.length === 1 ? passed : [GAP]));
        passed = [];
    };
    for (const [index, line] of lines.entries()) {
        if (isNear(index) && line.sign !== '…') {
            closeGap();
            shown.push(line);
        }
        else
            passed.push(line);
    }
    closeGap();
    while (shown.at(-1)?.sign === ' ' && !shown.at(-1)?.text.trim())
        shown.pop();
    return shown;
}
function compare(test) {
    const { expected_result: expected, actual_result: actual } = test;
    const message = (0,plain_text/* plainText */.wh)(test.error_message ?? '');
    const compared = expected !== null && actual !== null && expected !== actual;
    const found = runnersDiff(message) ??
        (compared && { lines: lineDiff((0,plain_text/* plainText */.wh)(expected), (0,plain_text/* plainText */.wh)(actual)), rest: message });
    return found ? { ...found, lines: withNarrowLines(aroundChanges(found.lines)) } : null;
}
/**
 * How what a test received differs from what it expected. Null if it compared nothing, or the two read the same.
 * Remembered, since each outlet asks, and the summary once for each size that it tries.
 */
const differenceOf = (0,memo/* memoise */.y3)(compare);

// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(95427);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(68538);
;// CONCATENATED MODULE: ./src/render/failure-text.ts




const FOREIGN_FRAME = /^\s+at\b.*(?:[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\))/;
/** From here on a message only prints the values again, in the words of jest, node, pytest, Rust, testify and others. */
const VALUES_BEGIN = /\n\s*(?:(?:expected|received|actual|left|got|but was)[\w ]{0,12}:|[-+] (?:actual|expected)\b|\S.* !== |Full diff:|Use -v )/i;
const JUNIT_VALUES = / ?(?:==> )?expected: ?<[^]*/;
const TESTIFY_TRACE = /^\S+\.go:\d+: *\n\s*Error Trace:.*\n(?:.*\n)*?\s*Error: +\t/;
const TESTIFY_NOTE = /^\s*Messages: +\t(.*)/m;
/** Of a message beside a diff. A longer one is mostly the values again. */
const WORDS = { lines: 4, width: 160 };
const DIFF_LINES = 24;
const DIFF_HEAD = ['- expected', '+ received'];
/** Below the project's last frame there is only the runner. */
function withoutRunnerFrames(stack) {
    const lines = stack.split('\n');
    const end = lines.findLastIndex((line) => !FOREIGN_FRAME.test(line)) + 1;
    if (end === lines.length || !/^\s+at /.test(lines[end - 1] ?? ''))
        return stack;
    return [...lines.slice(0, end), `    … ${(0,plain_text/* counted */.hS)(lines.length - end, 'frame')} of the runner`].join('\n');
}
/** The message and the stack, without saying twice what a stack repeats of its message. */
function fullTextOf(test) {
    const message = test.error_message?.trim() ?? '';
    const stack = test.stack_trace?.trimEnd() ?? '';
    if (message.includes(stack.trim()))
        return message;
    return (0,wording/* joined */.oR)([!stack.includes(message) && message, withoutRunnerFrames(stack)], '\n\n');
}
/** What shows the cause of a failure. */
function glanceOf({ finding, test }) {
    const difference = test && differenceOf(test);
    const whole = (0,plain_text/* plainText */.wh)(difference?.rest ?? test?.error_message ?? finding?.message ?? '');
    const text = whole
        .replace(TESTIFY_TRACE, '')
        .trim()
        .replace(/\n\s*\n/g, '\n');
    if (!difference)
        return { message: text, diff: [] };
    const [words = ''] = text.replace(JUNIT_VALUES, '').split(VALUES_BEGIN, 1);
    const lines = words.split('\n').map((line) => (0,shorten/* clip */.$Q)(line.trimEnd(), WORDS.width));
    const start = lines.length > WORDS.lines ? lines.slice(0, 1) : lines;
    return { message: (0,wording/* joined */.oR)([...start, TESTIFY_NOTE.exec(text)?.[1]], '\n'), diff: difference.lines };
}
/** One value against another says what each is; a longer diff has a key. */
function diffText(diff, { lines, width }) {
    const [first, second] = diff;
    if (!first)
        return [];
    if (diff.length === 2 && first.sign === '-' && second?.sign === '+')
        return [first, second].map(({ text }, index) => (0,shorten/* clip */.$Q)(`${DIFF_HEAD[index]}: ${text}`, width));
    const shown = fairShare(diff, Math.min(lines, DIFF_LINES));
    return [...DIFF_HEAD, '', ...shown.map(({ sign, text }) => (0,shorten/* clip */.$Q)(`${sign} ${text}`.trimEnd(), width))];
}
/** A long run of removed lines must leave room for the lines that replace them. */
function fairShare(diff, most) {
    if (diff.length <= most)
        return diff;
    const longestRun = Math.ceil(most / 3);
    const gap = (count) => ({ sign: '…', text: (0,plain_text/* counted */.hS)(count, 'more line') });
    const shown = [];
    let start = 0;
    while (start < diff.length && shown.length < most) {
        let end = start + 1;
        while (diff[end] && diff[end]?.sign === diff[start]?.sign)
            end++;
        shown.push(...diff.slice(start, Math.min(end, start + longestRun)));
        if (end - start > longestRun)
            shown.push(gap(end - start - longestRun));
        start = end;
    }
    return start < diff.length ? [...shown, gap(diff.length - start)] : shown;
}
/** Numbered lines of source, with a mark on the one that failed. */
function excerptText({ excerpt, line: failed }, width) {
    if (!excerpt)
        return [];
    const { first_line: first } = excerpt;
    const lines = excerpt.lines.map((line) => (0,plain_text/* plainText */.wh)(line).replace(/\t/g, '  '));
    const digits = String(first + lines.length - 1).length;
    const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
    return lines.map((line, index) => {
        const number = first + index;
        return (0,shorten/* clip */.$Q)(`${number === failed ? '>' : ' '} ${String(number).padStart(digits)} | ${line.slice(margin)}`.trimEnd(), width);
    });
}
/** A finding's title and message as one sentence, or the one that holds the other. */
function findingText({ title, message }) {
    if (message.includes(title))
        return message;
    return title.includes(message) ? title : (0,wording/* joined */.oR)([title.replace(/\.$/, ''), message], ': ');
}


/***/ }),

/***/ 48976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ headlineOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53990);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7271);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69366);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89238);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85679);
/* harmony import */ var _unaffected_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86987);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68538);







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
    if ((0,_remarks_js__WEBPACK_IMPORTED_MODULE_3__/* .isHalted */ .xx)(record))
        return 'Tiergate could not run';
    const { failed, errors } = record.execution_summary;
    const parts = [
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(failed, 'test failed', 'tests failed'),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(errors, 'test error', 'test errors'),
        ...diagnosticCounts(inventory),
        ...otherRedTiers(record, inventory),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(record.reports.filter(({ error }) => error !== null).length, 'file unreadable', 'files unreadable'),
        record.findings.some(({ kind, level }) => kind === 'guard' && level === 'error') &&
            'the change weakens the gate',
        record.findings.some(({ kind, level }) => kind === 'proof' && level === 'error') &&
            'the change is unproven',
    ];
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(parts, ', ') || (record.completion.error === null ? '' : 'the run could not be completed');
}
function whatPassed(record) {
    if (record.matrix)
        return `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(record.matrix.include.length, 'leg')} planned, nothing run yet`;
    if (record.run.mode === 'audit')
        return 'the audit ran';
    if (record.run.selection.failed && record.steps.length === 0)
        return 'nothing to rerun, so nothing ran';
    const { passed, skipped, flaky } = record.execution_summary;
    const tiers = record.tiers.filter(({ name, status }) => status === 'passed' || (status === 'partial' && (name !== 'mutation' || record.mutation)));
    const parts = [
        passed
            ? (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(passed, 'test passed', 'tests passed')
            : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(tiers.length, 'tier passed', 'tiers passed'),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(flaky, 'flaky'),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)(skipped, 'skipped'),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ifAny */ .GK)((0,_unaffected_js__WEBPACK_IMPORTED_MODULE_5__/* .unaffectedSteps */ .PJ)(record).length, 'step unaffected', 'steps unaffected'),
        record.coverage && `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .figureText */ .OP)(record.coverage)} covered`,
    ];
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(parts, ', ');
}
/** The verdict of a part must not read like that of the whole. */
function scopeOf({ run, steps }) {
    if (run.selection.failed && steps.length > 0)
        return 'Only what failed last ran';
    return steps.some((step) => step.narrowed && (0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_6__/* .isTestTier */ .lG)(step.tier)) ? 'Only a part of the tests ran' : '';
}
/** The verdict in one line, made of our own words and figures alone: `Red: 2 tests failed, lint blocked`. */
function headlineOf(record, inventory) {
    const verdict = record.verdict === 'green' ? ['Green', whatPassed(record)] : ['Red', whatBroke(record, inventory)];
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(verdict, ': '), scopeOf(record)], '. ');
}


/***/ }),

/***/ 89238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ failuresText),
/* harmony export */   SZ: () => (/* binding */ groupTitle),
/* harmony export */   dJ: () => (/* binding */ failuresOf),
/* harmony export */   o8: () => (/* binding */ inventoryOf),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53990);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7271);


/** Two failures may share a message by chance. */
const LEAST_FOR_ONE_CAUSE = 3;
const STACK_FRAME = /^\s+at .*$/gm;
/** In the order in which to mend them. */
const NOUNS = { type: 'type error', test: 'test failure', lint: 'lint problem', format: 'format problem' };
/** What tells a group from the others, without a count that the headline has given. */
function groupTitle({ kind, step, count }, { groups }) {
    const isOnlyOne = groups.filter((group) => group.kind === kind).length === 1;
    const what = isOnlyOne
        ? NOUNS[kind].replace(/^./, (letter) => letter.toUpperCase()) + (count > 1 ? 's' : '')
        : failuresText(kind, count);
    return kind === 'test' && step ? `${what} · ${step.tier}` : what;
}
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
        inChangedFile: Object.hasOwn(record.change?.lines ?? {}, finding.file ?? ''),
    }));
}
/** The whole message, since first lines such as `expect(received).toBe(expected)` say nothing of the cause. */
function causeOf({ finding, test }) {
    if (!test)
        return `${finding.rule}\n${finding.message}`;
    const message = test.error_message?.replace(STACK_FRAME, '').trim();
    return message ? `${message}\n${test.expected_result}\n${test.actual_result}` : finding.id;
}
/** What the change touched comes first, and what was failing before it last. */
function byNearness(a, b) {
    const isOld = ({ test }) => Number(test?.baseline === 'already-failing');
    return Number(b.inChangedFile) - Number(a.inChangedFile) || isOld(a) - isOld(b);
}
function causesOf(failures) {
    const shared = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c1)(failures, causeOf).filter((cause) => cause.length >= LEAST_FOR_ONE_CAUSE);
    const grouped = new Set(shared.flat());
    const single = failures.filter((failure) => !grouped.has(failure)).map((failure) => [failure]);
    return [...shared.sort((a, b) => b.length - a.length), ...single].sort(([a], [b]) => byNearness(a, b));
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
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c1)(all.filter(fails).sort(byNearness), (one) => `${kindOf(one)} ${one.step?.tier} ${one.step?.project}`);
    const rank = ([first]) => Object.keys(NOUNS).indexOf(kindOf(first));
    groups.sort((a, b) => byNearness(a[0], b[0]) || rank(a) - rank(b));
    return {
        groups: groups.map((failures) => ({
            kind: kindOf(failures[0]),
            step: failures[0].step,
            count: failures.length,
            causes: causesOf(failures),
        })),
        failedSteps: [...new Set(groups.flat().map(({ step }) => step))],
        warnings: all.filter((one) => one.finding.kind === 'diagnostic' && !fails(one)).map((one) => one.finding),
    };
}


/***/ }),

/***/ 74951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ urlPath),
/* harmony export */   Pb: () => (/* binding */ placeUrl),
/* harmony export */   cC: () => (/* binding */ isInRepository)
/* harmony export */ });
function isInRepository(file) {
    return !/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.test(file);
}
function urlPath(file) {
    // Buffer mends a lone surrogate, on which encodeURIComponent would throw.
    const segments = Buffer.from(file).toString().split('/').map(encodeURIComponent);
    return segments.join('/').replaceAll('(', '%28').replaceAll(')', '%29');
}
/** The line in the commit that was tested, if that is known. */
function placeUrl({ run }, { file, line, end_line: end }) {
    if (!run.commit?.blob_url || !file || !isInRepository(file))
        return null;
    const source = /\.(md|markdown|rst|adoc)$/i.test(file) ? '?plain=1' : '';
    const anchor = line === null ? '' : `${source}#L${line}${end !== undefined && end > line ? `-L${end}` : ''}`;
    return `${run.commit.blob_url}/${urlPath(file)}${anchor}`;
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

/***/ 47216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ proofText)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7271);

/** `3 of 4 new tests fail without this change` */
function proofText({ status, reason, tests }) {
    if (status === 'not-applicable')
        return `not applicable: ${reason}`;
    const count = tests.filter((test) => status === 'weak' ? test.on_base !== 'PASS' : test.on_base === 'FAIL').length;
    const isOne = count === 1 || tests.length === 1;
    const share = `${count} of ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(tests.length, tests.some((test) => test.tc_id !== null) ? 'new test' : 'new test file')}`;
    if (status !== 'weak')
        return `${share} ${isOne ? 'fails' : 'fail'} without this change`;
    return `weak: ${share} ${isOne ? 'does' : 'do'} not load or run without this change, and none fails`;
}


/***/ }),

/***/ 85679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QA: () => (/* binding */ furtherReasons),
/* harmony export */   ZQ: () => (/* binding */ hasTierTable),
/* harmony export */   vW: () => (/* binding */ furtherRisks),
/* harmony export */   xx: () => (/* binding */ isHalted)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53990);
/* harmony import */ var _model_remarks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81942);


// The reasons and risks that the rest of a view does not already show.
const MOST_STEPS = 20;
/** A second sentence says more, such as that the command hid the failures. */
const ONLY_COUNTS = /^[^.]*\.$/;
/** Nothing ran, because of a fault in the inputs or the config, or one of our own. */
function isHalted({ steps, preparations, reports, tiers, verdict }) {
    const ran = steps.length + preparations.length + reports.length;
    return verdict === 'red' && ran === 0 && tiers.every(({ status }) => status === 'blocked');
}
function hasTierTable(record) {
    return record.run.mode !== 'plan' && record.run.mode !== 'report' && !isHalted(record);
}
function isShown(reason, { failedSteps }) {
    if (reason.code === 'shared-run-failed')
        return true;
    const onlyCounts = reason.code === 'tests-failed' || (reason.code === 'exit-code' && reason.text.startsWith('The command'));
    if (!onlyCounts || !ONLY_COUNTS.test(reason.text))
        return false;
    return failedSteps.some((step) => (step ? (0,_model_remarks_js__WEBPACK_IMPORTED_MODULE_0__/* .isAbout */ .KH)(step, reason) : reason.step === undefined));
}
/** One cause, such as a failed install, can hold for many steps. Where it holds for all, they need no naming. */
function saidOnce(remarks, { steps }) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c1)(remarks, (remark) => (0,_model_remarks_js__WEBPACK_IMPORTED_MODULE_0__/* .sentenceOf */ .$N)({ ...remark, step: remark.step && '*' })).map((same) => {
        const ids = same.flatMap(({ step }) => step ?? []);
        const isOfAll = ids.length > 1 && steps.every(({ id }) => ids.includes(id));
        const rest = ids.length > MOST_STEPS ? ` and ${ids.length - MOST_STEPS} more` : '';
        return (0,_model_remarks_js__WEBPACK_IMPORTED_MODULE_0__/* .sentenceOf */ .$N)({ ...same[0], step: isOfAll ? undefined : ids.slice(0, MOST_STEPS).join(', ') + rest });
    });
}
function furtherReasons(record, inventory) {
    return saidOnce(record.remarks.reasons.filter((reason) => !isShown(reason, inventory)), record);
}
function furtherRisks(record) {
    const inTable = hasTierTable(record) ? 'tiers-unavailable' : null;
    return saidOnce(record.remarks.risks.filter(({ code }) => code !== inTable), record);
}


/***/ }),

/***/ 40388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderReport)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/render/audit-wording.ts
var audit_wording = __webpack_require__(34540);
// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(95427);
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
var wording = __webpack_require__(68538);
// EXTERNAL MODULE: ./src/render/failure-text.ts + 1 modules
var failure_text = __webpack_require__(27720);
// EXTERNAL MODULE: ./src/render/links.ts
var links = __webpack_require__(74951);
;// CONCATENATED MODULE: ./src/render/summary/page.ts






const STATUS_ICONS = {
    passed: '✅',
    partial: '⚠️',
    failed: '❌',
    blocked: '⛔',
    unavailable: '➖',
    'not-selected': '⏭️',
    unaffected: '☑️',
};
/** How many rows of a list are in view; the rest are folded. */
const OPEN_ROWS = 8;
function statusCell(status) {
    const word = wording/* STATUS_WORDS */.ly[status].replace(' ', '&nbsp;');
    return `${STATUS_ICONS[status]}&nbsp;${(0,wording/* isRed */.iI)(status) ? `**${word}**` : word}`;
}
/** A link to the line where the commit is known; nothing for no place. */
function placeLink({ record }, place) {
    const label = code((0,wording/* placeText */.Z9)(place));
    const url = (0,links/* placeUrl */.Pb)(record, place);
    return url === null ? label : `[${label}](${url})`;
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
/** Folded unless it is why the run is red, so that a green run fits one screen. The table has its figures then. */
function measure(record, tier, content) {
    const { label, gist, body } = content;
    const { run, steps } = record;
    const isOpen = run.mode === 'report' ||
        steps.some((step) => step.tier === tier && (0,wording/* isRed */.iI)(step.status) && !(0,wording/* isKnockOn */.Oz)(step, steps));
    return isOpen
        ? blocks(`### ${label}`, body)
        : folded(steps.some((step) => step.tier === tier) ? gist : label, body);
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
        gist: 'What is not covered',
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
        gist: 'Surviving mutants',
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
var render_inventory = __webpack_require__(89238);
// EXTERNAL MODULE: ./src/render/remarks.ts
var remarks = __webpack_require__(85679);
;// CONCATENATED MODULE: ./src/render/summary/appendix.ts






const RESULT_SOURCES = {
    listener: 'the runner itself',
    report: 'a report file',
    console: 'the console output',
};
function titled(title, body) {
    return body && blocks(`**${title}**`, body);
}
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
    return titled('Commands', boundedTable(page, headings, [...preparationRows, ...stepRows]));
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
    return titled('Environment', bullets(Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${value}` : []))));
}
function appendix(page) {
    const { record, detail } = page;
    if (!detail.appendix || (0,remarks/* isHalted */.xx)(record))
        return '';
    const origins = (0,shorten/* firstFew */.Dt)([...record.steps, ...record.left_out], detail.rows, (step) => originOf(page, step));
    return folded('Commands, detection and environment', commands(page), titled('What was detected, and why', bullets(origins)), environment(page));
}

;// CONCATENATED MODULE: ./src/render/summary/change.ts




function guard(page) {
    const found = page.record.findings.filter((finding) => finding.kind === 'guard');
    return blocks(section('This change weakens the gate', findingList(page, found.filter(({ level }) => level === 'error'))), section('Changes to the tests, for review', findingList(page, found.filter(({ level }) => level !== 'error'))));
}
function namedTests({ detail }, label, { count, names }) {
    const shown = names.slice(0, detail.rows).map((name) => code((0,shorten/* clip */.$Q)(name, detail.width)));
    const rest = count > shown.length ? [`… and ${(0,wording/* ifAny */.GK)(count - shown.length, 'more')}`] : [];
    return count > 0 ? blocks(`**${label}**`, bullets([...shown, ...rest])) : '';
}
function changedTests(page) {
    const { comparison } = page.record;
    if (!comparison)
        return '';
    return folded('Tests that differ from the baseline', namedTests(page, 'Removed', comparison.removed), namedTests(page, 'Newly skipped', comparison.newly_skipped), namedTests(page, 'Added', comparison.added));
}

// EXTERNAL MODULE: ./src/model/ci.ts
var model_ci = __webpack_require__(67107);
// EXTERNAL MODULE: ./src/render/ci.ts
var render_ci = __webpack_require__(82520);
;// CONCATENATED MODULE: ./src/render/summary/ci.ts





/** One line, with each check of the repository's CI folded beneath it. */
function ciAccount(page) {
    const { ci = [], run } = page.record;
    const rows = (0,render_ci/* ciRows */.G)(ci).map(({ entry, status, command, detail }) => [
        (0,model_ci/* hasRun */.gb)(entry) ? status : `**${status}**`,
        code((0,shorten/* clip */.$Q)(command, page.detail.width)),
        placeLink(page, entry),
        prose((0,shorten/* clip */.$Q)(detail, page.detail.width)),
    ]);
    const isSettled = run.mode !== 'plan' && !run.leg;
    return folded((0,render_ci/* ciHeadline */.T)(ci, isSettled ? 'ran here' : 'are in the plan'), boundedTable(page, ['Status', 'Command', 'Where', 'Detail'], rows));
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
var failed_commands = __webpack_require__(49448);
;// CONCATENATED MODULE: ./src/render/summary/test-failure.ts






/** What is in view of a message; the fold has the rest. */
const IN_VIEW = { lines: 6, width: 240 };
const BASELINE_MARKS = { new: '**new**', 'already-failing': '_already failing on the base_' };
function nameOf({ detail }, { finding, test }) {
    return code((0,shorten/* clip */.$Q)(test?.test_name ?? finding.title, detail.width)) || 'A test with no name';
}
function gistOf({ detail }, { finding, test }) {
    return markdown_text((0,shorten/* clip */.$Q)((0,plain_text/* firstLine */.TM)(test?.error_message ?? finding.message), Math.min(IN_VIEW.width, detail.width)));
}
function whereOf(page, { finding, test, step }) {
    return (0,wording/* joined */.oR)([
        placeLink(page, finding),
        step?.leg && markdown_text(step.leg),
        test?.baseline && BASELINE_MARKS[test.baseline],
        test && (0,wording/* historyText */.u_)(test),
    ]);
}
function particulars({ detail }, failure) {
    const { finding, test } = failure;
    const width = Math.min(IN_VIEW.width, detail.width);
    const glance = (0,failure_text/* glanceOf */.ue)(failure);
    const message = (0,shorten/* firstLines */.UV)(glance.message, { ...IN_VIEW, width });
    const diff = (0,failure_text/* diffText */.NI)(glance.diff, { lines: detail.lines, width }).join('\n');
    const source = (0,failure_text/* excerptText */.tE)(finding, width).join('\n');
    const whole = test ? (0,failure_text/* fullTextOf */.Gh)(test) : '';
    // The margin keeps a line that starts with a sign from being coloured.
    const margin = (lines) => (diff ? lines.replace(/^(?=.)/gm, '  ') : lines);
    const shown = (0,wording/* joined */.oR)([margin(message), diff, margin(source)], '\n\n');
    const reproduce = test?.reproduce && test.reproduce.length <= detail.width && `Reproduce: ${code(test.reproduce)}`;
    const more = whole !== message && whole && fence((0,shorten/* firstLines */.UV)(whole, detail));
    const label = `${test?.stack_trace ? 'Stack' : 'Whole message'}${reproduce ? ', and how to reproduce it' : ''}`;
    return blocks(shown && fence(shown, diff ? 'diff' : 'text'), more ? folded(label, reproduce, more) : reproduce);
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
    return (0,wording/* joined */.oR)([code((0,shorten/* clip */.$Q)(test.test_name, width)), placeLink(page, test), gist]);
}

;// CONCATENATED MODULE: ./src/render/summary/failures.ts










/** In view, so that the table of tiers stays near. */
const OPEN_TESTS = 3;
const OPEN_GROUPS = 4;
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
    const open = Math.min(Math.ceil(OPEN_TESTS / page.inventory.groups.length), failures);
    const later = (0,collections/* sumOf */.XN)(causes.slice(open), (cause) => cause.length);
    return blocks(whole.slice(0, open), folded((0,plain_text/* counted */.hS)(later, 'more failure'), whole.slice(open), bullets(brief)));
}
function group(page, own) {
    const { kind, step, causes } = own;
    const project = step && step.project !== '.' && code(step.project);
    const body = kind === 'test' ? tests(page, causes) : boundedList(page, causes, (cause) => diagnostics(page, cause));
    // The headline and the table say all that its title would.
    if (page.inventory.groups.length === 1 &&
        !project &&
        (0,remarks/* furtherReasons */.QA)(page.record, page.inventory).length === 0)
        return body;
    return section((0,wording/* joined */.oR)([(0,render_inventory/* groupTitle */.SZ)(own, page.inventory), project]), body);
}
/** The inventory. Its groups share the room equally. */
function failures(page) {
    const { detail, inventory } = page;
    const share = (room) => Math.ceil(room / inventory.groups.length);
    const shared = {
        ...page,
        detail: { ...detail, failures: share(detail.failures), rows: share(detail.rows) },
    };
    const groups = (0,shorten/* firstFew */.Dt)(inventory.groups, detail.rows, (one) => group(shared, one));
    const open = groups.length > OPEN_GROUPS + 1 ? OPEN_GROUPS : groups.length;
    const later = (0,collections/* sumOf */.XN)(inventory.groups.slice(open), ({ count }) => count);
    return blocks(groups.slice(0, open), folded(`${(0,plain_text/* counted */.hS)(later, 'more failure')} in other steps`, groups.slice(open)));
}
function failedCommands({ record, detail }) {
    const shown = (0,shorten/* firstFew */.Dt)((0,failed_commands/* failedCommandsOf */.D)(record), detail.failures, ({ label, command, ending, output, log }) => section(`Last output of ${markdown_text(label)}`, (0,wording/* joined */.oR)([code((0,shorten/* clip */.$Q)(command, detail.width)), ending, log && `the whole log is ${code(log)}`]), fence((0,shorten/* lastLines */.w$)(output, detail))));
    return blocks(shown);
}
function flakyTests(page) {
    const flaky = page.record.test_results.filter((test) => test.flaky);
    return section(`${(0,plain_text/* counted */.hS)(flaky.length, 'flaky test')}: both passed and failed`, boundedList(page, flaky, (test) => flakyTest(page, test)));
}
function warnings(page) {
    const found = page.inventory.warnings;
    const lines = (0,shorten/* firstFew */.Dt)(found, page.detail.rows, (finding) => diagnosticLine(page, finding));
    return folded(`${(0,plain_text/* counted */.hS)(found.length, 'warning')} from linters and compilers`, bullets(lines));
}

// EXTERNAL MODULE: ./src/render/unaffected.ts
var unaffected = __webpack_require__(86987);
;// CONCATENATED MODULE: ./src/render/summary/history.ts






function history_unaffected(page) {
    return section('Unaffected, so not run', sentenceList(page, (0,unaffected/* unaffectedSentences */.WA)(page.record)));
}
function trends(page) {
    const { flakiest = [], slowest = [], slower = [] } = page.record.trends ?? {};
    const nameOf = ({ test_name: name }) => code((0,shorten/* clip */.$Q)(name, page.detail.width));
    const flaky = flakiest.map((test) => [nameOf(test), ...[test.flaky, test.failures, test.runs].map(String)]);
    const slow = slowest.map((test) => [nameOf(test), (0,plain_text/* durationText */.S5)(test.duration_ms)]);
    return blocks(section('Much slower than usual', sentenceList(page, slower.map(wording/* slowerText */.uw))), folded('Flakiest tests of recent runs', boundedTable(page, ['Test', 'Flaky:', 'Failed:', 'Runs:'], flaky)), folded('Slowest tests', boundedTable(page, ['Test', 'Time:'], slow)));
}

// EXTERNAL MODULE: ./src/render/tier-rows.ts
var tier_rows = __webpack_require__(79032);
;// CONCATENATED MODULE: ./src/render/summary/overview.ts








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
/** What this mode worked on. It needs a title only where failures stand between it and the verdict. */
function overview(page) {
    const { record, inventory } = page;
    const { run, execution_summary: counts } = record;
    if ((0,remarks/* isHalted */.xx)(record))
        return '';
    const isApart = inventory.groups.length + (0,failed_commands/* failedCommandsOf */.D)(record).length > 0 ||
        record.findings.some(({ kind }) => kind === 'guard');
    const titled = (title, body) => (isApart ? section(title, body) : body);
    if (run.mode === 'plan')
        return titled('Legs', legs(page));
    if (run.mode !== 'report')
        return titled('Tiers', tiers(page));
    return titled('Reports', blocks(counts.total_tests !== null && `**Tests:** ${(0,wording/* countsText */.WN)(counts)}`, files(page)));
}
function mergedFiles(page) {
    const { run, reports } = page.record;
    const rows = reports.map(({ file, error }) => [code(file), error === null ? 'read' : prose(error)]);
    return run.mode === 'merge' ? folded('Merged records', boundedTable(page, ['File', 'Outcome'], rows)) : '';
}

// EXTERNAL MODULE: ./src/model/counts.ts
var model_counts = __webpack_require__(90531);
// EXTERNAL MODULE: ./src/model/tiers.ts
var model_tiers = __webpack_require__(69366);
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
    const { steps } = page.record;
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
    const grid = (some) => boundedTable(page, ['Project', ...tiers], some);
    const noun = steps.some((step) => step.leg) ? 'leg' : 'project';
    const label = (0,plain_text/* counted */.hS)(rows.length, noun);
    const red = rows.filter(hasRed).length;
    if (red === 0)
        return folded(label, grid(cells));
    return section(label, grid(cells.slice(0, red)), folded((0,plain_text/* counted */.hS)(rows.length - red, `green ${noun}`), grid(cells.slice(red))));
}
function isFault(outcome) {
    return ['failed', 'missing', 'unfinished'].includes(outcome);
}
/** The steps that set something up, tear it down or keep evidence. */
function suites(page) {
    const { record, detail } = page;
    const own = record.steps.flatMap((step) => (step.lifecycle ? { step, ...step.lifecycle } : []));
    const phase = (outcome) => {
        const words = outcome.replace('-', ' ');
        return isFault(outcome) ? `**${words}**` : words;
    };
    const rows = own.map(({ step, run_id: id, setup, test, evidence, teardown }) => [
        `${STATUS_ICONS[step.status]} ${markdown_text((0,wording/* stepLabel */.vO)(step))}`,
        ...[setup, test, evidence, teardown].map(phase),
        code(id),
    ]);
    const left = own.flatMap(({ step, kept_folder: folder }) => folder === null ? [] : `${markdown_text((0,wording/* stepLabel */.vO)(step))} keeps its folder for the clean-up: ${code(folder)}`);
    const evidence = own.flatMap((suite) => suite.evidence_files);
    const body = blocks(boundedTable(page, ['Suite', 'Set-up', 'Test', 'Evidence', 'Teardown', 'Run id'], rows), bullets((0,shorten/* firstFew */.Dt)(left, detail.rows, String)), folded((0,plain_text/* counted */.hS)(evidence.length, 'evidence file'), bullets((0,shorten/* firstFew */.Dt)(evidence, detail.rows, code))));
    const isOpen = own.some(({ setup, evidence, teardown }) => [setup, evidence, teardown].some(isFault));
    return (isOpen ? section : folded)('Set-up, evidence and teardown', body);
}

// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(48976);
// EXTERNAL MODULE: ./src/render/proof.ts
var proof = __webpack_require__(47216);
;// CONCATENATED MODULE: ./src/render/summary/verdict.ts








const NAME_WIDTH = 120;
function title({ record, inventory }) {
    return `## ${STATUS_ICONS[record.verdict === 'green' ? 'passed' : 'failed']} ${(0,headline/* headlineOf */.g)(record, inventory)}`;
}
function verdict(page) {
    const reasons = (0,remarks/* furtherReasons */.QA)(page.record, page.inventory);
    const [only = ''] = reasons;
    return blocks(title(page), reasons.length === 1 ? prose((0,shorten/* clip */.$Q)(only, page.detail.width)) : sentenceList(page, reasons));
}
/** Under the table: how the change fares. */
function change({ record }) {
    const changedLines = record.coverage?.changed_lines;
    return blocks(changedLines && `**Coverage of this change:** ${(0,wording/* changedLinesText */.vp)(changedLines)}`, record.proof && `**Proof:** ${(0,proof/* proofText */.Q)(record.proof)}`, record.comparison && `**Against the baseline:** ${(0,wording/* comparisonText */.VF)(record.comparison)}`);
}
function byline({ record }) {
    const name = markdown_text((0,shorten/* clip */.$Q)(record.run.name, NAME_WIDTH));
    return `<sub>Tiergate / ${name} · ${(0,plain_text/* durationText */.S5)(record.execution_summary.duration_ms)}</sub>`;
}

;// CONCATENATED MODULE: ./src/render/report.ts

















/** Spares rendering thousands of failures in full only to learn that they do not fit. */
const LEAST_FAILURE_BYTES = 60;
const SECTIONS = [
    verdict,
    failures,
    failedCommands,
    guard,
    ({ detail }) => cutNotice(detail.cut),
    overview,
    change,
    ciAccount,
    flakyTests,
    projectGrid,
    history_unaffected,
    suites,
    (page) => (page.record.run.mode === 'audit' ? auditSections(page) : blocks(coverage(page), mutation(page))),
    (page) => section('Residual risks', sentenceList(page, (0,remarks/* furtherRisks */.vW)(page.record))),
    (page) => (page.record.verdict === 'green' ? folded : section)('Notes', sentenceList(page, page.record.notes)),
    warnings,
    changedTests,
    trends,
    mergedFiles,
    appendix,
    byline,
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


/***/ }),

/***/ 91165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/render/audit-wording.ts
var audit_wording = __webpack_require__(34540);
// EXTERNAL MODULE: ./src/render/shorten.ts
var shorten = __webpack_require__(95427);
// EXTERNAL MODULE: ./src/render/terminal/layout.ts
var layout = __webpack_require__(56245);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(68538);
;// CONCATENATED MODULE: ./src/render/audit-terminal.ts




const SHOWN = 20;
function auditParagraphs(paint, record, audit) {
    const { coverage, mutation } = record;
    const titled = (title, entries) => (0,layout/* paragraph */.FY)(paint('bold', title), entries.length > 0 ? entries : ['None.']);
    const findings = (0,shorten/* firstFew */.Dt)(audit.findings, SHOWN, ({ severity, file, line: number, title, evidence }) => {
        const place = paint('cyan', (0,layout/* line */.n8)(file ? `${file}:${number}` : 'suite'));
        return `${severity.padEnd('Medium'.length)}  ${place}  ${(0,layout/* line */.n8)(`${title}. ${evidence}`)}`;
    });
    const buckets = (0,shorten/* firstFew */.Dt)(audit.buckets, SHOWN, (bucket) => `${paint('cyan', (0,layout/* line */.n8)(bucket.file ?? 'suite'))}  ${(0,audit_wording/* bucketWork */.Sp)(bucket)}`);
    return [
        titled('Coverage', [coverage ? (0,wording/* coverageText */._)(coverage) : (0,audit_wording/* whyUnmeasured */.A6)(record, 'coverage')]),
        titled('Mutation', [mutation ? (0,wording/* mutationText */.VY)(mutation) : (0,audit_wording/* whyUnmeasured */.A6)(record, 'mutation')]),
        titled('Findings by severity', findings),
        titled('Clean dimensions', (0,audit_wording/* cleanDimensions */.zk)(audit)),
        titled('Recommended buckets', buckets),
    ];
}

// EXTERNAL MODULE: ./src/render/failure-text.ts + 1 modules
var failure_text = __webpack_require__(27720);
// EXTERNAL MODULE: ./src/render/headline.ts
var render_headline = __webpack_require__(48976);
// EXTERNAL MODULE: ./src/render/inventory.ts
var render_inventory = __webpack_require__(89238);
// EXTERNAL MODULE: ./src/render/paint.ts
var render_paint = __webpack_require__(15114);
// EXTERNAL MODULE: ./src/render/proof.ts
var proof = __webpack_require__(47216);
// EXTERNAL MODULE: ./src/render/remarks.ts
var remarks = __webpack_require__(85679);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/render/failed-commands.ts
var failed_commands = __webpack_require__(49448);
;// CONCATENATED MODULE: ./src/render/terminal/failures.ts








const failures_SHOWN = { groups: 10, tests: 10, diagnostics: 20, members: 3, commands: 5 };
const MESSAGE = { lines: 4, width: 200 };
const DIFF = { lines: 16, width: 200 };
const DIFF_STYLES = { '-': 'green', '+': 'red', '…': 'dim' };
const OUTPUT = { lines: 15, width: 200 };
function nameAndPlace(paint, { finding, test }) {
    const name = paint('bold', (0,layout/* line */.n8)(test?.test_name ?? finding.title));
    return (0,wording/* joined */.oR)([
        name,
        paint('cyan', (0,layout/* line */.n8)((0,wording/* placeText */.Z9)(finding))),
        test?.baseline && `(${test.baseline.replace('-', ' ')})`,
        test && paint('yellow', (0,wording/* historyText */.u_)(test)),
    ], '  ');
}
function testFailure(paint, cause, showsSource) {
    const [first] = cause;
    const { finding, test } = first;
    const { message, diff } = (0,failure_text/* glanceOf */.ue)(first);
    const body = [
        (0,shorten/* firstLines */.UV)(message, MESSAGE),
        ...(0,failure_text/* diffText */.NI)(diff, DIFF).map((text) => {
            const style = DIFF_STYLES[text.charAt(0)];
            return style ? paint(style, text) : text;
        }),
        ...(showsSource ? (0,failure_text/* excerptText */.tE)(finding, MESSAGE.width) : []).map((text) => text.startsWith('>') ? text : paint('dim', text)),
        ...(cause.length > 1 ? (0,shorten/* firstFew */.Dt)(cause, failures_SHOWN.members, (one) => nameAndPlace(paint, one)) : []),
        test?.reproduce && paint('dim', `$ ${(0,layout/* line */.n8)(test.reproduce, Infinity)}`),
    ];
    const title = cause.length > 1
        ? paint('bold', `${(0,plain_text/* counted */.hS)(cause.length, 'test')} with the same error`)
        : nameAndPlace(paint, first);
    return (0,wording/* joined */.oR)([`${paint('red', '✗')} ${title}`, (0,layout/* indented */.gu)((0,wording/* joined */.oR)(body, '\n'))], '\n');
}
function diagnostic(paint, cause) {
    const [{ finding }] = cause;
    const others = cause.length > 1 && `(and ${(0,plain_text/* counted */.hS)(cause.length - 1, 'more place')})`;
    const parts = [
        paint('cyan', (0,layout/* line */.n8)((0,wording/* placeText */.Z9)(finding))),
        (0,layout/* line */.n8)((0,plain_text/* firstLine */.TM)(finding.message)),
        paint('dim', (0,layout/* line */.n8)(finding.rule ?? '')),
        others,
    ];
    return (0,wording/* joined */.oR)(parts, '  ');
}
function group(paint, own, inventory) {
    const { kind, step, causes } = own;
    const title = (0,wording/* joined */.oR)([(0,render_inventory/* groupTitle */.SZ)(own, inventory), step?.project !== '.' && step?.project]);
    const firstAtEachPlace = (0,collections/* uniqueBy */.pD)(causes, ([{ finding }]) => (0,wording/* placeText */.Z9)(finding));
    const entries = kind === 'test'
        ? (0,shorten/* firstFew */.Dt)(causes, failures_SHOWN.tests, (cause) => testFailure(paint, cause, firstAtEachPlace.includes(cause)))
        : (0,shorten/* firstFew */.Dt)(causes, failures_SHOWN.diagnostics, (cause) => diagnostic(paint, cause));
    return (0,layout/* paragraph */.FY)(paint('bold', (0,layout/* line */.n8)(title)), entries);
}
function failureParagraphs(paint, record, inventory) {
    return [
        ...(0,shorten/* firstFew */.Dt)(inventory.groups, failures_SHOWN.groups, (one) => group(paint, one, inventory)),
        ...(0,shorten/* firstFew */.Dt)((0,failed_commands/* failedCommandsOf */.D)(record), failures_SHOWN.commands, ({ label, command, ending, output }) => (0,layout/* paragraph */.FY)(paint('bold', `Last output of ${(0,layout/* line */.n8)(label)}`), [
            paint('dim', `$ ${(0,layout/* line */.n8)(command)}  (${ending})`),
            (0,shorten/* lastLines */.w$)(output, OUTPUT),
        ])),
    ];
}

// EXTERNAL MODULE: ./src/render/tier-rows.ts
var tier_rows = __webpack_require__(79032);
// EXTERNAL MODULE: ./src/render/unaffected.ts
var unaffected = __webpack_require__(86987);
;// CONCATENATED MODULE: ./src/render/terminal.ts














const terminal_SHOWN = 15;
const MARKS = {
    passed: ['green', '✓'],
    partial: ['yellow', '!'],
    failed: ['red', '✗'],
    blocked: ['red', '✗'],
    unavailable: ['dim', '-'],
    'not-selected': ['dim', '-'],
    unaffected: ['green', '='],
};
function sentences(list) {
    return (0,shorten/* firstFew */.Dt)(list, terminal_SHOWN, (sentence) => `- ${(0,layout/* line */.n8)(sentence, 1000)}`);
}
function overview(paint, record) {
    if (record.run.mode === 'plan') {
        const legs = (record.matrix?.include ?? []).map(({ leg, name }) => [
            (0,layout/* line */.n8)(leg),
            name === leg ? '' : (0,layout/* line */.n8)(name),
        ]);
        return (0,layout/* paragraph */.FY)(paint('bold', 'Legs'), (0,layout/* columns */.YB)(legs));
    }
    if (record.run.mode === 'report') {
        const files = (0,shorten/* firstFew */.Dt)(record.reports, terminal_SHOWN, ({ file, format, error }) => wording/* joined */.oR([(0,layout/* line */.n8)(file), error === null ? paint('dim', format ?? '') : paint('red', 'unreadable')], '  '));
        const counts = record.execution_summary;
        return wording/* joined */.oR([
            (0,layout/* paragraph */.FY)(paint('bold', 'Files'), files),
            counts.total_tests !== null && `Tests: ${wording/* countsText */.WN(counts)}`,
        ], '\n\n');
    }
    const all = (0,tier_rows/* tierRowsOf */.Z)(record);
    // A row of several tiers would widen the first column for all.
    const idle = all
        .filter(({ status }) => MARKS[status][0] === 'dim')
        .map(({ tier, status, result }) => paint('dim', `- ${wording/* STATUS_WORDS */.ly[status]}: ${tier}${result && ` (${result})`}`));
    const rows = all
        .filter(({ status }) => MARKS[status][0] !== 'dim')
        .map(({ tier, status, result, tools, time }) => {
        const [style, mark] = MARKS[status];
        const state = paint(style, wording/* STATUS_WORDS */.ly[status]);
        return [
            `${paint(style, mark)} ${tier}`,
            state,
            (0,layout/* line */.n8)(result),
            paint('dim', (0,layout/* line */.n8)(tools)),
            paint('dim', time),
        ];
    });
    return (0,layout/* indented */.gu)([...(0,layout/* columns */.YB)(rows), ...idle].join('\n'));
}
function findings(paint, record, kind) {
    const found = record.findings.filter((finding) => finding.kind === kind && (kind === 'guard' || finding.file));
    return (0,shorten/* firstFew */.Dt)(found, terminal_SHOWN, (finding) => wording/* joined */.oR([paint('cyan', (0,layout/* line */.n8)(wording/* placeText */.Z9(finding))), (0,layout/* line */.n8)((0,failure_text/* findingText */.NK)(finding))], '  '));
}
function measures(paint, record) {
    const { coverage, mutation } = record;
    const titled = (title, entries) => (0,layout/* paragraph */.FY)(paint('bold', title), entries) || paint('bold', title);
    const bars = (coverage && coverage.projects.length > 1 ? coverage.projects : []).map((project) => [
        (0,layout/* line */.n8)(project.directory),
        wording/* bar */.M0(project.percent, 20),
        wording/* figureText */.OP(project),
    ]);
    const changed = coverage?.changed_lines && wording/* changedLinesText */.vp(coverage.changed_lines);
    return [
        coverage
            ? titled(wording/* joined */.oR([`Coverage: ${wording/* coverageText */._(coverage)}`, changed]), [
                ...(0,layout/* columns */.YB)(bars),
                ...findings(paint, record, 'coverage'),
            ])
            : '',
        mutation ? titled(`Mutation ${wording/* mutationText */.VY(mutation)}`, findings(paint, record, 'mutant')) : '',
    ];
}
function verdict(paint, record, inventory) {
    const [style, mark] = MARKS[record.verdict === 'green' ? 'passed' : 'failed'];
    const headline = paint('bold', paint(style, `${mark} ${(0,render_headline/* headlineOf */.g)(record, inventory)}`));
    const time = paint('dim', `(${(0,plain_text/* durationText */.S5)(record.execution_summary.duration_ms)})`);
    const why = sentences((0,remarks/* furtherReasons */.QA)(record, inventory));
    return [`${headline} ${time}`, ...why.map(layout/* indented */.gu)].join('\n');
}
/** The closing text of a run. A terminal is read from the bottom, so the verdict comes last. */
function renderTerminal(record, { colour, quiet }) {
    const paint = (0,render_paint/* painter */.C)(colour);
    if ((0,remarks/* isHalted */.xx)(record)) {
        const said = [...record.reasons, ...record.notes].map(plain_text/* plainText */.wh);
        return `${paint('red', '✗')} ${said.join('\n')}\n`;
    }
    const inventory = (0,render_inventory/* inventoryOf */.o8)(record);
    const flaky = record.test_results.filter((test) => test.flaky);
    const causes = [
        ...failureParagraphs(paint, record, inventory),
        (0,layout/* paragraph */.FY)(paint('bold', 'Changes to the gate and the tests'), findings(paint, record, 'guard')),
    ];
    if (quiet) {
        const risks = record.risks.length > 0 &&
            paint('dim', `The full report names ${(0,plain_text/* counted */.hS)(record.risks.length, 'residual risk')}.`);
        return `${wording/* joined */.oR([...causes, wording/* joined */.oR([verdict(paint, record, inventory), risks], '\n')], '\n\n')}\n`;
    }
    const paragraphs = [
        ...causes,
        (0,layout/* paragraph */.FY)(paint('yellow', 'Flaky: both passed and failed'), (0,shorten/* firstFew */.Dt)(flaky, terminal_SHOWN, (test) => (0,layout/* line */.n8)(test.test_name))),
        ...(record.audit ? auditParagraphs(paint, record, record.audit) : measures(paint, record)),
        record.proof && `Proof: ${(0,proof/* proofText */.Q)(record.proof)}`,
        record.comparison && `Against the baseline: ${wording/* comparisonText */.VF(record.comparison)}`,
        (0,layout/* paragraph */.FY)(paint('bold', 'Unaffected, so not run'), sentences((0,unaffected/* unaffectedSentences */.WA)(record))),
        (0,layout/* paragraph */.FY)(paint('yellow', 'Much slower than usual'), sentences((record.trends?.slower ?? []).map(wording/* slowerText */.uw))),
        (0,layout/* paragraph */.FY)(paint('yellow', 'Residual risks'), sentences((0,remarks/* furtherRisks */.vW)(record))),
        (0,layout/* paragraph */.FY)(paint('bold', 'Notes'), sentences(record.notes)),
        overview(paint, record),
        verdict(paint, record, inventory),
    ];
    return `${wording/* joined */.oR(paragraphs, '\n\n')}\n`;
}


/***/ }),

/***/ 56245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   n8: () => (/* binding */ line)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _shorten_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95427);


/** Foreign text as one line, without the control codes by which it could repaint the terminal. */
function line(text, width = 300) {
    return (0,_shorten_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_shorten_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text), width);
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
    const widthOf = (cell = '') => (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(cell).length;
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
    const padded = (cell, column) => widths[column] ? cell + ' '.repeat(widths[column] - widthOf(cell) + 2) : '';
    return rows.map((row) => row.map(padded).join('').trimEnd());
}


/***/ }),

/***/ 79032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ tierRowsOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53990);
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90531);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7271);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69366);
/* harmony import */ var _unaffected_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86987);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68538);






const IDLE = ['not-selected', 'unavailable'];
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
    const telling = measured
        ? red.filter((step) => step.timed_out)
        : red.filter((step) => step.status !== 'blocked');
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([measured, (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(telling.map(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .endingText */ .pG)).join(', '), scopeText(steps)]);
}
function tierRowsOf(record) {
    const rows = record.tiers.map(({ name: tier, status }) => {
        const selected = record.steps.filter((step) => step.tier === tier);
        const configured = selected.length > 0 ? selected : record.left_out.filter((step) => step.tier === tier);
        const unaffected = (0,_unaffected_js__WEBPACK_IMPORTED_MODULE_5__/* .unaffectedText */ .x_)((0,_unaffected_js__WEBPACK_IMPORTED_MODULE_5__/* .unaffectedSteps */ .PJ)(record).filter((step) => step.tier === tier), selected.length === 0);
        const time = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .XN)(selected, (step) => (step.served_by === null ? step.duration_ms : null));
        return {
            tier,
            status,
            result: status === 'unavailable'
                ? 'not configured, so a residual risk'
                : (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([resultText(record, tier, selected), unaffected]),
            tools: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(configured.map((step) => step.framework)).join(', '),
            time: time > 0 ? (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .durationText */ .S5)(time) : '',
        };
    });
    const together = IDLE.flatMap((status) => {
        const [first, ...others] = rows.filter((row) => row.status === status);
        return first ? { ...first, tier: [first, ...others].map(({ tier }) => tier).join(', '), tools: '' } : [];
    });
    return [...rows.filter(({ status }) => !IDLE.includes(status)), ...together];
}


/***/ }),

/***/ 86987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PJ: () => (/* binding */ unaffectedSteps),
/* harmony export */   WA: () => (/* binding */ unaffectedSentences),
/* harmony export */   x_: () => (/* binding */ unaffectedText)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53990);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _shorten_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95427);



const MOST_NAMES = 20;
function unaffectedSteps({ left_out: leftOut }) {
    return leftOut.filter(({ status }) => status === 'unaffected');
}
/** For the tier table: `3 unaffected, passed on 1a2b3c4`. */
function unaffectedText(steps, isWholeTier) {
    if (steps.length === 0)
        return '';
    const origins = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(steps.map(({ passed_on: origin }) => origin && (0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .originText */ .CQ)(origin)));
    const passed = origins.length === 1
        ? `passed ${origins[0]}`
        : origins.length > 1
            ? 'passed on earlier commits'
            : 'its command chose no test';
    return isWholeTier ? passed : `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(steps.length, 'step')} unaffected`;
}
/** One for each commit on which steps passed. */
function unaffectedSentences(record) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupsOf */ .c1)(unaffectedSteps(record), ({ reasons }) => reasons[0]).map((same) => {
        const [{ passed_on: origin, reasons }] = same;
        const names = (0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(same, MOST_NAMES, ({ id }) => id).join(', ');
        return origin
            ? `${names} passed ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .originText */ .CQ)(origin)}, on the same inputs.`
            : `${names}: ${reasons.join(' ')}`;
    });
}


/***/ }),

/***/ 68538:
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
/* harmony export */   u_: () => (/* binding */ historyText),
/* harmony export */   uw: () => (/* binding */ slowerText),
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
    unaffected: 'unaffected',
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
/** What recent runs say of a test that failed. Nothing for its first run. */
function historyText({ history }) {
    if (!history || history.runs < 2)
        return '';
    const { runs, failures, flaky } = history;
    if (failures === 1 && flaky === 0)
        return `first failure in ${runs} runs`;
    return `${flaky > 0 ? 'flaky: ' : ''}failed in ${failures} of the last ${runs} runs`;
}
function slowerText({ step, duration_ms: now, usual_ms: usual }) {
    return `${step} took ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .durationText */ .S5)(now)}. It usually takes ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .durationText */ .S5)(usual)}.`;
}


/***/ })

};
