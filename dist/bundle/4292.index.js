export const id = 4292;
export const ids = [4292];
export const modules = {

/***/ 84292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  givenFiles: () => (/* binding */ givenFiles),
  performReport: () => (/* binding */ performReport)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/judgement.ts
var gate_judgement = __webpack_require__(43842);
// EXTERNAL MODULE: ./src/model/plain-text.ts
var plain_text = __webpack_require__(7271);
// EXTERNAL MODULE: ./src/gate/coverage.ts
var gate_coverage = __webpack_require__(48307);
// EXTERNAL MODULE: ./src/gate/tests.ts
var tests = __webpack_require__(69804);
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
    return lacking.map((tier) => judged(tier, (0,gate_judgement/* red */.wv)('report-absent', `The tiers input names ${tier}, but no report of that kind was read.`)));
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
var run = __webpack_require__(38220);
// EXTERNAL MODULE: ./src/model/problem.ts
var problem = __webpack_require__(84860);
// EXTERNAL MODULE: ./src/record/fold.ts
var fold = __webpack_require__(52572);
// EXTERNAL MODULE: ./src/system/glob.ts
var system_glob = __webpack_require__(45297);
// EXTERNAL MODULE: ./src/system/native-path.ts
var native_path = __webpack_require__(24158);
// EXTERNAL MODULE: ./src/step/results/collector.ts + 37 modules
var results_collector = __webpack_require__(38425);
// EXTERNAL MODULE: ./src/step/results/twins.ts
var twins = __webpack_require__(54282);
;// CONCATENATED MODULE: ./src/pipeline/report.ts










/** The files that the `reports` input names. A glob that matches nothing is red. */
async function givenFiles({ settings, parts, }) {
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
    const expectsLint = settings.inputs.tiers?.includes('lint');
    const collector = new results_collector/* Collector */.gR(context, { step: null, project: base, directory: base, expectsLint });
    const read = [];
    for (const path of (0,twins/* withoutTwins */.o)(await givenFiles(context))) {
        const file = (0,native_path/* shownPath */.p)(root, path);
        const { format, kind, error } = await collector.read(path, (0,external_node_path_.isAbsolute)(file) ? base : (0,native_path/* shownPath */.p)(root, (0,external_node_path_.dirname)(path)));
        parts.push({ reports: [{ file, format: format ?? null, error: error ?? null }] });
        read.push({ file, kind });
        if (!kind)
            parts.push((0,gate_judgement/* blocked */.Z5)((0,results_collector/* unreadable */.O$)(file, error)));
    }
    parts.push(...(0,results_collector/* loneCompanions */.cm)(read).map((blocker) => (0,gate_judgement/* blocked */.Z5)(blocker)));
    collector.addFailedRun();
    const kinds = new Set(read.flatMap(({ kind }) => (kind && kind !== 'companion' ? kind : [])));
    if (collector.tests.failures.length > 0)
        kinds.add('tests');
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


/***/ })

};
