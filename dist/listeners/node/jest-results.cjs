"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.projectOf = projectOf;
exports.recordFile = recordFile;
const failure_cjs_1 = require("./failure.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const STATUSES = { passed: 'PASS', failed: 'FAIL' };
function projectOf({ context: { config } }) {
    var _a;
    return typeof config.displayName === 'object' ? config.displayName.name : ((_a = config.displayName) !== null && _a !== void 0 ? _a : '');
}
function failureIn({ failureMessages, failureDetails }) {
    var _a, _b, _c, _d, _e;
    const [message] = ((_a = failureMessages[0]) !== null && _a !== void 0 ? _a : '').replace(/^Error: /, '').split(/\n\s+at /);
    const details = (_c = (_b = failureDetails === null || failureDetails === void 0 ? void 0 : failureDetails[0]) === null || _b === void 0 ? void 0 : _b.error) !== null && _c !== void 0 ? _c : failureDetails === null || failureDetails === void 0 ? void 0 : failureDetails[0];
    const stack = (0, failure_cjs_1.withoutOurFrames)(failureMessages.join('\n\n'));
    return { message, stack, ...(0, failure_cjs_1.comparisonOf)((_e = (_d = details === null || details === void 0 ? void 0 : details.matcherResult) !== null && _d !== void 0 ? _d : details) !== null && _e !== void 0 ? _e : {}) };
}
function faultIn({ testExecError, failureMessage }) {
    const { message, stack } = (0, failure_cjs_1.failureOf)(testExecError);
    const text = (testExecError === null || testExecError === void 0 ? void 0 : testExecError.message) ? message : stack === null || stack === void 0 ? void 0 : stack.split(/\n\s+at /)[0];
    return { message: text !== null && text !== void 0 ? text : message, stack: stack || (failureMessage !== null && failureMessage !== void 0 ? failureMessage : undefined) };
}
function recordFile(testFile, result, to) {
    var _a, _b, _c, _d;
    const file = testFile.path;
    const project = projectOf(testFile);
    for (const test of result.testResults) {
        const selector = to.narrowing.select({ project, file, titles: [...test.ancestorTitles, test.title] });
        if (!selector)
            continue;
        const status = (_a = STATUSES[test.status]) !== null && _a !== void 0 ? _a : 'SKIP';
        const outcome = {
            name: test.title,
            suite: project ? [project, ...test.ancestorTitles] : test.ancestorTitles,
            status,
            file,
            declaredLine: (_b = test.location) === null || _b === void 0 ? void 0 : _b.line,
            durationMs: (_c = test.duration) !== null && _c !== void 0 ? _c : undefined,
            flaky: (status === 'PASS' && ((_d = test.invocations) !== null && _d !== void 0 ? _d : 1) > 1) || undefined,
            message: test.status === 'todo' ? 'todo' : undefined,
            filtered: status === 'SKIP' ? (0, narrowing_cjs_1.isFiltered)(to, [...test.ancestorTitles, test.title]) : undefined,
            ...(status === 'FAIL' && failureIn(test)),
        };
        to.recorder.test(to.retriable ? to.narrowing.withSelector(outcome, selector) : outcome);
    }
    if (result.testExecError)
        to.recorder.error({ file, ...faultIn(result) });
}
