export const id = 5229;
export const ids = [5229];
export const modules = {

/***/ 45229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explainDetection: () => (/* binding */ explainDetection)
/* harmony export */ });
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44534);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69366);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82520);
/* harmony import */ var _paint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15114);
/* harmony import */ var _shorten_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95427);
/* harmony import */ var _terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56245);






function evidenceText({ file, line, what }) {
    return file === null ? what : `${file}${line === null ? '' : `:${line}`}: ${what}`;
}
function preparationText({ command, directory }) {
    return (0,_model_command_js__WEBPACK_IMPORTED_MODULE_1__/* .commandText */ .jt)(command) + (directory === '.' ? '' : ` (in ${directory})`);
}
function installsOf({ profile }) {
    return profile.installRequired ? profile.install.map(preparationText) : [];
}
function missingOf({ profile }) {
    return profile.blockers.map(({ cause, remedy }) => `${cause} ${remedy}`);
}
function factsOf(step, above) {
    const { profile, options, coverageTarget } = step;
    const unlessRepeated = (textsOf) => {
        const texts = textsOf(step);
        return texts.length > 0 && above && textsOf(above).join() === texts.join() ? ['as above'] : texts;
    };
    return {
        // The config's values may be secret.
        with: [...Object.entries(profile.env).map(_model_command_js__WEBPACK_IMPORTED_MODULE_1__/* .assignmentText */ .pP), ...Object.keys(options.env)],
        because: step.source.map(evidenceText),
        runs: step.whyItRuns ? [step.whyItRuns] : [],
        install: unlessRepeated(installsOf),
        build: (step.build.length > 0 ? step.build : profile.build).map(preparationText),
        first: profile.prerequisites.map(preparationText),
        target: coverageTarget === null ? [] : [`${coverageTarget}%`],
        shares: step.servedBy === null ? [] : [`the run of ${step.servedBy}`],
        missing: unlessRepeated(missingOf),
    };
}
function stepLines(step, facts, paint) {
    const notes = [step.check, step.profile.framework].filter(Boolean).join(', ');
    const place = step.directory === '.' ? '' : `${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(step.directory)} `;
    return [
        `  ${place}$ ${paint('cyan', (0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_model_command_js__WEBPACK_IMPORTED_MODULE_1__/* .commandText */ .jt)(step.command)))}${notes && paint('dim', `  (${notes})`)}`,
        ...Object.entries(facts).flatMap(([label, texts]) => texts.map((text) => `      ${paint(label === 'missing' || label === 'not run' ? 'yellow' : 'dim', label.padEnd(8))}${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text)}`)),
    ];
}
function tierLines({ plan: { steps, leftOut } }, paint) {
    return _model_tiers_js__WEBPACK_IMPORTED_MODULE_3__/* .TIERS */ .iB.flatMap((tier) => {
        const lines = [
            ...steps.flatMap((step, index) => step.tier === tier ? stepLines(step, factsOf(step, steps[index - 1]), paint) : []),
            ...leftOut.flatMap(({ step, why }) => step.tier === tier
                ? stepLines(step, { because: step.source.map(evidenceText), 'not run': [why] }, paint)
                : []),
        ];
        return lines.length > 0
            ? [paint('bold', tier), ...lines]
            : [`${paint('bold', tier)} ${paint('dim', 'UNAVAILABLE')}`];
    });
}
function ciTable({ ci }, paint) {
    const rows = (0,_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .ciRows */ .G)(ci).map(({ entry, status, command, detail }) => [
        paint(entry.status === 'covered' ? 'green' : 'yellow', status),
        paint('dim', (0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)(`${entry.file.replace('.github/workflows/', '')}:${entry.line}`)),
        (0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)(command, 60),
        (0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .line */ .n8)(detail),
    ]);
    return rows.length > 0
        ? ['', paint('bold', (0,_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .ciHeadline */ .T)(ci, 'would run here')), ...(0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .columns */ .YB)(rows).map((row) => `  ${row}`)]
        : [];
}
/** What `tiergate detect` prints: each tier's commands with the evidence for them, and the account of CI. */
function explainDetection(planned, { colour }) {
    const { detection } = planned;
    const paint = (0,_paint_js__WEBPACK_IMPORTED_MODULE_0__/* .painter */ .C)(colour);
    const { failure } = detection;
    const list = (title, sentences) => sentences.length === 0
        ? []
        : ['', paint('bold', title), ...sentences.map((sentence) => `  - ${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(sentence)}`)];
    const remedy = failure?.whatFailed === 'no_harness_detectable'
        ? ' Give one with `command`, or under `tiers` in tiergate.yml.'
        : '';
    return [
        ...tierLines(planned, paint),
        ...ciTable(planned, paint),
        ...list('Not run', detection.risks),
        ...list('Warnings', detection.warnings),
        ...(failure ? ['', paint('red', (0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(failure.detail)) + remedy] : []),
        '',
    ].join('\n');
}


/***/ })

};
