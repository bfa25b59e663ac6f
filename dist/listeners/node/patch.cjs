var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  quietly: () => quietly,
  watchMethod: () => watchMethod
});
module.exports = __toCommonJS(stdin_exports);
function quietly(work) {
  try {
    return work();
  } catch {
    return void 0;
  }
}
function watchMethod(owner, name, advice) {
  const original = owner[name];
  if (typeof original !== "function") throw new TypeError(`${String(name)} is not a method.`);
  function watched(...args) {
    const after = (result2) => {
      quietly(() => {
        var _a;
        return (_a = advice.after) == null ? void 0 : _a.call(advice, this, result2, args);
      });
      return result2;
    };
    const failed = (error) => {
      quietly(() => {
        var _a;
        return (_a = advice.failed) == null ? void 0 : _a.call(advice, this, error);
      });
      throw error;
    };
    quietly(() => {
      var _a;
      return (_a = advice.before) == null ? void 0 : _a.call(advice, this, args);
    });
    if (!advice.after && !advice.failed) return Reflect.apply(original, this, args);
    const result = Reflect.apply(original, this, args);
    return result instanceof Promise ? result.then(after, failed) : after(result);
  }
  Object.defineProperty(owner, name, { value: watched, writable: true, configurable: true });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  quietly,
  watchMethod
});
