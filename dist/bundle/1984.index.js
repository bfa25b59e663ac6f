export const id = 1984;
export const ids = [1984];
export const modules = {

/***/ 72220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ withoutOwnVariables),
/* harmony export */   Tm: () => (/* binding */ PROOF_STATE),
/* harmony export */   gn: () => (/* binding */ TEARDOWNS_STATE),
/* harmony export */   kc: () => (/* binding */ OWNER_STATE)
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63874);

/** The journal's path. */
const TEARDOWNS_STATE = 'teardowns';
/** The checkout in which a proof has swapped files. */
const PROOF_STATE = 'proof';
/** The pid and the start of the main step's process. */
const OWNER_STATE = 'main_process';
const ACTION_INPUTS = ['check', 'comment', 'token', 'job-matrix', 'job-index', 'job-total'];
const OWN = new Set([
    ...[..._model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .INPUT_NAMES */ .Qh.filter((name) => name !== 'base'), ...ACTION_INPUTS].map((name) => `INPUT_${name}`),
    ...[TEARDOWNS_STATE, PROOF_STATE, OWNER_STATE].map((name) => `STATE_${name}`),
].map((name) => name.toUpperCase()));
/** Without what the runner sets for this action. A user's own `INPUT_DIR` or `STATE_BUCKET` stays. */
function withoutOwnVariables(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !OWN.has(name.toUpperCase())));
}


/***/ }),

/***/ 71984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPost: () => (/* binding */ runPost)
/* harmony export */ });
/* harmony import */ var _own_variables_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72220);

const PATIENCE_MS = 10_000;
/** In a container job the runner's signals do not reach the main step, which runs on after a cancellation. */
async function endMainStep() {
    const [pid, started] = (process.env[`STATE_${_own_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .OWNER_STATE */ .kc}`] ?? '').split(' ').map(Number);
    if (!pid || !started)
        return;
    const { endProcess } = await __webpack_require__.e(/* import() */ 8377).then(__webpack_require__.bind(__webpack_require__, 28377));
    await endProcess(pid, started, PATIENCE_MS);
}
async function tearDown(journalFile) {
    const { JobLog } = await Promise.all(/* import() */[__webpack_require__.e(2152), __webpack_require__.e(5388)]).then(__webpack_require__.bind(__webpack_require__, 15388));
    const { annotateInLog, remark } = await Promise.all(/* import() */[__webpack_require__.e(2152), __webpack_require__.e(9365)]).then(__webpack_require__.bind(__webpack_require__, 89365));
    const { finishTeardowns } = await Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(483), __webpack_require__.e(9179), __webpack_require__.e(1070), __webpack_require__.e(9250)]).then(__webpack_require__.bind(__webpack_require__, 54924));
    const log = new JobLog();
    log.begin('Unfinished teardowns');
    const failures = await finishTeardowns(journalFile, {
        env: (0,_own_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutOwnVariables */ .Ee)(process.env),
        output: (text) => log.output(text),
    });
    log.end(failures.length > 0 ? 'A teardown failed.' : 'No teardown is left to do.', failures.length === 0);
    annotateInLog(failures.map((failure) => remark('error', failure)));
    if (failures.length > 0)
        process.exitCode = 1;
}
async function undoProof(root) {
    const { annotateInLog, remark } = await Promise.all(/* import() */[__webpack_require__.e(2152), __webpack_require__.e(9365)]).then(__webpack_require__.bind(__webpack_require__, 89365));
    const { undoInterruptedProof } = await __webpack_require__.e(/* import() */ 1703).then(__webpack_require__.bind(__webpack_require__, 51703));
    const { Problem, messageOf } = await __webpack_require__.e(/* import() */ 4860).then(__webpack_require__.bind(__webpack_require__, 84860));
    try {
        const undone = undoInterruptedProof(root);
        if (undone)
            annotateInLog([remark('warning', undone)]);
    }
    catch (error) {
        const text = error instanceof Problem ? `${error.blocker.cause} ${error.blocker.remedy}` : messageOf(error);
        annotateInLog([remark('error', text)]);
        process.exitCode = 1;
    }
}
/** Runs at the end of every job, so it loads nothing unless the run may have left something undone. */
async function runPost() {
    const { [`STATE_${_own_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .TEARDOWNS_STATE */ .gn}`]: journalFile, [`STATE_${_own_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .PROOF_STATE */ .Tm}`]: root } = process.env;
    await endMainStep();
    if (journalFile)
        await tearDown(journalFile);
    if (root)
        await undoProof(root);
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


/***/ })

};
