"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.createConsole = createConsole;
const PROGRESS = /^=== (RUN|PAUSE|CONT|NAME|ATTR|ARTIFACTS) /;
const VERDICT = /^\s*--- (PASS|FAIL|SKIP): /;
const LOGGED = /^ {4}/;
const LOG_START = /^ {4}\S+:\d+: /;
function isLogged(test, output) {
    if (!PROGRESS.test(output))
        test.isPrinting = !(test.isPrinting ? LOG_START : LOGGED).test(output);
    return !test.isPrinting && LOGGED.test(output);
}
function parentOf(test, running) {
    for (let slash = test.lastIndexOf('/'); slash > 0; slash = test.lastIndexOf('/', slash - 1)) {
        if (running.has(test.slice(0, slash)))
            return test.slice(0, slash);
    }
    return undefined;
}
function linesOf({ verdict, log, failedSubtests }) {
    return [verdict !== null && verdict !== void 0 ? verdict : '', ...log, ...failedSubtests.flatMap(linesOf).map((line) => `    ${line}`)];
}
function withoutVerbosity(events) {
    var _a;
    const tests = new Map();
    let text = '';
    for (const { Action: action, Test: name = '', Output: output = '' } of events) {
        const test = tests.get(name);
        if (action === 'run')
            tests.set(name, { log: [], failedSubtests: [] });
        else if (action === 'pass' || action === 'skip')
            tests.delete(name);
        else if (test && VERDICT.test(output)) {
            if (!output.includes('--- FAIL: '))
                continue;
            test.verdict = output.trimStart();
            const parent = tests.get((_a = parentOf(name, tests)) !== null && _a !== void 0 ? _a : '');
            if (parent)
                parent.failedSubtests.push(test);
            else
                text += linesOf(test).join('');
        }
        else if (test && !test.verdict && isLogged(test, output))
            test.log.push(output);
        else if (!PROGRESS.test(output))
            text += output;
    }
    return text;
}
function textOf({ events, outcome }, style) {
    var _a, _b;
    if (style === 'verbose' || !outcome)
        return events.map((event) => { var _a; return (_a = event.Output) !== null && _a !== void 0 ? _a : ''; }).join('');
    if (style === 'local' || outcome === 'fail')
        return withoutVerbosity(events);
    return (_b = (_a = events.filter((event) => event.Output && !event.Test).pop()) === null || _a === void 0 ? void 0 : _a.Output) !== null && _b !== void 0 ? _b : '';
}
function createConsole(style) {
    const packages = new Map();
    let anyFailed = false;
    const printReady = () => {
        for (const [name, output] of packages) {
            if (output.outcome || style === 'verbose') {
                process.stdout.write(textOf(output, style));
                output.events = [];
            }
            if (!output.outcome)
                return;
            packages.delete(name);
        }
    };
    return {
        show(event) {
            var _a, _b, _c;
            if (event.Action === 'build-output')
                process.stderr.write((_a = event.Output) !== null && _a !== void 0 ? _a : '');
            if (event.Package === undefined)
                return;
            const output = (_b = packages.get(event.Package)) !== null && _b !== void 0 ? _b : { events: [] };
            packages.set(event.Package, output);
            output.events.push(event);
            if (!event.Test && ['pass', 'fail', 'skip'].includes((_c = event.Action) !== null && _c !== void 0 ? _c : ''))
                output.outcome = event.Action;
            anyFailed || (anyFailed = output.outcome === 'fail');
            if (output.outcome || (style === 'verbose' && event.Output))
                printReady();
        },
        end() {
            packages.forEach((output) => process.stdout.write(textOf(output, style)));
            if (anyFailed && style !== 'local')
                process.stdout.write('FAIL\n');
        },
    };
}
