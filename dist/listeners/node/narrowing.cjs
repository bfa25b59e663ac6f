"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.narrowingOf = narrowingOf;
exports.titlesPattern = titlesPattern;
exports.isFiltered = isFiltered;
const fs_1 = require("fs");
const path_1 = require("path");
function keyOf({ project, file }) {
    return `${file}\n${project}`;
}
function shareOf(places, shard) {
    if (!shard)
        return places;
    const assigned = (file) => { var _a; return (_a = shard.assigned) === null || _a === void 0 ? void 0 : _a[(0, path_1.resolve)(file)]; };
    const others = [...new Set(places.map(({ file }) => file))].filter((file) => !assigned(file)).sort();
    const dealt = new Set(others.filter((_file, position) => position % shard.total === shard.index - 1));
    return places.filter(({ file }) => dealt.has(file) || assigned(file) === shard.index);
}
function narrowingOf({ folder }, runner) {
    const { shard, only, files } = JSON.parse((0, fs_1.readFileSync)((0, path_1.join)(folder, 'settings.json'), 'utf8'));
    const selectors = only && new Set(only);
    const own = selectors && [...selectors].filter((selector) => selector.startsWith(`{"runner":"${runner}"`));
    const rerun = own && own.map((selector) => JSON.parse(selector));
    const namesakes = new Map();
    const wantsFile = (path) => !files || ((0, fs_1.existsSync)(path) && files.includes((0, fs_1.realpathSync)(path)));
    return {
        rerun,
        files,
        wantsFile,
        shard,
        isWhole: !shard && !rerun && !files,
        keepFiles(items, placeOf) {
            if (files)
                return items.filter((item) => wantsFile(placeOf(item).file));
            const kept = new Set((rerun !== null && rerun !== void 0 ? rerun : shareOf(items.map(placeOf), shard)).map(keyOf));
            return items.filter((item) => kept.has(keyOf(placeOf(item))));
        },
        select({ project, file, titles }) {
            var _a;
            const name = [file, project, ...titles].join('\n');
            const occurrence = ((_a = namesakes.get(name)) !== null && _a !== void 0 ? _a : 0) + 1;
            namesakes.set(name, occurrence);
            const selector = JSON.stringify({ runner, project, file, titles, occurrence });
            return !selectors || selectors.has(selector) ? selector : null;
        },
        withSelector: (test, selector) => (rerun || test.status === 'FAIL' ? { ...test, selector } : test),
    };
}
function titlesPattern(lists, between) {
    const escaped = (title) => title.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    return `(?:${lists.map((titles) => titles.map(escaped).join(between)).join('|') || '(?!)'})`;
}
function isFiltered({ namePattern }, titles) {
    const names = [titles.join(' '), titles.join(' > ')];
    return (namePattern && !names.some((name) => namePattern.test(name))) || undefined;
}
