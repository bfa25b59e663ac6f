export const id = 8095;
export const ids = [8095];
export const modules = {

/***/ 24871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ ciMentions),
/* harmony export */   Ed: () => (/* binding */ fileIn),
/* harmony export */   Gw: () => (/* binding */ ancestorsOf),
/* harmony export */   LF: () => (/* binding */ BrokenManifest),
/* harmony export */   OK: () => (/* binding */ fileAtOrAbove),
/* harmony export */   VM: () => (/* binding */ evidenceAt),
/* harmony export */   mm: () => (/* binding */ filesOutsideNested),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   th: () => (/* binding */ perDirectory)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90840);


/** A manifest that does not parse: `parse_error` in a real project, nothing in a decoy. */
class BrokenManifest extends Error {
    file;
    constructor(file, reason) {
        super(`${file} does not parse: ${reason}`);
        this.file = file;
    }
}
/** The directory, then each one above it, up to the repository's root. */
function ancestorsOf(directory) {
    const names = directory === '.' ? [] : directory.split('/');
    return [...names.map((_, index) => names.slice(0, names.length - index).join('/')), '.'];
}
/** The paths of the files directly in the directory whose names match. */
function filesIn(survey, directory, name) {
    return survey
        .namesIn(directory)
        .filter((candidate) => name.test(candidate))
        .map((found) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, found));
}
/** The path of the first file directly in the directory whose name matches. */
function fileIn(survey, directory, name) {
    const found = survey.namesIn(directory).find((candidate) => name.test(candidate));
    return found === undefined ? null : (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(directory, found);
}
/** Evidence at the first line of the file that holds the text. */
function evidenceAt(repo, file, found) {
    const content = repo.read(file) ?? '';
    const offset = typeof found.text === 'string' ? content.indexOf(found.text) : content.search(found.text);
    return { file, line: offset < 0 ? null : (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAt */ .m)(content, offset), what: found.what };
}
/** Whether the script of some CI step holds such text. */
function ciMentions(repo, text) {
    return repo.ciJobs().some(({ steps }) => steps.some(({ run }) => run !== null && text.test(run)));
}
/** The same question, worked out once for each directory of a survey. */
function perDirectory(question) {
    const bySurvey = new WeakMap();
    return (directory, survey) => {
        const answers = bySurvey.get(survey) ?? new Map();
        const answer = answers.get(directory) ?? question(directory, survey);
        bySurvey.set(survey, answers.set(directory, answer));
        return answer;
    };
}
/** The files beneath a directory, but for those of the projects that are nested in it. */
function filesOutsideNested(survey, directory, manifest) {
    const files = survey.filesUnder(directory);
    const nested = new Set(files.filter((file) => manifest.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fileNameOf */ .bV)(file))).map(_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .directoryOf */ .jt));
    nested.delete(directory);
    return files.filter((file) => nested.size === 0 || !ancestorsOf(file).some((folder) => nested.has(folder)));
}
/** The path of the nearest file with a matching name, in the directory or above it. */
function fileAtOrAbove(survey, directory, name) {
    for (const folder of ancestorsOf(directory)) {
        const found = fileIn(survey, folder, name);
        if (found)
            return found;
    }
    return null;
}


/***/ }),

/***/ 79293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ judgeLifecycle),
/* harmony export */   l: () => (/* binding */ teardownStatus)
/* harmony export */ });
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14421);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73156);



