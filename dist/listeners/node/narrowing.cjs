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
  narrowingOf: () => narrowingOf,
  titlesPattern: () => titlesPattern
});
module.exports = __toCommonJS(stdin_exports);
var import_fs = require("fs");
var import_path = require("path");
function keyOf({ project, file }) {
  return `${file}
${project}`;
}
function narrowingOf({ folder }, runner) {
  const { shard, only } = JSON.parse((0, import_fs.readFileSync)((0, import_path.join)(folder, "settings.json"), "utf8"));
  const selectors = only && new Set(only);
  const own = selectors && [...selectors].filter((selector) => selector.startsWith(`{"runner":"${runner}"`));
  const rerun = own && own.map((selector) => JSON.parse(selector));
  const namesakes = /* @__PURE__ */ new Map();
  return {
    rerun,
    shard,
    isWhole: !shard && !rerun,
    keepFiles(items, placeOf) {
      const keys = rerun ? rerun.map(keyOf) : [...new Set(items.map((item) => keyOf(placeOf(item))))].sort().filter((_key, position) => !shard || position % shard.total === shard.index - 1);
      const kept = new Set(keys);
      return items.filter((item) => kept.has(keyOf(placeOf(item))));
    },
    select({ project, file, titles }) {
      const name = [file, project, ...titles].join("\n");
      const occurrence = (namesakes.get(name) ?? 0) + 1;
      namesakes.set(name, occurrence);
      const selector = JSON.stringify({ runner, project, file, titles, occurrence });
      return !selectors || selectors.has(selector) ? selector : null;
    },
    withSelector: (test, selector) => rerun || test.status === "FAIL" ? { ...test, selector } : test
  };
}
function titlesPattern(lists, between) {
  const escaped = (title) => title.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return `(?:${lists.map((titles) => titles.map(escaped).join(between)).join("|") || "(?!)"})`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  narrowingOf,
  titlesPattern
});
