"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.watchConfig = watchConfig;
exports.configureSelection = configureSelection;
exports.openSelection = openSelection;
const jest_results_cjs_1 = require("./jest-results.cjs");
const jest_workers_cjs_1 = require("./jest-workers.cjs");
const patch_cjs_1 = require("./patch.cjs");
const selection_scripts_cjs_1 = require("./selection-scripts.cjs");
const selection_uses_cjs_1 = require("./selection-uses.cjs");
const selection_cjs_1 = require("./selection.cjs");
let configured = null;
let hasRun = false;
function watchConfig({ selection }) {
    if (selection)
        (0, selection_uses_cjs_1.watcherOf)((0, selection_cjs_1.rootOf)(selection));
}
function configureSelection({ selection }, config) {
    var _a;
    const measured = config.coverageProvider === 'v8' ? 'other' : 'carried';
    configured =
        hasRun || config.shard ? null : selection_cjs_1.Suite.open(selection, 'jest', config.collectCoverage ? measured : 'none');
    return (_a = configured === null || configured === void 0 ? void 0 : configured.maySkip) !== null && _a !== void 0 ? _a : false;
}
function openSelection(config) {
    const suite = hasRun ? null : configured;
    hasRun = true;
    if (!suite)
        return null;
    const watcher = (0, selection_uses_cjs_1.watcherOf)(suite.place.root);
    process.once('exit', () => (0, patch_cjs_1.quietly)(() => {
        watcher.addRequired();
        watcher.shared.write(suite.place, {});
        suite.finish(outstanding > 0);
    }));
    let outstanding = 0;
    return {
        keepAffected(tests) {
            watcher.current = watcher.shared;
            return suite.keepAffected(tests, (test) => ({ project: (0, jest_results_cjs_1.projectOf)(test), file: test.path }));
        },
        schedule(tests) {
            var _a;
            watcher.current = null;
            outstanding = tests.length;
            if (/@jest.test-sequencer/.test((_a = config.testSequencer) !== null && _a !== void 0 ? _a : ''))
                suite.sort(tests, ({ path }) => path);
            (0, selection_scripts_cjs_1.addLoadedScripts)(watcher.shared);
            (0, jest_workers_cjs_1.startInWorkers)('jest-inputs', suite.workerSettings);
        },
        carryCoverage(scheduler) {
            var _a;
            const reporter = scheduler._dispatcher._reporters.find((each) => each.constructor.name === 'CoverageReporter');
            for (const { data } of suite.carriedCoverage())
                (_a = reporter === null || reporter === void 0 ? void 0 : reporter.onTestResult) === null || _a === void 0 ? void 0 : _a.call(reporter, null, { coverage: data });
        },
        noteResult({ path }, { coverage = {} }) {
            outstanding -= 1;
            if (suite.carriesCoverage)
                suite.noteCoverage(path, {}, coverage);
        },
    };
}
