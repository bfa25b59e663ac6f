"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Watcher = exports.Uses = void 0;
exports.pathOfModule = pathOfModule;
exports.isInstalled = isInstalled;
exports.watcherOf = watcherOf;
const path_1 = require("path");
const url_1 = require("url");
const calls_cjs_1 = require("./calls.cjs");
const patch_cjs_1 = require("./patch.cjs");
const selection_access_cjs_1 = require("./selection-access.cjs");
const selection_cjs_1 = require("./selection.cjs");
const SOURCE = /\.[cm]?[jt]sx?$/;
const CONFIG = /\.config\.\w+$/;
const TYPES = /\.d\.[cm]?ts$/;
const RUNNER = /node_modules[\\/](@jest|jest-[\w-]+|@vitest|vitest|vite-node|(@cspotcode.)?source-map-support)[\\/]/;
const SERVES_MODULE = /vite[\\/]dist.* loadAndTransform$|plugin-vue[\\/]dist.* getDescriptor$/;
const PACKAGE = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/.@][^\\/]*(?=[\\/])/;
function findInput(name) {
    var _a;
    const path = pathOfModule(name);
    if (!path || path.startsWith(__dirname))
        return null;
    const folder = (_a = PACKAGE.exec(path)) === null || _a === void 0 ? void 0 : _a[0];
    return folder ? { kind: 'packages', path: `${folder}${path_1.sep}package.json` } : { kind: 'modules', path };
}
const inputs = new Map();
function inputOf(name) {
    let input = inputs.get(name);
    if (input === undefined)
        inputs.set(name, (input = findInput(name)));
    return input;
}
class Uses {
    constructor() {
        this.paths = {
            modules: new Set(),
            packages: new Set(),
            reads: new Set(),
            listings: new Set(),
            probes: new Set(),
        };
        this.readByRunner = new Set();
    }
    loaded(name) {
        const input = inputOf(name);
        if (input)
            this.paths[input.kind].add(input.path);
    }
    write(place, more) {
        for (const path of this.readByRunner)
            if (!this.paths.modules.has(path))
                this.paths.reads.add(path);
        const lists = Object.entries(this.paths).map(([kind, paths]) => [kind, [...paths]]);
        (0, selection_cjs_1.writeEvent)(place, { ...Object.fromEntries(lists), uncertain: this.uncertain, ...more });
    }
}
exports.Uses = Uses;
function pathOfModule(name) {
    if (name.startsWith('file:'))
        return (0, patch_cjs_1.quietly)(() => (0, url_1.fileURLToPath)(name));
    return /^(\/|[a-z]:[\\/])/i.test(name) ? name.replace(/\?.*/, '').replace(/\//g, path_1.sep) : undefined;
}
function isInstalled(path) {
    var _a;
    return ((_a = inputOf(path)) === null || _a === void 0 ? void 0 : _a.kind) === 'packages';
}
class Watcher {
    constructor(root) {
        this.root = root;
        this.shared = new Uses();
        this.current = null;
        this.sharedSize = 0;
        (0, selection_access_cjs_1.watchAccess)({
            access: (kind, path) => this.access(kind, path),
            uncertain: (what) => { var _a; var _b; return this.current && ((_a = (_b = this.current).uncertain) !== null && _a !== void 0 ? _a : (_b.uncertain = what)); },
        });
    }
    access(access, path) {
        const { current } = this;
        const uses = current !== null && current !== void 0 ? current : this.shared;
        if (path.includes('node_modules')) {
            if (access === 'reads' && isInstalled(path))
                (TYPES.test(path) ? this.shared : uses).loaded(path);
            return;
        }
        const kind = access === 'stats' ? 'probes' : access;
        if (!`${path}${path_1.sep}`.startsWith(this.root + path_1.sep) || (access !== 'stats' && uses.paths[kind].has(path)))
            return;
        const [isSource, isManifest] = [SOURCE.test(path) && !CONFIG.test(path), path.endsWith('package.json')];
        const { file: from, name } = (0, calls_cjs_1.caller)();
        if (from && !isInstalled(from)) {
            uses.paths[access === 'stats' && (0, path_1.extname)(path) ? 'reads' : kind].add(path);
            return;
        }
        if (!current && (kind !== 'reads' || isSource || isManifest || SERVES_MODULE.test(`${from} ${name}`)))
            return;
        const isForTest = current !== null && !isSource && (!isManifest || from.includes('jest-runtime'));
        if (isForTest || !RUNNER.test(from))
            uses.paths[kind].add(path);
        else if (isSource && kind === 'reads')
            current === null || current === void 0 ? void 0 : current.readByRunner.add(path);
    }
    writeShared(place) {
        const size = Object.values(this.shared.paths).reduce((sum, paths) => sum + paths.size, 0);
        if (size !== this.sharedSize)
            this.shared.write(place, {});
        this.sharedSize = size;
    }
    addRequired(uses = this.shared) {
        for (const path of Object.keys(require.cache))
            uses.loaded(path);
    }
}
exports.Watcher = Watcher;
let watcher;
function watcherOf(root) {
    return (watcher !== null && watcher !== void 0 ? watcher : (watcher = new Watcher(root)));
}
