"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.fileRecorder = fileRecorder;
exports.recordUnhandled = recordUnhandled;
const failure_cjs_1 = require("./failure.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const MATCHER = /\b(?:Any<|Anything\b|\w+Containing |String(?:Not)?Matching |NumberCloseTo )/;
function failureIn(error) {
    var _a, _b, _c;
    const failure = (0, failure_cjs_1.failureOf)(error);
    (_a = failure.stack) !== null && _a !== void 0 ? _a : (failure.stack = (_b = error === null || error === void 0 ? void 0 : error.stacks) === null || _b === void 0 ? void 0 : _b.map(({ file, line, column }) => `    at ${file}:${line}:${column}`).join('\n'));
    if ((error === null || error === void 0 ? void 0 : error.diff) && MATCHER.test((_c = failure.expected) !== null && _c !== void 0 ? _c : ''))
        return { ...failure, message: `${failure.message}\n\n${error.diff}` };
    const compared = failure.expected !== 'undefined' || failure.actual !== 'undefined';
    return compared ? failure : { message: failure.message, stack: failure.stack };
}
function failuresOf({ result, logs }) {
    var _a;
    const output = logs === null || logs === void 0 ? void 0 : logs.map(({ content }) => content.replace(/\n?$/, '\n')).join('');
    const errors = new Map((_a = result === null || result === void 0 ? void 0 : result.errors) === null || _a === void 0 ? void 0 : _a.map((error) => [`${String(error.message)}${String(error.stack)}`, error]));
    return { ...(0, failure_cjs_1.allOf)([...errors.values()].map(failureIn)), output };
}
function outcomeOf(task) {
    const { mode, result } = task;
    if ((result === null || result === void 0 ? void 0 : result.state) === 'pass')
        return { status: 'PASS', flaky: Boolean(result.retryCount) || undefined };
    if ((result === null || result === void 0 ? void 0 : result.state) === 'fail')
        return { status: 'FAIL', ...failuresOf(task) };
    if ((result === null || result === void 0 ? void 0 : result.state) === 'run')
        return { status: 'ERROR', message: 'The test started and never finished.' };
    return { status: 'SKIP', message: mode === 'todo' ? 'todo' : result === null || result === void 0 ? void 0 : result.note };
}
function fileRecorder(to) {
    const { recorder, narrowing, retriable } = to;
    const recorded = new Set();
    function record(task, titles, owner) {
        var _a, _b, _c, _d;
        const { filepath: file, projectName: project = '' } = owner;
        const suite = [project, ...titles.slice(0, -1)].filter(Boolean);
        const place = { file, suite, declaredLine: (_a = task.location) === null || _a === void 0 ? void 0 : _a.line };
        if (task.tasks) {
            for (const child of task.tasks)
                record(child, [...titles, child.name], owner);
            if ((_c = (_b = task.result) === null || _b === void 0 ? void 0 : _b.errors) === null || _c === void 0 ? void 0 : _c.length)
                recorder.error({ ...place, name: titles[titles.length - 1], ...failuresOf(task) });
            return;
        }
        const selector = narrowing.select({ project, file, titles });
        if (!selector)
            return;
        const test = { ...place, name: task.name, durationMs: (_d = task.result) === null || _d === void 0 ? void 0 : _d.duration, ...outcomeOf(task) };
        if (test.status === 'SKIP')
            test.filtered = (0, narrowing_cjs_1.isFiltered)(to, titles);
        recorder.test(retriable ? narrowing.withSelector(test, selector) : test);
    }
    return (file) => {
        if (!recorded.has(file.id))
            record(file, [], file);
        recorded.add(file.id);
    };
}
function recordUnhandled(error, recorder) {
    var _a;
    recorder.error({
        name: (_a = error.type) !== null && _a !== void 0 ? _a : 'Unhandled Error',
        file: error.VITEST_TEST_PATH,
        ...failureIn(error),
    });
}
