export const id = 386;
export const ids = [386,292];
export const modules = {

/***/ 9293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ judgeLifecycle),
/* harmony export */   l: () => (/* binding */ teardownStatus)
/* harmony export */ });
/* harmony import */ var _model_execution_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4421);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3842);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);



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

/***/ 7702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ judgeProjects),
/* harmony export */   R: () => (/* binding */ judgeShards)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3990);
/* harmony import */ var _model_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(531);
/* harmony import */ var _model_remarks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1942);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8307);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3842);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6395);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9804);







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

/***/ 3156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ judgeProcess),
/* harmony export */   t: () => (/* binding */ judgeEnding)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3842);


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

/***/ 6395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ judgeServedCoverage),
/* harmony export */   Bc: () => (/* binding */ judgeCommand),
/* harmony export */   c4: () => (/* binding */ judgeStep),
/* harmony export */   u8: () => (/* binding */ stepFinding),
/* harmony export */   zN: () => (/* binding */ blockedStep)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7271);
/* harmony import */ var _model_remarks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1942);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8307);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3842);
/* harmony import */ var _lifecycle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9293);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3156);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9804);







const THRESHOLD_MISSED = (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('threshold-missed', "Coverage is under the project's own threshold.");
const THRESHOLDS_UNCHECKED = "A shard cannot be held to the project's coverage thresholds. The merge applies the one for all lines, and no other.";
function withStatus(judgement, whenGreen = 'passed') {
    return { ...judgement, status: judgement.reasons.length > 0 ? 'failed' : whenGreen };
}
function blockedStep(blockers) {
    return { ...(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(blockers.map(_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .blocked */ .Z5)), status: 'blocked' };
}
function unexplainedExit({ process, tests, diagnostics }) {
    const subject = tests?.counts?.passed ? 'No test failed, but the command' : 'The command';
    const found = diagnostics > 0 ? `reported ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(diagnostics, 'problem')}, and ` : '';
    return `${subject} ${found}exited with code ${process.exitCode}.`;
}
function judgeExit(command, { step, servesCoverage, audits }) {
    const { process, tests, thresholdMissed } = command;
    const ending = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeEnding */ .t)(process, 'The command', step.timeoutMs);
    const failures = tests?.counts ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeFailures */ .$)(tests.counts) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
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
    const excused = thresholdMissed && (servesCoverage || step.shard !== null) && Boolean(tests?.counts);
    // Mutation tools exit with an error for a low score, or for any survivor.
    const onlyFound = audits && (thresholdMissed || command.mutantsRead);
    if (process.exitCode !== 0 && !excused && !onlyFound) {
        return thresholdMissed ? THRESHOLD_MISSED : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('exit-code', unexplainedExit(command));
    }
    if (!tests)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    const judgement = (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeCleanExit */ .dg)(tests, {
        understood: step.profile.understood,
        mayBeEmpty: step.options.allowEmpty,
    });
    // A shard may have been dealt no tests, so emptiness is judged where the shards are merged.
    return step.shard && tests.counts && tests.silentRunners.length === 0 ? _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ : judgement;
}
function judgeCommand(command, terms) {
    const { step } = terms;
    const counts = command.tests?.counts ?? null;
    const exit = judgeExit(command, terms);
    const ranWell = exit.reasons.length === 0;
    const unread = command.unreadReports.join(', ');
    const changed = command.changedFiles.join(', ');
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([
        exit,
        // A run that broke explains its missing reports.
        ...(exit.reasons.some(_model_remarks_js__WEBPACK_IMPORTED_MODULE_6__/* .isBlocker */ .BE) || (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .failuresIn */ .xM)(counts) > 0 ? [] : command.reportFaults.map(_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .blocked */ .Z5)),
        unread ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('stale-reports', `reports that this run did not write were not read: ${unread}.`) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        counts ? (0,_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeFlaky */ .$T)(counts, terms.failOnFlaky) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        step.tier === 'coverage' && ranWell && !step.shard
            ? (0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeCoverage */ .o)(terms.coverage, terms.audits || terms.pooled ? 0 : step.coverageTarget)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        step.shard && (command.liftedThresholds || command.thresholdMissed)
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('thresholds-unchecked', THRESHOLDS_UNCHECKED)
            : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ,
        step.tier === 'mutation' && ranWell && !command.mutantsRead
            ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)('mutants-unmeasured', 'counts unmeasured: no mutants could be read.')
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
    return withStatus(judgement, lifecycle.evidence.missing.length > 0 ? 'partial' : 'passed');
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

/***/ 1636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ changedLinesOf),
  o: () => (/* binding */ withChangedLines)
});

// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(8307);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(3842);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/measure/figures.ts
var figures = __webpack_require__(5671);
// EXTERNAL MODULE: ./src/measure/file-tally.ts + 2 modules
var file_tally = __webpack_require__(402);
// EXTERNAL MODULE: ./src/measure/line-ranges.ts
var line_ranges = __webpack_require__(73);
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

// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(2572);
;// CONCATENATED MODULE: ./src/pipeline/base/changed-lines.ts





function changedLinesOf(files) {
    return Object.fromEntries(files.flatMap(({ path, hunks }) => {
        const lines = hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
        return path !== null && lines.length > 0 ? [[path, (0,line_ranges/* rangesText */.OM)(lines)]] : [];
    }));
}
/** Marks the findings on changed lines and, unless this is only one leg, measures and gates their coverage. */
function withChangedLines(results) {
    const { change, coverage } = results;
    if (!change)
        return results;
    const changed = new Map(Object.entries(change.lines).map(([file, text]) => [file, new Set((0,line_ranges/* linesOfText */.uv)(text))]));
    const findings = results.findings.map((finding) => finding.line !== null && changed.get(finding.file ?? '')?.has(finding.line)
        ? { ...finding, on_changed_line: true }
        : finding);
    if (results.run.leg)
        return { ...results, findings };
    const { figure = null, findings: uncovered } = coverage ? changedLineCoverage(coverage, changed) : {};
    const judgement = (0,gate_judgement/* about */.Cv)('coverage', (0,gate_coverage/* judgeChangedLines */.b)(figure, change.coverage_target));
    return (0,fold/* fold */.AU)([
        { ...results, findings, coverage: coverage && { ...coverage, changed_lines: figure } },
        {
            ...judgement,
            findings: uncovered,
            tiers: judgement.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [],
        },
    ]);
}


/***/ }),

/***/ 7386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  performMerge: () => (/* binding */ performMerge)
});

