export const id = 723;
export const ids = [723,362];
export const modules = {

/***/ 378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ LEG_RISK),
/* harmony export */   y: () => (/* binding */ chooseParts)
/* harmony export */ });
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1112);

const LEG_RISK = 'This is one leg of a plan: mode merge gives the verdict of the whole run.';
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
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({ cause, remedy, category: 'BLOCKED' });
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
function chooseParts(given, merger) {
    const faults = [];
    const keepOnly = (parts, what, valueOf, own) => {
        const expected = own ?? commonest(parts.map(({ run }) => valueOf(run)));
        return parts.filter(({ file, run }) => {
            const isOurs = (valueOf(run) ?? expected) === expected;
            if (!isOurs)
                faults.push(incomplete(`${file} is foreign: it comes from another ${what}.`, "Give only this run's records."));
            return isOurs;
        });
    };
    const ofRun = keepOnly(given, 'workflow run', ({ job }) => job?.run_id, merger.runId);
    const ofCommit = keepOnly(ofRun, 'commit', ({ commit }) => commit?.sha, merger.commit);
    const newest = ofCommit.filter((part) => !ofCommit.some((other) => replaces(other, part)));
    const parts = keepOnly(newest, 'plan', ({ leg }) => leg?.plan);
    const cancelled = parts
        .filter(({ run }) => run.cancelled)
        .map(({ file }) => incomplete(`The leg of ${file} was cancelled.`, 'Run it again.'));
    const place = ({ run }) => run.leg?.index ?? run.job?.index ?? 0;
    return {
        parts: parts.sort((a, b) => place(a) - place(b)),
        judgement: (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([...faults, ...cancelled, ...judgePresence(parts.map(({ run }) => run))]),
    };
}


/***/ }),

/***/ 7224:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ applyChangedLines),
  H: () => (/* binding */ changedLinesOf)
});

// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(9325);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(1112);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(2401);
// EXTERNAL MODULE: ./src/measure/file-tally.ts + 2 modules
var file_tally = __webpack_require__(3789);
// EXTERNAL MODULE: ./src/measure/line-ranges.ts
var line_ranges = __webpack_require__(6575);
;// CONCATENATED MODULE: ./src/measure/changed-lines.ts




/** The figure is null if no report gave lines; its percentage is null if no coverable line changed. */
function changedLineCoverage(coverage, changed) {
    const withLines = coverage.files.filter(({ lines, blocks }) => lines ?? blocks);
    if (withLines.length === 0)
        return { figure: null, findings: [] };
    const files = [...(0,file_tally/* talliesByPath */.X)(withLines.filter(({ file }) => changed.has(file)))].map(([file, tally]) => {
        const ran = tally.coverableLines();
        const coverable = [...(changed.get(file) ?? [])].filter((line) => ran.has(line));
        return { file, total: coverable.length, missed: coverable.filter((line) => !ran.get(line)) };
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

;// CONCATENATED MODULE: ./src/pipeline/base/changed-lines.ts




function changedLinesOf(files) {
    return Object.fromEntries(files.flatMap(({ path, hunks }) => {
        const lines = hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
        return path !== null && lines.length > 0 ? [[path, (0,line_ranges/* rangesText */.OM)(lines)]] : [];
    }));
}
/** Marks the findings on changed lines and, unless this is only one leg, measures and gates their coverage. */
function applyChangedLines(results) {
    const { change, coverage } = results;
    if (!change)
        return;
    const changed = new Map(Object.entries(change.lines).map(([file, text]) => [file, new Set((0,line_ranges/* linesOfText */.uv)(text))]));
    for (const finding of results.findings) {
        if (finding.line !== null && changed.get(finding.file ?? '')?.has(finding.line))
            finding.on_changed_line = true;
    }
    if (results.leg)
        return;
    const { figure = null, findings = [] } = coverage ? changedLineCoverage(coverage, changed) : {};
    if (coverage)
        results.coverage = { ...coverage, changed_lines: figure };
    results.addFindings(findings);
    const judgement = (0,gate_coverage/* judgeChangedLines */.b)(figure, change.coverage_target);
    results.accept((0,gate_judgement/* about */.Cv)('coverage', judgement));
    if (judgement.reasons.length === 0)
        return;
    results.tiers =
        results.tiers?.map((tier) => (tier.name === 'coverage' ? { ...tier, status: 'failed' } : tier)) ?? null;
}


/***/ }),

/***/ 2723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  performMerge: () => (/* binding */ performMerge)
});

// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(9325);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(1112);
// EXTERNAL MODULE: ./src/gate/legs.ts
var legs = __webpack_require__(378);
// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(3654);
// EXTERNAL MODULE: ./src/model/counts.ts
var model_counts = __webpack_require__(4325);
// EXTERNAL MODULE: ./src/gate/tests.ts
var tests = __webpack_require__(4334);
;// CONCATENATED MODULE: ./src/gate/shards.ts




/** What no single shard of a step can answer: whether any test ran, and whether coverage reaches its target. */
function judgeShards(shards, coverage) {
    const [first] = shards;
    if (!first || shards.some(({ reasons }) => reasons.length > 0))
        return gate_judgement/* PASS */.CQ;
    const counts = (0,model_counts/* sumCounts */.W_)(shards.map((shard) => shard.counts));
    return (0,gate_judgement/* allOf */.bn)([
        counts && !first.allow_empty ? (0,tests/* judgeExecuted */.PP)(counts) : gate_judgement/* PASS */.CQ,
        first.tier === 'coverage' ? (0,gate_coverage/* judgeCoverage */.o)(coverage, first.coverage_target) : gate_judgement/* PASS */.CQ,
    ]);
}

// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(3228);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(1228);
// EXTERNAL MODULE: ./src/pipeline/base/changed-lines.ts + 1 modules
var changed_lines = __webpack_require__(7224);
;// CONCATENATED MODULE: ./src/pipeline/matrix/merged-parts.ts


/** What tells a part from the others: its leg, its name, or else its file. */
function labelOf({ run, file }, all) {
    const isOwn = (label) => all.filter((other) => label(other.run) === label(run)).length === 1;
    if (run.leg && isOwn(({ leg }) => leg?.id))
        return run.leg.id;
    return isOwn(({ name }) => name) ? run.name : file;
}
function countsOf({ execution_summary: summary }) {
    if (summary.total_tests === null)
        return null;
    const count = (field) => summary[field] ?? 0;
    const [passed, failed, errors, skipped, flaky] = [
        count('passed'),
        count('failed'),
        count('errors'),
        count('skipped'),
        count('flaky'),
    ];
    return { total_tests: summary.total_tests, passed, failed, errors, skipped, flaky };
}
function addVerdict(record, { label, all }, results) {
    const saidByAll = (reason) => all.every(({ reasons }) => reasons.includes(reason));
    results.reasons.push(...record.reasons.map((reason) => (saidByAll(reason) ? reason : `[${label}] ${reason}`)));
    if (record.verdict === 'red' && record.reasons.length === 0)
        results.reasons.push(`[${label}] is red.`);
    // What one part did not run, another may have: these are worked out again for the whole.
    const partial = new Set([legs/* LEG_RISK */.R, ...record.left_out.flatMap(({ reasons }) => reasons)]);
    results.risks.push(...record.risks.filter((risk) => !partial.has(risk) && !risk.startsWith(run/* UNAVAILABLE_RISK */.t8)));
    results.notes.push(...record.notes);
    const { error, recovery_hint: remedy, error_category: category } = record.completion;
    if (error !== null)
        results.blockers.push({
            cause: `[${label}] ${error}`,
            remedy: remedy ?? '',
            category: category ?? 'BLOCKED',
        });
}
/** Adds one part's record to the whole. */
function addPart(record, { part, all }, results) {
    const label = labelOf(part, all);
    const isOnlyRunOfItsSteps = label === part.run.leg?.id;
    const stepIds = new Map(record.steps.map(({ id, shard }) => [
        id,
        !isOnlyRunOfItsSteps ? `${id} [${label}]` : shard ? `${id} ${shard.index}/${shard.total}` : id,
    ]));
    const stepId = (id) => (id === null ? null : (stepIds.get(id) ?? id));
    addVerdict(record, { label, all }, results);
    // Logs and evidence stay in each leg's own folder.
    for (const step of record.steps) {
        results.steps.push({
            ...step,
            id: stepId(step.id) ?? step.id,
            served_by: stepId(step.served_by),
            leg: label,
        });
    }
    results.preparations.push(...record.preparations);
    const testIds = new Map();
    for (const row of record.test_results) {
        const id = results.ledger.ids.unique(row.tc_id);
        if (id !== row.tc_id)
            testIds.set(row.tc_id, id);
        results.ledger.addRow({ ...row, tc_id: id, step: stepId(row.step) });
    }
    results.ledger.addCounts(countsOf(record));
    // Findings of no step, such as the guard's, are the same in every leg.
    const known = new Set(results.findings
        .filter(({ step }) => step === null)
        .map(({ title, message, file, line }) => JSON.stringify([title, message, file, line])));
    results.addFindings(record.findings
        .filter(({ step, title, message, file, line }) => step !== null || !known.has(JSON.stringify([title, message, file, line])))
        .map((finding) => ({
        ...finding,
        step: stepId(finding.step),
        tc_id: testIds.get(finding.tc_id) ?? finding.tc_id,
    })));
    if (record.run.leg)
        results.change ??= record.change;
    if (record.coverage)
        results.coverageTally.addRecord(record.coverage);
    if (record.mutation)
        results.mutationTally.addRecord(record.mutation);
    Object.assign(results.versions, record.environment.dependencies);
    results.runtimeVersion ??= record.environment.runtime_version;
}

