"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.watchConfig = watchConfig;
exports.openSelection = openSelection;
const fs_1 = require("fs");
const path_1 = require("path");
const patch_cjs_1 = require("./patch.cjs");
const selection_scripts_cjs_1 = require("./selection-scripts.cjs");
const selection_uses_cjs_1 = require("./selection-uses.cjs");
const selection_cjs_1 = require("./selection.cjs");
const worker_cjs_1 = require("./worker.cjs");
const FEWEST_FILES_TO_SHARE_BYTECODE = 6;
function recordInWorkers({ config }, added) {
    var _a, _b;
    if (config.execArgv)
        config.execArgv = [...config.execArgv, ...added];
    else
        for (const pool of ['forks', 'threads']) {
            const options = (_a = config.poolOptions) === null || _a === void 0 ? void 0 : _a[pool];
            const execArgv = [...((_b = options === null || options === void 0 ? void 0 : options.execArgv) !== null && _b !== void 0 ? _b : []), ...added];
            config.poolOptions = { ...config.poolOptions, [pool]: { ...options, execArgv } };
        }
}
function carryCoverage({ coverageProvider: provider, projects }, suite) {
    if (!provider)
        return;
    let count = 0;
    for (const { about, data } of suite.carriedCoverage()) {
        const path = (0, path_1.join)(suite.place.folder, `${process.pid}-${count++}.coverage`);
        if ('isInFile' in about)
            (0, fs_1.writeFileSync)(path, JSON.stringify(data));
        provider.onAfterSuiteRun({ ...about, coverage: 'isInFile' in about ? path : data });
    }
    (0, patch_cjs_1.watchMethod)(provider, 'onAfterSuiteRun', {
        before(_provider, [{ coverage = {}, ...about }]) {
            var _a, _b;
            const root = (_a = projects.find(({ config }) => { var _a, _b; return ((_a = config.name) !== null && _a !== void 0 ? _a : '') === ((_b = about.projectName) !== null && _b !== void 0 ? _b : ''); })) === null || _a === void 0 ? void 0 : _a.config.root;
            const [name, ...others] = (_b = about.testFiles) !== null && _b !== void 0 ? _b : [];
            if (!root || !name || others.length > 0)
                return;
            const file = (0, path_1.resolve)(root, name);
            if (typeof coverage !== 'string')
                return suite.noteCoverage(file, about, coverage);
            suite.noteCoverage(file, { ...about, isInFile: true }, JSON.parse((0, fs_1.readFileSync)(coverage, 'utf8')));
        },
    });
}
function saveSourceMaps({ environments = {} }, { place }) {
    for (const { moduleGraph } of Object.values(environments))
        for (const [id, { transformResult: result }] of moduleGraph.idToModuleMap) {
            const path = (0, selection_uses_cjs_1.pathOfModule)(id);
            if (!path || !(result === null || result === void 0 ? void 0 : result.map) || (0, selection_uses_cjs_1.isInstalled)(path) || result.code.includes('sourceMappingURL=data:'))
                continue;
            const line = JSON.stringify({ code: result.code, map: result.map });
            (0, fs_1.appendFileSync)((0, path_1.join)(place.folder, `${(0, selection_cjs_1.sha1)(path)}.maps`), `${line}\n`);
        }
}
function watchConfig({ selection }) {
    if (selection)
        (0, selection_uses_cjs_1.watcherOf)((0, selection_cjs_1.rootOf)(selection));
}
function openSelection({ selection }, vitest) {
    const { coverage, shard, sequence } = vitest.config;
    const projects = [vitest, ...vitest.projects];
    const sharesWorkers = projects.some(({ config }) => config.isolate === false || /"isolate":false|"single\w+":true/.test(JSON.stringify(config.poolOptions)));
    const measured = coverage.provider === 'custom' || sharesWorkers ? 'other' : 'carried';
    const suite = shard ? null : selection_cjs_1.Suite.open(selection, 'vitest', coverage.enabled ? measured : 'none');
    if (!suite)
        return null;
    const watcher = (0, selection_uses_cjs_1.watcherOf)(suite.place.root);
    (0, selection_scripts_cjs_1.watchScripts)((name) => watcher.shared.loaded(name));
    (0, patch_cjs_1.watchMethod)(vitest, 'initializeGlobalSetup', {
        before: () => (watcher.current = watcher.shared),
        after() {
            watcher.current = null;
            carryCoverage(vitest, suite);
        },
    });
    return {
        keepAffected(items, placeOf) {
            const kept = suite.keepAffected(items, placeOf);
            const sharesBytecode = !coverage.enabled && kept.length >= FEWEST_FILES_TO_SHARE_BYTECODE;
            const settings = { ...suite.workerSettings, sharesBytecode };
            const added = (0, worker_cjs_1.workerArguments)('vitest-inputs', settings);
            const byConfig = new Map(projects.map((project) => [project.config, project]));
            for (const project of byConfig.values())
                recordInWorkers(project, added);
            if (sequence.sequencer.name === 'BaseSequencer' && !sharesWorkers)
                (0, patch_cjs_1.watchMethod)(sequence.sequencer.prototype, 'sort', {
                    after: (_, sorted) => suite.sort(sorted, (item) => placeOf(item).file),
                });
            if (kept.length < items.length)
                for (const { config } of projects)
                    config.passWithNoTests = true;
            return kept;
        },
        complete() {
            for (const server of new Set(projects.flatMap((project) => { var _a, _b; return (_b = (_a = project.vite) !== null && _a !== void 0 ? _a : project.server) !== null && _b !== void 0 ? _b : []; }))) {
                for (const path of server.config.configFileDependencies)
                    watcher.shared.loaded(path);
                saveSourceMaps(server, suite);
            }
            if (suite.ran.length > 0)
                (0, selection_scripts_cjs_1.addLoadedScripts)(watcher.shared);
            watcher.shared.write(suite.place, {});
            suite.finish(vitest.isCancelling);
        },
    };
}