const QUOTED_LINES = 5;
function teardownStatus({ options }, { teardown, verifyTeardown }) {
    const expected = [
        ...(options.teardown ? [teardown] : []),
        ...(options.verifyTeardown ? [verifyTeardown] : []),
    ];
    if (expected.length === 0)
        return 'none';
    if (expected.some((result) => result && !result.cancelled && !(0,_model_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq)(result)))
        return 'failed';
    if (expected.some((result) => !result || result.cancelled))
        return 'unfinished';
    return options.verifyTeardown ? 'verified' : 'not-verified';
}
/** A failure, with the command's last words: for a teardown, they say what remains. */
function judgeQuoting(result, what, timeoutMs) {
    if (!result || (0,_model_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .succeeded */ .gq)(result))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    const judgement = (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeProcess */ .r)(result, what, timeoutMs);
    const said = result.tail.trim().split('\n').slice(-QUOTED_LINES).join('; ');
    return said
        ? {
            ...judgement,
            reasons: judgement.reasons.map((reason) => ({ ...reason, text: `${reason.text} It said: ${said}` })),
        }
        : judgement;
}
function judgeLifecycle(step, lifecycle) {
    const teardown = teardownStatus(step, lifecycle);
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([
        judgeQuoting(lifecycle.setup, 'The setup', step.timeoutMs),
        judgeQuoting(lifecycle.teardown, 'The teardown', (0,_model_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanUpTimeoutMs */ ._5)(step.timeoutMs)),
        judgeQuoting(lifecycle.verifyTeardown, 'verify-teardown', (0,_model_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanUpTimeoutMs */ ._5)(step.timeoutMs)),
        teardown === 'unfinished'
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('teardown-unfinished', 'The teardown did not finish, so resources may remain.')
            : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ,
        teardown === 'not-verified'
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('teardown-unverified', 'The teardown ran, but is not verified: there is no verify-teardown.')
            : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ,
        ...lifecycle.evidence.missing.map((text) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('evidence-missing', text)),
    ]);
}


/***/ }),

/***/ 73156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ judgeProcess),
/* harmony export */   t: () => (/* binding */ judgeEnding)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);


/** Why a process did not reach its own end, if it did not. `what` begins the sentence. */
function judgeEnding(result, what, timeoutMs) {
    const broke = (cause, remedy) => (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({ cause, remedy, category: 'RUNTIME_ERROR' });
    if (result.startError !== null) {
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({
            cause: `${what} could not start. ${result.startError}`,
            remedy: 'Install the program in an earlier step, or correct the command.',
            category: 'DEPENDENCY_MISSING',
        });
    }
    // What is missing from a log may be a failure.
    if (result.logFault)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)(result.logFault);
    if (result.cancelled)
        return broke(`${what} was cancelled before it finished.`, 'Run it again.');
    if (result.timedOut) {
        return broke(`${what} timed out after ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .durationText */ .S5)(timeoutMs)}.`, 'Find what hangs in its log, or raise timeout.');
    }
    if (result.signal !== null) {
        const hint = result.signal === 'SIGKILL' ? ' That often means too little memory.' : '';
        return broke(`${what} was ended by ${result.signal}.${hint}`, 'See the end of its log.');
    }
    return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
}
function judgeProcess(result, what, timeoutMs) {
    const ending = judgeEnding(result, what, timeoutMs);
    return ending !== _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ || result.exitCode === 0
        ? ending
        : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('exit-code', `${what} exited with code ${result.exitCode}.`);
}


/***/ }),

/***/ 47106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ judgeRunners),
/* harmony export */   e: () => (/* binding */ anyFailed)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53990);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);


function judgeRunner(account, { mayBeEmpty, isPart, thresholdMissed }) {
    const { runner, directory, exitCode, tests } = account;
    const subject = `A run of ${runner}${directory === '.' ? '' : ` in ${directory}`}`;
    const hidden = "The command's own exit code does not show it.";
    if (exitCode === null)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('runner-died', `${subject} began and never finished. ${hidden}`);
    if (tests === 0) {
        if (exitCode === 0 && (isPart || account.hadNothingToFind))
            return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
        return mayBeEmpty
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('runner-empty', `${subject} found no test.`)
            : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('runner-empty', `${subject} found no test. Correct its paths, or set allow-empty.`);
    }
    if (exitCode === 0 || (thresholdMissed && tests !== null))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)('runner-exit', `${subject} exited with code ${exitCode}. ${hidden}`);
}
/** Each runner answers for itself, whatever follows it in the script. */
function judgeRunners(accounts, terms) {
    const { reasons, risks } = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(accounts.filter(({ wraps }) => !wraps).map((one) => judgeRunner(one, terms)));
    return { reasons: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(reasons, ({ text }) => text), risks: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(risks, ({ text }) => text) };
}
/** Whether the command or any of its runners exited with an error. */
function anyFailed(exitCode, accounts = []) {
    return exitCode !== 0 || accounts.some((account) => account.exitCode !== 0);
}


