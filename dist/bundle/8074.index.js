export const id = 8074;
export const ids = [8074];
export const modules = {

/***/ 18074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withPlaces: () => (/* binding */ withPlaces)
/* harmony export */ });
/* harmony import */ var _record_excerpts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24481);

const LINES_AROUND = 2;
const MOST_EXCERPTS = 1000;
function withExcerpts(findings, { tree, redactor }) {
    const read = (0,_record_excerpts_js__WEBPACK_IMPORTED_MODULE_0__/* .excerptReader */ .D)(tree, redactor);
    let room = MOST_EXCERPTS;
    return findings.map((finding) => {
        const { kind, file, line } = finding;
        if (kind !== 'test' || file === null || line === null || room-- <= 0)
            return finding;
        const excerpt = read(file, { first: line - LINES_AROUND, last: line + LINES_AROUND });
        return excerpt && excerpt.first_line + excerpt.lines.length > line ? { ...finding, excerpt } : finding;
    });
}
/** Adds to the findings what only the checkout knows: their source, and their places in a pull request's head. */
async function withPlaces(results, context) {
    const findings = withExcerpts(results.findings, context);
    const { change, cancel } = context.host;
    if (change?.event !== 'pull-request' || cancel.aborted)
        return { ...results, findings };
    const { placedOnHead } = await Promise.all(/* import() */[__webpack_require__.e(9905), __webpack_require__.e(9429)]).then(__webpack_require__.bind(__webpack_require__, 9429));
    return { ...results, findings: await placedOnHead(findings, context.root, change, context.host.gitLogin) };
}


/***/ }),

/***/ 24481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ excerptReader)
/* harmony export */ });
/* harmony import */ var _render_shorten_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95427);

const WIDTH = 240;
/** Reads only the repository's own files, since a report may name any, such as an ignored `.env`. */
function excerptReader(tree, redactor) {
    const own = new Set(tree.files);
    const read = new Map();
    function linesOf(file) {
        const text = (own.has(file) && tree.read(file)?.trimEnd()) || '';
        // Redacted whole, since a part of a secret is not recognised. One of several lines would shift the numbers.
        const lines = redactor.text(text).split('\n');
        return text && lines.length === text.split('\n').length ? lines : [];
    }
    return (file, { first, last }) => {
        const all = read.get(file) ?? linesOf(file);
        read.set(file, all);
        const start = Math.max(1, first);
        const lines = all.slice(start - 1, last).map((line) => (0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(line, WIDTH));
        return lines.length > 0 ? { first_line: start, lines } : null;
    };
}


/***/ })

};
