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
  followIntoTestFiles: () => followIntoTestFiles,
  isInsideRunner: () => isInsideRunner,
  withdraw: () => withdraw
});
module.exports = __toCommonJS(stdin_exports);
var import_path = require("path");
const INSIDE_RUNNER = "TIERGATE_INSIDE_RUNNER";
function setVariable(name, value) {
  if (value) process.env[name] = value;
  else delete process.env[name];
}
function isInsideRunner() {
  return Boolean(process.env[INSIDE_RUNNER]);
}
function followIntoTestFiles() {
  setVariable(INSIDE_RUNNER, "node-test");
  return () => setVariable(INSIDE_RUNNER, void 0);
}
function withdraw({ option, folder }) {
  const { NODE_OPTIONS: options, PATH: path } = process.env;
  const folders = path == null ? void 0 : path.split(import_path.delimiter).filter((entry) => entry !== folder);
  setVariable(INSIDE_RUNNER, "1");
  setVariable("NODE_OPTIONS", options == null ? void 0 : options.split(option).join("").trim());
  setVariable("PATH", folders == null ? void 0 : folders.join(import_path.delimiter));
  return () => {
    setVariable(INSIDE_RUNNER, void 0);
    setVariable("NODE_OPTIONS", options);
    setVariable("PATH", path);
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  followIntoTestFiles,
  isInsideRunner,
  withdraw
});
