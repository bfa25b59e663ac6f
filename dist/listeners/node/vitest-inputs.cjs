"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.start = start;
const patch_cjs_1 = require("./patch.cjs");
const vitest_functions_cjs_1 = require("./vitest-functions.cjs");
const selection_scripts_cjs_1 = require("./selection-scripts.cjs");
const selection_uses_cjs_1 = require("./selection-uses.cjs");
const LOCATES_TEST = new Set(['STACK_TRACE_ERROR', 'stacktrace']);
const OWN_FRAME = /^node:|\/(@vitest\/\w+|vitest)\/dist\//;
function dropOwnFrames() {
    const errors = Error;
    const prepare = errors.prepareStackTrace;
    const isShown = (frame) => { var _a; return !OWN_FRAME.test((_a = frame.getFileName()) !== null && _a !== void 0 ? _a : ''); };
    if (prepare)
        errors.prepareStackTrace = (error, frames) => prepare(error, LOCATES_TEST.has(error.message) ? frames.filter(isShown) : frames);
}
function onFileEnd(state, ended) {
    let { current } = state;
    let file;
    Object.defineProperty(state, 'current', {
        enumerable: true,
        get: () => current,
        set(task) {
            var _a, _b;
            current = task;
            if (task)
                file = (_a = task.file) !== null && _a !== void 0 ? _a : task;
            else if (file && ((_b = file.result) === null || _b === void 0 ? void 0 : _b.state) !== 'run') {
                file = undefined;
                (0, patch_cjs_1.quietly)(ended);
            }
        },
    });
}
function start(settings) {
    const watcher = (0, selection_uses_cjs_1.watcherOf)(settings.root);
    const uses = new selection_uses_cjs_1.Uses();
    const states = new WeakSet();
    let functions;
    let isFirstFile = true;
    function end({ filepath: file }) {
        const scripts = functions === null || functions === void 0 ? void 0 : functions.take((url) => uses.loaded(url));
        if (!functions)
            (0, selection_scripts_cjs_1.addLoadedScripts)(uses);
        watcher.addRequired(uses);
        watcher.writeShared(settings);
        const checksTypes = [...uses.paths.modules].some((path) => path.endsWith('.vue'));
        uses.write(settings, { file, checksTypes, scripts: isFirstFile ? scripts : undefined });
        isFirstFile = false;
    }
    (0, selection_scripts_cjs_1.watchScripts)((name, code) => {
        const state = Reflect.get(globalThis, '__vitest_worker__');
        if (state && !states.has(state)) {
            states.add(state);
            onFileEnd(state, () => end(state));
        }
        if (!watcher.current)
            dropOwnFrames();
        if (!watcher.current && settings.recordsFunctions)
            functions = new vitest_functions_cjs_1.FunctionCoverage(settings.folder);
        watcher.current = uses;
        uses.loaded(name);
        functions === null || functions === void 0 ? void 0 : functions.note(name, code);
    });
}
