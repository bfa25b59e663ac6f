"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withoutVerbosity = withoutVerbosity;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const launch_cjs_1 = require("../shims/launch.cjs");
const arguments_cjs_1 = require("./arguments.cjs");
const CALL = 'testing.Verbose()';
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|`[^`]*`|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<![\w.])testing\.Verbose\(\)/g;
const NO_PACKAGES = /^[._]|^(testdata|node_modules|vendor)$/;
function moduleRoot(directory) {
    if (['go.mod', 'go.work'].some((name) => (0, node_fs_1.existsSync)((0, node_path_1.join)(directory, name))))
        return directory;
    return (0, node_path_1.dirname)(directory) === directory ? null : moduleRoot((0, node_path_1.dirname)(directory));
}
function goFiles(directory) {
    try {
        return (0, node_fs_1.readdirSync)(directory, { withFileTypes: true }).flatMap((entry) => {
            if (NO_PACKAGES.test(entry.name))
                return [];
            const path = (0, node_path_1.join)(directory, entry.name);
            return entry.isDirectory() ? goFiles(path) : path.endsWith('.go') ? path : [];
        });
    }
    catch {
        return [];
    }
}
function withoutVerbosity(test, scratch) {
    var _a, _b;
    if ((0, arguments_cjs_1.hasFlag)(test, 'v', 'json', 'overlay'))
        return test;
    const root = moduleRoot((0, node_path_1.resolve)((_b = (_a = test.directory.at(-1)) === null || _a === void 0 ? void 0 : _a.replace(/^--?C=/, '')) !== null && _b !== void 0 ? _b : '.'));
    const files = root ? goFiles(root).filter((file) => (0, launch_cjs_1.textOf)(file).includes(CALL)) : [];
    if (files.length === 0)
        return test;
    const folder = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)(scratch, 'overlay-'));
    const copies = files.map((file, index) => {
        const copy = (0, node_path_1.join)(folder, `${index}.go`);
        (0, node_fs_1.writeFileSync)(copy, (0, launch_cjs_1.textOf)(file).replace(TOKEN, (token) => (token === CALL ? `(${CALL} && false)` : token)));
        return [file, copy];
    });
    const overlay = (0, node_path_1.join)(folder, 'overlay.json');
    (0, node_fs_1.writeFileSync)(overlay, JSON.stringify({ Replace: Object.fromEntries(copies) }));
    return (0, arguments_cjs_1.withFlag)(test, 'overlay', overlay);
}
