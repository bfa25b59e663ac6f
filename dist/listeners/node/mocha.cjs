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
const declarations = /* @__PURE__ */ new WeakMap();
const judged = /* @__PURE__ */ new WeakSet();
function identify(runnable) {
  var _a;
  const suite = runnable.titlePath().slice(0, -1).filter(Boolean);
  const file = runnable.file ?? ((_a = runnable.parent) == null ? void 0 : _a.file);
  return { name: runnable.title, suite, file, durationMs: runnable.duration };
}
function recordFailure(recorder, runnable, error) {
  var _a;
  const identity = identify(runnable);
  const declaration = declarations.get(((_a = runnable.retriedTest) == null ? void 0 : _a.call(runnable)) ?? runnable);
  const failure = {
    ...identity,
    declaredLine: (0, import_failure.lineIn)(declaration == null ? void 0 : declaration.stack, identity.file),
    ...(0, import_failure.failureOf)(error)
  };
  if (runnable.type === "test" && !judged.has(runnable)) recorder.test({ ...failure, status: "FAIL" });
  else recorder.error(failure);
}
function record(recorder, [event, runnable, error]) {
  var _a;
  if (event === "pass") {
    recorder.test({
      ...identify(runnable),
      status: "PASS",
      flaky: Boolean((_a = runnable.currentRetry) == null ? void 0 : _a.call(runnable)) || void 0
    });
  } else if (event === "pending") recorder.test({ ...identify(runnable), status: "SKIP" });
  else if (event === "fail") recordFailure(recorder, runnable, error);
  else return;
  judged.add(runnable);
}
function listen(sighting) {
  const mocha = sighting.exported;
  let run = null;
  function begin() {
    const recorder = run ? null : (0, import_recorder.beginRun)(sighting, { runner: "mocha" });
    if (recorder) run = { recorder };
  }
  function end() {
    run == null ? void 0 : run.recorder.end();
    run = null;
  }
  (0, import_patch.watchMethod)(mocha.Runner.prototype, "emit", {
    before(runner, args) {
      if (run && args[0] === "start") run.runner ??= runner;
      if ((run == null ? void 0 : run.runner) !== runner) return;
      if (args[0] === "end") end();
      else record(run.recorder, args);
    }
  });
  (0, import_patch.watchMethod)(mocha.Suite.prototype, "addTest", {
    before: (_suite, [test]) => declarations.set(test, new Error())
  });
  (0, import_patch.watchMethod)(mocha.prototype, "run", { before: begin });
  (0, import_patch.watchMethod)(mocha.prototype, "loadFilesAsync", {
    before: begin,
    failed(_mocha, error) {
      if (!run || run.runner) return;
      run.recorder.error({ name: "Loading the test files", ...(0, import_failure.failureOf)(error) });
      end();
    }
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
