"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.FunctionFlags = void 0;
const module_1 = require("module");
const vm_1 = require("vm");
const patch_cjs_1 = require("./patch.cjs");
const selection_scripts_cjs_1 = require("./selection-scripts.cjs");
const FLAGS = '__tiergateFlags';
const FLAG = /[;(]__tiergateFlags\[(\d+)\]=1[;,]|\/\*__tiergateFlags\*\/\)/g;
const MOST_FLAGS = 2 ** 21;
const MOST_CHARACTERS = 3000000;
const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class(Private)?)Method)$/;
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
const SET_UP = new vm_1.Script(`let ${FLAGS}; (flags) => ((${FLAGS} = flags), { functions: Function.prototype, errorClass: Error })`);
function parserOf(runtimeFile) {
    const path = ['@jest/transform', '@babel/core'].reduce((from, name) => (0, module_1.createRequire)(from).resolve(name), runtimeFile);
    return (0, module_1.createRequire)(path)('@babel/parser');
}
function functionsIn(code, parser) {
    const functions = [];
    function visit(value) {
        var _a;
        if (typeof value !== 'object' || value === null)
            return;
        const node = value;
        if (FUNCTION.test((_a = node.type) !== null && _a !== void 0 ? _a : ''))
            functions.push(node);
        for (const key in node)
            if (key !== 'loc')
                visit(node[key]);
    }
    const options = { sourceType: 'unambiguous', allowReturnOutsideFunction: true, attachComment: false };
    visit(parser.parse(code, options).program);
    return functions;
}
function insertionsFor({ start, end, directives }, flag) {
    var _a, _b;
    const assignment = `${FLAGS}[${flag}]=1`;
    if (directives)
        return [{ at: (_b = (_a = directives[directives.length - 1]) === null || _a === void 0 ? void 0 : _a.end) !== null && _b !== void 0 ? _b : start + 1, text: `;${assignment};` }];
    return [
        { at: start, text: `(${assignment},` },
        { at: end, text: `/*${FLAGS}*/)` },
    ];
}
function withInsertions(code, insertions) {
    var _a;
    insertions.sort((a, b) => a.at - b.at);
    const pieces = insertions.map(({ at, text }, index) => { var _a, _b; return code.slice((_b = (_a = insertions[index - 1]) === null || _a === void 0 ? void 0 : _a.at) !== null && _b !== void 0 ? _b : 0, at) + text; });
    return pieces.join('') + code.slice((_a = insertions[insertions.length - 1]) === null || _a === void 0 ? void 0 : _a.at);
}
function withoutFlags(frame, flagged) {
    var _a, _b, _c, _d, _e;
    (_a = flagged.lines) !== null && _a !== void 0 ? _a : (flagged.lines = flagged.code.split(LINE_END));
    const line = (_c = flagged.lines[((_b = frame.getLineNumber()) !== null && _b !== void 0 ? _b : 0) - 1]) !== null && _c !== void 0 ? _c : '';
    const column = (_d = frame.getColumnNumber()) !== null && _d !== void 0 ? _d : 0;
    const added = (_e = line.slice(0, column).match(FLAG)) === null || _e === void 0 ? void 0 : _e.join('').length;
    if (!added)
        return frame;
    return new Proxy(frame, {
        get(original, name) {
            if (name === 'getColumnNumber')
                return () => column - added;
            const member = Reflect.get(original, name);
            return typeof member === 'function' ? member.bind(original) : member;
        },
    });
}
class FunctionFlags {
    constructor(folder, runtimeFile) {
        this.known = new Map();
        this.compiled = new Map();
        this.latest = new Map();
        this.corrected = new WeakSet();
        this.errorClass = Error;
        this.flags = new Uint8Array(MOST_FLAGS);
        this.count = 0;
        this.parser = parserOf(runtimeFile);
        this.saved = new selection_scripts_cjs_1.CompiledCode(folder);
        this.hideFlags(Function.prototype);
    }
    hideFlags(prototype) {
        (0, selection_scripts_cjs_1.watchPrinting)(prototype, (text) => text.replace(FLAG, (_, flag) => {
            if (flag)
                this.flags[Number(flag)] = 1;
            return '';
        }));
    }
    begin(context) {
        const { functions, errorClass } = SET_UP.runInContext(context)(this.flags.fill(0, 0, this.count));
        this.hideFlags(functions);
        this.errorClass = errorClass;
    }
    withFlags(original) {
        if (original.length > MOST_CHARACTERS)
            return undefined;
        const functions = functionsIn(original, this.parser);
        const firstFlag = this.count;
        if (firstFlag + functions.length > MOST_FLAGS)
            return undefined;
        this.count += functions.length;
        const insertions = functions.flatMap(({ body }, index) => insertionsFor(body, firstFlag + index));
        const ranges = functions.map(({ start, end }) => [start, end]);
        return { original, code: withInsertions(original, insertions), firstFlag, ranges };
    }
    correctStacks(errorClass) {
        const prepare = errorClass.prepareStackTrace;
        if (!prepare || this.corrected.has(errorClass))
            return;
        this.corrected.add(errorClass);
        errorClass.prepareStackTrace = (error, frames) => prepare(error, frames.map((frame) => {
            var _a;
            const flagged = this.latest.get((_a = frame.getFileName()) !== null && _a !== void 0 ? _a : '');
            return flagged ? withoutFlags(frame, flagged) : frame;
        }));
    }
    compile(path, code) {
        var _a, _b;
        if (!this.known.has(code))
            this.known.set(code, (0, patch_cjs_1.quietly)(() => this.withFlags(code)));
        const flagged = (_a = this.known.get(code)) !== null && _a !== void 0 ? _a : null;
        this.compiled.set(path, this.compiled.has(path) && this.compiled.get(path) !== flagged ? null : flagged);
        this.latest.set(path, flagged);
        this.correctStacks(Error);
        this.correctStacks(this.errorClass);
        return (_b = flagged === null || flagged === void 0 ? void 0 : flagged.code) !== null && _b !== void 0 ? _b : code;
    }
    take() {
        const scripts = {};
        for (const [path, flagged] of this.compiled) {
            if (!flagged)
                continue;
            const idle = [];
            flagged.ranges.forEach((range, index) => {
                var _a;
                const [start, end] = (_a = idle[idle.length - 1]) !== null && _a !== void 0 ? _a : [0, 0];
                const isCovered = start <= range[0] && range[1] <= end;
                if (!isCovered && !this.flags[flagged.firstFlag + index])
                    idle.push(range);
            });
            scripts[path] = { code: this.saved.idOf(path, flagged.original), idle: [idle] };
        }
        this.compiled.clear();
        return scripts;
    }
}
exports.FunctionFlags = FunctionFlags;
