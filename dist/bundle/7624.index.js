export const id = 7624;
export const ids = [7624,4292];
export const modules = {

/***/ 37702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ judgeProjects),
/* harmony export */   R: () => (/* binding */ judgeShards)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53990);
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90531);
/* harmony import */ var _model_remarks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81942);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48307);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43842);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96395);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69804);







function judgeProject([{ project, coverage_target: target }], coverage) {
    return (0,_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeCoverage */ .o)(coverage?.projects.find(({ directory }) => directory === project) ?? null, target);
}
/** A group with a red step is not judged: its figure lacks that step's share. */
function judgeGroups(groups, { steps }, judge) {
    const judged = groups
        .filter((group) => group.every(({ reasons }) => reasons.length === 0))
        .map((group) => ({ group, judgement: judge(group) }));
    const failed = new Map();
    const findings = [];
    for (const { group, judgement } of judged.filter(({ judgement }) => judgement.reasons.length > 0)) {
        const failure = { status: 'failed', reasons: judgement.reasons.map(_model_remarks_js__WEBPACK_IMPORTED_MODULE_5__/* .sentenceOf */ .$N) };
        for (const step of group)
            failed.set(step, { ...step, ...failure });
        findings.push((0,_step_js__WEBPACK_IMPORTED_MODULE_3__/* .stepFinding */ .u8)({ ...group[0], ...failure }));
    }
    return {
        ...(0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)(judged.map(({ group: [first], judgement }) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .about */ .Cv)(first.planned_id ?? first.id, judgement))),
        steps: steps.map((step) => failed.get(step) ?? step),
        findings,
    };
}
/** The coverage target of each project that several steps measure. */
function judgeProjects(pooled) {
    const measuring = pooled.steps.filter(({ tier, shard }) => tier === 'coverage' && !shard);
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(measuring, ({ project }) => project).filter((group) => group.length > 1);
    return judgeGroups(groups, pooled, (group) => judgeProject(group, pooled.coverage));
}
/** Whether any shard of a step ran a test, and whether their coverage reaches its target. */
function judgeShards(pooled) {
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupsOf */ .c1)(pooled.steps.filter(({ shard }) => shard), (step) => step.planned_id);
    return judgeGroups(groups, pooled, (shards) => {
        const counts = (0,_model_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .sumCounts */ .W_)(shards.map((shard) => shard.counts));
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)([
            counts && !shards[0].allow_empty ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeExecuted */ .PP)(counts) : _judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .PASS */ .CQ,
            shards[0].tier === 'coverage' ? judgeProject(shards, pooled.coverage) : _judgement_js__WEBPACK_IMPORTED_MODULE_2__/* .PASS */ .CQ,
        ]);
    });
}


/***/ }),

/***/ 91741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ isSource),
/* harmony export */   p: () => (/* binding */ codeText)
/* harmony export */ });
/* harmony import */ var js_tokens__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72619);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90840);


const SLASHES = [String.raw `//.*`, String.raw `/\*[^]*?\*/`];
const HASH = '#.*';
const triple = (quote) => String.raw `${quote}{3}(?:\\[^]|[^\\])*?${quote}{3}`;
const onOneLine = (quote) => String.raw `${quote}(?:\\[^]|[^\\\n${quote}])*${quote}`;
const overLines = (quote) => String.raw `${quote}(?:\\[^]|[^\\${quote}])*${quote}`;
/** A lone `'` is a lifetime or a symbol. */
const CHARACTER = String.raw `'(?:\\.[^'\n]{0,9}|[^'\\\n])'`;
const HEREDOC = String.raw `<<[<~-] ?['"]?(?<end>\w+)[^]*?\n[ \t]*\k<end>\b`;
const QUOTES = [triple('"'), triple("'"), onOneLine('"'), onOneLine("'")];
const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
const SYNTAXES = [
    { files: /\.pyi?$/, comments: [HASH], strings: QUOTES, hasNoBlocks: true },
    { files: /\.go$/, comments: SLASHES, strings: ['`[^`]*`', onOneLine('"'), CHARACTER] },
    {
        files: /\.rs$/,
        comments: SLASHES,
        strings: [String.raw `\bb?r(?<hashes>#*)"[^]*?"\k<hashes>`, overLines('"'), CHARACTER],
    },
    {
        files: /\.(?:java|kts?|scala|cs|swift|[ch](?:pp|xx)?|cc|hh|mm?)$/,
        comments: SLASHES,
        strings: ['"""[^]*?"""', '@"(?:""|[^"])*"', onOneLine('"'), CHARACTER],
    },
    { files: /\.(?:dart|groovy)$/, comments: SLASHES, strings: QUOTES },
    {
        files: /\.php$/,
        comments: [...SLASHES, String.raw `#(?!\[).*`],
        strings: [HEREDOC, overLines('"'), overLines("'")],
    },
    {
        files: /\.(?:rb|exs?)$/,
        comments: [HASH, String.raw `^=begin\b[^]*?^=end\b`],
        strings: [HEREDOC, ...QUOTES],
    },
];
/** A string keeps its place on each of its lines, and its line ends are escaped like those of a long statement. */
function placeholder(text) {
    return text.replace(/[^\n]+/g, '"').replaceAll('\n', '\\\n');
}
function ofJavaScript(source, jsx) {
    let code = '';
    for (const { type, value } of jsx ? (0,js_tokens__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(source, { jsx }) : (0,js_tokens__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(source)) {
        if (type.endsWith('Comment'))
            code += (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .spaces */ .q)(value);
        else if (type === 'JSXText')
            code += value.replace(/\S+/g, '"');
        else
            code += /String|Template|RegularExpression/.test(type) ? placeholder(value) : value;
    }
    return code;
}
function isSource(file) {
    return [JAVASCRIPT, ...SYNTAXES.map(({ files }) => files)].some((files) => files.test(file));
}
/** The source on its own lines, without comments and the text of strings. Null for an unknown language. */
function codeText(file, source) {
    if (JAVASCRIPT.test(file))
        return { code: ofJavaScript(source, !/ts$/.test(file)), hasBlocks: true };
    const syntax = SYNTAXES.find(({ files }) => files.test(file));
    if (!syntax)
        return null;
    const pattern = new RegExp(`(${syntax.comments.join('|')})|${syntax.strings.join('|')}`, 'gm');
    const code = source.replace(pattern, (text, comment) => comment ? (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .spaces */ .q)(text) : placeholder(text));
    return { code, hasBlocks: !syntax.hasNoBlocks };
}


/***/ }),

/***/ 37798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ statementStarts)
/* harmony export */ });
/* harmony import */ var _code_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91741);
// Most reports list only the first line of a statement, and some list comments too. The source settles both.

const GOES_ON = /(?:[\\=.,&]|=>|\?\?|\|\||(?<!\+)\+|\s[-*/%?|])$/;
const CONTINUES = /^(?:\??\.(?!\.)|[?:]\s|\?[?:]|&&|\|[|>]|->|[-+*/]\s)/;
const BEFORE_VALUE = /(?:[=(,[:?|&\]]|\b(?:return|default|const|let))\s*$/;
const LABEL = /^(?:case|default)\b/;
function opensBlock(before) {
    return (!BEFORE_VALUE.test(before.slice(-40)) || LABEL.test(before) || /\)\s*:.*\]\s*$/.test(before.slice(-200)));
}
/** Null where the brackets do not pair, which shows that the text was misread. */
function startsIn(lines, hasBlocks) {
    const starts = new Map();
    const open = [];
    let start = 0;
    let previous = '';
    for (const [index, text] of lines.entries()) {
        if (text === '')
            continue;
        const isJoined = hasBlocks
            ? GOES_ON.test(previous.slice(-2)) || CONTINUES.test(text)
            : previous.endsWith('\\');
        if ((open.at(-1)?.isBlock ?? true) && (!isJoined || text.startsWith('}')))
            start = index + 1;
        starts.set(index + 1, start || index + 1);
        for (const { 0: bracket, index: column } of text.matchAll(/[()[\]{}]/g)) {
            if ('([{'.includes(bracket)) {
                const isBlock = bracket === '{' && hasBlocks && opensBlock(text.slice(0, column) || previous);
                open.push({ isBlock, start });
                continue;
            }
            const closed = open.pop();
            if (!closed)
                return null;
            start = closed.start;
        }
        previous = text;
    }
    return open.length === 0 ? starts : null;
}
function statementStarts(file, source) {
    const known = (0,_code_text_js__WEBPACK_IMPORTED_MODULE_0__/* .codeText */ .p)(file, source);
    const lines = (known?.code ?? source).split('\n').map((line) => line.trim());
    return ((known && startsIn(lines, known.hasBlocks)) ??
        new Map(lines.flatMap((text, index) => (text === '' ? [] : [[index + 1, index + 1]]))));
}