/***/ }),

/***/ 96395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ judgeServedCoverage),
/* harmony export */   Bc: () => (/* binding */ judgeCommand),
/* harmony export */   c4: () => (/* binding */ judgeStep),
/* harmony export */   u8: () => (/* binding */ stepFinding),
/* harmony export */   zN: () => (/* binding */ blockedStep)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7271);
/* harmony import */ var _model_remarks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81942);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48307);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43842);
/* harmony import */ var _lifecycle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79293);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73156);
/* harmony import */ var _runners_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47106);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69804);








const THRESHOLD_MISSED = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('threshold-missed', "Coverage is under the project's own threshold.");
const THRESHOLDS_UNCHECKED = "A shard cannot be held to the project's coverage thresholds. The merge checks total line coverage, and no other threshold.";
function withStatus(judgement, whenGreen = 'passed') {
    return { ...judgement, status: judgement.reasons.length > 0 ? 'failed' : whenGreen };
}
function blockedStep(blockers) {
    return { ...(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(blockers.map(_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .blocked */ .Z5)), status: 'blocked' };
}
function unexplainedExit({ process, tests, diagnostics }) {
    const subject = tests?.counts?.passed ? 'No test failed, but the command' : 'The command';
    const found = diagnostics > 0 ? `reported ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(diagnostics, 'problem')}, and ` : '';
    return `${subject} ${found}exited with code ${process.exitCode}.`;
}
function judgeExit(command, { step, servesCoverage, audits }) {
    const { process, tests, thresholdMissed, runners = [] } = command;
    const ending = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeEnding */ .t)(process, 'The command', step.timeoutMs);
    const failures = tests?.counts ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeFailures */ .$)(tests.counts) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    if (ending !== _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([ending, failures]);
    if (failures !== _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ) {
        const hidden = process.exitCode === 0 ? ' The command still exited with 0.' : '';
        return {
            ..._judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
            reasons: failures.reasons.map((reason) => ({ ...reason, text: reason.text + hidden })),
        };
    }
    // A shard covers only its share, so its threshold is judged where the shards are merged.
    const isPart = step.shard !== null || (step.narrowed !== undefined && step.tier !== 'coverage');
    const excused = thresholdMissed && (servesCoverage || isPart) && Boolean(tests?.counts);
    // Mutation tools exit with an error for a low score, or for any survivor.
    const onlyFound = audits && (thresholdMissed || command.mutantsRead);
    if ((command.thresholdFailed || (0,_runners_js__WEBPACK_IMPORTED_MODULE_4__/* .anyFailed */ .e)(process.exitCode, runners)) && !excused && !onlyFound) {
        if (thresholdMissed)
            return THRESHOLD_MISSED;
        if (process.exitCode !== 0)
            return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('exit-code', unexplainedExit(command));
    }
    if (!tests)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    // A runner's own account says more than its silence does.
    const died = runners.filter(({ wraps, exitCode }) => !wraps && exitCode !== 0).map(({ runner }) => runner);
    const silentRunners = tests.silentRunners.filter((runner) => !died.includes(runner));
    const judgement = (0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeCleanExit */ .dg)({ ...tests, silentRunners }, {
        understood: step.profile.understood,
        mayBeEmpty: step.options.allowEmpty,
    });
    // A shard may have been dealt no tests, so emptiness is judged where the shards are merged.
    const whole = step.shard && tests.counts && tests.silentRunners.length === 0 ? _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ : judgement;
    const each = (0,_runners_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeRunners */ .N)(runners, {
        mayBeEmpty: step.options.allowEmpty,
        isPart,
        thresholdMissed,
    });
    // Where no test ran at all, that has been said.
    const isSaid = whole.reasons.length > 0 || (tests.counts?.total_tests === 0 && each.reasons.length === 0);
    return isSaid ? whole : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([whole, each]);
}
function judgeCommand(command, terms) {
    const { step } = terms;
    const counts = command.tests?.counts ?? null;
    const exit = judgeExit(command, terms);
    const ranWell = exit.reasons.length === 0;
    const hasNoMutants = Boolean(terms.mutatesChange) && ranWell && !command.mutantsRead;
    const unread = command.unreadReports.join(', ');
    const changed = command.changedFiles.join(', ');
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([
        exit,
        // A run that broke explains its missing reports.
        ...(exit.reasons.some(_model_remarks_js__WEBPACK_IMPORTED_MODULE_7__/* .isBlocker */ .BE) || (0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .failuresIn */ .xM)(counts) > 0 || hasNoMutants
            ? []
            : command.reportFaults.map(_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .blocked */ .Z5)),
        unread
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('stale-reports', `These reports are from an earlier run, and were not read: ${unread}.`)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        (0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeNarrowed */ .Wz)(step.narrowed, ranWell ? counts : null),
        (0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeCached */ .iR)(command.tests?.cached ?? []),
        counts ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeFlaky */ .$T)(counts, terms.failOnFlaky, terms.burnsIn) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        step.tier === 'coverage' && ranWell && !step.shard
            ? (0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeCoverage */ .o)(terms.coverage, terms.audits || terms.pooled ? 0 : step.coverageTarget)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        step.shard && (command.liftedThresholds || command.thresholdMissed)
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('thresholds-unchecked', THRESHOLDS_UNCHECKED)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        step.tier === 'mutation' && ranWell && !command.mutantsRead
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('mutants-unmeasured', hasNoMutants
                ? 'unmeasured: the changed lines gave no mutants.'
                : 'counts unmeasured: no mutants could be read.')
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        changed
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('files-changed', `It left tracked files changed: ${changed}. Restore them with git.`)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
    ]);
}
function judgeStep({ step, command, lifecycle }) {
    const judgement = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([command ?? _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ, (0,_lifecycle_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeLifecycle */ .U)(step, lifecycle)]);
    if (!command)
        return withStatus(judgement.reasons.length > 0 ? judgement : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('not-run', 'The command did not run.'));
    if (command.process.startError !== null)
        return { ...judgement, status: 'blocked' };
    const isUnmeasured = step.options.scope === 'changed' && command.risks.some(({ code }) => code === 'mutants-unmeasured');
    return withStatus(judgement, isUnmeasured || lifecycle.evidence.missing.length > 0 ? 'partial' : 'passed');
}
/** A coverage step that another step's run served. */
function judgeServedCoverage({ step, server, thresholdMissed, coverage, pooled, }) {
    if (server.status === 'blocked' || server.status === 'failed') {
        return {
            ...(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('shared-run-failed', `It shares the run of ${server.id}, which did not pass.`),
            status: server.status,
        };
    }
    if (step.shard)
        return withStatus(_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ);
    const figure = (0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeCoverage */ .o)(coverage, pooled ? 0 : step.coverageTarget);
    const figureExplainsIt = coverage !== null && figure.reasons.length > 0;
    return withStatus(thresholdMissed && !figureExplainsIt ? THRESHOLD_MISSED : figure);
}
/** For a step that is red with no failure or diagnostic to show for it. */
function stepFinding({ id, tier, status, reasons }) {
    return {
        kind: tier === 'coverage' && status === 'failed' ? 'coverage' : 'run',
        severity: status === 'blocked' ? 'Critical' : 'High',
        level: 'error',
        title: `${id} ${status === 'blocked' ? 'is blocked' : 'failed'}`,
        message: reasons.join(' '),
        file: null,
        line: null,
        step: id,
    };
}


/***/ }),

