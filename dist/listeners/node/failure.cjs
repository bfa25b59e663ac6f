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
  comparisonOf: () => comparisonOf,
  currentStack: () => currentStack,
  failureOf: () => failureOf,
  lineIn: () => lineIn,
  pathOf: () => pathOf,
  uncoloured: () => uncoloured,
  withoutOurFrames: () => withoutOurFrames
});
module.exports = __toCommonJS(stdin_exports);
var import_url = require("url");
var import_util = require("util");
var import_patch = require("./patch.cjs");
function printed(value) {
  return (0, import_patch.quietly)(() => (0, import_util.inspect)(value, { depth: 6, breakLength: 80 })) ?? "(a value that cannot be printed)";
}
function comparisonOf({ expected, actual }) {
  if (expected === void 0 && actual === void 0) return {};
  if (typeof expected === "string" && typeof actual === "string") return { expected, actual };
  return { expected: printed(expected), actual: printed(actual) };
}
function withoutOurFrames(stack) {
  const lines = stack.split("\n");
  return lines.filter((line) => !line.includes(__dirname)).join("\n");
}
function failureOf(thrown) {
  if (typeof thrown === "string") return { message: thrown };
  if (typeof thrown !== "object" || thrown === null) return { message: printed(thrown) };
  const { message, stack } = thrown;
  return {
    message: typeof message === "string" && message ? message : printed(thrown).split(/\n\s+at /)[0],
    stack: typeof stack === "string" ? withoutOurFrames(stack) : void 0,
    ...comparisonOf(thrown)
  };
}
function currentStack(depth) {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = depth;
  const { stack } = new Error();
  Error.stackTraceLimit = limit;
  return withoutOurFrames(String(stack).replace(/^.*\n/, ""));
}
function lineIn(stack, file) {
  if (!stack || !file) return void 0;
  for (const frame of stack.split("\n")) {
    const [, path = "", line] = /^\s+at (?:.*? \()?(.+?)(?:\?.*)?:(\d+):\d+\)?$/.exec(frame) ?? [];
    if (pathOf(path) === file) return Number(line);
  }
  return void 0;
}
function pathOf(pathOrUrl) {
  return pathOrUrl.startsWith("file:") ? (0, import_url.fileURLToPath)(pathOrUrl) : pathOrUrl;
}
function uncoloured(text) {
  return text.replace(/\x1b\[[\d;]*m/g, "");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  comparisonOf,
  currentStack,
  failureOf,
  lineIn,
  pathOf,
  uncoloured,
  withoutOurFrames
});
