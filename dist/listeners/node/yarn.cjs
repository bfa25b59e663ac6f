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
var import_child_process = require("child_process");
var import_path = require("path");
var import_patch = require("./patch.cjs");
function listen({ settings }) {
  if (!settings.hasShim) return;
  (0, import_patch.watchMethod)(import_child_process.ChildProcess.prototype, "spawn", {
    before(_child, [options]) {
      options.envPairs = options.envPairs.map(
        (pair) => pair.startsWith("PATH=") ? `PATH=${settings.folder}${import_path.delimiter}${pair.slice("PATH=".length)}` : pair
      );
    }
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