/***/ }),

/***/ 44355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ addedLines)
/* harmony export */ });
/** The lines of the head that a change added or replaced. */
function addedLines({ hunks }) {
    return hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
}


/***/ }),

/***/ 66199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ mutationSchema),
/* harmony export */   a: () => (/* binding */ coverageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32701);

const figureSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    metric: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['lines', 'statements', 'lines and statements'])
        .describe('Go counts statements. Where it is pooled with other code, each keeps its own unit.'),
    covered: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable().describe('Null if the tool printed only a percentage.'),
    total: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    percent: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    at_least: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .optional()
        .describe('Percentages without counts cannot be pooled, so this is the lowest of several.'),
});
const points = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ line: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })).optional();
const coverageFileSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    project: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    candidates: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP())
        .optional()
        .describe('The files that the report may mean, where that could not be decided.'),
    covered: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    total: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    percent: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    lines: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ covered: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), missed: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })
        .optional()
        .describe('Ranges of line numbers: `1-4,9`.'),
    blocks: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ covered: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), missed: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })
        .optional()
        .describe('Spans with their numbers of statements: `12.5,14.2=3 15.2,15.9=1`.'),
    never_ran: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        functions: points,
        branches: points,
    })
        .optional()
        .describe('A list is absent if the report names none of its kind, run or not.'),
});
const coverageSchema = figureSchema.extend({
    target: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    changed_lines: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ covered: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), total: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), percent: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable() })
        .nullable(),
    projects: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(figureSchema.extend({ directory: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), target: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable() })),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(coverageFileSchema).describe('The least covered first.'),
});
const mutationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    killed: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    survived: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    no_coverage: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    timeout: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable().describe('Killed and timed out, in percent of all four.'),
});


/***/ }),

/***/ 43727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ originSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32701);

const originSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    uncommitted: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().describe('The working files differed from the commit.'),
});


/***/ }),

/***/ 61608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ remarksSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32701);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84860);


const remarkSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    code: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Its kind, such as `tests-failed`. Later releases may add more.'),
    text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The step that it is about, by its id in the plan.'),
    leg: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('In a merged record: the leg that it is about.'),
    remedy: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    category: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ERROR_CATEGORIES */ .Uu).optional().describe('For work that could not be carried out.'),
});
const remarksSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    reasons: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(remarkSchema),
    risks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(remarkSchema),
    notes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(remarkSchema),
});


/***/ }),

/***/ 26446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ht: () => (/* binding */ tierResultSchema),
/* harmony export */   pw: () => (/* binding */ stepResultSchema),
/* harmony export */   uK: () => (/* binding */ preparationResultSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32701);
/* harmony import */ var _tiers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69366);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43727);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75688);




const statusSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
    'passed',
    'partial',
    'failed',
    'blocked',
    'unavailable',
    'not-selected',
    'unaffected',
]);
const tierResultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_tiers_js__WEBPACK_IMPORTED_MODULE_3__/* .TIERS */ .iB), status: statusSchema });
const lifecycleSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    run_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    setup: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['none', 'passed', 'failed']),
    test: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'failed', 'not-run']),
    evidence: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['none', 'kept', 'missing']),
    teardown: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['none', 'verified', 'not-verified', 'failed', 'unfinished']),
    evidence_files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe("Relative to the run's folder."),
    kept_folder: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
});
const stepResultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    tier: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_tiers_js__WEBPACK_IMPORTED_MODULE_3__/* .TIERS */ .iB),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish().describe('Its name under `checks`.'),
    directory: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    framework: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: statusSchema,
    exit_code: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
    duration_ms: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
    started_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('With its set-up. Absent if it started no process.'),
    finished_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('With its teardown.'),
    timed_out: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    log: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable().describe("Relative to the run's folder."),
    project: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    declared: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    evidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(), what: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    signal: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('Why it failed, is blocked (with the remedy) or was not selected.'),
    counts: _tests_js__WEBPACK_IMPORTED_MODULE_1__/* .testCountsSchema */ .Cb.nullable().describe('Null if they were not measured.'),
    results_from: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['listener', 'report', 'console']).nullable(),
    output_tail: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable().describe('For a step that failed with no parsed failure.'),
    served_by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable().describe('The step whose one run also served this one.'),
    shard: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), total: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }).nullable(),
    narrowed: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['failed', 'arguments', 'projects'])
        .optional()
        .describe('It did only a part of its work, because of `--failed`, `-- ARGS` or `projects`.'),
    coverage_target: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
    allow_empty: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    lifecycle: lifecycleSchema.nullable().describe('For a step with a set-up, a teardown or evidence.'),
    test_files: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()))
        .optional()
        .describe('The names of the test files that it was heard to run, by folder.'),
    all_files_heard: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('It ran no test file besides those of `test_files`.'),
    dropped_tests: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()))
        .optional()
        .describe('The names of the tests that a filter or a focus left out of this step, by file.'),
    cached: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('A build tool reused results, whose tests were not heard.'),
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish().describe('A hash of all that it depends on. Null if that is not known.'),
    passed_on: _origin_js__WEBPACK_IMPORTED_MODULE_0__/* .originSchema */ .I.optional().describe('For an unaffected step: where it last ran.'),
    leg: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('In a merged record: the leg that ran it.'),
    planned_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('In a merged record: its id in that leg.'),
});
const preparationResultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['install', 'build']),
    directory: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    passed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    exit_code: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullable(),
    duration_ms: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    started_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    finished_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    log: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    output_tail: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
});


/***/ }),

/***/ 75688:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ testResultSchema),
/* harmony export */   Cb: () => (/* binding */ testCountsSchema),
/* harmony export */   X5: () => (/* binding */ severitySchema),
/* harmony export */   vu: () => (/* binding */ deviationSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32701);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79545);
/* harmony import */ var _trends_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15993);



const severitySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['Critical', 'High', 'Medium', 'Low']);
const testCountsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    total_tests: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    passed: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    failed: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    skipped: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    flaky: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
});
const testResultSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    tc_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    test_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('The suite path and the name, joined with " > ".'),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .TEST_STATUSES */ .e),
    duration_ms: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable(),
    error_message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    stack_trace: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    expected_result: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    actual_result: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nullable().describe('Where it failed.'),
    step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    flaky: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    burn_in: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ runs: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), failures: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }).optional().describe('With the first run.'),
    outside_test: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('A load error, failed hook or crash, and not a test.'),
    reproduce: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("A command that runs this one test, from the repository's root."),
    baseline: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['new', 'already-failing']).optional(),
    history: _trends_js__WEBPACK_IMPORTED_MODULE_0__/* .testHistorySchema */ .M.optional().describe('For a test that has failed, now or in a recent run.'),
});
const deviationSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    tc_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['FAIL', 'ERROR', 'SKIP', 'FLAKY']),
    severity: severitySchema,
    description: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});


/***/ }),

/***/ 15993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ testHistorySchema),
/* harmony export */   e: () => (/* binding */ trendsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32701);

const testHistorySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    runs: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('The recent runs of its step, this one included.'),
    failures: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('The runs in which it failed on inputs on which it has also passed.'),
});
const trendsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    runs: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().describe('The earlier runs that the history holds.'),
    flakiest: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(testHistorySchema.extend({ tc_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), test_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })),
    slowest: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ tc_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), test_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), duration_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() })),
    slower: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ step: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), duration_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), usual_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }))
        .describe('The steps that took much longer than usual.'),
});


/***/ }),

/***/ 55154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ changedLinesOf),
  o: () => (/* binding */ withChangedLines)
});

// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(48307);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/locate/written-path.ts
var written_path = __webpack_require__(68415);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(75671);
// EXTERNAL MODULE: ./src/measure/file-tally.ts + 1 modules
var file_tally = __webpack_require__(94193);
// EXTERNAL MODULE: ./src/measure/line-ranges.ts
var line_ranges = __webpack_require__(30073);
;// CONCATENATED MODULE: ./src/measure/changed-lines.ts




/** The changed lines that hold code, by the line on which their statement begins. */
function changedCode(changed, starts) {
    const code = [...changed].filter((line) => starts.has(line));
    const continuing = (0,collections/* groupBy */.$z)(code.filter((line) => starts.get(line) !== line), (line) => String(starts.get(line)));
    return {
        lines: (0,line_ranges/* rangesText */.OM)(code),
        continuing: Object.fromEntries([...continuing].map(([start, lines]) => [start, (0,line_ranges/* rangesText */.OM)(lines)])),
    };
}
/** Whether each changed line ran. One that the report omits shares the fate of its statement's first listed line. */
function fatesOf({ lines, continuing }, ran) {
    const inherited = new Map();
    for (const [start, text] of Object.entries(continuing)) {
        const rest = (0,line_ranges/* linesOfText */.uv)(text);
        const listed = (0,line_ranges/* linesIn */.hl)({ first: Number(start), last: rest.at(-1) ?? 0 }).find((line) => ran.has(line));
        for (const line of rest)
            if (listed && listed < line)
                inherited.set(line, ran.get(listed));
    }
    return new Map((0,line_ranges/* linesOfText */.uv)(lines).flatMap((line) => {
        const fate = ran.get(line) ?? inherited.get(line);
        return fate === undefined ? [] : [[line, fate]];
    }));
}
/** The figure is null if no report gave lines; its percentage is null if no coverable line changed. */
function changedLineCoverage(coverage, changed) {
    const withLines = coverage.files.filter(({ lines, blocks }) => lines ?? blocks);
    if (withLines.length === 0)
        return { figure: null, findings: [] };
    const tallies = (0,file_tally/* talliesByPath */.X)(withLines.filter(({ file }) => changed.has(file)));
    const files = [...changed].map(([file, code]) => {
        const fates = fatesOf(code, tallies.get(file)?.coverableLines() ?? new Map());
        return { file, total: fates.size, missed: [...fates.keys()].filter((line) => !fates.get(line)) };
    });
    const total = (0,collections/* sumOf */.XN)(files, (file) => file.total);
    const covered = files.reduce((rest, { missed }) => rest - missed.length, total);
    return {
        figure: { covered, total, percent: total > 0 ? (0,figures/* percentOf */.pR)(covered, total) : null },
        findings: files.flatMap(({ file, missed }) => (0,line_ranges/* rangesOf */.wA)(missed).map((range) => uncoveredFinding(file, range))),
    };
}
function uncoveredFinding(file, { first, last }) {
    return {
        kind: 'coverage',
        severity: 'Low',
        level: 'warning',
        title: 'Changed code that no test runs',
        message: first === last ? `No test runs line ${first}.` : `No test runs lines ${first} to ${last}.`,
        file,
        line: first,
        end_line: last,
        step: null,
        on_changed_line: true,
    };
}

// EXTERNAL MODULE: ./src/measure/code-text.ts
var code_text = __webpack_require__(91741);
// EXTERNAL MODULE: ./src/measure/statements.ts
var statements = __webpack_require__(37798);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
;// CONCATENATED MODULE: ./src/measure/unmeasured-changes.ts


function extensionOf(file) {
    return /\.[^./]+$/.exec(file)?.[0] ?? '';
}
function kindOf(file) {
    return `${(0,paths/* directoryOf */.jt)(file)}/*${extensionOf(file)}`;
}
/** `changed` are the files in which code has changed, tests aside. */
function unmeasuredChanges({ files, projects }, changed) {
    const withLines = new Set(files.filter(({ lines, blocks }) => lines ?? blocks).map(({ file }) => file));
    const named = new Set(files.flatMap(({ file, candidates = [] }) => [file, ...candidates]));
    const kinds = new Set([...withLines].map(kindOf));
    const withFiles = new Set(files.map(({ project }) => project));
    const innermostFirst = projects.map(({ directory }) => directory).sort((a, b) => b.length - a.length);
    const hasOnlyTotal = (file) => {
        const project = innermostFirst.find((directory) => (0,paths/* isWithin */.UO)(directory, file));
        return project !== undefined && !withFiles.has(project) && (0,code_text/* isSource */._)(file);
    };
    const rest = changed.filter((file) => !withLines.has(file));
    const unmeasurable = rest.filter((file) => named.has(file) || hasOnlyTotal(file));
    return {
        unmeasurable,
        unlisted: rest.filter((file) => kinds.has(kindOf(file)) && !unmeasurable.includes(file)),
    };
}

// EXTERNAL MODULE: ./src/model/change.ts
var change = __webpack_require__(44355);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
;// CONCATENATED MODULE: ./src/pipeline/base/changed-lines.ts










function changedLinesOf(files) {
    return Object.fromEntries(files.flatMap((file) => {
        const lines = (0,change/* addedLines */.u)(file);
        return file.path !== null && lines.length > 0 ? [[file.path, (0,line_ranges/* rangesText */.OM)(lines)]] : [];
    }));
}
/** For source files and those that a report lists. Where the source cannot be read, every changed line may be code. */
function codeOf({ change, coverage }, { tree }) {
    const listed = new Set(coverage?.files.map(({ file }) => file));
    const files = Object.entries(change?.lines ?? {}).filter(([file]) => (0,code_text/* isSource */._)(file) || listed.has(file));
    const read = (file, lines) => {
        const source = tree.read(file);
        return source === null
            ? { lines, continuing: {} }
            : changedCode((0,line_ranges/* linesOfText */.uv)(lines), (0,statements/* statementStarts */.V)(file, source));
    };
    return new Map(files.map(([file, lines]) => [file, change?.code?.[file] ?? read(file, lines)]));
}
/** Another job may measure what this one was told to leave out. */
function isExcused({ steps, left_out: leftOut, tiers }, { settings }) {
    const { mode, tiers: asked, skip, checks, projects } = settings.inputs;
    const own = steps.filter(({ tier }) => tier === 'coverage');
    if (own.length > 0)
        return own.some(({ reasons }) => reasons.length > 0);
    if (mode === 'report')
        return tiers.findLast(({ name }) => name === 'coverage')?.status !== 'passed';
    if (mode === 'merge')
        return leftOut.some(({ tier }) => tier === 'coverage');
    return asked?.includes('coverage') === false || skip.includes('coverage') || (checks ?? projects) !== null;
}
/** Marks the findings on changed lines and, unless this is only one leg, measures and gates their coverage. */
function withChangedLines(results, context) {
    const { change, coverage } = results;
    if (!change)
        return results;
    const changed = new Map(Object.entries(change.lines).map(([file, text]) => [file, new Set((0,line_ranges/* linesOfText */.uv)(text))]));
    const findings = results.findings.map((finding) => finding.line !== null && changed.get(finding.file ?? '')?.has(finding.line)
        ? { ...finding, on_changed_line: true }
        : finding);
    if (results.run.leg)
        return {
            ...results,
            findings,
            change: { ...change, code: Object.fromEntries(codeOf(results, context)) },
        };
    const code = coverage ? codeOf(results, context) : new Map();
    const { figure = null, findings: uncovered } = coverage ? changedLineCoverage(coverage, code) : {};
    const sources = [...code]
        .filter(([file, { lines }]) => lines && !(0,written_path/* looksLikeTest */.KU)(file))
        .map(([file]) => file);
    const { unmeasurable = [], unlisted = [] } = coverage ? unmeasuredChanges(coverage, sources) : {};
    const facts = { figure, unmeasurable, unlisted, isExcused: isExcused(results, context) };
    const judgement = (0,gate_judgement/* about */.Cv)('coverage', (0,gate_coverage/* judgeChangedLines */.b)(facts, change.coverage_target));
    return (0,fold/* fold */.AU)([
        {
            ...results,
            findings,
            change: { ...change, code: undefined },
            coverage: coverage && { ...coverage, changed_lines: figure },
        },
        {
            ...judgement,
            findings: uncovered,
            tiers: judgement.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [],
        },
    ]);
}


