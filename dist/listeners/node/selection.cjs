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
exports.Suite = void 0;
exports.sha1 = sha1;
exports.writeEvent = writeEvent;
exports.rootOf = rootOf;
exports.placeOfRunner = placeOfRunner;
const fs = __importStar(require("fs"));
const path_1 = require("path");
const calls_cjs_1 = require("./calls.cjs");
const exit_record_cjs_1 = require("./exit-record.cjs");
const patch_cjs_1 = require("./patch.cjs");
const { appendFileSync, existsSync, readFileSync, statSync } = fs;
const { stringify, parse } = JSON;
const { pid } = process;
function sha1(data) {
    const { createHash } = module.require('crypto');
    return createHash('sha1').update(data).digest('hex');
}
const fileName = `${pid}-${Math.random().toString(36).slice(2)}.jsonl`;
function writeEvent({ folder, suite }, event) {
    appendFileSync((0, path_1.join)(folder, fileName), `${stringify({ suite, ...event })}\n`);
}
function readJson(folder, name) {
    return (0, patch_cjs_1.quietly)(() => parse(readFileSync((0, path_1.join)(folder, `${name}.json`), 'utf8')));
}
function rootOf(folder) {
    var _a, _b;
    return (_b = (_a = readJson(folder, 'request')) === null || _a === void 0 ? void 0 : _a.root) !== null && _b !== void 0 ? _b : folder;
}
function placeOfRunner(folder, runner, root = rootOf(folder)) {
    const directory = (0, path_1.relative)(root, process.cwd()).replace(/\\/g, '/');
    return { folder, root, suite: `${runner} ${process.version} ${directory}` };
}
function stillHolds({ hashes, untouched, since }) {
    const hasHash = ([path, hash]) => {
        if (hash === 'found' || hash === 'missing')
            return existsSync(path) === (hash === 'found');
        return sha1(readFileSync(path)).startsWith(hash);
    };
    return Object.entries(hashes).every(hasHash) && untouched.every((path) => statSync(path).mtimeMs <= since);
}
class Suite {
    constructor(folder, runner, request, carriesCoverage) {
        this.request = request;
        this.carriesCoverage = carriesCoverage;
        this.ran = [];
        this.skipped = new Set();
        this.unaffected = new Set();
        this.place = placeOfRunner(folder, runner, request.root);
        const choice = readJson(folder, sha1(this.place.suite));
        this.choice = choice && (0, calls_cjs_1.unwatched)(() => stillHolds(choice)) ? choice : undefined;
    }
    static open(folder, runner, coverage) {
        const request = folder && readJson(folder, 'request');
        if (!folder || !request || coverage === 'other')
            return null;
        if (process.env.NODE_V8_COVERAGE || process.env.NYC_CONFIG)
            return null;
        if (request.measuresCoverage && coverage === 'none')
            return null;
        return new Suite(folder, runner, request, coverage === 'carried');
    }
    get workerSettings() {
        return { ...this.place, recordsFunctions: !this.carriesCoverage };
    }
    get maySkip() {
        return this.choice !== undefined && !this.request.isDryRun;
    }
    keepAffected(items, placeOf) {
        var _a, _b;
        const places = items.map(placeOf);
        const hasCoverage = (file) => { var _a; return !this.carriesCoverage || !!((_a = this.choice) === null || _a === void 0 ? void 0 : _a.coverage[file]); };
        const skip = new Set((_a = this.choice) === null || _a === void 0 ? void 0 : _a.skip.filter(hasCoverage));
        for (const name of this.carriesCoverage ? new Set(places.map(({ project }) => project)) : []) {
            const files = places.filter(({ project }) => project === name).map(({ file }) => file);
            if (files.every((file) => skip.has(file)))
                skip.delete((_b = files[0]) !== null && _b !== void 0 ? _b : '');
        }
        const kept = items.filter((item) => {
            const { file } = placeOf(item);
            if (skip.has(file))
                this.unaffected.add(file);
            if (skip.has(file) && !this.request.isDryRun)
                this.skipped.add(file);
            else
                this.ran.push(file);
            return !this.skipped.has(file);
        });
        (0, exit_record_cjs_1.countUnaffected)(items.length - kept.length);
        return kept;
    }
    sort(items, fileOf) {
        const first = new Set(this.request.first);
        items.sort((a, b) => Number(first.has(fileOf(b))) - Number(first.has(fileOf(a))));
    }
    *carriedCoverage() {
        var _a, _b, _c, _d;
        for (const file of this.carriesCoverage ? this.skipped : []) {
            const pieces = ((_b = (_a = this.choice) === null || _a === void 0 ? void 0 : _a.coverage[file]) !== null && _b !== void 0 ? _b : []).map((index) => { var _a, _b; return (_b = (_a = this.choice) === null || _a === void 0 ? void 0 : _a.pieces[index]) !== null && _b !== void 0 ? _b : '[]'; });
            const runs = [];
            for (const [key, value] of pieces.map((piece) => parse(piece))) {
                const data = (_d = (_c = runs[runs.length - 1]) === null || _c === void 0 ? void 0 : _c.data) !== null && _d !== void 0 ? _d : {};
                if (key === null)
                    runs.push({ about: value, data: {} });
                else
                    data[key] = Array.isArray(value) ? value : { ...data[key], ...value };
            }
            yield* runs;
        }
    }
    noteCoverage(file, about, data) {
        const pieces = Object.entries(data).flatMap(([key, value]) => {
            if (!value.statementMap)
                return [[key, value]];
            const { s, f, b, ...maps } = value;
            return [
                [key, maps],
                [key, { s, f, b }],
            ];
        });
        writeEvent(this.place, { file, coverage: [[null, about], ...pieces].map((piece) => stringify(piece)) });
    }
    finish(stopped = false) {
        writeEvent(this.place, {
            stopped,
            ran: this.ran,
            unaffected: [...this.unaffected],
            skipped: [...this.skipped],
        });
    }
}
exports.Suite = Suite;
