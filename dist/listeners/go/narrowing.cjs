"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.narrow = narrow;
const node_child_process_1 = require("node:child_process");
const arguments_cjs_1 = require("./arguments.cjs");
const FLAGS_THAT_CHOOSE_FILES = ['tags', 'mod', 'modfile', 'overlay', 'race', 'msan', 'asan'];
const PACKAGE_TEMPLATE = '{{if or .TestGoFiles .XTestGoFiles}}tested{{else}}bare{{end}} {{.ImportPath}}';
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
    const marked = (mark) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(mark.length));
    return { tested: marked('tested '), bare: marked('bare ') };
}
function exactly(names) {
    const level = (part) => `^${part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`;
    return names.map((name) => name.split('/').map(level).join('/')).join('|');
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
        return [{ ...test, packages: [...dealt(packages.tested, shard), ...dealt(packages.bare, shard)] }];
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
        const names = selectors.filter((s) => s.startsWith(`${path} `)).map((s) => s.slice(path.length + 1));
        if (names.length === 0)
            return [];
        const narrowed = (0, arguments_cjs_1.withFlag)(plain, 'run', exactly(names));
        return packages.length === 1 ? [narrowed] : [{ ...narrowed, packages: [path] }];
    });
}
function narrow(test, { only, shard }) {
    if (only)
        return reruns(test, only);
    return shard ? shardRuns(test, shard) : [test];
}