/***/ }),

/***/ 77624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  performMerge: () => (/* binding */ performMerge)
});

// EXTERNAL MODULE: ./src/gate/judgement.ts
var judgement = __webpack_require__(43842);
;// CONCATENATED MODULE: ./src/gate/legs.ts

function commonest(values) {
    const known = values.filter((value) => value !== undefined);
    const uses = (value) => known.filter((other) => other === value).length;
    return [...new Set(known)].sort((a, b) => uses(b) - uses(a))[0];
}
function sameJob(a, b) {
    return a.job?.job === b.job?.job && a.job?.index === b.job?.index;
}
/** Only a later attempt at the same work replaces a record: two runs that merely look alike both count. */
function replaces(later, earlier) {
    const [a, b] = [later.run, earlier.run];
    if (later === earlier || !sameJob(a, b))
        return false;
    const sameWork = b.leg ? a.leg?.id === b.leg.id : a.name === b.name;
    const attemptsApart = (a.job?.attempt ?? 0) - (b.job?.attempt ?? 0);
    if (!sameWork || attemptsApart !== 0)
        return sameWork && attemptsApart > 0;
    const isCopy = a.started_at === b.started_at && a.finished_at === b.finished_at;
    return isCopy ? later.file > earlier.file : b.leg !== null && a.finished_at > b.finished_at;
}
function incomplete(cause, remedy) {
    return (0,judgement/* blocked */.Z5)({ cause, remedy, category: 'BLOCKED' });
}
function absent(total, present) {
    return Array.from({ length: total }, (_, position) => position + 1).filter((number) => !present.includes(number));
}
function judgePresence(runs) {
    const remedy = 'See why its job left no record, and upload the record with "if: always()".';
    const legTotal = Math.max(0, ...runs.map(({ leg }) => leg?.total ?? 0));
    const legs = absent(legTotal, runs.map(({ leg }) => leg?.index));
    if (legs.length > 0)
        return legs.map((index) => incomplete(`Leg ${index} of ${legTotal} is missing.`, remedy));
    const jobs = runs.flatMap(({ job }) => job ?? []);
    return [...new Set(jobs.map(({ job }) => job))].flatMap((name) => {
        const own = jobs.filter(({ job, index }) => job === name && index !== null);
        const total = Math.max(0, ...own.map((job) => job.total ?? 0));
        const missing = absent(total, own.map(({ index }) => (index ?? 0) + 1));
        return missing.map((number) => incomplete(`Job ${number} of ${total} in the matrix of ${name} is missing.`, remedy));
    });
}
/** The records that count, each leg's newest attempt, and what is missing, cancelled or foreign. */
function chooseLegs(given, merger) {
    const faults = [];
    const keepOnly = (legs, what, valueOf, own) => {
        const expected = own ?? commonest(legs.map(({ run }) => valueOf(run)));
        return legs.filter(({ file, run }) => {
            const isOurs = (valueOf(run) ?? expected) === expected;
            if (!isOurs)
                faults.push(incomplete(`${file} is foreign: it comes from another ${what}.`, "Give only this run's records."));
            return isOurs;
        });
    };
    const ofRun = keepOnly(given, 'workflow run', ({ job }) => job?.run_id, merger.runId);
    const ofCommit = keepOnly(ofRun, 'commit', ({ commit }) => commit?.sha, merger.commit);
    const newest = ofCommit.filter((leg) => !ofCommit.some((other) => replaces(other, leg)));
    const legs = keepOnly(newest, 'plan', ({ leg }) => leg?.plan);
    const cancelled = legs
        .filter(({ run }) => run.cancelled)
        .map(({ file }) => incomplete(`The leg of ${file} was cancelled.`, 'Run it again.'));
    const place = ({ run }) => run.leg?.index ?? run.job?.index ?? 0;
    return {
        legs: legs.sort((a, b) => place(a) - place(b)),
        judgement: (0,judgement/* allOf */.bn)([...faults, ...cancelled, ...judgePresence(legs.map(({ run }) => run))]),
    };
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(69366);
// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(48307);
// EXTERNAL MODULE: ./src/gate/run.ts
var gate_run = __webpack_require__(38220);
;// CONCATENATED MODULE: ./src/gate/merge.ts





/** What one leg left out, another may have run. */
function leftOutOfAll({ steps, left_out: leftOut }) {
    const ran = new Set(steps.map((step) => step.planned_id));
    const isUnaffected = ({ status }) => Number(status === 'unaffected');
    return (0,collections/* uniqueBy */.pD)(leftOut.toSorted((a, b) => isUnaffected(b) - isUnaffected(a)), ({ id }) => id).filter(({ id }) => !ran.has(id));
}
/** With a leg missing, a tier that no other leg ran is unknown, not unconfigured. */
function unknownTiers(legs) {
    return legs
        .flatMap(({ tiers }) => tiers)
        .flatMap(({ name, status }) => (status === 'not-selected' ? { name, status: 'blocked' } : []));
}
/** Null if some leg asked for whatever is configured. */
function askedBy(legs) {
    const asked = legs.map(({ run }) => (0,gate_run/* tiersAsked */.GP)(run.selection));
    if (legs.length === 0 || asked.includes(null))
        return null;
    return tiers/* TIERS */.iB.filter((tier) => asked.some((tiers) => tiers?.includes(tier)));
}
/** The rules of the whole run, which no leg applies, and the merge's own coverage target. */
function judgeMerged(merged, { legs, inputs }) {
    const target = inputs.coverageTarget;
    const coverage = target ? (0,judgement/* about */.Cv)('coverage', (0,gate_coverage/* judgeCoverage */.o)(merged.coverage, target)) : judgement/* PASS */.CQ;
    const tiers = coverage.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [];
    const selected = legs
        .flatMap((leg) => leg.tiers)
        .filter(({ status }) => status !== 'not-selected' && status !== 'unavailable')
        .map(({ name }) => name);
    const whole = (0,gate_run/* judgeWholeRun */.s1)({
        tiers: (0,gate_run/* tierResults */.z$)({ ...merged, tiers: [...merged.tiers, ...tiers] }),
        selected,
        asked: inputs.tiers ?? askedBy(legs),
    });
    return { ...(0,judgement/* allOf */.bn)([coverage, whole]), tiers };
}

// EXTERNAL MODULE: ./src/gate/pooled.ts
var pooled = __webpack_require__(37702);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
;// CONCATENATED MODULE: ./src/gate/spread.ts


// Whether the legs and the plan, between them, account for every step and test once.
const GIVE_THE_PLAN = "Give merge the plan's results.json as well.";
function unaffectedOf({ left_out: leftOut }) {
    return leftOut.filter(({ status }) => status === 'unaffected').length;
}
/** For a plan that gave some steps to no leg. */
function judgePlan(plan, legs) {
    const skipped = Math.max(0, ...legs.map(({ leg }) => leg?.unaffected ?? 0));
    const missing = (plan.matrix?.include ?? []).filter(({ leg: value }) => !legs.some(({ leg }) => leg && value.startsWith(`${leg.id}.`)));
    const category = 'BLOCKED';
    if (plan.unaffected < skipped) {
        const cause = `The plan left out ${(0,plain_text/* counted */.hS)(skipped, 'step')} as unaffected, and this job cannot tell which.`;
        return (0,judgement/* blocked */.Z5)({ cause, remedy: GIVE_THE_PLAN, category });
    }
    const remedy = `See why its job left no record. If the plan left it out: ${GIVE_THE_PLAN}`;
    return (0,judgement/* allOf */.bn)(missing.map(({ name }) => (0,judgement/* blocked */.Z5)({ cause: `The leg ${name} is missing.`, remedy, category })));
}
/** Shards that disagree on the split run some tests twice, and so others never. Playwright makes its own split. */
function judgeSplit(steps, tests) {
    const shards = new Map(steps.flatMap((step) => step.shard && step.framework !== 'playwright' ? [[step.id, step]] : []));
    const places = new Map();
    const twice = new Map();
    for (const { step: id, file, test_name: name, status, outside_test: isOutside } of shards.size > 0
        ? tests
        : []) {
        const step = shards.get(id);
        if (!step || !file || isOutside || status === 'SKIP')
            continue;
        const planned = step.planned_id ?? step.id;
        const key = `${planned}\n${file}\n${name}`;
        const [first, now] = [places.get(key), step.shard?.index];
        if (first === undefined)
            places.set(key, now);
        if (first === undefined || first === now || twice.has(planned))
            continue;
        const text = `Shards ${first} and ${now} both ran "${name}" of ${file}, so other tests may not have run. Give every leg the same checkout and inputs.`;
        twice.set(planned, (0,judgement/* about */.Cv)(planned, (0,judgement/* red */.wv)('shards-overlap', text)));
    }
    return twice.size > 0 ? (0,judgement/* allOf */.bn)([...twice.values()]) : judgement/* PASS */.CQ;
}

// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
// EXTERNAL MODULE: ./src/model/remarks.ts
var model_remarks = __webpack_require__(81942);
// EXTERNAL MODULE: ./src/record/rows.ts
var rows = __webpack_require__(56290);
;// CONCATENATED MODULE: ./src/record/leg-part.ts


/** The fields that opt out of a merge: they are about one leg's own run, or are worked out again for the whole. */
const NOT_MERGED = new Set(`schema_version verdict remarks run execution_summary environment completion test_results deviations
   reports comparison matrix audit unrun_files trends`.split(/\s+/));
/** What one leg did not run, another may have. */
const RISKS_OF_A_SHARE = [
    'one-leg',
    'only-a-plan',
    'left-out',
    'tiers-unavailable',
    'unrun-files',
    'dropped-tests',
    'ci-not-run',
    'ci-differs',
];
/** What tells a leg from the others: its id, its name, or else its file. */
function labelOf({ run, file }, all) {
    const isOwn = (label) => all.filter((other) => label(other.run) === label(run)).length === 1;
    if (run.leg && isOwn(({ leg }) => leg?.id))
        return run.leg.id;
    return isOwn(({ name }) => name) ? run.name : file;
}
function countsOf({ execution_summary: summary }) {
    if (summary.total_tests === null)
        return null;
    const { passed, failed, errors, skipped, flaky } = summary;
    return {
        total_tests: summary.total_tests,
        passed: passed ?? 0,
        failed: failed ?? 0,
        errors: errors ?? 0,
        skipped: skipped ?? 0,
        flaky: flaky ?? 0,
    };
}
function reasonsOf({ verdict, remarks }, label, all) {
    if (verdict === 'red' && remarks.reasons.length === 0)
        return [{ code: 'leg-red', leg: label, text: 'is red.' }];
    const isSaidByAll = (reason) => all.every(({ reasons }) => reasons.includes((0,model_remarks/* sentenceOf */.$N)(reason)));
    return remarks.reasons.map((reason) => (isSaidByAll(reason) ? reason : { ...reason, leg: label }));
}
/** A leg's record as a part of the merged one. Logs and evidence stay in the leg's own folder. */
function legPart(record, leg, all) {
    const label = labelOf(leg, all);
    const isOnlyRunOfItsSteps = label === leg.run.leg?.id;
    const stepIds = new Map(record.steps.map(({ id, shard }) => [
        id,
        !isOnlyRunOfItsSteps ? `${id} [${label}]` : shard ? `${id} ${shard.index}/${shard.total}` : id,
    ]));
    const stepId = (id) => (id === null ? null : (stepIds.get(id) ?? id));
    return {
        ...Object.fromEntries(Object.entries(record).filter(([field]) => !NOT_MERGED.has(field))),
        reasons: reasonsOf(record, label, all),
        risks: record.remarks.risks.filter(({ code }) => !RISKS_OF_A_SHARE.includes(code)),
        notes: record.remarks.notes,
        steps: record.steps.map((step) => ({
            ...step,
            id: stepId(step.id) ?? step.id,
            served_by: stepId(step.served_by),
            leg: label,
            planned_id: step.id,
        })),
        findings: record.findings.map((finding) => ({ ...finding, id: undefined, step: stepId(finding.step) })),
        tests: (0,rows/* mapRows */.KS)(record.test_results, (row) => ({ ...row, step: stepId(row.step) })),
        counts: countsOf(record),
        coverage: record.coverage && { ...record.coverage, changed_lines: null },
        // Any other record has judged its changed lines by itself.
        change: record.run.leg || record.run.mode === 'plan' ? record.change : null,
        versions: record.environment.dependencies,
        runtime: record.environment.runtime_version,
    };
}

// EXTERNAL MODULE: ./src/record/stored-record.ts + 6 modules
var stored_record = __webpack_require__(27433);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: ./src/pipeline/base/changed-lines.ts + 2 modules
var changed_lines = __webpack_require__(55154);
// EXTERNAL MODULE: ./src/pipeline/report.ts + 1 modules
var report = __webpack_require__(84292);
// EXTERNAL MODULE: ./src/pipeline/unrun.ts + 1 modules
var unrun = __webpack_require__(82237);
;// CONCATENATED MODULE: ./src/pipeline/merge.ts












function headOf(record, file, load) {
    const { run, reasons, tiers, unrun_files, matrix } = record;
    return { file, run, reasons, tiers, unrun_files, matrix, unaffected: unaffectedOf(record), load };
}
function reread(path, file) {
    const { record, error } = (0,stored_record/* readStoredRecord */.h)(path);
    if (!record)
        throw new Error(`${file} changed while it was read: it ${error}`);
    return record;
}
/** Only the heads are kept, so that memory holds one leg's tests at a time. */
function readHeads(paths, { root, parts }) {
    return paths.flatMap((path) => {
        const file = (0,native_path/* shownPath */.p)(root, path);
        const { record, error: unreadable } = (0,stored_record/* readStoredRecord */.h)(path);
        if (!record || !['run', 'report', 'plan'].includes(record.run.mode)) {
            const error = unreadable ?? `is the record of mode ${record?.run.mode}, not of a leg`;
            const remedy = "Name only the legs' results.json.";
            parts.push({
                ...(0,judgement/* blocked */.Z5)({ cause: `${file} ${error}.`, remedy, category: 'VALIDATION_ERROR' }),
                reports: [{ file, format: null, error }],
            });
            return [];
        }
        parts.push({ reports: [{ file, format: 'tiergate', error: null }] });
        return headOf(record, file, () => reread(path, file));
    });
}
/** The legs, and the plan if it answers for some steps. Where it is needed and not given, it is made again. */
async function sharesOf(context) {
    const { settings, host, parts } = context;
    const unmatched = [];
    const paths = await (0,report.givenFiles)({ settings, parts: unmatched });
    const heads = readHeads(paths, context);
    const isPlan = ({ run }) => run.mode === 'plan';
    const mayHaveNoLeg = paths.length === 0 && settings.config.affected && !host.runsEverything;
    if (!heads.some(isPlan) && (mayHaveNoLeg || heads.some(({ run }) => run.leg?.unaffected))) {
        const record = await (await Promise.all(/* import() */[__webpack_require__.e(6637), __webpack_require__.e(7780), __webpack_require__.e(2339), __webpack_require__.e(9976), __webpack_require__.e(5892), __webpack_require__.e(9509), __webpack_require__.e(2807), __webpack_require__.e(7710)]).then(__webpack_require__.bind(__webpack_require__, 13821))).replan(heads, context);
        // Without a checkout it is red for reasons that are beside the point.
        if (unaffectedOf(record) > 0)
            heads.push(headOf(record, 'the plan', () => record));
    }
    if (!heads.some((head) => isPlan(head) && head.unaffected > 0 && head.matrix?.include.length === 0))
        parts.unshift(...unmatched);
    return heads.filter((head) => !isPlan(head) || head.unaffected > 0 || head.reasons.length > 0);
}
/** `mode: merge`: one verdict for the legs of a plan, or of the user's own matrix. */
async function performMerge(context) {
    const { host, settings, parts } = context;
    const { inputs } = settings;
    const { legs, judgement } = chooseLegs(await sharesOf(context), {
        runId: host.job?.runId,
        commit: host.commit?.sha,
    });
    const plan = legs.find(({ run }) => run.mode === 'plan') ?? { matrix: null, unaffected: 0 };
    parts.push(judgement.reasons.length > 0
        ? judgement
        : judgePlan(plan, legs.map(({ run }) => run)));
    const isWhole = parts.every(({ reasons }) => !reasons?.length);
    for (const leg of legs)
        parts.push(legPart(leg.load(), leg, legs));
    const folded = (0,fold/* fold */.AU)(parts);
    const leftOut = leftOutOfAll(folded);
    const target = inputs.coverageTarget;
    const merged = (0,fold/* fold */.AU)([
        {
            ...folded,
            left_out: leftOut,
            coverage: folded.coverage && target ? (0,fold/* poolCoverage */.NC)([folded.coverage], target) : folded.coverage,
        },
        {
            risks: leftOut.flatMap(({ reasons, status }) => status === 'unaffected' ? [] : reasons.map((text) => ({ code: 'left-out', text }))),
        },
    ]);
    if (!isWhole)
        return (0,fold/* fold */.AU)([merged, { tiers: unknownTiers(legs) }]);
    const results = (0,unrun/* withUnrunOfLegs */.r)((0,fold/* judgePooled */.$Y)(merged, pooled/* judgeShards */.R), legs, context);
    return (0,changed_lines/* withChangedLines */.o)((0,fold/* fold */.AU)([results, judgeSplit(results.steps, results.tests ?? []), judgeMerged(results, { legs, inputs })]), context);
}


/***/ }),

