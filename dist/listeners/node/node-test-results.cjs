"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.resultRecorder = resultRecorder;
const path_1 = require("path");
const failure_cjs_1 = require("./failure.cjs");
const node_test_files_cjs_1 = require("./node-test-files.cjs");
const node_test_narrowing_cjs_1 = require("./node-test-narrowing.cjs");
const KEPT_OUTPUT = 8000;
const LATE_ERROR = /^Error: .*generated asynchronous activity after/;
function failureIn({ details }) {
    var _a, _b;
    return (0, failure_cjs_1.failureOf)((_b = (_a = details === null || details === void 0 ? void 0 : details.error) === null || _a === void 0 ? void 0 : _a.cause) !== null && _b !== void 0 ? _b : details === null || details === void 0 ? void 0 : details.error);
}
function crashIn(output) {
    var _a;
    const message = (_a = /^\w*(?:Error|Exception)\b.*/m.exec(output)) === null || _a === void 0 ? void 0 : _a[0];
    return { message: message !== null && message !== void 0 ? message : 'The process of this file failed.', stack: output || undefined };
}
function placeOf({ file, line, column }) {
    const isUnmapped = line === 1 && (column !== null && column !== void 0 ? column : 1) > 1;
    return { file: file && (0, failure_cjs_1.pathOf)(file), declaredLine: isUnmapped ? undefined : line };
}
function outcomeOf(data, hasFailedChild) {
    const { skip, todo, nesting, details: { error, type } = {} } = data;
    if (skip)
        return { status: 'SKIP', message: skip === true ? undefined : skip };
    if (todo)
        return type === 'suite' ? null : { status: 'SKIP', message: todo === true ? 'todo' : todo };
    if (!error)
        return type === 'suite' ? null : { status: 'PASS' };
    if (error.failureType === 'subtestsFailed' && hasFailedChild)
        return null;
    if (error.failureType === 'cancelledByParent' && nesting > 0) {
        return type === 'suite' ? null : { status: 'SKIP', message: failureIn(data).message };
    }
    return { status: type === 'suite' ? 'ERROR' : 'FAIL', ...failureIn(data) };
}
function resultRecorder(recorder, settings) {
    const open = [];
    const errorOutput = new Map();
    let toldOfLateError = false;
    function recordFile(file, data) {
        var _a, _b;
        const { error, duration_ms: durationMs } = (_a = data.details) !== null && _a !== void 0 ? _a : {};
        if (!error) {
            const name = (0, path_1.relative)(process.cwd(), file).replace(/\\/g, '/');
            if ((0, node_test_files_cjs_1.countsAsTest)(file, settings))
                recorder.test({ name, suite: [], status: 'PASS', file, durationMs });
        }
        else if (error.failureType === 'testCodeFailure') {
            if (!toldOfLateError)
                recorder.error({ file, ...crashIn((_b = errorOutput.get(file)) !== null && _b !== void 0 ? _b : '') });
        }
        else if (error.failureType !== 'subtestsFailed')
            recorder.error({ file, ...failureIn(data) });
    }
    function recordTest(data) {
        var _a, _b, _c;
        const parents = open.slice(0, data.nesting);
        const outcome = outcomeOf(data, (_b = (_a = open[data.nesting]) === null || _a === void 0 ? void 0 : _a.hasFailedChild) !== null && _b !== void 0 ? _b : false);
        if (!outcome || (0, node_test_narrowing_cjs_1.isLeftOut)(data, settings))
            return;
        const suite = parents.map(({ name }) => name);
        const test = {
            name: data.name,
            suite,
            durationMs: (_c = data.details) === null || _c === void 0 ? void 0 : _c.duration_ms,
            ...placeOf(data),
            ...outcome,
            selector: outcome.status === 'FAIL' ? (0, node_test_narrowing_cjs_1.selectorOf)(data, parents) : undefined,
        };
        if (outcome.status === 'ERROR')
            recorder.error(test);
        else
            recorder.test(test);
        if (outcome.status === 'PASS' || outcome.status === 'SKIP')
            return;
        for (const parent of parents)
            parent.hasFailedChild = true;
    }
    return (event, data) => {
        var _a, _b;
        const { message = '' } = data;
        const file = data.file && (0, path_1.resolve)((0, failure_cjs_1.pathOf)(data.file));
        if (event === 'start')
            open.splice(data.nesting, Infinity, { ...data, hasFailedChild: false });
        else if (event === 'stderr' && file) {
            errorOutput.set(file, `${(_a = errorOutput.get(file)) !== null && _a !== void 0 ? _a : ''}${message.replace(/\n?$/, '\n')}`.slice(-KEPT_OUTPUT));
        }
        else if (event === 'diagnostic' && LATE_ERROR.test(message)) {
            const [, testFile, line] = (_b = / at (.+?):(\d+):\d+ generated/.exec(message)) !== null && _b !== void 0 ? _b : [];
            const declaredLine = line ? Number(line) : undefined;
            recorder.error({ name: 'An error after a test had ended', message, file: testFile, declaredLine });
            toldOfLateError = true;
        }
        else if (event === 'pass' || event === 'fail') {
            if (data.nesting === 0 && (0, path_1.resolve)(data.name) === file)
                recordFile(file, data);
            else
                recordTest(data);
            toldOfLateError = false;
        }
    };
}