/***/ 38950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C$: () => (/* binding */ weakening),
/* harmony export */   JW: () => (/* binding */ NOWHERE),
/* harmony export */   uL: () => (/* binding */ caution)
/* harmony export */ });
const NOWHERE = { file: null, line: null };
function caution(said, { file, line }) {
    return { kind: 'guard', level: 'warning', severity: 'Low', ...said, file, line, step: null };
}
/** Red, unless the gate has a reason to let it pass. */
function weakening(said, place) {
    return { ...caution(said, place), level: 'error', severity: 'High' };
}


/***/ }),

/***/ 98516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ markerFindings),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   op: () => (/* binding */ focusInFilesRun),
/* harmony export */   vU: () => (/* binding */ markersIn)
/* harmony export */ });
/* harmony import */ var _catalog_markers_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66794);
/* harmony import */ var _model_source_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90840);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38950);



// Files here are inputs of tests, and may be focused or skipped on purpose.
const NOT_A_SUITE = /(?:^|\/)_*(?:fixtures?|testdata|test[-_]?data|snapshots?|templates?|vendor|third[-_]party)_*\//i;
const LONGEST_QUOTE = 120;
function isSample(path) {
    return NOT_A_SUITE.test(path);
}
/** A file that ran is a test file, whatever its name and folder. */
function languageOf(path, withInline, hasRun = false) {
    if (path === null)
        return undefined;
    if (hasRun)
        return _catalog_markers_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_LANGUAGES */ .b.find(({ testFiles, sources = testFiles }) => sources.test(path));
    if (isSample(path))
        return undefined;
    return _catalog_markers_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKER_LANGUAGES */ .b.find(({ testFiles, inlineTests }) => testFiles.test(path) || (withInline && inlineTests?.test(path)));
}
function markersIn(path, source, kind, hasRun = false) {
    const language = languageOf(path, true, hasRun);
    if (!language || !source || language[kind].length === 0)
        return [];
    const code = language.blank(source);
    const sourceLines = source.split('\n');
    const ends = language[kind].flatMap((pattern) => [...code.matchAll(new RegExp(pattern, `${pattern.flags}g`))].map((match) => match.index + telltaleIn(match[0])));
    const lines = new Set(ends.map((offset) => (0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lineAt */ .m)(code, offset)));
    return [...lines]
        .sort((a, b) => a - b)
        .map((line) => ({ line, text: (sourceLines[line - 1] ?? '').trim() }));
}
/** Where a match that spans lines has the word that makes it a marker. */
function telltaleIn(match) {
    return Math.max(0, match.search(/only|solo|skip|ignore|todo|fixme|enabled|disabled/i));
}
/** Takes one use of `text` from a list. False if it has none. */
function take(texts, text) {
    const position = texts.indexOf(text);
    if (position >= 0)
        texts.splice(position, 1);
    return position >= 0;
}
/** The markers that the change adds: not those that it moves, also between files, or whose line it edits. */
function addedMarkers({ base, head }, files, kind, hasRun = false) {
    const compared = files.map(({ oldPath, path, hunks }) => {
        const markersAt = (file, tree) => file && languageOf(file, true, hasRun) ? markersIn(file, tree.read(file), kind, hasRun) : [];
        const before = markersAt(oldPath, base);
        const after = markersAt(path, head);
        const texts = before.map(({ text }) => text);
        const isAdded = ({ line }) => hunks.some(({ newLine, added }) => line >= newLine && line < newLine + added.length);
        const onOldLinesFirst = after.toSorted((a, b) => Number(isAdded(a)) - Number(isAdded(b)));
        const fresh = onOldLinesFirst.filter(({ text }) => !take(texts, text));
        const editsOne = ({ line }) => hunks.some(({ newLine, added, removed }) => line >= newLine && line < newLine + added.length && removed.some((old) => take(texts, old.trim())));
        return { file: path ?? '', fresh: fresh.filter((marker) => !editsOne(marker)), gone: texts };
    });
    const gone = compared.flatMap((file) => file.gone);
    return compared.flatMap(({ file, fresh }) => fresh.filter(({ text }) => !take(gone, text)).map((marker) => ({ ...marker, file })));
}
const quoted = ({ text }) => `\`${text.slice(0, LONGEST_QUOTE)}\``;
function focusFinding(marker) {
    const message = `${quoted(marker)} keeps the other tests from running. Remove the focus.`;
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .weakening */ .C$)({ rule: 'focused-test', title: 'A focused test was added', message }, marker);
}
/** The focus that is added to files which ran, though `markerFindings` did not take them for test files. */
function focusInFilesRun(change, ran, isInScope) {
    const files = change.files.filter(({ path }) => path !== null && ran.has(path) && !(isInScope(path) && languageOf(path, true)));
    return addedMarkers(change, files, 'focus', true).map(focusFinding);
}
/** Focused tests are weakenings; skips and deleted test files are cautions. `isInScope` takes a path. */
function markerFindings(change, isInScope) {
    const files = change.files.filter(({ path, oldPath }) => isInScope(path ?? oldPath ?? ''));
    const focused = addedMarkers(change, files, 'focus').map(focusFinding);
    const skipped = addedMarkers(change, files, 'skip').map((marker) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .caution */ .uL)({ rule: 'added-skip', title: 'A skip was added', message: quoted(marker) }, marker));
    const deleted = files
        .filter(({ oldPath, path }) => languageOf(oldPath, false) && !languageOf(path, true))
        .map(({ oldPath, path }) => {
        const message = path === null ? `${oldPath} is gone.` : `${oldPath} is now ${path}, which is no test file's name.`;
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .caution */ .uL)({ rule: 'deleted-test-file', title: 'A test file was deleted', message }, { ..._finding_js__WEBPACK_IMPORTED_MODULE_1__/* .NOWHERE */ .JW, file: path ?? oldPath });
    });
    return [...focused, ...skipped, ...deleted];
}


