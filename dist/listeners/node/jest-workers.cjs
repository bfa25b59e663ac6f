"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onRuntime = onRuntime;
exports.startInWorkers = startInWorkers;
const child_process_1 = require("child_process");
const patch_cjs_1 = require("./patch.cjs");
const worker_cjs_1 = require("./worker.cjs");
const RUNTIME = /[\\/]jest-runtime[\\/]build[\\/]index\.js$/;
const waiting = [];
function onRuntime(found) {
    const isRuntime = (each) => { var _a; return RUNTIME.test((_a = each === null || each === void 0 ? void 0 : each.filename) !== null && _a !== void 0 ? _a : ''); };
    Object.values(require.cache).filter(isRuntime).forEach(found);
    if (waiting.push(found) > 1)
        return;
    (0, patch_cjs_1.watchMethod)(Object.getPrototypeOf(module), 'load', {
        after: (loaded) => isRuntime(loaded) && waiting.forEach((each) => (0, patch_cjs_1.quietly)(() => each(loaded))),
    });
}
function startInWorkers(entry, settings) {
    let isInTest = false;
    onRuntime(({ exports: { default: runtime } }) => {
        (0, patch_cjs_1.watchMethod)(runtime.prototype, 'requireInternalModule', { before: () => (isInTest = true) });
        (0, patch_cjs_1.watchMethod)(runtime.prototype, 'teardown', { before: () => (isInTest = false) });
    });
    (0, patch_cjs_1.quietly)(() => module.require(`./${entry}.cjs`).start(settings));
    let added;
    (0, patch_cjs_1.watchMethod)(child_process_1.ChildProcess.prototype, 'spawn', {
        before(_child, [{ args }]) {
            if (!isInTest && args.some((word) => /jest-worker.*processChild/.test(word)))
                args.splice(1, 0, ...(added !== null && added !== void 0 ? added : (added = (0, worker_cjs_1.workerArguments)(entry, settings))));
        },
    });
}
