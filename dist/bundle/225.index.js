export const id = 225;
export const ids = [225];
export const modules = {

/***/ 9545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ TEST_STATUSES)
/* harmony export */ });
// The one vocabulary of all parsers. Paths are as the tool wrote them; the locator resolves them.
const TEST_STATUSES = ['PASS', 'FAIL', 'ERROR', 'SKIP'];


/***/ }),

/***/ 9225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openBaseline: () => (/* binding */ openBaseline)
});

// EXTERNAL MODULE: ./src/model/counts.ts
var counts = __webpack_require__(531);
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
/** The time that the steps took, without installs and waits, which say nothing of the change. */
function stepTime(steps) {
    const times = steps.flatMap(({ duration_ms: duration }) => duration ?? []);
    return times.length > 0 ? times.reduce((sum, time) => sum + time, 0) : null;
}
/** Compares this run's tests, as they arrive, with those of an earlier record. */
class BaselineComparison {
    unseen;
    percent;
    durationMs;
    added = new NamedCount();
    newlySkipped = new NamedCount();
    failures = { new: 0, 'already-failing': 0 };
    constructor({ test_results: rows, coverage, steps }) {
        this.unseen = new Map(rows.map(({ tc_id: id, status, test_name, step }) => [id, { status, test_name, step }]));
        this.percent = coverage?.percent;
        this.durationMs = stepTime(steps);
    }
    /** Marks a failure as new or already failing. */
    see(row) {
        const earlier = this.unseen.get(row.tc_id);
        this.unseen.delete(row.tc_id);
        if (!earlier && !row.outside_test)
            this.added.add(row.test_name);
        if (earlier && earlier.status !== 'SKIP' && row.status === 'SKIP')
            this.newlySkipped.add(row.test_name);
        if (!(0,counts/* isFailure */.N6)(row))
            return row;
        const baseline = earlier && (0,counts/* isFailure */.N6)(earlier) ? 'already-failing' : 'new';
        this.failures[baseline]++;
        return { ...row, baseline };
    }
    summarise({ coverage, durationMs, unheardSteps }) {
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
            duration_change_ms: difference(durationMs, this.durationMs),
        };
    }
}

// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(2572);
// EXTERNAL MODULE: ./src/record/rows.ts
var rows = __webpack_require__(6290);
// EXTERNAL MODULE: ./src/record/stored-record.ts + 8 modules
var stored_record = __webpack_require__(9953);
// EXTERNAL MODULE: ./src/pipeline/settings.ts + 3 modules
var pipeline_settings = __webpack_require__(9574);
;// CONCATENATED MODULE: ./src/pipeline/base/baseline.ts





function baselineOf(record) {
    const comparison = new BaselineComparison(record);
    const { steps } = record;
    return {
        times: new Map(steps.flatMap(({ id, duration_ms: time }) => (time === null ? [] : [[id, time]]))),
        compare(results) {
            const tests = results.tests && (0,rows/* mapRows */.KS)(results.tests, (row) => comparison.see(row));
            const unheard = [
                ...results.left_out,
                ...results.steps.filter(({ counts, results_from: from }) => !counts || from === 'console'),
                // A leg runs only its share of the tests.
                ...(results.run.leg ? steps : []),
            ];
            const now = {
                coverage: results.coverage,
                durationMs: stepTime(results.steps),
                unheardSteps: new Set(unheard.map(({ id }) => id)),
            };
            return { ...results, tests, comparison: comparison.summarise(now) };
        },
    };
}
/** Read before the steps run, since one of them may overwrite the file. */
function openBaseline(given, { settings, host }) {
    const path = (0,pipeline_settings/* findInputFile */.QT)(given, settings.workspace, host);
    const { record, error } = path ? (0,stored_record/* readStoredRecord */.h)(path) : { record: undefined, error: 'does not exist' };
    if (record)
        return baselineOf(record);
    const notes = [{ code: 'no-baseline', text: `Nothing was compared: the baseline ${given} ${error}.` }];
    return { times: new Map(), compare: (results) => (0,fold/* fold */.AU)([results, { notes }]) };
}


/***/ }),

/***/ 9953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ readStoredRecord)
});

