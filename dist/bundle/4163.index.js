export const id = 4163;
export const ids = [4163];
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

/***/ 44534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XW: () => (/* binding */ quoteWord),
/* harmony export */   jt: () => (/* binding */ commandText),
/* harmony export */   pP: () => (/* binding */ assignmentText)
/* harmony export */ });
function quoteWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
/** The command as one would type it into a POSIX shell. */
function commandText(command) {
    return typeof command === 'string' ? command : command.map(quoteWord).join(' ');
}
function assignmentText([name, value]) {
    return `${name}=${quoteWord(value)}`;
}


/***/ }),

/***/ 74822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseDiff)
/* harmony export */ });
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const ESCAPES = {
    a: '\x07',
    b: '\b',
    t: '\t',
    n: '\n',
    v: '\v',
    f: '\f',
    r: '\r',
};
/** Git quotes a path as C would, and ends one that holds a space with a tab. */
function unquoted(written) {
    if (!written.startsWith('"'))
        return written.replace(/\t$/, '');
    const inner = written.slice(1, written.lastIndexOf('"'));
    return inner.replace(/\\(?:([0-7]{3})|(.))/g, (_, octal, letter) => octal ? String.fromCharCode(parseInt(octal, 8)) : (ESCAPES[letter] ?? letter));
}
function readHunks(lines) {
    const hunks = [];
    for (const line of lines) {
        const header = HUNK_HEADER.exec(line);
        if (header)
            hunks.push({ oldLine: Number(header[1]), newLine: Number(header[3]), removed: [], added: [] });
        else if (line.startsWith('-'))
            hunks.at(-1)?.removed.push(line.slice(1));
        else if (line.startsWith('+'))
            hunks.at(-1)?.added.push(line.slice(1));
    }
    return hunks;
}
function readFileChange(section) {
    const [title = '', ...lines] = section.split('\n');
    const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
    const headers = firstHunk < 0 ? lines : lines.slice(0, firstHunk);
    const header = (name) => headers.find((line) => line.startsWith(name))?.slice(name.length);
    // Unless it was renamed, the title is the same path twice.
    const samePath = title.slice(0, (title.length - 1) / 2);
    return {
        oldPath: header('new file mode') ? null : unquoted(header('rename from ') ?? samePath),
        path: header('deleted file mode') ? null : unquoted(header('rename to ') ?? samePath),
        hunks: readHunks(lines),
    };
}
/** Reads what `git diff --unified=0 --no-prefix` prints with `core.quotePath` off. */
function parseDiff(text) {
    return `\n${text}`.split('\ndiff --git ').slice(1).map(readFileChange);
}


/***/ }),

/***/ 51343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  performAudit: () => (/* binding */ performAudit)
});

// EXTERNAL MODULE: ./src/gate/judgement.ts
var judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(38220);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/measure/file-tally.ts + 1 modules
var file_tally = __webpack_require__(94193);
// EXTERNAL MODULE: ./src/measure/line-ranges.ts
var line_ranges = __webpack_require__(30073);
;// CONCATENATED MODULE: ./src/measure/audit/coverage-surveys.ts



function projectsUnderTarget({ coverage }) {
    if (!coverage?.projects.some(({ target }) => target !== null))
        return null;
    return coverage.projects.flatMap(({ directory, metric, covered, total, percent, target, at_least: atLeast }) => {
        if (target === null || percent >= target)
            return [];
        const counts = total === null ? '' : ` (${covered} of ${total})`;
        const subject = atLeast ? 'In its least covered part, ' : '';
        return {
            severity: 'High',
            title: `${directory === '.' ? 'The root project' : directory} is under its coverage target`,
            evidence: `${subject}${(0,plain_text/* percentText */.fL)(percent)} of ${metric} ran${counts}; the target is ${target}%.`,
            impact: 'A fault in code that never runs cannot fail a test.',
            fix: 'Add tests, starting with the least covered files.',
        };
    });
}
function filesOf({ coverage }) {
    return [...(0,file_tally/* talliesByPath */.X)(coverage?.files ?? [])].map(([file, tally]) => ({
        ...tally.toRecord(file, '.'),
        tally,
    }));
}
function unrunFunctions(measurements) {
    const files = filesOf(measurements).filter((file) => file.never_ran?.functions);
    if (files.length === 0)
        return null;
    return files.flatMap(({ file, never_ran: neverRan }) => (neverRan?.functions ?? []).map(({ name, line }) => ({
        file,
        line,
        severity: 'Medium',
        title: /^$|anonymous/.test(name) ? 'A function never ran' : `The function ${name} never ran`,
        evidence: 'The coverage report counts no call to it.',
        impact: 'It could do anything, and the tests would still pass.',
        fix: 'Call it from a test and check its result, or delete it if nothing uses it.',
    })));
}
function unrunBranches(measurements) {
    const files = filesOf(measurements).filter((file) => file.never_ran?.branches ?? file.blocks);
    if (files.length === 0)
        return null;
    return files.flatMap((measured) => (measured.blocks ? unrunBlocks(measured) : unrunWays(measured)).map((place) => ({
        ...place,
        file: measured.file,
        severity: 'Low',
        impact: 'A fault on that path cannot fail a test.',
        fix: 'Add a case whose input takes it.',
    })));
}
/** A Go profile has no branches, but its blocks begin and end at them. */
function unrunBlocks({ tally }) {
    const missed = [...tally.coverableLines()].filter(([, ran]) => !ran).map(([line]) => line);
    return (0,line_ranges/* rangesOf */.wA)(missed).map(({ first, last }) => ({
        line: first,
        title: 'A block never ran',
        evidence: `The coverage profile counts no run of ${first === last ? `line ${first}` : `lines ${first} to ${last}`}.`,
    }));
}
function unrunWays({ never_ran: neverRan, tally }) {
    const { functions = [], branches = [] } = neverRan ?? {};
    const linesThatRan = [...tally.coverableLines()].filter(([, ran]) => ran).map(([line]) => line);
    // A function that never ran is a finding already. It is taken to reach to the next line that ran.
    const isInUnrunFunction = (line) => {
        const start = functions.findLast((unrun) => unrun.line < line)?.line;
        return start !== undefined && !linesThatRan.some((ran) => ran > start && ran <= line);
    };
    const countByLine = new Map();
    for (const { line } of branches)
        countByLine.set(line, (countByLine.get(line) ?? 0) + 1);
    return [...countByLine]
        .filter(([line]) => !isInUnrunFunction(line))
        .map(([line, count]) => ({
        line,
        title: 'A branch was never taken',
        evidence: `The coverage report counts no run of ${(0,plain_text/* counted */.hS)(count, 'branch', 'branches')} on this line.`,
    }));
}

