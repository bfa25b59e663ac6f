"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
exports.noteGlobalSetUp = noteGlobalSetUp;
const fs_1 = require("fs");
const patch_cjs_1 = require("./patch.cjs");
const selection_scripts_cjs_1 = require("./selection-scripts.cjs");
const selection_uses_cjs_1 = require("./selection-uses.cjs");
const selection_cjs_1 = require("./selection.cjs");
const node_test_files_cjs_1 = require("./node-test-files.cjs");
function listen({ settings, file: written }) {
    const suite = selection_cjs_1.Suite.open(settings.selection, 'node-test', 'none');
    if (!suite)
        return;
    const file = (0, fs_1.realpathSync)(written);
    if (suite.keepAffected([file], () => ({ project: '', file })).length === 0) {
        suite.finish();
        (0, node_test_files_cjs_1.noteUnaffected)(written, settings);
        process.exit(0);
    }
    const watcher = (0, selection_uses_cjs_1.watcherOf)(suite.place.root);
    const uses = (watcher.current = new selection_uses_cjs_1.Uses());
    process.on('exit', () => (0, patch_cjs_1.quietly)(() => {
        watcher.current = null;
        watcher.addRequired(uses);
        (0, selection_scripts_cjs_1.addLoadedScripts)(uses);
        uses.write(suite.place, { file });
        suite.finish();
    }));
}
function noteGlobalSetUp({ settings: { selection } }) {
    if (selection)
        (0, selection_cjs_1.writeEvent)((0, selection_cjs_1.placeOfRunner)(selection, 'node-test'), { uncertain: 'may have a global set-up' });
}