// UNUSED EXPORTS: remarksOfSentences

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(4860);
// EXTERNAL MODULE: ../node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(2701);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(3874);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(9545);
;// CONCATENATED MODULE: ./src/model/record/tests.ts


const severitySchema = schemas/* enum */.k5n(['Critical', 'High', 'Medium', 'Low']);
const testCountsSchema = schemas/* object */.Ikc({
    total_tests: schemas/* number */.aig(),
    passed: schemas/* number */.aig(),
    failed: schemas/* number */.aig(),
    errors: schemas/* number */.aig(),
    skipped: schemas/* number */.aig(),
    flaky: schemas/* number */.aig(),
});
const testResultSchema = schemas/* object */.Ikc({
    tc_id: schemas/* string */.YjP(),
    test_name: schemas/* string */.YjP().describe('The suite path and the name, joined with " > ".'),
    status: schemas/* enum */.k5n(observation/* TEST_STATUSES */.e),
    duration_ms: schemas/* number */.aig().nullable(),
    error_message: schemas/* string */.YjP().nullable(),
    stack_trace: schemas/* string */.YjP().nullable(),
    expected_result: schemas/* string */.YjP().nullable(),
    actual_result: schemas/* string */.YjP().nullable(),
    file: schemas/* string */.YjP().nullable(),
    line: schemas/* number */.aig().nullable().describe('Where it failed.'),
    step: schemas/* string */.YjP().nullable(),
    flaky: schemas/* boolean */.zMY().optional(),
    outside_test: schemas/* boolean */.zMY().optional().describe('A load error, failed hook or crash, and not a test.'),
    reproduce: schemas/* string */.YjP().optional().describe("A command that runs this one test, from the repository's root."),
    baseline: schemas/* enum */.k5n(['new', 'already-failing']).optional(),
});
const deviationSchema = schemas/* object */.Ikc({
    tc_id: schemas/* string */.YjP(),
    type: schemas/* enum */.k5n(['FAIL', 'ERROR', 'SKIP', 'FLAKY']),
    severity: severitySchema,
    description: schemas/* string */.YjP(),
});

;// CONCATENATED MODULE: ./src/model/record/audit.ts


const dimensionSchema = schemas/* enum */.k5n(['coverage', 'mutation', 'functions', 'branches', 'skipped-tests']);
/** A line of `findings/findings-confirmed.jsonl`. */
const auditFindingSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().describe('`TAU-<run stamp>-<sequence>`, in severity order.'),
    severity: severitySchema,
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
        severity: severitySchema,
        dimensions: schemas/* array */.YOg(dimensionSchema),
        findings: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Their ids.'),
    }))
        .describe('Findings that one piece of work would settle, the most pressing first.'),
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
const changeSchema = schemas/* object */.Ikc({
    base: schemas/* string */.YjP().describe('The merge base.'),
    lines: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).describe('The added and changed lines of each file: `1-4,9`.'),
    coverage_target: schemas/* number */.aig().nullable().describe('`coverage.changed-lines`.'),
});

;// CONCATENATED MODULE: ./src/model/record/coverage.ts

