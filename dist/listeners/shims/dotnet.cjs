"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_path_1 = require("node:path");
const launch_cjs_1 = require("./launch.cjs");
const USERS_TRX_LOGGER = /(^|\s)(--logger|-l)[\s:=]"?trx/i;
function usesTestingPlatform(directory) {
    const choice = ['global.json', 'dotnet.config'].map((name) => (0, launch_cjs_1.textOf)((0, node_path_1.join)(directory, name))).join('');
    if (choice.includes('Microsoft.Testing.Platform'))
        return true;
    return (0, node_path_1.dirname)(directory) !== directory && usesTestingPlatform((0, node_path_1.dirname)(directory));
}
(0, launch_cjs_1.serve)(({ program, args, settings }) => {
    if (args[0] !== 'test')
        return null;
    const stepsAside = USERS_TRX_LOGGER.test(args.join(' ')) || usesTestingPlatform(process.cwd());
    const logger = stepsAside
        ? []
        : ['--logger', `trx;LogFilePrefix=${(0, launch_cjs_1.resultsFile)(settings, 'dotnet-test', 'run')}`];
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    return (0, launch_cjs_1.run)(program, [...args.slice(0, end), ...logger, ...args.slice(end)], { runsTests: true });
});
