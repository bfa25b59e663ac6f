export const id = 362;
export const ids = [362];
export const modules = {

/***/ 9325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ judgeChangedLines),
/* harmony export */   o: () => (/* binding */ judgeCoverage)
/* harmony export */ });
/* harmony import */ var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9555);
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4461);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1112);



function isUnder({ covered, total, percent }, target) {
    // Counts are compared without dividing, so that 29 of 100 is not under 29.
    return covered === null || total === null ? percent < target : covered * 100 < target * total - 1e-7;
}
function judgeCoverage(figure, target) {
    if (!figure || figure.total === 0) {
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)('No coverage figure was produced. Have the command write a coverage report, or name its file in reports.');
    }
    const subject = figure.at_least ? 'The tool printed only percentages. In the lowest, ' : '';
    const measured = `${subject}${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percentText */ .fL)(figure.percent)} of ${figure.metric} are covered`;
    if (target !== null)
        return isUnder(figure, target) ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)(`${measured}, under the target of ${target}%.`) : _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    if (!isUnder(figure, _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_COVERAGE_TARGET */ .Dy))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)(`${measured}, under ${_model_defaults_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_COVERAGE_TARGET */ .Dy}%. No target is set, so this does not gate.`);
}
function judgeChangedLines(changed, target) {
    if (target === null)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    if (!changed)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .risk */ .kw)(`coverage.changed-lines is ${target}, but the coverage of changed lines was not measured.`);
    const { percent } = changed;
    if (percent === null || !isUnder({ ...changed, percent }, target))
        return _judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__/* .red */ .wv)(`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .percentText */ .fL)(percent)} of the changed lines are covered, under the target of ${target}%.`);
}


/***/ }),

/***/ 4334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ judgeFailures),
/* harmony export */   $T: () => (/* binding */ judgeFlaky),
/* harmony export */   PP: () => (/* binding */ judgeExecuted),
/* harmony export */   dg: () => (/* binding */ judgeCleanExit),
/* harmony export */   xM: () => (/* binding */ failuresIn)
/* harmony export */ });
/* harmony import */ var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4461);
/* harmony import */ var _judgement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1112);


function failuresIn(counts) {
    return counts ? counts.failed + counts.errors : 0;
}
function judgeFailures({ failed, errors }) {
    const parts = [
        ...(failed ? [`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(failed, 'test')} failed`] : []),
        ...(errors ? [(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(errors, 'error')] : []),
    ];
    return parts.length > 0 ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)(`${parts.join(', with ')}.`) : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
}
function judgeExecuted({ total_tests: total, skipped }) {
    if (total > skipped)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)(total === 0 ? 'No test was executed.' : `No test was executed: ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(total, 'test')}, all skipped.`);
}
function judgeFlaky({ flaky }, failOnFlaky) {
    if (flaky === 0)
        return _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    const what = `${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(flaky, 'test')} passed only on a retry`;
    return failOnFlaky ? (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)(`${what}, and fail-on-flaky is set.`) : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)(`${what}.`);
}
function judgeSilence({ counts, silentRunners, cacheHit }, understood) {
    const runners = silentRunners.join(' and ');
    if (cacheHit) {
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)(`${counts ? 'Some counts' : 'counts'} unmeasured: the build tool reused an earlier result.`);
    }
    if (silentRunners.length === 0) {
        return counts
            ? _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ
            : (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)('counts unmeasured: the command exited with 0, but no test results could be read.');
    }
    // A script that cannot be read in full may well choose between its runners.
    if (counts && !understood)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .risk */ .kw)(`counts unmeasured for ${runners}, which gave no results.`);
    return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .red */ .wv)(`The command exited with 0, but ${runners} gave no results, so its tests may not have run.`);
}
/** For a command that exited with 0: whether that is enough. */
function judgeCleanExit(heard, step) {
    const { counts, cacheHit } = heard;
    const silence = judgeSilence(heard, step.understood);
    const empty = counts && !cacheHit ? judgeExecuted(counts) : _judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ;
    if (!step.mayBeEmpty)
        return (0,_judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([silence, empty]);
    return { ..._judgement_js__WEBPACK_IMPORTED_MODULE_0__/* .PASS */ .CQ, risks: [...silence.risks, ...silence.reasons, ...empty.reasons] };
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
        const file = (0,record_collector/* shownPath */.pS)(root, path);
        const { format, kind, error } = await collector.read(path, (0,external_node_path_.isAbsolute)(file) ? base : (0,record_collector/* shownPath */.pS)(root, (0,external_node_path_.dirname)(path)));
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


/***/ }),

