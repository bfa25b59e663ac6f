"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.workerArguments = workerArguments;
const fs_1 = require("fs");
const path_1 = require("path");
let count = 0;
function workerArguments(entry, settings) {
    const script = `const at = process.execArgv.indexOf(__filename);
if (at > 0) process.execArgv.splice(at - 1, 2);
try {
  require('./${entry}.cjs').start(${JSON.stringify(settings)});
} catch {}
`;
    const path = (0, path_1.join)(__dirname, `worker-${process.pid}-${count++}.cjs`);
    (0, fs_1.writeFileSync)(path, script);
    return ['--require', path];
}
