"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.quietly = quietly;
exports.watchMethod = watchMethod;
function quietly(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}
function watchMethod(owner, name, advice) {
    const original = owner[name];
    if (typeof original !== 'function')
        throw new TypeError(`${String(name)} is not a method.`);
    function watched(...args) {
        const after = (result) => {
            quietly(() => { var _a; return (_a = advice.after) === null || _a === void 0 ? void 0 : _a.call(advice, this, result, args); });
            return result;
        };
        const failed = (error) => {
            quietly(() => { var _a; return (_a = advice.failed) === null || _a === void 0 ? void 0 : _a.call(advice, this, error); });
            throw error;
        };
        quietly(() => { var _a; return (_a = advice.before) === null || _a === void 0 ? void 0 : _a.call(advice, this, args); });
        if (!advice.after && !advice.failed)
            return Reflect.apply(original, this, args);
        const result = Reflect.apply(original, this, args);
        return result instanceof Promise ? result.then(after, failed) : after(result);
    }
    Object.defineProperty(owner, name, { value: watched, writable: true, configurable: true });
}