/***/ 4359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles),
/* harmony export */   q: () => (/* binding */ findFilesByGlob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const SKIPPED_UNLESS_NAMED = ['node_modules', '.git'];
function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
/** Asks the disk rather than the syntax, so that `app/[id]/junit.xml` means the folder of that name. */
function searchFor(glob, directory) {
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(glob) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(glob).root : '';
    const segments = glob.slice(root.length).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep === '/' ? '/' : /[\\/]/);
    let base = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, root);
    for (const [index, segment] of segments.entries()) {
        if (!statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(base, segment)))
            return { glob, base, pattern: segments.slice(index).join('/') };
        base = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(base, segment);
    }
    return { glob, base, pattern: statOf(base)?.isDirectory() ? '**' : null };
}
/** Shows a link to a file as that file. Links to folders stay links, which are not followed. */
function readFolder(folder, options, done) {
    const seenThrough = (entry) => entry.isSymbolicLink() && statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name))?.isFile()
        ? Object.assign(entry, { isFile: () => true, isSymbolicLink: () => false })
        : entry;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, options, (error, entries) => done(error, error ? [] : entries.map(seenThrough)));
}
async function walk(base, patterns, skipped) {
    const { glob } = await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(382)]).then(__webpack_require__.bind(__webpack_require__, 3382));
    return glob(patterns, {
        cwd: base,
        dot: true,
        expandDirectories: false,
        followSymbolicLinks: false,
        ignore: skipped.map((name) => `**/${name}/**`),
        fs: { readdir: readFolder },
    });
}
async function matcherOf({ base, pattern }) {
    if (pattern === null)
        return (file) => file === base;
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 23));
    const matches = picomatch(pattern, { dot: true });
    return (file) => matches((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(base, file).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/'));
}
/** Searches with the same base share one walk. */
function createFinder(searches) {
    const skippedBy = (pattern) => SKIPPED_UNLESS_NAMED.filter((name) => !pattern.split(/[/{,}]/).includes(name));
    const keyOf = ({ base, pattern }) => [base, ...skippedBy(pattern ?? '')].join('\0');
    const walks = new Map();
    return async (search) => {
        const { base, pattern } = search;
        if (pattern === null)
            return statOf(base)?.isFile() ? [base] : [];
        // Its first segment is a plain name, and is known not to exist.
        if (/^[\w.-]+(?:\/|$)/.test(pattern))
            return [];
        const key = keyOf(search);
        const shared = searches.filter((other) => keyOf(other) === key).flatMap((other) => other.pattern ?? []);
        const found = walks.get(key) ?? walk(base, shared, skippedBy(pattern));
        walks.set(key, found);
        return (await found).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(base, file)).filter(await matcherOf(search));
    };
}
/** The absolute paths of each glob's files. A folder stands for all below it; `!glob` leaves files out. */
async function findFilesByGlob(globs, directory) {
    const searches = globs.filter((glob) => /^[^!]/.test(glob)).map((glob) => searchFor(glob, directory));
    const exclusions = await Promise.all(globs
        .filter((glob) => glob.startsWith('!'))
        .map((glob) => matcherOf(searchFor(glob.slice(1), directory))));
    const isWanted = (file) => !exclusions.some((excludes) => excludes(file));
    const find = createFinder(searches);
    return new Map(await Promise.all(searches.map(async (search) => [search.glob, (await find(search)).filter(isWanted)])));
}
/** Absolute paths, sorted, each once. */
async function findFiles(globs, directory) {
    const byGlob = await findFilesByGlob(globs, directory);
    return [...new Set([...byGlob.values()].flat())].sort();
}


/***/ })

};
