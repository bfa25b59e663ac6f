"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const jest_console_cjs_1 = require("./jest-console.cjs");
const jest_results_cjs_1 = require("./jest-results.cjs");
const jest_workers_cjs_1 = require("./jest-workers.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
function listen(sighting) {
    const core = sighting.exported;
    if (core.TestScheduler)
        return attach(sighting, core.TestScheduler.prototype);
    core
        .createTestScheduler({ reporters: [] }, {})
        .then((idle) => attach(sighting, Object.getPrototypeOf(idle)))
        .catch(() => undefined);
}
function attach(sighting, scheduler) {
    let run = null;
    (0, patch_cjs_1.quietly)(() => (0, jest_console_cjs_1.watchVerboseConsole)(sighting.file));
    (0, patch_cjs_1.quietly)(() => (0, jest_workers_cjs_1.startInWorkers)('jest-locations'));
    function begin(config) {
        const recorder = (0, recorder_cjs_1.beginRun)(sighting, {
            runner: 'jest',
            liftedThresholds: config.tiergateLiftedThresholds,
            wasOver: () => (run === null || run === void 0 ? void 0 : run.outstanding) === 0,
        });
        const narrowing = (0, narrowing_cjs_1.narrowingOf)(sighting.settings, 'jest');
        const namePattern = config.testNamePattern
            ? (0, patch_cjs_1.quietly)(() => { var _a; return new RegExp((_a = config.testNamePattern) !== null && _a !== void 0 ? _a : '', 'i'); })
            : undefined;
        if (!recorder)
            return null;
        const selection = sighting.settings.selection
            ? module.require('./jest-selection.cjs').openSelection(config)
            : null;
        return { recorder, selection, narrowing, namePattern, retriable: !config.bail, outstanding: 0 };
    }
    const reporter = {
        onTestResult(file, result) {
            if (!run)
                return;
            const current = run;
            current.outstanding -= 1;
            (0, patch_cjs_1.quietly)(() => (0, jest_results_cjs_1.recordFile)(file, result, current));
            (0, patch_cjs_1.quietly)(() => { var _a; return (_a = current.selection) === null || _a === void 0 ? void 0 : _a.noteResult(file, result); });
        },
        onRunComplete(_contexts, { runExecError }) {
            if (runExecError)
                run === null || run === void 0 ? void 0 : run.recorder.error({ message: runExecError.message, stack: runExecError.stack });
            run === null || run === void 0 ? void 0 : run.recorder.end();
            run = null;
        },
        getLastError: () => undefined,
    };
    (0, patch_cjs_1.watchMethod)(scheduler, 'scheduleTests', {
        before(self, [tests]) {
            var _a;
            const onRunStart = () => (0, patch_cjs_1.quietly)(() => { var _a; return (_a = run === null || run === void 0 ? void 0 : run.selection) === null || _a === void 0 ? void 0 : _a.carryCoverage(self); });
            self.addReporter({ ...reporter, onRunStart });
            (_a = run === null || run === void 0 ? void 0 : run.selection) === null || _a === void 0 ? void 0 : _a.schedule(tests);
        },
    });
    (0, patch_cjs_1.watchMethod)(sighting.exported.SearchSource.prototype, 'getTestPaths', {
        after(_source, found, [config]) {
            var _a, _b;
            if (config.listTests || config.collectTests)
                return;
            run !== null && run !== void 0 ? run : (run = begin(config));
            if (!run)
                return;
            found.tests = run.narrowing.keepFiles(found.tests, (test) => ({
                project: (0, jest_results_cjs_1.projectOf)(test),
                file: test.path,
            }));
            found.tests = (_b = (_a = run.selection) === null || _a === void 0 ? void 0 : _a.keepAffected(found.tests)) !== null && _b !== void 0 ? _b : found.tests;
            run.outstanding += found.tests.length;
        },
    });
}
