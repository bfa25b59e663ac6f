"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.narrow = narrow;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const launch_cjs_1 = require("../shims/launch.cjs");
const arguments_cjs_1 = require("./arguments.cjs");
const FLAGS_THAT_CHOOSE_FILES = ['tags', 'mod', 'modfile', 'overlay', 'race', 'msan', 'asan'];
const TEST_NAME = /(?<=^func )(?:Test|Example|Fuzz)[^\s(]*/gm;
const PACKAGE_TEMPLATE = '{{if or .TestGoFiles .XTestGoFiles}}tested{{else}}bare{{end}} {{.ImportPath}} {{.Dir}}';
const LONGEST_PATTERN = 24000;
function linesFromGo(args) {
    var _a;
    const env = { ...process.env, GOFLAGS: (_a = process.env.GOFLAGS) === null || _a === void 0 ? void 0 : _a.replace(/(^|\s)--?json\S*/g, '') };
    const { status, stdout } = (0, node_child_process_1.spawnSync)('go', args, { env, encoding: 'utf8', maxBuffer: Infinity });
    return status === 0 ? stdout.split(/\r?\n/) : null;
}
function listPackages(test) {
    const flags = (0, arguments_cjs_1.keepingFlags)(test, (name) => FLAGS_THAT_CHOOSE_FILES.includes(name)).flags;
    const options = ['-e', '-f', PACKAGE_TEMPLATE, ...flags.flatMap((flag) => flag.words)];
    const lines = linesFromGo([...test.directory, 'list', ...options, ...test.packages]);
    if (!lines)
        return null;
    const rows = lines
        .map((line) => { var _a; return (_a = /^(\w+) (\S+) (.*)/.exec(line)) !== null && _a !== void 0 ? _a : []; })
        .map(([, mark, path = '', folder = '']) => ({ mark, path, folder }));
    const marked = (wanted) => rows.filter(({ mark }) => mark === wanted).map(({ path }) => path);
    return {
        tested: marked('tested'),
        bare: marked('bare'),
        folders: new Map(rows.map(({ path, folder }) => [path, folder])),
    };
}
function exactly(names) {
    const level = (part) => `^${part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`;
    return names.map((name) => name.split('/').map(level).join('/')).join('|');
}
function runningOnly(test, pattern) {
    return pattern.length < LONGEST_PATTERN ? (0, arguments_cjs_1.withFlag)(test, 'run', pattern) : test;
}
function dealt(items, { index, total }) {
    return [...new Set(items)].sort().filter((_, place) => place % total === index - 1);
}
const withoutCoverage = (test) => (0, arguments_cjs_1.keepingFlags)(test, (name) => !name.startsWith('cover'));
function shareOfTests(test, shard) {
    var _a;
    const listing = (0, arguments_cjs_1.withFlag)((0, arguments_cjs_1.withFlag)(withoutCoverage(test), 'json', 'false'), 'list', '.');
    const names = (_a = linesFromGo((0, arguments_cjs_1.argumentsOf)(listing))) === null || _a === void 0 ? void 0 : _a.filter((line) => /^(Test|Example|Fuzz|Benchmark)\S*$/.test(line));
    if (!names)
        return null;
    const own = new Set(dealt(names, shard));
    const skipped = [(0, arguments_cjs_1.flagValue)(test, 'skip'), exactly(names.filter((name) => !own.has(name)))];
    return (0, arguments_cjs_1.withFlag)(test, 'skip', skipped.filter(Boolean).join('|'));
}
function shardRuns(test, shard) {
    const packages = listPackages(test);
    if (packages && packages.tested.length >= shard.total) {
        const assigned = (path) => { var _a, _b; return (_a = shard.assigned) === null || _a === void 0 ? void 0 : _a[(_b = packages.folders.get(path)) !== null && _b !== void 0 ? _b : '']; };
        const own = [
            ...packages.tested.filter((path) => assigned(path) === shard.index),
            ...dealt(packages.tested.filter((path) => !assigned(path)), shard),
            ...dealt(packages.bare, shard),
        ];
        return own.length > 0 ? [{ ...test, packages: own }] : [];
    }
    const share = shareOfTests(test, shard);
    if (share)
        return [share];
    return shard.index === 1 ? [test] : [];
}
function reruns(test, selectors) {
    var _a;
    const plain = withoutCoverage(test);
    const packages = (_a = listPackages(test)) === null || _a === void 0 ? void 0 : _a.tested;
    if (!packages || (0, arguments_cjs_1.hasFlag)(test, 'failfast'))
        return [plain];
    return packages.flatMap((path) => {
        var _a, _b, _c;
        const names = selectors.filter((s) => s.startsWith(`${path} `)).map((s) => s.slice(path.length + 1));
        if (names.length === 0)
            return [];
        const parents = new Set(names.map((name) => name.replace(/\/.*/s, '')));
        const below = (_c = (_b = /^[^|]*?(\/[^|]*)$/.exec((_a = (0, arguments_cjs_1.flagValue)(test, 'run')) !== null && _a !== void 0 ? _a : '')) === null || _b === void 0 ? void 0 : _b[1]) !== null && _c !== void 0 ? _c : '';
        const narrowed = runningOnly(plain, [...parents].map((name) => exactly([name]) + below).join('|'));
        return packages.length === 1 ? [narrowed] : [{ ...narrowed, packages: [path] }];
    });
}
function runsOfFiles(test, files) {
    const plain = (0, arguments_cjs_1.withFlag)((0, arguments_cjs_1.keepingFlags)(withoutCoverage(test), (name) => name !== 'failfast'), 'count', '1');
    const packages = listPackages(test);
    if (!packages)
        return [plain];
    return packages.tested.flatMap((path) => {
        const own = files.filter((file) => { var _a; return (0, node_path_1.dirname)(file) === (0, node_fs_1.realpathSync)((_a = packages.folders.get(path)) !== null && _a !== void 0 ? _a : ''); });
        if (own.length === 0)
            return [];
        const names = own.flatMap((file) => { var _a; return (_a = (0, launch_cjs_1.textOf)(file).match(TEST_NAME)) !== null && _a !== void 0 ? _a : []; });
        const narrowed = (0, arguments_cjs_1.hasFlag)(test, 'run') ? plain : runningOnly(plain, exactly(names));
        return packages.tested.length === 1 ? [narrowed] : [{ ...narrowed, packages: [path] }];
    });
}
function narrow(test, { only, shard, files }) {
    if (files)
        return runsOfFiles(test, files);
    if (only)
        return reruns(test, only);
    return shard ? shardRuns(test, shard) : [test];
}
