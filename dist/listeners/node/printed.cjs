"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.watchPrinting = watchPrinting;
const patch_cjs_1 = require("./patch.cjs");
const LONGEST = 32000;
function watchPrinting() {
    const printed = { text: '' };
    for (const stream of [process.stdout, process.stderr]) {
        (0, patch_cjs_1.watchMethod)(stream, 'write', {
            before(_stream, [chunk]) {
                const text = typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString();
                printed.text = (printed.text + text).slice(-LONGEST);
            },
        });
    }
    return printed;
}
