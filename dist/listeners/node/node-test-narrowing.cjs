"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.selectorOf = selectorOf;
exports.isLeftOut = isLeftOut;
exports.listen = listen;
const child_process_1 = require("child_process");
const fs_1 = require("fs");
const path_1 = require("path");
const failure_cjs_1 = require("./failure.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const patch_cjs_1 = require("./patch.cjs");
const RUNNER = 'node-test';
const GLOB = /[*?[\]{}()!]/;
const LONGEST_PATTERN = 24000;
function isSuite({ file = '', line = 0 }) {
    const source = (0, patch_cjs_1.quietly)(() => (0, fs_1.readFileSync)((0, failure_cjs_1.pathOf)(file), 'utf8').split('\n')[line - 1]);
    return /^\s*(await )?(\w+\.)?(describe|suite)\(/.test(source !== null && source !== void 0 ? source : '');
}
function selectorOf(test, parents) {
    var _a, _b, _c;
    const file = (0, path_1.relative)(process.cwd(), (0, failure_cjs_1.pathOf)((_b = ((_a = parents[0]) !== null && _a !== void 0 ? _a : test).file) !== null && _b !== void 0 ? _b : ''));
    if (!process.execArgv.includes('--test') || file === '' || GLOB.test(file))
        return undefined;
    const { name } = (_c = parents.find((parent) => !isSuite(parent))) !== null && _c !== void 0 ? _c : test;
    return JSON.stringify({ runner: RUNNER, project: process.cwd(), file, titles: [name] });
}
function isLeftOut({ skip }, settings) {
    return skip === 'test name does not match pattern' && !(0, narrowing_cjs_1.narrowingOf)(settings, RUNNER).isWhole;
}
function listen({ settings }) {
    var _a;
    const tests = (_a = (0, narrowing_cjs_1.narrowingOf)(settings, RUNNER).rerun) === null || _a === void 0 ? void 0 : _a.filter(({ project }) => project === process.cwd());
    if (!(tests === null || tests === void 0 ? void 0 : tests.length))
        return;
    process.argv.splice(1, Infinity, ...new Set(tests.map(({ file }) => file)));
    const processes = child_process_1.ChildProcess.prototype;
    (0, patch_cjs_1.watchMethod)(processes, 'spawn', {
        before(_, [{ args }]) {
            const own = tests.filter(({ file }) => args.some((word) => (0, path_1.resolve)(word) === (0, path_1.resolve)(file)));
            const pattern = (0, narrowing_cjs_1.titlesPattern)(own.map(({ titles }) => titles), ' ');
            if (own.length > 0 && pattern.length < LONGEST_PATTERN)
                args.splice(1, 0, `--test-name-pattern=^${pattern}$`);
        },
    });
}
