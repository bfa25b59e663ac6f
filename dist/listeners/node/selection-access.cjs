"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.beforeCalls = beforeCalls;
exports.caller = caller;
exports.watchAccess = watchAccess;
const module_1 = require("module");
const net_1 = require("net");
const path_1 = require("path");
const url_1 = require("url");
const patch_cjs_1 = require("./patch.cjs");
const childProcess = module.require('child_process');
const fs = module.require('fs');
const KINDS = {
    reads: ['readFile', 'open', 'createReadStream', 'copyFile', 'cp', 'openAsBlob', 'readlink'],
    listings: ['readdir', 'opendir'],
    probes: ['exists', 'access', 'stat', 'lstat', 'realpath'],
};
let trap;
function beforeCalls(owner, name, before) {
    const original = Reflect.get(owner, name);
    if (typeof original !== 'function')
        return;
    const { apply, construct } = Reflect;
    function onCall(target, self, args) {
        trap = onCall;
        (0, patch_cjs_1.quietly)(() => before(args));
        return apply(target, self, args);
    }
    function onNew(target, args, made) {
        trap = onNew;
        (0, patch_cjs_1.quietly)(() => before(args));
        return construct(target, args, made);
    }
    Reflect.defineProperty(owner, name, {
        value: new Proxy(original, { apply: onCall, construct: onNew }),
    });
}
function filesOnStack(depth) {
    var _a;
    const { prepareStackTrace, stackTraceLimit } = Error;
    const holder = {};
    Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: depth });
    try {
        Error.captureStackTrace(holder, trap);
        return ((_a = holder.stack) !== null && _a !== void 0 ? _a : []).map((site) => { var _a; return (_a = site.getFileName()) !== null && _a !== void 0 ? _a : 'node:'; });
    }
    finally {
        Object.assign(Error, { prepareStackTrace, stackTraceLimit });
    }
}
function caller() {
    var _a, _b;
    const isCaller = (file) => !/^node:|graceful-fs/.test(file) && !file.startsWith(__dirname);
    return (_b = (_a = filesOnStack(3).find(isCaller)) !== null && _a !== void 0 ? _a : filesOnStack(16).find(isCaller)) !== null && _b !== void 0 ? _b : '';
}
const resolved = new Map();
function absolute(written) {
    var _a;
    const path = (_a = resolved.get(written)) !== null && _a !== void 0 ? _a : (written.startsWith('file:') ? (0, url_1.fileURLToPath)(written) : (0, path_1.resolve)(written));
    if (path === written)
        resolved.set(written, path);
    return path;
}
function watchFiles(owner, observer) {
    for (const [kind, names] of Object.entries(KINDS))
        for (const name of names.flatMap((each) => [each, `${each}Sync`]))
            beforeCalls(owner, name, ([target, options]) => {
                if (typeof target === 'number' || (typeof options === 'string' && /^[wa]x?\+?$/.test(options)))
                    return;
                const isDeep = options === null || options === void 0 ? void 0 : options.recursive;
                observer.access(isDeep ? 'reads' : kind, absolute(String(target)));
            });
    for (const name of ['glob', 'globSync'])
        beforeCalls(owner, name, () => observer.uncertain('searches for files'));
}
function watchConnections(observer) {
    const servers = new Set();
    (0, patch_cjs_1.watchMethod)(net_1.Server.prototype, 'listen', {
        before: (server) => servers.add(server.once('close', () => servers.delete(server))),
    });
    beforeCalls(net_1.Socket.prototype, 'connect', (args) => {
        var _a;
        const [target] = args.flat();
        const wanted = String(typeof target === 'object' ? ((_a = target.path) !== null && _a !== void 0 ? _a : target.port) : target);
        const own = [...servers].map((server) => server.address());
        if (!own.some((address) => wanted === String(typeof address === 'object' ? address === null || address === void 0 ? void 0 : address.port : address)))
            observer.uncertain('connects to a server');
    });
}
function watchAccess(observer) {
    const copies = Object.values(require.cache).filter((each) => each === null || each === void 0 ? void 0 : each.id.endsWith('graceful-fs.js'));
    for (const owner of [fs, fs.promises, ...copies.map((each) => each === null || each === void 0 ? void 0 : each.exports)])
        watchFiles(owner, observer);
    const started = () => observer.uncertain('starts a process');
    for (const name of ['spawnSync', 'execSync', 'execFileSync'])
        beforeCalls(childProcess, name, started);
    beforeCalls(childProcess.ChildProcess.prototype, 'spawn', started);
    process.on('worker', () => observer.uncertain('starts a thread'));
    watchConnections(observer);
    (0, module_1.syncBuiltinESMExports)();
}