;// CONCATENATED MODULE: ./src/measure/audit/test-surveys.ts

const SURVIVED = {
    severity: 'High',
    impact: 'The code can be wrong in this way, and the tests still pass.',
    fix: 'Add an assertion that fails for this change.',
};
const UNCOVERED = {
    severity: 'Medium',
    impact: 'No test runs this code, so none can notice a fault in it.',
    fix: 'Add a test that runs it and checks its result.',
};
const SKIPPED = {
    severity: 'Low',
    impact: 'What a skipped test would check is not checked.',
    fix: 'Mend it and run it again, or delete it.',
};
function undetectedMutants({ mutation, findings }) {
    if (!mutation)
        return null;
    const kinds = [
        { rule: 'survived', count: mutation.survived, outcome: 'survived', wording: SURVIVED },
        { rule: 'no-coverage', count: mutation.no_coverage, outcome: 'reached by no test', wording: UNCOVERED },
    ];
    return kinds.flatMap(({ rule, count, outcome, wording }) => {
        const listed = findings
            .filter((finding) => finding.kind === 'mutant' && finding.rule === rule)
            .map(({ file, line, title, message }) => ({ ...wording, file, line, title, evidence: message }));
        const title = `${(0,plain_text/* counted */.hS)(count - listed.length, 'mutant')} ${outcome}`;
        const unlisted = { ...wording, title, evidence: 'The tool printed the count, and no places.' };
        return count > listed.length ? [...listed, unlisted] : listed;
    });
}
function skippedTests({ counts, skipped }) {
    if (!counts)
        return null;
    const named = skipped.map(({ test_name: name, error_message: reason, file, line }) => ({
        ...SKIPPED,
        file,
        line,
        title: `The test "${name}" is skipped`,
        evidence: `The runner reported it as skipped${reason ? `: ${(0,plain_text/* firstLine */.TM)(reason)}` : '.'}`,
    }));
    const title = `${(0,plain_text/* counted */.hS)(counts.skipped - named.length, 'test')} skipped`;
    const unnamed = { ...SKIPPED, title, evidence: 'The runner printed the count, and no names.' };
    return counts.skipped > named.length ? [...named, unnamed] : named;
}

;// CONCATENATED MODULE: ./src/measure/audit/audit.ts


const SURVEYS = [
    ['coverage', projectsUnderTarget],
    ['mutation', undetectedMutants],
    ['functions', unrunFunctions],
    ['branches', unrunBranches],
    ['skipped-tests', skippedTests],
];
const RANK = { Critical: 0, High: 1, Medium: 2, Low: 3 };
function auditOf(measurements, terms) {
    const surveyed = SURVEYS.map(([name, survey]) => ({ name, observed: survey(measurements) }));
    const findings = surveyed
        .flatMap(({ name, observed }) => (observed ?? []).map((one) => ({ ...one, dimension: name })))
        .sort((a, b) => RANK[a.severity] - RANK[b.severity] || byPlace(a, b))
        .map((observed, index) => confirmed(observed, index + 1, terms));
    const dimensions = surveyed.map(({ name, observed }) => {
        if (observed?.length)
            return { name, status: 'findings' };
        return { name, status: observed && !terms.incomplete ? 'clean' : 'not-measured' };
    });
    return { findings, dimensions, buckets: bucketsOf(findings) };
}
function byPlace(a, b) {
    const [first, second] = [a.file ?? '', b.file ?? ''];
    return first === second ? (a.line ?? 0) - (b.line ?? 0) : first < second ? -1 : 1;
}
function confirmed(observed, sequence, { stamp, isInRepository }) {
    const { severity, dimension, file, line, title, evidence, impact, fix } = observed;
    const place = file && line && isInRepository(file) ? { file, line } : null;
    return {
        id: `TAU-${stamp}-${String(sequence).padStart(3, '0')}`,
        severity,
        dimension,
        ...(place ?? { locus: 'suite' }),
        title,
        evidence: place || !file ? evidence : `${evidence} (${file}${line ? `:${line}` : ''})`,
        impact,
        fix,
        verdict: 'confirmed',
    };
}
/** One bucket for each file, and one for each dimension of the suite. Findings come with the gravest first. */
function bucketsOf(findings) {
    const buckets = new Map();
    for (const { id, file = null, severity, dimension } of findings) {
        const key = file ? `file ${file}` : dimension;
        const bucket = buckets.get(key) ?? { file, severity, dimensions: [], findings: [] };
        buckets.set(key, bucket);
        bucket.findings.push(id);
        if (!bucket.dimensions.includes(dimension))
            bucket.dimensions.push(dimension);
    }
    return [...buckets.values()].sort((a, b) => RANK[a.severity] - RANK[b.severity] || b.findings.length - a.findings.length);
}

// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(78236);
;// CONCATENATED MODULE: ./src/plan/audit.ts



