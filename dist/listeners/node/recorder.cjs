var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  beginRun: () => beginRun,
  earlyExit: () => earlyExit,
  openRecorder: () => openRecorder,
  resultsFile: () => resultsFile,
  versionOf: () => versionOf
});
module.exports = __toCommonJS(stdin_exports);
var fs = __toESM(require("fs"));
var import_path = require("path");
var import_environment = require("./environment.cjs");
var import_failure = require("./failure.cjs");
var import_patch = require("./patch.cjs");
const { openSync, writeSync, readFileSync } = fs;
const { stringify } = JSON;
const LONGEST_TEXT = 32e3;
function versionOf(file) {
  for (let folder = (0, import_path.dirname)(file); folder !== (0, import_path.dirname)(folder); folder = (0, import_path.dirname)(folder)) {
    const manifest = (0, import_path.join)(folder, "package.json");
    const version = (0, import_patch.quietly)(
      () => JSON.parse(readFileSync(manifest, "utf8")).version
    );
    if (version) return version;
  }
  return void 0;
}
function resultsFile(settings, runner, extension) {
  const unique = `${Date.now()}-${process.pid}-${Math.random().toString(36).slice(2, 8)}`;
  return (0, import_path.join)(settings.results, `${runner}.${unique}.${extension}`);
}
function shortened(_key, value) {
  return typeof value === "string" && value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT / 2)}
\u2026
${value.slice(-LONGEST_TEXT / 2)}` : value;
}
function eventWriter(file) {
  const descriptor = openSync(file, "a");
  let unwritten = "";
  return (event) => {
    unwritten += `${stringify(event, shortened)}
`;
    (0, import_patch.quietly)(() => {
      writeSync(descriptor, unwritten);
      unwritten = "";
    });
  };
}
function openRecorder(settings, { runner, version }) {
  const directory = process.cwd();
  let write = eventWriter(resultsFile(settings, runner, "jsonl"));
  write({ tiergate: "start", runner, version, directory });
  const test = (result) => write == null ? void 0 : write({ tiergate: "test", ...result });
  return {
    test,
    error(fault) {
      const name = fault.name ?? (fault.file ? (0, import_path.relative)(directory, fault.file).replace(/\\/g, "/") : runner);
      test({ ...fault, name, suite: fault.suite ?? [], status: "ERROR", outsideTest: true });
    },
    end() {
      write == null ? void 0 : write({ tiergate: "end" });
      write = null;
    }
  };
}
function earlyExit(runner, code) {
  const stack = (0, import_failure.currentStack)(20);
  const how = /\bprocess\.exit\b/.test(stack) ? `process.exit(${code}) was called` : `The process ended`;
  return {
    name: `${runner} did not finish`,
    message: `${how} before ${runner} had finished its tests.`,
    stack
  };
}
function beginRun({ settings, file }, options) {
  if ((0, import_environment.isInsideRunner)()) return null;
  const recorder = openRecorder(settings, { ...options, version: options.version ?? versionOf(file) });
  const leave = (options.enter ?? import_environment.withdraw)(settings);
  let crash;
  function onUncaught(error) {
    if (process.listenerCount("uncaughtException") === 0) crash = (0, import_patch.quietly)(() => (0, import_failure.failureOf)(error));
  }
  function onExit(code) {
    (0, import_patch.quietly)(() => {
      var _a;
      if (crash) recorder.error(crash);
      else if (!((_a = options.wasOver) == null ? void 0 : _a.call(options))) recorder.error(earlyExit(options.runner, code));
      recorder.end();
    });
  }
  process.on("uncaughtExceptionMonitor", onUncaught).on("exit", onExit);
  return {
    ...recorder,
    end() {
      if (!process.listeners("exit").includes(onExit)) return recorder.end();
      process.off("uncaughtExceptionMonitor", onUncaught).off("exit", onExit);
      recorder.end();
      leave();
    }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  beginRun,
  earlyExit,
  openRecorder,
  resultsFile,
  versionOf
});
