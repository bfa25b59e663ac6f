"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const MODULES = [
    ['jest', /[\\/]@jest[\\/]core[\\/]build[\\/](index|jest)\.js$/],
    ['jest-config', /[\\/]jest-config[\\/]build[\\/]index\.js$/],
    ['mocha', /[\\/]lib[\\/]mocha\.c?js$/],
    ['jasmine', /[\\/]jasmine[\\/]lib[\\/](jasmine|parallel_runner)\.js$/],
    ['tape', /[\\/]tape[\\/]lib[\\/]results\.js$/],
];
const PROGRAMS = [
    ['vitest-legacy', /[\\/]vitest\.mjs$/],
    ['ava', /[\\/]ava[\\/](entrypoints[\\/])?cli\.m?js$/],
    ['playwright', /[\\/](playwright|@playwright[\\/][\w-]+)[\\/]cli\.js$/],
    ['tap', /[\\/]tap[\\/](bin[\\/]run\.js|dist[\\/]esm[\\/]run\.mjs)$/],
    ['yarn', /[\\/]yarn(pkg|-[\w.-]+)?(\.c?js)?$/],
    ['console-only', /[\\/](karma[\\/]bin[\\/]karma|bin[\\/]cypress|bin[\\/]stryker)(\.js)?$/],
];
const WRAPPER = /\/(c8|nyc)\/bin\/\1\.js$/;
const NODE_TEST = 'node:internal/test_runner/harness';
const VITEST = /file:\S*\/dist\/chunks\/cli-api\.[\w-]+\.js/;
function listen(settings) {
    var _a;
    if (process.versions.bun || process.versions.deno)
        return;
    const inside = process.env.TIERGATE_INSIDE_RUNNER;
    if (inside === 'node-test') {
        const sighting = { settings, file: (_a = process.argv[1]) !== null && _a !== void 0 ? _a : '' };
        engage('console-only', sighting);
        if (!process.env.NODE_TEST_CONTEXT)
            return;
        if (settings.hasFiles)
            engage('node-test-skip', sighting);
        onRejectionListener((stack) => stack.includes(NODE_TEST) && engage('node-test-child', sighting));
    }
    else if (!inside) {
        restoreShim(settings);
        noteStart();
        watchProgram(settings);
        watchModules(settings);
        watchSetUps(settings);
    }
}
function engage(hook, sighting) {
    try {
        const { isMainThread } = module.require('worker_threads');
        if (isMainThread)
            module.require(`./${hook}.cjs`).listen(sighting);
    }
    catch {
    }
}
function engageOn(signs, sighting) {
    const sign = signs.find(([, path]) => path.test(sighting.file));
    if (sign)
        engage(sign[0], sighting);
}
function restoreShim({ hasShim, folder }) {
    const { PATH } = process.env;
    if (hasShim && PATH && !PATH.startsWith(`${folder}:`))
        process.env.PATH = `${folder}:${PATH}`;
}
function noteStart() {
    const folder = process.env.TIERGATE_STARTED;
    if (!folder)
        return;
    try {
        const { writeFileSync } = module.require('fs');
        const words = [process.cwd(), ...process.argv.slice(1)];
        writeFileSync(`${folder}/${process.pid}.node`, `${words.join('\0')}\0`, { flag: 'wx' });
    }
    catch {
    }
}
function recordExit(settings, runner) {
    const { isMainThread } = module.require('worker_threads');
    if (isMainThread)
        module.require('./exit-record.cjs').openExitRecord(settings, runner);
}
function watchProgram(settings) {
    var _a, _b, _c;
    try {
        if (process.execArgv.includes('--test')) {
            recordExit(settings, 'node-test');
            return engage('node-test-narrowing', { settings, file: '' });
        }
        const file = require.resolve((_a = process.argv[1]) !== null && _a !== void 0 ? _a : '');
        const path = file.replace(/\\/g, '/');
        const runner = settings.runners.find(({ main }) => new RegExp(main).test(path));
        const id = (_b = runner === null || runner === void 0 ? void 0 : runner.id) !== null && _b !== void 0 ? _b : (_c = WRAPPER.exec(path)) === null || _c === void 0 ? void 0 : _c[1];
        if (id)
            recordExit(settings, id);
        if (runner && !runner.hooked)
            engage('console-only', { settings, file });
        engageOn(PROGRAMS, { settings, file });
    }
    catch {
    }
}
function watchModules(settings) {
    const modules = Object.getPrototypeOf(module);
    const { load } = modules;
    modules.load = function (...args) {
        load.apply(this, args);
        engageOn(MODULES, { settings, file: args[0], exported: this.exports });
    };
}
function onRejectionListener(inspect) {
    process.on('newListener', (event) => {
        if (event === 'unhandledRejection')
            inspect(String(new Error().stack));
    });
}
function watchSetUps(settings) {
    const isSetUp = process.execArgv.includes('--test') && process.listenerCount('unhandledRejection') > 0;
    if (isSetUp)
        engage('node-test', { settings, file: '' });
    onRejectionListener((stack) => {
        const vitest = VITEST.exec(stack);
        if (vitest)
            engage('vitest', { settings, file: vitest[0] });
        else if (stack.includes(NODE_TEST))
            engage('node-test', { settings, file: '' });
    });
}
