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
  tapNextRun: () => tapNextRun,
  trackProgress: () => trackProgress
});
module.exports = __toCommonJS(stdin_exports);
var import_stream = require("stream");
var import_patch = require("./patch.cjs");
const EVENTS = ["enqueue", "start", "pass", "fail", "stderr", "diagnostic"];
function tapNextRun(listener) {
  const prototype = import_stream.Readable.prototype;
  const inherited = Object.getPrototypeOf(prototype);
  const own = Object.getOwnPropertyDescriptor(prototype, "emit");
  prototype.emit = function(event, ...args) {
    if (typeof event === "string" && event.startsWith("test:")) {
      if (own) Object.defineProperty(prototype, "emit", own);
      else delete prototype.emit;
      for (const name of EVENTS)
        this.on(`test:${name}`, (data) => (0, import_patch.quietly)(() => listener(name, data)));
    }
    return ((own == null ? void 0 : own.value) ?? inherited.emit).call(this, event, ...args);
  };
}
function trackProgress() {
  let outstanding = 0;
  let failed = false;
  return {
    hear(event, { nesting, todo }) {
      if (nesting > 0) return;
      if (event === "fail" && todo === void 0) failed = true;
      if (event === "enqueue") outstanding += 1;
      if (event === "pass" || event === "fail") outstanding -= 1;
    },
    isOver: () => outstanding <= 0,
    hasFailure: () => failed
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  tapNextRun,
  trackProgress
});
