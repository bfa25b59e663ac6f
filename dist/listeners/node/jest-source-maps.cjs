"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.start = start;
const module_1 = require("module");
const jest_workers_cjs_1 = require("./jest-workers.cjs");
const patch_cjs_1 = require("./patch.cjs");
const MAPS_STACKS = /[\\/]source-map-support\.js$/;
function start() {
    (0, jest_workers_cjs_1.onRuntime)(({ exports: exported }) => (0, patch_cjs_1.watchMethod)(exported.default.prototype, 'requireInternalModule', {
        before(runtime, [path, request]) {
            if (request || !MAPS_STACKS.test(path))
                return;
            const load = (0, module_1.createRequire)(path);
            const inContext = runtime.requireInternalModule(load.resolve('source-map'));
            inContext.SourceMapConsumer = load('source-map').SourceMapConsumer;
        },
    }));
}
