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
  runGotestsum: () => runGotestsum
});
module.exports = __toCommonJS(stdin_exports);
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");
var import_launch = require("../shims/launch.cjs");
const GOTESTSUM = /^(?:gotest\.tools\/)?gotestsum(?:@|$)/;
function runGotestsum({ args, folder }) {
  var _a;
  const [command, ...rest] = args;
  const place = rest.findIndex((arg) => !arg.startsWith("-"));
  const path = `PATH=${folder}:${process.env.PATH}`;
  if (process.platform === "win32" || path.includes("'") || !GOTESTSUM.test(rest[place] ?? "")) return null;
  if (command === "run") return (0, import_launch.run)("go", ["run", `-exec=env '${path}'`, ...rest]);
  if (command !== "tool") return null;
  const built = (0, import_node_child_process.spawnSync)("go", ["tool", "-n", ...rest.slice(0, place + 1)], { encoding: "utf8" });
  const program = ((_a = built.stdout) == null ? void 0 : _a.trim()) ?? "";
  return (0, import_node_fs.existsSync)(program) ? (0, import_launch.run)("env", [path, program, ...rest.slice(place + 1)]) : null;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runGotestsum
});
