"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const module_1 = require("module");
const path_1 = require("path");
const url_1 = require("url");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const vitest_cjs_1 = require("./vitest.cjs");
function listen(sighting) {
    var _a, _b;
    if (!/^[012]\./.test((_a = (0, recorder_cjs_1.versionOf)(sighting.file)) !== null && _a !== void 0 ? _a : ''))
        return;
    (_b = (0, vitest_cjs_1.selecting)(sighting)) === null || _b === void 0 ? void 0 : _b.watchConfig(sighting.settings);
    const value = (found) => (0, patch_cjs_1.quietly)(() => (0, vitest_cjs_1.attach)(sighting, found));
    Object.defineProperty(globalThis, Symbol.for('tiergate.vitest'), { value });
    (0, module_1.register)((0, url_1.pathToFileURL)((0, path_1.join)(__dirname, 'vitest-loader.mjs')).href);
}
