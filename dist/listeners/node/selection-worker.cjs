"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.workerSettings = workerSettings;
exports.workerArguments = workerArguments;
const fs_1 = require("fs");
const path_1 = require("path");
const selection_cjs_1 = require("./selection.cjs");
function workerSettings({ place, carriesCoverage }) {
    return { ...place, recordsFunctions: !carriesCoverage };
}
function workerArguments(suite, recorder) {
    const script = `const at = process.execArgv.indexOf(__filename);
if (at > 0) process.execArgv.splice(at - 1, 2);
try {
  require('./${recorder}.cjs').record(${JSON.stringify(workerSettings(suite))});
} catch {}
`;
    const path = (0, path_1.join)(__dirname, `worker-${(0, selection_cjs_1.sha1)(script)}.cjs`);
    (0, fs_1.writeFileSync)(path, script);
    return ['--require', path];
}
