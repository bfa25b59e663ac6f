"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.narrowingOf = narrowingOf;
exports.titlesPattern = titlesPattern;
const fs_1 = require("fs");
const path_1 = require("path");
function keyOf({ project, file }) {
    return `${file}\n${project}`;
}
function narrowingOf({ folder }, runner) {
    const { shard, only } = JSON.parse((0, fs_1.readFileSync)((0, path_1.join)(folder, 'settings.json'), 'utf8'));
    const selectors = only && new Set(only);
    const own = selectors && [...selectors].filter((selector) => selector.startsWith(`{"runner":"${runner}"`));
    const rerun = own && own.map((selector) => JSON.parse(selector));
    const namesakes = new Map();
    return {
        rerun,
        shard,
        isWhole: !shard && !rerun,
        keepFiles(items, placeOf) {
            const keys = rerun
                ? rerun.map(keyOf)
                : [...new Set(items.map((item) => keyOf(placeOf(item))))]
                    .sort()
                    .filter((_key, position) => !shard || position % shard.total === shard.index - 1);
            const kept = new Set(keys);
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
