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
var import_environment = require("./environment.cjs");
var import_failure = require("./failure.cjs");
var import_node_test_results = require("./node-test-results.cjs");
var import_node_test_stream = require("./node-test-stream.cjs");
var import_recorder = require("./recorder.cjs");
function startsProcesses() {
  const isolated = !/test-isolation[= ]none/.test([...process.execArgv, process.env.NODE_OPTIONS].join(" "));
  return isolated && (0, import_failure.currentStack)(20).includes("node:internal/test_runner/runner");
}
function listen(sighting) {
  const progress = (0, import_node_test_stream.trackProgress)();
  const isParent = startsProcesses();
  const recorder = (0, import_recorder.beginRun)(sighting, {
    runner: "node-test",
    version: process.versions.node,
    enter: isParent ? import_environment.followIntoTestFiles : void 0,
    wasOver: () => !isParent && progress.isOver()
  });
  if (!recorder) return;
  const record = (0, import_node_test_results.resultRecorder)(recorder);
  (0, import_node_test_stream.tapNextRun)((event, data) => {
    var _a;
    progress.hear(event, data);
    record(event, data);
    if (event === "diagnostic" && !data.file && ((_a = data.message) == null ? void 0 : _a.startsWith("duration_ms "))) recorder.end();
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
