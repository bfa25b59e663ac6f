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
  projectOf: () => projectOf,
  recordFile: () => recordFile
});
module.exports = __toCommonJS(stdin_exports);
var import_failure = require("./failure.cjs");
const STATUSES = { passed: "PASS", failed: "FAIL" };
function projectOf({ context: { config } }) {
  return typeof config.displayName === "object" ? config.displayName.name : config.displayName ?? "";
}
function failureIn({ failureMessages, failureDetails }) {
  const [message] = (failureMessages[0] ?? "").replace(/^Error: /, "").split(/\n\s+at /);
  const details = failureDetails == null ? void 0 : failureDetails[0];
  const stack = (0, import_failure.withoutOurFrames)(failureMessages.join("\n\n"));
  return { message, stack, ...(0, import_failure.comparisonOf)((details == null ? void 0 : details.matcherResult) ?? details ?? {}) };
}
function faultIn({ testExecError, failureMessage }) {
  const { message, stack } = (0, import_failure.failureOf)(testExecError);
  const text = (testExecError == null ? void 0 : testExecError.message) ? message : stack == null ? void 0 : stack.split(/\n\s+at /)[0];
  return { message: text ?? message, stack: stack || (failureMessage ?? void 0) };
}
function recordFile(testFile, result, to) {
  var _a;
  const file = testFile.path;
  const project = projectOf(testFile);
  for (const test of result.testResults) {
    const selector = to.narrowing.select({ project, file, titles: [...test.ancestorTitles, test.title] });
    if (!selector) continue;
    const status = STATUSES[test.status] ?? "SKIP";
    const outcome = {
      name: test.title,
      suite: project ? [project, ...test.ancestorTitles] : test.ancestorTitles,
      status,
      file,
      declaredLine: (_a = test.location) == null ? void 0 : _a.line,
      durationMs: test.duration ?? void 0,
      flaky: status === "PASS" && (test.invocations ?? 1) > 1 || void 0,
      message: test.status === "todo" ? "todo" : void 0,
      ...status === "FAIL" && failureIn(test)
    };
    to.recorder.test(to.retriable ? to.narrowing.withSelector(outcome, selector) : outcome);
  }
  if (result.testExecError) to.recorder.error({ file, ...faultIn(result) });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  projectOf,
  recordFile
});
