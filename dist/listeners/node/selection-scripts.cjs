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
exports.CompiledCode = void 0;
exports.watchScripts = watchScripts;
exports.openSession = openSession;
exports.addLoadedScripts = addLoadedScripts;
exports.watchPrinting = watchPrinting;
const fs = __importStar(require("fs"));
const inspector_1 = require("inspector");
const module_1 = require("module");
const path_1 = require("path");
const calls_cjs_1 = require("./calls.cjs");
const patch_cjs_1 = require("./patch.cjs");
const { existsSync, readFileSync, writeFileSync } = fs;
function watchScripts(onScript) {
    const entries = { Script: 1, runInThisContext: 1, compileFunction: 2, SourceTextModule: 1 };
    for (const [entry, position] of Object.entries(entries))
        (0, calls_cjs_1.beforeCalls)(module.require('vm'), entry, (args) => {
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
function watchPrinting(prototype, print) {
    const { apply } = Reflect;
    const toString = new Proxy(Reflect.get(prototype, 'toString'), {
        apply: (original, self) => print(apply(original, self === toString ? original : self, [])),
    });
    Reflect.defineProperty(prototype, 'toString', { value: toString });
}
class CompiledCode {
    constructor(folder) {
        this.folder = folder;
        this.saved = new Map();
    }
    save(code) {
        const bytes = Buffer.from(code);
        for (let count = 0;; count++) {
            const id = `${code.length}-${count}`;
            const file = (0, path_1.join)(this.folder, `${id}.js`);
            if (!existsSync(file))
                (0, patch_cjs_1.quietly)(() => writeFileSync(file, bytes, { flag: 'wx' }));
            if (readFileSync(file).equals(bytes))
                return id;
        }
    }
    idOf(path, code) {
        const known = this.saved.get(path);
        const id = (known === null || known === void 0 ? void 0 : known.code) === code ? known.id : this.save(code);
        this.saved.set(path, { code, id });
        return id;
    }
}
exports.CompiledCode = CompiledCode;