const AUDITED = ['coverage', 'mutation'];
/** Asking for a tier declares it: coverage gets its default target, and mutation runs although only detected. */
function auditSettings(settings, byChange) {
    const { inputs, config } = settings;
    const tiers = AUDITED.filter((tier) => inputs.tiers?.includes(tier) ?? config.tiers[tier]?.enabled !== false);
    const foreign = inputs.tiers?.find((tier) => !AUDITED.includes(tier));
    if (foreign)
        throw new problem/* UsageProblem */.ny(`The tiers input names ${foreign}, which an audit does not run.`, 'Name only coverage and mutation.');
    return { ...settings, inputs: { ...inputs, tiers, projects: byChange ? null : inputs.projects } };
}
/** For each file, the innermost of the directories that holds it. */
function holders(directories, files) {
    const innermostFirst = directories.toSorted((a, b) => Number(a === '.') - Number(b === '.') || b.length - a.length);
    return new Set(files.flatMap((file) => innermostFirst.find((directory) => (0,paths/* isWithin */.UO)(directory, file)) ?? []));
}
function unchangedSteps(steps, changed) {
    return AUDITED.flatMap((tier) => {
        const ofTier = steps.filter((step) => step.tier === tier);
        const touched = holders(ofTier.map(({ project }) => project), changed);
        return ofTier
            .filter(({ project }) => !touched.has(project))
            .map((step) => (0,model_plan/* leftOutStep */.U_)(step, 'selection', 'its project has not changed.'));
    });
}
/** A mutation tool that was only detected, and that this job lacks, is no reason to give up the rest. */
function unavailableMutation({ plan, detection }, { config }) {
    if (config.tiers.mutation?.enabled)
        return [];
    return plan.steps.flatMap((step) => {
        const lacks = detection.harnesses.find((harness) => harness === step.profile)?.lacks;
        return step.tier === 'mutation' && lacks ? (0,model_plan/* leftOutStep */.U_)(step, 'selection', `it needs ${lacks}.`) : [];
    });
}
function noCoverage({ config, inputs }) {
    const setting = config.file?.endsWith('skills.config.json')
        ? `commands.coverage in ${config.file}`
        : `tiers.coverage in ${config.file ?? 'tiergate.yml'}`;
    const isDeselected = inputs.skip.includes('coverage') || inputs.tiers?.includes('coverage') === false;
    if (isDeselected)
        return new problem/* UsageProblem */.ny('An audit needs coverage, which is left out.', 'Correct tiers or skip.');
    return new problem.Problem({
        cause: `An audit needs coverage, and no coverage command is configured${inputs.projects ? ' for the selected projects' : ''}.`,
        remedy: `Set ${setting} to a command that measures it.`,
        category: 'BLOCKED',
    });
}
/** Projects that have unit tests and no coverage; of those that changed, if the audit goes by change. */
function withoutCoverage(plan, changed) {
    const all = [...plan.steps, ...plan.leftOut.map(({ step }) => step)];
    const tested = all.filter(({ tier }) => tier === 'unit').map(({ project }) => project);
    return [...(changed ? holders(tested, changed) : new Set(tested))].filter((project) => !all.some((step) => isCoverage(step) && (0,paths/* isWithin */.UO)(step.project, project)));
}
function isCoverage({ tier }) {
    return tier === 'coverage';
}
/** `changed` holds the files that differ from the base, if only their projects are to be audited. */
function narrowToAudit(planned, settings, changed) {
    const { plan } = planned;
    const unchanged = changed ? unchangedSteps(plan.steps, changed) : [];
    const dropped = new Map([...unavailableMutation(planned, settings), ...unchanged].map((left) => [left.step, left]));
    const steps = plan.steps.filter((step) => !dropped.has(step));
    const unmeasured = withoutCoverage(plan, changed);
    // A change that touches no tested project leaves nothing to audit, which is no fault.
    const isNothingToAudit = plan.steps.some(isCoverage) && unmeasured.length === 0;
    if (!steps.some(isCoverage) && !isNothingToAudit)
        throw noCoverage(settings);
    const risks = [...plan.risks];
    if (steps.length === 0)
        risks.push('No project with coverage has changed, so nothing was audited.');
    if (unmeasured.length > 0)
        risks.push(`Not audited, as no coverage is configured: ${unmeasured.join(', ')}.`);
    const others = plan.leftOut.map((left) => AUDITED.includes(left.step.tier)
        ? left
        : (0,model_plan/* leftOutStep */.U_)(left.step, 'selection', 'an audit runs only coverage and mutation.'));
    return { ...planned, plan: { ...plan, steps, leftOut: [...dropped.values(), ...others], risks } };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(79890);
;// CONCATENATED MODULE: ./src/record/audit-files.ts



const FOLDER = 'findings';
const STEM = 'findings-confirmed';
const SHARD_BYTES = 100_000;
/** A finding is never split. There is a first shard even if it is empty. */
function shardsOf(findings) {
    const full = [];
    let shard = '';
    let bytes = 0;
    for (const finding of findings) {
        const line = `${JSON.stringify(finding)}\n`;
        if (bytes > 0 && bytes + Buffer.byteLength(line) > SHARD_BYTES) {
            full.push(shard);
            [shard, bytes] = ['', 0];
        }
        shard += line;
        bytes += Buffer.byteLength(line);
    }
    return [...full, shard];
}
/** Gives the files, relative to the run's folder. */
function writeAuditFindings(outputDirectory, findings) {
    const folder = (0,external_node_path_.join)(outputDirectory, FOLDER);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    // A folder that is used again may hold later shards of an earlier audit.
    for (const name of (0,external_node_fs_.readdirSync)(folder))
        if (name.startsWith(STEM) && name.endsWith('.jsonl'))
            (0,folders/* removeFile */.nM)((0,external_node_path_.join)(folder, name));
    return shardsOf(findings).map((shard, index) => {
        const name = `${STEM}${index === 0 ? '' : `-${index + 1}`}.jsonl`;
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), shard);
        return `${FOLDER}/${name}`;
    });
}

// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
// EXTERNAL MODULE: ./src/record/output-directory.ts
var output_directory = __webpack_require__(54100);
// EXTERNAL MODULE: ./src/record/redacted.ts
var redacted = __webpack_require__(34091);
// EXTERNAL MODULE: ./src/pipeline/base/change.ts
var base_change = __webpack_require__(73526);
// EXTERNAL MODULE: ./src/pipeline/context.ts
var pipeline_context = __webpack_require__(61995);
// EXTERNAL MODULE: ./src/pipeline/planning.ts + 4 modules
var planning = __webpack_require__(79509);
// EXTERNAL MODULE: ./src/pipeline/run-plan.ts + 3 modules
var run_plan = __webpack_require__(68247);
;// CONCATENATED MODULE: ./src/pipeline/audit.ts













