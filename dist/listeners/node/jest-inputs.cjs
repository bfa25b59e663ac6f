"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.start = start;
const calls_cjs_1 = require("./calls.cjs");
const jest_functions_cjs_1 = require("./jest-functions.cjs");
const jest_workers_cjs_1 = require("./jest-workers.cjs");
const patch_cjs_1 = require("./patch.cjs");
const selection_scripts_cjs_1 = require("./selection-scripts.cjs");
const selection_uses_cjs_1 = require("./selection-uses.cjs");
function checksTypes({ transform }) {
    return transform.some(([, path, options]) => /ts-jest|jest-preset-angular|vue\d?-jest/.test(path) &&
        !/"isolatedModules":true/.test(JSON.stringify(options)));
}
function start(settings) {
    const watcher = (0, selection_uses_cjs_1.watcherOf)(settings.root);
    let functions;
    let running;
    function begin({ file, config, environment, runtimeFile }) {
        running = { file, uses: new selection_uses_cjs_1.Uses(), checksTypes: checksTypes(config) };
        watcher.current = running.uses;
        if (!settings.recordsFunctions)
            return;
        functions !== null && functions !== void 0 ? functions : (functions = new jest_functions_cjs_1.FunctionFlags(settings.folder, runtimeFile));
        functions.begin(environment.getVmContext());
        running.flags = functions;
    }
    function end() {
        if (!running)
            return;
        const { uses, flags, ...about } = running;
        running = undefined;
        watcher.current = null;
        const scripts = (0, patch_cjs_1.quietly)(() => flags === null || flags === void 0 ? void 0 : flags.take());
        watcher.addRequired();
        watcher.writeShared(settings);
        uses.write(settings, { ...about, scripts });
    }
    (0, selection_scripts_cjs_1.watchScripts)((name, code) => {
        var _a;
        running === null || running === void 0 ? void 0 : running.uses.loaded(name);
        const path = (running === null || running === void 0 ? void 0 : running.flags) && !(0, selection_uses_cjs_1.isInstalled)(name) && (0, selection_uses_cjs_1.pathOfModule)(name);
        return path && path !== (running === null || running === void 0 ? void 0 : running.file) && /[\\/]jest-runtime[\\/]/.test((0, calls_cjs_1.caller)().file)
            ? (_a = running === null || running === void 0 ? void 0 : running.flags) === null || _a === void 0 ? void 0 : _a.compile(path, code)
            : code;
    });
    (0, jest_workers_cjs_1.watchTestFiles)({ begin, end });
}
