"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.projectOf = projectOf;
exports.recordFile = recordFile;
const failure_cjs_1 = require("./failure.cjs");
const jest_console_cjs_1 = require("./jest-console.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const patch_cjs_1 = require("./patch.cjs");
const CODE_FRAME = /^ *>? *\d* \|.*$/gm;
const STATUSES = { passed: 'PASS', failed: 'FAIL' };
function projectOf({ context: { config } }) {
    var _a;
    return typeof config.displayName === 'object' ? config.displayName.name : ((_a = config.displayName) !== null && _a !== void 0 ? _a : '');
}
function printedCauses({ ancestorTitles, title }, report) {
    const heading = `● ${[...ancestorTitles, title].join(' › ')}\n`;
    const start = report.indexOf(heading);
    const [section = ''] = start < 0 ? [] : report.slice(start + heading.length).split('\n  ● ', 1);
    const causes = section.split(/^ +Cause:\n/m).slice(1);
    return causes
        .map((cause) => `\nCaused by: ${cause.replace(CODE_FRAME, '').trim().replace(/\n+/g, '\n')}`)
        .join('');
}
function failureIn(test, report) {
    const failures = test.failureMessages.map((text, index) => {
        var _a, _b, _c, _d, _e, _f;
        const [message] = text.replace(/^Error: /, '').split(/\n\s+at /);
        const details = (_c = (_b = (_a = test.failureDetails) === null || _a === void 0 ? void 0 : _a[index]) === null || _b === void 0 ? void 0 : _b.error) !== null && _c !== void 0 ? _c : (_d = test.failureDetails) === null || _d === void 0 ? void 0 : _d[index];
        const isError = !(message === null || message === void 0 ? void 0 : message.startsWith('thrown: '));
        const printed = isError && index === 0 && !text.includes('[cause]:') ? printedCauses(test, report) : '';
        const stack = (0, failure_cjs_1.withCauses)(text + printed, isError ? details : undefined);
        return { message, stack, ...(0, failure_cjs_1.comparisonOf)((_f = (_e = details === null || details === void 0 ? void 0 : details.matcherResult) !== null && _e !== void 0 ? _e : details) !== null && _f !== void 0 ? _f : {}) };
    });
    return (0, failure_cjs_1.allOf)(failures);
}
function faultIn({ testExecError, failureMessage }) {
    const { message, stack } = (0, failure_cjs_1.failureOf)(testExecError);
    const text = (testExecError === null || testExecError === void 0 ? void 0 : testExecError.message) ? message : stack === null || stack === void 0 ? void 0 : stack.split(/\n\s+at /)[0];
    return { message: text !== null && text !== void 0 ? text : message, stack: stack || (failureMessage !== null && failureMessage !== void 0 ? failureMessage : undefined) };
}
function recordFile(testFile, result, to) {
    var _a, _b, _c, _d, _e;
    const file = testFile.path;
    const project = projectOf(testFile);
    const outputOf = (0, jest_console_cjs_1.outputFinder)(file, result.console);
    const report = (0, failure_cjs_1.uncoloured)((_a = result.failureMessage) !== null && _a !== void 0 ? _a : '');
    for (const test of result.testResults) {
        const selector = to.narrowing.select({ project, file, titles: [...test.ancestorTitles, test.title] });
        if (!selector)
            continue;
        const status = (_b = STATUSES[test.status]) !== null && _b !== void 0 ? _b : 'SKIP';
        const outcome = {
            name: test.title,
            suite: project ? [project, ...test.ancestorTitles] : test.ancestorTitles,
            status,
            file,
            declaredLine: (_c = test.location) === null || _c === void 0 ? void 0 : _c.line,
            durationMs: (_d = test.duration) !== null && _d !== void 0 ? _d : undefined,
            flaky: (status === 'PASS' && ((_e = test.invocations) !== null && _e !== void 0 ? _e : 1) > 1) || undefined,
            message: test.status === 'todo' ? 'todo' : undefined,
            filtered: status === 'SKIP' ? (0, narrowing_cjs_1.isFiltered)(to, [...test.ancestorTitles, test.title]) : undefined,
            ...(status === 'FAIL' && failureIn(test, report)),
            output: status === 'FAIL' ? (0, patch_cjs_1.quietly)(() => outputOf(test.failureMessages[0])) : undefined,
        };
        to.recorder.test(to.retriable ? to.narrowing.withSelector(outcome, selector) : outcome);
    }
    if (result.testExecError)
        to.recorder.error({ file, ...faultIn(result) });
}
