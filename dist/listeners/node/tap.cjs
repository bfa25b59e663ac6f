"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const fs_1 = require("fs");
const environment_cjs_1 = require("./environment.cjs");
const patch_cjs_1 = require("./patch.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const results_file_cjs_1 = require("./results-file.cjs");
function optionsText() {
    const { argv, env } = process;
    const manifest = (0, patch_cjs_1.quietly)(() => JSON.parse((0, fs_1.readFileSync)('package.json', 'utf8')));
    const variables = Object.entries(env).filter(([name]) => name.startsWith('TAP_'));
    const config = (0, patch_cjs_1.quietly)(() => (0, fs_1.readFileSync)('.taprc', 'utf8'));
    return ['', ...argv.slice(2), JSON.stringify([manifest === null || manifest === void 0 ? void 0 : manifest.tap, variables]), config].join(' ');
}
function listen({ settings, file }) {
    var _a;
    (0, environment_cjs_1.withdraw)(settings);
    const options = optionsText();
    const report = (0, results_file_cjs_1.resultsFile)(settings, 'tap', 'tap');
    const wouldDouble = parseInt((_a = (0, recorder_cjs_1.versionOf)(file)) !== null && _a !== void 0 ? _a : '') >= 18 && !/(?: -R|reporter)[^\w-]*(?!tap\b)\w/i.test(options);
    if (wouldDouble || / -o|output[-_]file/i.test(options))
        (0, fs_1.writeFileSync)(report, '');
    else
        process.argv.splice(2, 0, `--output-file=${report}`);
}
