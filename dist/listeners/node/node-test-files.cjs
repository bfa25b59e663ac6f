"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.notePassed = notePassed;
exports.noteUnaffected = noteUnaffected;
exports.countsAsTest = countsAsTest;
const fs_1 = require("fs");
const path_1 = require("path");
const exit_record_cjs_1 = require("./exit-record.cjs");
const patch_cjs_1 = require("./patch.cjs");
function listOf({ folder }) {
    return (0, path_1.join)(folder, 'node-test-passed.txt');
}
function notePassed(file, settings) {
    (0, fs_1.appendFileSync)(listOf(settings), `${file}\n`);
}
function noteUnaffected(file, settings) {
    (0, fs_1.appendFileSync)(listOf(settings), `unaffected ${file}\n`);
}
function countsAsTest(file, settings) {
    const passed = (0, patch_cjs_1.quietly)(() => (0, fs_1.readFileSync)(listOf(settings), 'utf8').split('\n'));
    if (passed === null || passed === void 0 ? void 0 : passed.includes(file))
        return true;
    if (passed === null || passed === void 0 ? void 0 : passed.includes(`unaffected ${file}`)) {
        (0, exit_record_cjs_1.countUnaffected)(1);
        return false;
    }
    const code = (0, fs_1.readFileSync)(file, 'utf8').replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
    return !/['"]node:test['"]/.test(code) && /\b(?:assert|expect|should|throw|tape?)\b/.test(code);
}
