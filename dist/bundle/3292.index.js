export const id = 3292;
export const ids = [3292];
export const modules = {

/***/ 43292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withProofJudged: () => (/* binding */ withProofJudged)
/* harmony export */ });
/* harmony import */ var _gate_proof_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50631);
/* harmony import */ var _record_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52572);


/** A leg leaves this to the merge, since another leg may hold the test that proves the change. */
async function withProofJudged(results, { host }) {
    const { proof } = results;
    if (proof?.status !== 'unproven' || results.run.leg)
        return results;
    const labels = proof.level === 'fail' ? await host.change?.labels() : undefined;
    const inMergeQueue = host.change?.event === 'merge-queue';
    return (0,_record_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)([results, (0,_gate_proof_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeProof */ .eB)(proof, { labels: labels?.names ?? [], inMergeQueue })]);
}


/***/ })

};
