"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const path_1 = require("path");
const url_1 = require("url");
const failure_cjs_1 = require("./failure.cjs");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const FAULTS = {
    'hook-failed': 'A hook failed.',
    'uncaught-exception': 'An exception was not caught.',
    'unhandled-rejection': 'A rejection was not handled.',
    'internal-error': 'ava failed.',
    'shared-worker-error': 'A shared worker failed.',
    'missing-ava-import': 'The file does not import ava.',
    'process-exit': 'process.exit was called before ava had finished its tests.',
    'worker-failed': 'The worker of this file ended before its tests had.',
    timeout: 'ava timed out while tests were running.',
};
function valuesIn(details) {
    const diff = details.find(({ label }) => label.startsWith('Difference'));
    if (!diff)
        return {};
    const lines = (0, failure_cjs_1.uncoloured)(diff.formatted).split('\n');
    const without = (sign) => lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice('- '.length))).join('\n');
    return { expected: without('-'), actual: without('+') };
}
function failureIn(error) {
    var _a, _b, _c, _d;
    if (!error)
        return {};
    const details = (_b = (_a = error.formattedDetails) !== null && _a !== void 0 ? _a : error.values) !== null && _b !== void 0 ? _b : [];
    const parts = details.flatMap(({ label, formatted }) => [label, formatted]);
    const message = [error.message, error.formattedError, ...parts].filter(Boolean).join('\n');
    return {
        message,
        stack: (0, failure_cjs_1.withCauses)((_c = (0, failure_cjs_1.failureOf)(error).stack) !== null && _c !== void 0 ? _c : '', error.originalError) || undefined,
        failedLine: (_d = error.source) === null || _d === void 0 ? void 0 : _d.line,
        ...valuesIn(details),
    };
}
function wasCutShort({ type, testFile }, status, version) {
    const stats = type === 'worker-finished' && version < 5 && status.stats.byFile.get(testFile);
    return stats ? stats.declaredTests === 0 || stats.remainingTests > 0 : false;
}
function changeRecorder(recorder) {
    const broken = new Set();
    return ({ type, testFile: file, title, duration: durationMs, ...change }) => {
        var _a;
        const test = { name: title !== null && title !== void 0 ? title : '', suite: [], file, durationMs };
        const message = FAULTS[type];
        if (type === 'test-passed')
            recorder.test({ ...test, status: 'PASS' });
        else if (type === 'test-failed')
            recorder.test({ ...test, status: 'FAIL', ...failureIn(change.err), output: (_a = change.logs) === null || _a === void 0 ? void 0 : _a.join('\n') });
        else if (type === 'selected-test' && (change.skip || change.todo)) {
            recorder.test({ ...test, status: 'SKIP', message: change.todo ? 'todo' : undefined });
        }
        else if (message && !(type === 'worker-failed' && broken.has(file))) {
            broken.add(file);
            recorder.error({ name: title, file, message, stack: change.stack, ...failureIn(change.err) });
        }
    };
}
function attach(sighting, prototype) {
    var _a;
    const version = parseInt((_a = (0, recorder_cjs_1.versionOf)(sighting.file)) !== null && _a !== void 0 ? _a : '');
    let record;
    (0, patch_cjs_1.watchMethod)(prototype, 'emitStateChange', {
        before(status, [change]) {
            record === null || record === void 0 ? void 0 : record(wasCutShort(change, status, version) ? { ...change, type: 'worker-failed' } : change);
        },
    });
    const recorder = (0, recorder_cjs_1.beginRun)(sighting, { runner: 'ava', wasOver: () => true });
    if (recorder)
        record = changeRecorder(recorder);
}
function listen(sighting) {
    const root = (0, path_1.dirname)(sighting.file).replace(/entrypoints$/, '');
    import((0, url_1.pathToFileURL)((0, path_1.join)(root, 'lib', 'run-status.js')).href)
        .then((loaded) => attach(sighting, loaded.default.prototype))
        .catch(() => undefined);
}
