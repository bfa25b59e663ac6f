export const id = 200;
export const ids = [200];
export const modules = {

/***/ 144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ quoteWord),
/* harmony export */   j: () => (/* binding */ commandText)
/* harmony export */ });
function quoteWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
/** The command as one would type it into a POSIX shell. */
function commandText(command) {
    return typeof command === 'string' ? command : command.map(quoteWord).join(' ');
}


/***/ }),

/***/ 8019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   finishTeardowns: () => (/* binding */ finishTeardowns)
/* harmony export */ });
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1519);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8734);
/* harmony import */ var _system_process_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8943);
/* harmony import */ var _system_redaction_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3426);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3066);
/* harmony import */ var _worksite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8211);






const PATIENCE_MS = 2000;
async function endRecorded(trees) {
    const isOverdue = (waitedMs) => waitedMs >= PATIENCE_MS;
    await Promise.all(trees.map((tree) => (0,_system_process_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .endTree */ .Sb)(tree, { isOverdue, reach: 'proven' })));
}
function faultOf(result) {
    if (result.startError)
        return `could not start (${result.startError.replace(/\.$/, '')})`;
    if (result.timedOut)
        return 'timed out';
    return result.signal ? `was ended by ${result.signal}` : `exited with code ${result.exitCode}`;
}
async function finishEntry(entry, journal, { env, output }) {
    const redactor = (0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .redactorOf */ .y)(journal.file) ?? _system_redaction_js__WEBPACK_IMPORTED_MODULE_2__/* .Redactor */ .p.fromEnvironment(env, entry.secretNames, []);
    // The teardown may need what the set-up started, but must not race with the tests or with itself.
    await endRecorded(entry.trees.filter(({ phase }) => phase !== 'setup' || !entry.owed.teardown));
    const site = new _worksite_js__WEBPACK_IMPORTED_MODULE_4__/* .Worksite */ .L(entry, {
        env,
        redactor,
        mask: () => undefined,
        journal,
        logs: entry.folder,
        output,
    });
    const { teardown, verifyTeardown, keptFolder } = await site.cleanUp(new AbortController().signal);
    await endRecorded(entry.trees);
    return Object.entries({ teardown, 'verify-teardown': verifyTeardown }).flatMap(([name, result]) => result && !(0,_model_execution_js__WEBPACK_IMPORTED_MODULE_5__/* .succeeded */ .g)(result)
        ? [
            `The ${name} of ${entry.id} ${faultOf(result)}, so something may remain. Its folder is kept: ${keptFolder}.`,
        ]
        : []);
}
/** Does what a killed or cancelled run left undone. Gives a sentence for each teardown that failed. */
async function finishTeardowns(journalFile, finisher) {
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_3__/* .Journal */ .CQ(journalFile);
    const failures = [];
    for (const entry of journal.list().reverse()) {
        const unexpected = (error) => [
            `The teardown of ${entry.id} could not run: ${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`,
        ];
        failures.push(...(await finishEntry(entry, journal, finisher).catch(unexpected)));
    }
    return failures;
}


/***/ })

};
