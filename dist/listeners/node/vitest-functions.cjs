"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.FunctionCoverage = void 0;
const selection_scripts_cjs_1 = require("./selection-scripts.cjs");
const selection_uses_cjs_1 = require("./selection-uses.cjs");
class FunctionCoverage {
    constructor(folder) {
        this.folder = folder;
        this.session = (0, selection_scripts_cjs_1.openSession)();
        this.compiled = new Map();
        this.printed = new Set();
        this.session.post('Profiler.enable');
        this.session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false });
        (0, selection_scripts_cjs_1.watchPrinting)(Function.prototype, (text) => (this.printed.add(text), text));
    }
    note(name, code) {
        const path = (0, selection_uses_cjs_1.pathOfModule)(name);
        if (!path || (0, selection_uses_cjs_1.isInstalled)(path))
            return;
        this.compiled.set(path, this.compiled.has(path) && this.compiled.get(path) !== code ? null : code);
    }
    take(onScript) {
        var _a, _b, _c;
        let reported = [];
        this.session.post('Profiler.takePreciseCoverage', (_error, taken) => (reported = taken.result));
        const saved = new selection_scripts_cjs_1.CompiledCode(this.folder);
        const lengths = new Set([...this.printed].map((text) => text.length));
        const scripts = {};
        for (const { url, functions } of reported) {
            onScript(url);
            const path = (_a = (0, selection_uses_cjs_1.pathOfModule)(url)) !== null && _a !== void 0 ? _a : '';
            const code = this.compiled.get(path);
            const ranges = functions.flatMap((each) => each.ranges);
            if (!code || ((_b = ranges[0]) === null || _b === void 0 ? void 0 : _b.startOffset) !== 0 || !ranges[0].count)
                continue;
            const isPrinted = ([start, end]) => lengths.has(end - start) && this.printed.has(code.slice(start, end));
            const idle = ranges
                .filter(({ count }) => count === 0)
                .map((range) => [range.startOffset, range.endOffset]);
            ((_c = scripts[path]) !== null && _c !== void 0 ? _c : (scripts[path] = { code: saved.idOf(path, code), idle: [] })).idle.push(idle.filter((range) => !isPrinted(range)));
        }
        return scripts;
    }
}
exports.FunctionCoverage = FunctionCoverage;
