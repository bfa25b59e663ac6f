"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Reporter = void 0;
const failure_cjs_1 = require("./failure.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
function failureIn(errors) {
    var _a, _b;
    const texts = errors.map((error) => { var _a, _b; return ((_b = (_a = error.message) !== null && _a !== void 0 ? _a : error.value) !== null && _b !== void 0 ? _b : '').replace(/^Error: /, ''); });
    const placed = (_a = errors.find((error) => error.location)) !== null && _a !== void 0 ? _a : errors[0];
    const stack = (0, failure_cjs_1.withCauses)((_b = placed === null || placed === void 0 ? void 0 : placed.stack) !== null && _b !== void 0 ? _b : '', placed) || undefined;
    return { message: texts.join('\n\n'), stack, laterErrors: texts.slice(1) };
}
function wasCutOff(test) {
    return test.outcome() === 'skipped' && test.expectedStatus !== 'skipped';
}
function outcomeOf(test) {
    var _a, _b;
    const outcome = test.outcome();
    if (outcome === 'expected')
        return { status: 'PASS' };
    if (outcome === 'flaky')
        return { status: 'PASS', flaky: true };
    if (outcome === 'skipped') {
        const reason = (_a = test.annotations.find(({ type }) => type === 'skip' || type === 'fixme')) === null || _a === void 0 ? void 0 : _a.description;
        return { status: 'SKIP', message: wasCutOff(test) ? 'It did not run.' : reason };
    }
    const { errors = [], stdout = [], stderr = [] } = (_b = test.results[test.results.length - 1]) !== null && _b !== void 0 ? _b : {};
    return {
        status: 'FAIL',
        output: [...stdout, ...stderr].join(''),
        ...failureIn(errors.length > 0 ? errors : [{ message: 'It was expected to fail, and passed.' }]),
    };
}
function recordAll(tests, recorder, narrowing) {
    var _a;
    const retriable = !tests.some(wasCutOff);
    for (const test of tests) {
        const [, project = '', file = '', ...titles] = test.titlePath();
        const selector = narrowing.select({ project, file, titles });
        if (!selector)
            continue;
        const result = {
            name: test.title,
            suite: [project, ...titles.slice(0, -1)].filter(Boolean),
            file: test.location.file,
            declaredLine: test.location.line,
            durationMs: (_a = test.results[test.results.length - 1]) === null || _a === void 0 ? void 0 : _a.duration,
            ...outcomeOf(test),
        };
        recorder.test(retriable ? narrowing.withSelector(result, selector) : result);
    }
}
class Reporter {
    constructor() {
        this.recorder = (0, patch_cjs_1.quietly)(() => (0, recorder_cjs_1.beginRun)(Reporter.sighting, { runner: 'playwright' }));
        this.tests = [];
        delete process.env.PW_TEST_REPORTER;
    }
    printsToStdio() {
        return false;
    }
    onBegin(_config, root) {
        this.tests = root.allTests();
    }
    onError(error) {
        var _a, _b, _c;
        if (/^(Error: )?No tests found|^Testing stopped early/.test((0, failure_cjs_1.uncoloured)((_a = error.message) !== null && _a !== void 0 ? _a : '')))
            return;
        const { file, line } = (_b = error.location) !== null && _b !== void 0 ? _b : {};
        (_c = this.recorder) === null || _c === void 0 ? void 0 : _c.error({ file, failedLine: line, ...failureIn([error]) });
    }
    onEnd() {
        const { recorder, tests } = this;
        if (!recorder)
            return;
        (0, patch_cjs_1.quietly)(() => {
            recordAll(tests, recorder, (0, narrowing_cjs_1.narrowingOf)(Reporter.sighting.settings, 'playwright'));
            recorder.end();
        });
    }
}
exports.Reporter = Reporter;
exports.default = Reporter;
