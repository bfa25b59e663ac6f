"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.resultsFile = resultsFile;
const path_1 = require("path");
function resultsFile(settings, runner, extension) {
    const unique = `${Date.now()}-${process.pid}-${Math.random().toString(36).slice(2, 8)}`;
    return (0, path_1.join)(settings.results, `${runner}.${unique}.${extension}`);
}
