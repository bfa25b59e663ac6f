export const id = 9225;
export const ids = [9225];
export const modules = {

/***/ 146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hb: () => (/* binding */ passesOf),
/* harmony export */   LC: () => (/* binding */ coverageOfProject),
/* harmony export */   QN: () => (/* binding */ pastSteps),
/* harmony export */   gm: () => (/* binding */ pastBaseline),
/* harmony export */   sQ: () => (/* binding */ pastTests)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53990);
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90531);
/* harmony import */ var _model_test_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96381);
/* harmony import */ var _record_fold_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52572);




// What a run leaves for later ones. It holds names, hashes and figures, and never a test's message or a log.
const MOST_TESTS = 1000;
const plannedId = (step) => step.planned_id ?? step.id;
/** The runs of each step on each fingerprint: in a merged record, its shards. */
function runsOfSteps(steps) {
    const whole = steps.filter(({ status, narrowed }) => status !== 'blocked' && !narrowed);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupsOf */ .c1)(whole, (step) => `${plannedId(step)} ${step.fingerprint}`);
}
function hasPassed(group) {
    return group.every(({ status }) => status === 'passed') && group.length >= (group[0].shard?.total ?? 1);
}
function fileTimes(shards, { tests }) {
    const ids = new Set(shards.map(({ id }) => id));
    const times = new Map();
    for (const { step, file, duration_ms: ms } of tests ?? [])
        if (file && ids.has(step ?? ''))
            times.set(file, (times.get(file) ?? 0) + (ms ?? 0));
    return Object.fromEntries(times);
}
function pastSteps(results) {
    const ran = runsOfSteps(results.steps).map((group) => ({
        id: plannedId(group[0]),
        fingerprint: group[0].fingerprint ?? null,
        outcome: hasPassed(group) ? 'passed' : 'failed',
        duration_ms: group[0].duration_ms && (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumOf */ .XN)(group, ({ duration_ms: ms }) => ms),
        ...(group[0].shard && { file_times: fileTimes(group, results) }),
    }));
    const skipped = results.left_out.flatMap(({ id, fingerprint }) => fingerprint ? [{ id, fingerprint, outcome: 'unaffected', duration_ms: null }] : []);
    return [...ran, ...skipped];
}
function coverageOfProject(coverage, project) {
    if (!coverage)
        return null;
    const projects = coverage.projects.filter(({ directory }) => directory === project);
    return (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_2__/* .poolCoverage */ .NC)([
        { ...coverage, projects, files: coverage.files.filter((file) => file.project === project) },
    ]);
}
/** By fingerprint: what would stand in for each step, or null for one that failed. */
function passesOf({ steps, coverage, reasons, risks }, origin) {
    const ids = new Set(steps.map(plannedId));
    const blamed = new Set(reasons.map(({ step }) => step));
    // A rule for the whole run may need the steps to run in order to be red again.
    const isInDoubt = [...blamed].some((step) => !ids.has(step));
    return new Map(runsOfSteps(steps).flatMap((group) => {
        const [first] = group;
        const id = plannedId(first);
        if (!first.fingerprint)
            return [];
        if (!hasPassed(group) || blamed.has(id))
            return [[first.fingerprint, null]];
        const heard = {
            test_files: first.test_files && (0,_model_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .byFolder */ .c1)(new Set(group.flatMap(_model_test_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesRunBy */ .Mj))),
            all_files_heard: group.every((step) => step.all_files_heard),
            dropped_tests: first.dropped_tests,
        };
        const pass = {
            origin,
            heard,
            risks: risks.filter(({ step }) => step === id),
            coverage: first.tier === 'coverage' ? coverageOfProject(coverage, first.project) : null,
        };
        return isInDoubt ? [] : [[first.fingerprint, pass]];
    }));
}
function outcomeOf(row) {
    if (row.flaky)
        return 'flaky';
    return (0,_model_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(row) ? 'failed' : row.status === 'SKIP' ? 'skipped' : 'passed';
}
/** The tests that failed now, and how those went that failed before. */
function pastTests({ steps, tests }, runs) {
    // In a merged record a row names the step of its leg.
    const stepIds = new Map(steps.map((step) => [step.id, plannedId(step)]));
    const watched = new Set(runs.flatMap((run) => run.tests.flatMap(({ tc_id: id, outcome }) => (/^(failed|flaky)$/.test(outcome) ? id : []))));
    const rows = [...(tests?.notable ?? [])];
    for (const { tc_id: id } of rows)
        watched.delete(id);
    for (const row of (watched.size > 0 && tests) || [])
        if (watched.has(row.tc_id))
            rows.push(row);
    return rows.slice(0, MOST_TESTS).map((row) => ({
        tc_id: row.tc_id,
        test_name: row.test_name,
        step: stepIds.get(row.step) ?? row.step,
        outcome: outcomeOf(row),
    }));
}
function pastBaseline({ coverage, steps, left_out: leftOut }, tests) {
    return {
        version: 1,
        kind: 'baseline',
        coverage_percent: coverage?.percent ?? null,
        steps: [...steps, ...leftOut.filter(({ passed_on: origin }) => origin)].map(({ id, command, shard, duration_ms, test_files }) => ({ id, command, shard, duration_ms, test_files })),
        unheard: leftOut.filter(({ status }) => status === 'unaffected').map(({ id }) => id),
        tests: Array.from(tests, (row) => [row.tc_id, row.status, row.test_name, row.step]),
    };
}


/***/ }),

