"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const launch_cjs_1 = require("../shims/launch.cjs");
function workspaceRoot(args) {
    var _a;
    const words = args.flatMap((word) => word.split(/(?<=^--[\w-]+)=/));
    const valueOf = (...flags) => words.find((_, index) => { var _a; return flags.includes((_a = words[index - 1]) !== null && _a !== void 0 ? _a : ''); });
    const manifest = valueOf('--manifest-path');
    const cwd = manifest ? (0, node_path_1.dirname)(manifest) : valueOf('-d', '--dir');
    const { stdout } = (0, node_child_process_1.spawnSync)('cargo', ['locate-project', '--workspace', '--message-format=plain'], {
        cwd,
        encoding: 'utf8',
    });
    return (0, node_path_1.dirname)((_a = stdout === null || stdout === void 0 ? void 0 : stdout.trim()) !== null && _a !== void 0 ? _a : '');
}
function diffOf(path, source, ranges) {
    let added = 0;
    const hunks = ranges.flatMap(([first, last]) => {
        const lines = source.slice(first - 1, last).map((line) => `+${line}`);
        const header = `@@ -${first - 1 - added},0 +${first},${lines.length} @@`;
        added += lines.length;
        return [header, ...lines];
    });
    return [`--- a/${path}`, `+++ b/${path}`, ...hunks];
}
(0, launch_cjs_1.serve)(({ program, args, folder }) => {
    const verb = args.findIndex((word) => !word.startsWith('+'));
    if (args[verb] !== 'mutants')
        return null;
    const root = workspaceRoot(args);
    const diff = Object.entries(JSON.parse((0, launch_cjs_1.textOf)((0, node_path_1.join)(folder, 'lines.json')))).flatMap(([file, ranges]) => {
        const path = (0, node_path_1.relative)(root, file).replace(/\\/g, '/');
        return path.startsWith('../') ? [] : diffOf(path, (0, launch_cjs_1.textOf)(file).split(/\r?\n/), ranges);
    });
    const file = (0, node_path_1.join)(folder, 'changed.diff');
    (0, node_fs_1.writeFileSync)(file, diff.map((line) => `${line}\n`).join(''));
    return (0, launch_cjs_1.run)(program, [...args.slice(0, verb + 1), '--in-diff', file, ...args.slice(verb + 1)]);
});
