export const id = 984;
export const ids = [984];
export const modules = {

/***/ 1984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ TEARDOWNS_STATE),
/* harmony export */   runPost: () => (/* binding */ runPost)
/* harmony export */ });
const TEARDOWNS_STATE = 'teardowns';
/** Runs at the end of every job, so it loads nothing unless a step had something to tear down. */
async function runPost() {
    const journalFile = process.env[`STATE_${TEARDOWNS_STATE}`];
    if (!journalFile)
        return;
    const { JobLog } = await Promise.all(/* import() */[__webpack_require__.e(771), __webpack_require__.e(388)]).then(__webpack_require__.bind(__webpack_require__, 5388));
    const { annotateInLog, remark } = await Promise.all(/* import() */[__webpack_require__.e(771), __webpack_require__.e(365)]).then(__webpack_require__.bind(__webpack_require__, 9365));
    const { finishTeardowns } = await Promise.all(/* import() */[__webpack_require__.e(780), __webpack_require__.e(803), __webpack_require__.e(666)]).then(__webpack_require__.bind(__webpack_require__, 4924));
    const log = new JobLog();
    log.begin('Unfinished teardowns');
    const failures = await finishTeardowns(journalFile, {
        env: process.env,
        output: (text) => log.output(text),
    });
    log.end(failures.length > 0 ? 'A teardown failed.' : 'No teardown is left to do.', failures.length === 0);
    annotateInLog(failures.map((failure) => remark('error', failure)));
    if (failures.length > 0)
        process.exitCode = 1;
}


/***/ })

};
