export const id = 2438;
export const ids = [2438];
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

/***/ 72438:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  performRun: () => (/* binding */ performRun)
});

// EXTERNAL MODULE: ./src/gate/pooled.ts
var gate_pooled = __webpack_require__(37702);
// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(38220);
// EXTERNAL MODULE: ./src/model/memo.ts
var memo = __webpack_require__(32861);
// EXTERNAL MODULE: ./src/model/test-files.ts
var test_files = __webpack_require__(96381);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
// EXTERNAL MODULE: ./src/pipeline/context.ts
var pipeline_context = __webpack_require__(61995);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/record/record.ts + 1 modules
var record = __webpack_require__(60334);
// EXTERNAL MODULE: ./src/system/cache-folder.ts
var cache_folder = __webpack_require__(80330);
;// CONCATENATED MODULE: ./src/pipeline/last-failures.ts






// What is failing in one checkout, for `--failed`. It is one small file in the user's cache folder.
function fileOf({ host: { env }, root, settings }) {
    return `${(0,cache_folder/* cachePathOf */.r)('failed', (0,external_node_path_.resolve)(root, settings.workspace.base), env)}.json`;
}
/** Null if no earlier run is known. */
async function readFailures(context) {
    try {
        const text = (0,external_node_fs_.readFileSync)(fileOf(context), 'utf8');
        // zod is slow to load.
        return text === '[]'
            ? []
            : (await Promise.all(/* import() */[__webpack_require__.e(2701), __webpack_require__.e(7661)]).then(__webpack_require__.bind(__webpack_require__, 97661))).rerunsSchema.parse(JSON.parse(text));
    }
    catch {
        return null;
    }
}
function write(file, reruns) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(`${file}.${process.pid}`, JSON.stringify(reruns));
    (0,external_node_fs_.renameSync)(`${file}.${process.pid}`, file);
    (0,cache_folder/* removeStaleBeside */.k)(file);
}
/** What the record says of `--failed`. */
function rerunPart(before, { inputs }) {
    if (before === null) {
        throw new problem/* UsageProblem */.ny('Nothing to rerun: no earlier run is known for this checkout.', 'Run tiergate without --failed first.');
    }
    return { run: { selection: { ...(0,record/* selectionOf */.W)(inputs), failed: true } } };
}
/** A part of a step says nothing of the failures outside that part. */
function afterPart(id, [before, now], { tests }) {
    if (!before?.failed)
        return before ?? now;
    if (now && !now.failed)
        return now;
    const nameOf = ({ suite, name }) => [...suite, name].join(' > ');
    const passed = new Set();
    for (const { step, status, test_name: name } of tests ?? [])
        if (step === id && status === 'PASS')
            passed.add(name);
    const left = before.failed.tests.filter((test) => !passed.has(nameOf(test)));
    const failing = (0,collections/* uniqueBy */.pD)([...left, ...(now?.failed?.tests ?? [])], (test) => JSON.stringify(test));
    return failing.length > 0 ? { step: id, failed: { ...before.failed, tests: failing } } : undefined;
}
function afterRun(before, results, isWholePlan) {
    const { steps, left_out: leftOut, reasons, reruns = [] } = results;
    const stillFailing = ({ id, narrowed }) => {
        const earlier = before.find(({ step }) => step === id);
        const own = reasons.filter(({ step }) => step === id);
        if (own.some(({ code }) => code === 'shared-run-failed'))
            return earlier;
        const now = own.length > 0 ? (reruns.find(({ step }) => step === id) ?? { step: id }) : undefined;
        if (narrowed === undefined || narrowed === 'failed')
            return now;
        // Without a failed test, it is the arguments that were wrong.
        const isOfArguments = narrowed === 'arguments' && !own.some(({ code }) => code === 'tests-failed');
        return afterPart(id, [earlier, isOfArguments ? undefined : now], results);
    };
    const isUntried = ({ step }) => !steps.some(({ id }) => id === step) && (!isWholePlan || leftOut.some(({ id }) => id === step));
    return [...steps.flatMap((step) => stillFailing(step) ?? []), ...before.filter(isUntried)];
}
/** A step that did not run keeps what it had. Gives a note if the file cannot be written. */
function rememberFailures(before, results, context) {
    const { host, settings } = context;
    if (host.cancel.aborted || results.steps.length === 0)
        return {};
    try {
        write(fileOf(context), afterRun(before, results, settings.inputs.command === null));
        return {};
    }
    catch (error) {
        const text = `--failed will not know of this run: ${(0,problem.messageOf)(error)}.`;
        return results.reasons.length > 0 ? { notes: [{ code: 'not-remembered', text }] } : {};
    }
}

