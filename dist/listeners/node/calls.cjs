"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.unwatched = unwatched;
exports.beforeCalls = beforeCalls;
exports.caller = caller;
const patch_cjs_1 = require("./patch.cjs");
let trap;
let isWatching = true;
function unwatched(work) {
    isWatching = false;
    const result = (0, patch_cjs_1.quietly)(work);
    isWatching = true;
    return result;
}
function beforeCalls(owner, name, before) {
    const original = Reflect.get(owner, name);
    if (typeof original !== 'function')
        return;
    const { apply, construct } = Reflect;
    function onCall(target, self, args) {
        trap = onCall;
        if (isWatching)
            (0, patch_cjs_1.quietly)(() => before(args));
        return apply(target, self, args);
    }
    function onNew(target, args, made) {
        trap = onNew;
        (0, patch_cjs_1.quietly)(() => before(args));
        return construct(target, args, made);
    }
    Reflect.defineProperty(owner, name, {
        configurable: true,
        writable: true,
        value: new Proxy(original, { apply: onCall, construct: onNew }),
    });
}
function framesOnStack(depth) {
    var _a;
    const { prepareStackTrace, stackTraceLimit } = Error;
    const holder = {};
    Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: depth });
    try {
        Error.captureStackTrace(holder, trap);
        return (_a = holder.stack) !== null && _a !== void 0 ? _a : [];
    }
    finally {
        Object.assign(Error, { prepareStackTrace, stackTraceLimit });
    }
}
const MODULE_READER = 'node:internal/modules/esm/load';
function isCaller(frame) {
    var _a;
    const file = (_a = frame.getFileName()) !== null && _a !== void 0 ? _a : 'node:';
    return file === MODULE_READER || (!/^node:|graceful-fs/.test(file) && !file.startsWith(__dirname));
}
function caller() {
    var _a, _b, _c;
    const frame = (_a = framesOnStack(3).find(isCaller)) !== null && _a !== void 0 ? _a : framesOnStack(16).find(isCaller);
    return { file: (_b = frame === null || frame === void 0 ? void 0 : frame.getFileName()) !== null && _b !== void 0 ? _b : '', name: (_c = frame === null || frame === void 0 ? void 0 : frame.getFunctionName()) !== null && _c !== void 0 ? _c : '' };
}
