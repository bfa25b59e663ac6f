export const id = 748;
export const ids = [748];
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

/***/ 748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Past: () => (/* binding */ Past),
  baselineKey: () => (/* binding */ baselineKey),
  openPast: () => (/* binding */ openPast)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/history/entries.ts
var entries = __webpack_require__(146);
// EXTERNAL MODULE: ./src/history/fingerprints.ts + 3 modules
var fingerprints = __webpack_require__(50161);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ../node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(32701);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(79545);
// EXTERNAL MODULE: ./src/model/record/coverage.ts
var coverage = __webpack_require__(66199);
// EXTERNAL MODULE: ./src/model/record/origin.ts
var origin = __webpack_require__(43727);
// EXTERNAL MODULE: ./src/model/record/remarks.ts
var remarks = __webpack_require__(61608);
// EXTERNAL MODULE: ./src/model/record/steps.ts
var steps = __webpack_require__(26446);
;// CONCATENATED MODULE: ./src/model/history.ts






// The files of the history. Import only types from here, except to validate: zod is slow to load.
const version = schemas/* literal */.euz(1);
const pastStepSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    fingerprint: schemas/* string */.YjP().nullable(),
    outcome: schemas/* enum */.k5n(['passed', 'failed', 'unaffected']),
    duration_ms: schemas/* number */.aig().nullable(),
    file_times: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig())
        .optional()
        .describe('For a step with shards, in milliseconds.'),
});
const pastTestSchema = schemas/* object */.Ikc({
    tc_id: schemas/* string */.YjP(),
    test_name: schemas/* string */.YjP(),
    step: schemas/* string */.YjP().nullable(),
    outcome: schemas/* enum */.k5n(['passed', 'failed', 'flaky', 'skipped']),
});
const pastRunSchema = origin/* originSchema */.I.extend({
    version,
    kind: schemas/* literal */.euz('run'),
    steps: schemas/* array */.YOg(pastStepSchema),
    tests: schemas/* array */.YOg(pastTestSchema).describe('Those that failed in this run or in a recent one.'),
    projects: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).describe("A hash of each project's own files."),
});
const baselineSchema = schemas/* object */.Ikc({
    version,
    kind: schemas/* literal */.euz('baseline'),
    coverage_percent: schemas/* number */.aig().nullable(),
    steps: schemas/* array */.YOg(steps/* stepResultSchema */.pw.pick({ id: true, command: true, shard: true, duration_ms: true, test_files: true })),
    unheard: schemas/* array */.YOg(schemas/* string */.YjP()).describe('The steps that were unaffected, whose tests are not listed.'),
    tests: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* enum */.k5n(observation/* TEST_STATUSES */.e), schemas/* string */.YjP(), schemas/* string */.YjP().nullable()]))
        .describe('The id, status, name and step of each.'),
});
const passSchema = schemas/* object */.Ikc({
    origin: origin/* originSchema */.I,
    heard: steps/* stepResultSchema */.pw.pick({ test_files: true, all_files_heard: true, dropped_tests: true }),
    risks: remarks/* remarksSchema */.p.shape.risks,
    coverage: coverage/* coverageSchema */.a.nullable(),
});
const historyFileSchema = schemas/* discriminatedUnion */.gMt('kind', [
    pastRunSchema,
    baselineSchema,
    schemas/* object */.Ikc({
        version,
        kind: schemas/* literal */.euz('step'),
        pass: passSchema.nullable().describe('Null if the latest run on this fingerprint failed.'),
    }),
]);

// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(80588);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(79890);
;// CONCATENATED MODULE: ./src/history/folder.ts