// EXTERNAL MODULE: ./src/pipeline/record/stored-record.ts + 7 modules
var stored_record = __webpack_require__(9660);
// EXTERNAL MODULE: ./src/pipeline/report.ts + 1 modules
var report = __webpack_require__(362);
;// CONCATENATED MODULE: ./src/pipeline/merge.ts











/** Only the heads are kept, so that memory holds one leg's tests at a time. */
async function readHeads(context) {
    const { settings, results } = context;
    return (await (0,report.givenFiles)(context)).flatMap((path) => {
        const file = (0,native_path/* shownPath */.p)(settings.workspace.root, path);
        const { record, error: unreadable } = (0,stored_record/* readStoredRecord */.h)(path);
        const isMergeable = record && ['run', 'report', 'plan'].includes(record.run.mode);
        const error = isMergeable
            ? null
            : (unreadable ?? `is the record of mode ${record?.run.mode}, not of a leg`);
        results.reports.push({ file, format: isMergeable ? 'tiergate' : null, error });
        if (!isMergeable) {
            results.accept((0,gate_judgement/* blocked */.Z5)({
                cause: `${file} ${error}.`,
                remedy: "Name only the legs' results.json.",
                category: 'VALIDATION_ERROR',
            }));
            return [];
        }
        const { run, reasons, tiers, left_out } = record;
        // A glob over all artifacts may catch the plan's own record, which holds no results.
        if (run.mode === 'plan' && record.verdict === 'green')
            return [];
        return [{ path, file, run, reasons, tiers, left_out, stepIds: record.steps.map(({ id }) => id) }];
    });
}
function judgeShardedSteps({ results }) {
    const groups = new Map();
    for (const step of results.steps.filter(({ shard }) => shard)) {
        const id = step.id.replace(/ (\d+\/\d+|\[.*\])$/, '');
        groups.set(id, [...(groups.get(id) ?? []), step]);
    }
    for (const [id, shards] of groups) {
        const judgement = judgeShards(shards, results.coverageTally.figureOf(shards[0]?.project ?? '.'));
        results.accept((0,gate_judgement/* about */.Cv)(id, judgement));
        if (judgement.reasons.length > 0)
            for (const shard of shards)
                Object.assign(shard, { status: 'failed', reasons: judgement.reasons });
    }
}
function recordLeftOut(parts, { results }) {
    const ran = new Set(parts.flatMap(({ stepIds }) => stepIds));
    const neverRan = new Map(parts
        .flatMap((part) => part.left_out)
        .filter(({ id }) => !ran.has(id))
        .map((step) => [step.id, step]));
    results.leftOut.push(...neverRan.values());
    results.risks.push(...results.leftOut.flatMap(({ reasons }) => reasons));
}
/** Null if some part asked for whatever is configured. */
function tiersAskedBy(parts) {
    const asked = parts.map(({ run }) => run.selection.tiers);
    return asked.includes(null) ? null : tiers/* TIERS */.iB.filter((tier) => asked.some((tiers) => tiers?.includes(tier)));
}
/** `mode: merge`: one verdict for the legs of a plan, or of the user's own matrix. */
async function performMerge(context) {
    const { host, settings, results } = context;
    const { inputs } = settings;
    const heads = await readHeads(context);
    const { parts, judgement } = (0,legs/* chooseParts */.y)(heads, { runId: host.job?.runId, commit: host.commit?.sha });
    results.accept(judgement);
    const isWhole = results.reasons.length === 0;
    for (const part of parts) {
        const { record, error } = (0,stored_record/* readStoredRecord */.h)(part.path);
        if (!record)
            throw new Error(`${part.file} changed while it was read: it ${error}`);
        addPart(record, { part, all: parts }, results);
    }
    if (isWhole)
        judgeShardedSteps(context);
    recordLeftOut(parts, context);
    const target = inputs.coverageTarget || null;
    const coverageSteps = results.steps.filter(({ tier }) => tier === 'coverage');
    results.coverage = results.coverageTally.summarise((project) => target ?? coverageSteps.find((step) => step.project === project)?.coverage_target ?? null);
    const ownTarget = target !== null && isWhole ? (0,gate_coverage/* judgeCoverage */.o)(results.coverage, target) : null;
    if (ownTarget)
        results.accept((0,gate_judgement/* about */.Cv)('coverage', ownTarget));
    const states = parts.flatMap(({ tiers }) => tiers.map(({ name, status }) => ({ tier: name, status })));
    const underTarget = ownTarget?.reasons.length ? [{ tier: 'coverage', status: 'failed' }] : [];
    // With a leg missing, a tier that no other leg ran is unknown, not unconfigured.
    const known = isWhole
        ? states
        : states.map((state) => state.status === 'not-selected' ? { ...state, status: 'blocked' } : state);
    results.tiers = (0,run/* tierResults */.z$)([...known, ...results.steps, ...underTarget], parts.length > 0 ? 'unavailable' : 'blocked');
    const selected = states
        .filter(({ status }) => status !== 'not-selected' && status !== 'unavailable')
        .map(({ tier }) => tier);
    if (isWhole)
        results.accept((0,run/* judgeWholeRun */.s1)({
            tiers: results.tiers,
            selected,
            asked: inputs.tiers ?? (parts.length > 0 ? tiersAskedBy(parts) : null),
        }));
    if (isWhole)
        (0,changed_lines/* applyChangedLines */.M)(results);
}


