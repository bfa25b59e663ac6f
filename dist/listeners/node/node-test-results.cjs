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
  resultRecorder: () => resultRecorder
});
module.exports = __toCommonJS(stdin_exports);
var import_fs = require("fs");
var import_path = require("path");
var import_failure = require("./failure.cjs");
const KEPT_OUTPUT = 8e3;
const LATE_ERROR = /^Error: .*generated asynchronous activity after/;
function isCheckingScript(file) {
  const code = (0, import_fs.readFileSync)(file, "utf8").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");
  return !/['"]node:test['"]/.test(code) && /\b(?:assert|expect|should|throw|tape?)\b/.test(code);
}
function failureIn({ details }) {
  var _a;
  return (0, import_failure.failureOf)(((_a = details == null ? void 0 : details.error) == null ? void 0 : _a.cause) ?? (details == null ? void 0 : details.error));
}
function crashIn(output) {
  var _a;
  const message = (_a = /^\w*(?:Error|Exception)\b.*/m.exec(output)) == null ? void 0 : _a[0];
  return { message: message ?? "The process of this file failed.", stack: output || void 0 };
}
function placeOf({ file, line, column }) {
  const isUnmapped = line === 1 && (column ?? 1) > 1;
  return { file: file && (0, import_failure.pathOf)(file), declaredLine: isUnmapped ? void 0 : line };
}
function outcomeOf(data, hasFailedChild) {
  const { skip, todo, nesting, details: { error, type } = {} } = data;
  if (skip) return { status: "SKIP", message: skip === true ? void 0 : skip };
  if (todo) return type === "suite" ? null : { status: "SKIP", message: todo === true ? "todo" : todo };
  if (!error) return type === "suite" ? null : { status: "PASS" };
  if (error.failureType === "subtestsFailed" && hasFailedChild) return null;
  if (error.failureType === "cancelledByParent" && nesting > 0) {
    return type === "suite" ? null : { status: "SKIP", message: failureIn(data).message };
  }
  return { status: type === "suite" ? "ERROR" : "FAIL", ...failureIn(data) };
}
function resultRecorder(recorder) {
  const open = [];
  const errorOutput = /* @__PURE__ */ new Map();
  let toldOfLateError = false;
  function recordFile(file, data) {
    const { error, duration_ms: durationMs } = data.details ?? {};
    if (!error) {
      const name = (0, import_path.relative)(process.cwd(), file).replace(/\\/g, "/");
      if (isCheckingScript(file)) recorder.test({ name, suite: [], status: "PASS", file, durationMs });
    } else if (error.failureType === "testCodeFailure") {
      if (!toldOfLateError) recorder.error({ file, ...crashIn(errorOutput.get(file) ?? "") });
    } else if (error.failureType !== "subtestsFailed") recorder.error({ file, ...failureIn(data) });
  }
  function recordTest(data) {
    var _a, _b;
    const parents = open.slice(0, data.nesting);
    const outcome = outcomeOf(data, ((_a = open[data.nesting]) == null ? void 0 : _a.hasFailedChild) ?? false);
    if (!outcome) return;
    const suite = parents.map(({ name }) => name);
    const test = {
      name: data.name,
      suite,
      durationMs: (_b = data.details) == null ? void 0 : _b.duration_ms,
      ...placeOf(data),
      ...outcome
    };
    if (outcome.status === "ERROR") recorder.error(test);
    else recorder.test(test);
    if (outcome.status === "PASS" || outcome.status === "SKIP") return;
    for (const parent of parents) parent.hasFailedChild = true;
  }
  return (event, data) => {
    const { message = "" } = data;
    const file = data.file && (0, import_path.resolve)((0, import_failure.pathOf)(data.file));
    if (event === "start") open.splice(data.nesting, Infinity, { name: data.name, hasFailedChild: false });
    else if (event === "stderr" && file) {
      errorOutput.set(
        file,
        `${errorOutput.get(file) ?? ""}${message.replace(/\n?$/, "\n")}`.slice(-KEPT_OUTPUT)
      );
    } else if (event === "diagnostic" && LATE_ERROR.test(message)) {
      const [, testFile, line] = / at (.+?):(\d+):\d+ generated/.exec(message) ?? [];
      const declaredLine = line ? Number(line) : void 0;
      recorder.error({ name: "An error after a test had ended", message, file: testFile, declaredLine });
      toldOfLateError = true;
    } else if (event === "pass" || event === "fail") {
      if (data.nesting === 0 && (0, import_path.resolve)(data.name) === file) recordFile(file, data);
      else recordTest(data);
      toldOfLateError = false;
    }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  resultRecorder
});
