"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const child_process_1 = require("child_process");
const path_1 = require("path");
const patch_cjs_1 = require("./patch.cjs");
function listen({ settings }) {
    if (!settings.hasShim)
        return;
    (0, patch_cjs_1.watchMethod)(child_process_1.ChildProcess.prototype, 'spawn', {
        before(_child, [options]) {
            options.envPairs = options.envPairs.map((pair) => pair.startsWith('PATH=') ? `PATH=${settings.folder}${path_1.delimiter}${pair.slice('PATH='.length)}` : pair);
        },
    });
}
