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
var import_fs = require("fs");
var import_environment = require("./environment.cjs");
var import_patch = require("./patch.cjs");
var import_recorder = require("./recorder.cjs");
function hasOwnOutputFile() {
  const configs = [".taprc", "package.json"].map((file) => (0, import_patch.quietly)(() => (0, import_fs.readFileSync)(file, "utf8")) ?? "");
  const inArguments = process.argv.some((argument) => /^(-o|--output-file)/.test(argument));
  return inArguments || Boolean(process.env.TAP_OUTPUT_FILE) || configs.some((text) => text.includes("output-file"));
}
function listen({ settings }) {
  (0, import_environment.withdraw)(settings);
  if (!hasOwnOutputFile()) process.argv.splice(2, 0, `--output-file=${(0, import_recorder.resultsFile)(settings, "tap", "tap")}`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
