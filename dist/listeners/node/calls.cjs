"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.beforeCalls = beforeCalls;
exports.caller = caller;
const patch_cjs_1 = require("./patch.cjs");
let trap;
function beforeCalls(owner, name, before) {
    const original = Reflect.get(owner, name);
    if (typeof original !== 'function')
        return;
    const { apply, construct } = Reflect;
    function onCall(target, self, args) {
        trap = onCall;
        (0, patch_cjs_1.quietly)(() => before(args));
        return apply(target, self, args);
    }
    function onNew(target, args, made) {
        trap = onNew;
        (0, patch_cjs_1.quietly)(() => before(args));
        return construct(target, args, made);
    }
    Reflect.defineProperty(owner, name, {
        value: new Proxy(original, { apply: onCall, construct: onNew }),
    });
}
function filesOnStack(depth) {
    var _a;
    const { prepareStackTrace, stackTraceLimit } = Error;
    const holder = {};
    Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: depth });
    try {
        Error.captureStackTrace(holder, trap);
        return ((_a = holder.stack) !== null && _a !== void 0 ? _a : []).map((site) => { var _a; return (_a = site.getFileName()) !== null && _a !== void 0 ? _a : 'node:'; });
    }
    finally {
        Object.assign(Error, { prepareStackTrace, stackTraceLimit });
    }
}
function caller() {
    var _a, _b;
    const isCaller = (file) => !/^node:|graceful-fs/.test(file) && !file.startsWith(__dirname);
    return (_b = (_a = filesOnStack(3).find(isCaller)) !== null && _a !== void 0 ? _a : filesOnStack(16).find(isCaller)) !== null && _b !== void 0 ? _b : '';
}