// EXTERNAL MODULE: ./src/gate/judgement.ts
var judgement = __webpack_require__(3842);
;// CONCATENATED MODULE: ./src/gate/legs.ts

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
    return (0,judgement/* blocked */.Z5)({ cause, remedy, category: 'BLOCKED' });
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
function chooseLegs(given, merger) {
    const faults = [];
    const keepOnly = (legs, what, valueOf, own) => {
        const expected = own ?? commonest(legs.map(({ run }) => valueOf(run)));
        return legs.filter(({ file, run }) => {
            const isOurs = (valueOf(run) ?? expected) === expected;
            if (!isOurs)
                faults.push(incomplete(`${file} is foreign: it comes from another ${what}.`, "Give only this run's records."));
            return isOurs;
        });
    };
    const ofRun = keepOnly(given, 'workflow run', ({ job }) => job?.run_id, merger.runId);
    const ofCommit = keepOnly(ofRun, 'commit', ({ commit }) => commit?.sha, merger.commit);
    const newest = ofCommit.filter((leg) => !ofCommit.some((other) => replaces(other, leg)));
    const legs = keepOnly(newest, 'plan', ({ leg }) => leg?.plan);
    const cancelled = legs
        .filter(({ run }) => run.cancelled)
        .map(({ file }) => incomplete(`The leg of ${file} was cancelled.`, 'Run it again.'));
    const place = ({ run }) => run.leg?.index ?? run.job?.index ?? 0;
    return {
        legs: legs.sort((a, b) => place(a) - place(b)),
        judgement: (0,judgement/* allOf */.bn)([...faults, ...cancelled, ...judgePresence(legs.map(({ run }) => run))]),
    };
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(3990);
// EXTERNAL MODULE: ./src/model/tiers.ts
var tiers = __webpack_require__(9366);
// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(8307);
// EXTERNAL MODULE: ./src/gate/run.ts
var gate_run = __webpack_require__(8220);
;// CONCATENATED MODULE: ./src/gate/merge.ts





/** What one leg left out, another may have run. */
function leftOutOfAll({ steps, left_out: leftOut }) {
    const ran = new Set(steps.map((step) => step.planned_id));
    return (0,collections/* uniqueBy */.pD)(leftOut, ({ id }) => id).filter(({ id }) => !ran.has(id));
}
/** With a leg missing, a tier that no other leg ran is unknown, not unconfigured. */
function unknownTiers(legs) {
    return legs
        .flatMap(({ tiers }) => tiers)
        .flatMap(({ name, status }) => (status === 'not-selected' ? { name, status: 'blocked' } : []));
}
/** Null if some leg asked for whatever is configured. */
function askedBy(legs) {
    const asked = legs.map(({ run }) => (0,gate_run/* tiersAsked */.GP)(run.selection));
    if (legs.length === 0 || asked.includes(null))
        return null;
    return tiers/* TIERS */.iB.filter((tier) => asked.some((tiers) => tiers?.includes(tier)));
}
/** The rules of the whole run, which no leg applies, and the merge's own coverage target. */
function judgeMerged(merged, { legs, inputs }) {
    const target = inputs.coverageTarget;
    const coverage = target ? (0,judgement/* about */.Cv)('coverage', (0,gate_coverage/* judgeCoverage */.o)(merged.coverage, target)) : judgement/* PASS */.CQ;
    const tiers = coverage.reasons.length > 0 ? [{ name: 'coverage', status: 'failed' }] : [];
    const selected = legs
        .flatMap((leg) => leg.tiers)
        .filter(({ status }) => status !== 'not-selected' && status !== 'unavailable')
        .map(({ name }) => name);
    const whole = (0,gate_run/* judgeWholeRun */.s1)({
        tiers: (0,gate_run/* tierResults */.z$)({ ...merged, tiers: [...merged.tiers, ...tiers] }),
        selected,
        asked: inputs.tiers ?? askedBy(legs),
    });
    return { ...(0,judgement/* allOf */.bn)([coverage, whole]), tiers };
}

// EXTERNAL MODULE: ./src/gate/pooled.ts
var pooled = __webpack_require__(7702);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(2572);
// EXTERNAL MODULE: ./src/model/remarks.ts
var model_remarks = __webpack_require__(1942);
// EXTERNAL MODULE: ./src/record/rows.ts
var rows = __webpack_require__(6290);
;// CONCATENATED MODULE: ./src/record/leg-part.ts


/** The fields that opt out of a merge: they are about one leg's own run, or are worked out again for the whole. */
const NOT_MERGED = new Set(`schema_version verdict remarks run execution_summary environment completion test_results deviations
   reports comparison matrix audit`.split(/\s+/));
/** What one leg did not run, another may have. */
const RISKS_OF_A_SHARE = ['one-leg', 'left-out', 'tiers-unavailable'];
/** What tells a leg from the others: its id, its name, or else its file. */
function labelOf({ run, file }, all) {
    const isOwn = (label) => all.filter((other) => label(other.run) === label(run)).length === 1;
    if (run.leg && isOwn(({ leg }) => leg?.id))
        return run.leg.id;
    return isOwn(({ name }) => name) ? run.name : file;
}
function countsOf({ execution_summary: summary }) {
    if (summary.total_tests === null)
        return null;
    const { passed, failed, errors, skipped, flaky } = summary;
    return {
        total_tests: summary.total_tests,
        passed: passed ?? 0,
        failed: failed ?? 0,
        errors: errors ?? 0,
        skipped: skipped ?? 0,
        flaky: flaky ?? 0,
    };
}
function reasonsOf({ verdict, remarks }, label, all) {
    if (verdict === 'red' && remarks.reasons.length === 0)
        return [{ code: 'leg-red', leg: label, text: 'is red.' }];
    const isSaidByAll = (reason) => all.every(({ reasons }) => reasons.includes((0,model_remarks/* sentenceOf */.$N)(reason)));
    return remarks.reasons.map((reason) => (isSaidByAll(reason) ? reason : { ...reason, leg: label }));
}
/** A leg's record as a part of the merged one. Logs and evidence stay in the leg's own folder. */
function legPart(record, leg, all) {
    const label = labelOf(leg, all);
    const isOnlyRunOfItsSteps = label === leg.run.leg?.id;
    const stepIds = new Map(record.steps.map(({ id, shard }) => [
        id,
        !isOnlyRunOfItsSteps ? `${id} [${label}]` : shard ? `${id} ${shard.index}/${shard.total}` : id,
    ]));
    const stepId = (id) => (id === null ? null : (stepIds.get(id) ?? id));
    return {
        ...Object.fromEntries(Object.entries(record).filter(([field]) => !NOT_MERGED.has(field))),
        reasons: reasonsOf(record, label, all),
        risks: record.remarks.risks.filter(({ code }) => !RISKS_OF_A_SHARE.includes(code)),
        notes: record.remarks.notes,
        steps: record.steps.map((step) => ({
            ...step,
            id: stepId(step.id) ?? step.id,
            served_by: stepId(step.served_by),
            leg: label,
            planned_id: step.id,
        })),
        findings: record.findings.map((finding) => ({ ...finding, id: undefined, step: stepId(finding.step) })),
        tests: (0,rows/* mapRows */.KS)(record.test_results, (row) => ({ ...row, step: stepId(row.step) })),
        counts: countsOf(record),
        coverage: record.coverage && { ...record.coverage, changed_lines: null },
        // Any other record has judged its changed lines by itself.
        change: record.run.leg && record.change,
        versions: record.environment.dependencies,
        runtime: record.environment.runtime_version,
    };
}

// EXTERNAL MODULE: ./src/record/stored-record.ts + 8 modules
var stored_record = __webpack_require__(9953);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(4158);
// EXTERNAL MODULE: ./src/pipeline/base/changed-lines.ts + 1 modules
var changed_lines = __webpack_require__(1636);
// EXTERNAL MODULE: ./src/pipeline/report.ts + 1 modules
var report = __webpack_require__(4292);
;// CONCATENATED MODULE: ./src/pipeline/merge.ts










/** Only the heads are kept, so that memory holds one leg's tests at a time. */
async function readHeads(context) {
    const { root, parts } = context;
    return (await (0,report.givenFiles)(context)).flatMap((path) => {
        const file = (0,native_path/* shownPath */.p)(root, path);
        const { record, error: unreadable } = (0,stored_record/* readStoredRecord */.h)(path);
        if (!record || !['run', 'report', 'plan'].includes(record.run.mode)) {
            const error = unreadable ?? `is the record of mode ${record?.run.mode}, not of a leg`;
            const remedy = "Name only the legs' results.json.";
            parts.push({
                ...(0,judgement/* blocked */.Z5)({ cause: `${file} ${error}.`, remedy, category: 'VALIDATION_ERROR' }),
                reports: [{ file, format: null, error }],
            });
            return [];
        }
        parts.push({ reports: [{ file, format: 'tiergate', error: null }] });
        const { run, reasons, tiers } = record;
        // A glob over all artifacts may catch the plan's own record, which holds no results.
        return run.mode === 'plan' && record.verdict === 'green' ? [] : [{ path, file, run, reasons, tiers }];
    });
}
/** `mode: merge`: one verdict for the legs of a plan, or of the user's own matrix. */
async function performMerge(context) {
    const { host, settings, parts } = context;
    const { inputs } = settings;
    const { legs, judgement } = chooseLegs(await readHeads(context), {
        runId: host.job?.runId,
        commit: host.commit?.sha,
    });
    parts.push(judgement);
    const isWhole = parts.every(({ reasons }) => !reasons?.length);
    for (const leg of legs) {
        const { record, error } = (0,stored_record/* readStoredRecord */.h)(leg.path);
        if (!record)
            throw new Error(`${leg.file} changed while it was read: it ${error}`);
        parts.push(legPart(record, leg, legs));
    }
    const folded = (0,fold/* fold */.AU)(parts);
    const leftOut = leftOutOfAll(folded);
    const target = inputs.coverageTarget;
    const merged = (0,fold/* fold */.AU)([
        {
            ...folded,
            left_out: leftOut,
            coverage: folded.coverage && target ? (0,fold/* poolCoverage */.NC)([folded.coverage], target) : folded.coverage,
        },
        { risks: leftOut.flatMap(({ reasons }) => reasons.map((text) => ({ code: 'left-out', text }))) },
    ]);
    if (!isWhole)
        return (0,fold/* fold */.AU)([merged, { tiers: unknownTiers(legs) }]);
    const results = (0,fold/* judgePooled */.$Y)(merged, pooled/* judgeShards */.R);
    return (0,changed_lines/* withChangedLines */.o)((0,fold/* fold */.AU)([results, judgeMerged(results, { legs, inputs })]));
}


/***/ }),