const NO_MUTATION = (0,judgement/* risk */.kw)('mutation-unavailable', 'Mutation is UNAVAILABLE, as nothing is configured for it. So the audit shows only which code ran.');
/** Null unless the `projects` input is `changed`. */
async function changedFiles(context) {
    if (context.settings.inputs.projects?.join().toLowerCase() !== 'changed')
        return null;
    const ref = (0,pipeline_context/* baseRef */.J)(context);
    const change = ref === null ? null : await (0,base_change/* findChange */.Y)(ref, context);
    if (change && 'files' in change)
        return change.files.flatMap(({ oldPath, path }) => [oldPath, path]).filter((path) => path !== null);
    throw new problem/* UsageProblem */.ny('projects is "changed", but there is no base commit to compare with.', 'Run it on a pull request, or pass --base with a branch or commit.');
}
async function performAudit(context) {
    const { settings, redactor, tree } = context;
    const stamp = (0,output_directory/* utcStamp */.sl)(new Date());
    const changed = await changedFiles(context);
    const audited = auditSettings(settings, changed !== null);
    const { results } = await (0,run_plan/* runPlan */.F)((equipped) => narrowToAudit((0,planning/* planCheckout */.SH)(equipped, audited), settings, changed), context);
    const skipped = [];
    for (const row of results.tests ?? [])
        if (row.status === 'SKIP')
            skipped.push(row);
    const terms = {
        stamp,
        isInRepository: (file) => tree.has(file),
        incomplete: results.reasons.length > 0,
    };
    const audit = auditOf({ ...results, skipped }, terms);
    const files = writeAuditFindings(context.outputDirectory, (0,redacted/* redacted */.p)(audit.findings, redactor));
    const lacksMutation = (0,run/* tierResults */.z$)(results).some(({ name, status }) => name === 'mutation' && status === 'unavailable');
    return (0,fold/* fold */.AU)([{ ...results, ci: undefined }, lacksMutation ? NO_MUTATION : judgement/* PASS */.CQ, { audit, files }]);
}


/***/ }),

/***/ 73526:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ DIFF),
/* harmony export */   Y: () => (/* binding */ findChange)
/* harmony export */ });
/* harmony import */ var _parse_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74822);
/* harmony import */ var _scan_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98622);
/* harmony import */ var _scan_merge_base_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98849);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51243);




// Spelled out, since a user's git config or attributes could change or hide what is printed.
const DIFF = 'diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules'.split(' ');
async function untrackedFiles(root, tree) {
    const { stdout } = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__.git)(root, ['ls-files', '--others', '--exclude-standard', '-z']);
    const untracked = new Set(stdout.split('\0'));
    return tree.files
        .filter((path) => untracked.has(path))
        .map((path) => ({
        oldPath: null,
        path,
        get hunks() {
            return [{ oldLine: 0, newLine: 1, removed: [], added: tree.read(path)?.split('\n') ?? [] }];
        },
    }));
}
/** The working tree against the merge base. */
async function findChange(ref, { settings, host, tree }) {
    const { root } = settings.workspace;
    const commits = await (0,_scan_merge_base_js__WEBPACK_IMPORTED_MODULE_2__/* .findBase */ .l)({ root, login: host.gitLogin }, ref, settings.inputs.base === null ? host.change : null);
    if ('why' in commits)
        return commits;
    // A partial clone fetches the old contents now.
    const diff = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitOnline */ .C)(root, [...DIFF, commits.mergeBase, '--'], host.gitLogin);
    if (!diff.ok)
        return { why: diff.stderr };
    const files = [...(0,_parse_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDiff */ .F)(diff.stdout), ...(await untrackedFiles(root, tree))];
    return { ...commits, base: (0,_scan_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .scanCommit */ .h)(root, commits.mergeBase), head: tree, files };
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


/***/ }),

/***/ 57932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ tiersPart),
/* harmony export */   r: () => (/* binding */ planPart)
/* harmony export */ });
/* harmony import */ var _gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43842);
/* harmony import */ var _gate_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38220);


/** A manifest that does not parse may hide a suite, unless the inputs say exactly what is to run. */
function judgeDetection({ detection: { failure }, plan }, inputs) {
    if (failure?.whatFailed !== 'parse_error')
        return _gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    const isAllDeclared = inputs.checks !== null ||
        (inputs.tiers !== null && plan.steps.every((step) => inputs.command === step.command));
    if (isAllDeclared)
        return (0,_gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('manifest-broken', failure.detail);
    const remedy = `Mend ${failure.offendingPath}, or list it under ignore in tiergate.yml.`;
    return (0,_gate_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .blocked */ .Z5)({ cause: failure.detail, remedy, category: 'VALIDATION_ERROR' });
}
/** What detection and the plan say before anything runs. */
function planPart(planned, inputs) {
    const { detection, plan } = planned;
    const { reasons, risks } = judgeDetection(planned, inputs);
    return {
        ci: [...planned.ci],
        reasons,
        risks: [...[...plan.risks, ...detection.risks].map((text) => ({ code: 'not-planned', text })), ...risks],
        notes: detection.warnings.map((text) => ({ code: 'detection', text })),
    };
}
/** What the tiers without a step are. Only once the steps are in, since a halt leaves them unknown. */
function tiersPart({ switchedOff }) {
    return {
        tiers: [
            ...(0,_gate_run_js__WEBPACK_IMPORTED_MODULE_1__/* .everyTier */ .M7)('unavailable'),
            ...switchedOff.map((name) => ({ name, status: 'not-selected' })),
        ],
    };
}


/***/ }),

/***/ 98622:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ scanCommit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53723);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84860);
/* harmony import */ var _system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94907);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80588);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98912);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38089);







