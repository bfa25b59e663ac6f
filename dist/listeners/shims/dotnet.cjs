"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const launch_cjs_1 = require("./launch.cjs");
const USERS_TRX_LOGGER = /(^|\s)(--logger|-l)[\s:=]"?trx/i;
const PROJECT_FILE = /\.(slnx?|slnf|\w*proj)$/i;
const NAMED_RESULTS = /(?:^--results-directory[\n:=]|ResultsDirectory=)"?([^\n";]+)/gim;
const WITHOUT_RESULTS = /^(\.git|node_modules|obj)$/;
function usesTestingPlatform(directory) {
    const choice = ['global.json', 'dotnet.config'].map((name) => (0, launch_cjs_1.textOf)((0, node_path_1.join)(directory, name))).join('');
    if (choice.includes('Microsoft.Testing.Platform'))
        return true;
    return (0, node_path_1.dirname)(directory) !== directory && usesTestingPlatform((0, node_path_1.dirname)(directory));
}
function filesStarting(prefix, folder, isDeep) {
    try {
        return (0, node_fs_1.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
            const path = (0, node_path_1.join)(folder, entry.name);
            if (!entry.isDirectory())
                return entry.name.startsWith(prefix) ? [path] : [];
            return isDeep && !WITHOUT_RESULTS.test(entry.name) ? filesStarting(prefix, path, true) : [];
        });
    }
    catch {
        return [];
    }
}
function collectReports(prefix, args, settings) {
    const projects = args.flatMap((arg) => PROJECT_FILE.test(arg) ? (0, node_path_1.dirname)(arg) : /^\.\.[/\\]/.test(arg) ? arg : []);
    const named = [...args.join('\n').matchAll(NAMED_RESULTS)].map(([, folder = '']) => folder);
    const reports = new Set([
        ...[...new Set(['.', ...projects])].flatMap((folder) => filesStarting(prefix, (0, node_path_1.resolve)(folder), true)),
        ...named.flatMap((folder) => filesStarting(prefix, (0, node_path_1.resolve)(folder), false)),
    ]);
    for (const report of reports) {
        (0, node_fs_1.copyFileSync)(report, (0, launch_cjs_1.resultsFile)(settings, 'dotnet-test', 'trx'));
        (0, node_fs_1.unlinkSync)(report);
    }
}
(0, launch_cjs_1.serve)(({ program, args, settings }) => {
    if (args[0] !== 'test')
        return null;
    const stepsAside = USERS_TRX_LOGGER.test(args.join(' ')) || usesTestingPlatform(process.cwd());
    const prefix = `tiergate-${(0, node_crypto_1.randomBytes)(6).toString('hex')}`;
    const logger = stepsAside ? [] : ['--logger', `trx;LogFilePrefix=${prefix}`];
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    const all = [...args.slice(0, end), ...logger, ...args.slice(end)];
    return (0, launch_cjs_1.recordingExit)(settings, 'dotnet-test', async () => {
        const exit = await (0, launch_cjs_1.run)(program, all, { runsTests: true });
        if (!stepsAside)
            collectReports(prefix, args, settings);
        return exit;
    });
});