/***/ }),

/***/ 9660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ readStoredRecord)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 15 modules
var schemas = __webpack_require__(9691);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(4692);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(3228);
// EXTERNAL MODULE: ./src/model/observation.ts
var observation = __webpack_require__(6121);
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
var system_text = __webpack_require__(6290);
;// CONCATENATED MODULE: ./src/pipeline/record/stored-record.ts




/** A kept `results.json`, or the end of a sentence that says why the file is none. */
function readStoredRecord(path) {
    let document;
    try {
        document = JSON.parse((0,system_text/* decodeText */.g)((0,external_node_fs_.readFileSync)(path)));
    }
    catch (error) {
        return { error: `cannot be read as JSON (${(0,problem/* messageOf */.bD)(error)})` };
    }
    const { data, error } = recordSchema.safeParse(document);
    if (data)
        return { record: data };
    const field = error.issues[0]?.path.join('.') || 'its top level';
    return { error: `is not a results.json of schema version 1 (see ${field})` };
}


/***/ }),

/***/ 362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  givenFiles: () => (/* binding */ givenFiles),
  performReport: () => (/* binding */ performReport)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(1112);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(4461);
// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(9325);
// EXTERNAL MODULE: ./src/gate/tests.ts
var tests = __webpack_require__(4334);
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
    return lacking.map((tier) => judged(tier, (0,gate_judgement/* red */.wv)(`tiers names ${tier}, but no report of that kind was read.`)));
}
/** `mode: report` judges only the kinds of file that it was given, and that `tiers` asks for. */
function judgeReports(given) {
    const { kinds, coverage, target } = given;
    const errors = given.findings.filter(({ kind, level }) => kind === 'diagnostic' && level === 'error').length;
    const unmeasured = (0,gate_judgement/* risk */.kw)(`The coverage target is ${target}%, but no coverage report was given.`);
    return [
        ...judgeAsked(given),
        ...judgeTestReports(given),
        ...(kinds.has('coverage') ? [judged('coverage', (0,gate_coverage/* judgeCoverage */.o)(coverage, target))] : []),
        ...(!kinds.has('coverage') && target !== null ? [judged('coverage', unmeasured, 'not-selected')] : []),
        ...(kinds.has('lint')
            ? [judged('lint', errors > 0 ? (0,gate_judgement/* red */.wv)(`${(0,plain_text/* counted */.hS)(errors, 'diagnostic')} of level error.`) : gate_judgement/* PASS */.CQ)]
            : []),
        ...(kinds.has('mutation')
            ? [judged('mutation', given.anyMutants ? gate_judgement/* PASS */.CQ : (0,gate_judgement/* risk */.kw)('The mutation report holds no tested mutant.'))]
            : []),
    ];
}

// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(3654);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(8734);
// EXTERNAL MODULE: ./src/system/glob.ts
var system_glob = __webpack_require__(4359);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(1228);
// EXTERNAL MODULE: ./src/pipeline/record/collector.ts + 26 modules
var record_collector = __webpack_require__(3816);
;// CONCATENATED MODULE: ./src/pipeline/report.ts








/** The files that the `reports` input names. A glob that matches nothing is red. */
async function givenFiles({ settings, results }) {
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
        results.reports.push({ file: glob, format: null, error: 'matches no file' });
        const remedy = 'Check the path, which starts at the working directory, and that the earlier step wrote it.';
        results.accept((0,gate_judgement/* blocked */.Z5)({ cause: `${glob} matches no file.`, remedy, category: 'VALIDATION_ERROR' }));
    }
    return [...new Set(files.flat())];
}
async function performReport(context) {
    const { settings, results } = context;
    const { root, base } = settings.workspace;
    const collector = new record_collector/* Collector */.gR(context, { step: null, project: base, directory: base });
    const kinds = new Set();
    for (const path of await givenFiles(context)) {
        const file = (0,native_path/* shownPath */.p)(root, path);
        const { format, kind, error } = await collector.read(path, (0,external_node_path_.isAbsolute)(file) ? base : (0,native_path/* shownPath */.p)(root, (0,external_node_path_.dirname)(path)));
        results.reports.push({ file, format: format ?? null, error: error ?? null });
        if (kind)
            kinds.add(kind);
        else
            results.accept((0,gate_judgement/* blocked */.Z5)((0,record_collector/* unreadable */.O$)(file, error)));
    }
    results.addFindings([...collector.tests.close(), ...collector.findings]);
    const target = settings.inputs.coverageTarget ?? settings.config.coverage.target;
    results.coverage = results.coverageTally.summarise(() => target || null);
    const judged = judgeReports({
        kinds,
        counts: collector.tests.counts,
        findings: collector.findings,
        coverage: results.coverage,
        target: target || null,
        failOnFlaky: settings.config.failOnFlaky,
        anyMutants: collector.seen.has('mutant'),
        asked: settings.inputs.tiers,
        anyUnreadable: results.blockers.length > 0,
    });
    judged.forEach(({ judgement }) => results.accept(judgement));
    results.tiers = (0,run/* tierResults */.z$)(judged, 'not-selected');
}


/***/ })

};
