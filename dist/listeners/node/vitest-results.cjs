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
  fileRecorder: () => fileRecorder,
  recordUnhandled: () => recordUnhandled
});
module.exports = __toCommonJS(stdin_exports);
var import_failure = require("./failure.cjs");
function failureIn(error) {
  const failure = (0, import_failure.failureOf)(error);
  const compared = failure.expected !== "undefined" || failure.actual !== "undefined";
  return compared ? failure : { message: failure.message, stack: failure.stack };
}
function outcomeOf({ mode, result }) {
  var _a;
  if ((result == null ? void 0 : result.state) === "pass") return { status: "PASS", flaky: Boolean(result.retryCount) || void 0 };
  if ((result == null ? void 0 : result.state) === "fail") return { status: "FAIL", ...failureIn((_a = result.errors) == null ? void 0 : _a[0]) };
  if ((result == null ? void 0 : result.state) === "run") return { status: "ERROR", message: "The test began and never ended." };
  return { status: "SKIP", message: mode === "todo" ? "todo" : result == null ? void 0 : result.note };
}
function fileRecorder({ recorder, narrowing, retriable }) {
  const recorded = /* @__PURE__ */ new Set();
  function record(task, titles, owner) {
    var _a, _b, _c;
    const { filepath: file, projectName: project = "" } = owner;
    const suite = [project, ...titles.slice(0, -1)].filter(Boolean);
    const place = { file, suite, declaredLine: (_a = task.location) == null ? void 0 : _a.line };
    if (task.tasks) {
      for (const child of task.tasks) record(child, [...titles, child.name], owner);
      const [error] = ((_b = task.result) == null ? void 0 : _b.errors) ?? [];
      if (error) recorder.error({ ...place, name: titles[titles.length - 1], ...failureIn(error) });
      return;
    }
    const selector = narrowing.select({ project, file, titles });
    if (!selector) return;
    const test = { ...place, name: task.name, durationMs: (_c = task.result) == null ? void 0 : _c.duration, ...outcomeOf(task) };
    recorder.test(retriable ? narrowing.withSelector(test, selector) : test);
  }
  return (file) => {
    if (!recorded.has(file.id)) record(file, [], file);
    recorded.add(file.id);
  };
}
function recordUnhandled(error, recorder) {
  recorder.error({
    name: error.type ?? "Unhandled Error",
    file: error.VITEST_TEST_PATH,
    ...failureIn(error)
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  fileRecorder,
  recordUnhandled
});