/***/ 84292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  givenFiles: () => (/* binding */ givenFiles),
  performReport: () => (/* binding */ performReport)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(48307);
// EXTERNAL MODULE: ./src/gate/tests.ts
var tests = __webpack_require__(69804);
;// CONCATENATED MODULE: ./src/gate/reports.ts




const KIND_OF = {
    typecheck: 'lint',
    unit: 'tests',
    integration: 'tests',
    e2e: 'tests',
    coverage: 'coverage',
    lint: 'lint',
    mutation: 'mutation',
};
function judged(tier, judgement, whenGreen = 'passed') {
    return { tier, judgement, status: judgement.reasons.length > 0 ? 'failed' : whenGreen };
}
function judgeTestReports({ counts, failOnFlaky, anyUnreadable, kinds }) {
    if (!counts)
        return anyUnreadable && kinds.size === 0 ? [judged('unit', gate_judgement/* PASS */.CQ, 'blocked')] : [];
    const judgement = (0,gate_judgement/* allOf */.bn)([(0,tests/* judgeFailures */.$)(counts), (0,tests/* judgeExecuted */.PP)(counts), (0,tests/* judgeFlaky */.$T)(counts, failOnFlaky)]);
    // A file that could not be read may have held more tests.
    return [judged('unit', judgement, anyUnreadable ? 'blocked' : 'passed')];
}
function judgeAsked({ asked, kinds }) {
    const lacking = (asked ?? []).filter((tier) => !kinds.has(KIND_OF[tier]));
    return lacking.map((tier) => judged(tier, (0,gate_judgement/* red */.wv)('report-absent', `The tiers input names ${tier}, but no report of that kind was read.`)));
}
/** `mode: report` judges only the kinds of file that it was given, and that `tiers` asks for. */
function judgeReports(given) {
    const { kinds, coverage, target } = given;
    const errors = given.findings.filter(({ kind, level }) => kind === 'diagnostic' && level === 'error').length;
    const unmeasured = (0,gate_judgement/* risk */.kw)('coverage-unmeasured', `The coverage target is ${target}%, but no coverage report was given.`);
    return [
        ...judgeAsked(given),
        ...judgeTestReports(given),
        ...(kinds.has('coverage') ? [judged('coverage', (0,gate_coverage/* judgeCoverage */.o)(coverage, target))] : []),
        ...(!kinds.has('coverage') && target !== null ? [judged('coverage', unmeasured, 'not-selected')] : []),
        ...(kinds.has('lint')
            ? [
                judged('lint', errors > 0 ? (0,gate_judgement/* red */.wv)('diagnostics', `${(0,plain_text/* counted */.hS)(errors, 'diagnostic')} of level error.`) : gate_judgement/* PASS */.CQ),
            ]
            : []),
        ...(kinds.has('mutation')
            ? [
                judged('mutation', given.anyMutants
                    ? gate_judgement/* PASS */.CQ
                    : (0,gate_judgement/* risk */.kw)('mutants-unmeasured', 'The mutation report holds no tested mutant.')),
            ]
            : []),
    ];
}

// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(38220);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
// EXTERNAL MODULE: ./src/system/glob.ts
var system_glob = __webpack_require__(45297);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: ./src/step/results/collector.ts + 37 modules
var results_collector = __webpack_require__(38425);
// EXTERNAL MODULE: ./src/step/results/twins.ts
var twins = __webpack_require__(54282);
;// CONCATENATED MODULE: ./src/pipeline/report.ts










/** The files that the `reports` input names. A glob that matches nothing is red. */
async function givenFiles({ settings, parts, }) {
    const { inputs, workspace } = settings;
    if (inputs.reports.length === 0) {
        throw new problem/* UsageProblem */.ny(`Mode ${inputs.mode} needs files.`, `Name them in reports, or as in: tiergate ${inputs.mode} FILE…`);
    }
    const exclusions = inputs.reports.filter((glob) => glob.startsWith('!'));
    const files = [];
    for (const glob of inputs.reports.filter((given) => !exclusions.includes(given))) {
        const matches = await (0,system_glob/* findFiles */.l)([glob, ...exclusions], (0,external_node_path_.resolve)(workspace.root, workspace.base));
        files.push(matches);
        if (matches.length > 0)
            continue;
        const remedy = 'Check the path, which starts at the working directory, and that the earlier step wrote it.';
        parts.push({
            ...(0,gate_judgement/* blocked */.Z5)({ cause: `${glob} matches no file.`, remedy, category: 'VALIDATION_ERROR' }),
            reports: [{ file: glob, format: null, error: 'matches no file' }],
        });
    }
    return [...new Set(files.flat())];
}
async function performReport(context) {
    const { settings, parts } = context;
    const { root, base } = settings.workspace;
    const expectsLint = settings.inputs.tiers?.includes('lint');
    const collector = new results_collector/* Collector */.gR(context, { step: null, project: base, directory: base, expectsLint });
    const read = [];
    for (const path of (0,twins/* withoutTwins */.o)(await givenFiles(context))) {
        const file = (0,native_path/* shownPath */.p)(root, path);
        const { format, kind, error } = await collector.read(path, (0,external_node_path_.isAbsolute)(file) ? base : (0,native_path/* shownPath */.p)(root, (0,external_node_path_.dirname)(path)));
        parts.push({ reports: [{ file, format: format ?? null, error: error ?? null }] });
        read.push({ file, kind });
        if (!kind)
            parts.push((0,gate_judgement/* blocked */.Z5)((0,results_collector/* unreadable */.O$)(file, error)));
    }
    parts.push(...(0,results_collector/* loneCompanions */.cm)(read).map((blocker) => (0,gate_judgement/* blocked */.Z5)(blocker)));
    collector.addFailedRun();
    const kinds = new Set(read.flatMap(({ kind }) => (kind && kind !== 'companion' ? kind : [])));
    if (collector.tests.failures.length > 0)
        kinds.add('tests');
    const target = (settings.inputs.coverageTarget ?? settings.config.coverage.target) || null;
    const results = (0,fold/* fold */.AU)([...parts, collector.close(target)]);
    const judged = judgeReports({
        ...results,
        kinds,
        target,
        failOnFlaky: settings.config.failOnFlaky,
        anyMutants: collector.seen.has('mutant'),
        asked: settings.inputs.tiers,
        anyUnreadable: results.reasons.length > 0,
    });
    const tiers = [...(0,run/* everyTier */.M7)('not-selected'), ...judged.map(({ tier, status }) => ({ name: tier, status }))];
    return (0,fold/* fold */.AU)([results, { ...(0,gate_judgement/* allOf */.bn)(judged.map(({ judgement }) => judgement)), tiers }]);
}


