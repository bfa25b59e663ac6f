"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const environment_cjs_1 = require("./environment.cjs");
const failure_cjs_1 = require("./failure.cjs");
const node_test_results_cjs_1 = require("./node-test-results.cjs");
const node_test_stream_cjs_1 = require("./node-test-stream.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
function hasOption(pattern) {
    return pattern.test([...process.execArgv, process.env.NODE_OPTIONS].join(' '));
}
function startsProcesses() {
    const isolated = !hasOption(/test-isolation[= ]none/);
    return isolated && (0, failure_cjs_1.currentStack)(20).includes('node:internal/test_runner/runner');
}
function listen(sighting) {
    const progress = (0, node_test_stream_cjs_1.trackProgress)();
    const isParent = startsProcesses();
    const recorder = (0, recorder_cjs_1.beginRun)(sighting, {
        runner: 'node-test',
        version: process.versions.node,
        enter: isParent ? environment_cjs_1.followIntoTestFiles : undefined,
        wasOver: () => !isParent && progress.isOver(),
    });
    if (!recorder)
        return;
    if (isParent && sighting.settings.selection && hasOption(/test-global-setup|config-file/))
        module.require('./node-test-inputs.cjs').noteGlobalSetUp(sighting);
    const record = (0, node_test_results_cjs_1.resultRecorder)(recorder, sighting.settings);
    (0, node_test_stream_cjs_1.tapNextRun)((event, data) => {
        var _a;
        progress.onEvent(event, data);
        record(event, data);
        if (event === 'diagnostic' && !data.file && ((_a = data.message) === null || _a === void 0 ? void 0 : _a.startsWith('duration_ms ')))
            recorder.end();
    });
}
