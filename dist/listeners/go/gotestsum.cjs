"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runGotestsum = runGotestsum;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const launch_cjs_1 = require("../shims/launch.cjs");
const GOTESTSUM = /^(?:gotest\.tools\/)?gotestsum(?:@|$)/;
function runGotestsum({ args, folder }) {
    var _a, _b, _c;
    const [command, ...rest] = args;
    const place = rest.findIndex((arg) => !arg.startsWith('-'));
    const path = `PATH=${folder}:${process.env.PATH}`;
    if (process.platform === 'win32' || path.includes("'") || !GOTESTSUM.test((_a = rest[place]) !== null && _a !== void 0 ? _a : ''))
        return null;
    if (command === 'run')
        return (0, launch_cjs_1.run)('go', ['run', `-exec=env '${path}'`, ...rest]);
    if (command !== 'tool')
        return null;
    const built = (0, node_child_process_1.spawnSync)('go', ['tool', '-n', ...rest.slice(0, place + 1)], { encoding: 'utf8' });
    const program = (_c = (_b = built.stdout) === null || _b === void 0 ? void 0 : _b.trim()) !== null && _c !== void 0 ? _c : '';
    return (0, node_fs_1.existsSync)(program) ? (0, launch_cjs_1.run)('env', [path, program, ...rest.slice(place + 1)]) : null;
}