const figureSchema = schemas/* object */.Ikc({
    metric: schemas/* enum */.k5n(['lines', 'statements', 'lines and statements'])
        .describe('Go counts statements. Where it is pooled with other code, each keeps its own unit.'),
    covered: schemas/* number */.aig().nullable().describe('Null if the tool printed only a percentage.'),
    total: schemas/* number */.aig().nullable(),
    percent: schemas/* number */.aig(),
    at_least: schemas/* boolean */.zMY()
        .optional()
        .describe('Percentages without counts cannot be pooled, so this is the lowest of several.'),
});
const points = schemas/* array */.YOg(schemas/* object */.Ikc({ line: schemas/* number */.aig(), name: schemas/* string */.YjP() })).optional();
const coverageFileSchema = schemas/* object */.Ikc({
    file: schemas/* string */.YjP(),
    project: schemas/* string */.YjP(),
    covered: schemas/* number */.aig(),
    total: schemas/* number */.aig(),
    percent: schemas/* number */.aig(),
    lines: schemas/* object */.Ikc({ covered: schemas/* string */.YjP(), missed: schemas/* string */.YjP() })
        .optional()
        .describe('Ranges of line numbers: `1-4,9`.'),
    blocks: schemas/* object */.Ikc({ covered: schemas/* string */.YjP(), missed: schemas/* string */.YjP() })
        .optional()
        .describe('Spans with their numbers of statements: `12.5,14.2=3 15.2,15.9=1`.'),
    never_ran: schemas/* object */.Ikc({
        functions: points,
        branches: points,
    })
        .optional()
        .describe('A list is absent if the report names none of its kind, run or not.'),
});
const coverageSchema = figureSchema.extend({
    target: schemas/* number */.aig().nullable(),
    changed_lines: schemas/* object */.Ikc({ covered: schemas/* number */.aig(), total: schemas/* number */.aig(), percent: schemas/* number */.aig().nullable() })
        .nullable(),
    projects: schemas/* array */.YOg(figureSchema.extend({ directory: schemas/* string */.YjP(), target: schemas/* number */.aig().nullable() })),
    files: schemas/* array */.YOg(coverageFileSchema).describe('The least covered first.'),
});
const mutationSchema = schemas/* object */.Ikc({
    killed: schemas/* number */.aig(),
    survived: schemas/* number */.aig(),
    no_coverage: schemas/* number */.aig(),
    timeout: schemas/* number */.aig(),
    score: schemas/* number */.aig().nullable().describe('Killed and timed out, in percent of all four.'),
});

;// CONCATENATED MODULE: ./src/model/record/findings.ts


const findingSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(['test', 'diagnostic', 'coverage', 'mutant', 'guard', 'run']),
    severity: severitySchema,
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
});

;// CONCATENATED MODULE: ./src/model/record/remarks.ts


const remarkSchema = schemas/* object */.Ikc({
    code: schemas/* string */.YjP().describe('Its kind, such as `tests-failed`. Later releases may add more.'),
    text: schemas/* string */.YjP(),
    step: schemas/* string */.YjP().optional().describe('The step that it is about, by its id in the plan.'),
    leg: schemas/* string */.YjP().optional().describe('In a merged record: the leg that it is about.'),
    remedy: schemas/* string */.YjP().optional(),
    category: schemas/* enum */.k5n(problem/* ERROR_CATEGORIES */.Uu).optional().describe('For work that could not be carried out.'),
});
const remarksSchema = schemas/* object */.Ikc({
    reasons: schemas/* array */.YOg(remarkSchema),
    risks: schemas/* array */.YOg(remarkSchema),
    notes: schemas/* array */.YOg(remarkSchema),
});

;// CONCATENATED MODULE: ./src/model/record/steps.ts