// EXTERNAL MODULE: ./src/pipeline/legs.ts
var legs = __webpack_require__(10363);
// EXTERNAL MODULE: ./src/pipeline/planning.ts + 4 modules
var planning = __webpack_require__(79509);
// EXTERNAL MODULE: ./src/pipeline/run-plan.ts + 3 modules
var run_plan = __webpack_require__(68247);
// EXTERNAL MODULE: ./src/pipeline/unrun.ts + 1 modules
var unrun = __webpack_require__(82237);
;// CONCATENATED MODULE: ./src/pipeline/run.ts











async function runAndJudge(context) {
    const { inputs, loop } = context.settings;
    const { leg } = inputs;
    const commit = (0,pipeline_context/* commitPart */.H)(context);
    const makePlan = (0,memo/* memoise */.y3)((equipped) => leg === null ? (0,planning/* planCheckout */.SH)(equipped) : (0,legs/* planLeg */.y)(leg, equipped));
    const selection = await context.memory.select(makePlan(context));
    const { plan, detection, results: unstamped, } = await (0,run_plan/* runPlan */.F)((equipped) => selection?.narrow(makePlan(equipped)) ?? makePlan(equipped), context);
    const ran = (await selection?.stamp(unstamped)) ?? unstamped;
    const pooled = (0,fold/* judgePooled */.$Y)({ ...ran, run: { ...ran.run, ...commit } }, gate_pooled/* judgeProjects */.E);
    const results = await (0,unrun/* withUnrun */.d)(pooled, { plan, detection }, context);
    // A leg is only a share, so `merge` applies these rules.
    if (leg !== null)
        return results;
    const selected = [...plan.steps, ...(0,test_files/* vouchingSteps */.VY)(results)].map(({ tier }) => tier);
    const asked = loop?.reruns ? [] : (0,run/* tiersAsked */.GP)(inputs);
    return (0,fold/* fold */.AU)([results, (0,run/* judgeWholeRun */.s1)({ tiers: (0,run/* tierResults */.z$)(results), selected, asked })]);
}
async function performRun(context) {
    const { host, settings, parts } = context;
    if (!host.loop || settings.inputs.leg !== null)
        return runAndJudge(context);
    const { failed, args } = host.loop;
    const before = await readFailures(context);
    if (failed)
        parts.push(rerunPart(before, settings));
    const loop = { args, reruns: failed ? before : null };
    const results = await runAndJudge({ ...context, settings: { ...settings, loop } });
    return (0,fold/* fold */.AU)([results, rememberFailures(before ?? [], results, context)]);
}


/***/ }),

/***/ 80330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ removeStaleBeside),
/* harmony export */   r: () => (/* binding */ cachePathOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80588);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79890);






const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** A path in the user's cache folder, for one kind of thing that is kept of one directory. */
function cachePathOf(kind, directory, env) {
    const cache = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(), '.cache');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(cache, 'tiergate', kind, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(directory).digest('hex').slice(0, 16));
}
/** Removes what was kept of other directories, and has not been written for a month. */
function removeStaleBeside(path) {
    for (const other of (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), name))) {
        const { mtimeMs = Infinity } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(other, { throwIfNoEntry: false }) ?? {};
        if (mtimeMs < Date.now() - KEPT_MS)
            (0,_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .removeIfPossible */ .hW)(other);
    }
}


/***/ })

};
