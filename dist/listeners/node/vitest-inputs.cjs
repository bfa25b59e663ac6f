"use strict";
var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", { value: true });
exports.start = start;
const fs = __importStar(require("fs"));
const path_1 = require("path");
const patch_cjs_1 = require("./patch.cjs");
const vitest_functions_cjs_1 = require("./vitest-functions.cjs");
const selection_scripts_cjs_1 = require("./selection-scripts.cjs");
const selection_uses_cjs_1 = require("./selection-uses.cjs");
const { existsSync } = fs;
const VITE_MODULE = /^'use strict';async \(__vi/;
const HELPER = /helpers?\b|@vite\/|@react-refresh/;
const LOCATES_TEST = new Set(['STACK_TRACE_ERROR', 'stacktrace']);
const OWN_FRAME = /^node:|\/(@vitest\/\w+|vitest)\/dist\//;
const compileCache = module.require('module');
function dropOwnFrames() {
    const errors = Error;
    const prepare = errors.prepareStackTrace;
    const isShown = (frame) => { var _a; return !OWN_FRAME.test((_a = frame.getFileName()) !== null && _a !== void 0 ? _a : ''); };
    if (prepare)
        errors.prepareStackTrace = (error, frames) => prepare(error, LOCATES_TEST.has(error.message) ? frames.filter(isShown) : frames);
}
function isVirtual(name, code) {
    var _a;
    return VITE_MODULE.test(code) && !HELPER.test(name) && !existsSync((_a = (0, selection_uses_cjs_1.pathOfModule)(name)) !== null && _a !== void 0 ? _a : '');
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
    var _a;
    if (settings.sharesBytecode)
        (_a = compileCache.enableCompileCache) === null || _a === void 0 ? void 0 : _a.call(compileCache, (0, path_1.join)(settings.folder, 'bytecode'));
    const watcher = (0, selection_uses_cjs_1.watcherOf)(settings.root);
    const uses = new selection_uses_cjs_1.Uses();
    const states = new WeakSet();
    let functions;
    let isFirstFile = true;
    function end({ filepath: file }) {
        var _a;
        const scripts = functions === null || functions === void 0 ? void 0 : functions.take((url) => uses.loaded(url));
        if (!functions)
            (0, selection_scripts_cjs_1.addLoadedScripts)(uses);
        watcher.addRequired(uses);
        watcher.writeShared(settings);
        const checksTypes = [...uses.paths.modules].some((path) => path.endsWith('.vue'));
        uses.write(settings, { file, checksTypes, scripts: isFirstFile ? scripts : undefined });
        isFirstFile = false;
        if (settings.sharesBytecode)
            (_a = compileCache.flushCompileCache) === null || _a === void 0 ? void 0 : _a.call(compileCache);
    }
    (0, selection_scripts_cjs_1.watchScripts)((name, code) => {
        var _a;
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
        if (isVirtual(name, code))
            (_a = uses.uncertain) !== null && _a !== void 0 ? _a : (uses.uncertain = 'imports a virtual module');
        functions === null || functions === void 0 ? void 0 : functions.note(name, code);
    });
}
