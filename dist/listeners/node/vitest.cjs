"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.selecting = selecting;
exports.listen = listen;
exports.attach = attach;
const failure_cjs_1 = require("./failure.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const vitest_results_cjs_1 = require("./vitest-results.cjs");
const attached = new WeakSet();
function selecting({ settings }) {
    return settings.selection
        ? module.require('./vitest-selection.cjs')
        : undefined;
}
function listen(sighting) {
    var _a;
    (_a = selecting(sighting)) === null || _a === void 0 ? void 0 : _a.watchConfig(sighting.settings);
    import(sighting.file)
        .then((chunk) => {
        const found = Object.values(chunk).find((value) => (value === null || value === void 0 ? void 0 : value.prototype) && 'runFiles' in value.prototype);
        if (found)
            attach({ ...sighting, file: (0, failure_cjs_1.pathOf)(sighting.file) }, found);
    })
        .catch(() => undefined);
}
function placeOf(specification) {
    var _a;
    const [project, file] = 'moduleId' in specification ? [specification.project, specification.moduleId] : specification;
    return { project: (_a = project.config.name) !== null && _a !== void 0 ? _a : '', file };
}
function configure(vitest, { isWhole, rerun, files }) {
    const names = rerun === null || rerun === void 0 ? void 0 : rerun.map((test) => test.titles);
    const pattern = names && new RegExp(`^ ?${(0, narrowing_cjs_1.titlesPattern)(names, '(?: | > )')}$`);
    if (pattern)
        vitest.configOverride.testNamePattern = pattern;
    for (const { config } of [vitest, ...vitest.projects]) {
        config.includeTaskLocation = true;
        if (isWhole)
            continue;
        config.passWithNoTests = true;
        config.coverage.thresholds = undefined;
        if (!pattern && !files)
            continue;
        Object.assign(config, { shard: undefined }, pattern ? { testNamePattern: pattern } : { bail: 0 });
        config.coverage.enabled = false;
    }
}
function checksMoreThanLines({ coverage: { enabled, thresholds = {} } }) {
    const others = Object.entries(thresholds).filter(([name, limit]) => !/^(lines|autoUpdate)$/.test(name) && limit);
    return Boolean(enabled) && others.length > 0;
}
function begin(sighting, vitest) {
    const narrowing = (0, narrowing_cjs_1.narrowingOf)(sighting.settings, 'vitest');
    const liftedThresholds = narrowing.shard !== null && checksMoreThanLines(vitest.config);
    const recorder = (0, recorder_cjs_1.beginRun)(sighting, { runner: 'vitest', liftedThresholds, wasOver: () => !run.hasFiles });
    if (!recorder)
        return null;
    const run = {
        narrowing,
        selection: (0, patch_cjs_1.quietly)(() => { var _a; return (_a = selecting(sighting)) === null || _a === void 0 ? void 0 : _a.openSelection(sighting.settings, vitest); }),
        hasFiles: false,
        recordFile: (0, vitest_results_cjs_1.fileRecorder)({
            recorder,
            narrowing,
            retriable: !vitest.config.bail,
            namePattern: vitest.config.testNamePattern,
        }),
        end() {
            var _a;
            for (const file of vitest.state.getFiles())
                run.recordFile(file);
            for (const error of vitest.state.getUnhandledErrors())
                (0, vitest_results_cjs_1.recordUnhandled)(error, recorder);
            recorder.end();
            (_a = run.selection) === null || _a === void 0 ? void 0 : _a.complete();
        },
    };
    configure(vitest, narrowing);
    return run;
}
function attach(sighting, vitestClass) {
    if (attached.has(vitestClass))
        return;
    attached.add(vitestClass);
    const runs = new WeakMap();
    function runOf(vitest) {
        if (!runs.has(vitest))
            runs.set(vitest, begin(sighting, vitest));
        return runs.get(vitest);
    }
    (0, patch_cjs_1.watchMethod)(vitestClass.prototype, 'report', {
        before(vitest, [event, subject]) {
            var _a, _b;
            if (event === 'onTestModuleEnd' && subject)
                (_a = runs.get(vitest)) === null || _a === void 0 ? void 0 : _a.recordFile(subject.task);
            if (event !== 'onFinished' && event !== 'onTestRunEnd')
                return;
            (_b = runs.get(vitest)) === null || _b === void 0 ? void 0 : _b.end();
            runs.delete(vitest);
        },
    });
    (0, patch_cjs_1.watchMethod)(vitestClass.prototype, 'runFiles', {
        before(vitest, args) {
            var _a, _b;
            const run = runOf(vitest);
            if (!run)
                return;
            run.hasFiles = true;
            args[0] = run.narrowing.keepFiles(args[0], placeOf);
            args[0] = (_b = (_a = run.selection) === null || _a === void 0 ? void 0 : _a.keepAffected(args[0], placeOf)) !== null && _b !== void 0 ? _b : args[0];
        },
    });
    (0, patch_cjs_1.watchMethod)(vitestClass.prototype, 'start', { before: runOf });
}
