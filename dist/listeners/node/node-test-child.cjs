"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const exit_record_cjs_1 = require("./exit-record.cjs");
const node_test_files_cjs_1 = require("./node-test-files.cjs");
const node_test_stream_cjs_1 = require("./node-test-stream.cjs");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
function listen({ settings, file }) {
    const progress = (0, node_test_stream_cjs_1.trackProgress)();
    (0, node_test_stream_cjs_1.tapNextRun)(progress.onEvent);
    function settle() {
        if (progress.isOver() && !progress.hasFailure()) {
            if (progress.hasPass())
                (0, node_test_files_cjs_1.notePassed)(file, settings);
            return;
        }
        const recorder = (0, recorder_cjs_1.openRecorder)(settings, { runner: 'node-test', version: process.versions.node });
        recorder.error({ ...(0, recorder_cjs_1.earlyExit)('node-test', 0), file });
        recorder.end();
    }
    process.on('exit', (code) => {
        if (code === 0 && (0, exit_record_cjs_1.isExiting)())
            (0, patch_cjs_1.quietly)(settle);
    });
}
