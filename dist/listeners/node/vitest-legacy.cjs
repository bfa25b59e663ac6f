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
var import_module = require("module");
var import_path = require("path");
var import_url = require("url");
var import_patch = require("./patch.cjs");
var import_recorder = require("./recorder.cjs");
var import_vitest = require("./vitest.cjs");
function listen(sighting) {
  if (!/^[012]\./.test((0, import_recorder.versionOf)(sighting.file) ?? "")) return;
  const value = (found) => (0, import_patch.quietly)(() => (0, import_vitest.hear)(sighting, found));
  Object.defineProperty(globalThis, /* @__PURE__ */ Symbol.for("tiergate.vitest"), { value });
  (0, import_module.register)((0, import_url.pathToFileURL)((0, import_path.join)(__dirname, "vitest-loader.mjs")).href);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