const BATCH_BYTES = 4 * 1024 * 1024;
const MAX_COMPANION_BYTES = 128 * 1024;
const MAX_LINK_HOPS = 8;
function listBlobs(root, commit) {
    const args = ['ls-tree', '-r', '-z', '--long', '--end-of-options', commit];
    const output = (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, args, { env: { GIT_NO_LAZY_FETCH: '1' } });
    if (!output) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__.Problem({
            cause: `The commit ${commit} cannot be read from this checkout.`,
            remedy: 'Fetch it first, for example with `fetch-depth: 0` on actions/checkout.',
            category: 'BLOCKED',
        });
    }
    const blobs = new Map();
    for (const entry of output.toString().split('\0')) {
        const [, mode, id, size, path] = /^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(entry) ?? [];
        if (id && path)
            blobs.set(path, { path, id, size: Number(size), isLink: mode === '120000' });
    }
    return blobs;
}
/** One process for all of them. Its output is `id type size\n`, the bytes and `\n`, or `id missing\n`. */
function readObjects(root, ids) {
    const output = (0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__/* .gitBytes */ .s0)(root, ['cat-file', '--batch'], { input: `${ids.join('\n')}\n` }) ?? Buffer.alloc(0);
    const objects = new Map();
    for (let start = 0; start < output.length;) {
        const body = output.indexOf('\n', start) + 1;
        const [id = '', , size] = output.toString('latin1', start, body - 1).split(' ');
        if (size !== undefined)
            objects.set(id, output.subarray(body, body + Number(size)));
        start = size === undefined ? body : body + Number(size) + 1;
    }
    return objects;
}
/** Whoever reads one file goes on to its namesakes, its neighbours and others of its kind, in that order. */
function likelyNext(wanted, unread) {
    const name = `/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(wanted.path)}`;
    const ending = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(name) || name;
    const small = unread.filter(({ size }) => size <= MAX_COMPANION_BYTES);
    const candidates = new Set([
        ...small.filter(({ path, isLink }) => isLink || path.endsWith(name)),
        ...small.filter(({ path }) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(path) === (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(wanted.path)),
        ...small.filter(({ path }) => path.endsWith(ending)),
    ]);
    let bytes = 0;
    return [...candidates].filter(({ size }) => (bytes += size) <= BATCH_BYTES);
}
/** A commit as its git objects have it, without checking it out. */
function scanCommit(root, commit) {
    const blobs = listBlobs(root, commit);
    const contents = new Map();
    function bytesOf(blob) {
        if (!contents.has(blob.id)) {
            const unread = [...blobs.values()].filter(({ id }) => !contents.has(id));
            const ids = [...new Set([blob, ...likelyNext(blob, unread)].map(({ id }) => id))];
            const objects = readObjects(root, ids);
            for (const id of ids)
                contents.set(id, objects.get(id) ?? null);
        }
        return contents.get(blob.id) ?? null;
    }
    function find(path, hops = 0) {
        const blob = blobs.get((0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .ownPath */ .O4)(path) ?? '');
        if (!blob?.isLink)
            return blob ?? null;
        const target = bytesOf(blob)?.toString();
        if (!target || target.startsWith('/') || hops === MAX_LINK_HOPS)
            return null;
        return find((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(blob.path), target), hops + 1);
    }
    return {
        files: (0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__/* .ownFiles */ .aJ)([...blobs.values()].filter((blob) => !blob.isLink || find(blob.path)).map(({ path }) => path)),
        has: (path) => find(path) !== null,
        read(path) {
            const blob = find(path);
            const bytes = !blob || blob.size > _system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_FILE_BYTES */ .gZ ? null : bytesOf(blob);
            return bytes && (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(bytes);
        },
    };
}


/***/ }),

/***/ 98849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ headOfTestMerge),
/* harmony export */   l: () => (/* binding */ findBase)
/* harmony export */ });
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51243);

const DEPTHS = [50, 500, 5000];
async function output(root, args) {
    const { ok, stdout } = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.git)(root, args);
    return ok ? stdout.trim() : null;
}
function commitOf(root, ref) {
    return output(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}
async function isShallow(root) {
    return (await output(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}
/** Gives git's complaint, or null if it worked. */
async function fetchCommits({ root, login }, refs, depth) {
    // A depth would make a full clone shallow.
    const limit = (await isShallow(root)) ? [`--depth=${depth}`] : [];
    const patience = ['-c', 'http.lowSpeedLimit=1', '-c', 'http.lowSpeedTime=30'];
    const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...limit];
    const args = [...patience, 'fetch', ...options, '--end-of-options', 'origin', ...refs];
    const { ok, stderr } = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitOnline */ .C)(root, args, login);
    return ok ? null : stderr;
}
async function obtain(clone, ref) {
    const { root } = clone;
    const local = (await commitOf(root, ref)) ?? (await commitOf(root, `origin/${ref}`));
    if (local)
        return local;
    // With a colon or a plus it would be a refspec, which writes to the user's branches.
    if (/[:+]/.test(ref))
        return { why: 'It names no commit' };
    const why = await fetchCommits(clone, [ref.replace(/^origin\//, '')], 1);
    return why === null ? ((await commitOf(root, 'FETCH_HEAD')) ?? { why: 'It names no commit' }) : { why };
}
async function mergeBaseWith(clone, tip, head) {
    const { root } = clone;
    for (const depth of DEPTHS) {
        if ((await output(root, ['merge-base', tip, head])) || !(await isShallow(root)))
            break;
        // A commit that was made here is not on the remote.
        const why = (await fetchCommits(clone, [tip, head], depth)) === null
            ? null
            : await fetchCommits(clone, [tip], depth);
        if (why !== null)
            return { why };
    }
    return (await output(root, ['merge-base', tip, head])) ?? { why: 'It shares no history with the checkout' };
}
/** The pull request's head, fetched if need be. Null if the checkout is not its test merge, or it cannot be had. */
async function headOfTestMerge(clone, { headSha }) {
    const [, secondParent] = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.parentsOfHead)(clone.root);
    const head = secondParent === headSha ? await obtain(clone, headSha) : null;
    return typeof head === 'string' ? head : null;
}
/** Finds the base, and fetches as little as it takes. */
async function findBase(clone, ref, event) {
    const head = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.git)(clone.root, ['rev-parse', '--verify', 'HEAD']);
    if (!head.ok)
        return { why: head.stderr };
    const [firstParent, secondParent] = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.parentsOfHead)(clone.root);
    // A pull request's test merge holds the base as it was merged, which may be newer than the event says.
    const isTestMerge = event !== null && secondParent === event.headSha;
    const tip = await obtain(clone, isTestMerge && firstParent ? firstParent : ref);
    if (typeof tip !== 'string')
        return tip;
    if (tip === firstParent || event?.event === 'merge-queue')
        return { tip, mergeBase: tip };
    const mergeBase = await mergeBaseWith(clone, tip, head.stdout.trim());
    return typeof mergeBase === 'string' ? { tip, mergeBase } : mergeBase;
}


/***/ }),

