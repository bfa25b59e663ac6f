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
  Reporter: () => Reporter,
  default: () => stdin_default
});
module.exports = __toCommonJS(stdin_exports);
var import_failure = require("./failure.cjs");
var import_narrowing = require("./narrowing.cjs");
var import_patch = require("./patch.cjs");
var import_recorder = require("./recorder.cjs");
function failureIn(errors) {
  var _a, _b;
  const texts = errors.map((error) => (error.message ?? error.value ?? "").replace(/^Error: /, ""));
  const stack = ((_a = errors.find((error) => error.location)) == null ? void 0 : _a.stack) ?? ((_b = errors[0]) == null ? void 0 : _b.stack);
  return { message: texts.join("\n\n"), stack };
}
function wasCutOff(test) {
  return test.outcome() === "skipped" && test.expectedStatus !== "skipped";
}
function outcomeOf(test) {
  var _a, _b;
  const outcome = test.outcome();
  if (outcome === "expected") return { status: "PASS" };
  if (outcome === "flaky") return { status: "PASS", flaky: true };
  if (outcome === "skipped") {
    const reason = (_a = test.annotations.find(({ type }) => type === "skip" || type === "fixme")) == null ? void 0 : _a.description;
    return { status: "SKIP", message: wasCutOff(test) ? "It did not run." : reason };
  }
  const errors = ((_b = test.results[test.results.length - 1]) == null ? void 0 : _b.errors) ?? [];
  return {
    status: "FAIL",
    ...failureIn(errors.length > 0 ? errors : [{ message: "It was expected to fail, and passed." }])
  };
}
function recordAll(tests, recorder, narrowing) {
  var _a;
  const retriable = !tests.some(wasCutOff);
  for (const test of tests) {
    const [, project = "", file = "", ...titles] = test.titlePath();
    const selector = narrowing.select({ project, file, titles });
    if (!selector) continue;
    const result = {
      name: test.title,
      suite: [project, ...titles.slice(0, -1)].filter(Boolean),
      file: test.location.file,
      declaredLine: test.location.line,
      durationMs: (_a = test.results[test.results.length - 1]) == null ? void 0 : _a.duration,
      ...outcomeOf(test)
    };
    recorder.test(retriable ? narrowing.withSelector(result, selector) : result);
  }
}
class Reporter {
  static sighting;
  recorder = (0, import_patch.quietly)(() => (0, import_recorder.beginRun)(Reporter.sighting, { runner: "playwright" }));
  tests = [];
  constructor() {
    delete process.env.PW_TEST_REPORTER;
  }
  printsToStdio() {
    return false;
  }
  onBegin(_config, root) {
    this.tests = root.allTests();
  }
  onError(error) {
    var _a;
    if (/^(Error: )?No tests found|^Testing stopped early/.test((0, import_failure.uncoloured)(error.message ?? ""))) return;
    const { file, line } = error.location ?? {};
    (_a = this.recorder) == null ? void 0 : _a.error({ file, failedLine: line, ...failureIn([error]) });
  }
  onEnd() {
    const { recorder, tests } = this;
    if (!recorder) return;
    (0, import_patch.quietly)(() => {
      recordAll(tests, recorder, (0, import_narrowing.narrowingOf)(Reporter.sighting.settings, "playwright"));
      recorder.end();
    });
  }
}
var stdin_default = Reporter;
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Reporter
});