/***/ 79545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ TEST_STATUSES)
/* harmony export */ });
// The one vocabulary of all parsers. Paths are as the tool wrote them; the locator resolves them.
const TEST_STATUSES = ['PASS', 'FAIL', 'ERROR', 'SKIP'];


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

/***/ 9225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compare: () => (/* binding */ compare),
  openBaseline: () => (/* binding */ openBaseline)
});

// EXTERNAL MODULE: ./src/model/counts.ts
var counts = __webpack_require__(90531);
;// CONCATENATED MODULE: ./src/guard/baseline.ts

const MOST_NAMES = 50;
class NamedCount {
    count = 0;
    names = [];
    add(name) {
        if (this.count++ < MOST_NAMES)
            this.names.push(name);
    }
}
/** Over the steps that ran the same command in both runs. Installs and waits say nothing of the change. */
function timeChange(now, then) {
    const keyOf = ({ id, command, shard }) => JSON.stringify([id, command, shard]);
    const earlier = new Map(then.map((step) => [keyOf(step), step.duration_ms]));
    const changes = now.flatMap((step) => {
        const before = earlier.get(keyOf(step)) ?? null;
        return before === null || step.duration_ms === null || step.narrowed ? [] : step.duration_ms - before;
    });
    return changes.length > 0 ? changes.reduce((sum, change) => sum + change) : null;
}
/** Compares this run's tests, as they arrive, with those of an earlier record. */
class BaselineComparison {
    unseen;
    percent;
    steps;
    unheard;
    added = new NamedCount();
    newlySkipped = new NamedCount();
    failures = { new: 0, 'already-failing': 0 };
    constructor({ tests, coverage_percent: percent, steps, unheard }) {
        this.unseen = new Map(tests.map(([id, status, test_name, step]) => [id, { status, test_name, step }]));
        this.percent = percent;
        this.unheard = new Set(unheard);
        this.steps = steps;
    }
    /** Marks a failure as new or already failing. */
    see(row) {
        const earlier = this.unseen.get(row.tc_id);
        this.unseen.delete(row.tc_id);
        if (!earlier && !row.outside_test && !this.unheard.has(row.step))
            this.added.add(row.test_name);
        if (earlier && earlier.status !== 'SKIP' && row.status === 'SKIP')
            this.newlySkipped.add(row.test_name);
        if (!(0,counts/* isFailure */.N6)(row))
            return row;
        const baseline = earlier && (0,counts/* isFailure */.N6)(earlier) ? 'already-failing' : 'new';
        this.failures[baseline]++;
        return { ...row, baseline };
    }
    summarise({ coverage, steps, unheardSteps }) {
        const removed = new NamedCount();
        for (const { test_name: name, step } of this.unseen.values())
            if (!unheardSteps.has(step))
                removed.add(name);
        const difference = (now, then) => typeof now === 'number' && typeof then === 'number' ? now - then : null;
        return {
            new_failures: this.failures.new,
            already_failing: this.failures['already-failing'],
            added: { ...this.added },
            removed: { ...removed },
            newly_skipped: { ...this.newlySkipped },
            coverage_change: difference(coverage?.percent, this.percent),
            duration_change_ms: timeChange(steps, this.steps),
        };
    }
}

// EXTERNAL MODULE: ./src/history/entries.ts
var entries = __webpack_require__(146);
// EXTERNAL MODULE: ./src/record/rows.ts
var rows = __webpack_require__(56290);
// EXTERNAL MODULE: ./src/record/stored-record.ts + 6 modules
var stored_record = __webpack_require__(27433);
// EXTERNAL MODULE: ./src/pipeline/settings.ts + 3 modules
var pipeline_settings = __webpack_require__(29574);
;// CONCATENATED MODULE: ./src/pipeline/base/baseline.ts





function compare(results, baseline) {
    const comparison = new BaselineComparison(baseline);
    const tests = results.tests && (0,rows/* mapRows */.KS)(results.tests, (row) => comparison.see(row));
    const unheard = [
        ...results.left_out,
        ...results.steps.filter(({ counts, results_from: from, cached, narrowed }) => !counts || from === 'console' || cached || narrowed),
        // A leg runs only its share of the tests.
        ...(results.run.leg ? baseline.steps : []),
    ];
    const isUnheard = (id) => unheard.some((step) => id === step.id || id.startsWith(`${step.id} `));
    const ids = [...unheard, ...baseline.steps].map(({ id }) => id);
    const now = {
        coverage: results.coverage,
        steps: results.steps,
        unheardSteps: new Set(ids.filter(isUnheard)),
    };
    return { ...results, tests, comparison: comparison.summarise(now) };
}
/** Read before the steps run, since one of them may overwrite the file. */
function openBaseline(given, { settings, host }) {
    const path = (0,pipeline_settings/* findInputFile */.QT)(given, settings.workspace, host);
    const { record, error } = path ? (0,stored_record/* readStoredRecord */.h)(path) : { record: undefined, error: 'does not exist' };
    if (record)
        return {
            record: { ...record, test_results: [] },
            baseline: (0,entries/* pastBaseline */.gm)(record, record.test_results),
            part: {},
        };
    const notes = [{ code: 'no-baseline', text: `Nothing was compared: the baseline ${given} ${error}.` }];
    return { record: null, baseline: null, part: { notes } };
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