/***/ 5057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rs: () => (/* binding */ launchListening),
/* harmony export */   wr: () => (/* binding */ runnerProcesses),
/* harmony export */   xG: () => (/* binding */ listenersFor),
/* harmony export */   yj: () => (/* binding */ canNarrow)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59297);
/* harmony import */ var _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43855);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78236);
/* harmony import */ var _record_output_directory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54100);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79890);







function listenersFor(step) {
    if (!(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .runsTests */ .Ev)(step) || !step.options.listen)
        return [];
    const { tools, understood } = step.profile;
    return _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTENERS */ .O.filter((listener) => listener.hears.some((id) => tools.includes(id)) || !(understood || listener.onlyWhenKnown));
}
/** Whether a listener can make this runner run a part of its tests. */
function canNarrow(step, runner) {
    return listenersFor(step).some((listener) => listener.narrows.includes(runner));
}
/** Other files, such as a coverage profile, bear no runner's name. */
function runnerProcesses({ files }) {
    return files.filter(({ runner }) => _catalog_listeners_js__WEBPACK_IMPORTED_MODULE_2__/* .LISTENERS */ .O.some(({ hears }) => hears.includes(runner))).length;
}
function filesIn(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)
        .map((name) => ({
        runner: name.split('.', 1)[0] ?? '',
        path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name),
        stat: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)),
    }))
        .filter(({ stat }) => stat.isFile())
        .sort((a, b) => a.stat.mtimeMs - b.stat.mtimeMs);
    const accounts = found.filter(({ path }) => path.endsWith(_catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__/* .ACCOUNT */ .u4));
    const all = found.filter(({ path }) => !path.endsWith(_catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__/* .ACCOUNT */ .u4));
    const silent = all.filter(({ stat }) => stat.size === 0).map(({ runner }) => runner);
    const written = all.filter(({ stat }) => stat.size > 0);
    const spares = written.filter(({ path }) => path.endsWith(_catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__/* .SPARE_REPORT */ .nQ));
    return { files: written.filter((file) => !spares.includes(file)), silent, spares, accounts };
}
/** The listeners' files are not redacted, so they last only as long as `read` takes. */
async function launchListening({ step, executor, host, only, files, scope }, read) {
    const folder = (0,_record_output_directory_js__WEBPACK_IMPORTED_MODULE_3__/* .temporaryFolder */ .yy)(host, 'listeners');
    try {
        const results = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'results');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(results);
        const env = { [_catalog_listener_js__WEBPACK_IMPORTED_MODULE_6__/* .INSIDE_RUNNER */ .gh]: undefined };
        for (const [index, listener] of [
            ...listenersFor(step),
            ...(scope ? [{ attach: scope }] : []),
        ].entries()) {
            const scratch = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, String(index));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(scratch);
            const { directory } = executor;
            const attachment = {
                assets: host.listeners,
                scratch,
                results,
                directory,
                shard: step.shard,
                only: only ?? step.narrowed?.only ?? null,
                files,
            };
            Object.assign(env, listener.attach({ ...attachment, env: { ...executor.env, ...env } }));
        }
        const process = await executor.run('run', step.command, { cancel: host.cancel, extraEnv: env });
        return await read({ process, ...filesIn(results) });
    }
    finally {
        (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .removeIfPossible */ .hW)(folder);
    }
}


/***/ }),

/***/ 47858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rt: () => (/* binding */ leftOutPart),
  cg: () => (/* binding */ ownPart),
  FO: () => (/* binding */ servedPart),
  N3: () => (/* binding */ unaffectedResult),
  O$: () => (/* binding */ unrunPart)
});

// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/gate/lifecycle.ts
var gate_lifecycle = __webpack_require__(79293);
// EXTERNAL MODULE: ./src/gate/runners.ts
var runners = __webpack_require__(47106);
// EXTERNAL MODULE: ./src/gate/step.ts
var gate_step = __webpack_require__(96395);
// EXTERNAL MODULE: ./src/model/command.ts
var model_command = __webpack_require__(44534);
// EXTERNAL MODULE: ./src/model/execution.ts
var execution = __webpack_require__(14421);
// EXTERNAL MODULE: ./src/model/remarks.ts
var remarks = __webpack_require__(81942);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/catalog/catalog.ts + 142 modules
var catalog = __webpack_require__(71113);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(53723);
// EXTERNAL MODULE: ./src/step/child-environment.ts
var child_environment = __webpack_require__(60474);
// EXTERNAL MODULE: ./src/system/process/program.ts
var process_program = __webpack_require__(93261);
;// CONCATENATED MODULE: ./src/step/reproduction.ts






/** The reader's shell lacks the folders that the step had first on PATH, such as a virtual environment's. */
function withOwnProgram(command, { profile, directory }, root) {
    if (typeof command === 'string')
        return command;
    const [program = '', ...args] = command;
    if (program.includes('/'))
        return command;
    const folder = profile.path.find((each) => (0,process_program/* findProgram */.Kp)(program, { env: { PATH: (0,external_node_path_.resolve)(root, each) }, directory: root }));
    if (folder === undefined)
        return command;
    return [`${(0,external_node_path_.isAbsolute)(folder) ? folder : (0,paths/* relativePath */.iZ)(directory, folder)}/${program}`, ...args];
}
function afterVariables(command, variables) {
    if (variables.length === 0)
        return (0,model_command/* commandText */.jt)(command);
    const assignments = variables.map(model_command/* assignmentText */.pP).join(' ');
    // A line of shell may hold several commands, and each needs them.
    return typeof command === 'string'
        ? `export ${assignments} && ${command}`
        : `${assignments} ${(0,model_command/* commandText */.jt)(command)}`;
}
/** A command that runs this failure again, from the repository's root: the one test if possible, else the step. */
function reproduction(step, { test, testFile, runner }, { redactor, root }) {
    const tool = (0,catalog/* toolById */.JN)(runner ?? step.profile.framework ?? '');
    const file = testFile && (0,paths/* relativePath */.iZ)(step.directory, testFile);
    // Once it is escaped for a pattern or a shell, a secret could no longer be found.
    const isSecret = (text) => redactor.text(text) !== text;
    const name = [...test.suite, test.name, test.selector].join(' ');
    const narrow = test.outsideTest || isSecret(name)
        ? null
        : tool?.reproduce?.({ ...test, file }, step.profile.packageManager, (0,model_command/* commandText */.jt)(step.command));
    const variables = Object.entries((0,child_environment/* additionsOf */.PM)(step, root).variables).filter(([, value]) => !isSecret(value));
    const command = afterVariables(withOwnProgram(narrow ?? step.command, step, root), variables);
    return step.directory === '.' ? command : `cd ${(0,model_command/* quoteWord */.XW)(step.directory)} && ${command}`;
}

