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
function optionsText() {
  const { argv, env } = process;
  const manifest = (0, import_patch.quietly)(() => JSON.parse((0, import_fs.readFileSync)("package.json", "utf8")));
  const variables = Object.entries(env).filter(([name]) => name.startsWith("TAP_"));
  const config = (0, import_patch.quietly)(() => (0, import_fs.readFileSync)(".taprc", "utf8"));
  return ["", ...argv.slice(2), JSON.stringify([manifest == null ? void 0 : manifest.tap, variables]), config].join(" ");
}
function listen({ settings, file }) {
  (0, import_environment.withdraw)(settings);
  const options = optionsText();
  const report = (0, import_recorder.resultsFile)(settings, "tap", "tap");
  const wouldDouble = parseInt((0, import_recorder.versionOf)(file) ?? "") >= 18 && !/(?: -R|reporter)[^\w-]*(?!tap\b)\w/i.test(options);
  if (wouldDouble || / -o|output[-_]file/i.test(options)) (0, import_fs.writeFileSync)(report, "");
  else process.argv.splice(2, 0, `--output-file=${report}`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
