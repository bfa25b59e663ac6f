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
exports.isExiting = isExiting;
exports.countUnaffected = countUnaffected;
exports.examinesChangedTests = examinesChangedTests;
exports.openExitRecord = openExitRecord;
const fs = __importStar(require("fs"));
const patch_cjs_1 = require("./patch.cjs");
const results_file_cjs_1 = require("./results-file.cjs");
const { existsSync, openSync, writeSync } = fs;
const { stringify } = JSON;
let tally;
function isExiting() {
    return Reflect.get(process, '_exiting') !== false;
}
function countUnaffected(files) {
    var _a;
    if (tally)
        tally.unaffected = ((_a = tally.unaffected) !== null && _a !== void 0 ? _a : 0) + files;
}
function examinesChangedTests({ results }) {
    return existsSync(`${results}/keep-environment`);
}
function openExitRecord(settings, runner) {
    if (tally)
        return tally;
    tally = {};
    const descriptor = openSync((0, results_file_cjs_1.resultsFile)(settings, runner, 'process'), 'a');
    const write = (entry) => (0, patch_cjs_1.quietly)(() => writeSync(descriptor, `${stringify(entry)}\n`));
    const close = (code) => isExiting() && write({ ...tally, exitCode: Number(code !== null && code !== void 0 ? code : 0) });
    write({
        directory: process.cwd(),
        command: [process.execPath, ...process.execArgv, ...process.argv.slice(1)],
        env: examinesChangedTests(settings) ? process.env : undefined,
        pid: process.pid,
        parent: process.ppid,
    });
    process.on('exit', close);
    (0, patch_cjs_1.watchMethod)(process, 'emit', {
        after: (_process, _result, [event, code]) => { var _a; return event === 'exit' && close((_a = process.exitCode) !== null && _a !== void 0 ? _a : code); },
    });
    (0, patch_cjs_1.watchMethod)(process, 'reallyExit', { before: (_process, [code]) => close(code) });
    return tally;
}
