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
var import_jest_results = require("./jest-results.cjs");
var import_narrowing = require("./narrowing.cjs");
var import_patch = require("./patch.cjs");
var import_recorder = require("./recorder.cjs");
function listen(sighting) {
  const core = sighting.exported;
  if (core.TestScheduler) return hear(sighting, core.TestScheduler.prototype);
  core.createTestScheduler({ reporters: [] }, {}).then((idle) => hear(sighting, Object.getPrototypeOf(idle))).catch(() => void 0);
}
function hear(sighting, scheduler) {
  let run = null;
  function begin(config) {
    const recorder = (0, import_recorder.beginRun)(sighting, { runner: "jest", wasOver: () => (run == null ? void 0 : run.outstanding) === 0 });
    const narrowing = (0, import_narrowing.narrowingOf)(sighting.settings, "jest");
    return recorder && { recorder, narrowing, retriable: !config.bail, outstanding: 0 };
  }
  const reporter = {
    onTestResult(file, result) {
      if (!run) return;
      const current = run;
      current.outstanding -= 1;
      (0, import_patch.quietly)(() => (0, import_jest_results.recordFile)(file, result, current));
    },
    onRunComplete(_contexts, { runExecError }) {
      if (runExecError) run == null ? void 0 : run.recorder.error({ message: runExecError.message, stack: runExecError.stack });
      run == null ? void 0 : run.recorder.end();
      run = null;
    },
    getLastError: () => void 0
  };
  (0, import_patch.watchMethod)(scheduler, "scheduleTests", { before: (self) => self.addReporter(reporter) });
  (0, import_patch.watchMethod)(sighting.exported.SearchSource.prototype, "getTestPaths", {
    after(_source, found, [config]) {
      if (config.listTests || config.collectTests) return;
      run ??= begin(config);
      if (!run) return;
      found.tests = run.narrowing.keepFiles(found.tests, (test) => ({
        project: (0, import_jest_results.projectOf)(test),
        file: test.path
      }));
      run.outstanding += found.tests.length;
    }
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
