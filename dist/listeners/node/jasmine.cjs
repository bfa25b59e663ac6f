"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const failure_cjs_1 = require("./failure.cjs");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
function valuesIn(expectation) {
    var _a, _b;
    if (!['toBe', 'toEqual'].includes((_a = expectation.matcherName) !== null && _a !== void 0 ? _a : ''))
        return {};
    if ('actual' in expectation)
        return (0, failure_cjs_1.comparisonOf)(expectation);
    const [, actual, expected] = (_b = /^Expected (?!\$)(.+?)(?<! not) to (?:be|equal) (.+)\.$/.exec(expectation.message)) !== null && _b !== void 0 ? _b : [];
    return { expected, actual };
}
function failureIn(expectations) {
    return (0, failure_cjs_1.allOf)(expectations.map((expectation) => {
        var _a;
        return ({
            message: expectation.message,
            stack: (0, failure_cjs_1.withoutOurFrames)((_a = expectation.stack) !== null && _a !== void 0 ? _a : '') || undefined,
            ...valuesIn(expectation),
        });
    }));
}
function reporterFor(recorder) {
    const paths = new Map();
    const open = [];
    function suiteOf({ id, parentSuiteId = open[open.length - 1] }) {
        var _a, _b, _c, _d;
        const worker = (_b = (_a = /^\d+-/.exec(id)) === null || _a === void 0 ? void 0 : _a[0]) !== null && _b !== void 0 ? _b : '';
        return (_d = (_c = paths.get(`${parentSuiteId}`)) !== null && _c !== void 0 ? _c : paths.get(`${worker}${parentSuiteId}`)) !== null && _d !== void 0 ? _d : [];
    }
    const placeOf = (result) => ({
        name: result.description,
        suite: suiteOf(result),
        file: result.filename && (0, failure_cjs_1.pathOf)(result.filename),
    });
    return {
        reporterCapabilities: { parallel: true },
        suiteStarted(suite) {
            paths.set(suite.id, [...suiteOf(suite), suite.description]);
            open.push(suite.id);
        },
        specDone(spec) {
            var _a;
            const test = { ...placeOf(spec), durationMs: (_a = spec.duration) !== null && _a !== void 0 ? _a : undefined };
            if (spec.status === 'passed')
                recorder.test({ ...test, status: 'PASS' });
            else if (spec.status !== 'failed')
                recorder.test({
                    ...test,
                    status: 'SKIP',
                    message: spec.pendingReason || undefined,
                    filtered: spec.status === 'excluded' || undefined,
                });
            else
                recorder.test({ ...test, status: 'FAIL', ...failureIn(spec.failedExpectations) });
        },
        suiteDone(suite) {
            open.pop();
            if (suite.failedExpectations.length > 0)
                recorder.error({ ...placeOf(suite), ...failureIn(suite.failedExpectations) });
        },
        jasmineDone({ failedExpectations }) {
            for (const expectation of failedExpectations)
                recorder.error(failureIn([expectation]));
            recorder.end();
        },
    };
}
function listen(sighting) {
    const { prototype } = sighting.exported;
    const loadsSpecs = Reflect.has(prototype, 'loadSpecs');
    const recorders = new WeakMap();
    const join = (jasmine) => {
        const recorder = recorders.get(jasmine);
        if (recorder)
            jasmine.addReporter(reporterFor(recorder));
    };
    if (loadsSpecs)
        (0, patch_cjs_1.watchMethod)(prototype, 'loadSpecs', { after: join });
    (0, patch_cjs_1.watchMethod)(prototype, 'execute', {
        before(jasmine) {
            const recorder = (0, recorder_cjs_1.beginRun)(sighting, { runner: 'jasmine' });
            if (recorder)
                recorders.set(jasmine, recorder);
            if (!loadsSpecs)
                join(jasmine);
        },
        failed(jasmine, error) {
            var _a, _b;
            (_a = recorders.get(jasmine)) === null || _a === void 0 ? void 0 : _a.error({ name: 'Loading the test files', ...(0, failure_cjs_1.failureOf)(error) });
            (_b = recorders.get(jasmine)) === null || _b === void 0 ? void 0 : _b.end();
        },
    });
}
