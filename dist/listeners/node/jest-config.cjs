"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const environment_cjs_1 = require("./environment.cjs");
const exit_record_cjs_1 = require("./exit-record.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const patch_cjs_1 = require("./patch.cjs");
function checksMoreThanLines({ collectCoverage, coverageThreshold }) {
    const { global: overall, ...byPath } = coverageThreshold !== null && coverageThreshold !== void 0 ? coverageThreshold : {};
    const others = Object.entries({ ...overall, ...byPath }).filter(([name, limit]) => name !== 'lines' && limit);
    return Boolean(collectCoverage) && others.length > 0;
}
function overridesFor({ isWhole, rerun, files }, config) {
    if (isWhole)
        return {};
    const part = { passWithNoTests: true, coverageThreshold: undefined };
    if (files)
        return { ...part, collectCoverage: false, shard: undefined, bail: 0 };
    if (!rerun)
        return { ...part, tiergateLiftedThresholds: checksMoreThanLines(config) };
    const names = rerun.map((test) => test.titles);
    return {
        ...part,
        collectCoverage: false,
        shard: undefined,
        testNamePattern: `^${(0, narrowing_cjs_1.titlesPattern)(names, ' ')}$`,
    };
}
function listen({ settings, exported }) {
    const selecting = settings.selection
        ? module.require('./jest-selection.cjs')
        : null;
    selecting === null || selecting === void 0 ? void 0 : selecting.watchConfig(settings);
    (0, patch_cjs_1.watchMethod)(exported, 'readConfigs', {
        after(_module, read) {
            if ((0, environment_cjs_1.isInsideRunner)())
                return;
            const overrides = overridesFor((0, narrowing_cjs_1.narrowingOf)(settings, 'jest'), read.globalConfig);
            const mayBeEmpty = (selecting === null || selecting === void 0 ? void 0 : selecting.configureSelection(settings, read.globalConfig)) && {
                passWithNoTests: true,
            };
            read.globalConfig = Object.freeze({ ...read.globalConfig, ...overrides, ...mayBeEmpty });
            read.configs = read.configs.map((config) => Object.freeze({
                ...config,
                testLocationInResults: true,
                tiergateLocatesOnlyFailures: !config.testLocationInResults && !(0, exit_record_cjs_1.examinesChangedTests)(settings),
            }));
        },
    });
}