/***/ }),

/***/ 27433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ readStoredRecord)
});

// UNUSED EXPORTS: remarksOfSentences

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ../node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(32701);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(63874);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(69366);
// EXTERNAL MODULE: ./src/model/record/tests.ts
var tests = __webpack_require__(75688);
;// CONCATENATED MODULE: ./src/model/record/audit.ts


const dimensionSchema = schemas/* enum */.k5n(['coverage', 'mutation', 'functions', 'branches', 'skipped-tests']);
/** A line of `findings/findings-confirmed.jsonl`. */
const auditFindingSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().describe('`TAU-<run stamp>-<sequence>`, in severity order.'),
    severity: tests/* severitySchema */.X5,
    dimension: dimensionSchema,
    file: schemas/* string */.YjP().optional().describe('A file of the repository; given with `line`, or else `locus` is.'),
    line: schemas/* number */.aig().optional(),
    locus: schemas/* literal */.euz('suite').optional(),
    title: schemas/* string */.YjP(),
    evidence: schemas/* string */.YjP(),
    impact: schemas/* string */.YjP(),
    fix: schemas/* string */.YjP(),
    verdict: schemas/* literal */.euz('confirmed'),
});
const auditSchema = schemas/* object */.Ikc({
    findings: schemas/* array */.YOg(auditFindingSchema),
    dimensions: schemas/* array */.YOg(schemas/* object */.Ikc({ name: dimensionSchema, status: schemas/* enum */.k5n(['clean', 'findings', 'not-measured']) })),
    buckets: schemas/* array */.YOg(schemas/* object */.Ikc({
        file: schemas/* string */.YjP().nullable().describe('Null for findings about the suite.'),
        severity: tests/* severitySchema */.X5,
        dimensions: schemas/* array */.YOg(dimensionSchema),
        findings: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Their ids.'),
    }))
        .describe('Findings that one piece of work would settle, the most pressing first.'),
});

;// CONCATENATED MODULE: ./src/model/record/ci.ts

const ciEntrySchema = schemas/* object */.Ikc({
    file: schemas/* string */.YjP(),
    line: schemas/* number */.aig(),
    job: schemas/* string */.YjP(),
    command: schemas/* string */.YjP().describe('Its `run:` text, its `uses:`, or one hook of pre-commit.'),
    directory: schemas/* string */.YjP(),
    tools: schemas/* array */.YOg(schemas/* string */.YjP())
        .describe("The catalog's tools that it reaches, and the programs that the catalog lacks."),
    status: schemas/* enum */.k5n(['covered', 'differs', 'not-run', 'set-up']),
    step: schemas/* string */.YjP().nullable().describe('The first of `steps`.'),
    steps: schemas/* array */.YOg(schemas/* string */.YjP()).describe('The steps of Tiergate that do its work.'),
    detail: schemas/* string */.YjP().nullable().describe('What differs, or why it does not run.'),
    lacking: schemas/* array */.YOg(schemas/* string */.YjP())
        .optional()
        .describe('Its flags, paths and variables that those steps do not have.'),
    first: schemas/* array */.YOg(schemas/* string */.YjP())
        .optional()
        .describe('The commands that its job runs first, and Tiergate does not.'),
    services: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('The services of its job that this job does not have.'),
    variables: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('The names of its variables that are not set here.'),
});

;// CONCATENATED MODULE: ./src/model/record/comparison.ts

const namedCount = schemas/* object */.Ikc({ count: schemas/* number */.aig(), names: schemas/* array */.YOg(schemas/* string */.YjP()).describe('The first few.') });
/** This run beside the `baseline` record. */
const comparisonSchema = schemas/* object */.Ikc({
    new_failures: schemas/* number */.aig(),
    already_failing: schemas/* number */.aig(),
    added: namedCount,
    removed: namedCount,
    newly_skipped: namedCount,
    coverage_change: schemas/* number */.aig().nullable().describe('In percentage points.'),
    duration_change_ms: schemas/* number */.aig().nullable(),
});
/** The change from the merge base. A leg keeps it for `merge`, which needs no checkout. */
const changedCodeSchema = schemas/* object */.Ikc({
    lines: schemas/* string */.YjP().describe('Without comments and blank lines.'),
    continuing: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())
        .describe('Those that continue a statement, by the line on which it begins.'),
});
const changeSchema = schemas/* object */.Ikc({
    base: schemas/* string */.YjP().describe('The merge base.'),
    lines: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).describe('The added and changed lines of each file: `1-4,9`.'),
    code: schemas/* record */.g1P(schemas/* string */.YjP(), changedCodeSchema)
        .optional()
        .describe("A leg's changed lines of code, so that the merge needs no checkout."),
    coverage_target: schemas/* number */.aig().nullable().describe('`coverage.changed-lines`.'),
});

// EXTERNAL MODULE: ./src/model/record/coverage.ts
var coverage = __webpack_require__(66199);
;// CONCATENATED MODULE: ./src/model/record/findings.ts


const excerptSchema = schemas/* object */.Ikc({ first_line: schemas/* number */.aig(), lines: schemas/* array */.YOg(schemas/* string */.YjP()) });
const findingSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(['test', 'diagnostic', 'coverage', 'mutant', 'guard', 'proof', 'run']),
    severity: tests/* severitySchema */.X5,
    title: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
    file: schemas/* string */.YjP().nullable(),
    line: schemas/* number */.aig().nullable(),
    level: schemas/* enum */.k5n(['error', 'warning', 'notice']).describe('The level of its annotation.'),
    step: schemas/* string */.YjP().nullable(),
    end_line: schemas/* number */.aig().optional(),
    column: schemas/* number */.aig().optional(),
    rule: schemas/* string */.YjP().optional(),
    category: schemas/* enum */.k5n(['type', 'lint', 'format']).optional().describe('For a diagnostic.'),
    tc_id: schemas/* string */.YjP().optional().describe('For a test: its row in test_results.'),
    on_changed_line: schemas/* boolean */.zMY().optional(),
    excerpt: excerptSchema.optional().describe('For a test: the source around `line`.'),
    on_head: schemas/* object */.Ikc({ file: schemas/* string */.YjP().nullable(), line: schemas/* number */.aig().nullable(), end_line: schemas/* number */.aig().optional() })
        .optional()
        .describe("Its place in the pull request's head, where that is not its place in the merge that was tested."),
});

// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(79545);
;// CONCATENATED MODULE: ./src/model/record/proof.ts


const provenTestSchema = schemas/* object */.Ikc({
    tc_id: schemas/* string */.YjP().nullable().describe('Null for a whole file, where the runner names no tests.'),
    test_name: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    line: schemas/* number */.aig().nullable().describe('Where the test begins.'),
    on_base: schemas/* enum */.k5n(observation/* TEST_STATUSES */.e)
        .describe("With the base's source. ERROR: it did not load, compile or finish. SKIP: it did not run."),
});
const proofSchema = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['proven', 'weak', 'unproven', 'not-applicable']),
    reason: schemas/* string */.YjP().nullable().describe('Why it is not applicable.'),
    level: schemas/* enum */.k5n(['warn', 'fail']).describe('The `prove` setting.'),
    tests: schemas/* array */.YOg(provenTestSchema)
        .describe('Those that the change added or edited, and any other of their files that fails.'),
});

