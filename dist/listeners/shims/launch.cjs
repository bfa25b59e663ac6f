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
  resultsFile: () => resultsFile,
  run: () => run,
  serve: () => serve,
  textOf: () => textOf
});
module.exports = __toCommonJS(stdin_exports);
var import_node_child_process = require("node:child_process");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
const INSIDE_RUNNER = "TIERGATE_INSIDE_RUNNER";
const FORWARDED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
const NOT_FOUND = 127;
function run(program, args, { runsTests, stdout } = {}) {
  var _a;
  const env = runsTests ? { ...process.env, [INSIDE_RUNNER]: program } : process.env;
  const child = (0, import_node_child_process.spawn)(program, args, { env, stdio: ["inherit", stdout ? "pipe" : "inherit", "inherit"] });
  if (stdout) (_a = child.stdout) == null ? void 0 : _a.setEncoding("utf8").on("data", stdout);
  const forward = (signal) => void child.kill(signal);
  for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
  return new Promise((resolve) => {
    child.on("close", (code, signal) => resolve({ code, signal }));
    child.on("error", (error) => {
      process.stderr.write(`${program}: ${error.message}
`);
      resolve({ code: NOT_FOUND, signal: null });
    });
  }).finally(() => FORWARDED_SIGNALS.forEach((signal) => process.off(signal, forward)));
}
function resultsFile({ results }, runner, extension) {
  return (0, import_node_path.join)(results, `${runner}.${process.pid}-${(0, import_node_crypto.randomBytes)(4).toString("hex")}.${extension}`);
}
function textOf(file) {
  try {
    return (0, import_node_fs.readFileSync)(file, "utf8");
  } catch {
    return "";
  }
}
function exitLike({ code, signal }) {
  process.exitCode = signal ? 128 + import_node_os.constants.signals[signal] : code ?? 1;
  if (signal) process.once("exit", () => process.kill(process.pid, signal));
}
function serve(listen) {
  const [settingsFile = "", program = "", ...args] = process.argv.slice(2);
  const settings = JSON.parse(textOf(settingsFile) || "null");
  const isHeard = settings && !settings.markers.some((name) => process.env[name]);
  process.stdout.on("error", () => void 0);
  void (isHeard && listen({ program, args, settings, folder: (0, import_node_path.dirname)(settingsFile) }) || run(program, args)).then(exitLike);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  resultsFile,
  run,
  serve,
  textOf
});
