export const id = 229;
export const ids = [229];
export const modules = {

/***/ 4534:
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

/***/ 5229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explainDetection: () => (/* binding */ explainDetection)
/* harmony export */ });
/* harmony import */ var _model_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4534);
/* harmony import */ var _model_tiers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9366);
/* harmony import */ var _paint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5114);
/* harmony import */ var _shorten_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5427);




function evidenceText({ file, line, what }) {
    return file === null ? what : `${file}${line === null ? '' : `:${line}`}: ${what}`;
}
function preparationText({ command, directory }) {
    return (0,_model_command_js__WEBPACK_IMPORTED_MODULE_1__/* .commandText */ .jt)(command) + (directory === '.' ? '' : ` (in ${directory})`);
}
function installsOf({ install, installRequired }) {
    return installRequired ? install.map(preparationText) : [];
}
function missingOf({ blockers }) {
    return blockers.map(({ cause, remedy }) => `${cause} ${remedy}`);
}
function factsOf(harness, above) {
    const waits = harness.tier === 'mutation' || (harness.lacks !== null && harness.tier !== 'unit');
    const labelled = (label, texts) => texts.map((text) => [label, text]);
    const unlessRepeated = (textsOf) => {
        const texts = textsOf(harness);
        return texts.length > 0 && above && textsOf(above).join() === texts.join() ? ['as above'] : texts;
    };
    const variables = Object.entries(harness.env).map(_model_command_js__WEBPACK_IMPORTED_MODULE_1__/* .assignmentText */ .pP);
    return [
        ...labelled('with', variables),
        ...labelled('because', harness.evidence.map(evidenceText)),
        ...labelled('install', unlessRepeated(installsOf)),
        ...labelled('build', harness.build.map(preparationText)),
        ...labelled('first', harness.prerequisites.map(preparationText)),
        ...labelled('target', harness.tier === 'coverage' && harness.coverageThreshold
            ? [`${harness.coverageThreshold}% of lines`]
            : []),
        ...labelled('may use', harness.envHints.length > 0 ? [harness.envHints.join(', ')] : []),
        ...labelled('missing', unlessRepeated(missingOf)),
        ...labelled('waits', waits
            ? [`It runs only once it is declared${harness.lacks ? `, as it needs ${harness.lacks}` : ''}.`]
            : []),
    ];
}
function harnessLines(harness, above, { primary }, paint) {
    const notes = [harness.framework, harness.id === primary && 'primary'].filter(Boolean).join(', ');
    const place = harness.directory === '.' ? '' : `${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(harness.directory)} `;
    return [
        `  ${place}$ ${paint('cyan', (0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_model_command_js__WEBPACK_IMPORTED_MODULE_1__/* .commandText */ .jt)(harness.command)))}${notes && paint('dim', `  (${notes})`)}`,
        ...factsOf(harness, above).map(([label, text]) => `      ${paint(label === 'missing' ? 'yellow' : 'dim', label.padEnd(8))}${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text)}`),
    ];
}
function tierLines(detection, paint) {
    const inOrder = _model_tiers_js__WEBPACK_IMPORTED_MODULE_3__/* .TIERS */ .iB.flatMap((tier) => detection.harnesses.filter((harness) => harness.tier === tier));
    return _model_tiers_js__WEBPACK_IMPORTED_MODULE_3__/* .TIERS */ .iB.flatMap((tier) => {
        const lines = inOrder.flatMap((harness, index) => harness.tier === tier ? harnessLines(harness, inOrder[index - 1], detection, paint) : []);
        return lines.length > 0
            ? [paint('bold', tier), ...lines]
            : [`${paint('bold', tier)} ${paint('dim', 'UNAVAILABLE')}`];
    });
}
/** What `tiergate detect` prints: each tier's commands, with the evidence for them. */
function explainDetection(detection, { colour }) {
    const paint = (0,_paint_js__WEBPACK_IMPORTED_MODULE_0__/* .painter */ .C)(colour);
    const { failure } = detection;
    const list = (title, sentences) => sentences.length === 0
        ? []
        : ['', paint('bold', title), ...sentences.map((sentence) => `  - ${(0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(sentence)}`)];
    const remedy = failure?.whatFailed === 'no_harness_detectable'
        ? ' Give one with `command`, or under `tiers` in tiergate.yml.'
        : '';
    return [
        ...tierLines(detection, paint),
        ...list('Not run', detection.risks),
        ...list('Warnings', detection.warnings),
        ...(failure ? ['', paint('red', (0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(failure.detail)) + remedy] : []),
        '',
    ].join('\n');
}


/***/ })

};