/***/ }),

/***/ 82237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ withUnrun),
  r: () => (/* binding */ withUnrunOfLegs)
});

// EXTERNAL MODULE: ../node_modules/picomatch/index.js
var picomatch = __webpack_require__(55180);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/catalog/survey.ts
var survey = __webpack_require__(24871);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(53990);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/model/test-files.ts
var test_files = __webpack_require__(96381);
;// CONCATENATED MODULE: ./src/gate/unrun.ts





// The rules for what exists and did not run. They apply once all steps, shards and legs are in.
const MOST_NAMES = 20;
const MOST_TESTS = 5;
/** Of too many files, those that share a folder are named by it. */
function filesText(files) {
    if (files.length <= MOST_NAMES)
        return files.join(', ');
    const folders = [...(0,collections/* groupBy */.$z)(files, paths/* directoryOf */.jt)].map(([folder, own]) => own.length > 1 ? `${folder}/ (${own.length} files)` : own[0]);
    return folders.join(', ');
}
function judgeUnrunFiles(files) {
    if (files.length === 0)
        return judgement/* PASS */.CQ;
    const [subject, them] = files.length === 1 ? ['the test file', 'it'] : [`${(0,plain_text/* counted */.hS)(files.length, 'test file')}:`, 'them'];
    return (0,judgement/* risk */.kw)('unrun-files', `No step ran ${subject} ${filesText(files)}. If that is meant, list ${them} under ignore in tiergate.yml.`);
}
/** A test that one step drops, another may run. A red step's missing tests may be due to its failure. */
function judgeDroppedTests(steps, isIgnored) {
    const runs = steps.map((step) => ({
        files: new Set((0,test_files/* filesRunBy */.Mj)(step)),
        dropped: new Map(Object.entries(step.dropped_tests ?? {}).map(([file, names]) => [file, new Set(names)])),
        isRed: step.reasons.length > 0,
    }));
    const named = runs.filter(({ isRed }) => !isRed).flatMap(({ dropped }) => [...dropped]);
    const unrun = named.flatMap(([file, names]) => {
        const others = runs.filter(({ files }) => files.has(file));
        return [...(isIgnored(file) ? [] : names)]
            .filter((name) => others.every(({ dropped }) => dropped.get(file)?.has(name)))
            .map((name) => `\`${name}\` (${file})`);
    });
    const names = [...new Set(unrun)];
    if (names.length === 0)
        return judgement/* PASS */.CQ;
    const list = names.length > MOST_TESTS
        ? `, such as ${names.slice(0, MOST_TESTS).join(', ')}. \`dropped_tests\` in results.json names each.`
        : `: ${names.join(', ')}.`;
    return (0,judgement/* risk */.kw)('dropped-tests', `A filter or a focus dropped ${(0,plain_text/* counted */.hS)(names.length, 'test')}${list}`);
}
/** `places` are `file:line`. */
function judgeFocus(places) {
    if (places.length === 0)
        return judgement/* PASS */.CQ;
    return (0,judgement/* risk */.kw)('focus', `A focus such as .only keeps other tests from running: ${places.join(', ')}.`);
}
function judgeUnmeasuredTarget(target, steps) {
    if (!target || steps.some(({ tier }) => tier === 'coverage'))
        return judgement/* PASS */.CQ;
    return (0,judgement/* risk */.kw)('target-unmeasured', `The coverage target of ${target}% was not checked: no step measures coverage. Give tiers.coverage a command in tiergate.yml.`);
}

