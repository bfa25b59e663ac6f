"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.watchAccess = watchAccess;
const module_1 = require("module");
const net_1 = require("net");
const path_1 = require("path");
const url_1 = require("url");
const calls_cjs_1 = require("./calls.cjs");
const patch_cjs_1 = require("./patch.cjs");
const childProcess = module.require('child_process');
const fs = module.require('fs');
const KINDS = {
    reads: [
        'readFile',
        'open',
        'createReadStream',
        'copyFile',
        'cp',
        'openAsBlob',
        'readlink',
        'link',
        'symlink',
    ],
    listings: ['readdir', 'opendir'],
    probes: ['exists', 'access', 'realpath'],
    stats: ['stat', 'lstat'],
};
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
            (0, calls_cjs_1.beforeCalls)(owner, name, ([target, options]) => {
                if (typeof target === 'number' || (typeof options === 'string' && /^[wa]x?\+?$/.test(options)))
                    return;
                const written = String(target);
                const isDeep = options === null || options === void 0 ? void 0 : options.recursive;
                const isProbe = kind === 'probes' || kind === 'stats';
                if (isProbe && written.includes('node_modules') && !written.includes('..'))
                    return;
                observer.access(isDeep ? 'reads' : kind, absolute(written));
            });
    for (const name of ['glob', 'globSync'])
        (0, calls_cjs_1.beforeCalls)(owner, name, () => observer.uncertain('searches for files'));
}
function watchConnections(observer) {
    const servers = new Set();
    (0, patch_cjs_1.watchMethod)(net_1.Server.prototype, 'listen', {
        before: (server) => servers.add(server.once('close', () => servers.delete(server))),
    });
    const connected = () => observer.uncertain('connects to a server');
    (0, patch_cjs_1.watchMethod)(net_1.Socket.prototype, 'connect', {
        after(socket, _, args) {
            var _a;
            const [target] = args.flat();
            const wanted = String(typeof target === 'object' ? ((_a = target.path) !== null && _a !== void 0 ? _a : target.port) : target);
            const own = [...servers].map((server) => server.address());
            if (own.some((address) => wanted === String(typeof address === 'object' ? address === null || address === void 0 ? void 0 : address.port : address)))
                return;
            connected();
            (0, calls_cjs_1.beforeCalls)(socket, 'write', connected);
        },
    });
}
function watchAccess(observer) {
    const copies = Object.values(require.cache).filter((each) => each === null || each === void 0 ? void 0 : each.id.endsWith('graceful-fs.js'));
    for (const owner of [fs, fs.promises, ...copies.map((each) => each === null || each === void 0 ? void 0 : each.exports)])
        watchFiles(owner, observer);
    const started = () => observer.uncertain('starts a process');
    for (const name of ['spawnSync', 'execSync', 'execFileSync'])
        (0, calls_cjs_1.beforeCalls)(childProcess, name, started);
    (0, calls_cjs_1.beforeCalls)(childProcess.ChildProcess.prototype, 'spawn', started);
    process.on('worker', () => observer.uncertain('starts a thread'));
    watchConnections(observer);
    (0, module_1.syncBuiltinESMExports)();
}
