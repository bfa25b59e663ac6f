"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_child_process_1 = require("node:child_process");
const launch_cjs_1 = require("./launch.cjs");
const RUNS_NO_PLAIN_TESTS = /^(-N|-S|-SP|-h|--show-only|--script|--build-and-test|--version|--help|--list-presets|--print-labels)/;
const REPORT_FLAG = '--output-junit';
function userAsksForReport(args) {
    const presets = args.some((arg) => arg.startsWith('--preset'))
        ? ['CMakePresets.json', 'CMakeUserPresets.json']
        : [];
    return (args.some((arg) => arg.startsWith(REPORT_FLAG)) ||
        presets.some((file) => (0, launch_cjs_1.textOf)(file).includes('outputJUnitFile')));
}
function canWriteReport(program) {
    var _a;
    return ((_a = (0, node_child_process_1.spawnSync)(program, ['--help'], { encoding: 'utf8' }).stdout) === null || _a === void 0 ? void 0 : _a.includes(REPORT_FLAG)) === true;
}
(0, launch_cjs_1.serve)(({ program, args, settings }) => {
    if (args.some((arg) => RUNS_NO_PLAIN_TESTS.test(arg)))
        return null;
    const isOurs = !userAsksForReport(args) && canWriteReport(program);
    const report = isOurs ? [REPORT_FLAG, (0, launch_cjs_1.resultsFile)(settings, 'ctest', 'xml')] : [];
    return (0, launch_cjs_1.recordingExit)(settings, 'ctest', () => (0, launch_cjs_1.run)(program, [...report, ...args], { runsTests: true }));
});
