"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const narrowing_cjs_1 = require("./narrowing.cjs");
function listen({ settings, file }) {
    if (!(0, narrowing_cjs_1.narrowingOf)(settings, 'node-test').wantsFile(file))
        process.exit(0);
}
