"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const narrowing_cjs_1 = require("./narrowing.cjs");
function listen(sighting) {
    const { settings, file } = sighting;
    if (!(0, narrowing_cjs_1.narrowingOf)(settings, 'node-test').wantsFile(file))
        process.exit(0);
    if (settings.selection)
        module.require('./node-test-inputs.cjs').listen(sighting);
}
