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
  listen: () => listen
});
module.exports = __toCommonJS(stdin_exports);
var import_failure = require("./failure.cjs");
var import_patch = require("./patch.cjs");
var import_recorder = require("./recorder.cjs");
function testOf(assertion, suite) {
  const test = { name: String(assertion.name ?? ""), suite };
  if (assertion.skip || assertion.todo)
    return { ...test, status: "SKIP", message: assertion.todo ? "todo" : void 0 };
  if (assertion.ok) return { ...test, status: "PASS" };
  const { stack } = (0, import_failure.failureOf)(assertion.error);
  return { ...test, status: "FAIL", message: test.name, stack, ...(0, import_failure.comparisonOf)(assertion) };
}
function follow(test, parents, recorder) {
  const suite = [...parents, test.name];
  test.once("prerun", () => {
    if (test._skip) recorder.test({ name: test.name, suite: parents, status: "SKIP" });
  });
  test.on("result", (result) => {
    if (typeof result !== "string") (0, import_patch.quietly)(() => recorder.test(testOf(result, suite)));
  });
  test.on("test", (child) => follow(child, suite, recorder));
}
function listen(sighting) {
  const { prototype } = sighting.exported;
  const recorders = /* @__PURE__ */ new WeakMap();
  function begin(results) {
    let isDone = false;
    results.on("done", () => isDone = true);
    return (0, import_recorder.beginRun)(sighting, { runner: "tape", wasOver: () => isDone });
  }
  (0, import_patch.watchMethod)(prototype, "close", { before: (results) => {
    var _a;
    return (_a = recorders.get(results)) == null ? void 0 : _a.end();
  } });
  (0, import_patch.watchMethod)(prototype, "push", {
    before(results, [test]) {
      if (!recorders.has(results)) recorders.set(results, begin(results));
      const recorder = recorders.get(results);
      if (recorder) follow(test, [], recorder);
    }
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