// EXTERNAL MODULE: ./src/guard/markers.ts
var markers = __webpack_require__(98516);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(69366);
// EXTERNAL MODULE: ./src/plan/projects.ts
var projects = __webpack_require__(49423);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
;// CONCATENATED MODULE: ./src/pipeline/unrun.ts










/** The rules that need every step's share. A leg leaves them to the merge. */
function judgeWhole(results, { settings }, target) {
    const matches = picomatch_default()((0,projects/* ignoreGlobs */.SR)(settings), { dot: true });
    const isIgnored = (file) => (0,survey/* ancestorsOf */.Gw)(file).some((path) => matches(path));
    // A step that was left out may be the one that runs them.
    const mayRunLater = (file) => results.left_out.some(({ tier, directory, framework, status }) => status !== 'unaffected' &&
        (0,tiers/* isTestTier */.lG)(tier) &&
        (0,paths/* isWithin */.UO)(directory, file) &&
        (framework === null ||
            results.steps.some((step) => step.framework === framework && step.dropped_tests?.[file])));
    return (0,fold/* fold */.AU)([
        results,
        (0,judgement/* allOf */.bn)([
            judgeUnrunFiles(results.unrun_files ?? []),
            judgeDroppedTests((0,test_files/* vouchingSteps */.VY)(results), (file) => isIgnored(file) || mayRunLater(file)),
            judgeUnmeasuredTarget(target, [...results.steps, ...results.left_out]),
        ]),
    ]);
}
/** Names what exists and did not run, in place of detection's guess at it. */
async function withUnrun(results, planned, context) {
    const { tree, settings, host } = context;
    // A merge needs none of the catalog.
    const { findUnrunFiles } = await Promise.all(/* import() */[__webpack_require__.e(6637), __webpack_require__.e(2339), __webpack_require__.e(5892), __webpack_require__.e(338)]).then(__webpack_require__.bind(__webpack_require__, 10338));
    const guesses = new Set(planned.detection.testFiles.map(({ risk }) => risk));
    const steps = (0,test_files/* vouchingSteps */.VY)(results);
    const focused = [...new Set(steps.flatMap(test_files/* filesRunBy */.Mj))].flatMap((file) => (0,markers/* markersIn */.vU)(file, tree.read(file), 'focus', true).map(({ line }) => `${file}:${line}`));
    const own = (0,fold/* fold */.AU)([
        {
            ...results,
            risks: results.risks.filter(({ text }) => !guesses.has(text)),
            unrun_files: host.cancel.aborted ? undefined : findUnrunFiles(planned, steps, tree),
        },
        judgeFocus(focused),
    ]);
    const target = settings.inputs.coverageTarget ?? settings.config.coverage.target;
    const isShare = settings.inputs.leg !== null || settings.inputs.mode === 'plan';
    return isShare ? own : judgeWhole(own, context, target);
}
/** A file did not run if every leg that could see it says so. */
function withUnrunOfLegs(results, legs, context) {
    const lists = legs.flatMap(({ run, unrun_files: files }) => files ? { base: run.working_directory, files: new Set(files) } : []);
    const unrun = new Set(lists
        .flatMap(({ files }) => [...files])
        .filter((file) => lists.every(({ base, files }) => files.has(file) || !(0,paths/* isWithin */.UO)(base, file))));
    // Records of given reports, and those of earlier releases, tell of their files only by their tests.
    if (unrun.size > 0 && lists.length < legs.length)
        for (const { file } of results.tests ?? [])
            unrun.delete(file ?? '');
    const target = results.coverage ? null : context.settings.config.coverage.target;
    return judgeWhole({ ...results, unrun_files: [...unrun].sort() }, context, target);
}


