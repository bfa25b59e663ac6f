"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const failure_cjs_1 = require("./failure.cjs");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
function testOf(assertion, suite) {
    var _a;
    const test = { name: String((_a = assertion.name) !== null && _a !== void 0 ? _a : ''), suite };
    if (assertion.skip || assertion.todo)
        return { ...test, status: 'SKIP', message: assertion.todo ? 'todo' : undefined };
    if (assertion.ok)
        return { ...test, status: 'PASS' };
    const { stack } = (0, failure_cjs_1.failureOf)(assertion.error);
    return { ...test, status: 'FAIL', message: test.name, stack, ...(0, failure_cjs_1.comparisonOf)(assertion) };
}
function follow(test, parents, recorder) {
    const suite = [...parents, test.name];
    test.once('prerun', () => {
        if (test._skip)
            recorder.test({ name: test.name, suite: parents, status: 'SKIP' });
    });
    test.on('result', (result) => {
        if (typeof result !== 'string')
            (0, patch_cjs_1.quietly)(() => recorder.test(testOf(result, suite)));
    });
    test.on('test', (child) => follow(child, suite, recorder));
}
function listen(sighting) {
    const { prototype } = sighting.exported;
    const recorders = new WeakMap();
    function begin(results) {
        let isDone = false;
        results.on('done', () => (isDone = true));
        return (0, recorder_cjs_1.beginRun)(sighting, { runner: 'tape', wasOver: () => isDone });
    }
    (0, patch_cjs_1.watchMethod)(prototype, 'close', { before: (results) => { var _a; return (_a = recorders.get(results)) === null || _a === void 0 ? void 0 : _a.end(); } });
    (0, patch_cjs_1.watchMethod)(prototype, 'push', {
        before(results, [test]) {
            if (!recorders.has(results))
                recorders.set(results, begin(results));
            const recorder = recorders.get(results);
            if (recorder)
                follow(test, [], recorder);
        },
    });
}
