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
var import_path = require("path");
var import_url = require("url");
var import_failure = require("./failure.cjs");
var import_patch = require("./patch.cjs");
var import_recorder = require("./recorder.cjs");
const FAULTS = {
  "hook-failed": "A hook failed.",
  "uncaught-exception": "An exception was not caught.",
  "unhandled-rejection": "A rejection was not handled.",
  "internal-error": "ava failed.",
  "shared-worker-error": "A shared worker failed.",
  "missing-ava-import": "The file does not import ava.",
  "process-exit": "process.exit was called before ava had finished its tests.",
  "worker-failed": "The worker of this file ended before its tests had.",
  timeout: "ava timed out while tests were running."
};
function valuesIn(details) {
  const diff = details.find(({ label }) => label.startsWith("Difference"));
  if (!diff) return {};
  const lines = (0, import_failure.uncoloured)(diff.formatted).split("\n");
  const without = (sign) => lines.flatMap((line) => line.startsWith(sign) ? [] : line.slice("- ".length)).join("\n");
  return { expected: without("-"), actual: without("+") };
}
function failureIn(error) {
  var _a;
  if (!error) return {};
  const details = error.formattedDetails ?? error.values ?? [];
  const parts = details.flatMap(({ label, formatted }) => [label, formatted]);
  const message = [error.message, error.formattedError, ...parts].filter(Boolean).join("\n");
  return { message, stack: (0, import_failure.failureOf)(error).stack, failedLine: (_a = error.source) == null ? void 0 : _a.line, ...valuesIn(details) };
}
function wasCutShort({ type, testFile }, status, version) {
  const stats = type === "worker-finished" && version < 5 && status.stats.byFile.get(testFile);
  return stats ? stats.declaredTests === 0 || stats.remainingTests > 0 : false;
}
function changeRecorder(recorder) {
  const broken = /* @__PURE__ */ new Set();
  return ({ type, testFile: file, title, duration: durationMs, ...change }) => {
    const test = { name: title ?? "", suite: [], file, durationMs };
    const message = FAULTS[type];
    if (type === "test-passed") recorder.test({ ...test, status: "PASS" });
    else if (type === "test-failed") recorder.test({ ...test, status: "FAIL", ...failureIn(change.err) });
    else if (type === "selected-test" && (change.skip || change.todo)) {
      recorder.test({ ...test, status: "SKIP", message: change.todo ? "todo" : void 0 });
    } else if (message && !(type === "worker-failed" && broken.has(file))) {
      broken.add(file);
      recorder.error({ name: title, file, message, stack: change.stack, ...failureIn(change.err) });
    }
  };
}
function hear(sighting, prototype) {
  const version = parseInt((0, import_recorder.versionOf)(sighting.file) ?? "");
  let record;
  (0, import_patch.watchMethod)(prototype, "emitStateChange", {
    before(status, [change]) {
      record == null ? void 0 : record(wasCutShort(change, status, version) ? { ...change, type: "worker-failed" } : change);
    }
  });
  const recorder = (0, import_recorder.beginRun)(sighting, { runner: "ava", wasOver: () => true });
  if (recorder) record = changeRecorder(recorder);
}
function listen(sighting) {
  const root = (0, import_path.dirname)(sighting.file).replace(/entrypoints$/, "");
  import((0, import_url.pathToFileURL)((0, import_path.join)(root, "lib", "run-status.js")).href).then((loaded) => hear(sighting, loaded.default.prototype)).catch(() => void 0);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