// EXTERNAL MODULE: ./src/gate/tests.ts
var gate_tests = __webpack_require__(69804);
// EXTERNAL MODULE: ./src/step/tools.ts
var tools = __webpack_require__(30263);
;// CONCATENATED MODULE: ./src/step/rerun.ts



/** What `--failed` is to run of a red step: its failed tests if they are all that is wrong, and else all of it. */
function rerunOf(step, { sheet, reasons }, { redactor }) {
    const { failures, counts } = sheet;
    const [runner, another] = new Set([
        ...failures.flatMap((failure) => failure.runner ?? []),
        ...(0,tools/* runnersOf */.rp)(step).map(({ id }) => id),
    ]);
    const tests = failures.map(({ test: { name, suite, container, selector }, testFile }) => {
        return { name, suite, container, selector, file: testFile && (0,paths/* relativePath */.iZ)(step.directory, testFile) };
    });
    const cutOff = sheet.cutOff.flatMap(({ test }) => test.rerunWith ?? []);
    const words = [...tests.flatMap((test) => Object.values(test).flat()), ...cutOff].join(' ');
    const isExplained = reasons.every(({ code }) => code === 'tests-failed') &&
        failures.length === (0,gate_tests/* failuresIn */.xM)(counts) &&
        !failures.some(({ test }) => test.outsideTest) &&
        !(0,tools/* startsChecker */.Hy)(step);
    // No secret is written to disk.
    return runner && !another && isExplained && redactor.text(words) === words
        ? { step: step.id, failed: { runner, tests, cutOff } }
        : { step: step.id };
}

;// CONCATENATED MODULE: ./src/step/outcome.ts