// EXTERNAL MODULE: ./src/model/record/remarks.ts
var remarks = __webpack_require__(61608);
// EXTERNAL MODULE: ./src/model/record/steps.ts
var steps = __webpack_require__(26446);
// EXTERNAL MODULE: ./src/model/record/trends.ts
var trends = __webpack_require__(15993);
;// CONCATENATED MODULE: ./src/model/record/record.ts














// Import only types from this folder, except to validate: zod is slow to load.
const count = schemas/* number */.aig().nullable().describe('Null if no test results were measured.');
const recordSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz(1),
    verdict: schemas/* enum */.k5n(['green', 'red']),
    reasons: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Why it is red, a sentence each.'),
    risks: schemas/* array */.YOg(schemas/* string */.YjP()).describe('What was not verified.'),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    remarks: remarks/* remarksSchema */.p.optional().describe('The reasons, risks and notes as data.'),
    run: schemas/* object */.Ikc({
        mode: schemas/* enum */.k5n(settings/* MODES */.FN),
        name: schemas/* string */.YjP(),
        tiergate_version: schemas/* string */.YjP(),
        started_at: schemas/* string */.YjP(),
        finished_at: schemas/* string */.YjP(),
        working_directory: schemas/* string */.YjP(),
        config_file: schemas/* string */.YjP().nullable(),
        cancelled: schemas/* boolean */.zMY(),
        commit: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), blob_url: schemas/* string */.YjP() }).nullable(),
        selection: schemas/* object */.Ikc({
            tiers: schemas/* array */.YOg(schemas/* enum */.k5n(tiers/* TIERS */.iB)).nullable(),
            skip: schemas/* array */.YOg(schemas/* enum */.k5n(tiers/* TIERS */.iB)),
            projects: schemas/* array */.YOg(schemas/* string */.YjP()).nullable(),
            checks: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
            failed: schemas/* boolean */.zMY().optional().describe('Only what failed last was selected.'),
        }),
        job: schemas/* object */.Ikc({
            run_id: schemas/* string */.YjP(),
            attempt: schemas/* number */.aig(),
            job: schemas/* string */.YjP(),
            index: schemas/* number */.aig().nullable(),
            total: schemas/* number */.aig().nullable(),
        })
            .nullable(),
        leg: schemas/* object */.Ikc({
            id: schemas/* string */.YjP(),
            plan: schemas/* string */.YjP(),
            index: schemas/* number */.aig(),
            total: schemas/* number */.aig(),
            unaffected: schemas/* number */.aig().optional().describe('How many steps the plan gave to no leg.'),
        })
            .nullable()
            .describe('Its place in the matrix of `mode: plan`; `plan` is a fingerprint of that plan.'),
    }),
    tiers: schemas/* array */.YOg(steps/* tierResultSchema */.ht),
    steps: schemas/* array */.YOg(steps/* stepResultSchema */.pw),
    left_out: schemas/* array */.YOg(steps/* stepResultSchema */.pw)
        .describe('The configured steps that were not selected, or are unaffected.'),
    unrun_files: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('The test files that no step of this record ran.'),
    ci: schemas/* array */.YOg(ciEntrySchema)
        .optional()
        .describe("Each step of the repository's CI that gates a pull request."),
    preparations: schemas/* array */.YOg(steps/* preparationResultSchema */.uK),
    reports: schemas/* array */.YOg(schemas/* object */.Ikc({ file: schemas/* string */.YjP(), format: schemas/* string */.YjP().nullable(), error: schemas/* string */.YjP().nullable() }))
        .describe('The files that `report` or `merge` was given.'),
    execution_summary: schemas/* object */.Ikc({
        feature_name: schemas/* string */.YjP(),
        platform_id: schemas/* string */.YjP(),
        framework: schemas/* string */.YjP().nullable(),
        execution_date: schemas/* string */.YjP(),
        duration_ms: schemas/* number */.aig(),
        total_tests: count,
        passed: count,
        failed: count,
        errors: count,
        skipped: count,
        flaky: count,
        pass_rate: schemas/* number */.aig().nullable(),
    }),
    findings: schemas/* array */.YOg(findingSchema),
    coverage: coverage/* coverageSchema */.a.nullable(),
    mutation: coverage/* mutationSchema */.T.nullable(),
    audit: auditSchema.optional(),
    proof: proofSchema.optional().describe('With `prove`: whether the new tests fail without the change.'),
    change: changeSchema.nullable(),
    comparison: comparisonSchema.nullable(),
    trends: trends/* trendsSchema */.e.optional().describe('What the history says, if it is on.'),
    matrix: schemas/* object */.Ikc({ include: schemas/* array */.YOg(schemas/* object */.Ikc({ leg: schemas/* string */.YjP(), name: schemas/* string */.YjP(), directory: schemas/* string */.YjP() })) })
        .nullable(),
    environment: schemas/* object */.Ikc({
        os: schemas/* string */.YjP(),
        arch: schemas/* string */.YjP(),
        host: schemas/* string */.YjP(),
        runtime_version: schemas/* string */.YjP().nullable(),
        framework_version: schemas/* string */.YjP().nullable(),
        dependencies: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).describe('The versions of the tools that were seen.'),
    }),
    completion: schemas/* object */.Ikc({
        status: schemas/* enum */.k5n(['SUCCESS', 'FAILED']),
        output_files: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Relative to the run's folder."),
        error: schemas/* string */.YjP().nullable(),
        recovery_hint: schemas/* string */.YjP().nullable(),
        error_category: schemas/* enum */.k5n(problem/* ERROR_CATEGORIES */.Uu).nullable(),
    }),
    test_results: schemas/* array */.YOg(tests/* testResultSchema */.Bd),
    deviations: schemas/* array */.YOg(tests/* deviationSchema */.vu),
});

// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(98912);
;// CONCATENATED MODULE: ./src/record/stored-record.ts




/** The first release wrote only sentences. This is the one place that reads them. */
function remarksOfSentences(record) {
    const { error, recovery_hint: remedy, error_category: category } = record.completion;
    const leftOut = new Set(record.left_out.flatMap(({ reasons }) => reasons));
    const codeOf = (sentence) => {
        if (leftOut.has(sentence))
            return 'left-out';
        if (sentence.startsWith('This is one leg of a plan'))
            return 'one-leg';
        return sentence.startsWith('UNAVAILABLE, as nothing is configured') ? 'tiers-unavailable' : 'unknown';
    };
    const remarkOf = (sentence) => {
        if (error !== null && category !== null && sentence === `${error} ${remedy}`)
            return { ...remarkOf(error), code: 'blocked', remedy: remedy ?? undefined, category };
        const step = record.steps.find(({ id }) => sentence.startsWith(`${id}: `))?.id;
        return { code: codeOf(sentence), step, text: sentence.slice(step ? step.length + 2 : 0) };
    };
    return {
        reasons: record.reasons.map(remarkOf),
        risks: record.risks.map(remarkOf),
        notes: record.notes.map(remarkOf),
    };
}
/** A kept `results.json`, or the end of a sentence that says why the file is none. */
function readStoredRecord(path) {
    let document;
    try {
        document = JSON.parse((0,system_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path)));
    }
    catch (error) {
        return { error: `cannot be read as JSON (${(0,problem.messageOf)(error)})` };
    }
    const { data, error } = recordSchema.safeParse(document);
    if (data)
        return { record: { ...data, remarks: data.remarks ?? remarksOfSentences(data) } };
    const field = error.issues[0]?.path.join('.') || 'its top level';
    return { error: `is not a results.json of schema version 1 (see ${field})` };
}


/***/ })

};
