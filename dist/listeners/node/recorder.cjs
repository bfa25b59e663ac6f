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
exports.versionOf = versionOf;
exports.resultsFile = resultsFile;
exports.openRecorder = openRecorder;
exports.earlyExit = earlyExit;
exports.isExiting = isExiting;
exports.beginRun = beginRun;
const fs = __importStar(require("fs"));
const path_1 = require("path");
const environment_cjs_1 = require("./environment.cjs");
const failure_cjs_1 = require("./failure.cjs");
const patch_cjs_1 = require("./patch.cjs");
const { openSync, writeSync, readFileSync } = fs;
const { stringify } = JSON;
const LONGEST_TEXT = 32000;
function versionOf(file) {
    for (let folder = (0, path_1.dirname)(file); folder !== (0, path_1.dirname)(folder); folder = (0, path_1.dirname)(folder)) {
        const manifest = (0, path_1.join)(folder, 'package.json');
        const version = (0, patch_cjs_1.quietly)(() => JSON.parse(readFileSync(manifest, 'utf8')).version);
        if (version)
            return version;
    }
    return undefined;
}
function resultsFile(settings, runner, extension) {
    const unique = `${Date.now()}-${process.pid}-${Math.random().toString(36).slice(2, 8)}`;
    return (0, path_1.join)(settings.results, `${runner}.${unique}.${extension}`);
}
function shortened(_key, value) {
    return typeof value === 'string' && value.length > LONGEST_TEXT
        ? `${value.slice(0, LONGEST_TEXT / 2)}\n…\n${value.slice(-LONGEST_TEXT / 2)}`
        : value;
}
function eventWriter(file) {
    const descriptor = openSync(file, 'a');
    let unwritten = '';
    return (event) => {
        unwritten += `${stringify(event, shortened)}\n`;
        (0, patch_cjs_1.quietly)(() => {
            writeSync(descriptor, unwritten);
            unwritten = '';
        });
    };
}
function openRecorder(settings, { runner, version, liftedThresholds }) {
    const directory = process.cwd();
    let write = eventWriter(resultsFile(settings, runner, 'jsonl'));
    write({
        tiergate: 'start',
        runner,
        version,
        runtime: 'node',
        runtimeVersion: process.versions.node,
        directory,
        liftedThresholds,
    });
    const test = (result) => write === null || write === void 0 ? void 0 : write({ tiergate: 'test', ...result });
    return {
        test,
        error(fault) {
            var _a, _b;
            const name = (_a = fault.name) !== null && _a !== void 0 ? _a : (fault.file ? (0, path_1.relative)(directory, fault.file).replace(/\\/g, '/') : runner);
            test({ ...fault, name, suite: (_b = fault.suite) !== null && _b !== void 0 ? _b : [], status: 'ERROR', outsideTest: true });
        },
        end() {
            write === null || write === void 0 ? void 0 : write({ tiergate: 'end' });
            write = null;
        },
    };
}
function earlyExit(runner, code) {
    const stack = (0, failure_cjs_1.currentStack)(20);
    const how = /\bprocess\.exit\b/.test(stack) ? `process.exit(${code}) was called` : `The process ended`;
    return {
        name: `${runner} did not finish`,
        message: `${how} before ${runner} had finished its tests.`,
        stack,
    };
}
function isExiting() {
    return Reflect.get(process, '_exiting') !== false;
}
function beginRun({ settings, file }, options) {
    var _a, _b;
    if ((0, environment_cjs_1.isInsideRunner)())
        return null;
    const recorder = openRecorder(settings, { ...options, version: (_a = options.version) !== null && _a !== void 0 ? _a : versionOf(file) });
    const leave = ((_b = options.enter) !== null && _b !== void 0 ? _b : environment_cjs_1.withdraw)(settings);
    let crash;
    let hasEnded = false;
    function onUncaught(error) {
        if (process.listenerCount('uncaughtException') === 0)
            crash = (0, patch_cjs_1.quietly)(() => (0, failure_cjs_1.failureOf)(error));
    }
    function onExit(code) {
        if (!isExiting())
            return;
        (0, patch_cjs_1.quietly)(() => {
            var _a;
            if (crash)
                recorder.error(crash);
            else if (!((_a = options.wasOver) === null || _a === void 0 ? void 0 : _a.call(options)))
                recorder.error(earlyExit(options.runner, code));
            recorder.end();
        });
    }
    process.on('uncaughtExceptionMonitor', onUncaught).on('exit', onExit);
    return {
        ...recorder,
        end() {
            if (hasEnded)
                return;
            hasEnded = true;
            process.off('uncaughtExceptionMonitor', onUncaught).off('exit', onExit);
            recorder.end();
            leave();
        },
    };
}
