var import_node_fs = require("node:fs");
var import_launch = require("../shims/launch.cjs");
var import_arguments = require("./arguments.cjs");
var import_console = require("./console.cjs");
var import_gotestsum = require("./gotestsum.cjs");
var import_narrowing = require("./narrowing.cjs");
const FLAGS_THAT_RUN_NO_TEST = ["c", "n", "list", "h", "help"];
const NO_TESTS = [
  { tiergate: "start", runner: "go-test", directory: process.cwd() },
  { tiergate: "end" }
];
function styleOf(test) {
  if ((0, import_arguments.hasFlag)(test, "v", "bench", "fuzz")) return "verbose";
  return test.packages.length === 0 ? "local" : "quiet";
}
function eventIn(line) {
  try {
    return line.startsWith("{") ? JSON.parse(line) : null;
  } catch {
    return null;
  }
}
function textPrinter(style) {
  const output = (0, import_console.createConsole)(style);
  let unfinished = "";
  return {
    write(text) {
      const lines = (unfinished + text).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        const event = eventIn(line);
        if (event) output.show(event);
        else process.stdout.write(`${line}
`);
      }
    },
    end: () => output.end()
  };
}
function withProfile(test, settings) {
  const lacksProfile = (0, import_arguments.hasFlag)(test, "cover", "covermode", "coverpkg") && !(0, import_arguments.hasFlag)(test, "coverprofile", "fuzz");
  return lacksProfile ? (0, import_arguments.withFlag)(test, "coverprofile", (0, import_launch.resultsFile)(settings, "go-cover", "out")) : test;
}
async function hear(test, events) {
  const printer = (0, import_arguments.hasFlag)(test, "json") ? null : textPrinter(styleOf(test));
  const stdout = (text) => {
    (0, import_node_fs.writeSync)(events, text);
    (printer ?? process.stdout).write(text);
  };
  const exit = await (0, import_launch.run)("go", (0, import_arguments.argumentsOf)((0, import_arguments.withFlag)(test, "json", "true")), { runsTests: true, stdout });
  printer == null ? void 0 : printer.end();
  return exit;
}
async function hearAll(tests, settings) {
  const events = (0, import_node_fs.openSync)((0, import_launch.resultsFile)(settings, "go-test", "jsonl"), "w");
  if (tests.length === 0) (0, import_node_fs.writeSync)(events, NO_TESTS.map((event) => `${JSON.stringify(event)}
`).join(""));
  let worst = { code: 0, signal: null };
  for (const test of tests) {
    const exit = await hear(withProfile(test, settings), events);
    if (exit.code !== 0) worst = exit;
    if (exit.signal) break;
  }
  (0, import_node_fs.closeSync)(events);
  return worst;
}
(0, import_launch.serve)((call) => {
  const test = (0, import_arguments.parseGoTest)(call.args);
  if (!test) return (0, import_gotestsum.runGotestsum)(call);
  return (0, import_arguments.hasFlag)(test, ...FLAGS_THAT_RUN_NO_TEST) ? null : hearAll((0, import_narrowing.narrow)(test, call.settings), call.settings);
});
