"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const failure_cjs_1 = require("./failure.cjs");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const declarations = new WeakMap();
const judged = new WeakSet();
function identify(runnable) {
    var _a, _b;
    const suite = runnable.titlePath().slice(0, -1).filter(Boolean);
    const file = (_a = runnable.file) !== null && _a !== void 0 ? _a : (_b = runnable.parent) === null || _b === void 0 ? void 0 : _b.file;
    return { name: runnable.title, suite, file, durationMs: runnable.duration };
}
function recordFailure(recorder, runnable, error) {
    var _a, _b;
    const identity = identify(runnable);
    const declaration = declarations.get((_b = (_a = runnable.retriedTest) === null || _a === void 0 ? void 0 : _a.call(runnable)) !== null && _b !== void 0 ? _b : runnable);
    const failure = {
        ...identity,
        declaredLine: (0, failure_cjs_1.lineIn)(declaration === null || declaration === void 0 ? void 0 : declaration.stack, identity.file),
        ...(0, failure_cjs_1.failureOf)(error),
    };
    if (runnable.type === 'test' && !judged.has(runnable))
        recorder.test({ ...failure, status: 'FAIL' });
    else
        recorder.error(failure);
}
function record(recorder, [event, runnable, error]) {
    var _a;
    if (event === 'pass') {
        recorder.test({
            ...identify(runnable),
            status: 'PASS',
            flaky: Boolean((_a = runnable.currentRetry) === null || _a === void 0 ? void 0 : _a.call(runnable)) || undefined,
        });
    }
    else if (event === 'pending')
        recorder.test({ ...identify(runnable), status: 'SKIP' });
    else if (event === 'fail')
        recordFailure(recorder, runnable, error);
    else
        return;
    judged.add(runnable);
}
function listen(sighting) {
    const mocha = sighting.exported;
    let run = null;
    function begin() {
        const recorder = run ? null : (0, recorder_cjs_1.beginRun)(sighting, { runner: 'mocha' });
        if (recorder)
            run = { recorder };
    }
    function end() {
        run === null || run === void 0 ? void 0 : run.recorder.end();
        run = null;
    }
    (0, patch_cjs_1.watchMethod)(mocha.Runner.prototype, 'emit', {
        before(runner, args) {
            var _a;
            if (run && args[0] === 'start')
                (_a = run.runner) !== null && _a !== void 0 ? _a : (run.runner = runner);
            if ((run === null || run === void 0 ? void 0 : run.runner) !== runner)
                return;
            if (args[0] === 'end')
                end();
            else
                record(run.recorder, args);
        },
    });
    (0, patch_cjs_1.watchMethod)(mocha.Suite.prototype, 'addTest', {
        before: (_suite, [test]) => declarations.set(test, new Error()),
    });
    (0, patch_cjs_1.watchMethod)(mocha.prototype, 'run', { before: begin });
    (0, patch_cjs_1.watchMethod)(mocha.prototype, 'loadFilesAsync', {
        before: begin,
        failed(_mocha, error) {
            if (!run || run.runner)
                return;
            run.recorder.error({ name: 'Loading the test files', ...(0, failure_cjs_1.failureOf)(error) });
            end();
        },
    });
}
