"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.watchTestFiles = watchTestFiles;
exports.startInWorkers = startInWorkers;
const child_process_1 = require("child_process");
const calls_cjs_1 = require("./calls.cjs");
const patch_cjs_1 = require("./patch.cjs");
const worker_cjs_1 = require("./worker.cjs");
const RUNTIME = /[\\/]jest-runtime[\\/]build[\\/]index\.js$/;
const watchers = [];
function watchRuntime(loaded) {
    if (!loaded || !RUNTIME.test(loaded.filename))
        return;
    const exported = loaded.exports;
    (0, patch_cjs_1.watchMethod)(exported.default.prototype, 'teardown', {
        before: () => watchers.forEach((watcher) => (0, patch_cjs_1.quietly)(() => { var _a; return (_a = watcher.end) === null || _a === void 0 ? void 0 : _a.call(watcher); })),
    });
    (0, calls_cjs_1.beforeCalls)(exported, 'default', ([config, environment, ...rest]) => {
        const file = rest.find((value) => typeof value === 'string');
        const run = { file, config, environment, runtimeFile: loaded.filename };
        for (const watcher of watchers)
            (0, patch_cjs_1.quietly)(() => watcher.begin(run));
    });
}
function watchTestFiles(watcher) {
    if (watchers.push(watcher) > 1)
        return;
    Object.values(require.cache).forEach(watchRuntime);
    const modules = Object.getPrototypeOf(module);
    (0, patch_cjs_1.watchMethod)(modules, 'load', { after: (loaded) => watchRuntime(loaded) });
}
function startInWorkers(entry, settings) {
    let isInTest = false;
    watchTestFiles({ begin: () => (isInTest = true), end: () => (isInTest = false) });
    (0, patch_cjs_1.quietly)(() => module.require(`./${entry}.cjs`).start(settings));
    let added;
    (0, patch_cjs_1.watchMethod)(child_process_1.ChildProcess.prototype, 'spawn', {
        before(_child, [{ args }]) {
            if (!isInTest && args.some((word) => /jest-worker.*processChild/.test(word)))
                args.splice(1, 0, ...(added !== null && added !== void 0 ? added : (added = (0, worker_cjs_1.workerArguments)(entry, settings))));
        },
    });
}
