"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const launch_cjs_1 = require("./launch.cjs");
(0, launch_cjs_1.serve)(({ program, args, settings }) => {
    const place = args[0] === 'run' ? 1 : 0;
    if (args[place] !== 'test')
        return null;
    const hasOwn = args.some((arg) => arg.startsWith('--file-reporter')) ||
        (0, launch_cjs_1.textOf)('dart_test.yaml').includes('file_reporters');
    const report = hasOwn ? [] : [`--file-reporter=json:${(0, launch_cjs_1.resultsFile)(settings, 'dart-test', 'jsonl')}`];
    const all = [...args.slice(0, place + 1), ...report, ...args.slice(place + 1)];
    return (0, launch_cjs_1.recordingExit)(settings, 'dart-test', () => (0, launch_cjs_1.run)(program, all, { runsTests: true }));
});
