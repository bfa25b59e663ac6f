"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_fs_1 = require("node:fs");
const node_readline_1 = require("node:readline");
const launch_cjs_1 = require("../shims/launch.cjs");
const arguments_cjs_1 = require("./arguments.cjs");
const console_cjs_1 = require("./console.cjs");
const gotestsum_cjs_1 = require("./gotestsum.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const verbosity_cjs_1 = require("./verbosity.cjs");
const FLAGS_THAT_RUN_NO_TEST = ['c', 'n', 'h', 'help'];
const MATCHES_NO_TEST = /^(\^\$|\$\^|-|none|x{3,})$/i;
const NO_TESTS = [
    { tiergate: 'start', runner: 'go-test', directory: process.cwd() },
    { tiergate: 'end' },
];
function styleOf(test) {
    if ((0, arguments_cjs_1.hasFlag)(test, 'v', 'bench', 'fuzz'))
        return 'verbose';
    return test.packages.length === 0 ? 'local' : 'quiet';
}
function eventIn(line) {
    try {
        return line.startsWith('{') ? JSON.parse(line) : null;
    }
    catch {
        return null;
    }
}
function textPrinter(style) {
    const output = (0, console_cjs_1.createConsole)(style);
    let unfinished = '';
    return {
        write(text) {
            var _a;
            const lines = (unfinished + text).split('\n');
            unfinished = (_a = lines.pop()) !== null && _a !== void 0 ? _a : '';
            for (const line of lines) {
                const event = eventIn(line);
                if (event)
                    output.show(event);
                else
                    process.stdout.write(`${line}\n`);
            }
        },
        end: () => output.end(),
    };
}
function withProfile(test, settings) {
    const lacksProfile = (0, arguments_cjs_1.hasFlag)(test, 'cover', 'covermode', 'coverpkg') && !(0, arguments_cjs_1.hasFlag)(test, 'coverprofile', 'fuzz');
    return lacksProfile ? (0, arguments_cjs_1.withFlag)(test, 'coverprofile', (0, launch_cjs_1.resultsFile)(settings, 'go-cover', 'out')) : test;
}
async function tallyOf(file) {
    var _a;
    const counts = { run: 0, fail: 0, idle: 0 };
    for await (const line of (0, node_readline_1.createInterface)({ input: (0, node_fs_1.createReadStream)(file) })) {
        const action = (_a = /"Action":"(run|fail)"/.exec(line)) === null || _a === void 0 ? void 0 : _a[1];
        if (action)
            counts[action] += 1;
        else if (line.includes('"Output":"ok '))
            counts.idle += 1;
    }
    return { tests: counts.run + counts.idle > 0 ? counts.run : undefined, failures: counts.fail };
}
async function runWithEvents(test, events) {
    const printer = (0, arguments_cjs_1.hasFlag)(test, 'json') ? null : textPrinter(styleOf(test));
    const stdout = (text) => {
        (0, node_fs_1.writeSync)(events, text);
        (printer !== null && printer !== void 0 ? printer : process.stdout).write(text);
    };
    const exit = await (0, launch_cjs_1.run)('go', (0, arguments_cjs_1.argumentsOf)((0, arguments_cjs_1.withFlag)(test, 'json', 'true')), { runsTests: true, stdout });
    printer === null || printer === void 0 ? void 0 : printer.end();
    return exit;
}
async function hearAll(tests, settings, file) {
    const events = (0, node_fs_1.openSync)(file, 'w');
    if (tests.length === 0)
        (0, node_fs_1.writeSync)(events, NO_TESTS.map((event) => `${JSON.stringify(event)}\n`).join(''));
    let worst = { code: 0, signal: null };
    for (const test of tests) {
        const exit = await runWithEvents(withProfile(test, settings), events);
        if (exit.code !== 0)
            worst = exit;
        if (exit.signal)
            break;
    }
    (0, node_fs_1.closeSync)(events);
    return worst;
}
(0, launch_cjs_1.serve)((call) => {
    var _a;
    const test = (0, arguments_cjs_1.parseGoTest)(call.args);
    if (!test)
        return (0, gotestsum_cjs_1.runGotestsum)(call);
    if ((0, arguments_cjs_1.hasFlag)(test, ...FLAGS_THAT_RUN_NO_TEST))
        return null;
    const { settings } = call;
    const file = (0, launch_cjs_1.resultsFile)(settings, 'go-test', 'jsonl');
    if ((0, arguments_cjs_1.hasFlag)(test, 'list'))
        return hearAll([], settings, file).then(() => (0, launch_cjs_1.run)('go', call.args));
    const wantsTests = !MATCHES_NO_TEST.test((_a = (0, arguments_cjs_1.flagValue)(test, 'run')) !== null && _a !== void 0 ? _a : '');
    return (0, launch_cjs_1.recordingExit)(settings, 'go-test', async () => {
        const exit = await hearAll((0, narrowing_cjs_1.narrow)((0, verbosity_cjs_1.withoutVerbosity)(test, call.folder), settings), settings, file);
        return { ...exit, ...(await tallyOf(file)), ...(!wantsTests && { tests: undefined }) };
    });
});