/** The record of a step, before anything is known of its run. */
function stepResult(step, { status, reasons }) {
    return {
        id: step.id,
        tier: step.tier,
        check: step.check,
        directory: step.directory,
        framework: step.profile.framework,
        command: (0,model_command/* commandText */.jt)(step.command),
        status,
        exit_code: null,
        duration_ms: null,
        timed_out: false,
        log: null,
        project: step.project,
        declared: step.declared,
        evidence: step.source.map(({ file, line, what }) => ({ file, line, what })),
        signal: null,
        reasons: reasons.map(remarks/* sentenceOf */.$N),
        counts: null,
        results_from: null,
        output_tail: null,
        served_by: step.servedBy,
        shard: step.shard && { index: step.shard.index, total: step.shard.total },
        ...(step.narrowed && { narrowed: step.narrowed.by }),
        coverage_target: step.coverageTarget,
        allow_empty: step.options.allowEmpty,
        lifecycle: null,
    };
}
/** Null for a step that has nothing around its command. */
function lifecycleResult(step, lifecycle, test) {
    const { setup, evidence } = lifecycle;
    const result = {
        setup: setup ? ((0,execution/* succeeded */.gq)(setup) ? 'passed' : 'failed') : 'none',
        evidence: evidence.missing.length > 0 ? 'missing' : evidence.kept.length > 0 ? 'kept' : 'none',
        teardown: (0,gate_lifecycle/* teardownStatus */.l)(step, lifecycle),
    };
    if (Object.values(result).every((status) => status === 'none'))
        return null;
    return {
        run_id: lifecycle.runId,
        ...result,
        test,
        evidence_files: [...evidence.kept],
        kept_folder: lifecycle.keptFolder,
    };
}
/** The record of a step that nothing in the change concerns. */
function unaffectedResult(step, why) {
    return { ...stepResult(step, { status: 'unaffected', reasons: [] }), reasons: [why] };
}
function leftOutPart({ step, reason, pass }) {
    if (pass) {
        const { fingerprint, origin, heard, risks, coverage } = pass;
        return {
            left_out: [{ ...unaffectedResult(step, reason), ...heard, fingerprint, passed_on: origin }],
            risks,
            coverage,
        };
    }
    const risks = [{ code: 'left-out', text: reason }];
    return { left_out: [stepResult(step, { status: 'not-selected', reasons: risks })], risks };
}
/** For a step that started no process of its own. */
function unrunPart(step, judgement) {
    const result = stepResult(step, judgement);
    const findings = judgement.reasons.length > 0 ? [(0,gate_step/* stepFinding */.u8)(result)] : [];
    return { ...(0,gate_judgement/* about */.Cv)(step.id, judgement), steps: [result], findings };
}
function failedAround({ setup, teardown, verifyTeardown }) {
    return [setup, teardown, verifyTeardown].find((result) => result && !(0,execution/* succeeded */.gq)(result)) ?? undefined;
}
/** The exit code alone decides, so what a passing tool calls an error must not look like a failure. */
function softened(finding) {
    return finding.level === 'error' ? { ...finding, level: 'warning', severity: 'Low' } : finding;
}
/** A variable is a likely cause only if the failure names it. */
function variableHints(step, output, { host }) {
    const named = new Set(output.split(/\W+/));
    const unset = step.profile.envHints.filter((name) => named.has(name) && !(name in host.env || name in step.options.env));
    const text = `It may need these variables, which are not set: ${unset.join(', ')}.`;
    return unset.length > 0 ? [{ code: 'hint', step: step.id, text }] : [];
}
function filesOf(step, { collector, command }) {
    const heard = collector.tests.files?.summarise();
    // What it left out is said once, and not test by test.
    if (step.narrowed)
        return { test_files: heard?.test_files, all_files_heard: false };
    if (command?.tests?.cacheHit)
        return { ...heard, all_files_heard: false, cached: true };
    return command?.tests?.silentRunners.length ? { ...heard, all_files_heard: false } : { ...heard };
}
function ownPart({ step, serves }, { command, lifecycle, collector }, context) {
    const process = command?.process;
    const judgement = (0,gate_step/* judgeStep */.c4)({
        step,
        lifecycle,
        command: command && { ...command.judgement, process: command.process },
    });
    const passed = command?.judgement.reasons.length === 0;
    for (const failure of collector.tests.failures)
        failure.row.reproduce = reproduction(step, failure, context);
    const { findings: found = [], notes = [], risks = [], ...collected } = collector.close((serves ?? step).coverageTarget);
    const findings = passed ? found.map(softened) : found;
    const around = failedAround(lifecycle);
    const shown = process ?? around;
    const isExplained = command?.judgement.reasons.some(remarks/* isBlocker */.BE) === false && findings.some(({ level }) => level === 'error');
    const result = {
        ...stepResult(step, judgement),
        framework: step.profile.framework ?? collector.runners[0] ?? null,
        exit_code: process?.exitCode ?? null,
        duration_ms: shown ? Math.round(shown.durationMs) : null,
        timed_out: shown?.timedOut ?? false,
        log: shown ? (0,native_path/* shownPath */.p)(context.outputDirectory, shown.log) : null,
        signal: process?.signal ?? null,
        counts: collector.tests.counts,
        results_from: command?.from ?? null,
        output_tail: (passed || isExplained ? around : shown)?.tail || null,
        lifecycle: lifecycleResult(step, lifecycle, command ? (passed ? 'passed' : 'failed') : 'not-run'),
        ...filesOf(step, { collector, command }),
    };
    const { reasons } = judgement;
    const needsFinding = reasons.length > 0 && (!isExplained || around !== undefined);
    return {
        ...collected,
        ...(0,gate_judgement/* about */.Cv)(step.id, { ...judgement, risks: [...judgement.risks, ...risks] }),
        steps: [result],
        reruns: context.host.loop && reasons.length > 0
            ? [rerunOf(step, { sheet: collector.tests, reasons }, context)]
            : [],
        findings: needsFinding ? [...findings, (0,gate_step/* stepFinding */.u8)(result)] : findings,
        notes: passed ? notes : [...notes, ...variableHints(step, shown?.tail ?? '', context)],
    };
}
/** For the coverage step that another step's run served. */
function servedPart(step, server, { command, pooled }) {
    const thresholdMissed = command?.thresholdMissed === true &&
        (command.thresholdFailed === true || (0,runners/* anyFailed */.e)(server.exit_code, command.runners));
    const part = unrunPart(step, (0,gate_step/* judgeServedCoverage */.$0)({ step, server, thresholdMissed, pooled, coverage: command?.coverage ?? null }));
    return {
        ...part,
        steps: [{ ...part.steps[0], exit_code: server.exit_code, log: server.log }],
        // Where the shared run failed, its own findings say why.
        findings: server.reasons.length > 0 ? [] : part.findings,
    };
}


/***/ }),

/***/ 30263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   Hy: () => (/* binding */ startsChecker),
/* harmony export */   rp: () => (/* binding */ runnersOf)
/* harmony export */ });
/* harmony import */ var _catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71113);

function toolsOf(step) {
    return step.profile.tools.flatMap((id) => (0,_catalog_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .toolById */ .JN)(id) ?? []);
}
/** The runners that its command is known to start, and whose results can be read. */
function runnersOf(step) {
    return toolsOf(step).filter((tool) => tool.countsTests);
}
function startsChecker(step) {
    return toolsOf(step).some(({ tiers }) => tiers.includes('lint') || tiers.includes('typecheck'));
}


/***/ }),

/***/ 51243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ gitOnline),
/* harmony export */   git: () => (/* binding */ git),
/* harmony export */   parentsOfHead: () => (/* binding */ parentsOfHead)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49905);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84860);
/* harmony import */ var _git_sync_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94907);



/**
 * Never throws: a missing git is a result that is not `ok`. Only for commands that read no input: giving exec an
 * `input` crashes the process when git exits before it is written.
 */
async function git(root, args, env = {}) {
    try {
        const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)('git', [..._git_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .GIT_SETTINGS */ .bd, ...args], {
            cwd: root,
            env: { ...(0,_git_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .gitEnvironment */ ._K)(root), ...env },
            silent: true,
            ignoreReturnCode: true,
        });
        return { ok: exitCode === 0, stdout, stderr };
    }
    catch (error) {
        return { ok: false, stdout: '', stderr: (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(error) };
    }
}
/** In variables, which other users cannot list: https://git-scm.com/docs/git-config#ENVIRONMENT */
function loginVariables({ server, token }) {
    const key = `http.${server}/.extraheader`;
    const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    return {
        GIT_CONFIG_COUNT: String(first + 2),
        // An empty value drops the headers that are configured already.
        [`GIT_CONFIG_KEY_${first}`]: key,
        [`GIT_CONFIG_VALUE_${first}`]: '',
        [`GIT_CONFIG_KEY_${first + 1}`]: key,
        [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
    };
}
/** For a command that may ask the remote. If it fails with the checkout's own credentials, the login is tried. */
async function gitOnline(root, args, login) {
    const result = await git(root, args);
    return result.ok || !login ? result : git(root, args, loginVariables(login));
}
/** From the commit object, since a shallow clone hides them from everything else. */
async function parentsOfHead(root) {
    const [header = ''] = (await git(root, ['cat-file', 'commit', 'HEAD'])).stdout.split('\n\n', 1);
    return [...header.matchAll(/^parent (\w+)$/gm)].flatMap(([, parent]) => parent ?? []);
}


/***/ })

};
