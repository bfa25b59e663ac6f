"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.watchVerboseConsole = watchVerboseConsole;
exports.outputFinder = outputFinder;
const fs_1 = require("fs");
const module_1 = require("module");
const failure_cjs_1 = require("./failure.cjs");
const patch_cjs_1 = require("./patch.cjs");
const MOST_ENTRIES = 1000;
const FRAMES = 30;
const DECLARATION = /^\s*[fx]?(?:test|it|describe|(?:before|after)(?:Each|All))\b[.(]/;
const unbuffered = [];
const watched = new WeakSet();
function watchVerboseConsole(coreFile) {
    const { CustomConsole } = (0, module_1.createRequire)(coreFile)('@jest/console');
    if (watched.has(CustomConsole))
        return;
    watched.add(CustomConsole);
    for (const method of ['_log', '_logError']) {
        (0, patch_cjs_1.watchMethod)(CustomConsole.prototype, method, {
            before(_console, [, message]) {
                if (unbuffered.push({ message, origin: (0, failure_cjs_1.currentStack)(FRAMES) }) > MOST_ENTRIES)
                    unbuffered.shift();
            },
        });
    }
}
function outputFinder(file, buffered) {
    const printed = unbuffered.splice(0);
    const entries = (buffered === null || buffered === void 0 ? void 0 : buffered.length) ? buffered : printed;
    let source;
    function declarationOf(stack) {
        var _a, _b, _c;
        source !== null && source !== void 0 ? source : (source = (0, fs_1.readFileSync)(file, 'utf8').split('\n'));
        let index = ((_a = (0, failure_cjs_1.lineIn)(stack.split('\n').reverse().join('\n'), file)) !== null && _a !== void 0 ? _a : 0) - 1;
        while (index >= 0 && !DECLARATION.test((_b = source[index]) !== null && _b !== void 0 ? _b : ''))
            index--;
        return ((_c = source[index]) === null || _c === void 0 ? void 0 : _c.includes('.each')) ? -1 : index;
    }
    let owners;
    return (stack = '') => {
        const own = entries.length > 0 ? declarationOf(stack) : -1;
        if (own < 0)
            return undefined;
        owners !== null && owners !== void 0 ? owners : (owners = entries.map(({ origin }) => declarationOf(origin)));
        return entries.flatMap(({ message }, index) => ((owners === null || owners === void 0 ? void 0 : owners[index]) === own ? message : [])).join('\n');
    };
}
