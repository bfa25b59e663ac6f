export const id = 7288;
export const ids = [7288];
export const modules = {

/***/ 17288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   flakiestOf: () => (/* binding */ flakiestOf),
/* harmony export */   slowerSteps: () => (/* binding */ slowerSteps),
/* harmony export */   slowestOf: () => (/* binding */ slowestOf),
/* harmony export */   testHistories: () => (/* binding */ testHistories),
/* harmony export */   usualTimes: () => (/* binding */ usualTimes)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53990);

const MOST_FLAKY = 10;
const SLOWEST = { most: 5, leastMs: 100 };
/** A step is much slower at twice its usual time, if that is worth noticing and the usual time is known. */
const SLOWER = { factor: 2, leastMs: 2000, leastRuns: 3 };
function median(values) {
    return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}
function timesOf(runs) {
    const timed = runs.flatMap(({ steps }) => steps).filter(({ outcome }) => outcome === 'passed');
    return new Map([...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(timed, ({ id }) => id)].map(([id, steps]) => [
        id,
        steps.flatMap(({ duration_ms: ms }) => ms ?? []),
    ]));
}
/** How long each step usually takes, by id. */
function usualTimes(runs) {
    return new Map([...timesOf(runs)].map(([id, times]) => [id, median(times.slice(0, 10))]));
}
function slowerSteps(steps, runs) {
    const [times, usual] = [timesOf(runs), usualTimes(runs)];
    return steps.flatMap(({ id, duration_ms: now }) => {
        const then = usual.get(id) ?? 0;
        const isKnown = (times.get(id)?.length ?? 0) >= SLOWER.leastRuns;
        return now !== null && isKnown && now >= then * SLOWER.factor && now - then >= SLOWER.leastMs
            ? { step: id, duration_ms: now, usual_ms: then }
            : [];
    });
}
/** The record of each test that has failed in one of these runs, by `tc_id`. */
function testHistories(runs) {
    const indexed = runs.map(({ steps, tests }) => ({
        steps: new Map(steps.map((step) => [step.id, step])),
        tests: new Map(tests.map(({ tc_id: id, outcome }) => [id, outcome])),
    }));
    const failures = runs
        .flatMap(({ tests }) => tests)
        .filter(({ outcome }) => /^(failed|flaky)$/.test(outcome));
    return new Map([...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(failures, ({ tc_id: id }) => id)].map(([id, [{ step: stepId, test_name }]]) => {
        const seen = indexed.flatMap(({ steps, tests }) => {
            const step = steps.get(stepId);
            // In a step that failed, a test that is not listed may never have been reached.
            const outcome = tests.get(id) ?? (step?.outcome === 'passed' ? 'passed' : null);
            const hasRun = tests.has(id) ? outcome !== 'skipped' : step && step.outcome !== 'unaffected';
            return hasRun ? { outcome, fingerprint: step?.fingerprint ?? null } : [];
        });
        const passedOn = new Set(seen.flatMap(({ outcome, fingerprint }) => outcome === 'passed' || outcome === 'flaky' ? (fingerprint ?? []) : []));
        const failed = seen.filter(({ outcome }) => outcome === 'failed' || outcome === 'flaky');
        const flaky = failed.filter(({ outcome, fingerprint }) => outcome === 'flaky' || passedOn.has(fingerprint ?? ''));
        return [id, { test_name, runs: seen.length, failures: failed.length, flaky: flaky.length }];
    }));
}
function flakiestOf(histories) {
    return [...histories]
        .map(([id, history]) => ({ tc_id: id, ...history }))
        .filter(({ flaky }) => flaky > 0)
        .sort((a, b) => b.flaky - a.flaky)
        .slice(0, MOST_FLAKY);
}
function slowestOf(rows) {
    const slow = [];
    for (const { tc_id, test_name, duration_ms: ms } of rows)
        if (ms !== null && ms >= SLOWEST.leastMs)
            slow.push({ tc_id, test_name, duration_ms: ms });
    return slow.sort((a, b) => b.duration_ms - a.duration_ms).slice(0, SLOWEST.most);
}


/***/ })

};
