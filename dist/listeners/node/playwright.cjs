var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  listen: () => listen
});
module.exports = __toCommonJS(stdin_exports);
var import_path = require("path");
var import_environment = require("./environment.cjs");
var import_narrowing = require("./narrowing.cjs");
var import_playwright_reporter = require("./playwright-reporter.cjs");
const TAGS = "(?: @\\S+)*";
function narrowingArguments(settings) {
  const { rerun, shard } = (0, import_narrowing.narrowingOf)(settings, "playwright");
  if (!rerun) return shard ? [`--shard=${shard.index}/${shard.total}`, "--pass-with-no-tests"] : [];
  const paths = rerun.map(({ project, file, titles }) => [project, file, ...titles].filter(Boolean));
  return [
    `--grep=^\\s*${(0, import_narrowing.titlesPattern)(paths, `${TAGS} +`)}${TAGS}$`,
    "--shard=1/1",
    "--pass-with-no-tests",
    // A run empties its output folder, where the first attempt left its screenshots and traces.
    `--output=${(0, import_path.join)(settings.folder, "playwright-rerun")}`
  ];
}
function listen(sighting) {
  const { argv, env } = process;
  const isRun = argv[2] === "test" && !argv.includes("--list");
  if (!isRun || env.PW_TEST_REPORTER || (0, import_environment.isInsideRunner)()) return;
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  argv.splice(end, 0, ...narrowingArguments(sighting.settings));
  import_playwright_reporter.Reporter.sighting = sighting;
  env.PW_TEST_REPORTER = require.resolve("./playwright-reporter.cjs");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  listen
});