const statusSchema = schemas/* enum */.k5n(['passed', 'partial', 'failed', 'blocked', 'unavailable', 'not-selected']);
const tierResultSchema = schemas/* object */.Ikc({ name: schemas/* enum */.k5n(tiers/* TIERS */.iB), status: statusSchema });
const lifecycleSchema = schemas/* object */.Ikc({
    run_id: schemas/* string */.YjP(),
    setup: schemas/* enum */.k5n(['none', 'passed', 'failed']),
    test: schemas/* enum */.k5n(['passed', 'failed', 'not-run']),
    evidence: schemas/* enum */.k5n(['none', 'kept', 'missing']),
    teardown: schemas/* enum */.k5n(['none', 'verified', 'not-verified', 'failed', 'unfinished']),
    evidence_files: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Relative to the run's folder."),
    kept_folder: schemas/* string */.YjP().nullable(),
});
const stepResultSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    tier: schemas/* enum */.k5n(tiers/* TIERS */.iB),
    check: schemas/* string */.YjP().nullish().describe('Its name under `checks`.'),
    directory: schemas/* string */.YjP(),
    framework: schemas/* string */.YjP().nullable(),
    command: schemas/* string */.YjP(),
    status: statusSchema,
    exit_code: schemas/* number */.aig().nullable(),
    duration_ms: schemas/* number */.aig().nullable(),
    timed_out: schemas/* boolean */.zMY(),
    log: schemas/* string */.YjP().nullable().describe("Relative to the run's folder."),
    project: schemas/* string */.YjP(),
    declared: schemas/* boolean */.zMY(),
    evidence: schemas/* array */.YOg(schemas/* object */.Ikc({ file: schemas/* string */.YjP().nullable(), line: schemas/* number */.aig().nullable(), what: schemas/* string */.YjP() })),
    signal: schemas/* string */.YjP().nullable(),
    reasons: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Why it failed, is blocked (with the remedy) or was not selected.'),
    counts: testCountsSchema.nullable().describe('Null if they were not measured.'),
    results_from: schemas/* enum */.k5n(['listener', 'report', 'console']).nullable(),
    output_tail: schemas/* string */.YjP().nullable().describe('For a step that failed with no parsed failure.'),
    served_by: schemas/* string */.YjP().nullable().describe('The step whose one run also served this one.'),
    shard: schemas/* object */.Ikc({ index: schemas/* number */.aig(), total: schemas/* number */.aig() }).nullable(),
    coverage_target: schemas/* number */.aig().nullable(),
    allow_empty: schemas/* boolean */.zMY(),
    lifecycle: lifecycleSchema.nullable().describe('For a step with a set-up, a teardown or evidence.'),
    leg: schemas/* string */.YjP().optional().describe('In a merged record: the leg that ran it.'),
    planned_id: schemas/* string */.YjP().optional().describe('In a merged record: its id in that leg.'),
});
const preparationResultSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['install', 'build']),
    directory: schemas/* string */.YjP(),
    command: schemas/* string */.YjP(),
    passed: schemas/* boolean */.zMY(),
    exit_code: schemas/* number */.aig().nullable(),
    duration_ms: schemas/* number */.aig(),
    log: schemas/* string */.YjP(),
    output_tail: schemas/* string */.YjP().nullable(),
});

;// CONCATENATED MODULE: ./src/model/record/record.ts











// Import only types from this folder, except to validate: zod is slow to load.
const count = schemas/* number */.aig().nullable().describe('Null if no test results were measured.');
const recordSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz(1),
    verdict: schemas/* enum */.k5n(['green', 'red']),
    reasons: schemas/* array */.YOg(schemas/* string */.YjP()).describe('Why it is red, a sentence each.'),
    risks: schemas/* array */.YOg(schemas/* string */.YjP()).describe('What was not verified.'),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    remarks: remarksSchema.optional().describe('The reasons, risks and notes as data.'),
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
        }),
        job: schemas/* object */.Ikc({
            run_id: schemas/* string */.YjP(),
            attempt: schemas/* number */.aig(),
            job: schemas/* string */.YjP(),
            index: schemas/* number */.aig().nullable(),
            total: schemas/* number */.aig().nullable(),
        })
            .nullable(),
        leg: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), plan: schemas/* string */.YjP(), index: schemas/* number */.aig(), total: schemas/* number */.aig() })
            .nullable()
            .describe('Its place in the matrix of `mode: plan`; `plan` is a fingerprint of that plan.'),
    }),
    tiers: schemas/* array */.YOg(tierResultSchema),
    steps: schemas/* array */.YOg(stepResultSchema),
    left_out: schemas/* array */.YOg(stepResultSchema).describe('The configured steps that were not selected.'),
    preparations: schemas/* array */.YOg(preparationResultSchema),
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
    coverage: coverageSchema.nullable(),
    mutation: mutationSchema.nullable(),
    audit: auditSchema.optional(),
    change: changeSchema.nullable(),
    comparison: comparisonSchema.nullable(),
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
    test_results: schemas/* array */.YOg(testResultSchema),
    deviations: schemas/* array */.YOg(deviationSchema),
});

// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(8912);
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
        return { error: `cannot be read as JSON (${(0,problem/* messageOf */.bD)(error)})` };
    }
    const { data, error } = recordSchema.safeParse(document);
    if (data)
        return { record: { ...data, remarks: data.remarks ?? remarksOfSentences(data) } };
    const field = error.issues[0]?.path.join('.') || 'its top level';
    return { error: `is not a results.json of schema version 1 (see ${field})` };
}


/***/ })

};
