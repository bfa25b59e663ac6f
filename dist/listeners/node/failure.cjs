"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.comparisonOf = comparisonOf;
exports.withoutOurFrames = withoutOurFrames;
exports.withCauses = withCauses;
exports.failureOf = failureOf;
exports.allOf = allOf;
exports.currentStack = currentStack;
exports.lineIn = lineIn;
exports.pathOf = pathOf;
exports.uncoloured = uncoloured;
const url_1 = require("url");
const util_1 = require("util");
const patch_cjs_1 = require("./patch.cjs");
const MOST_CAUSES = 10;
const DEPTH = 6;
const DEEPEST = 48;
const LONGEST_TO_DEEPEN = 100000;
function printed(value, options = {}) {
    var _a;
    return ((_a = (0, patch_cjs_1.quietly)(() => (0, util_1.inspect)(value, { depth: DEPTH, breakLength: 80, ...options }))) !== null && _a !== void 0 ? _a : '(a value that cannot be printed)');
}
function printedPair(expected, actual, depth = DEPTH) {
    const whole = { depth, sorted: true, maxArrayLength: null, maxStringLength: null };
    const [first, second] = [printed(expected, whole), printed(actual, whole)];
    if (first === second && expected !== actual && depth < DEEPEST && first.length < LONGEST_TO_DEEPEN)
        return printedPair(expected, actual, depth + DEPTH);
    if (!`${first}${second}`.includes('\n'))
        return { expected: first, actual: second };
    const spread = { ...whole, compact: false };
    return { expected: printed(expected, spread), actual: printed(actual, spread) };
}
function comparisonOf({ expected, actual }) {
    if (expected === undefined && actual === undefined)
        return {};
    if (typeof expected === 'string' && typeof actual === 'string')
        return { expected, actual };
    return printedPair(expected, actual);
}
function withoutOurFrames(stack) {
    const lines = stack.split('\n');
    return lines.filter((line) => !line.includes(__dirname)).join('\n');
}
function causesOf(error) {
    const chain = new Set([error]);
    for (const link of chain) {
        const { cause, errors } = Object(link);
        for (const next of [cause, ...(Array.isArray(errors) ? errors : [])])
            if (next !== undefined && next !== null && chain.size <= MOST_CAUSES)
                chain.add(next);
    }
    return [...chain].slice(1);
}
function causeText(cause) {
    const { message, stack } = Object(cause);
    const words = typeof message === 'string' ? message : '';
    if (typeof stack !== 'string')
        return words || (typeof cause === 'string' ? cause : printed(cause));
    return stack.includes(words) ? stack : `${words}\n${stack}`;
}
function withCauses(stack, error) {
    var _a;
    if (/^\s*(?:\[cause\]|Caused by):/m.test(stack))
        return withoutOurFrames(stack);
    const causes = (_a = (0, patch_cjs_1.quietly)(() => causesOf(error).map((cause) => `Caused by: ${causeText(cause)}`))) !== null && _a !== void 0 ? _a : [];
    return withoutOurFrames([stack, ...causes].filter(Boolean).join('\n'));
}
function failureOf(thrown) {
    if (typeof thrown === 'string')
        return { message: thrown };
    if (typeof thrown !== 'object' || thrown === null)
        return { message: printed(thrown) };
    const { message, stack } = thrown;
    return {
        message: typeof message === 'string' && message ? message : printed(thrown).split(/\n\s+at /)[0],
        stack: withCauses(typeof stack === 'string' ? stack : '', thrown) || undefined,
        ...comparisonOf(thrown),
    };
}
function allOf(failures) {
    const [first = {}, ...later] = failures;
    if (later.length === 0)
        return first;
    const stacks = new Set(failures.map(({ stack }) => stack));
    return {
        ...first,
        stack: [...stacks].filter(Boolean).join('\n\n') || undefined,
        laterErrors: later.map(({ message = '' }) => message),
    };
}
function currentStack(depth) {
    const limit = Error.stackTraceLimit;
    Error.stackTraceLimit = depth;
    const { stack } = new Error();
    Error.stackTraceLimit = limit;
    return withoutOurFrames(String(stack).replace(/^.*\n/, ''));
}
function lineIn(stack, file) {
    var _a;
    if (!stack || !file)
        return undefined;
    for (const frame of stack.split('\n')) {
        const [, path = '', line] = (_a = /^\s+at (?:.*? \()?(.+?)(?:\?.*)?:(\d+):\d+\)?$/.exec(frame)) !== null && _a !== void 0 ? _a : [];
        if (pathOf(path) === file)
            return Number(line);
    }
    return undefined;
}
function pathOf(pathOrUrl) {
    return pathOrUrl.startsWith('file:') ? (0, url_1.fileURLToPath)(pathOrUrl) : pathOrUrl;
}
function uncoloured(text) {
    return text.replace(/\x1b\[[\d;]*m/g, '');
}
