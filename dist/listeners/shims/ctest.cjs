var import_node_child_process = require("node:child_process");
var import_launch = require("./launch.cjs");
const RUNS_NO_PLAIN_TESTS = /^(-N|-S|-SP|-h|--show-only|--script|--build-and-test|--version|--help|--list-presets|--print-labels)/;
const REPORT_FLAG = "--output-junit";
function userAsksForReport(args) {
  const presets = args.some((arg) => arg.startsWith("--preset")) ? ["CMakePresets.json", "CMakeUserPresets.json"] : [];
  return args.some((arg) => arg.startsWith(REPORT_FLAG)) || presets.some((file) => (0, import_launch.textOf)(file).includes("outputJUnitFile"));
}
function canWriteReport(program) {
  var _a;
  return ((_a = (0, import_node_child_process.spawnSync)(program, ["--help"], { encoding: "utf8" }).stdout) == null ? void 0 : _a.includes(REPORT_FLAG)) === true;
}
(0, import_launch.serve)(({ program, args, settings }) => {
  if (args.some((arg) => RUNS_NO_PLAIN_TESTS.test(arg))) return null;
  const isOurs = !userAsksForReport(args) && canWriteReport(program);
  const report = isOurs ? [REPORT_FLAG, (0, import_launch.resultsFile)(settings, "ctest", "xml")] : [];
  return (0, import_launch.run)(program, [...report, ...args], { runsTests: true });
});
