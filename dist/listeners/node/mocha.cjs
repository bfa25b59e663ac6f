"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const fs_1 = require("fs");
const failure_cjs_1 = require("./failure.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const patch_cjs_1 = require("./patch.cjs");
const printed_cjs_1 = require("./printed.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const DECLARES_TESTS = /\b(?:describe|suite|it|test)(?:\.\w+)?\(/;
const declarations = new WeakMap();
const judged = new WeakSet();
let printed;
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
        output: runnable.type === 'test' && !judged.has(runnable) ? printed === null || printed === void 0 ? void 0 : printed.text : undefined,
    };
    if (runnable.type === 'test' && !judged.has(runnable))
        recorder.test({ ...failure, status: 'FAIL' });
    else
        recorder.error(failure);
}
function record(recorder, [event, runnable, error]) {
    var _a, _b, _c;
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
    judged.add(runnable).add((_c = (_b = runnable.retriedTest) === null || _b === void 0 ? void 0 : _b.call(runnable)) !== null && _c !== void 0 ? _c : runnable);
}
function recordRest({ recorder, declared }) {
    for (const test of declared)
        if (!judged.has(test))
            recorder.dropped(identify(test));
    recorder.loaded(Object.keys(require.cache).filter((file) => !file.includes('node_modules')));
}
function listen(sighting) {
    const mocha = sighting.exported;
    let run = null;
    function begin(self) {
        const recorder = run ? null : (0, recorder_cjs_1.beginRun)(sighting, { runner: 'mocha' });
        if (!recorder)
            return;
        run = { recorder, declared: [] };
        printed !== null && printed !== void 0 ? printed : (printed = (0, printed_cjs_1.watchPrinting)());
        const narrowing = (0, narrowing_cjs_1.narrowingOf)(sighting.settings, 'mocha');
        self.files = self.files.filter((file) => narrowing.wantsFile(file) || !DECLARES_TESTS.test((0, fs_1.readFileSync)(file, 'utf8')));
    }
    function end() {
        run === null || run === void 0 ? void 0 : run.recorder.end();
        run = null;
    }
    (0, patch_cjs_1.watchMethod)(mocha.Runner.prototype, 'emit', {
        before(runner, args) {
            var _a, _b;
            if (run && args[0] === 'start')
                (_a = run.runner) !== null && _a !== void 0 ? _a : (run.runner = runner);
            if ((run === null || run === void 0 ? void 0 : run.runner) !== runner)
                return;
            if (!((_b = runner._opts) === null || _b === void 0 ? void 0 : _b.dryRun)) {
                if (args[0] === 'end')
                    recordRest(run);
                else
                    record(run.recorder, args);
            }
            if (args[0] === 'end')
                end();
        },
        after(runner, _result, [event]) {
            if (printed && event === 'test' && (run === null || run === void 0 ? void 0 : run.runner) === runner)
                printed.text = '';
        },
    });
    (0, patch_cjs_1.watchMethod)(mocha.Suite.prototype, 'addTest', {
        before(_suite, [test]) {
            declarations.set(test, new Error());
            if (run && !run.runner)
                run.declared.push(test);
        },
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
