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
exports.FunctionRecorder = void 0;
exports.watchScripts = watchScripts;
exports.addLoadedScripts = addLoadedScripts;
const fs = __importStar(require("fs"));
const inspector_1 = require("inspector");
const module_1 = require("module");
const path_1 = require("path");
const patch_cjs_1 = require("./patch.cjs");
const selection_access_cjs_1 = require("./selection-access.cjs");
const selection_uses_cjs_1 = require("./selection-uses.cjs");
const selection_cjs_1 = require("./selection.cjs");
const { writeFileSync } = fs;
function watchScripts(onScript) {
    const entries = { Script: 1, runInThisContext: 1, compileFunction: 2, SourceTextModule: 1 };
    for (const [entry, position] of Object.entries(entries))
        (0, selection_access_cjs_1.beforeCalls)(module.require('vm'), entry, (args) => {
            var _a, _b;
            const options = args[position];
            const name = (_a = options === null || options === void 0 ? void 0 : options.filename) !== null && _a !== void 0 ? _a : options === null || options === void 0 ? void 0 : options.identifier;
            if (name && typeof args[0] === 'string')
                args[0] = (_b = onScript(name, args[0])) !== null && _b !== void 0 ? _b : args[0];
        });
    (0, module_1.syncBuiltinESMExports)();
}
function openSession() {
    const session = new inspector_1.Session();
    session.connect();
    return session;
}
function addLoadedScripts(uses) {
    const session = openSession();
    session.on('Debugger.scriptParsed', ({ params }) => uses.loaded(params.url));
    session.post('Debugger.enable');
    session.disconnect();
}
class FunctionRecorder {
    constructor(folder) {
        this.folder = folder;
        this.session = openSession();
        this.compiled = new Map();
        this.saved = new Map();
        this.printed = new Set();
        this.files = 0;
        this.session.post('Profiler.enable');
        this.session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false });
    }
    compile(name, code) {
        const path = (0, selection_uses_cjs_1.pathOfModule)(name);
        if (!path || (0, selection_uses_cjs_1.isInstalled)(path))
            return code;
        this.compiled.set(path, this.compiled.has(path) && this.compiled.get(path) !== code ? null : code);
        return `${code}\n//${this.files}`;
    }
    watchPrinting(prototype) {
        const { printed } = this;
        const { apply } = Reflect;
        const toString = new Proxy(Reflect.get(prototype, 'toString'), {
            apply(original, self) {
                const text = apply(original, self === toString ? original : self, []);
                printed.add(text);
                return text;
            },
        });
        Reflect.defineProperty(prototype, 'toString', { value: toString });
    }
    idOf(path, code) {
        const known = this.saved.get(path);
        if ((known === null || known === void 0 ? void 0 : known.code) === code)
            return known.id;
        const id = (0, selection_cjs_1.sha1)(code);
        (0, patch_cjs_1.quietly)(() => writeFileSync((0, path_1.join)(this.folder, `${id}.js`), code, { flag: 'wx' }));
        this.saved.set(path, { code, id });
        return id;
    }
    take(onScript) {
        var _a, _b, _c;
        let reported = [];
        this.session.post('Profiler.takePreciseCoverage', (_error, taken) => (reported = taken.result));
        const lengths = new Set([...this.printed].map((text) => text.length));
        const scripts = {};
        for (const { url, functions } of reported) {
            onScript === null || onScript === void 0 ? void 0 : onScript(url);
            const path = (_a = (0, selection_uses_cjs_1.pathOfModule)(url)) !== null && _a !== void 0 ? _a : '';
            const code = this.compiled.get(path);
            const ranges = functions.flatMap((each) => each.ranges);
            if (!code || ((_b = ranges[0]) === null || _b === void 0 ? void 0 : _b.startOffset) !== 0 || !ranges[0].count)
                continue;
            const isPrinted = ([start, end]) => lengths.has(end - start) && this.printed.has(code.slice(start, end));
            const idle = ranges
                .filter(({ count }) => count === 0)
                .map((range) => [range.startOffset, range.endOffset]);
            ((_c = scripts[path]) !== null && _c !== void 0 ? _c : (scripts[path] = { code: this.idOf(path, code), idle: [] })).idle.push(idle.filter((range) => !isPrinted(range)));
        }
        this.compiled.clear();
        this.printed.clear();
        this.files += 1;
        return scripts;
    }
}
exports.FunctionRecorder = FunctionRecorder;
