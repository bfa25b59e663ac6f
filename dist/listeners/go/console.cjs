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
  createConsole: () => createConsole
});
module.exports = __toCommonJS(stdin_exports);
const PROGRESS = /^=== (RUN|PAUSE|CONT|NAME|ATTR|ARTIFACTS) /;
const VERDICT = /^\s*--- (PASS|FAIL|SKIP): /;
const LOGGED = /^ {4}/;
function withoutVerbosity(events) {
  var _a;
  const logs = /* @__PURE__ */ new Map();
  const failed = /* @__PURE__ */ new Map();
  const parentOf = (test) => [...logs.keys()].filter((other) => test.startsWith(`${other}/`)).pop();
  const report = (test, indent) => {
    const subtests = [...failed.keys()].filter((other) => parentOf(other) === test);
    const own = [failed.get(test), ...logs.get(test) ?? []].map((line) => `${indent}${line}`);
    return [...own, ...subtests.map((subtest) => report(subtest, `${indent}    `))].join("");
  };
  let text = "";
  for (const { Action: action, Test: test, Output: output = "" } of events) {
    if (test === void 0) text += output;
    else if (action === "run") logs.set(test, []);
    else if (action === "pass" || action === "skip") logs.delete(test);
    else if (VERDICT.test(output)) {
      if (!output.includes("--- FAIL: ")) continue;
      failed.set(test, output.trimStart());
      if (!test.includes("/")) text += report(test, "");
    } else if (LOGGED.test(output) && !failed.has(test)) (_a = logs.get(test)) == null ? void 0 : _a.push(output);
    else if (!PROGRESS.test(output)) text += output;
  }
  return text;
}
function textOf({ events, outcome }, style) {
  var _a;
  if (style === "verbose" || !outcome) return events.map((event) => event.Output ?? "").join("");
  if (style === "local" || outcome === "fail") return withoutVerbosity(events);
  return ((_a = events.filter((event) => event.Output && !event.Test).pop()) == null ? void 0 : _a.Output) ?? "";
}
function createConsole(style) {
  const packages = /* @__PURE__ */ new Map();
  let anyFailed = false;
  const printReady = () => {
    for (const [name, output] of packages) {
      if (output.outcome || style === "verbose") {
        process.stdout.write(textOf(output, style));
        output.events = [];
      }
      if (!output.outcome) return;
      packages.delete(name);
    }
  };
  return {
    show(event) {
      if (event.Action === "build-output") process.stderr.write(event.Output ?? "");
      if (event.Package === void 0) return;
      const output = packages.get(event.Package) ?? { events: [] };
      packages.set(event.Package, output);
      output.events.push(event);
      if (!event.Test && ["pass", "fail", "skip"].includes(event.Action ?? "")) output.outcome = event.Action;
      anyFailed ||= output.outcome === "fail";
      if (output.outcome || style === "verbose" && event.Output) printReady();
    },
    end() {
      packages.forEach((output) => process.stdout.write(textOf(output, style)));
      if (anyFailed && style !== "local") process.stdout.write("FAIL\n");
    }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  createConsole
});
