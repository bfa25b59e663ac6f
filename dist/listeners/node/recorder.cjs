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
exports.openRecorder = openRecorder;
exports.earlyExit = earlyExit;
exports.beginRun = beginRun;
const fs = __importStar(require("fs"));
const path_1 = require("path");
const exit_record_cjs_1 = require("./exit-record.cjs");
const environment_cjs_1 = require("./environment.cjs");
const failure_cjs_1 = require("./failure.cjs");
const patch_cjs_1 = require("./patch.cjs");
const results_file_cjs_1 = require("./results-file.cjs");
const { openSync, writeSync, readFileSync } = fs;
const { stringify } = JSON;
const LONGEST_TEXT = 32000;
const LONGEST_VALUE = 1000000;
function versionOf(file) {
    for (let folder = (0, path_1.dirname)(file); folder !== (0, path_1.dirname)(folder); folder = (0, path_1.dirname)(folder)) {
        const manifest = (0, path_1.join)(folder, 'package.json');
        const version = (0, patch_cjs_1.quietly)(() => JSON.parse(readFileSync(manifest, 'utf8')).version);
        if (version)
            return version;
    }
    return undefined;
}
function shortened(key, value) {
    const longest = key === 'expected' || key === 'actual' ? LONGEST_VALUE : LONGEST_TEXT;
    return typeof value === 'string' && value.length > longest
        ? `${value.slice(0, longest / 2)}\n…\n${value.slice(-longest / 2)}`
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
function openRecorder(settings, { runner, version, liftedThresholds }, count) {
    const directory = process.cwd();
    let write = eventWriter((0, results_file_cjs_1.resultsFile)(settings, runner, 'jsonl'));
    write({
        tiergate: 'start',
        runner,
        version,
        runtime: 'node',
        runtimeVersion: process.versions.node,
        directory,
        pid: process.pid,
        liftedThresholds,
    });
    const test = (result) => {
        if (write)
            count === null || count === void 0 ? void 0 : count(result);
        write === null || write === void 0 ? void 0 : write({ tiergate: 'test', ...result });
    };
    return {
        test,
        dropped: (left) => write === null || write === void 0 ? void 0 : write({ tiergate: 'dropped', ...left }),
        loaded: (files) => write === null || write === void 0 ? void 0 : write({ tiergate: 'loaded', files }),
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
function beginRun({ settings, file }, options) {
    var _a, _b, _c;
    if ((0, environment_cjs_1.isInsideRunner)())
        return null;
    const tally = (0, exit_record_cjs_1.openExitRecord)(settings, options.runner);
    (_a = tally.tests) !== null && _a !== void 0 ? _a : (tally.tests = 0);
    const version = (_b = options.version) !== null && _b !== void 0 ? _b : versionOf(file);
    const recorder = openRecorder(settings, { ...options, version }, ({ status }) => {
        var _a, _b;
        tally.tests = ((_a = tally.tests) !== null && _a !== void 0 ? _a : 0) + 1;
        if (status === 'FAIL' || status === 'ERROR')
            tally.failures = ((_b = tally.failures) !== null && _b !== void 0 ? _b : 0) + 1;
    });
    const leave = ((_c = options.enter) !== null && _c !== void 0 ? _c : environment_cjs_1.withdraw)(settings);
    let crash;
    let hasEnded = false;
    function onUncaught(error) {
        if (process.listenerCount('uncaughtException') === 0)
            crash = (0, patch_cjs_1.quietly)(() => (0, failure_cjs_1.failureOf)(error));
    }
    function onExit(code) {
        if (!(0, exit_record_cjs_1.isExiting)())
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
