"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
const environment_cjs_1 = require("./environment.cjs");
function listen({ settings }) {
    (0, environment_cjs_1.withdraw)(settings);
}