/***/ }),

/***/ 49423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ declaredProjects),
/* harmony export */   SR: () => (/* binding */ ignoreGlobs),
/* harmony export */   hX: () => (/* binding */ selectProjects)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55180);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53723);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84860);
/* harmony import */ var _model_spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31057);




function normalised(pattern) {
    return (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(pattern.replaceAll('\\', '/'));
}
/** The directories within `base` that a directory or glob, written relative to `base`, stands for. */
function matching(pattern, base, directories) {
    const written = normalised(pattern);
    if (directories.includes((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(base, written)))
        return [(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(base, written)];
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_3___default()(written, { nocase: true });
    return directories.filter((directory) => directory !== base && matches((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(base, directory)));
}
function directoriesOf(tree, base) {
    const found = new Set([base]);
    for (const file of tree.files) {
        if (!(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(base, file))
            continue;
        for (let directory = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .directoryOf */ .jt)(file); !found.has(directory); directory = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .directoryOf */ .jt)(directory)) {
            found.add(directory);
        }
    }
    return [...found].sort();
}
/** The config's `ignore`, relative to the repository. */
function ignoreGlobs({ workspace, config }) {
    return config.ignore.map((glob) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(workspace.base, normalised(glob)));
}
function declaredProjects(settings, tree) {
    const { workspace, config } = settings;
    const projects = new Map();
    if (config.projects.length === 0)
        return projects;
    const directories = directoriesOf(tree, workspace.base);
    const isIgnored = picomatch__WEBPACK_IMPORTED_MODULE_3___default()(ignoreGlobs(settings), { dot: true });
    const isGlob = ({ pattern }) => picomatch__WEBPACK_IMPORTED_MODULE_3___default().scan(pattern).isGlob;
    for (const entry of config.projects.toSorted((a, b) => Number(isGlob(b)) - Number(isGlob(a)))) {
        const matches = matching(entry.pattern, workspace.base, directories);
        if (matches.length === 0) {
            const { file, line } = entry.source;
            const known = directories.map((directory) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(workspace.base, directory));
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`${file}:${line}: projects."${entry.pattern}" matches no directory.`, (0,_model_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .nearestName */ .q)(entry.pattern, known), { file: file ?? undefined, line: line ?? undefined });
        }
        for (const directory of matches.filter((match) => !(isGlob(entry) && isIgnored(match)))) {
            projects.set(directory, [...(projects.get(directory) ?? []), entry]);
        }
    }
    return projects;
}
/** The projects that the `projects` input names. */
function selectProjects(patterns, base, known) {
    return new Set(patterns.flatMap((pattern) => {
        const matches = matching(pattern, base, known);
        if (matches.length > 0)
            return matches;
        const names = known.map((directory) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(base, directory));
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageProblem */ .ny(`"${pattern}" in projects is not a known project.`, (0,_model_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .nearestName */ .q)(pattern, names));
    }));
}


/***/ })

};
