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
const MODULES = [
  ["jest", /[\\/]@jest[\\/]core[\\/]build[\\/](index|jest)\.js$/],
  ["jest-config", /[\\/]jest-config[\\/]build[\\/]index\.js$/],
  ["mocha", /[\\/]lib[\\/]mocha\.c?js$/],
  ["jasmine", /[\\/]jasmine[\\/]lib[\\/](jasmine|parallel_runner)\.js$/],
  ["tape", /[\\/]tape[\\/]lib[\\/]results\.js$/]
];
const PROGRAMS = [
  ["vitest-legacy", /[\\/]vitest\.mjs$/],
  ["ava", /[\\/]ava[\\/](entrypoints[\\/])?cli\.m?js$/],
  ["playwright", /[\\/](playwright|@playwright[\\/][\w-]+)[\\/]cli\.js$/],
  ["tap", /[\\/]tap[\\/](bin[\\/]run\.js|dist[\\/]esm[\\/]run\.mjs)$/],
  ["yarn", /[\\/]yarn(pkg|-[\w.-]+)?(\.c?js)?$/],
  ["unheard", /[\\/](uvu[\\/]bin|karma[\\/]bin[\\/]karma|bin[\\/]cypress|bin[\\/]stryker)(\.js)?$/]
];
function listen(settings) {
  if (process.versions.bun || process.versions.deno) return;
  const inside = process.env.TIERGATE_INSIDE_RUNNER;
  if (inside === "node-test") {
    engage("node-test-child", { settings, file: process.argv[1] ?? "" });
  } else if (!inside) {
    restoreShim(settings);
    watchProgram(settings);
    watchModules(settings);
    watchProcessListeners(settings);
  }
}
function engage(hook, sighting) {
  try {
    const { isMainThread } = module.require("worker_threads");
    if (isMainThread) module.require(`./${hook}.cjs`).listen(sighting);
  } catch {
  }
}
function engageOn(signs, sighting) {
  const sign = signs.find(([, path]) => path.test(sighting.file));
  if (sign) engage(sign[0], sighting);
}
function restoreShim({ hasShim, folder }) {
  const { PATH } = process.env;
  if (hasShim && PATH && !PATH.startsWith(`${folder}:`)) process.env.PATH = `${folder}:${PATH}`;
}
function watchProgram(settings) {
  try {
    engageOn(PROGRAMS, { settings, file: require.resolve(process.argv[1] ?? "") });
  } catch {
  }
}
function watchModules(settings) {
  const modules = Object.getPrototypeOf(module);
  const { load } = modules;
  modules.load = function(...args) {
    load.apply(this, args);
    engageOn(MODULES, { settings, file: args[0], exported: this.exports });
  };
}
function watchProcessListeners(settings) {
  const isSetUp = process.execArgv.includes("--test") && process.listenerCount("unhandledRejection") > 0;
  if (isSetUp) engage("node-test", { settings, file: "" });
  process.on("newListener", (event) => {
    if (event !== "unhandledRejection") return;
    const stack = String(new Error().stack);
    const vitest = /file:\S*\/dist\/chunks\/cli-api\.[\w-]+\.js/.exec(stack);
    if (vitest) engage("vitest", { settings, file: vitest[0] });
    else if (stack.includes("node:internal/test_runner/harness")) engage("node-test", { settings, file: "" });
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
