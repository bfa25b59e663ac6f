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
function valuesIn(expectation) {
  if (!["toBe", "toEqual"].includes(expectation.matcherName ?? "")) return {};
  if ("actual" in expectation) return (0, import_failure.comparisonOf)(expectation);
  const [, actual, expected] = /^Expected (?!\$)(.+?)(?<! not) to (?:be|equal) (.+)\.$/.exec(expectation.message) ?? [];
  return { expected, actual };
}
function failureIn(expectations) {
  const [first] = expectations;
  return {
    message: expectations.map(({ message }) => message).join("\n"),
    stack: (0, import_failure.withoutOurFrames)((first == null ? void 0 : first.stack) ?? "") || void 0,
    ...first && valuesIn(first)
  };
}
function reporterFor(recorder) {
  const paths = /* @__PURE__ */ new Map();
  const open = [];
  function suiteOf({ id, parentSuiteId = open[open.length - 1] }) {
    var _a;
    const worker = ((_a = /^\d+-/.exec(id)) == null ? void 0 : _a[0]) ?? "";
    return paths.get(`${parentSuiteId}`) ?? paths.get(`${worker}${parentSuiteId}`) ?? [];
  }
  const placeOf = (result) => ({
    name: result.description,
    suite: suiteOf(result),
    file: result.filename && (0, import_failure.pathOf)(result.filename)
  });
  return {
    reporterCapabilities: { parallel: true },
    suiteStarted(suite) {
      paths.set(suite.id, [...suiteOf(suite), suite.description]);
      open.push(suite.id);
    },
    specDone(spec) {
      const test = { ...placeOf(spec), durationMs: spec.duration ?? void 0 };
      if (spec.status === "passed") recorder.test({ ...test, status: "PASS" });
      else if (spec.status !== "failed")
        recorder.test({ ...test, status: "SKIP", message: spec.pendingReason || void 0 });
      else recorder.test({ ...test, status: "FAIL", ...failureIn(spec.failedExpectations) });
    },
    suiteDone(suite) {
      open.pop();
      if (suite.failedExpectations.length > 0)
        recorder.error({ ...placeOf(suite), ...failureIn(suite.failedExpectations) });
    },
    jasmineDone({ failedExpectations }) {
      for (const expectation of failedExpectations) recorder.error(failureIn([expectation]));
      recorder.end();
    }
  };
}
function listen(sighting) {
  const { prototype } = sighting.exported;
  const loadsSpecs = Reflect.has(prototype, "loadSpecs");
  const recorders = /* @__PURE__ */ new WeakMap();
  const join = (jasmine) => {
    const recorder = recorders.get(jasmine);
    if (recorder) jasmine.addReporter(reporterFor(recorder));
  };
  if (loadsSpecs) (0, import_patch.watchMethod)(prototype, "loadSpecs", { after: join });
  (0, import_patch.watchMethod)(prototype, "execute", {
    before(jasmine) {
      const recorder = (0, import_recorder.beginRun)(sighting, { runner: "jasmine" });
      if (recorder) recorders.set(jasmine, recorder);
      if (!loadsSpecs) join(jasmine);
    },
    failed(jasmine, error) {
      var _a, _b;
      (_a = recorders.get(jasmine)) == null ? void 0 : _a.error({ name: "Loading the test files", ...(0, import_failure.failureOf)(error) });
      (_b = recorders.get(jasmine)) == null ? void 0 : _b.end();
    }
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
