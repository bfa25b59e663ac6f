export const id = 4427;
export const ids = [4427];
export const modules = {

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

/***/ 94427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   preview: () => (/* binding */ preview)
/* harmony export */ });
/* harmony import */ var _system_redaction_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38515);
/* harmony import */ var _base_baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9225);
/* harmony import */ var _past_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(748);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58621);




/** For `detect`: the plan without its unaffected steps, and why each of the others would run. */
async function preview(planned, place) {
    const { host, settings } = place;
    const { baseline } = settings.inputs;
    const past = await (0,_past_js__WEBPACK_IMPORTED_MODULE_2__.openPast)(place, baseline === null ? null : (0,_base_baseline_js__WEBPACK_IMPORTED_MODULE_1__.openBaseline)(baseline, place).record);
    const context = {
        ...place,
        root: settings.workspace.root,
        redactor: _system_redaction_js__WEBPACK_IMPORTED_MODULE_0__/* .Redactor */ .p.fromEnvironment(host.env, [], []),
    };
    const selection = await _selection_js__WEBPACK_IMPORTED_MODULE_3__.Selection.of(planned, () => Promise.resolve(past), context);
    const reasons = await selection.explain(past);
    const { plan } = selection.narrow(planned);
    return { ...plan, steps: plan.steps.map((step) => ({ ...step, whyItRuns: reasons.get(step.id) })) };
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
