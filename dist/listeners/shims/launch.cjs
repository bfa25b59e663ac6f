"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.run = run;
exports.resultsFile = resultsFile;
exports.recordingExit = recordingExit;
exports.textOf = textOf;
exports.serve = serve;
const node_child_process_1 = require("node:child_process");
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const INSIDE_RUNNER = 'TIERGATE_INSIDE_RUNNER';
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const NOT_FOUND = 127;
function run(program, args, { runsTests, stdout } = {}) {
    var _a;
    const env = runsTests ? { ...process.env, [INSIDE_RUNNER]: program } : process.env;
    const child = (0, node_child_process_1.spawn)(program, args, { env, stdio: ['inherit', stdout ? 'pipe' : 'inherit', 'inherit'] });
    if (stdout)
        (_a = child.stdout) === null || _a === void 0 ? void 0 : _a.setEncoding('utf8').on('data', stdout);
    const forward = (signal) => void child.kill(signal);
    for (const signal of FORWARDED_SIGNALS)
        process.on(signal, forward);
    return new Promise((resolve) => {
        child.on('close', (code, signal) => resolve({ code, signal }));
        child.on('error', (error) => {
            process.stderr.write(`${program}: ${error.message}\n`);
            resolve({ code: NOT_FOUND, signal: null });
        });
    }).finally(() => FORWARDED_SIGNALS.forEach((signal) => process.off(signal, forward)));
}
function resultsFile({ results }, runner, extension) {
    return (0, node_path_1.join)(results, `${runner}.${process.pid}-${(0, node_crypto_1.randomBytes)(4).toString('hex')}.${extension}`);
}
async function recordingExit(settings, runner, call) {
    const file = resultsFile(settings, runner, 'process');
    const write = (entry) => (0, node_fs_1.appendFileSync)(file, `${JSON.stringify(entry)}\n`);
    const env = (0, node_fs_1.existsSync)((0, node_path_1.join)(settings.results, 'keep-environment')) ? process.env : undefined;
    write({ directory: process.cwd(), command: process.argv.slice(3), env });
    const { code, signal, ...counts } = await call();
    write({ ...counts, exitCode: code !== null && code !== void 0 ? code : undefined });
    return { code, signal };
}
function textOf(file) {
    try {
        return (0, node_fs_1.readFileSync)(file, 'utf8');
    }
    catch {
        return '';
    }
}
function exitLike({ code, signal }) {
    process.exitCode = signal ? 128 + node_os_1.constants.signals[signal] : (code !== null && code !== void 0 ? code : 1);
    if (signal)
        process.once('exit', () => process.kill(process.pid, signal));
}
function serve(listen) {
    var _a;
    const [settingsFile = '', program = '', ...args] = process.argv.slice(2);
    const settings = JSON.parse(textOf(settingsFile) || 'null');
    const folders = ((_a = process.env.PATH) !== null && _a !== void 0 ? _a : '').split(node_path_1.delimiter);
    process.env.PATH = folders.filter((folder) => folder !== (0, node_path_1.dirname)(settingsFile)).join(node_path_1.delimiter);
    const isListening = settings && !settings.markers.some((name) => process.env[name]);
    process.stdout.on('error', () => undefined);
    void ((isListening && listen({ program, args, settings, folder: (0, node_path_1.dirname)(settingsFile) })) ||
        run(program, args)).then(exitLike);
}