/***/ 4292:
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
var gate_judgement = __webpack_require__(3842);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(8307);
// EXTERNAL MODULE: ./src/gate/tests.ts
var tests = __webpack_require__(9804);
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
    return lacking.map((tier) => judged(tier, (0,gate_judgement/* red */.wv)('report-absent', `tiers names ${tier}, but no report of that kind was read.`)));
}
/** `mode: report` judges only the kinds of file that it was given, and that `tiers` asks for. */
function judgeReports(given) {
    const { kinds, coverage, target } = given;
    const errors = given.findings.filter(({ kind, level }) => kind === 'diagnostic' && level === 'error').length;
    const unmeasured = (0,gate_judgement/* risk */.kw)('coverage-unmeasured', `The coverage target is ${target}%, but no coverage report was given.`);
    return [
        ...judgeAsked(given),
        ...judgeTestReports(given),
        ...(kinds.has('coverage') ? [judged('coverage', (0,gate_coverage/* judgeCoverage */.o)(coverage, target))] : []),
        ...(!kinds.has('coverage') && target !== null ? [judged('coverage', unmeasured, 'not-selected')] : []),
        ...(kinds.has('lint')
            ? [
                judged('lint', errors > 0 ? (0,gate_judgement/* red */.wv)('diagnostics', `${(0,plain_text/* counted */.hS)(errors, 'diagnostic')} of level error.`) : gate_judgement/* PASS */.CQ),
            ]
            : []),
        ...(kinds.has('mutation')
            ? [
                judged('mutation', given.anyMutants
                    ? gate_judgement/* PASS */.CQ
                    : (0,gate_judgement/* risk */.kw)('mutants-unmeasured', 'The mutation report holds no tested mutant.')),
            ]
            : []),
    ];
}

// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(8220);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(4860);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(2572);
// EXTERNAL MODULE: ./src/system/glob.ts
var system_glob = __webpack_require__(5297);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(4158);
// EXTERNAL MODULE: ./src/step/results/collector.ts + 25 modules
var results_collector = __webpack_require__(5164);
;// CONCATENATED MODULE: ./src/pipeline/report.ts









/** The files that the `reports` input names. A glob that matches nothing is red. */
async function givenFiles({ settings, parts }) {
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
        const remedy = 'Check the path, which starts at the working directory, and that the earlier step wrote it.';
        parts.push({
            ...(0,gate_judgement/* blocked */.Z5)({ cause: `${glob} matches no file.`, remedy, category: 'VALIDATION_ERROR' }),
            reports: [{ file: glob, format: null, error: 'matches no file' }],
        });
    }
    return [...new Set(files.flat())];
}
async function performReport(context) {
    const { settings, parts } = context;
    const { root, base } = settings.workspace;
    const collector = new results_collector/* Collector */.gR(context, { step: null, project: base, directory: base });
    const kinds = new Set();
    for (const path of await givenFiles(context)) {
        const file = (0,native_path/* shownPath */.p)(root, path);
        const { format, kind, error } = await collector.read(path, (0,external_node_path_.isAbsolute)(file) ? base : (0,native_path/* shownPath */.p)(root, (0,external_node_path_.dirname)(path)));
        parts.push({ reports: [{ file, format: format ?? null, error: error ?? null }] });
        if (kind)
            kinds.add(kind);
        else
            parts.push((0,gate_judgement/* blocked */.Z5)((0,results_collector/* unreadable */.O$)(file, error)));
    }
    const target = (settings.inputs.coverageTarget ?? settings.config.coverage.target) || null;
    const results = (0,fold/* fold */.AU)([...parts, collector.close(target)]);
    const judged = judgeReports({
        ...results,
        kinds,
        target,
        failOnFlaky: settings.config.failOnFlaky,
        anyMutants: collector.seen.has('mutant'),
        asked: settings.inputs.tiers,
        anyUnreadable: results.reasons.length > 0,
    });
    const tiers = [...(0,run/* everyTier */.M7)('not-selected'), ...judged.map(({ tier, status }) => ({ name: tier, status }))];
    return (0,fold/* fold */.AU)([results, { ...(0,gate_judgement/* allOf */.bn)(judged.map(({ judgement }) => judgement)), tiers }]);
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
