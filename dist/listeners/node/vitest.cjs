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
  hear: () => hear,
  listen: () => listen
});
module.exports = __toCommonJS(stdin_exports);
var import_failure = require("./failure.cjs");
var import_narrowing = require("./narrowing.cjs");
var import_patch = require("./patch.cjs");
var import_recorder = require("./recorder.cjs");
var import_vitest_results = require("./vitest-results.cjs");
const heard = /* @__PURE__ */ new WeakSet();
function listen(sighting) {
  import(sighting.file).then((chunk) => {
    const found = Object.values(chunk).find((value) => (value == null ? void 0 : value.prototype) && "runFiles" in value.prototype);
    if (found) hear({ ...sighting, file: (0, import_failure.pathOf)(sighting.file) }, found);
  }).catch(() => void 0);
}
function configure(vitest, { isWhole, rerun }) {
  const names = rerun == null ? void 0 : rerun.map((test) => test.titles);
  const pattern = names && new RegExp(`^ ?${(0, import_narrowing.titlesPattern)(names, "(?: | > )")}$`);
  if (pattern) vitest.configOverride.testNamePattern = pattern;
  for (const { config } of [vitest, ...vitest.projects]) {
    config.includeTaskLocation = true;
    if (isWhole) continue;
    config.passWithNoTests = true;
    config.coverage.thresholds = void 0;
    if (!pattern) continue;
    Object.assign(config, { testNamePattern: pattern, shard: void 0 });
    config.coverage.enabled = false;
  }
}
function begin(sighting, vitest) {
  const recorder = (0, import_recorder.beginRun)(sighting, { runner: "vitest", wasOver: () => !run.hasFiles });
  if (!recorder) return null;
  const narrowing = (0, import_narrowing.narrowingOf)(sighting.settings, "vitest");
  const run = {
    narrowing,
    hasFiles: false,
    recordFile: (0, import_vitest_results.fileRecorder)({ recorder, narrowing, retriable: !vitest.config.bail }),
    end() {
      for (const file of vitest.state.getFiles()) run.recordFile(file);
      for (const error of vitest.state.getUnhandledErrors()) (0, import_vitest_results.recordUnhandled)(error, recorder);
      recorder.end();
    }
  };
  configure(vitest, narrowing);
  return run;
}
function hear(sighting, vitestClass) {
  if (heard.has(vitestClass)) return;
  heard.add(vitestClass);
  const runs = /* @__PURE__ */ new WeakMap();
  function runOf(vitest) {
    if (!runs.has(vitest)) runs.set(vitest, begin(sighting, vitest));
    return runs.get(vitest);
  }
  (0, import_patch.watchMethod)(vitestClass.prototype, "report", {
    before(vitest, [event, subject]) {
      var _a, _b;
      if (event === "onTestModuleEnd" && subject) (_a = runs.get(vitest)) == null ? void 0 : _a.recordFile(subject.task);
      if (event !== "onFinished" && event !== "onTestRunEnd") return;
      (_b = runs.get(vitest)) == null ? void 0 : _b.end();
      runs.delete(vitest);
    }
  });
  (0, import_patch.watchMethod)(vitestClass.prototype, "runFiles", {
    before(vitest, args) {
      const run = runOf(vitest);
      if (!run) return;
      run.hasFiles = true;
      args[0] = run.narrowing.keepFiles(args[0], (specification) => {
        const [project, file] = "moduleId" in specification ? [specification.project, specification.moduleId] : specification;
        return { project: project.config.name ?? "", file };
      });
    }
  });
  (0, import_patch.watchMethod)(vitestClass.prototype, "start", { before: runOf });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  hear,
  listen
});
