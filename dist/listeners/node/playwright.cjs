"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const path_1 = require("path");
const exit_record_cjs_1 = require("./exit-record.cjs");
const environment_cjs_1 = require("./environment.cjs");
const narrowing_cjs_1 = require("./narrowing.cjs");
const playwright_reporter_cjs_1 = require("./playwright-reporter.cjs");
const TAGS = '(?: @\\S+)*';
function narrowingArguments(settings) {
    const { rerun, shard, files } = (0, narrowing_cjs_1.narrowingOf)(settings, 'playwright');
    const again = [
        '--shard=1/1',
        '--pass-with-no-tests',
        `--output=${(0, path_1.join)(settings.folder, 'playwright-rerun')}`,
    ];
    if (files)
        return [...again, ...files.map((file) => (0, narrowing_cjs_1.titlesPattern)([[(0, path_1.basename)(file)]], ''))];
    if (!rerun)
        return shard ? [`--shard=${shard.index}/${shard.total}`, '--pass-with-no-tests'] : [];
    const paths = rerun.map(({ project, file, titles }) => [project, file, ...titles].filter(Boolean));
    return [`--grep=^\\s*${(0, narrowing_cjs_1.titlesPattern)(paths, `${TAGS} +`)}${TAGS}$`, ...again];
}
function listen(sighting) {
    const { argv, env } = process;
    const isRun = argv[2] === 'test' && !argv.includes('--list');
    if (!isRun || (0, environment_cjs_1.isInsideRunner)())
        return;
    (0, exit_record_cjs_1.openExitRecord)(sighting.settings, 'playwright');
    playwright_reporter_cjs_1.Reporter.sighting = sighting;
    if (env.PW_TEST_REPORTER)
        return;
    const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
    argv.splice(end, 0, ...narrowingArguments(sighting.settings));
    env.PW_TEST_REPORTER = require.resolve('./playwright-reporter.cjs');
}