const MOST_FILES = { run: 50, baseline: 20, step: 5000 };
const MOST_BYTES = 20 * 1024 * 1024;
const OUR_FILE = /^(run|baseline|step)-[\w-]+\.json$/;
class HistoryFolder {
    path;
    /** The files that could not be read. */
    damaged = new Set();
    constructor(path) {
        this.path = path;
    }
    read(kind, key) {
        const name = `${kind}-${key}.json`;
        try {
            const document = JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.path, name), 'utf8'));
            // A later release may share the folder.
            if (Number(document.version) > 1)
                return null;
            const file = historyFileSchema.parse(document);
            if (file.kind === kind)
                return file;
        }
        catch (error) {
            if (error.code === 'ENOENT')
                return null;
        }
        this.damaged.add(name);
        return null;
    }
    /** The newest first. */
    runs() {
        const keys = (0,system_files/* namesIn */.wX)(this.path).flatMap((name) => /^run-([\w-]+)\.json$/.exec(name)?.[1] ?? []);
        const newest = keys.sort().reverse().slice(0, MOST_FILES.run);
        return newest.flatMap((key) => this.read('run', key) ?? []);
    }
    /** Without a key, the file is named by the time. */
    write(file, key = `${Date.now()}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`) {
        const name = `${file.kind}-${key}.json`;
        const draft = (0,external_node_path_.join)(this.path, `${file.kind}-draft-${(0,external_node_crypto_.randomUUID)()}.tmp`);
        (0,external_node_fs_.mkdirSync)(this.path, { recursive: true });
        try {
            (0,external_node_fs_.writeFileSync)(draft, JSON.stringify(file));
            (0,external_node_fs_.renameSync)(draft, (0,external_node_path_.join)(this.path, name));
            this.damaged.delete(name);
        }
        finally {
            (0,folders/* removeFile */.nM)(draft);
        }
    }
    /** Keeps a file that is still of use from being the oldest. */
    touch(kind, key) {
        const path = (0,external_node_path_.join)(this.path, `${kind}-${key}.json`);
        if ((0,external_node_fs_.existsSync)(path))
            (0,external_node_fs_.utimesSync)(path, new Date(), new Date());
    }
    /** Removes what is damaged, and the oldest files past the limits. Other files in the folder are not ours. */
    prune() {
        const files = (0,system_files/* namesIn */.wX)(this.path).flatMap((name) => {
            const kind = OUR_FILE.exec(name)?.[1];
            const stats = kind && (0,external_node_fs_.statSync)((0,external_node_path_.join)(this.path, name), { throwIfNoEntry: false });
            return kind && stats?.isFile() ? { name, kind, size: stats.size, time: stats.mtimeMs } : [];
        });
        const room = { ...MOST_FILES, bytes: MOST_BYTES };
        for (const { name, kind, size } of files.sort((a, b) => b.time - a.time)) {
            if (this.damaged.has(name) || room[kind] === 0 || size > room.bytes) {
                (0,folders/* removeFile */.nM)((0,external_node_path_.join)(this.path, name));
                continue;
            }
            room[kind]--;
            room.bytes -= size;
        }
    }
}

;// CONCATENATED MODULE: ./src/pipeline/history/past.ts




/** What earlier runs left: the history, and the record that the `baseline` input names. */
class Past {
    store;
    given;
    /** The newest first. */
    runs;
    folder;
    constructor(store, given) {
        this.store = store;
        this.given = given;
        this.folder = store && new HistoryFolder(store.folder);
        this.runs = this.folder?.runs() ?? [];
    }
    /** The history outranks the baseline, since it knows of later failures. */
    passOf({ tier, project }, fingerprint) {
        const known = this.folder?.read('step', fingerprint);
        if (known || !this.given)
            return known?.pass ?? null;
        const { steps, run, remarks, coverage } = this.given;
        const same = steps.filter((step) => step.fingerprint === fingerprint);
        const [step] = same;
        const isBlamed = remarks.reasons.some((reason) => (reason.step ?? step?.id) === step?.id);
        if (!step || isBlamed || same.some(({ status, shard }) => status !== 'passed' || shard))
            return null;
        const { test_files, all_files_heard, dropped_tests } = step;
        return {
            origin: { commit: run.commit?.sha ?? null, uncommitted: false },
            heard: { test_files, all_files_heard, dropped_tests },
            risks: remarks.risks.filter((risk) => risk.step === (step.planned_id ?? step.id)),
            coverage: tier === 'coverage' ? (0,entries/* coverageOfProject */.LC)(coverage, project) : null,
        };
    }
    /** That of a run with the same selection, else that of a whole run. */
    baselineAt(commit, settings) {
        const keys = [baselineKey(commit, settings), baselineKey(commit, { ...settings, inputs: WHOLE })];
        return keys.reduce((found, key) => found ?? this.folder?.read('baseline', key) ?? null, null);
    }
}
const WHOLE = { tiers: null, skip: [], projects: null, checks: null, command: null };
function baselineKey(commit, { workspace, inputs }) {
    const { tiers, skip, projects, checks, command } = inputs;
    return (0,fingerprints/* hashOf */.q)([commit, workspace.base, tiers, skip, projects, checks, command]);
}
async function openStore({ host, settings: { workspace, inputs } }) {
    const folder = host.env.TIERGATE_HISTORY && (0,external_node_path_.resolve)(host.directory, host.env.TIERGATE_HISTORY);
    if (folder)
        return { folder, fault: null, save: () => Promise.resolve(null) };
    const scope = {
        directory: (0,external_node_path_.resolve)(workspace.root, workspace.base),
        name: inputs.name ?? host.defaultName,
        isSpread: inputs.leg !== null || inputs.mode === 'plan' || inputs.mode === 'merge',
    };
    return (await host.history?.open(scope)) ?? null;
}
async function openPast(place, given) {
    return new Past(place.settings.config.history === false ? null : await openStore(place), given);
}


/***/ })

};
